/* A row a student, and a column a part. */
#include "grader/batch/scores_csv.h"

#include "core/formats/csv.h"

static void add_score(const student *one, uint64_t marks, pz_text *out) {
    pz_text_add_char(out, ',');
    if (one->has_score) {
        pz_text_add_number(out, points_of(marks));
    }
}

void scores_csv_write(const assignment *task, const roster *class, pz_text *out) {
    size_t part_count = assignment_part_count(task);
    pz_text_add(out, "student,score,max_score");
    for (size_t i = 0; i < part_count; i++) {
        pz_text_add_char(out, ',');
        pz_csv_write_text(pz_span_of(part_name(&task->parts[i])), out);
    }
    pz_text_add_char(out, '\n');
    for (const student *one = class->students; one < class->students + class->count; one++) {
        pz_csv_write_text(pz_span_of(one->id), out);
        add_score(one, one->marks, out);
        pz_text_printf(out, ",%.10g", assignment_points(task));
        for (size_t i = 0; i < part_count; i++) {
            add_score(one, one->has_score ? one->part_marks[i] : 0, out);
        }
        pz_text_add_char(out, '\n');
    }
}
