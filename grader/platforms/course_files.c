/* Copies each folder to the same place relative to the file, which therefore travels unchanged. */
#include "grader/platforms/course_files.h"

#include <errno.h>
#include <fts.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "course/keys.h"

/* A key that names a folder, and what at the top of that folder stays behind. */
typedef struct {
    const char *key;
    const char *left_out[5];
} folder_key;

static const folder_key package_key = {"exercise",
                                       {"submissions", "solution", "solutions", "generators"}};
static const folder_key *const folder_keys[] = {
    &package_key,
    &(const folder_key){"include", {"submissions"}},
    &(const folder_key){"add_cases", {"submissions", "solution", "solutions"}},
};

static bool is_left_out(const FTSENT *entry, const folder_key *rule) {
    for (const char *const *name = rule->left_out; entry->fts_level == 1 && *name; name++) {
        if (strcmp(entry->fts_name, *name) == 0) {
            return true;
        }
    }
    return entry->fts_level > 0 && strcmp(entry->fts_name, ".git") == 0;
}

/* Links are followed, since what they lead to may be outside the folder. */
static void add_folder(bundle *out, const char *name, char *path, const folder_key *rule) {
    FTS *walk = fts_open((char *[]){path, NULL}, FTS_LOGICAL, NULL);
    if (!walk) {
        bundle_fail(out, path, strerror(errno));
        return;
    }
    char inner[2 * PATH_MAX] = "";
    for (FTSENT *entry; out->status == PZ_OK && (entry = fts_read(walk));) {
        if (is_left_out(entry, rule)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F) {
            snprintf(inner, sizeof inner, "%s%s", name, entry->fts_path + strlen(path));
            bundle_add_file(out, inner, entry->fts_path);
        } else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP) {
            bundle_fail(out, entry->fts_path,
                        entry->fts_errno ? strerror(entry->fts_errno)
                                         : "it is no file or folder, or a broken link");
        }
    }
    fts_close(walk);
    if (!inner[0]) { /* Git keeps no empty folder, and the file would be refused without it. */
        snprintf(inner, sizeof inner, "%s/.keep", name);
        bundle_add_text(out, inner, pz_span_of(""), 0644);
    }
}

typedef struct {
    bundle *out;
    const assignment *task;
    char folder[PATH_MAX]; /* the file's, absolute */
    size_t hidden;         /* how much of its start no path goes through, and the pack leaves out */
} course;

typedef void folder_step(course *self, const char *relative, const folder_key *rule);

/* Gives the absolute path by its words alone, so that a link keeps its own name. Returns the length
 * of the highest folder on the way. */
static size_t resolve(const course *self, const char *relative, char path[PATH_MAX]) {
    size_t highest = (size_t)snprintf(path, PATH_MAX, "%s", self->folder);
    for (pz_span rest = pz_span_of(relative); rest.size;) {
        pz_span word = pz_span_cut(&rest, '/');
        size_t size = strlen(path);
        if (pz_span_is(word, "..")) {
            *(size ? strrchr(path, '/') : path) = '\0';
            highest = strlen(path) < highest ? strlen(path) : highest;
        } else if (word.size && !pz_span_is(word, ".")) {
            snprintf(path + size, PATH_MAX - size, "/%.*s", (int)word.size, word.data);
        }
    }
    return highest;
}

static void measure(course *self, const char *relative, const folder_key *rule) {
    (void)rule;
    char path[PATH_MAX];
    size_t highest = resolve(self, relative, path);
    self->hidden = highest < self->hidden ? highest : self->hidden;
}

static void copy(course *self, const char *relative, const folder_key *rule) {
    char path[PATH_MAX], name[2 * PATH_MAX];
    resolve(self, relative, path);
    snprintf(name, sizeof name, "course%s", path + self->hidden);
    add_folder(self->out, name, path, rule);
}

static void for_each_folder(course *self, const tree_node *parts, folder_step *step) {
    for (size_t i = 0; i < parts->count; i++) {
        for (size_t k = 0; k < PZ_COUNT(folder_keys); k++) {
            const tree_node *value = value_of_key(parts->items[i], folder_keys[k]->key);
            bool is_built_in = folder_keys[k] == &package_key && !self->task->parts[i].package;
            if (value && value->kind == NODE_TEXT && !is_built_in) {
                step(self, value->text, folder_keys[k]);
            }
        }
    }
}

static void add_named_folders(course *self, const char *path) {
    pool memory = {0};
    pz_text text = {0};
    pz_error cause;
    const tree_node *root =
        read_text_file(path, MAX_YAML_SIZE, &text, &cause) == PZ_OK
            ? yaml_tree_read(&(source){path, &memory, &cause}, pz_text_span(&text))
            : NULL;
    const tree_node *parts = root ? value_of_key(root, "parts") : NULL;
    if (parts && parts->count == assignment_part_count(self->task)) {
        for_each_folder(self, parts, measure);
        for_each_folder(self, parts, copy);
    } else {
        bundle_fail(self->out, path, "it could not be read again");
    }
    pz_text_free(&text);
    pool_free(&memory);
}

void course_files_add(bundle *out, const char *path, const assignment *task, pz_text *packed_path) {
    course self = {out, task};
    struct stat found;
    char given[PATH_MAX];
    snprintf(given, sizeof given, "%s", path);
    bool is_package = stat(path, &found) == 0 && S_ISDIR(found.st_mode);
    if (!realpath(is_package ? given : dirname(given), self.folder)) {
        bundle_fail(out, path, strerror(errno));
        return;
    }
    if (is_package) {
        pz_text_printf(packed_path, "course%s", strrchr(self.folder, '/'));
        add_folder(out, packed_path->failed ? "" : packed_path->data, self.folder, &package_key);
        return;
    }
    self.hidden = strlen(self.folder);
    add_named_folders(&self, path);
    const char *slash = strrchr(path, '/');
    pz_text_printf(packed_path, "course%s/%s", self.folder + self.hidden, slash ? slash + 1 : path);
    bundle_add_file(out, packed_path->failed ? "" : packed_path->data, path);
}
