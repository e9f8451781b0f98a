/* libFuzzer on gradebooks: with no scores to fill in, whatever is read is written back as it was.
 */
#include <stdlib.h>
#include <string.h>

#include "grader/batch/gradebook.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    roster_entry entries[] = {{.name = entry_name_read("doejane_1001_5001_a.c", false)},
                              {.name = entry_name_read("Al Wu_78_assignsubmission_file", true)}};
    student students[] = {{"doejane_1001", &entries[0], 1}, {"Al Wu_78", &entries[1], 1}};
    roster class = {students, PZ_COUNT(students)};
    scratch memory = {0};
    pz_text filled = {0}, remarks = {0};
    gradebook *book = NULL;
    pz_error error;
    if (gradebook_read(&memory, (pz_span){(const char *)data, size},
                       assignment_named(pz_span_of("stack")), NULL, &book, &error) == PZ_OK) {
        gradebook_fill(book, &class, &filled, &remarks);
        if (filled.size != size || memcmp(filled.data, data, size) != 0) {
            abort();
        }
        students[0].has_score = students[1].has_score = true;
        students[0].marks = marks_of(2.5);
        gradebook_fill(book, &class, &filled, &remarks);
    }
    pz_text_free(&filled);
    pz_text_free(&remarks);
    scratch_free(&memory);
    return 0;
}
