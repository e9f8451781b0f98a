/* The reports of a graded submission. None of them holds the seed. */
#ifndef API_GRADING_REPORTS_H
#define API_GRADING_REPORTS_H

#include "api/grading/grading.h"
#include "api/kind.h"

/* The caller checks `out` for failure. As with any `format`, those of MEDIA_JSON write members
 * only. */
typedef void report_writer(const grading *submission, pz_text *out);

report_writer report_json, report_gradescope, report_prairielearn;
report_writer report_text, report_autolab, report_junit, report_tap;

/* One list makes two tables: that of the reports, and that of the route's formats. */
#define REPORTS(ROW)                                                                               \
    ROW("json", MEDIA_JSON, report_json)                                                           \
    ROW("text", MEDIA_TEXT, report_text)                                                           \
    ROW("gradescope", MEDIA_JSON, report_gradescope)                                               \
    ROW("prairielearn", MEDIA_JSON, report_prairielearn)                                           \
    ROW("autolab", MEDIA_TEXT, report_autolab)                                                     \
    ROW("junit", "application/xml", report_junit)                                                  \
    ROW("tap", MEDIA_TEXT, report_tap)

typedef struct {
    const char *name;
    const char *media_type;
    report_writer *write;
} report_format;

/* Ignores letter case. NULL if there is none of that name. */
const report_format *report_named(const char *name);

/* Writes a whole document, for a program that prints it itself. */
void report_write_document(const report_format *report, const grading *submission, pz_text *out);

#endif
