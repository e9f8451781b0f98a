/* A result is its struct's bytes. The fingerprint covers this program, so no other reads them. */
#include "grader/batch/saved_result.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/grading/scores.h"
#include "grader/files/plain_files.h"

typedef struct {
    fingerprint graded;
    pz_judgement remark; /* PZ_GRADER_ERROR for no score; else why nothing ran, if so */
    uint64_t marks;
    uint64_t part_marks[]; /* and then a byte for each case's verdict */
} record;

static size_t size_of_record(const grading *cases) {
    return sizeof(record) + cases->part_count * sizeof(uint64_t) + cases->count;
}

static uint8_t *verdicts_in(record *saved, const grading *cases) {
    return (uint8_t *)(saved->part_marks + cases->part_count);
}

static const char *path_of(class_run *run, const student *one) {
    return scratch_printf(&run->memory, "%s/%s", run->results, one->id);
}

bool saved_result_write(class_run *run, const student *one, const fingerprint *graded,
                        const grading *results, const char *failure) {
    record *saved = scratch_allocate(&run->memory, 1, size_of_record(results));
    if (!saved) {
        return false;
    }
    saved->graded = *graded;
    saved->marks = score_of_whole(results).marks;
    for (size_t i = 0; i < results->part_count; i++) {
        saved->part_marks[i] = score_of_part(&results->parts[i]).marks;
    }
    for (size_t i = results->count; i-- > 0;) {
        const pz_judgement *judgement = &results->cases[i].judgement;
        verdicts_in(saved, results)[i] = (uint8_t)judgement->verdict;
        if (judgement->verdict == PZ_COMPILE_ERROR || judgement->verdict == PZ_FORBIDDEN) {
            pz_judge(&saved->remark, judgement->verdict, "%s", judgement->message);
        }
    }
    if (failure) {
        pz_judge(&saved->remark, PZ_GRADER_ERROR, "%s", failure);
    }
    return file_replace(path_of(run, one), (pz_span){(char *)saved, size_of_record(results)},
                        S_IRUSR | S_IWUSR);
}

bool saved_result_read(class_run *run, student *one, const fingerprint *wanted) {
    record *saved = scratch_allocate(&run->memory, 1, size_of_record(&run->blank));
    FILE *stream = saved ? fopen(path_of(run, one), "rbe") : NULL;
    if (!stream) {
        return false;
    }
    bool is_whole = fread(saved, size_of_record(&run->blank), 1, stream) == 1;
    fclose(stream);
    if (!is_whole || memcmp(&saved->graded, wanted, sizeof *wanted) != 0) {
        return false;
    }
    saved->remark.message[sizeof saved->remark.message - 1] = '\0';
    one->has_score = saved->remark.verdict != PZ_GRADER_ERROR;
    one->marks = saved->marks;
    one->part_marks = saved->part_marks;
    one->verdicts = verdicts_in(saved, &run->blank);
    one->note = saved->remark.message;
    return true;
}

void saved_result_remove(class_run *run, const student *one) {
    unlink(path_of(run, one));
}
