/* Reads a report's headline, and the first frame of its stack that is in the student's code. */
#include "grader/process/sanitizer_report.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *marker; /* in the report */
    const char *fault;  /* follows "the program" */
    const char *advice;
} fault_kind;

#define CHECK_INDEX "check the index against the size"

/* The first that fits is used. */
static const fault_kind kinds[] = {
    {"detected memory leaks", "leaked memory that it allocated",
     "free or delete every block before the program ends"},
    {"heap-use-after-free", "used memory that it had freed",
     "look for a pointer that is kept after its free or delete"},
    {"double-free", "freed the same memory twice", "look for two pointers that own one block"},
    {"alloc-dealloc-mismatch", "freed memory in the wrong way",
     "pair malloc with free, new with delete, and new[] with delete[]"},
    {"heap-buffer-overflow", "went outside an allocated block (heap-buffer-overflow)", CHECK_INDEX},
    {"-buffer-overflow", "went outside an array (buffer-overflow)", CHECK_INDEX},
    {"stack-overflow", "overflowed its stack", "look for recursion that is endless or too deep"},
    {"stack-use-after-", "used a local variable that was gone",
     "look for a pointer or reference to a local variable that outlives it"},
    {"points to the zero page", "followed a null pointer (segmentation fault)",
     "check the pointer before using it"},
    {"FPE on", "divided by zero", "check the divisor of each / and %"},
    {"SEGV on", "followed a bad pointer (segmentation fault)",
     "look for a pointer that was never set, or an index far out of range"},
};

/* In the paths of the sanitizers' own sources, the C library's, and the system's headers. */
static const char *const library_paths[] = {
    "/usr/include/", "/usr/lib/", "include/c++/", "libsanitizer/", "compiler-rt/",
    "sysdeps/",      "csu/",      "libio/",       "nptl/",         "stdio-common/",
    "stdlib/",       "assert/",   "libstdc++",
};

static const char *find(pz_span text, const char *part) {
    return text.size > 0 ? memmem(text.data, text.size, part, strlen(part)) : NULL;
}

static pz_span from(pz_span text, const char *start) {
    return pz_span_after(text, (size_t)(start - text.data));
}

/* "tree.c:12" from "/a/tree.c:12:5", or nothing if the text does not end so. */
static pz_span file_and_line(pz_span text) {
    const char *slash = memrchr(text.data, '/', text.size);
    pz_span place = slash ? from(text, slash + 1) : text, rest = place;
    pz_span file = pz_span_cut(&rest, ':'), line = pz_span_cut(&rest, ':');
    int64_t number;
    place.size = pz_span_to_integer(line, &number) ? file.size + 1 + line.size : 0;
    return place;
}

/* Like "    #1 0x55d0 in insert(Node*, int) /a/tree.c:12:5". */
static bool is_frame(pz_span line) {
    line = pz_span_trim(line);
    return line.size > 1 && line.data[0] == '#' && isdigit((unsigned char)line.data[1]) &&
           find(line, " 0x");
}

/* Nothing for a library's frame. */
static pz_span place_of_frame(pz_span line) {
    for (size_t i = 0; i < PZ_COUNT(library_paths); i++) {
        if (find(line, library_paths[i])) {
            return pz_span_of("");
        }
    }
    return file_and_line(from(line, (const char *)memrchr(line.data, ' ', line.size) + 1));
}

static pz_span first_place(pz_span report) {
    pz_span place = pz_span_of("");
    while (report.size > 0 && place.size == 0) {
        pz_span line = pz_span_cut(&report, '\n');
        place = is_frame(line) ? place_of_frame(line) : place;
    }
    return place;
}

static void judge_fault(pz_judgement *judgement, const char *fault, pz_span place,
                        const char *separator, pz_span detail) {
    enum { MAX_PLACE = 100, MAX_DETAIL = 250 }; /* These fit a message. */
    pz_judge(judgement, PZ_CRASHED, "the program %s%s%.*s%s%.*s", fault, place.size ? " at " : "",
             pz_excerpt_size(place, MAX_PLACE), place.data, separator,
             pz_excerpt_size(detail, MAX_DETAIL), detail.data);
}

static void explain_report(pz_span report, pz_judgement *judgement) {
    pz_span place = first_place(report);
    for (size_t i = 0; i < PZ_COUNT(kinds); i++) {
        if (find(report, kinds[i].marker)) {
            judge_fault(judgement, kinds[i].fault, place, "; ", pz_span_of(kinds[i].advice));
            return;
        }
    }
    judge_fault(
        judgement, "was stopped", place, " by ",
        pz_span_cut(&(pz_span){report.data + strlen("ERROR: "), report.size - strlen("ERROR: ")},
                    '\n'));
}

/* Like "tree.c:12:5: runtime error: division by zero". Within a library's header, the stack that
 * follows has the student's line. */
static bool explain_undefined_behavior(pz_span errors, pz_judgement *judgement) {
    static const char marker[] = ": runtime error: ";
    while (errors.size > 0) {
        pz_span line = pz_span_cut(&errors, '\n');
        const char *found = find(line, marker);
        if (!found) {
            continue;
        }
        pz_span own = file_and_line((pz_span){line.data, (size_t)(found - line.data)});
        pz_span caller = first_place(errors);
        if (own.size > 0) {
            judge_fault(judgement, "did something undefined", caller.size ? caller : own, ": ",
                        from(line, found + strlen(marker)));
            return true;
        }
    }
    return false;
}

static void drop_noise(pz_text *errors) {
    enum { MAX_FRAMES = 4 }; /* of each stack, so that three stacks fit 20 lines */
    pz_span rest = pz_text_span(errors);
    size_t kept = 0, frames = 0;
    for (bool is_last = false; rest.size > 0 && !is_last;) {
        pz_span line = pz_span_cut(&rest, '\n');
        is_last = find(line, "SUMMARY: ") && find(line, "Sanitizer");
        frames = is_frame(line) ? frames : 0;
        if (!is_frame(line) || (place_of_frame(line).size > 0 && ++frames <= MAX_FRAMES)) {
            size_t size = line.size + (line.data[line.size] == '\n');
            memmove(errors->data + kept, line.data, size);
            kept += size;
        }
    }
    errors->size = kept;
    errors->data[kept] = '\0';
}

bool sanitizer_found_fault(pz_span errors) {
    return find(errors, "ERROR: AddressSanitizer") && !find(errors, "ABRT on");
}

void sanitizer_explain(pz_text *errors, pz_judgement *judgement) {
    pz_span text = pz_text_span(errors);
    const char *report = find(text, "ERROR: AddressSanitizer");
    report = report ? report : find(text, "ERROR: LeakSanitizer");
    if (report) {
        explain_report(from(text, report), judgement);
    } else if (!explain_undefined_behavior(text, judgement)) {
        return;
    }
    drop_noise(errors);
}
