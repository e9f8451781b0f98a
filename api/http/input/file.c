/* Picks a file's reader, decodes text for it, and explains common mistakes in sending a file. */
#include "api/http/input/file.h"

#include <stdio.h>
#include <string.h>

#include "api/http/input/charset.h"
#include "api/http/input/file_type.h"
#include "core/formats/lines.h"

#define HOW_TO_SEND "send the file itself as the body, with curl --data-binary @FILE"

enum { NAMES_SIZE = 128 }; /* holds the names of a kind's formats */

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

static bool read_with(const file_reader *reader, const upload *file, pz_span content,
                      const call *request, pz_text *payload) {
    return file->is_form && reader->read_strictly ? reader->read_strictly(request, content, payload)
                                                  : reader->read(request, content, payload);
}

/* Lists the formats in which the file can be read, by trying each. False after a refusal that is
 * not about the file's content. */
static bool list_working(const file_reader *readers, upload *file, const call *request, char *names,
                         size_t size) {
    for (const file_reader *reader = readers; reader->name; reader++) {
        pz_span content;
        if (!content_for(reader, file, &content)) {
            continue;
        }
        problem fault = {0};
        call trial = *request;
        trial.fault = &fault;
        pz_text payload = {.memory = request->scratch};
        bool works = read_with(reader, file, content, &trial, &payload);
        pz_text_free(&payload);
        if (works) {
            list_name(names, size, reader->name);
        } else if (fault.code != PROBLEM_INVALID) {
            *request->fault = fault;
            return false;
        }
    }
    return true;
}

static bool refuse_format(const file_reader *readers, const value *from, upload *file,
                          const call *request) {
    problem *fault = request->fault;
    char names[NAMES_SIZE] = "";
    for (const file_reader *reader = readers; reader->name; reader++) {
        list_name(names, sizeof names, reader->name);
    }
    if (from->given) {
        return refuse(fault, PROBLEM_INVALID, "from", "from is \"%.*s\", but must be one of %s",
                      quoted_size(from->text), from->text.data, names);
    }
    char working[NAMES_SIZE] = "";
    if (!list_working(readers, file, request, working, sizeof working)) {
        return false;
    }
    if (*working) {
        return refuse(fault, PROBLEM_INVALID, "from",
                      "the file's format is not certain from its content; add ?from=%s%s",
                      strchr(working, ',') ? " with one of " : "", working);
    }
    bool is_text = file->status == PZ_OK;
    return refuse(fault, PROBLEM_INVALID, "from",
                  "the file is in none of the formats that this route reads: %s%s%s", names,
                  is_text ? "" : "; ", is_text ? "" : file->error.message);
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
        return refuse_format(readers, from, file, request);
    }
    file->reader = reader;
    pz_span content;
    if (!content_for(reader, file, &content)) {
        return refuse_text(file, request->fault);
    }
    return read_with(reader, file, content, request, payload);
}

/* Replaces a reader's complaint about a file that is of another type altogether. */
static bool explain_type(const upload *file, problem *fault) {
    const file_type *type = fault->code == PROBLEM_INVALID ? file_type_of(file->bytes) : NULL;
    if (type) {
        refuse(fault, PROBLEM_INVALID, NULL, "the file is %s; %s", type->name, type->cure);
    }
    return type;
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
    if (!is_read && !explain_type(&file, request->fault) && file.is_form) {
        explain_single_line(&file, request->fault);
    }
    pz_text_free(&file.copy);
    return is_read;
}
