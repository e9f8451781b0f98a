/* Reads small files whole, and words what is wrong with them. */
#include "course/source.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "api/http/input/charset.h"

/* A longer path loses its start, which leaves room for the message. */
enum { MAX_SHOWN_PATH = 80 };

bool source_refuse(source *from, size_t line, const char *format, ...) {
    char cause[sizeof from->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    pz_span path = pz_span_of(from->path);
    pz_text message = {0};
    if (path.size > MAX_SHOWN_PATH) {
        pz_text_add(&message, "...");
        path = pz_span_after(path, (size_t)pz_excerpt_size(path, (int)path.size - MAX_SHOWN_PATH));
    }
    pz_text_add_printable(&message, path, SIZE_MAX);
    if (line) {
        pz_text_printf(&message, ":%zu", line);
    }
    pz_text_add(&message, ": ");
    pz_text_add_printable(&message, pz_span_of(cause), SIZE_MAX);
    if (source_allocated(from, message.failed ? NULL : message.data)) {
        int size = pz_excerpt_size(pz_text_span(&message), (int)sizeof cause - 1);
        from->status = pz_fail(from->error, PZ_INVALID, "%.*s", size, message.data);
    }
    pz_text_free(&message);
    return false;
}

pz_status read_file_bytes(const char *path, size_t most, pz_text *out, pz_error *error) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "%s", strerror(errno));
    }
    if (!S_ISREG(about.st_mode)) {
        return pz_fail(error, PZ_INVALID, "it is %s",
                       S_ISDIR(about.st_mode) ? "a folder, not a file" : "not a regular file");
    }
    size_t size = (size_t)about.st_size;
    if (size > most) {
        return pz_fail(error, PZ_INVALID, "it has %zu bytes, and the limit is %zu", size, most);
    }
    char *room = pz_text_extend(out, size);
    if (!room) {
        return pz_fail(error, PZ_NO_MEMORY, "out of memory");
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "%s", strerror(errno));
    }
    bool is_whole = fread(room, 1, size, file) == size;
    fclose(file);
    return is_whole ? PZ_OK : pz_fail(error, PZ_SYSTEM_ERROR, "it could not be read to its end");
}

pz_status read_text_file(const char *path, size_t most, pz_text *out, pz_error *error) {
    pz_text bytes = {0};
    pz_text copy = {0};
    pz_span text = {0};
    pz_status status = read_file_bytes(path, most, &bytes, error);
    if (status == PZ_OK) {
        status = charset_decode(pz_text_span(&bytes), NULL, &copy, &text, error);
    }
    if (status == PZ_OK) {
        pz_text_add_span(out, text);
    }
    pz_text_free(&bytes);
    pz_text_free(&copy);
    return status == PZ_NO_MEMORY || out->failed ? pz_fail(error, PZ_NO_MEMORY, "out of memory")
                                                 : status;
}
