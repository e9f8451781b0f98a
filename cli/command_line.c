/* getopt_long finds each option's text on the command line. Then each row of the table reads its
 * value from that text, the environment or the default. */
#include "cli/command_line.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/memory.h"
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
    const char *flags[MAX_OPTIONS]; /* for each row, the value on the command line, or NULL */
    pz_error *error;
} parser;

/* The index of the option of that name, or else of the table's closing {0}. */
static size_t row_named(const option *table, pz_span name) {
    size_t row = 0;
    while (table[row].name && !pz_span_is(name, table[row].name)) {
        row++;
    }
    return row;
}

/* Quotes only as much as can be a name, since a stray word may hold a password. */
static pz_status refuse_unknown(const char *word, pz_error *error) {
    return pz_fail(error, PZ_INVALID, "unknown option %.*s; --help lists them",
                   (int)strcspn(word, "=:"), word);
}

/* What getopt_long returns for a row's option, with and without its value. */
enum {
    FOUND_ROW = 256, /* plus the row's index; above every letter */
    FOUND_NO_VALUE = ':',
};

/* No short options. "-" keeps the words in order, and ":" leaves the error messages to us. */
static const char short_options[] = "-:";

static void list_long_options(const option *table, struct option *out) {
    for (int row = 0; table[row].name; row++) {
        *out++ = (struct option){table[row].name, required_argument, NULL, FOUND_ROW + row};
    }
    *out = (struct option){0};
}

/* getopt_long also takes abbreviations. We refuse them, since a new option could make one
 * ambiguous and so break a script. */
static bool is_spelled_out(const char *word, const char *name) {
    pz_span rest = pz_span_of(word + strlen("--"));
    return pz_span_is(pz_span_cut(&rest, '='), name);
}

/* Notes the value of --name=value, or of --name and the word after it. */
static pz_status take_flag(parser *self, int row, const char *word, const char *value) {
    const option *named = &self->table[row];
    if (!is_spelled_out(word, named->name)) {
        return refuse_unknown(word, self->error);
    }
    /* A lone -- always ends the options, though getopt_long would take it for the value. */
    if (!value || (strcmp(value, "--") == 0 && !strchr(word, '='))) {
        return pz_fail(self->error, PZ_INVALID, "--%s needs a value: %s", named->name,
                       named->type->expected);
    }
    self->flags[row] = value;
    return PZ_OK;
}

static pz_status take_operand(parser *self, const char *word, operands *others) {
    if (!others->subject) {
        others->subject = word;
        return PZ_OK;
    }
    if (others->takes_second && !others->second) {
        others->second = word;
        return PZ_OK;
    }
    return pz_fail(self->error, PZ_INVALID, "did not expect \"%.60s\"; put -- before the command",
                   word);
}

/* Acts on what getopt_long has `found` in `word`. It is not told of --help and --version, so that
 * it cannot take abbreviations of them. */
static options_outcome take_word(parser *self, int found, const char *word, operands *others) {
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        return OPTIONS_HELP;
    }
    if (strcmp(word, "--version") == 0) {
        return OPTIONS_VERSION;
    }
    pz_status status;
    if (found >= FOUND_ROW) {
        status = take_flag(self, found - FOUND_ROW, word, optarg);
    } else if (found == FOUND_NO_VALUE) {
        status = take_flag(self, optopt - FOUND_ROW, word, NULL);
    } else if (others && word[0] != '-') {
        status = take_operand(self, word, others);
    } else {
        status = refuse_unknown(word, self->error);
    }
    return status == PZ_OK ? OPTIONS_RUN : OPTIONS_BAD;
}

/* `arguments` are as main's: the program's name, and then the `words`. */
static options_outcome take_arguments(parser *self, int count, char *const *arguments,
                                      char *const *words, operands *others) {
    struct option long_options[MAX_OPTIONS];
    list_long_options(self->table, long_options);
    optind = 0; /* forgets any earlier command line */
    char *const *next = words;
    while (*next) {
        int found = getopt_long(count, arguments, short_options, long_options, NULL);
        if (found == -1) {
            break;
        }
        options_outcome outcome = take_word(self, found, *next, others);
        if (outcome != OPTIONS_RUN) {
            return outcome;
        }
        next = words + (optind - 1);
    }
    /* `next` is the -- before a command, or the end. */
    if (others) {
        others->command = *next ? next + 1 : next;
    } else if (*next) {
        refuse_unknown(*next, self->error);
        return OPTIONS_BAD;
    }
    return OPTIONS_RUN;
}

static options_outcome take_words(parser *self, char *const *words, operands *others) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    char **arguments = pz_allocate(NULL, count + 2, sizeof *arguments);
    if (!arguments) {
        pz_fail(self->error, PZ_NO_MEMORY, "too little memory to read the options");
        return OPTIONS_BAD;
    }
    arguments[0] = ""; /* getopt_long skips the program's name */
    memcpy(arguments + 1, words, count * sizeof *arguments);
    options_outcome outcome = take_arguments(self, (int)count + 1, arguments, words, others);
    pz_free(NULL, arguments);
    return outcome;
}

variable_name variable_of(const char *option_name) {
    variable_name name;
    snprintf(name.text, sizeof name.text, "PUZZLED_%s", option_name);
    for (char *letter = name.text; *letter; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
    return name;
}

/* NULL if the variable is unset or empty, was meant for another program, or loses to a flag. */
static const char *from_environment(const parser *self, const option *row) {
    const char *text = getenv(variable_of(row->name).text);
    if (!text || !text[0] || row->has_no_variable) {
        return NULL;
    }
    const char *prefix = row->foreign_prefix;
    bool is_foreign = prefix && strncmp(text, prefix, strlen(prefix)) == 0;
    bool is_overruled =
        row->overruled_by && self->flags[row_named(self->table, pz_span_of(row->overruled_by))];
    return is_foreign || is_overruled ? NULL : text;
}

static pz_status read_value(const parser *self, const option *row, const char *flag, void *values) {
    const char *inherited = flag ? NULL : from_environment(self, row);
    const char *fallback = row->leaves_fallback ? NULL : row->fallback;
    const char *text = flag ? flag : inherited ? inherited : fallback;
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
    parser self = {.table = table, .error = error};
    options_outcome outcome = take_words(&self, words, others);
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
