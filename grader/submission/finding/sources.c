/* Reads which files a source needs from its text, with no compiler, so that a test suite or an
 * unfinished file beside the program is never built. */
#include "grader/submission/finding/sources.h"

#include <string.h>

#include "grader/submission/files/paths.h"
#include "grader/submission/finding/comments.h"
#include "grader/submission/finding/patterns.h"

#define INCLUDE_PATTERN "^[ \t]*#[ \t]*(include)[ \t]*([\"<][^\">\n]+)"
#define CLASS_PATTERN "\\b(class|interface|enum|record)\\s+([[:upper:]]\\w*)"

static size_t shared_start(const char *path, const char *from) {
    size_t size = 0;
    while (path[size] && path[size] == from[size]) {
        size++;
    }
    return size;
}

/* Of two files with the name that `user` asks for: the instructor's, or else the nearer. */
static bool is_likelier(const source_file *one, const source_file *other, const source_file *user) {
    if (!other) {
        return true;
    }
    if (one->file->is_instructors != other->file->is_instructors) {
        return one->file->is_instructors;
    }
    if (one->is_in_folder != other->is_in_folder) {
        return one->is_in_folder;
    }
    const char *first = one->file->path, *second = other->file->path, *from = user->file->path;
    size_t first_shares = shared_start(first, from), second_shares = shared_start(second, from);
    return first_shares != second_shares ? first_shares > second_shares
                                         : path_depth(first) < path_depth(second);
}

