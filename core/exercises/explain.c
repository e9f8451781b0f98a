/* Looks for the slips that any exercise may have, and leaves the rest to the exercise's adviser. */
#include "core/exercises/explain.h"

#include <ctype.h>
#include <string.h>

#include "core/exercises/advice/advice.h"
#include "core/exercises/prompts.h"
#include "core/exercises/spelling.h"

static const struct {
    const char *exercise;
    pz_adviser *advise;
} advisers[] = {
    {"bst", pz_advise_on_bst},
    {"stack", pz_advise_on_stack},
    {"queue", pz_advise_on_queue},
    {"maze-dfs", pz_advise_on_depth_first},
    {"maze-bfs", pz_advise_on_breadth_first},
    {"quadtree", pz_advise_on_quadtree},
    {"mines-reveal", pz_advise_on_mines_reveal},
    {"mines-game", pz_advise_on_mines_game},
    {"checkerboard", pz_advise_on_checkerboard},
    {"checkerboard-drawing", pz_advise_on_drawing},
    {"checkers-moves", pz_advise_on_checkers_moves},
};

/* The quotation starts a little before the character, however long the line. */
static pz_span around_first_invisible(pz_span line) {
    enum { BYTES_BEFORE = 20 };
    size_t at = 0;
    for (uint32_t character = 0; at < line.size;) {
        size_t size = pz_utf8_decode(pz_span_after(line, at), &character);
        if (size == 0 || pz_needs_spelling((pz_span){line.data + at, size})) {
            break;
        }
        at += size;
    }
    size_t skipped = (size_t)pz_excerpt_size(line, at > BYTES_BEFORE ? (int)at - BYTES_BEFORE : 0);
    line = pz_span_after(line, skipped);
    return (pz_span){line.data, (size_t)pz_excerpt_size(line, BYTES_BEFORE + 8)};
}

static bool tell_of_invisible(pz_span output, pz_text *message) {
    for (pz_scanner lines = pz_scanner_of(output); pz_scan_line(&lines);) {
        if (pz_needs_spelling(lines.line)) {
            pz_span shown = around_first_invisible(lines.line);
            bool is_cut = shown.data + shown.size < lines.line.data + lines.line.size;
            pz_text_printf(message,
                           "output line %zu has a character that is hard to see, named here "
                           "between < and >: \"%s",
                           lines.number, shown.data > lines.line.data ? "..." : "");
            pz_spell_out(message, shown);
            pz_text_printf(message,
                           "%s\". If you pasted that text into your program, type it again by "
                           "hand. If not, check that all you print has been given a value.",
                           is_cut ? "..." : "");
            return true;
        }
    }
    return false;
}

static bool tell_of_prompt(pz_span output, pz_span answer, pz_text *message) {
    for (pz_scanner lines = pz_scanner_of(output); pz_scan_line(&lines);) {
        pz_span prompt = pz_prompt_of(lines.line, answer);
        if (prompt.size) {
            pz_text_printf(
                message,
                "output line %zu starts with %s, which looks like a prompt or a label. All "
                "that you print counts as your answer, so remove that text or print "
                "it to standard error.",
                lines.number, pz_quote(prompt).text);
            return true;
        }
    }
    return false;
}

/* Compares all but the spaces, and perhaps without regard to letter case. */
static bool has_same_letters(pz_span one, pz_span other, bool ignores_case) {
    for (; one.size && other.size; one = pz_span_trim(pz_span_after(one, 1))) {
        int left = (unsigned char)one.data[0];
        int right = (unsigned char)other.data[0];
        if (ignores_case ? tolower(left) != tolower(right) : left != right) {
            return false;
        }
        other = pz_span_trim(pz_span_after(other, 1));
    }
    return !one.size && !other.size;
}

/* Whether the lines differ only in how their numbers are written, as 5 and 5.0 do. */
static bool has_same_numbers(pz_span one, pz_span other) {
    while (one.size && other.size) {
        pz_span left = pz_take_word(&one);
        pz_span right = pz_take_word(&other);
        double numbers[2];
        if (!has_same_letters(left, right, false) &&
            !(pz_span_to_number(left, &numbers[0]) && pz_span_to_number(right, &numbers[1]) &&
              numbers[0] == numbers[1])) {
            return false;
        }
    }
    return !one.size && !other.size;
}

