/* Ranks every file at which a program could start, by the signs that it is the one. */
#include "grader/submission/finding/find_program.h"

#include <stdio.h>
#include <string.h>

#include "grader/submission/files/archive.h"
#include "grader/submission/files/paths.h"
#include "grader/submission/finding/layout.h"
#include "grader/submission/finding/patterns.h"

/* A rank is a sum of these, so each outweighs all that come before it. */
enum {
    HAS_MAIN = 1 << 0, /* which a script need not have */
    NAMED_AS_A_START = 1 << 1,
    NAMED_FOR_THE_PART = 1 << 2,
    READS_INPUT = 1 << 3,
    IS_NO_HELPER = 1 << 4,
    NAMED_MAIN = 1 << 5,
    IS_NO_TOOL = 1 << 6,
    USES_STUDENTS_SOURCE = 1 << 7,
    IS_DRIVER = 1 << 8,
    /* These say nothing about which language is meant. */
    ONLY_WITHIN_A_LANGUAGE = HAS_MAIN | IS_NO_HELPER | NAMED_MAIN,
};

/* Of a file, or of a folder above it. */
static const char *const tool_names[] = {
    "test*",    "*[-_.]test", "*[-_.]tests", "*tester", "unittest*", "conftest", "*.spec",
    "gen",      "gen[-_]*",   "generat*",    "make*",   "setup",     "bench*",   "demo*",
    "example*", "old",        "*[-_]old",    "backup*", "* copy",    NULL,
};

typedef struct {
    source_set sources;
    size_t main;
    int rank;
    const char *name;  /* of the student's file, for a message; NULL while there is no candidate */
    const char *rival; /* that of another with the same rank, or NULL */
} candidate;

static bool is_tool(const source_set *sources, size_t index) {
    const char *path = source_path(sources, index);
    pz_span rest = {path, (size_t)(path_extension(path) - path)};
    bool is_one = !sources->items[index].file->is_instructors && strstr(path_name(path), "Test");
    while (rest.size > 0 && !sources->items[index].file->is_instructors) {
        is_one |= name_matches(pz_span_cut(&rest, '/'), tool_names);
    }
    return is_one;
}

static bool can_start(const source_set *sources, size_t index) {
    const source_file *source = &sources->items[index];
    return source->is_in_folder && (source->has_main || sources->written_in->is_script);
}

/* What is known of each source before any is ranked. */
typedef struct {
    bool reads_input[MAX_SOURCES];
    bool is_helper[MAX_SOURCES]; /* Another program, and not a mere test, needs it. */
} source_facts;

static void learn_facts(const source_set *sources, source_facts *facts) {
    for (size_t user = 0; user < sources->count; user++) {
        facts->reads_input[user] = pattern_is_in(
            sources->files.memory, sources->written_in->input_pattern, sources->items[user].code);
        if (can_start(sources, user) && !is_tool(sources, user)) {
            bool used[MAX_SOURCES] = {0};
            sources_reach(sources, user, NEEDS_LINKED, used);
            for (size_t i = 0; i < sources->count; i++) {
                facts->is_helper[i] |= used[i] && i != user;
            }
        }
    }
}

static int rank_name(pz_span stem, const assignment_part *part) {
    int rank = pz_span_is_like(stem, "main") ? NAMED_MAIN | NAMED_AS_A_START : 0;
    rank |= pz_span_is_like(stem, "driver") ? NAMED_AS_A_START : 0;
    bool is_the_parts =
        pz_span_is_like(stem, part_name(part)) || pz_span_is_like(stem, part->exercise);
    return rank | (is_the_parts ? NAMED_FOR_THE_PART : 0);
}

/* Has no `name` if it is a module of the instructor's, rather than a program. */
static candidate rank_source(const source_set *sources, const source_facts *facts, size_t index,
                             const assignment_part *part) {
    const stored_file *file = sources->items[index].file;
    candidate self = {*sources, index, rank_name(path_stem(file->path), part),
                      source_path(sources, index)};
    self.rank |= sources->items[index].has_main ? HAS_MAIN : 0;
    self.rank |= facts->is_helper[index] ? 0 : IS_NO_HELPER;
    self.rank |= is_tool(sources, index) ? 0 : IS_NO_TOOL;
    bool used[MAX_SOURCES] = {0};
    sources_reach(sources, index, NEEDS_LINKED, used);
    for (size_t i = 0; i < sources->count; i++) {
        const source_file *each = &sources->items[i];
        self.rank |= used[i] && facts->reads_input[i] ? READS_INPUT : 0;
        self.rank |=
            used[i] && !each->file->is_instructors && !each->is_header ? USES_STUDENTS_SOURCE : 0;
    }
    if (file->is_instructors) {
        bool acts = self.rank & (HAS_MAIN | READS_INPUT | USES_STUDENTS_SOURCE);
        bool is_driver = !sources->written_in->is_script || self.rank & NAMED_AS_A_START ||
                         (acts && self.rank & IS_NO_HELPER);
        self.rank |= IS_DRIVER;
        self.name = is_driver ? self.name : NULL;
    }
    return self;
}

