/* The keys of problem.yaml, in each version of the format. */
#include "course/packages/metadata.h"

#include <math.h>
#include <string.h>

#include "core/exercises/verdict.h"
#include "course/languages.h"

enum {
    SECOND = 1000,
    MIB = 1 << 20,
    MAX_SECONDS = 24 * 60 * 60,
    MAX_MIB = 1 << 20,
    /* The format's own defaults. */
    LEGACY_TIME_FACTOR = 5,
    TIME_FACTOR = 2,
    VALIDATION_SECONDS = 60,
    VALIDATION_MEMORY_MIB = 2048,
    VALIDATION_OUTPUT_MIB = 8,
};

static bool is(const char *word, const char *name) {
    return pz_span_is_like(pz_span_of(word), name);
}

static bool read_version(package_reader *self, const tree_node *value) {
    static const char *const versions[] = {"legacy",  "legacy-icpc", "2023-07-draft",
                                           "2023-07", "2025-09",     NULL};
    size_t index = 0;
    bool is_known = !value || find_name(&self->file, value, "problem_format_version", name_in_array,
                                        versions, &index);
    self->is_legacy = is_known && strstr(versions[index], "legacy");
    return is_known;
}

/* Reads `type`, or the legacy format's `validation`. */
static bool read_kinds(package_reader *self, const tree_node *value, bool *is_custom) {
    static const struct {
        const char *word;
        bool is_custom, is_interactive;
        const char *refused_as;
    } kinds[] = {
        {"pass-fail"},
        {"default"},
        {"custom", .is_custom = true},
        {"interactive", .is_custom = true, .is_interactive = true},
        {"scoring", .refused_as = "scoring"},
        {"score", .refused_as = "scoring"},
        {"multi-pass", .refused_as = "multi-pass"},
        {"submit-answer", .refused_as = "submit-answer"},
    };
    const char *const *words = value ? reader_words(self, NULL, value) : NULL;
    for (; words && *words; words++) {
        size_t row = 0;
        while (row < PZ_COUNT(kinds) && !is(*words, kinds[row].word)) {
            row++;
        }
        if (row == PZ_COUNT(kinds)) {
            return source_refuse(&self->file, value->line, "the format has no kind of problem %s",
                                 pz_quote(pz_span_of(*words)).text);
        }
        if (kinds[row].refused_as) {
            return reader_refuse_feature(self, value->line, kinds[row].refused_as);
        }
        *is_custom |= kinds[row].is_custom;
        self->package->is_interactive |= kinds[row].is_interactive;
    }
    return self->file.status == PZ_OK;
}

/* Leaves `number` alone if the key is not given. */
static bool read_number(package_reader *self, const tree_node *map, const char *key, int most,
                        double *number) {
    const tree_node *value = given_value(map, key);
    return !value ||
           (pz_span_to_number(pz_span_of(value->text), number) && *number > 0 && *number <= most) ||
           source_refuse(&self->file, value->line,
                         "%s is %s, but it must be a plain number above 0, and at most %d", key,
                         pz_quote(pz_span_of(value->text)).text, most);
}

static bool read_limits(package_reader *self, const tree_node *map) {
    package_limits *limits = &self->package->limits;
    const struct {
        const char *key;
        int64_t *limit;
        int unit;
        double fallback;
    } rows[] = {
        {"time_limit", &limits->time, SECOND},
        {"time_resolution", &limits->time_resolution, SECOND, 1},
        {"memory", &limits->memory, MIB},
        {"output", &limits->output, MIB},
        {"validation_time", &limits->validation_time, SECOND, VALIDATION_SECONDS},
        {"validation_memory", &limits->validation_memory, MIB, VALIDATION_MEMORY_MIB},
        {"validation_output", &limits->validation_output, MIB, VALIDATION_OUTPUT_MIB},
    };
    if (map && map->kind != NODE_MAP) {
        return source_refuse(&self->file, map->line, "limits must have keys, like `memory: 256`");
    }
    for (size_t i = 0; i < PZ_COUNT(rows); i++) {
        double number = rows[i].fallback;
        if (!read_number(self, map, rows[i].key, rows[i].unit == MIB ? MAX_MIB : MAX_SECONDS,
                         &number)) {
            return false;
        }
        *rows[i].limit = number > 0 ? llround(fmax(1, number * rows[i].unit)) : 0;
    }
    limits->time_factor = self->is_legacy ? LEGACY_TIME_FACTOR : TIME_FACTOR;
    return read_number(self, map, "time_multiplier", MAX_SECONDS, &limits->time_factor) &&
           read_number(self, given_value(map, "time_multipliers"), "ac_to_time_limit", MAX_SECONDS,
                       &limits->time_factor);
}

