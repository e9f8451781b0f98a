/* Writes JSON straight into a buffer, since cJSON's printer is slow and loses digits.
 *
 * Each call writes a member called `name`, or an item of an array if `name` is NULL. Names are
 * written as they are. Commas are added automatically. */
#ifndef API_JSON_H
#define API_JSON_H

#include "core/base/text.h"

void json_begin_object(pz_text *out, const char *name);
void json_end_object(pz_text *out);
void json_begin_array(pz_text *out, const char *name);
void json_end_array(pz_text *out);

void json_null(pz_text *out, const char *name);
void json_bool(pz_text *out, const char *name, bool truth);
void json_integer(pz_text *out, const char *name, int64_t integer);

/* Reads back as the same double. What is not finite is null. */
void json_number(pz_text *out, const char *name, double number);

/* NULL, also as a span's `data`, is null. Bytes that are not UTF-8 become the replacement
 * character. */
void json_string(pz_text *out, const char *name, const char *string);
void json_span(pz_text *out, const char *name, pz_span text);

/* A string of `size` characters that need no escaping, for the caller to fill: the quick way to
 * write a row of a board. Returns NULL if memory ran out. */
char *json_plain_string(pz_text *out, const char *name, size_t size);

/* Milliseconds since 1970 as RFC 3339, in UTC. */
void json_time(pz_text *out, const char *name, int64_t milliseconds);

/* Text that is JSON already: a value, or with no name a run of members, which may be empty. */
void json_raw(pz_text *out, const char *name, pz_span json);

#endif
