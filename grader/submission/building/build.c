/* Fills in the commands of the table of languages, or takes those of the part. */
#include "grader/submission/building/build.h"

#include <string.h>
#include <unistd.h>

#include "grader/submission/building/compile_c.h"
#include "grader/submission/building/sanitizer.h"
#include "grader/submission/files/paths.h"
#include "grader/submission/finding/patterns.h"

/* Half of the default memory limit. */
enum { DEFAULT_HEAP_MIB = 256 };

static word_list used_paths(scratch *memory, const found_program *program, bool only_beside_main) {
    const source_set *sources = &program->sources;
    const char *folder = path_folder(memory, source_path(sources, program->main));
    word_list paths = {0};
    for (size_t i = 0; i < sources->count; i++) {
        const char *path = source_path(sources, i);
        if (program->is_used[i] &&
            (!only_beside_main || strcmp(path_folder(memory, path), folder) == 0)) {
            words_add(memory, &paths, path);
        }
    }
    return paths;
}

/* The part's folder, and those of the program's files that are not packages. */
static const char *search_path(scratch *memory, const found_program *program) {
    const source_set *sources = &program->sources;
    word_list folders = {0};
    words_add(memory, &folders, ".");
    for (size_t i = 0; i < sources->count; i++) {
        const char *folder = path_folder(memory, sources->items[i].file->path);
        if (program->is_used[i] &&
            !file_list_find(&sources->files, scratch_printf(memory, "%s__init__.py", folder))) {
            words_add(memory, &folders, path_from_folder(sources, folder));
        }
    }
    return words_join(memory, folders.items, ":");
}

static word_list fill_in(scratch *memory, const char *const *words, const found_program *program,
                         const program_rules *rules) {
    const source_set *sources = &program->sources;
    const char *start = source_path(sources, program->main);
    const char *module = source_module(sources, program->main);
    const char *stem = scratch_copy(memory, path_stem(start)).data;
    long long heap = rules->memory_bytes ? rules->memory_bytes / 2 : DEFAULT_HEAP_MIB << 20;
    const struct {
        const char *name, *const *values;
    } placeholders[] = {
        {"{main}", WORDS(start)},
        {"{module}", WORDS(module ? module : "Main")},
        {"{class}", WORDS(module ? scratch_printf(memory, "%s.%s", module, stem) : stem)},
        {"{sources}", used_paths(memory, program, false).items},
        {"{neighbours}", used_paths(memory, program, true).items},
        {"{path}", WORDS(search_path(memory, program))},
        {"{heap}", WORDS(scratch_printf(memory, "%lldk", heap >> 10))},
    };
    word_list filled = {0};
    for (; words && *words; words++) {
        int plain = (int)strcspn(*words, "{");
        const char *const *values = WORDS("");
        for (size_t i = 0; i < PZ_COUNT(placeholders); i++) {
            if (strcmp(*words + plain, placeholders[i].name) == 0) {
                values = placeholders[i].values;
            }
        }
        for (; values && *values; values++) {
            words_add(memory, &filled, scratch_printf(memory, "%.*s%s", plain, *words, *values));
        }
    }
    return filled;
}

static bool is_sanitized(const found_program *program, const program_rules *rules) {
    return rules->sanitize && (!program || program->sources.written_in->uses == USES_INCLUDES);
}

/* A first word that is a plain name is a tool that the grader's machine must have. */
static bool require_tool_of(build_job *job, const char *command) {
    word_list tool = pattern_find_all(job->memory, "\\`\\s*([[:alnum:]+_-]+)(\\s|$)", 1, command);
    if (tool.count == 0) {
        return true;
    }
    const char *package = scratch_printf(job->memory, "that has %s", tool.items[0]);
    for (size_t row = 0; language_at(row); row++) {
        const language *each = language_at(row);
        if (strcmp(each->build[0], tool.items[0]) == 0 ||
            strcmp(each->run[0], tool.items[0]) == 0) {
            package = each->package;
        }
    }
    return build_require(job, tool.items[0], package);
}

