/* The table of reports. */
#include "api/grading/reports.h"

#include <string.h>

#define REPORT_ROW(name, media_type, write) {name, media_type, write},
static const report_format reports[] = {REPORTS(REPORT_ROW)};

const report_format *report_named(const char *name) {
    for (size_t i = 0; i < PZ_COUNT(reports); i++) {
        if (pz_span_is_like(pz_span_of(name), reports[i].name)) {
            return &reports[i];
        }
    }
    return NULL;
}

void report_write_document(const report_format *report, const grading *submission, pz_text *out) {
    bool is_json = strcmp(report->media_type, MEDIA_JSON) == 0;
    pz_text_add(out, is_json ? "{" : "");
    report->write(submission, out);
    pz_text_add(out, is_json ? "}\n" : "");
}
