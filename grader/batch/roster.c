/* Lists a folder, and groups its entries by student. */
#include "grader/batch/roster.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "grader/submission/files/file_list.h"
#include "grader/submission/files/paths.h"

static bool is_among(const struct stat *entry, const char *const *paths) {
    for (struct stat other; *paths; paths++) {
        if (stat(*paths, &other) == 0 && other.st_dev == entry->st_dev &&
            other.st_ino == entry->st_ino) {
            return true;
        }
    }
    return false;
}

static pz_status list_paths(scratch *memory, const char *folder, word_list *paths,
                            pz_error *error) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return pz_fail(error, PZ_INVALID, "%.120s: %s", folder,
                       errno == ENOTDIR ? "it must be a folder; unpack a download first"
                                        : strerror(errno));
    }
    for (const struct dirent *found; (found = readdir(listing));) {
        if (!is_litter(found->d_name) &&
            !name_matches(pz_span_of(found->d_name), WORDS("Thumbs.db", "desktop.ini"))) {
            words_add(memory, paths, scratch_printf(memory, "%s/%s", folder, found->d_name));
        }
    }
    closedir(listing);
    return PZ_OK;
}

/* cs_101_2026_ada.c and cs_101_2026_bob.c only look like Canvas's, and are two students'. */
static bool shares_file_number(const roster_entry *one, const roster_entry *all, size_t count) {
    pz_span number = one->name.file_number;
    for (const roster_entry *other = all; number.size && other < all + count; other++) {
        if (other != one && other->name.file_number.size == number.size &&
            memcmp(other->name.file_number.data, number.data, number.size) == 0 &&
            strcmp(other->name.file.data, one->name.file.data) != 0) {
            return true;
        }
    }
    return false;
}

static void name_student(scratch *memory, roster_entry *entry, const roster_entry *all,
                         size_t count) {
    entry_name *name = &entry->name;
    if (shares_file_number(entry, all, count)) {
        entry_name plain = entry_name_plain(path_name(entry->path), entry->is_folder);
        name->style = plain.style;
        name->person = plain.person;
        name->number = plain.number;
    }
    entry->student =
        scratch_printf(memory, "%.*s%s%.*s", (int)name->person.size, name->person.data,
                       name->number.size ? "_" : "", (int)name->number.size, name->number.data);
}

static int by_student(const void *left, const void *right) {
    const roster_entry *first = left, *second = right;
    int order = strcmp(first->student, second->student);
    return order ? order : strcmp(first->path, second->path);
}

static void group(roster_entry *entries, size_t count, roster *out) {
    qsort(entries, count, sizeof *entries, by_student);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || strcmp(entries[i].student, entries[i - 1].student) != 0) {
            out->students[out->count++] = (student){entries[i].student, &entries[i]};
        }
        out->students[out->count - 1].entry_count++;
    }
}

pz_status roster_read(scratch *memory, const char *folder, const char *const *ours, roster *out,
                      pz_error *error) {
    word_list paths = {0};
    if (list_paths(memory, folder, &paths, error) != PZ_OK) {
        return PZ_INVALID;
    }
    roster_entry *entries = scratch_allocate(memory, paths.count + 1, sizeof *entries);
    *out = (roster){scratch_allocate(memory, paths.count + 1, sizeof *out->students)};
    if (!entries || !out->students) {
        return pz_fail(error, PZ_NO_MEMORY, "too little memory to list the submissions");
    }
    size_t count = 0;
    for (size_t i = 0; i < paths.count; i++) {
        struct stat kind = {0};
        if (stat(paths.items[i], &kind) != 0 || !is_among(&kind, ours)) {
            bool is_folder = S_ISDIR(kind.st_mode);
            entries[count++] = (roster_entry){
                paths.items[i], is_folder, entry_name_read(path_name(paths.items[i]), is_folder)};
        }
    }
    for (size_t i = 0; i < count; i++) {
        name_student(memory, &entries[i], entries, count);
    }
    group(entries, count, out);
    return count ? PZ_OK : pz_fail(error, PZ_INVALID, "%.120s holds no submission", folder);
}

const char *student_shown(scratch *memory, const student *one) {
    pz_text shown = {0};
    pz_text_add_printable(&shown, pz_span_of(one->id), NAME_MAX);
    const char *copy = scratch_copy(memory, pz_text_span(&shown)).data;
    pz_text_free(&shown);
    return copy;
}
