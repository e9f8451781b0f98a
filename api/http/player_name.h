/* The name by which a player is shown to others. */
#ifndef API_PLAYER_NAME_H
#define API_PLAYER_NAME_H

#include "api/http/field.h"
#include "api/http/problem.h"

enum { MAX_NAME_CHARACTERS = 40, MAX_NAME_SIZE = 4 * MAX_NAME_CHARACTERS };

#define DEFAULT_PLAYER_NAME "Anonymous"

/* `type` is an arguments struct with a member `name`. */
#define PLAYER_NAME_FIELD(type)                                                                    \
    {                                                                                              \
        "name", FIELD_TEXT, offsetof(type, name), .in_history = true,                              \
                                                  .fallback = DEFAULT_PLAYER_NAME                  \
    }

/* Whether it is 1 to `most` characters on one line, none of which controls a terminal or the
 * direction of the text around it. If not, refuses. */
bool label_is_valid(const char *field_name, pz_span label, size_t most, problem *fault);

/* The same for the field `name`. */
bool player_name_is_valid(pz_span name, problem *fault);

/* A valid name for one in a file, which is no reason to refuse the file: it is cut short, and what
 * a name may not hold becomes a space. The result may lie in `buffer`. */
pz_span player_name_from(pz_span text, char buffer[MAX_NAME_SIZE]);

#endif
