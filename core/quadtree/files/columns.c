/* The usual names of columns, and which of several is taken. */
#include "core/quadtree/files/columns.h"

/* Two usual names for a coordinate rank equally and so are refused: a wrong guess would move every
 * point. */
static const struct {
    const char *name;
    pz_column_role role;
    pz_column_fit fit;
    pz_name_family family;
} usual_names[] = {
    {"x", PZ_COLUMN_X, PZ_FIT_BEST},
    {"y", PZ_COLUMN_Y, PZ_FIT_BEST},
    {"lon", PZ_COLUMN_X, PZ_FIT_BEST, PZ_NAME_DEGREES},
    {"lng", PZ_COLUMN_X, PZ_FIT_BEST, PZ_NAME_DEGREES},
    {"longitude", PZ_COLUMN_X, PZ_FIT_BEST, PZ_NAME_DEGREES},
    {"long", PZ_COLUMN_X, PZ_FIT_FAIR, PZ_NAME_DEGREES},
    {"lat", PZ_COLUMN_Y, PZ_FIT_BEST, PZ_NAME_DEGREES},
    {"latitude", PZ_COLUMN_Y, PZ_FIT_BEST, PZ_NAME_DEGREES},
    {"label", PZ_COLUMN_LABEL, PZ_FIT_BEST},
    {"name", PZ_COLUMN_LABEL, PZ_FIT_FAIR},
    {"wkt", PZ_COLUMN_X, PZ_FIT_LOOSE, PZ_NAME_WKT},
    {"wkt_geom", PZ_COLUMN_X, PZ_FIT_LOOSE, PZ_NAME_WKT},
    {"geom", PZ_COLUMN_X, PZ_FIT_LOOSE, PZ_NAME_WKT},
    {"the_geom", PZ_COLUMN_X, PZ_FIT_LOOSE, PZ_NAME_WKT},
    {"geometry", PZ_COLUMN_X, PZ_FIT_LOOSE, PZ_NAME_WKT},
};

/* Words that give a coordinate's unit or form, and leave open what it is the coordinate of. */
static const char *const neutral_words[] = {
    "coord", "coords", "coordinate", "pos",     "position", "point", "gps", "wgs", "utm",  "deg",
    "dd",    "dec",    "degrees",    "decimal", "in",       "m",     "n",   "e",   "east", "north",
};

const char *pz_column_parameter(pz_column_role role) {
    static const char *const parameters[] = {"x_column", "y_column", "label_column"};
    return parameters[role];
}

/* The `index` of the result is its role. */
static pz_column_choice look_up(pz_span name) {
    for (size_t i = 0; i < PZ_COUNT(usual_names); i++) {
        if (pz_span_is_like(name, usual_names[i].name)) {
            return (pz_column_choice){usual_names[i].fit, usual_names[i].role,
                                      .family = usual_names[i].family};
        }
    }
    return (pz_column_choice){0};
}

static bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}

/* A word is a run of ASCII letters. A capital after a small letter starts the next one. */
static bool next_word(pz_span *rest, pz_span *word) {
    while (rest->size && !is_lower(rest->data[0]) && !is_upper(rest->data[0])) {
        *rest = pz_span_after(*rest, 1);
    }
    *word = (pz_span){rest->data, 0};
    while (word->size < rest->size && is_upper(rest->data[word->size])) {
        word->size++;
    }
    while (word->size < rest->size && is_lower(rest->data[word->size])) {
        word->size++;
    }
    *rest = pz_span_after(*rest, word->size);
    return word->size > 0;
}

static uint32_t add_to_subject(uint32_t subject, pz_span word) {
    for (size_t i = 0; i < PZ_COUNT(neutral_words); i++) {
        if (pz_span_is_like(word, neutral_words[i])) {
            return subject;
        }
    }
    for (size_t i = 0; i < word.size; i++) {
        subject = subject * 31 + ((uint8_t)word.data[i] | ('a' - 'A'));
    }
    return subject;
}

/* Finds a usual name among the words of a longer one. stop_lat is a position, but speed_x is not,
 * so only degrees may have a subject. */