static bool same_stem(const source_file *first, const source_file *second) {
    pz_span one = path_stem(first->file->path), other = path_stem(second->file->path);
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

/* The likeliest source, other than a header, with the same stem as `named`; or NULL. */
static const source_file *namesake(const source_set *sources, const source_file *named,
                                   const source_file *user) {
    const source_file *best = NULL;
    for (const source_file *each = sources->items; each < sources->items + sources->count; each++) {
        if (!each->is_header && same_stem(each, named) && is_likelier(each, best, user)) {
            best = each;
        }
    }
    return best;
}

static void note_need(const source_set *sources, source_file *user, const source_file *needed,
                      need strength) {
    if (needed && user->needs[needed - sources->items] < strength) {
        user->needs[needed - sources->items] = strength;
    }
}

static void resolve_include(const source_set *sources, source_file *user, const char *name) {
    scratch *memory = sources->files.memory;
    const char *beside = path_normalize(
        memory, scratch_printf(memory, "%s%s", path_folder(memory, user->file->path), name));
    const source_file *best = NULL;
    for (const source_file *each = sources->items; each < sources->items + sources->count; each++) {
        if (beside && strcmp(each->file->path, beside) == 0) {
            best = each;
            break;
        }
        if (path_ends_with(each->file->path, name) && is_likelier(each, best, user)) {
            best = each;
        }
    }
    note_need(sources, user, best, NEEDS_INCLUDED);
    if (best && path_ends_with(best->file->path, name)) {
        pz_span folder = {best->file->path, strlen(best->file->path) - strlen(name)};
        words_add(memory, &user->header_folders, scratch_copy(memory, folder).data);
    }
}

static void read_includes(const source_set *sources, source_file *user) {
    word_list names = pattern_find_all(sources->files.memory, INCLUDE_PATTERN, 2, user->code);
    for (size_t i = 0; i < names.count; i++) {
        resolve_include(sources, user, names.items[i] + 1);
    }
    const source_file *definitions = user->is_header ? namesake(sources, user, user) : NULL;
    if (definitions && (definitions->is_in_folder || !user->is_in_folder)) {
        note_need(sources, user, definitions, NEEDS_LINKED);
    }
}

/* A package's __init__.py, mod.rs or index.js goes by the name of its folder. */
static pz_span module_name(const source_set *sources, const char *path) {
    if (sources->written_in->uses != USES_FOLDER &&
        !name_matches(pz_span_of(path_name(path)), WORDS("__init__.py", "mod.rs", "index.js"))) {
        return path_stem(path);
    }
    const char *folder = path_folder(sources->files.memory, path);
    const char *normal = path_normalize(sources->files.memory, folder);
    return pz_span_of(normal ? path_name(normal) : "");
}

static void read_imports(const source_set *sources, source_file *user) {
    scratch *memory = sources->files.memory;
    word_list lines = pattern_find_all(memory, sources->written_in->import_pattern, 0, user->code);
    const char *imports = words_join(memory, lines.items, "\n");
    for (size_t i = 0; i < sources->count; i++) {
        const source_file *each = &sources->items[i];
        pz_span name = module_name(sources, each->file->path);
        if (has_word(imports, name)) {
            bool is_package = name.data != path_name(each->file->path);
            note_need(sources, user, is_package ? each : namesake(sources, each, user),
                      NEEDS_LINKED);
        }
    }
}

static void read_folder(const source_set *sources, source_file *user) {
    scratch *memory = sources->files.memory;
    const char *folder = path_folder(memory, user->file->path);
    for (size_t i = 0; i < sources->count; i++) {
        const source_file *each = &sources->items[i];
        const char *path = each->file->path;
        bool is_beside = path_is_in(path, folder) && path_depth(path) == path_depth(folder);
        if (!each->has_main && !name_matches(path_stem(path), WORDS("*_test")) &&
            (is_beside || has_word(user->code, module_name(sources, path)))) {
            note_need(sources, user, each, NEEDS_LINKED);
        }
    }
}

static bool is_found_otherwise(const source_set *sources, const word_list *classes,
                               const source_file *user, const char *name) {
    bool is_known = words_have(classes[user - sources->items].items, name);
    for (size_t i = 0; i < sources->count && !is_known; i++) {
        is_known = pz_span_is(path_stem(sources->items[i].file->path), name);
    }
    return is_known;
}

/* A class is in the file of its name; one that is not public may be in any. */
static void read_classes(const source_set *sources) {
    scratch *memory = sources->files.memory;
    word_list *classes = scratch_allocate(memory, sources->count, sizeof *classes);
    for (size_t i = 0; classes && i < sources->count; i++) {
        classes[i] = pattern_find_all(memory, CLASS_PATTERN, 2, sources->items[i].code);
    }
    for (size_t pair = 0; classes && pair < sources->count * sources->count; pair++) {
        source_file *user = &sources->items[pair / sources->count];
        const source_file *each = &sources->items[pair % sources->count];
        if (has_word(user->code, path_stem(each->file->path))) {
            note_need(sources, user, namesake(sources, each, user), NEEDS_LINKED);
        }
        const word_list *inner = &classes[pair % sources->count];
        for (size_t i = 0; i < inner->count; i++) {
            if (has_word(user->code, pz_span_of(inner->items[i])) &&
                !is_found_otherwise(sources, classes, user, inner->items[i]) &&
                !strstr(each->code, "org.junit")) {
                note_need(sources, user, each, NEEDS_LINKED);
            }
        }
    }
}

static bool is_source(const source_set *sources, const char *path) {
    const language *written_in = sources->written_in;
    return (language_has_source(written_in, path) || language_has_header(written_in, path)) &&
           (written_in->uses == USES_INCLUDES || path_is_in(path, sources->folder));
}

static void add_source(source_set *sources, const stored_file *file, size_t total) {
    scratch *memory = sources->files.memory;
    const language *written_in = sources->written_in;
    source_file source = {file, without_comments(memory, file->content, written_in->comments),
                          .is_header = language_has_header(written_in, file->path),
                          .is_in_folder = path_is_in(file->path, sources->folder),
                          .needs = scratch_allocate(memory, total, sizeof(need))};
    source.has_main =
        !source.is_header && pattern_is_in(memory, written_in->main_pattern, source.code);
    sources->items[sources->count++] = source;
}

bool sources_read(source_set *sources, pz_judgement *refusal) {
    static void (*const readers[])(const source_set *,
                                   source_file *) = {[USES_INCLUDES] = read_includes,
                                                     [USES_IMPORTS] = read_imports,
                                                     [USES_FOLDER] = read_folder};
    const file_list *files = &sources->files;
    size_t total = 0;
    for (size_t i = 0; i < files->count; i++) {
        total += is_source(sources, files->items[i].path);
    }
    if (total > MAX_SOURCES) {
        return pz_judge(refusal, PZ_COMPILE_ERROR,
                        "the submission has more than %d %s files; hand in only your own",
                        MAX_SOURCES, sources->written_in->title);
    }
    sources->items = scratch_allocate(files->memory, total, sizeof *sources->items);
    for (size_t i = 0; sources->items && i < files->count; i++) {
        if (is_source(sources, files->items[i].path)) {
            add_source(sources, &files->items[i], total);
        }
    }
    if (!sources->items || files->memory->failed) {
        return false;
    }
    if (sources->written_in->uses == USES_CLASSES) {
        read_classes(sources);
        return true;
    }
    for (size_t i = 0; i < sources->count; i++) {
        readers[sources->written_in->uses](sources, &sources->items[i]);
    }
    return true;
}

void sources_reach(const source_set *sources, size_t start, need least, bool *reached) {
    size_t waiting[MAX_SOURCES] = {start}, count = 1;
    reached[start] = true;
    while (count > 0) {
        const need *needs = sources->items[waiting[--count]].needs;
        for (size_t i = 0; i < sources->count; i++) {
            if (needs[i] >= least && !reached[i]) {
                reached[i] = true;
                waiting[count++] = i;
            }
        }
    }
}

const char *source_module(const source_set *sources, size_t index) {
    const char *pattern = sources->written_in->module_pattern;
    if (!pattern) {
        return NULL;
    }
    word_list names =
        pattern_find_all(sources->files.memory, pattern, 2, sources->items[index].code);
    return names.count ? names.items[0] : NULL;
}

/* It starts with a dot wherever a command could take it for an option. */
const char *path_from_folder(const source_set *sources, const char *path) {
    scratch *memory = sources->files.memory;
    if (path_is_in(path, sources->folder)) {
        path += strlen(sources->folder);
        return strchr("-@+", *path) ? scratch_printf(memory, "./%s", path) : path;
    }
    for (size_t depth = path_depth(sources->folder); depth > 0; depth--) {
        path = scratch_printf(memory, "../%s", path);
    }
    return path;
}

const char *source_path(const source_set *sources, size_t index) {
    return path_from_folder(sources, sources->items[index].file->path);
}