static bool build_by_command(build_job *job, const program_rules *rules) {
    const char *flags = words_join(job->memory, sanitizer_flags(rules), " ");
    for (const char *const *name = WORDS("CFLAGS", "CXXFLAGS", "LDFLAGS"); *name; name++) {
        words_add(job->memory, &job->environment,
                  scratch_printf(job->memory, "%s=%s", *name, flags));
    }
    return require_tool_of(job, rules->build) &&
           build_step(job, WORDS("/bin/sh", "-c", rules->build), (pz_span){0});
}

static bool build_by_language(build_job *job, found_program *program, const program_rules *rules) {
    const language *written_in = program->sources.written_in;
    if (written_in->uses == USES_INCLUDES) {
        return compile_c(job, program, rules);
    }
    return build_step(job, fill_in(job->memory, written_in->build, program, rules).items,
                      (pz_span){0});
}

/* The exercise's name follows as an argument, as it does after any other command. */
static word_list shell_words(scratch *memory, const char *command) {
    pz_span trimmed = pz_span_trim(pz_span_of(command));
    const char *script = scratch_printf(memory, "%.*s \"$@\"", (int)trimmed.size, trimmed.data);
    word_list words = {0};
    words_add_all(memory, &words, WORDS("/bin/sh", "-c", script, "sh"));
    return words;
}

static bool has_made_program(const build_job *job, const char *command) {
    return !path_is_in(command, "./") ||
           access(scratch_printf(job->memory, "%s/%s", job->folder, command), F_OK) == 0 ||
           pz_judge(job->refusal, PZ_COMPILE_ERROR,
                    "the build made no %s, and the part has no `run` that names another program",
                    command);
}

bool build_program(build_job *job, found_program *program, const program_rules *rules,
                   student_program *out) {
    scratch *memory = job->memory;
    const language *written_in = program ? program->sources.written_in : NULL;
    word_list environment = {0};
    if (program) {
        environment = fill_in(memory, written_in->environment, program, rules);
        words_add_all(memory, &job->environment, environment.items);
        if (!build_require(job, written_in->build[0], written_in->package)) {
            return false;
        }
    }
    if (rules->build ? !build_by_command(job, rules)
                     : program && !build_by_language(job, program, rules)) {
        return false;
    }
    if (is_sanitized(program, rules)) {
        words_add_all(memory, &environment, sanitizer_environment);
    }
    bool runs_by_language = program && !rules->run;
    word_list words = runs_by_language ? fill_in(memory, written_in->run, program, rules)
                                       : shell_words(memory, rules->run);
    *out = (student_program){(char *const *)words.items, (char *const *)environment.items,
                             job->folder, is_sanitized(program, rules),
                             .can_be_sanitized =
                                 program && written_in->uses == USES_INCLUDES && !rules->sanitize};
    return runs_by_language ? has_made_program(job, written_in->run[0])
                            : require_tool_of(job, rules->run);
}

const char *describe_program(scratch *memory, const found_program *program,
                             const program_rules *rules) {
    word_list clauses = {0};
    if (program && !(rules->build && rules->run)) {
        const source_set *sources = &program->sources;
        word_list others = {0};
        for (size_t i = 0; i < sources->count; i++) {
            if (program->is_used[i] && i != program->main && !sources->items[i].is_header) {
                words_add(memory, &others, source_path(sources, i));
            }
        }
        bool is_driver = sources->items[program->main].file->is_instructors;
        words_add(memory, &clauses,
                  scratch_printf(memory, "%s, starting in %s%s%s%s", sources->written_in->title,
                                 is_driver ? "the course's " : "",
                                 source_path(sources, program->main), others.count ? ", with " : "",
                                 words_join(memory, others.items, ", ")));
    }
    if (rules->build) {
        words_add(memory, &clauses, scratch_printf(memory, "built by `%s`", rules->build));
    }
    if (rules->run) {
        words_add(memory, &clauses, scratch_printf(memory, "run by `%s`", rules->run));
    }
    if (is_sanitized(program, rules)) {
        words_add(memory, &clauses,
                  rules->allows_undefined_behavior ? "under AddressSanitizer"
                                                   : "under AddressSanitizer and UBSan");
    }
    return words_join(memory, clauses.items, "; ");
}
