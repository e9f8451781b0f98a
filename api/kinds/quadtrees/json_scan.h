/* Walks JSON where it lies, with no tree and no memory. A value is the span that spells it. */
#ifndef API_QUADTREES_JSON_SCAN_H
#define API_QUADTREES_JSON_SCAN_H

#include "core/base/text.h"

/* Far deeper than any GeoJSON. */
enum { JSON_SCAN_MAX_DEPTH = 64 };

/* Checks and takes the value that `rest` starts with. On failure `rest` starts at the fault. */
bool json_scan_value(pz_span *rest, pz_span *spelling);

/* The rest take only what `json_scan_value` has passed. */

/* A value's first character, which tells its type; 0 for one that is absent. */
char json_scan_type(pz_span spelling);

/* Take the next item or member. `rest` starts as the whole array or object. */
bool json_scan_item(pz_span *rest, pz_span *item);
bool json_scan_member(pz_span *rest, pz_span *name, pz_span *content);

/* What a string says, which is put in `buffer` if it has escapes. Half a surrogate pair gives
 * bytes that are not UTF-8. */
pz_span json_scan_text(pz_span string, pz_text *buffer);

#endif
