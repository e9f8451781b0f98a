/* Fills in constants, and turns the format's language codes into our names. */
#include "grader/submission/files/package_files.h"

#include <string.h>

#include "course/languages.h"
#include "course/packages/constants.h"
#include "grader/submission/files/paths.h"

void package_files_expand(file_list *files, const char *const *constants) {
    for (size_t i = 0; constants && i < files->count; i++) {
        pz_span *content = &files->items[i].content;
        if (pz_span_is_text(*content)) {
            pz_text filled = {0};
            constants_expand(constants, *content, &filled);
            files->memory->failed |= filled.failed;
            *content = scratch_copy(files->memory, pz_text_span(&filled));
            pz_text_free(&filled);
        }
    }
}

/* False if `from` has no files. */
static bool copy_folder(const file_list *include, const char *from, const char *to,
                        file_list *out) {
    size_t before = out->count;
    const char *folder = scratch_printf(out->memory, "%s/", from);
    for (size_t i = 0; i < include->count; i++) {
        stored_file file = include->items[i];
        if (path_is_in(file.path, folder)) {
            file.path = scratch_printf(out->memory, "%s/%s", to, file.path + strlen(folder));
            file_list_put(out, file);
        }
    }
    return out->count > before;
}

void package_files_sort_by_language(const file_list *include, file_list *out) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const char *name = language_name_at(NULL, i);
        if (!copy_folder(include, language_code_at(NULL, i), name, out)) {
            copy_folder(include, "default", name, out);
        }
    }
}
