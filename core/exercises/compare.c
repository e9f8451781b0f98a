/* Walks two outputs line by line, and words the first difference. */
#include "core/exercises/compare.h"

#include <string.h>

#include "core/exercises/scanner.h"

/* Leaves both lines at their first word that differs, and returns its number, or else 0. */
static size_t first_difference(pz_span *right, pz_span *given) {
    for (size_t word = 1; right->size || given->size; word++) {
        pz_span right_rest = *right;
        pz_span given_rest = *given;
        pz_span wanted = pz_take_word(&right_rest);
        pz_span came = pz_take_word(&given_rest);
        if (wanted.size != came.size || memcmp(wanted.data, came.data, came.size) != 0) {
            return word;
        }
        *right = pz_span_trim(right_rest);
        *given = pz_span_trim(given_rest);
    }
    return 0;
}

/* A long line is quoted from where it differs. */
static bool judge_lines(const pz_scanner *right, const pz_scanner *given, pz_judgement *out) {
    pz_span wanted = right->line;
    pz_span came = given->line;
    size_t word = first_difference(&wanted, &came);
    if (right->line.size <= PZ_QUOTED_BYTES && given->line.size <= PZ_QUOTED_BYTES) {
        return pz_judge(out, PZ_WRONG_ANSWER, "line %zu: expected %s, but got %s", given->number,
                        pz_quote(right->line).text, pz_quote(given->line).text);
    }
    size_t same = 0;
    while (same < wanted.size && same < came.size && wanted.data[same] == came.data[same]) {
        same++;
    }
    same = same < PZ_QUOTED_BYTES / 2 ? 0 : same; /* a row of a board is one long word */
    return pz_judge(
        out, PZ_WRONG_ANSWER, "line %zu, from word %zu (column %zu): expected %s, but got %s",
        given->number, word, (size_t)(came.data - given->line.data) + same + 1,
        pz_quote(pz_span_after(wanted, same)).text, pz_quote(pz_span_after(came, same)).text);
}

/* Leaves both at their first lines that differ, or at their ends, and counts the lines before. */
static size_t skip_equal_lines(pz_scanner *right, pz_scanner *given) {
    for (size_t count = 0;; count++) {
        pz_scan_line(right);
        pz_scan_line(given);
        pz_span wanted = right->line;
        pz_span came = given->line;
        if (!wanted.size || first_difference(&wanted, &came)) {
            return count;
        }
    }
}

pz_difference pz_find_difference(pz_span right_output, pz_span output) {
    pz_scanner right = pz_scanner_of(right_output);
    pz_scanner given = pz_scanner_of(output);
    size_t index = skip_equal_lines(&right, &given);
    return (pz_difference){index, right.line, given.line, right.rest};
}

void pz_compare_outputs(pz_span right_output, pz_span output, pz_judgement *judgement) {
    pz_scanner right = pz_scanner_of(right_output);
    pz_scanner given = pz_scanner_of(output);
    skip_equal_lines(&right, &given);
    if (right.line.size && given.line.size) {
        judge_lines(&right, &given, judgement);
    } else if (right.line.size) {
        pz_judge(judgement, PZ_MALFORMED_OUTPUT,
                 "the output ends too soon: expected %s on line %zu", pz_quote(right.line).text,
                 given.number + 1);
    } else if (given.line.size) {
        pz_judge(judgement, PZ_MALFORMED_OUTPUT,
                 "line %zu: expected the end of the output, but got %s", given.number,
                 pz_quote(given.line).text);
    }
}
