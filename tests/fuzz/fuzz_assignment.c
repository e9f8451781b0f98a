/* libFuzzer on assignment files: each is refused with its line, or can be graded and reported. */
#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "api/grading/reports.h"
#include "course/assignment_file.h"

#define PATH "tests/fuzz/assignments/week.yaml"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool truth) {
    if (!truth) {
        abort();
    }
}

static void check_report(const assignment *task) {
    grading graded;
    require(grading_init(&graded, NULL, task, pz_span_of("seed")) == PZ_OK);
    for (size_t i = 0; i < graded.part_count; i++) {
        require(graded.parts[i].count > 0);
    }
    pz_text out = {0};
    report_write_document(report_named("autolab"), &graded, &out);
    cJSON *scores = cJSON_Parse((char *)memrchr(out.data, '\n', out.size - 1));
    require((size_t)cJSON_GetArraySize(cJSON_GetObjectItem(scores, "scores")) == graded.part_count);
    cJSON_Delete(scores);
    pz_text_free(&out);
    grading_free(&graded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (memmem(data, size, "..", 2)) {
        return 0; /* it would look at folders outside its own */
    }
    assignment_file *file = NULL;
    pz_error error = {""};
    if (assignment_file_parse(PATH, (pz_span){(const char *)data, size}, &file, &error) == PZ_OK) {
        check_report(assignment_in(file));
    } else {
        require(strncmp(error.message, PATH ":", strlen(PATH ":")) == 0);
        require(pz_span_is_text(pz_span_of(error.message)) && !strpbrk(error.message, "\n\x1b"));
    }
    assignment_file_free(file);
    return 0;
}
