/* Compares each variable's name with the server's own, and with those that other programs set. */
#include "server/options/unknown_variables.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/base/memory.h"
#include "course/names.h"
#include "server/monitoring/log.h"
#include "server/options/options.h"

static const char prefix[] = "PUZZLED_";
enum { PREFIX_SIZE = sizeof prefix - 1 };

/* Here and below, names lack the prefix. */
static const char *const key_lists[] = {"API_KEYS", "APP_KEYS"};

/* Patterns for what Kubernetes and Docker's links set for a service called puzzled or puzzled-db.
 */
static const struct {
    const char *name, *value;
} link_variables[] = {
    {"*SERVICE_HOST", "*"}, {"*SERVICE_PORT*", "*"}, {"*_PORT", "*p://*"}, {"*PORT_[0-9]*_*", "*"},
    {"*NAME", "/*"},        {"ENV_*", "*"},          {"*_ENV_*", "*"},
};

/* The options of puzzled-grade, which may share an environment with the server. */
static const char *const grader_names[] = {
    "CASE",       "COLUMN",      "CSV",          "FEEDBACK",       "FOR",
    "FORMAT",     "FROM",        "GRADEBOOK",    "JOBS",           "MEMORY_LIMIT",
    "OUTPUT",     "REPORTS",     "OUTPUT_LIMIT", "PLATFORM_LIMIT", "SANITIZE",
    "SEED",       "SEED_FILE",   "STUDENT",      "SAVE_FAILURES",  "SUBMISSION",
    "TIME_LIMIT", "SUBMISSIONS", "TIME_BUDGET",  "USER",           "RUNNER_SOURCE",
};

static const char *const test_names[] = {"BINARY", "GRADE_BINARY", "TEST_DATA", "TEST_STORE"};

/* Whole words, since VALKEY_URL gives no key. */
static const char *const key_words[] = {"KEY",    "KEYS",    "KEYFILE", "APIKEY",
                                        "APPKEY", "APIKEYS", "APPKEYS"};

enum { MAX_KEY_TYPOS = 2 }; /* enough for two swapped letters */

/* The server's own names, which end with NULL. */
typedef struct {
    variable_name of_options[MAX_OPTIONS];
    const char *names[PZ_COUNT(key_lists) + MAX_OPTIONS];
    size_t count;
} known_names;

static void list_known(known_names *known) {
    *known = (known_names){0};
    for (size_t i = 0; i < PZ_COUNT(key_lists); i++) {
        known->names[known->count++] = key_lists[i];
    }
    for (size_t row = 0; options_name(row); row++) {
        known->of_options[row] = variable_of(options_name(row));
        known->names[known->count++] = known->of_options[row].text + PREFIX_SIZE;
    }
}

static bool is_among(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_of_another_program(const char *name, const char *value) {
    for (size_t i = 0; i < PZ_COUNT(link_variables); i++) {
        if (fnmatch(link_variables[i].name, name, 0) == 0 &&
            fnmatch(link_variables[i].value, value, 0) == 0) {
            return true;
        }
    }
    return is_among(name, grader_names, PZ_COUNT(grader_names)) ||
           is_among(name, test_names, PZ_COUNT(test_names));
}

/* `entry` is NAME=VALUE. If that is unknown, `out` gets its whole name, cut short and made safe to
 * print. An empty variable counts as unset. */
static bool is_unknown(const char *entry, const known_names *known, variable_name *out) {
    const char *equals = strchr(entry, '=');
    if (strncasecmp(entry, prefix, PREFIX_SIZE) != 0 || !equals || !equals[1]) {
        return false;
    }
    snprintf(out->text, sizeof out->text, "%.*s", (int)(equals - entry), entry);
    for (char *letter = out->text; *letter; letter++) {
        *letter = (char)(isgraph((unsigned char)*letter) ? *letter : '?');
    }
    const char *name = out->text + PREFIX_SIZE;
    bool has_our_case = strncmp(entry, prefix, PREFIX_SIZE) == 0;
    return !(has_our_case && is_among(name, known->names, known->count)) &&
           !is_of_another_program(name, equals + 1);
}

static bool has_word(const char *name, const char *word) {
    for (pz_span rest = pz_span_of(name); rest.size;) {
        if (pz_span_is_like(pz_span_cut(&rest, '_'), word)) {
            return true;
        }
    }
    return false;
}

static bool seems_to_give_keys(const char *name) {
    bool seems = false;
    for (size_t i = 0; i < PZ_COUNT(key_words); i++) {
        seems = seems || has_word(name, key_words[i]);
    }
    for (size_t i = 0; i < PZ_COUNT(key_lists); i++) {
        seems = seems || edit_distance(name, key_lists[i]) <= MAX_KEY_TYPOS;
    }
    return seems && !has_word(name, "RATE");
}

pz_status unknown_variables_check(const server_keys *keys, pz_error *error) {
    if (keys->api.count || keys->app.count) {
        return PZ_OK;
    }
    known_names known;
    list_known(&known);
    for (char **entry = environ; *entry; entry++) {
        variable_name found;
        if (is_unknown(*entry, &known, &found) && seems_to_give_keys(found.text + PREFIX_SIZE)) {
            const char *nearest =
                nearest_name(found.text + PREFIX_SIZE, name_in_array, known.names);
            return pz_fail(error, PZ_INVALID,
                           "unknown variable %s, and no key is set, so the server would be open to "
                           "all; did you mean %s%s?",
                           found.text, prefix, nearest ? nearest : key_lists[0]);
        }
    }
    return PZ_OK;
}

void unknown_variables_warn(void) {
    known_names known;
    list_known(&known);
    for (char **entry = environ; *entry; entry++) {
        variable_name found;
        if (!is_unknown(*entry, &known, &found)) {
            continue;
        }
        const char *nearest = nearest_name(found.text + PREFIX_SIZE, name_in_array, known.names);
        char notice[3 * sizeof found.text]; /* two names, and the words around them */
        if (nearest) {
            snprintf(notice, sizeof notice, "unknown variable %s is ignored; did you mean %s%s?",
                     found.text, prefix, nearest);
        } else {
            snprintf(notice, sizeof notice,
                     "unknown variable %s is ignored; --help lists the options", found.text);
        }
        log_notice(notice);
    }
}
