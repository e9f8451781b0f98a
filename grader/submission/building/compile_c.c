/* An object file is named by a hash of all that goes into it, so parts share those they can. */
#include "grader/submission/building/compile_c.h"

#include <sodium.h>
#include <string.h>
#include <unistd.h>

#include "grader/submission/building/sanitizer.h"

/* More at once could pass the build's memory limit. */
#define COMPILERS_AT_ONCE "2"

enum { HASH_BYTES = 16 };

typedef struct {
    build_job *job;
    found_program *program;
    const program_rules *rules;
    word_list compiler; /* with its flags */
    const char *objects[MAX_SOURCES];
} c_build;

static void hash_text(crypto_generichash_state *state, pz_span text) {
    crypto_generichash_update(state, (const unsigned char *)text.data, text.size + 1);
}

static const char *hash_of(const c_build *build, size_t unit, const bool *included) {
    const source_set *sources = &build->program->sources;
    scratch *memory = build->job->memory;
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, HASH_BYTES);
    hash_text(&state, pz_span_of(words_join(memory, build->compiler.items, " ")));
    hash_text(&state, pz_span_of(source_path(sources, unit)));
    hash_text(&state, pz_span_of(unit == build->program->main ? "main" : ""));
    for (size_t i = 0; i < sources->count; i++) {
        if (included[i]) {
            hash_text(&state, pz_span_of(sources->items[i].file->path));
            hash_text(&state, sources->items[i].file->content);
        }
    }
    unsigned char hash[HASH_BYTES];
    char digits[2 * HASH_BYTES + 1];
    crypto_generichash_final(&state, hash, sizeof hash);
    return scratch_printf(memory, "%s", sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));
}

/* The first serves #include "...", and the second <...> without hiding a system header. */
static void add_header_folders(const c_build *build, const bool *included, word_list *command) {
    const source_set *sources = &build->program->sources;
    scratch *memory = build->job->memory;
    for (size_t i = 0; i < sources->count; i++) {
        const word_list *folders = &sources->items[i].header_folders;
        for (size_t k = 0; included[i] && k < folders->count; k++) {
            const char *folder = path_from_folder(sources, folders->items[k]);
            if (!words_have(command->items, folder)) {
                words_add_all(memory, command, WORDS("-iquote", folder, "-idirafter", folder));
            }
        }
    }
}

static void add_argument(pz_text *arguments, const char *argument) {
    pz_text_add_span(arguments, (pz_span){argument, strlen(argument) + 1});
}

/* Compiles those of `units` that have no object yet. One that fails does not stop the others. */
static bool compile(c_build *build, const bool *units) {
    const source_set *sources = &build->program->sources;
    scratch *memory = build->job->memory;
    word_list command = {0};
    words_add_all(memory, &command, WORDS("xargs", "-0", "-r", "-n4", "-P", COMPILERS_AT_ONCE));
    words_add_all(memory, &command, build->compiler.items);
    words_add(memory, &command, "-c");
    pz_text arguments = {0};
    for (size_t i = 0; i < sources->count; i++) {
        if (!units[i]) {
            continue;
        }
        bool included[MAX_SOURCES] = {0};
        sources_reach(sources, i, NEEDS_INCLUDED, included);
        const char *hash = hash_of(build, i, included);
        build->objects[i] = scratch_printf(memory, "%s/%s.o", build->job->shared, hash);
        if (access(build->objects[i], F_OK) != 0) {
            add_header_folders(build, included, &command);
            /* A second main, beside the class that a driver needs, is renamed out of the way. */
            bool has_spare_main = sources->items[i].has_main && i != build->program->main;
            add_argument(&arguments, has_spare_main ? scratch_printf(memory, "-Dmain=main_%s", hash)
                                                    : "-Umain");
            add_argument(&arguments, source_path(sources, i));
            add_argument(&arguments, "-o");
            add_argument(&arguments, build->objects[i]);
        }
    }
    memory->failed |= arguments.failed;
    bool succeeded = build_step(build->job, command.items, pz_text_span(&arguments));
    pz_text_free(&arguments);
    return succeeded;
}

/* `library` may be NULL. The linker lists what it takes from there on standard output. */
static bool link_program(const c_build *build, const bool *units, const char *library) {
    build_job *job = build->job;
    word_list command = {0};
    words_add_all(job->memory, &command, build->compiler.items);
    words_add_all(job->memory, &command, WORDS("-o", "a.out", "-Wl,--trace,--trace"));
    for (size_t i = 0; i < build->program->sources.count; i++) {
        if (units[i]) {
            words_add(job->memory, &command, build->objects[i]);
        }
    }
    words_add_all(job->memory, &command, WORDS(library));
    words_add_all(job->memory, &command, WORDS("-lm", "-pthread"));
    if (build->rules->sanitize) {
        words_add_all(job->memory, &command, WORDS(sanitizer_exit_flags, "-w", "-xc", "-"));
    }
    return build_step(job, command.items, pz_span_of(sanitizer_exit_source));
}

/* For definitions in a file that is not named after its header: offers the linker all the rest. */
static bool link_with_the_rest(c_build *build, const bool *units) {
    build_job *job = build->job;
    found_program *program = build->program;
    const source_set *sources = &program->sources;
    bool rest[MAX_SOURCES] = {0};
    for (size_t i = 0; i < sources->count; i++) {
        const source_file *each = &sources->items[i];
        rest[i] = each->is_in_folder && !each->is_header && !program->is_used[i];
    }
    const char *their_errors = compile(build, rest) ? "" : job->errors;
    word_list command = {0};
    words_add_all(job->memory, &command, WORDS("ar", "rcs", ".rest.a"));
    /* The linker takes the first that serves, so other programs come last. */
    for (int has_main = 0; has_main <= 1; has_main++) {
        for (size_t i = 0; i < sources->count; i++) {
            if (rest[i] && sources->items[i].has_main == has_main &&
                access(build->objects[i], F_OK) == 0) {
                words_add(job->memory, &command, build->objects[i]);
            }
        }
    }
    if (!build_step(job, command.items, (pz_span){0}) || !link_program(build, units, ".rest.a")) {
        job->errors = scratch_printf(job->memory, "%s%s", their_errors, job->errors);
        return false;
    }
    for (size_t i = 0; i < sources->count; i++) {
        if (rest[i] && strstr(job->output, build->objects[i] + strlen(job->shared) + 1)) {
            sources_reach(sources, i, NEEDS_INCLUDED, program->is_used);
        }
    }
    return true;
}

/* The program's sources, less those that another one includes as text. */
static void find_units(const found_program *program, bool *units) {
    const source_set *sources = &program->sources;
    for (size_t i = 0; i < sources->count; i++) {
        units[i] = program->is_used[i] && !sources->items[i].is_header;
        for (size_t user = 0; user < sources->count; user++) {
            units[i] &= !program->is_used[user] || sources->items[user].needs[i] != NEEDS_INCLUDED;
        }
    }
    units[program->main] = true;
}

bool compile_c(build_job *job, found_program *program, const program_rules *rules) {
    c_build build = {job, program, rules};
    words_add_all(job->memory, &build.compiler, program->sources.written_in->build);
    words_add_all(job->memory, &build.compiler, sanitizer_flags(rules));
    bool units[MAX_SOURCES] = {0};
    find_units(program, units);
    if (!compile(&build, units)) {
        return false;
    }
    bool is_linked =
        link_program(&build, units, NULL) ||
        (strstr(job->errors, "undefined reference") && link_with_the_rest(&build, units));
    job->output = ""; /* The linker's list is not for the student. */
    return is_linked;
}
