/* An IDE puts a new class into a package, which a driver cannot know. An import would not do: it
 * reaches only what is public, and the student's class could not see the course's own. */
#include "grader/submission/finding/java_packages.h"

#include <string.h>

#include "grader/submission/files/paths.h"

static bool is_movable(const found_program *program, size_t index) {
    return program->is_used[index] && program->sources.items[index].file->is_instructors &&
           !source_module(&program->sources, index);
}

/* Whether a file that can be moved names that class of the student's, and not its package. */
static bool needs_beside_it(const found_program *program, size_t user, size_t used) {
    const source_set *sources = &program->sources;
    const stored_file *file = sources->items[used].file;
    if (sources->items[user].needs[used] == NEEDS_NOT || file->is_instructors ||
        !is_movable(program, user)) {
        return false;
    }
    scratch *memory = sources->files.memory;
    const char *package = source_module(sources, used), *code = sources->items[user].code;
    const char *name = scratch_copy(memory, path_stem(file->path)).data;
    return !package || (!strstr(code, scratch_printf(memory, "%s.%s", package, name)) &&
                        !strstr(code, scratch_printf(memory, "%s.*", package)));
}

/* On the first line, so that the lines of messages keep their numbers. */
static void move_into(source_set *sources, size_t index, const char *package) {
    scratch *memory = sources->files.memory;
    source_file *source = &sources->items[index];
    stored_file *file = file_list_find(&sources->files, source->file->path);
    file->content =
        pz_span_of(scratch_printf(memory, "package %s; %s", package, file->content.data));
    source->code = scratch_printf(memory, "package %s; %s", package, source->code);
}

static bool in_same_package(const source_set *sources, size_t first, size_t second) {
    const char *one = source_module(sources, first), *other = source_module(sources, second);
    return one && other ? strcmp(one, other) == 0 : one == other;
}

bool java_packages_join(found_program *program, pz_judgement *refusal) {
    source_set *sources = &program->sources;
    size_t none = sources->count, first = none;
    if (sources->written_in->uses != USES_CLASSES || !is_movable(program, program->main)) {
        return true;
    }
    for (size_t user = 0; user < sources->count; user++) {
        for (size_t used = 0; used < sources->count; used++) {
            if (!needs_beside_it(program, user, used)) {
                continue;
            }
            first = first == none ? used : first;
            if (!in_same_package(sources, first, used)) {
                return pz_judge(refusal, PZ_COMPILE_ERROR,
                                "the course's code uses %.150s and %.150s, whose `package` lines "
                                "differ; put both into one package, or into none",
                                source_path(sources, first), source_path(sources, used));
            }
        }
    }
    const char *package = first == none ? NULL : source_module(sources, first);
    for (size_t i = 0; package && i < sources->count; i++) {
        if (is_movable(program, i)) {
            move_into(sources, i, package);
        }
    }
    return true;
}
