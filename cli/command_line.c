/* First sorts the words by the option that they belong to, and then reads each option's value. */
#include "cli/command_line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/formats/units.h"

bool option_read_text(const char *text, void *out) {
    *(const char **)out = text;
    return text[0] != '\0';
}

bool option_read_duration(const char *text, void *out) {
    return pz_duration_read(pz_span_of(text), out) && *(int64_t *)out > 0;
}

const option_type path_option = {"FILE", "the path of a file", option_read_text};

typedef struct {
    const option *table;
    char *const *words;             /* those not yet taken */
    const char *flags[MAX_OPTIONS]; /* for each row, the value on the command line, or NULL */
    pz_error *error;
} parser;

/* The closing row if there is none of that name. */
static size_t row_named(const option *table, pz_span name) {
    size_t row = 0;
    while (table[row].name && !pz_span_is(name, table[row].name)) {
        row++;
    }
    return row;
}

/* The next word, unless the options end here. */
static const char *take_word(parser *self) {
    return *self->words && strcmp(*self->words, "--") != 0 ? *self->words++ : NULL;
}

/* Quotes only as much as can be a name, since a stray word may hold a password. */
static pz_status refuse_unknown(const char *word, pz_error *error) {
    return pz_fail(error, PZ_INVALID, "unknown option %.*s; --help lists them",
                   (int)strcspn(word, "=:"), word);
}

/* Notes the value of --name=value, or of --name and the word after it. */
static pz_status take_flag(parser *self, const char *word) {
    pz_span rest = pz_span_of(strncmp(word, "--", 2) == 0 ? word + 2 : "");
    size_t row = row_named(self->table, pz_span_cut(&rest, '='));
    const option *named = &self->table[row];
    if (!named->name) {
        return refuse_unknown(word, self->error);
    }
    self->flags[row] = strchr(word, '=') ? rest.data : take_word(self);
    if (!self->flags[row]) {
        return pz_fail(self->error, PZ_INVALID, "--%s needs a value: %s", named->name,
                       named->type->expected);
    }
    return PZ_OK;
}

static pz_status take_subject(const char *word, operands *others, pz_error *error) {
    if (others->subject) {
        return pz_fail(error, PZ_INVALID, "did not expect \"%.60s\"; put -- before the command",
                       word);
    }
    others->subject = word;
    return PZ_OK;
}

static options_outcome take_words(parser *self, operands *others) {
    for (const char *word; (word = take_word(self));) {
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            return OPTIONS_HELP;
        }
        if (strcmp(word, "--version") == 0) {
            return OPTIONS_VERSION;
        }
        pz_status status = others && word[0] != '-' ? take_subject(word, others, self->error)
                                                    : take_flag(self, word);
        if (status != PZ_OK) {
            return OPTIONS_BAD;
        }
    }
    if (others) {
        others->command = *self->words ? self->words + 1 : self->words;
    } else if (*self->words) {
        refuse_unknown(*self->words, self->error);
        return OPTIONS_BAD;
    }
    return OPTIONS_RUN;
}

typedef struct {
    char text[64]; /* far above any option's name */
} variable_name;

static variable_name variable_of(const char *option_name) {
    variable_name name;
    snprintf(name.text, sizeof name.text, "PUZZLED_%s", option_name);
    for (char *letter = name.text; *letter; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
    return name;
}

/* NULL unless the option's variable is set, and counts. */
static const char *from_environment(const parser *self, const option *row) {
    const char *text = getenv(variable_of(row->name).text);
    if (!text || !text[0]) {
        return NULL;
    }
    const char *prefix = row->foreign_prefix;
    bool is_foreign = prefix && strncmp(text, prefix, strlen(prefix)) == 0;
    bool is_overruled = row->rival && self->flags[row_named(self->table, pz_span_of(row->rival))];
    return is_foreign || is_overruled ? NULL : text;
}

static pz_status read_value(const parser *self, const option *row, const char *flag, void *values) {
    const char *inherited = flag ? NULL : from_environment(self, row);
    const char *text = flag ? flag : inherited ? inherited : row->fallback;
    if (!text || row->type->read(text, (char *)values + row->offset)) {
        return PZ_OK;
    }
    variable_name variable = variable_of(row->name);
    return pz_fail(self->error, PZ_INVALID, "%s%s is \"%.60s\", but must be %s",
                   inherited ? "" : "--", inherited ? variable.text : row->name, text,
                   row->type->expected);
}

options_outcome command_line_read(const option *table, char *const *words, void *values,
                                  operands *others, pz_error *error) {
    parser self = {.table = table, .words = words, .error = error};
    if (others) {
        *others = (operands){0};
    }
    options_outcome outcome = take_words(&self, others);
    for (size_t row = 0; outcome == OPTIONS_RUN && table[row].name; row++) {
        if (read_value(&self, &table[row], self.flags[row], values) != PZ_OK) {
            outcome = OPTIONS_BAD;
        }
    }
    return outcome;
}

void command_line_describe(const option *table, const char *example, FILE *out) {
    for (const option *row = table; row->name; row++) {
        fprintf(out, "  --%s %s (default: %s)\n      %s\n", row->name, row->type->placeholder,
                row->fallback ? row->fallback : "none", row->help);
    }
    fprintf(out,
            "  --help, --version\n\n"
            "Sizes take K, M or G, and durations s, m, h or d.\n"
            "Each option is also an environment variable: --%s is %s.\n",
            example, variable_of(example).text);
}