static void keep_better(candidate *best, const candidate *other) {
    if (other->name && (!best->name || other->rank > best->rank)) {
        *best = *other;
    } else if (other->name && other->rank == best->rank) {
        best->rival = other->name;
    }
}

static candidate best_in_language(const source_set *sources, const assignment_part *part) {
    source_facts facts = {0};
    learn_facts(sources, &facts);
    candidate best = {0};
    for (size_t i = 0; i < sources->count; i++) {
        if (can_start(sources, i)) {
            candidate each = rank_source(sources, &facts, i, part);
            keep_better(&best, &each);
        }
    }
    best.rank &= ~ONLY_WITHIN_A_LANGUAGE;
    return best;
}

static bool has_language(const file_list *files, const char *folder, const language *written_in) {
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i].path;
        if (path_is_in(path, folder) &&
            (language_has_source(written_in, path) || language_has_header(written_in, path))) {
            return true;
        }
    }
    return false;
}

static bool is_allowed(const assignment_part *part, const language *written_in) {
    return !part->program.languages || words_have(part->program.languages, written_in->name);
}

const language *find_language(const file_list *students, const char *folder,
                              const assignment_part *part) {
    const language *by_header = NULL;
    for (size_t row = 0; language_at(row); row++) {
        const language *each = language_at(row);
        for (size_t i = 0; is_allowed(part, each) && i < students->count; i++) {
            const char *path = students->items[i].path;
            if (path_is_in(path, folder) && language_has_source(each, path)) {
                return each;
            }
            by_header =
                path_is_in(path, folder) && language_has_header(each, path) ? each : by_header;
        }
    }
    return by_header;
}

/* What a student who has no allowed source may have taken for it, as the end of a sentence. */
static void name_stand_in(const file_list *students, const char *folder, char *out, size_t size) {
    *out = '\0';
    for (size_t i = 0; i < students->count && !*out; i++) {
        const char *path = students->items[i].path;
        const language *written_in = language_of(path);
        if (path_is_in(path, folder) && written_in && language_has_source(written_in, path)) {
            snprintf(out, size, " (%.80s is %s)", path, written_in->title);
        } else if (path_is_in(path, folder) && is_archive(path)) {
            snprintf(out, size, " (%.80s is an archive within it, and is not unpacked)", path);
        }
    }
}

static bool refuse_none(const file_list *students, const char *folder, const assignment_part *part,
                        pz_judgement *refusal) {
    const char *place = *folder ? folder : "the submission";
    const language *written_in = find_language(students, folder, part);
    if (written_in) {
        return pz_judge(refusal, PZ_COMPILE_ERROR,
                        "no %s file in %.200s has a main function; hand in the file where your "
                        "program starts",
                        written_in->title, place);
    }
    word_list extensions = {0};
    for (size_t row = 0; language_at(row); row++) {
        if (is_allowed(part, language_at(row))) {
            words_add(students->memory, &extensions, language_at(row)->extensions[0]);
        }
    }
    char stand_in[160];
    name_stand_in(students, folder, stand_in, sizeof stand_in);
    return pz_judge(refusal, PZ_COMPILE_ERROR,
                    "%.200s holds no source in an allowed language%s; hand in files that end in %s",
                    place, stand_in, words_join(students->memory, extensions.items, " or "));
}

static bool refuse_tie(const candidate *best, pz_judgement *refusal) {
    const char *extension = path_extension(best->name);
    if (language_of(best->rival) != best->sources.written_in) {
        return pz_judge(refusal, PZ_COMPILE_ERROR,
                        "%.150s and %.150s could each be the program; hand in one language only, "
                        "or move the other's files to a folder named old",
                        best->name, best->rival);
    }
    return pz_judge(refusal, PZ_COMPILE_ERROR,
                    "%.150s and %.150s could each be the program; name only the right one %s%s, "
                    "or leave the other out",
                    best->name, best->rival,
                    best->sources.written_in->uses == USES_CLASSES ? "Main" : "main", extension);
}

bool find_program(const file_list *students, const file_list *included, const char *folder,
                  const assignment_part *part, found_program *out, pz_judgement *refusal) {
    bool is_by_language = layout_has_language_folders(included);
    candidate best = {0};
    for (size_t row = 0; language_at(row); row++) {
        const language *each = language_at(row);
        bool is_present = has_language(students, folder, each) ||
                          (!is_by_language && has_language(included, "", each));
        if (!is_allowed(part, each) || !is_present) {
            continue;
        }
        source_set sources = {each, folder, layout_combine(students, included, folder, each)};
        if (!sources_read(&sources, refusal)) {
            return false;
        }
        candidate found = best_in_language(&sources, part);
        /* Headers alone fit the drivers of both C and C++, and C++ takes nearly all of C. */
        if (found.name && found.rank == best.rank && best.rank & IS_DRIVER &&
            !(best.rank & USES_STUDENTS_SOURCE) && each->uses == USES_INCLUDES) {
            best.name = NULL;
        }
        keep_better(&best, &found);
    }
    if (!best.name) {
        return refuse_none(students, folder, part, refusal);
    }
    if (best.rival) {
        return refuse_tie(&best, refusal);
    }
    *out = (found_program){best.sources, best.main};
    sources_reach(&out->sources, out->main, NEEDS_LINKED, out->is_used);
    return true;
}
