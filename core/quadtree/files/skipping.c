/* Which rows and features an import leaves out, whatever the file's format. */
#include "core/quadtree/files/files.h"

bool pz_coordinate_is_missing(pz_span text) {
    static const char *const spellings[] = {"", "NA", "N/A", "#N/A", "NaN", "null", "POINT EMPTY"};
    text = pz_span_trim(text);
    for (size_t i = 0; i < PZ_COUNT(spellings); i++) {
        if (pz_span_is_like(text, spellings[i])) {
            return true;
        }
    }
    return false;
}

pz_status pz_import_skip(pz_point_import *import, size_t line) {
    if (import->skipped < PZ_MAX_SKIPPED_LINES) {
        import->skipped_lines[import->skipped] = line;
    }
    import->skipped++;
    return PZ_OK;
}

pz_status pz_import_skip_if_invalid(pz_point_import *import, pz_status status, size_t line) {
    if (status != PZ_INVALID || !import->skips_invalid || import->is_file_at_fault) {
        return status;
    }
    import->parameter = NULL;
    return pz_import_skip(import, line);
}
