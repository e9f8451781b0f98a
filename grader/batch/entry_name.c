/* Takes apart the names in Canvas's and Moodle's downloads. */
#include "grader/batch/entry_name.h"

#include <ctype.h>
#include <string.h>

#include "grader/submission/files/paths.h"

/* Fewer are a date or a count, as in ada_12_01_final.c. */
enum { MIN_FILE_NUMBER_DIGITS = 3 };

static pz_span between(const char *start, const char *end) {
    return (pz_span){start, (size_t)(end - start)};
}

static pz_span without_ending(pz_span text, const char *ending) {
    size_t size = strlen(ending);
    bool has_it =
        text.size > size && pz_span_is_like(pz_span_after(text, text.size - size), ending);
    return (pz_span){text.data, text.size - (has_it ? size : 0)};
}

/* Drops `mark` and the digits after it from the end, unless nothing would be left. */
static pz_span without_number(pz_span text, char mark) {
    size_t size = text.size;
    while (size && isdigit((unsigned char)text.data[size - 1])) {
        size--;
    }
    bool has_it = size > 1 && size < text.size && text.data[size - 1] == mark;
    return has_it ? (pz_span){text.data, size - 1} : text;
}

/* The digits between the underscore at `at` and the next one; else empty. */
static pz_span number_after(const char *at) {
    size_t size = strspn(at + 1, "0123456789");
    return (pz_span){at + 1, at[1 + size] == '_' ? size : 0};
}

static bool read_moodle(const char *name, entry_name *out) {
    static const char mark[] = "_assignsubmission_";
    const char *at = strstr(name, mark);
    if (!at || at == name) {
        return false;
    }
    pz_span person = without_number(between(name, at), '_');
    const char *end = person.data + person.size;
    pz_span file = pz_span_of(at + strlen(mark));
    pz_span_cut(&file, '_');
    *out = (entry_name){NAMED_BY_MOODLE, person, between(end + (end < at), at),
                        .file = file.size ? file : pz_span_of(name)};
    return true;
}

static bool read_canvas(const char *name, entry_name *out) {
    for (const char *at = name; (at = strchr(at + 1, '_'));) {
        pz_span user = number_after(at);
        pz_span upload = user.size ? number_after(user.data + user.size) : user;
        if (upload.size >= MIN_FILE_NUMBER_DIGITS && upload.data[upload.size + 1]) {
            *out = (entry_name){NAMED_BY_CANVAS, without_ending(between(name, at), "_late"), user,
                                upload, pz_span_of(upload.data + upload.size + 1)};
            return true;
        }
    }
    return false;
}

entry_name entry_name_plain(const char *name, bool is_folder) {
    pz_span person = is_folder ? pz_span_of(name) : without_ending(path_stem(name), ".tar");
    return (entry_name){NAMED_PLAINLY, person, pz_span_of(""), .file = pz_span_of(name)};
}

entry_name entry_name_read(const char *name, bool is_folder) {
    entry_name parts;
    bool is_download = read_moodle(name, &parts) || (!is_folder && read_canvas(name, &parts));
    return is_download ? parts : entry_name_plain(name, is_folder);
}

pz_span stem_without_repeat(const char *file) {
    return without_number(path_stem(file), '-');
}
