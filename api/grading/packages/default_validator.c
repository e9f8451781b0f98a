/* Reads the default validator's flags, and walks an answer and an output side by side. */
#include "api/grading/packages/default_validator.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A double written out in full has 309 digits before the point, and up to 1074 after it. */
enum { MAX_NUMBER_SIZE = 2048 };

/* By the format's grammar, which has no hexadecimal numbers, infinity or NaN. */
static bool read_number(pz_span word, double *number) {
    char copy[MAX_NUMBER_SIZE + 1], *end = NULL;
    if (word.size == 0 || word.size > MAX_NUMBER_SIZE) {
        return false;
    }
    memcpy(copy, word.data, word.size);
    copy[word.size] = '\0';
    *number = strtod(copy, &end);
    return strspn(copy, "0123456789+-.eE") == word.size && !*end && isfinite(*number);
}

pz_status comparison_rules_read(const char *const *flags, comparison_rules *out, pz_error *error) {
    *out = (comparison_rules){.absolute_tolerance = -1, .relative_tolerance = -1};
    for (; *flags; flags++) {
        pz_span flag = pz_span_of(*flags);
        bool is_both = pz_span_is(flag, "float_tolerance");
        bool is_absolute = is_both || pz_span_is(flag, "float_absolute_tolerance");
        bool is_relative = is_both || pz_span_is(flag, "float_relative_tolerance");
        double tolerance = 0;
        if (pz_span_is(flag, "case_sensitive")) {
            out->is_case_sensitive = true;
        } else if (pz_span_is(flag, "space_change_sensitive")) {
            out->is_space_sensitive = true;
        } else if (!is_absolute && !is_relative) {
            return pz_fail(error, PZ_INVALID, "the default validator has no flag %s",
                           pz_quote(flag).text);
        } else if (!*++flags || !read_number(pz_span_of(*flags), &tolerance) || tolerance < 0) {
            return pz_fail(error, PZ_INVALID, "%s needs a number after it, like 1e-6", flag.data);
        }
        out->absolute_tolerance = is_absolute ? tolerance : out->absolute_tolerance;
        out->relative_tolerance = is_relative ? tolerance : out->relative_tolerance;
    }
    return PZ_OK;
}

static bool is_space(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/* Takes the spaces at the start, or else the word. */
static pz_span take_run(pz_span *rest, bool of_spaces) {
    pz_span run = {rest->data, 0};
    while (run.size < rest->size && is_space(rest->data[run.size]) == of_spaces) {
        run.size++;
    }
    *rest = pz_span_after(*rest, run.size);
    return run;
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static size_t common_size(pz_span one, pz_span other, bool is_case_sensitive) {
    size_t size = 0;
    while (size < one.size && size < other.size &&
           (is_case_sensitive ? one.data[size] == other.data[size]
                              : lower(one.data[size]) == lower(other.data[size]))) {
        size++;
    }
    return size;
}

static bool is_same(pz_span one, pz_span other, bool is_case_sensitive) {
    return one.size == other.size && common_size(one, other, is_case_sensitive) == one.size;
}

/* NULL if the words match, and otherwise what a message adds to the two. */
static const char *mismatch(const comparison_rules *rules, pz_span wanted, pz_span came) {
    double right = 0, given = 0;
    if (is_same(wanted, came, rules->is_case_sensitive)) {
        return NULL;
    }
    if ((rules->absolute_tolerance < 0 && rules->relative_tolerance < 0) ||
        !read_number(wanted, &right)) {
        return is_same(wanted, came, false) ? "; capital and small letters count as different" : "";
    }
    if (!read_number(came, &given)) {
        return came.size ? ", which is not a number" : "";
    }
    double distance = fabs(right - given);
    bool is_near =
        distance <= rules->absolute_tolerance ||
        (rules->relative_tolerance >= 0 && distance <= rules->relative_tolerance * fabs(right));
    return is_near ? NULL : ", which is not within the tolerance";
}

static size_t line_at(pz_span text, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text.data[i] == '\n';
    }
    return line;
}

void default_validator_judge(const comparison_rules *rules, pz_span answer, pz_span output,
                             pz_judgement *judgement) {
    *judgement = (pz_judgement){PZ_ACCEPTED, "the output is right"};
    for (pz_span rest = output; answer.size || rest.size;) {
        size_t offset = output.size - rest.size;
        pz_span wanted = take_run(&answer, true), came = take_run(&rest, true);
        if (rules->is_space_sensitive && !is_same(wanted, came, true)) {
            pz_judge(judgement, PZ_WRONG_ANSWER,
                     "output line %zu: the spaces or line ends differ, and here they must be exact",
                     line_at(output, offset + common_size(wanted, came, true)));
            return;
        }
        offset += came.size;
        wanted = take_run(&answer, false);
        came = take_run(&rest, false);
        const char *remark = mismatch(rules, wanted, came);
        if (remark) {
            pz_judge(judgement, PZ_WRONG_ANSWER, "output line %zu: expected %s, but got %s%s",
                     line_at(output, offset), pz_quote(wanted).text, pz_quote(came).text, remark);
            return;
        }
    }
}
