/* The flags and options of AddressSanitizer, LeakSanitizer and UBSan. */
#include "grader/submission/building/sanitizer.h"

/* -g1 gives source lines in less time than -g. Without -no-pie, older sanitizers crash at random on
 * kernels with wide address randomisation. */
#define COMMON_FLAGS "-g1", "-fno-omit-frame-pointer", "-no-pie"

const char *const *sanitizer_flags(const program_rules *rules) {
    static const char *const plain[] = {"-O2", NULL};
    static const char *const addresses[] = {"-O1", COMMON_FLAGS, "-fsanitize=address", NULL};
    /* Unlike -O1, -Og keeps an allocation that is never used, and it compiles faster. */
    static const char *const all[] = {"-Og", COMMON_FLAGS, "-fsanitize=address,undefined",
                                      "-fno-sanitize-recover=all", NULL};
    if (!rules->sanitize) {
        return plain;
    }
    return rules->allows_undefined_behavior ? addresses : all;
}

/* At exit(0) the stack still points to what was never freed, so the stack must not count. */
const char *const sanitizer_environment[] = {
    "ASAN_OPTIONS=detect_leaks=1:handle_abort=1",
    "LSAN_OPTIONS=use_stacks=0:use_registers=0",
    "UBSAN_OPTIONS=print_stacktrace=1",
    NULL,
};

const char sanitizer_exit_flags[] = "-Wl,--wrap=_exit,--wrap=_Exit,--wrap=quick_exit";

/* The leak check ends the program before exit() flushes, which would hide a right output. */
const char sanitizer_exit_source[] =
    "#include <stdio.h>\n#include <stdlib.h>\n"
    "static void flush(void) { fflush(stdout); }\n"
    "__attribute__((constructor)) static void start(void) { atexit(flush); }\n"
    "void __lsan_do_leak_check(void);\n"
    "#define CHECKED(name) void __real_##name(int); \\\n"
    "    void __wrap_##name(int status) { \\\n"
    "        __lsan_do_leak_check(); __real_##name(status); }\n"
    "CHECKED(_exit) CHECKED(_Exit) CHECKED(quick_exit)\n";
