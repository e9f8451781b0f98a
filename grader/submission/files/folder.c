/* Reads, writes and removes trees of files. */
#include "grader/submission/files/folder.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grader/submission/files/paths.h"

static FTS *walk(const char *path, int options) {
    return fts_open((char *[]){(char *)path, NULL}, options, NULL);
}

static bool cannot(const char *verb, const char *path, int cause, pz_judgement *refusal) {
    return pz_judge(refusal, PZ_GRADER_ERROR, "could not %s %.300s: %s", verb, path,
                    strerror(cause));
}

static bool read_file(const FTSENT *entry, const char *path, file_list *files,
                      pz_judgement *refusal) {
    size_t size = (size_t)entry->fts_statp->st_size;
    if (!file_list_has_room(files, path, size, refusal)) {
        return false;
    }
    pz_text content = {0};
    char *room = pz_text_extend(&content, size);
    FILE *stream = room ? fopen(entry->fts_path, "rbe") : NULL;
    bool is_read = (stream && fread(room, 1, size, stream) == size) ||
                   cannot("read", entry->fts_path, errno, refusal);
    if (is_read) {
        file_list_add_copy(files, path, pz_text_span(&content),
                           entry->fts_statp->st_mode & S_IXUSR);
    }
    if (stream) {
        fclose(stream);
    }
    pz_text_free(&content);
    return is_read;
}

bool folder_read(const char *path, file_list *files, pz_judgement *refusal) {
    int links = files->is_instructors ? FTS_LOGICAL : FTS_PHYSICAL | FTS_COMFOLLOW;
    FTS *tree = walk(path, links | FTS_NOCHDIR);
    if (!tree) {
        return cannot("read", path, errno, refusal);
    }
    bool is_read = true;
    for (FTSENT *entry; is_read && (entry = fts_read(tree));) {
        bool is_top = entry->fts_level == FTS_ROOTLEVEL;
        if (!is_top && is_litter(entry->fts_name)) {
            fts_set(tree, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F) {
            const char *inner = is_top ? path_name(path) : entry->fts_path + strlen(path);
            inner = scratch_printf(files->memory, "%s", inner + strspn(inner, "/"));
            is_read = read_file(entry, inner, files, refusal);
        } else if (entry->fts_errno != 0) {
            is_read = cannot("read", entry->fts_path, entry->fts_errno, refusal);
        }
    }
    fts_close(tree);
    return is_read;
}

static bool give(const char *path, const run_as_user *owner) {
    return !owner || lchown(path, owner->pw_uid, owner->pw_gid) == 0;
}

static bool write_file(const char *folder, const stored_file *file, scratch *memory,
                       const run_as_user *owner) {
    for (const char *slash = file->path; (slash = strchr(slash, '/')); slash++) {
        const char *parent =
            scratch_printf(memory, "%s/%.*s", folder, (int)(slash - file->path), file->path);
        if (mkdir(parent, S_IRWXU) == 0 ? !give(parent, owner) : errno != EEXIST) {
            return false;
        }
    }
    const char *path = scratch_printf(memory, "%s/%s", folder, file->path);
    FILE *stream = fopen(path, "wbxe");
    if (!stream) {
        return false;
    }
    bool is_written =
        fwrite(file->content.data, 1, file->content.size, stream) == file->content.size;
    return fclose(stream) == 0 && is_written && give(path, owner) &&
           chmod(path, file->is_executable ? S_IRWXU : S_IRUSR | S_IWUSR) == 0;
}

/* The top folder changes hands last, so that its owner can put no link in our way. */
bool folder_write(const char *path, const file_list *files, const run_as_user *owner,
                  pz_judgement *refusal) {
    if (mkdir(path, S_IRWXU) != 0) {
        return cannot("make", path, errno, refusal);
    }
    for (size_t i = 0; i < files->count; i++) {
        const stored_file *file = &files->items[i];
        if (!write_file(path, file, files->memory, owner)) {
            int cause = errno;
            cannot("write", file->path, cause, refusal);
            if (cause == EEXIST || cause == ENOTDIR || cause == ENAMETOOLONG) {
                refusal->verdict = PZ_COMPILE_ERROR; /* The student chose the name. */
            }
            return false;
        }
    }
    return give(path, owner) || cannot("hand over", path, errno, refusal);
}

void folder_remove(const char *path) {
    FTS *tree = walk(path, FTS_PHYSICAL | FTS_XDEV);
    if (!tree) {
        return;
    }
    for (FTSENT *entry; (entry = fts_read(tree));) {
        if (entry->fts_info == FTS_D) {
            chmod(entry->fts_accpath, S_IRWXU); /* A program may have locked it. */
        } else {
            remove(entry->fts_accpath);
        }
    }
    fts_close(tree);
}
