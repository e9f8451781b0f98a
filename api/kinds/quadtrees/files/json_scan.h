/* Reads JSON in place, with no tree and no allocation. A value is the span of its text. */
#ifndef API_QUADTREES_JSON_SCAN_H
#define API_QUADTREES_JSON_SCAN_H

#include "core/base/text.h"

/* Checks and takes the value that `rest` starts with. On failure `rest` starts at the fault. */
bool json_scan_value(pz_span *rest, pz_span *spelling);

/* The functions below take only text that `json_scan_value` has accepted. */

/* A value's first character, which tells its type; 0 for one that is absent. */
char json_scan_type(pz_span spelling);

/* Take the next item or member. `rest` starts as the whole array or object. */
bool json_scan_item(pz_span *rest, pz_span *item);
bool json_scan_member(pz_span *rest, pz_span *name, pz_span *content);

/* The content of a string, which is put in `buffer` if it has escapes. Half a surrogate pair gives
 * bytes that are not UTF-8. */
pz_span json_scan_text(pz_span string, pz_text *buffer);

#endif
