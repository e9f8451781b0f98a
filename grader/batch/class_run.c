/* The layout of the folder of reports. */
#include "grader/batch/class_run.h"

#include <string.h>

const char *report_path(class_run *run, const student *one) {
    const char *type = run->format->media_type;
    const char *extension = strstr(type, "json") ? "json" : strstr(type, "xml") ? "xml" : "txt";
    return scratch_printf(&run->memory, "%s.%s", one->id, extension);
}

const char *pictures_path(class_run *run, const student *one) {
    return scratch_printf(&run->memory, PICTURES_FOLDER "/%s", one->id);
}

const char *picture_path(class_run *run, const student *one, const graded_case *failed) {
    char name[MAX_CASE_NAME];
    memcpy(name, failed->name, sizeof name);
    for (char *slash = name; (slash = strchr(slash, '/'));) {
        *slash = '.';
    }
    return scratch_printf(&run->memory, "%s/%s.svg", pictures_path(run, one), name);
}

const char *in_reports(class_run *run, const char *path) {
    return scratch_printf(&run->memory, "%s/%s", run->reports, path);
}
