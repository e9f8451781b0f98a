/* Notes on languages and on a package's time limit. */
#include "grader/commands/verify_notes.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "course/languages.h"
#include "grader/judging/part_runner.h"
#include "grader/submission/files/folder.h"
#include "grader/submission/languages.h"

void note_included_languages(const assignment_part *part) {
    bool is_packaged = part->package && part->package->include;
    const char *folder = is_packaged ? part->package->include : part->program.include;
    const char *served[LANGUAGE_COUNT + 1];
    if (!folder || languages_with_folders(folder, is_packaged ? language_code_at : language_name_at,
                                          served) == 0) {
        return;
    }
    scratch memory = {0};
    word_list others = {0};
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const char *name = language_name_at(NULL, i);
        if (!words_have(served, name) &&
            (!part->program.languages || words_have(part->program.languages, name))) {
            words_add(&memory, &others, name);
        }
    }
    bool has_default =
        is_packaged && access(scratch_printf(&memory, "%s/default/", folder), F_OK) == 0;
    if (others.count && !has_default) {
        printf("note    %s: include has no files for %s, so such a program runs without them; to "
               "refuse it, list only the others in `languages`\n",
               part_name(part), words_join(&memory, others.items, ", "));
    }
    scratch_free(&memory);
}

void note_time_limit(const assignment_part *part, int64_t slowest_milliseconds) {
    const package_limits *limits = &part->package->limits;
    double resolution = (double)limits->time_resolution;
    double steps = ceil((double)slowest_milliseconds * limits->time_factor / resolution);
    printf("note    %s: the format would derive a time limit of %g s from the slowest right "
           "solution's %g s; the limit is %g s\n",
           part_name(part), fmax(1, steps) * resolution / 1000, (double)slowest_milliseconds / 1000,
           (double)part_time_limit(part) / 1000);
}

static bool is_buildable(const stored_file *file) {
    const language *written_in = language_of(file->path);
    pz_span rest = file->content, first = pz_span_cut(&rest, '\n');
    bool is_python_2 = first.size > 2 && memcmp(first.data, "#!", 2) == 0 &&
                       memmem(first.data, first.size, "python2", strlen("python2"));
    return written_in && language_has_source(written_in, file->path) && !is_python_2;
}

bool note_unless_buildable(const char *path, const char *shown_name) {
    scratch memory = {0};
    file_list files = {&memory, .is_instructors = true};
    /* One that cannot be read is tried, so that it fails with the reason. */
    bool may_build = !folder_read(path, &files, &(pz_judgement){0});
    for (size_t i = 0; i < files.count; i++) {
        may_build |= is_buildable(&files.items[i]);
    }
    scratch_free(&memory);
    if (!may_build) {
        printf("note    %s is not tried: the grader does not build its language\n", shown_name);
    }
    return may_build;
}
