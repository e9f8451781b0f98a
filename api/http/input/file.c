/* Picks a file's reader, decodes text for it, and explains common mistakes in sending a file. */
#include "api/http/input/file.h"

#include <stdio.h>
#include <string.h>

#include "api/http/input/charset.h"
#include "core/formats/lines.h"

#define HOW_TO_SEND "send the file itself as the body, with curl --data-binary @FILE"

/* A body, and the result of decoding it as text, which is put off until a reader needs text. */
typedef struct {
    pz_span bytes, text;
    const char *charset; /* NULL unless the request names one */
    bool is_form;        /* by its Content-Type, as from curl -d, which drops line ends */
    pz_text copy;
    bool is_decoded;
    pz_status status;
    pz_error error;
    const file_reader *reader; /* NULL until one is picked */
} upload;

/* The file as this reader takes it. False if it needs text and there is none. */
static bool content_for(const file_reader *reader, upload *file, pz_span *content) {
    bool is_binary = reader->syntax == SYNTAX_BINARY;
    if (!is_binary && !file->is_decoded) {
        file->is_decoded = true;
        file->status =
            charset_decode(file->bytes, file->charset, &file->copy, &file->text, &file->error);
    }
    *content = is_binary ? file->bytes : file->text;
    return is_binary || file->status == PZ_OK;
}

static bool is_multipart(pz_span body) {
    if (body.size < 2 || memcmp(body.data, "--", 2) != 0) {
        return false;
    }
    pz_span_cut(&body, '\n');
    pz_span header = pz_span_cut(&body, ':');
    return pz_span_is_like(header, "Content-Disposition") ||
           pz_span_is_like(header, "Content-Type");
}

static bool check_body(pz_span body, problem *fault) {
    if (body.size == 0) {
        return refuse(fault, PROBLEM_INVALID, NULL, "the body is empty; " HOW_TO_SEND);
    }
    return !is_multipart(body) ||
           refuse(fault, PROBLEM_MALFORMED, NULL,
                  "the body is a multipart form (FormData, curl -F); " HOW_TO_SEND);
}

static bool check_charset(const value *charset, problem *fault) {
    return !charset->given || charset_is_known(charset->text.data) ||
           refuse(fault, PROBLEM_INVALID, "charset",
                  "charset is \"%.*s\", but must name an encoding that iconv knows, such as "
                  "UTF-8, ISO-8859-2 or Shift_JIS",
                  quoted_size(charset->text), charset->text.data);
}

static bool has_charset_error(const upload *file) {
    return file->charset && file->status == PZ_INVALID;
}

static bool fits(const file_reader *reader, const value *from, upload *file) {
    if (from->given) {
        return pz_span_is_like(from->text, reader->name);
    }
    pz_span content;
    return reader->recognise && content_for(reader, file, &content) && reader->recognise(content);
}

static bool refuse_format(const file_reader *readers, const value *from, problem *fault) {
    char names[128] = "";
    for (; readers->name; readers++) {
        list_name(names, sizeof names, readers->name);
    }
    if (from->given) {
        return refuse(fault, PROBLEM_INVALID, "from", "from is \"%.*s\", but must be one of %s",
                      quoted_size(from->text), from->text.data, names);
    }
    return refuse(fault, PROBLEM_INVALID, "from",
                  "the file's format is not certain from its content; add ?from= with one of %s",
                  names);
}

static bool refuse_text(const upload *file, problem *fault) {
    return succeeded(fault, file->status, has_charset_error(file) ? "charset" : NULL, &file->error);
}

static bool pick_and_read(const file_reader *readers, const value *from, upload *file,
                          const call *request, pz_text *payload) {
    const file_reader *reader = readers;
    while (reader->name && !fits(reader, from, file)) {
        reader++;
    }
    if (file->status == PZ_NO_MEMORY || has_charset_error(file)) {
        return refuse_text(file, request->fault);
    }
    if (!reader->name) {
        return refuse_format(readers, from, request->fault);
    }
    file->reader = reader;
    pz_span content;
    if (!content_for(reader, file, &content)) {
        return refuse_text(file, request->fault);
    }
    return file->is_form && reader->read_strictly ? reader->read_strictly(request, content, payload)
                                                  : reader->read(request, content, payload);
}

/* Recognises an archive by its first bytes. This runs only after the readers have failed, since an
 * mbf board can start with the same bytes. */
static bool explain_container(const upload *file, problem *fault) {
    static const struct {
        const char *signature, *advice;
    } containers[] = {
        {"PK\3\4", "a ZIP archive, as .xlsx and .ods are; save a sheet of points as CSV, or unpack "
                   "an archive"},
        {"\xD0\xCF\x11\xE0", "an Office document, such as .xls; save a sheet of points as CSV"},
        {"\x1F\x8B", "compressed with gzip; unpack it with gunzip"},
    };
    if (fault->code != PROBLEM_INVALID || !file->is_decoded) {
        return false;
    }
    for (size_t i = 0; i < PZ_COUNT(containers); i++) {
        size_t size = strlen(containers[i].signature);
        if (file->bytes.size >= size &&
            memcmp(file->bytes.data, containers[i].signature, size) == 0) {
            refuse(fault, PROBLEM_INVALID, NULL, "the file is %s", containers[i].advice);
            return true;
        }
    }
    return false;
}

/* curl -d @FILE drops line ends, and sends the name itself if the @ is left out. */
static void explain_single_line(const upload *file, problem *fault) {
    bool needs_lines = !file->reader || file->reader->syntax != SYNTAX_JSON;
    if (fault->code == PROBLEM_INVALID && file->is_decoded && needs_lines &&
        !has_charset_error(file) && !pz_has_line_end(file->bytes)) {
        size_t used = strlen(fault->detail);
        snprintf(fault->detail + used, sizeof fault->detail - used,
                 " (the body has no line ends, which curl -d drops: use --data-binary @FILE)");
    }
}

static bool is_form(const char *content_type) {
    pz_span type = pz_span_of(content_type ? content_type : "");
    return pz_span_is_like(pz_span_trim(pz_span_cut(&type, ';')),
                           "application/x-www-form-urlencoded");
}

bool file_read(const file_reader *readers, const arguments *given, const char *content_type,
               pz_span body, const call *request, pz_text *payload) {
    upload file = {body, .charset = given->charset.given ? given->charset.text.data : NULL,
                   .is_form = is_form(content_type), .copy = {.memory = request->scratch}};
    bool is_read = check_body(body, request->fault) &&
                   check_charset(&given->charset, request->fault) &&
                   pick_and_read(readers, &given->from, &file, request, payload);
    if (!is_read && !explain_container(&file, request->fault) && file.is_form) {
        explain_single_line(&file, request->fault);
    }
    pz_text_free(&file.copy);
    return is_read;
}
