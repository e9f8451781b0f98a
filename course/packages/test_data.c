/* Walks the folders of cases, and hands each group's settings down to what it holds. */
#include "course/packages/test_data.h"

#include <string.h>

#include "core/exercises/spelling.h"
#include "course/keys.h"
#include "course/names.h"

#define INPUT_ENDING ".in"

enum {
    /* All are held in memory. */
    MAX_CASES = 5000,
    MAX_DATA_BYTES = 1 << 30,
    /* These two stop links that lead in a circle. */
    MAX_GROUP_DEPTH = 8,
    MAX_GROUPS = 5000,
    NUMBER_SIZE = sizeof "~5000",
};

typedef struct {
    package_reader *reader;
    bool is_sample;
    package_case *cases;
    size_t count, capacity, groups, bytes;
} case_list;

static bool refuse_features(package_reader *reader, const tree_node *map) {
    static const struct {
        const char *key, *word, *feature;
    } features[] = {
        {"grading", "custom", "a custom grader"},
        {"grader_flags", "accept_if_any_accepted", "the grader flag accept_if_any_accepted"},
        {"grader_flags", "always_accept", "the grader flag always_accept"},
        {"static_validation_score", NULL, "a static validator"},
        {"args", NULL, "args, for the student's program,"},
    };
    for (size_t i = 0; i < PZ_COUNT(features); i++) {
        const tree_node *value = given_value(map, features[i].key);
        const char *const *words = value ? reader_words(reader, NULL, value) : NULL;
        for (; words && *words; words++) {
            if (!features[i].word || strcmp(*words, features[i].word) == 0) {
                return reader_refuse_feature(reader, value->line, features[i].feature);
            }
        }
    }
    return reader->file.status == PZ_OK;
}

/* Reads the YAML file of a group or a case. Its flags take the place of the inherited ones. */
static bool read_settings(package_reader *reader, const char *path, const char *const **flags) {
    static const char *const keys[] = {"output_validator_flags", "output_validator_args"};
    const tree_node *map = reader_map(reader, path);
    if (!map || !refuse_features(reader, map)) {
        return false;
    }
    for (size_t i = 0; i < PZ_COUNT(keys); i++) {
        const tree_node *value = value_of_key(map, keys[i]);
        if (value) {
            *flags = reader_words(reader, reader->flags, value);
            if (!*flags) {
                return false;
            }
            reader_check_flags(reader, *flags);
        }
    }
    return true;
}

static bool read_group_settings(package_reader *reader, const char *folder,
                                const char *const **flags) {
    return read_settings(reader, reader_printf(reader, "%s/testdata.yaml", folder), flags) &&
           read_settings(reader, reader_printf(reader, "%s/test_group.yaml", folder), flags);
}

/* The format has no byte order mark and no CR LF, but an editor or git may have added them. */
static pz_span copy_tidily(pool *memory, pz_span bytes) {
    bool is_text = pz_span_is_text(bytes);
    bytes = is_text ? pz_span_skip_bom(bytes) : bytes;
    char *copy = pool_allocate(memory, bytes.size + 1, 1);
    size_t size = 0;
    for (size_t i = 0; copy && i < bytes.size; i++) {
        if (!is_text || bytes.data[i] != '\r' || i + 1 == bytes.size || bytes.data[i + 1] != '\n') {
            copy[size++] = bytes.data[i];
        }
    }
    return (pz_span){copy, size};
}

static bool read_data(case_list *list, const char *path, const char **absolute, pz_span *content) {
    package_reader *reader = list->reader;
    pz_text bytes = {0};
    pz_error cause;
    *absolute = reader_absolute(reader, path);
    if (read_file_bytes(*absolute, MAX_DATA_BYTES, &bytes, &cause) != PZ_OK) {
        reader_note_fault(reader, path, cause.message);
        pz_text_clear(&bytes);
    }
    *content = copy_tidily(reader->file.memory, pz_text_span(&bytes));
    pz_text_free(&bytes);
    list->bytes += content->size;
    return source_allocated(&reader->file, content->data) &&
           (list->bytes <= MAX_DATA_BYTES ||
            source_refuse(reader_turn_to(reader, path), 0,
                          "with this file, the cases hold more than %d bytes", MAX_DATA_BYTES));
}

/* A long name is cut, and the case's number keeps it apart from the others. */
static const char *name_of(const case_list *list, const char *stem) {
    if (list->is_sample) {
        return reader_printf(list->reader, "sample-%zu", list->count);
    }
    pz_span name = pz_span_of(stem + strlen("data/secret/"));
    return name.size <= MAX_NAME_SIZE
               ? name.data
               : reader_printf(list->reader, "%.*s~%zu",
                               pz_excerpt_size(name, MAX_NAME_SIZE - NUMBER_SIZE), name.data,
                               list->count);
}

