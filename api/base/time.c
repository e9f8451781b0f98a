/* The calendar is libc's. Every reply has two times and gmtime_r takes a global lock, so each
 * thread caches the dates that it has written. */
#include "api/base/time.h"

#include <string.h>
#include <time.h>

enum {
    SECONDS_A_DAY = 86400,
    MILLISECONDS_A_DAY = SECONDS_A_DAY * 1000,
    CACHED_DAYS = 32, /* sessions created within a month never evict each other's dates */
    DATE_SIZE = sizeof "YYYY-MM-DD" - 1,
};

typedef struct {
    int64_t day;              /* since 1970 */
    char text[DATE_SIZE + 1]; /* empty until first used */
} cached_date;

static const char *date_of(int64_t day) {
    static _Thread_local cached_date cache[CACHED_DAYS];
    cached_date *date = &cache[(uint64_t)day % CACHED_DAYS];
    if (date->day != day || !date->text[0]) {
        /* Noon, since gmtime_r subtracts leap seconds where the local time zone counts them. */
        time_t noon = (time_t)(day * SECONDS_A_DAY + SECONDS_A_DAY / 2);
        struct tm parts;
        if (!gmtime_r(&noon, &parts) || !strftime(date->text, sizeof date->text, "%F", &parts)) {
            memcpy(date->text, "9999-12-31", sizeof date->text);
        }
        date->day = day;
    }
    return date->text;
}

static void put_two_digits(char *at, uint32_t number) {
    at[0] = (char)('0' + number / 10);
    at[1] = (char)('0' + number % 10);
}

void time_write(pz_text *out, int64_t milliseconds) {
    static const char shape[] = "YYYY-MM-DDThh:mm:ss.fffZ";
    char *text = pz_text_extend(out, sizeof shape - 1);
    if (!text) {
        return;
    }
    uint32_t of_day = (uint32_t)(milliseconds % MILLISECONDS_A_DAY);
    memcpy(text, shape, sizeof shape);
    memcpy(text, date_of(milliseconds / MILLISECONDS_A_DAY), DATE_SIZE);
    put_two_digits(text + 11, of_day / 3600000);
    put_two_digits(text + 14, of_day / 60000 % 60);
    put_two_digits(text + 17, of_day / 1000 % 60);
    put_two_digits(text + 20, of_day % 1000 / 10);
    text[22] = (char)('0' + of_day % 10);
}
