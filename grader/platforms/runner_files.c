/* Asks the loader which libraries this program has, since a platform's are older or missing. */
#include "grader/platforms/runner_files.h"

#include <iconv.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>

#include "core/base/memory.h"

/* iconv loads a library for each encoding of students' source, and finds it by this list. */
static const char *const encodings[] = {"UTF-16", "WINDOWS-1252"};
#define BOTH_WAYS(name, library)                                                                   \
    "module " name "// INTERNAL " library " 1\nmodule INTERNAL " name "// " library " 1\n"
static const char converters[] = BOTH_WAYS("UTF-16", "UTF-16") BOTH_WAYS("UTF-16LE", "UTF-16")
    BOTH_WAYS("UTF-16BE", "UTF-16") BOTH_WAYS("CP1252", "CP1252") "alias WINDOWS-1252// CP1252//\n";

static int add_library(struct dl_phdr_info *library, size_t size, void *out) {
    (void)size;
    const char *slash = strrchr(library->dlpi_name, '/');
    if (slash) { /* The program itself and the kernel's vDSO have no path. */
        bool is_loader = library->dlpi_addr == getauxval(AT_BASE);
        char name[PATH_MAX];
        snprintf(name, sizeof name, "runner/%s", is_loader ? "ld.so" : slash + 1);
        bundle_add_file(out, name, library->dlpi_name);
    }
    return 0;
}

void runner_files_add(bundle *out) {
    if (getauxval(AT_BASE) == 0) {
        bundle_fail(out, "this program", "it is static or packed; pack with an installed one");
    }
    bundle_add_file(out, "runner/puzzled-grade", "/proc/self/exe");
    bundle_add_text(out, "runner/gconv-modules", pz_span_of(converters), 0644);
    for (size_t i = 0; i < PZ_COUNT(encodings); i++) {
        iconv_t converter = iconv_open("UTF-8", encodings[i]);
        if ((intptr_t)converter == -1) {
            bundle_fail(out, encodings[i], "this system's iconv lacks it");
            return;
        }
        dl_iterate_phdr(add_library, out);
        iconv_close(converter);
    }
}