static bool read_case(case_list *list, const char *path, const char *const *flags) {
    package_reader *reader = list->reader;
    if (list->count == MAX_CASES) {
        return source_refuse(reader_turn_to(reader, path), 0, "there are over %d cases", MAX_CASES);
    }
    if (pz_needs_spelling(pz_span_of(path)) || strpbrk(path, "\t\r\n")) {
        return source_refuse(reader_turn_to(reader, path), 0, "a case's name must be visible text");
    }
    const char *stem = reader_printf(reader, "%.*s", (int)(strrchr(path, '.') - path), path);
    if (reader_has(reader, reader_printf(reader, "%s.files", stem))) {
        reader_turn_to(reader, reader_printf(reader, "%s.files", stem));
        return reader_refuse_feature(reader, 0, "a .files folder");
    }
    package_case *cases =
        pz_grow(NULL, list->cases, &list->capacity, list->count + 1, sizeof *cases);
    if (!source_allocated(&reader->file, cases)) {
        return false;
    }
    list->cases = cases;
    if (reader->file.status != PZ_OK) {
        return false;
    }
    package_case *one = &cases[list->count++];
    *one = (package_case){name_of(list, stem), .validator_flags = flags};
    return (reader->is_legacy ||
            read_settings(reader, reader_printf(reader, "%s.yaml", stem), &one->validator_flags)) &&
           read_data(list, path, &one->input_path, &one->input) &&
           read_data(list, reader_printf(reader, "%s.ans", stem), &one->answer_path, &one->answer);
}

/* Left unsaid, it would be a case that silently does not count. */
static void note_lone_answer(package_reader *reader, const char *path) {
    const char *input =
        reader_printf(reader, "%.*s" INPUT_ENDING, (int)(strrchr(path, '.') - path), path);
    if (!reader_has(reader, input)) {
        reader_note_fault(reader, input, "it is missing, though its answer is there");
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_GROUP_DEPTH bounds it. */
static bool read_group(case_list *list, const char *folder, const char *const *flags, int depth) {
    package_reader *reader = list->reader;
    if (depth > MAX_GROUP_DEPTH || ++list->groups > MAX_GROUPS) {
        return source_refuse(reader_turn_to(reader, folder), 0,
                             "groups are over %d deep, or over %d; does a link lead in a circle?",
                             MAX_GROUP_DEPTH, MAX_GROUPS);
    }
    const char *const *names = reader_list(reader, folder);
    bool ok = names && read_group_settings(reader, folder, &flags);
    for (; ok && *names; names++) {
        const char *path = reader_printf(reader, "%s/%s", folder, *names);
        const char *ending = strrchr(*names, '.') ? strrchr(*names, '.') : "";
        if (reader_has(reader, reader_printf(reader, "%s/", path))) {
            ok = strcmp(ending, ".files") == 0 || read_group(list, path, flags, depth + 1);
        } else if (reader->file.status != PZ_OK) {
            ok = false;
        } else if (pz_span_is_like(pz_span_of(ending), INPUT_ENDING)) {
            ok = read_case(list, path, flags);
        } else if (strcmp(ending, ".ans") == 0 && !list->is_sample) {
            note_lone_answer(reader, path);
        }
    }
    return ok;
}

static const package_case *read_cases(package_reader *reader, bool is_sample,
                                      const char *const *flags) {
    case_list list = {reader, is_sample};
    package_case *cases = NULL;
    if (read_group(&list, is_sample ? "data/sample" : "data/secret", flags, 0)) {
        cases = pool_allocate(reader->file.memory, list.count + 1, sizeof *cases);
        source_allocated(&reader->file, cases);
    }
    for (size_t i = 0; cases && i < list.count; i++) {
        cases[i] = list.cases[i];
    }
    pz_free(NULL, list.cases);
    return cases;
}

bool test_data_read(package_reader *self) {
    problem_package *package = self->package;
    const char *const *flags = self->flags;
    if (!read_group_settings(self, "data", &flags)) {
        return false;
    }
    package->samples = read_cases(self, true, flags);
    package->cases = package->samples ? read_cases(self, false, flags) : NULL;
    return package->cases &&
           (package->cases->name || source_refuse(reader_turn_to(self, "data/secret"), 0,
                                                  "there is no case: add NAME.in and NAME.ans"));
}
