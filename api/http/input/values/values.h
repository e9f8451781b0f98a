/* Reads one field's value from JSON or from a form, and checks it against the field's limits. */
#ifndef API_VALUES_H
#define API_VALUES_H

#include <cJSON.h>

#include "api/http/input/values/checks.h"

/* `spelling` is the item as it was written, if it is a scalar. */
bool value_from_json(const value_reader *reader, const cJSON *item, pz_span spelling);

/* `text` is percent-decoded and followed by a NUL. The items of a list are separated by commas. */
bool value_from_text(const value_reader *reader, pz_span text);

#endif
