/* Undoes what Canvas and Moodle do to a student's files. */
#include "grader/batch/gather.h"

#include <string.h>

#include "grader/submission/files/archive.h"
#include "grader/submission/files/folder.h"
#include "grader/submission/files/paths.h"

bool needs_gathering(const student *one) {
    return one->entry_count > 1 || one->entries->name.style != NAMED_PLAINLY;
}

static bool add_file(file_list *all, stored_file file, pz_judgement *refusal) {
    const stored_file *same = file_list_find(all, file.path);
    if (same && (same->content.size != file.content.size ||
                 memcmp(same->content.data, file.content.data, file.content.size) != 0)) {
        return pz_judge(refusal, PZ_GRADER_ERROR, "there are two versions of %.200s; remove one",
                        file.path);
    }
    if (!file_list_has_room(all, file.path, file.content.size, refusal)) {
        return false;
    }
    all->bytes += file.content.size;
    file_list_put(all, file);
    return true;
}

static bool add_archive(file_list *all, const char *path, pz_judgement *refusal) {
    file_list packed = {.memory = all->memory};
    bool is_added = archive_unpack(path, &packed, refusal);
    for (size_t i = 0; is_added && i < packed.count; i++) {
        is_added = add_file(all, packed.items[i], refusal);
    }
    return is_added;
}

static const char *without_repeat(scratch *memory, const char *file) {
    pz_span stem = stem_without_repeat(file);
    return scratch_printf(memory, "%.*s%s", (int)stem.size, stem.data, path_extension(file));
}

/* Main-1.java was Main.java, but part-1.c and part-2.c are the student's own names. */
static const char *original_name(scratch *memory, const student *one, const roster_entry *entry) {
    const char *file = entry->name.file.data, *shorter = without_repeat(memory, file);
    size_t rivals = 0;
    for (size_t i = 0; i < one->entry_count; i++) {
        rivals += strcmp(without_repeat(memory, one->entries[i].name.file.data), shorter) == 0;
    }
    return entry->name.style == NAMED_BY_CANVAS && rivals == 1 ? shorter : file;
}

static bool add_entry(file_list *all, const student *one, const roster_entry *entry,
                      pz_judgement *refusal) {
    bool is_packed = !entry->is_folder && is_archive(entry->path);
    if (entry->name.style == NAMED_PLAINLY && (entry->is_folder || is_packed)) {
        return pz_judge(refusal, PZ_GRADER_ERROR,
                        "%.200s is one of %zu submissions of that name; keep only one",
                        path_name(entry->path), one->entry_count);
    }
    if (is_packed) {
        return add_archive(all, entry->path, refusal);
    }
    file_list found = {.memory = all->memory};
    bool is_added = folder_read(entry->path, &found, refusal);
    for (size_t i = 0; is_added && i < found.count; i++) {
        stored_file file = found.items[i];
        if (!entry->is_folder) {
            file.path = original_name(all->memory, one, entry);
        }
        if (!strchr(file.path, '/') && is_archive(file.path)) {
            const char *path = scratch_printf(all->memory, "%s/%s", entry->path, file.path);
            is_added = add_archive(all, path, refusal);
        } else {
            is_added = add_file(all, file, refusal);
        }
    }
    return is_added;
}

bool gather(scratch *memory, const student *one, const char *folder, pz_judgement *refusal) {
    file_list all = {.memory = memory};
    for (size_t i = 0; i < one->entry_count; i++) {
        if (!add_entry(&all, one, &one->entries[i], refusal)) {
            return false;
        }
    }
    return memory->failed ? pz_judge_out_of_memory(refusal)
                          : folder_write(folder, &all, NULL, refusal);
}
