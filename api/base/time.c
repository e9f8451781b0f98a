/* The calendar, by arithmetic: every reply has two times, and gmtime_r takes a global lock. */
#include "api/base/time.h"

#include <string.h>

enum {
    DAYS_IN_400_YEARS = 146097,
    DAYS_BEFORE_1970 = 719468, /* from 1 March of the year 0 */
    MILLISECONDS_A_DAY = 86400000,
};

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
    /* Years start in March here, which puts the leap day last and the months in a pattern. */
    uint32_t days = (uint32_t)(milliseconds / MILLISECONDS_A_DAY) + DAYS_BEFORE_1970;
    uint32_t of_era = days % DAYS_IN_400_YEARS;
    uint32_t years = (of_era - of_era / 1460 + of_era / 36524 - of_era / 146096) / 365;
    uint32_t of_year = of_era - (365 * years + years / 4 - years / 100);
    uint32_t month = (5 * of_year + 2) / 153;
    uint32_t year = days / DAYS_IN_400_YEARS * 400 + years + (month >= 10);
    uint32_t of_day = (uint32_t)(milliseconds % MILLISECONDS_A_DAY);

    memcpy(text, shape, sizeof shape);
    put_two_digits(text, year / 100);
    put_two_digits(text + 2, year % 100);
    put_two_digits(text + 5, (month + 2) % 12 + 1);
    put_two_digits(text + 8, of_year - (153 * month + 2) / 5 + 1);
    put_two_digits(text + 11, of_day / 3600000);
    put_two_digits(text + 14, of_day / 60000 % 60);
    put_two_digits(text + 17, of_day / 1000 % 60);
    put_two_digits(text + 20, of_day % 1000 / 10);
    text[22] = (char)('0' + of_day % 10);
}
