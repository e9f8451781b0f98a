/* Feeds trees of files to BLAKE2b. Contents count and times do not, since each download has new
 * times. */
#include "grader/batch/fingerprint.h"

#include <fts.h>
#include <limits.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "grader/submission/files/file_list.h"
#include "grader/submission/files/paths.h"

typedef crypto_generichash_state hash;

static void add_number(hash *state, int64_t number) {
    crypto_generichash_update(state, (const unsigned char *)&number, sizeof number);
}

/* With its size, so that no two lists of spans run together into the same bytes. */
static void add_span(hash *state, pz_span span) {
    add_number(state, (int64_t)span.size);
    crypto_generichash_update(state, (const unsigned char *)span.data, span.size);
}

static void add_file(hash *state, const char *path, const struct stat *kind) {
    add_number(state, kind->st_size);
    add_number(state, kind->st_mode & S_IXUSR);
    FILE *stream = kind->st_size <= MAX_FILE_BYTES ? fopen(path, "rbe") : NULL;
    if (!stream) { /* A huge one would hold up the class. */
        add_number(state, kind->st_mtime);
        return;
    }
    char chunk[BUFSIZ];
    for (size_t size = sizeof chunk; size == sizeof chunk;) {
        size = fread(chunk, 1, sizeof chunk, stream);
        add_span(state, (pz_span){chunk, size});
    }
    fclose(stream);
}

static int by_name(const FTSENT **left, const FTSENT **right) {
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

/* `links` is FTS_LOGICAL to follow them, or FTS_PHYSICAL. */
static void add_tree(hash *state, const char *path, int links) {
    FTS *tree =
        fts_open((char *[]){(char *)path, NULL}, links | FTS_COMFOLLOW | FTS_NOCHDIR, by_name);
    if (!tree) {
        return;
    }
    for (FTSENT *entry; (entry = fts_read(tree));) {
        bool is_top = entry->fts_level == FTS_ROOTLEVEL;
        if (!is_top && is_litter(entry->fts_name)) {
            fts_set(tree, entry, FTS_SKIP);
            continue;
        }
        add_number(state, entry->fts_info);
        add_span(state, pz_span_of(is_top ? "" : entry->fts_name));
        if (entry->fts_info == FTS_F) {
            add_file(state, entry->fts_path, entry->fts_statp);
        }
    }
    fts_close(tree);
}

/* Only what bears on the judging: the class and its scores may lie in the same folder. */
static void add_package(hash *state, const problem_package *package) {
    for (const char *const *name = WORDS("problem.yaml", "data", "include"); *name; name++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", package->folder, *name);
        add_tree(state, path, FTS_LOGICAL);
    }
    for (const char *const *path = package->validators; path && *path; path++) {
        add_tree(state, *path, FTS_LOGICAL);
    }
    add_number(state, package->limits.time);
}

static void add_part(hash *state, const assignment_part *part) {
    if (part->package) {
        add_package(state, part->package);
    }
    if (part->program.include) {
        add_tree(state, part->program.include, FTS_LOGICAL);
    }
    for (const fixed_case *added = part->added_cases; added && added->name; added++) {
        add_span(state, pz_span_of(added->name));
        add_span(state, added->input);
    }
}

fingerprint fingerprint_of_run(const assignment *task, const char *path, const char *settings) {
    fingerprint result;
    hash state;
    crypto_generichash_init(&state, NULL, 0, sizeof result.bytes);
    add_tree(&state, "/proc/self/exe", FTS_LOGICAL);
    add_span(&state, pz_span_of(settings));
    add_span(&state, pz_span_of(task->name));
    struct stat kind;
    if (task->is_file && stat(path, &kind) == 0 && S_ISREG(kind.st_mode)) {
        add_file(&state, path, &kind);
    }
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        add_part(&state, part);
    }
    crypto_generichash_final(&state, result.bytes, sizeof result.bytes);
    return result;
}

fingerprint fingerprint_of_student(const fingerprint *run, const student *one) {
    fingerprint result;
    hash state;
    crypto_generichash_init(&state, run->bytes, sizeof run->bytes, sizeof result.bytes);
    for (size_t i = 0; i < one->entry_count; i++) {
        add_span(&state, pz_span_of(path_name(one->entries[i].path)));
        add_tree(&state, one->entries[i].path, FTS_PHYSICAL);
    }
    crypto_generichash_final(&state, result.bytes, sizeof result.bytes);
    return result;
}