static bool has_word(const char *const *words, const char *word) {
    while (*words && !is(*words, word)) {
        words++;
    }
    return *words != NULL;
}

static bool read_languages(package_reader *self, const tree_node *value) {
    const char *const *codes = value ? reader_words(self, NULL, value) : NULL;
    if (!codes || has_word(codes, "all")) {
        return self->file.status == PZ_OK;
    }
    const char **names = pool_allocate(self->file.memory, LANGUAGE_COUNT + 1, sizeof *names);
    size_t count = 0;
    for (size_t i = 0; names && i < LANGUAGE_COUNT; i++) {
        if (has_word(codes, language_code_at(NULL, i))) {
            names[count++] = language_name_at(NULL, i);
        }
    }
    self->package->languages = names;
    return source_allocated(&self->file, names) &&
           (count > 0 || source_refuse(&self->file, value->line,
                                       "languages has none that the grader builds, such as c, "
                                       "cpp, java or python3"));
}

static bool read_constants(package_reader *self, const tree_node *map) {
    if (!map) {
        return true;
    }
    if (map->kind != NODE_MAP) {
        return source_refuse(&self->file, map->line, "constants must have keys, like `max_n: 9`");
    }
    const char **texts = pool_allocate(self->file.memory, map->count + 1, sizeof *texts);
    for (size_t i = 0; texts && i < map->count; i++) {
        const tree_node *inner = given_value(map->items[i], "value");
        texts[i] = (inner ? inner : map->items[i])->text;
    }
    self->package->constants = texts;
    return source_allocated(&self->file, texts);
}

/* A name is a text, or a map with one for each language. */
static void read_title(package_reader *self, const tree_node *name) {
    if (name && name->kind == NODE_MAP && name->count > 0) {
        name = given_value(name, "en") ? given_value(name, "en") : name->items[1];
    }
    if (name && *name->text) {
        self->package->exercise.title =
            reader_printf(self, "%.*s", (int)strcspn(name->text, "\r\n"), name->text);
    }
}

/* output_validator/ is one program, and the older output_validators/ holds any number. */
static bool find_validators(package_reader *self, bool is_custom, bool names_validation) {
    const char *const *own = reader_list(self, "output_validator");
    const char *const *names = own ? reader_list(self, "output_validators") : NULL;
    if (!names || (names_validation && !is_custom)) {
        return names != NULL;
    }
    size_t count = 0;
    while (!*own && names[count]) {
        count++;
    }
    const char **paths = pool_allocate(self->file.memory, count + 2, sizeof *paths);
    if (!source_allocated(&self->file, paths)) {
        return false;
    }
    paths[0] = *own ? reader_absolute(self, "output_validator") : NULL;
    for (size_t i = 0; i < count; i++) {
        paths[i] = reader_absolute(self, reader_printf(self, "output_validators/%s", names[i]));
    }
    self->package->validators = *paths || is_custom ? paths : NULL;
    const char *folder = self->is_legacy || count ? "output_validators" : "output_validator";
    if (is_custom && !*paths) {
        reader_note_fault(self, folder, "problem.yaml asks for a validator, but none is here");
    } else if (self->is_legacy && !is_custom && count > 0) {
        reader_note_fault(self, folder, "add `validation: custom` to problem.yaml, or remove it");
    } else if (self->package->is_interactive && count > 1) {
        reader_note_fault(self, folder, "an interactive problem must have only one validator");
    }
    return true;
}

static bool read_flags(package_reader *self, const tree_node *value) {
    static const char *const none[] = {NULL};
    self->flags = value ? reader_words(self, NULL, value) : none;
    if (self->flags) {
        reader_check_flags(self, self->flags);
    }
    return self->flags != NULL;
}

bool metadata_read(package_reader *self) {
    const tree_node *map = reader_map(self, "problem.yaml");
    bool is_custom = false;
    read_title(self, given_value(map, "name"));
    return map && read_version(self, given_value(map, "problem_format_version")) &&
           read_kinds(self, given_value(map, "type"), &is_custom) &&
           read_kinds(self, given_value(map, "validation"), &is_custom) &&
           read_limits(self, given_value(map, "limits")) &&
           read_languages(self, given_value(map, "languages")) &&
           read_constants(self, given_value(map, "constants")) &&
           find_validators(self, is_custom, given_value(map, "validation")) &&
           reader_turn_to(self, "problem.yaml") &&
           read_flags(self, given_value(map, "validator_flags"));
}
