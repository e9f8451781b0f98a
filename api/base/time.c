/* Dates are written by libc. Every reply has two times and gmtime_r takes a global lock, so each
 * thread caches the dates that it has written. */
#include "api/base/time.h"

#include <string.h>
#include <time.h>

enum {
    SECONDS_A_DAY = 86400,
    CACHED_DAYS = 32, /* sessions created within a month never evict each other's dates */
    DATE_SIZE = sizeof "YYYY-MM-DD" - 1,
};

typedef struct {
    int64_t day;              /* since 1970 */
    char text[DATE_SIZE + 1]; /* empty until first used */
} cached_date;

const char *date_of(int64_t day) {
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

/* Reading. POSIX has no inverse of gmtime_r, and strptime takes February 30. */

static bool take_one_of(pz_span *rest, const char *characters) {
    bool is_there = rest->size && rest->data[0] && strchr(characters, rest->data[0]);
    *rest = pz_span_after(*rest, is_there);
    return is_there;
}

static bool take_digits(pz_span *rest, size_t count, int64_t most, int64_t *number) {
    for (*number = 0; count > 0; count--) {
        const char *digit = rest->data;
        if (!take_one_of(rest, "0123456789")) {
            return false;
        }
        *number = *number * 10 + (*digit - '0');
    }
    return *number <= most;
}

static bool take_date(pz_span *rest, int64_t *day) {
    enum { DAYS_BEFORE_1970 = 719468 }; /* from March 1 of the year 0 */
    const char *text = rest->data;
    int64_t year = 0;
    int64_t month = 0;
    int64_t of_month = 0;
    if (!take_digits(rest, 4, 9999, &year) || !take_one_of(rest, "-") ||
        !take_digits(rest, 2, 12, &month) || !take_one_of(rest, "-") ||
        !take_digits(rest, 2, 31, &of_month)) {
        return false;
    }
    /* Years that begin in March end with their leap day, and every five months have 153 days. */
    year -= month < 3;
    int64_t of_year = (153 * ((month + 9) % 12) + 2) / 5 + of_month - 1;
    *day = 365 * year + year / 4 - year / 100 + year / 400 + of_year - DAYS_BEFORE_1970;
    return *day >= 0 && memcmp(date_of(*day), text, DATE_SIZE) == 0;
}

static bool take_hours_and_minutes(pz_span *rest, int64_t *minutes) {
    int64_t hours = 0;
    bool is_read = take_digits(rest, 2, 23, &hours) && take_one_of(rest, ":") &&
                   take_digits(rest, 2, 59, minutes);
    *minutes += 60 * hours;
    return is_read;
}

static bool take_seconds(pz_span *rest, int64_t *milliseconds) {
    if (!take_one_of(rest, ":") || !take_digits(rest, 2, 59, milliseconds)) {
        return false;
    }
    *milliseconds *= 1000;
    if (!take_one_of(rest, ".")) {
        return true;
    }
    int64_t digit = 0;
    int64_t worth = 100;
    for (; take_digits(rest, 1, 9, &digit); worth /= 10) {
        *milliseconds += digit * worth;
    }
    return worth < 100;
}

static bool take_offset(pz_span *rest, int64_t *minutes) {
    if (take_one_of(rest, "Zz")) {
        return true;
    }
    bool is_behind = take_one_of(rest, "-");
    /* A form turns a + that was not escaped into a space. */
    bool is_read = (is_behind || take_one_of(rest, "+ ")) && take_hours_and_minutes(rest, minutes);
    *minutes = is_behind ? -*minutes : *minutes;
    return is_read;
}

bool date_read(pz_span text, int64_t *day) {
    return take_date(&text, day) && text.size == 0;
}

bool time_read(pz_span text, int64_t *milliseconds) {
    int64_t day = 0;
    int64_t minutes = 0;
    int64_t offset = 0;
    if (!take_date(&text, &day) || !take_one_of(&text, "Tt ") ||
        !take_hours_and_minutes(&text, &minutes) || !take_seconds(&text, milliseconds) ||
        !take_offset(&text, &offset) || text.size) {
        return false;
    }
    *milliseconds += day * MILLISECONDS_A_DAY + (minutes - offset) * 60000;
    return *milliseconds >= 0 && *milliseconds / MILLISECONDS_A_DAY <= LAST_DAY;
}
