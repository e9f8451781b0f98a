/* Picks the line of standard error in which a language's runtime names the fault. */
#include "grader/process/crash.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "core/base/text.h"

/* Characters. In ASCII, they and the rest of the sentence fit a judgement's message. */
enum { MAX_QUOTED = 300 };

typedef struct {
    const char *sign;   /* that standard error holds, in a line of any kind */
    const char *marker; /* of the line to quote: the last that holds it */
} clue;

/* The first that fits is used. An empty text is in every line. */
static const clue clues[] = {
    {"", ": runtime error: "},                 /* UBSan, which says more here than in its summary */
    {"Sanitizer", "SUMMARY: "},                /* before a map of memory */
    {"Traceback (most recent call last)", ""}, /* Python */
    {"", "Exception in thread "},              /* Java, before its stack */
    {"", "panicked at "},                      /* Rust */
    {"goroutine ", "panic: "},                 /* Go */
    {"\n    at ", "Error: "},                  /* JavaScript */
    {"", ""},
};

static bool holds(pz_span text, const char *part) {
    return text.size > 0 && memmem(text.data, text.size, part, strlen(part));
}

static pz_span last_line_with(pz_span text, const char *marker) {
    pz_span found = pz_span_of("");
    while (text.size > 0) {
        pz_span line = pz_span_trim(pz_span_cut(&text, '\n'));
        if (holds(line, marker)) {
            found = line;
        }
    }
    return found;
}

static pz_span telling_line(pz_span errors) {
    pz_span line = pz_span_of("");
    for (size_t i = 0; i < PZ_COUNT(clues) && line.size == 0; i++) {
        if (holds(errors, clues[i].sign)) {
            line = last_line_with(errors, clues[i].marker);
        }
    }
    return line;
}

bool judge_crash(int wait_status, pz_span errors, pz_judgement *judgement) {
    char ending[96];
    if (WIFSIGNALED(wait_status)) {
        snprintf(ending, sizeof ending, "was ended by signal %d (%s)", WTERMSIG(wait_status),
                 strsignal(WTERMSIG(wait_status)));
    } else {
        snprintf(ending, sizeof ending, "exited with status %d", WEXITSTATUS(wait_status));
    }
    pz_text quoted = {0};
    pz_text_add_printable(&quoted, telling_line(errors), MAX_QUOTED);
    bool has_quote = quoted.size > 0 && !quoted.failed;
    pz_judge(judgement, PZ_CRASHED, "the program %s%s%s", ending, has_quote ? ": " : "",
             has_quote ? quoted.data : "");
    pz_text_free(&quoted);
    return false;
}
