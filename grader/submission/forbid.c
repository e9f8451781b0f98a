/* Searches for forbidden texts, and names the line of the first. */
#include "grader/submission/forbid.h"

#include <string.h>

#include "grader/submission/files/paths.h"
#include "grader/submission/finding/comments.h"

static bool check_code(const char *const *texts, const char *path, const char *code,
                       pz_judgement *refusal) {
    for (; texts && *texts; texts++) {
        const char *found = strstr(code, *texts);
        if (found) {
            size_t line = 1;
            for (; code < found; code++) {
                line += *code == '\n';
            }
            return pz_judge(refusal, PZ_FORBIDDEN,
                            "line %zu of %.200s has %s, which this part forbids; solve it without",
                            line, path, pz_quote(pz_span_of(*texts)).text);
        }
    }
    return true;
}

bool forbid_check_program(const char *const *texts, const found_program *program,
                          pz_judgement *refusal) {
    for (size_t i = 0; i < program->sources.count; i++) {
        const source_file *source = &program->sources.items[i];
        if (program->is_used[i] && !source->file->is_instructors &&
            !check_code(texts, source_path(&program->sources, i), source->code, refusal)) {
            return false;
        }
    }
    return true;
}

bool forbid_check_folder(const char *const *texts, const file_list *files, const char *folder,
                         pz_judgement *refusal) {
    for (size_t i = 0; texts && i < files->count; i++) {
        const stored_file *file = &files->items[i];
        const language *written_in = language_of(file->path);
        if (!written_in || file->is_instructors || !path_is_in(file->path, folder)) {
            continue;
        }
        const char *code = without_comments(files->memory, file->content, written_in->comments);
        if (!check_code(texts, file->path + strlen(folder), code, refusal)) {
            return false;
        }
    }
    return true;
}