/* NULL unless the fault lies in the form of the output. */
static const char *advice_on_form(const pz_difference *line) {
    if (!line->wanted.size) {
        return line->came.size ? "Everything before that line is right. Print nothing after the "
                                 "answer, and send debugging text to standard error."
                               : NULL;
    }
    if (!line->came.size) {
        return "Check that your program handles all of the input, and prints every answer on a "
               "line of its own.";
    }
    if (has_same_letters(line->wanted, line->came, false)) {
        return "Only the spaces differ: put them exactly where the expected line has them.";
    }
    if (has_same_letters(line->wanted, line->came, true)) {
        return "Capital and small letters count as different: copy the expected spelling.";
    }
    if (has_same_numbers(line->wanted, line->came)) {
        return "The values are right. Print them as plain whole numbers, like 5 and not 5.0.";
    }
    return NULL;
}

static void add_advice(const pz_exercise *exercise, const pz_mistake *mistake, pz_text *message) {
    const char *advice = "Compare the expected output with yours, and read the statement again.";
    for (size_t i = 0; i < PZ_COUNT(advisers); i++) {
        if (pz_span_is(pz_span_of(exercise->name), advisers[i].exercise) &&
            (exercise->check || mistake->line.wanted.size)) {
            advice = advisers[i].advise(mistake, message);
        }
    }
    const char *on_form = advice_on_form(&mistake->line);
    pz_text_add(message, on_form ? on_form : advice);
}

static void word_message(const pz_exercise *exercise, pz_attempt attempt, pz_span answer,
                         const pz_judgement *judgement, pz_text *message) {
    if (!pz_span_trim(attempt.output).size) {
        pz_text_add(message, "the program printed nothing. Check that it reads standard input, and "
                             "prints its answer to standard output before it exits.");
        return;
    }
    if (tell_of_prompt(attempt.output, answer, message) ||
        tell_of_invisible(attempt.output, message)) {
        return;
    }
    pz_mistake mistake = {.input = attempt.input, .judgement = judgement};
    if (!exercise->check) {
        mistake.line = pz_find_difference(answer, attempt.output);
    }
    /* The input has lines too, and the message may name one. */
    bool names_line = strncmp(judgement->message, "line ", strlen("line ")) == 0;
    pz_text_printf(message, "%s%s. ", names_line ? "output " : "", judgement->message);
    add_advice(exercise, &mistake, message);
}

pz_status pz_exercise_explain(const pz_exercise *exercise, pz_allocator *scratch,
                              pz_attempt attempt, pz_judgement *judgement, pz_error *error) {
    pz_status status =
        pz_exercise_check(exercise, scratch, attempt.input, attempt.output, judgement, error);
    if (status != PZ_OK || judgement->verdict == PZ_ACCEPTED) {
        return status;
    }
    pz_text answer = {.memory = scratch};
    pz_text stripped = {.memory = scratch};
    pz_text message = {.memory = scratch};
    status = pz_exercise_solve(exercise, scratch, attempt.input, &answer, error);
    if (status == PZ_OK && attempt.ignores_prompts) {
        pz_strip_prompts(&stripped, attempt.output, pz_text_span(&answer));
        attempt.output = pz_text_span(&stripped);
        status =
            pz_exercise_check(exercise, scratch, attempt.input, attempt.output, judgement, error);
    }
    if (status == PZ_OK && judgement->verdict != PZ_ACCEPTED) {
        word_message(exercise, attempt, pz_text_span(&answer), judgement, &message);
        pz_judge(judgement, judgement->verdict, "%s", message.failed ? "" : message.data);
    }
    status = stripped.failed || message.failed ? PZ_NO_MEMORY : status;
    pz_text_free(&answer);
    pz_text_free(&stripped);
    pz_text_free(&message);
    return status;
}
