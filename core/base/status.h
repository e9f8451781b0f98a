/* How the library reports failure: a status, and where people need one, a sentence. */
#ifndef PZ_STATUS_H
#define PZ_STATUS_H

#if defined(__GNUC__)
#define PZ_PRINTF(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))
#else
#define PZ_PRINTF(format_at, arguments_at)
#endif

/* A later release may add more at the end. */
typedef enum {
    PZ_OK,
    PZ_NO_MEMORY,
    PZ_INVALID,       /* an argument, or the content of a file, breaks a rule */
    PZ_OUT_OF_BOUNDS, /* a cell or point lies outside */
    PZ_FULL,          /* the structure holds as much as it may */
    PZ_GAME_OVER,
    PZ_PAUSED,
    PZ_BLOCKED,       /* a wall is in the way */
    PZ_CONTRADICTION, /* no mines fit the numbers */
    PZ_NOT_GENERATED, /* no board of that sort was found */
    PZ_SYSTEM_ERROR,  /* the system or a database refused; libpuzzled calls neither */
} pz_status;

/* A few words for people, such as "out of memory". They may change between releases. */
const char *pz_status_text(pz_status status);

/* Why a call failed: the cause and the cure, in lower case and with no full stop. Wherever one is
 * asked for, it may be NULL. PZ_NO_MEMORY needs no sentence, and may leave it unwritten. */
typedef struct {
    char message[256];
} pz_error;

/* Writes the message, unless `error` is NULL, and returns `status`. */
pz_status pz_fail(pz_error *error, pz_status status, const char *format, ...) PZ_PRINTF(3, 4);

#endif
