/* Names verdicts, and makes safe messages from untrusted bytes. */
#include "core/exercises/verdict.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *pz_verdict_name(pz_verdict verdict) {
    static const char *const names[] = {
        [PZ_ACCEPTED] = "accepted",
        [PZ_WRONG_ANSWER] = "wrong_answer",
        [PZ_MALFORMED_OUTPUT] = "malformed_output",
        [PZ_TIME_LIMIT] = "time_limit",
        [PZ_MEMORY_LIMIT] = "memory_limit",
        [PZ_OUTPUT_LIMIT] = "output_limit",
        [PZ_CRASHED] = "crashed",
        [PZ_GRADER_ERROR] = "grader_error",
        [PZ_COMPILE_ERROR] = "compile_error",
        [PZ_FORBIDDEN] = "forbidden",
        [PZ_NOT_RUN] = "not_run",
    };
    return names[verdict];
}

/* Turns control characters, and bytes that are not UTF-8 or that XML forbids, into `?`. */
static void make_printable(char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = pz_utf8_decode((pz_span){text + at, size - at}, &character);
        if (length == 0 || character < ' ' || (character >= 0x7F && character < 0xA0) ||
            character == 0xFFFE || character == 0xFFFF) {
            text[at] = '?';
            length = 1;
        }
        at += length;
    }
}

bool pz_judge(pz_judgement *judgement, pz_verdict verdict, const char *format, ...) {
    judgement->verdict = verdict;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(judgement->message, sizeof judgement->message, format, arguments);
    va_end(arguments);
    make_printable(judgement->message, strlen(judgement->message));
    return false;
}

bool pz_judge_out_of_memory(pz_judgement *judgement) {
    return pz_judge(judgement, PZ_GRADER_ERROR, "the grader ran out of memory");
}

pz_quotation pz_quote(pz_span text) {
    pz_quotation quoted = {"nothing"};
    size_t size = (size_t)pz_excerpt_size(text, PZ_QUOTED_BYTES);
    if (size) {
        quoted.text[0] = '"';
        memcpy(quoted.text + 1, text.data, size);
        make_printable(quoted.text + 1, size);
        snprintf(quoted.text + 1 + size, sizeof "...\"", "%s\"", size < text.size ? "..." : "");
    }
    return quoted;
}