static pz_column_choice look_among_words(pz_span name) {
    pz_column_choice found = {0};
    uint32_t subject = 0;
    for (pz_span word; next_word(&name, &word);) {
        pz_column_choice usual = look_up(word);
        if (usual.fit < PZ_FIT_FAIR || usual.index == PZ_COLUMN_LABEL) {
            subject = add_to_subject(subject, word);
        } else if (found.fit && usual.family == found.family && usual.index != found.index) {
            return (pz_column_choice){0}; /* both in one, as in lat_lon */
        } else if (!found.fit || usual.family == PZ_NAME_DEGREES) {
            found = usual;
            found.fit = PZ_FIT_LOOSE;
        }
    }
    if (subject && found.family != PZ_NAME_DEGREES) {
        found.fit = PZ_FIT_NONE;
    }
    found.subject = subject;
    return found;
}

static void keep_better(pz_column_choice *best, pz_column_choice other) {
    if (other.fit > best->fit) {
        *best = other;
    } else if (other.fit && other.fit == best->fit) {
        best->is_tied = true;
    }
}

void pz_columns_consider(pz_column_search *search, pz_span name) {
    pz_span trimmed = pz_span_trim(name);
    pz_column_choice column = look_up(trimmed);
    if (!column.fit) {
        column = look_among_words(trimmed);
    }
    pz_column_choice *usual = &search->usual[column.family][column.index];
    column.index = search->count++;
    keep_better(usual, column);
    for (pz_column_role role = 0; role < PZ_COLUMN_ROLES; role++) {
        const char *wanted = search->wanted[role].data;
        bool is_exact = wanted && pz_span_is(name, wanted);
        if (is_exact || (wanted && pz_span_is_like(trimmed, wanted))) {
            column.fit = is_exact ? PZ_FIT_BEST : PZ_FIT_FAIR;
            keep_better(&search->asked[role], column);
        }
    }
}

/* How well a family gives x and y: not at all, loosely, or by two names as they stand. */
static pz_column_fit fit_of_pair(const pz_column_search *search, pz_name_family family) {
    pz_column_choice pair[2];
    for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
        pair[role] = search->wanted[role].data ? search->asked[role] : search->usual[family][role];
        if (!pair[role].fit || pair[role].family != family) {
            return PZ_FIT_NONE;
        }
    }
    if (pair[0].subject != pair[1].subject && !pair[0].is_tied && !pair[1].is_tied) {
        return PZ_FIT_NONE;
    }
    return pair[0].fit > PZ_FIT_LOOSE && pair[1].fit > PZ_FIT_LOOSE ? PZ_FIT_BEST : PZ_FIT_LOOSE;
}

static pz_column_choice choose_coordinate(const pz_column_search *search, pz_column_role role) {
    pz_column_fit plain = fit_of_pair(search, PZ_NAME_PLAIN);
    pz_column_fit degrees = fit_of_pair(search, PZ_NAME_DEGREES);
    pz_column_choice best = search->usual[degrees > plain ? PZ_NAME_DEGREES : PZ_NAME_PLAIN][role];
    if (plain || degrees) {
        best.is_tied |= plain == degrees;
        return best;
    }
    /* With no whole pair, halves of two will do, such as x and lat. */
    keep_better(&best, search->usual[PZ_NAME_DEGREES][role]);
    if (best.fit == PZ_FIT_LOOSE) {
        return (pz_column_choice){0};
    }
    return best;
}

void pz_columns_keep_apart(const pz_span *wanted, pz_column_choice chosen[PZ_COLUMN_ROLES]) {
    for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
        pz_column_role other = role == PZ_COLUMN_X ? PZ_COLUMN_Y : PZ_COLUMN_X;
        if (!wanted[role].data && wanted[other].data && chosen[other].fit &&
            !chosen[role].is_tied && chosen[other].index == chosen[role].index) {
            chosen[role] = (pz_column_choice){0};
        }
    }
}

void pz_columns_choose(const pz_column_search *search, pz_column_choice chosen[PZ_COLUMN_ROLES]) {
    const pz_span *wanted = search->wanted;
    for (pz_column_role role = 0; role < PZ_COLUMN_ROLES; role++) {
        chosen[role] = wanted[role].data         ? search->asked[role]
                       : role == PZ_COLUMN_LABEL ? search->usual[PZ_NAME_PLAIN][role]
                                                 : choose_coordinate(search, role);
    }
    pz_column_choice wkt = search->usual[PZ_NAME_WKT][PZ_COLUMN_X];
    if (wkt.fit && !wanted[PZ_COLUMN_X].data && !wanted[PZ_COLUMN_Y].data &&
        !(chosen[PZ_COLUMN_X].fit && chosen[PZ_COLUMN_Y].fit)) {
        chosen[PZ_COLUMN_X] = chosen[PZ_COLUMN_Y] = wkt;
    }
}
