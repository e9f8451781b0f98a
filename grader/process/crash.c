/* Picks the line of standard error in which a language's runtime names the fault. */
#include "grader/process/crash.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "core/base/text.h"

/* This many ASCII characters and the rest of the sentence fit a judgement's message. */
enum { MAX_QUOTED = 300 };

typedef struct {
    const char *anywhere; /* must appear somewhere in standard error */
    const char *marker;   /* the last line that contains it is quoted */
} crash_pattern;

/* The first that fits is used. An empty text is in every line. */
static const crash_pattern patterns[] = {
    {"", ": runtime error: "},                 /* UBSan, which says more here than in its summary */
    {"Sanitizer", "SUMMARY: "},                /* before a map of memory */
    {"Traceback (most recent call last)", ""}, /* Python */
    {"", "Exception in thread "},              /* Java, before its stack */
    {"", "panicked at "},                      /* Rust */
    {"goroutine ", "panic: "},                 /* Go */
    {"\n    at ", "Error: "},                  /* JavaScript */
    {"", ""},
};

static bool contains(pz_span text, const char *part) {
    return text.size > 0 && memmem(text.data, text.size, part, strlen(part));
}

static pz_span last_line_with(pz_span text, const char *marker) {
    pz_span found = pz_span_of("");
    while (text.size > 0) {
        pz_span line = pz_span_trim(pz_span_cut(&text, '\n'));
        if (contains(line, marker)) {
            found = line;
        }
    }
    return found;
}

static pz_span line_naming_fault(pz_span errors) {
    pz_span line = pz_span_of("");
    for (size_t i = 0; i < PZ_COUNT(patterns) && line.size == 0; i++) {
        if (contains(errors, patterns[i].anywhere)) {
            line = last_line_with(errors, patterns[i].marker);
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
    pz_text_add_printable(&quoted, line_naming_fault(errors), MAX_QUOTED);
    bool has_quote = quoted.size > 0 && !quoted.failed;
    pz_judge(judgement, PZ_CRASHED, "the program %s%s%s", ending, has_quote ? ": " : "",
             has_quote ? quoted.data : "");
    pz_text_free(&quoted);
    return false;
}
