/* The words that go with a failure. */
#include "core/base/status.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/base/memory.h"

const char *pz_status_text(pz_status status) {
    static const char *const texts[] = {
        [PZ_OK] = "no failure",
        [PZ_NO_MEMORY] = "out of memory",
        [PZ_INVALID] = "invalid argument",
        [PZ_OUT_OF_BOUNDS] = "out of bounds",
        [PZ_FULL] = "no room for more",
        [PZ_GAME_OVER] = "the game is over",
        [PZ_PAUSED] = "the game is paused",
        [PZ_BLOCKED] = "a wall is in the way",
        [PZ_CONTRADICTION] = "no mines fit the numbers",
        [PZ_NOT_GENERATED] = "no such board was found",
        [PZ_SYSTEM_ERROR] = "the system refused",
    };
    return (size_t)status < PZ_COUNT(texts) ? texts[status] : "unknown status";
}

pz_status pz_fail(pz_error *error, pz_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return status;
}
