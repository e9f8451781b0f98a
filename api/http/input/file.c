/* Picks a file's reader, decodes text for it, and explains the usual slips in sending a file. */
#include "api/http/input/file.h"

#include <stdio.h>
#include <string.h>

#include "core/formats/lines.h"

#define HOW_TO_SEND "send the file itself as the body, with curl --data-binary @FILE"

/* A body, and what came of decoding it as text. That waits until a reader needs it. */
typedef struct {
    pz_span bytes, text;
    pz_text copy;
    bool is_decoded;
    pz_status status;
    pz_error error;
    bool ignores_line_ends; /* as its reader does */
} upload;

/* The file as this reader takes it. False if it needs text and there is none. */
static bool content_for(const file_reader *reader, upload *file, pz_span *content) {
    if (!reader->is_binary && !file->is_decoded) {
        file->is_decoded = true;
        file->status = pz_text_file_decode(file->bytes, &file->copy, &file->text, &file->error);
    }
    *content = reader->is_binary ? file->bytes : file->text;
    return reader->is_binary || file->status == PZ_OK;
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

static bool check_sending(pz_span body, problem *fault) {
    if (body.size == 0) {
        return refuse(fault, PROBLEM_INVALID, NULL, "the body is empty; " HOW_TO_SEND);
    }
    return !is_multipart(body) ||
           refuse(fault, PROBLEM_MALFORMED, NULL,
                  "the body is a multipart form (FormData, curl -F); " HOW_TO_SEND);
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

static bool pick_and_read(const file_reader *readers, const value *from, upload *file,
                          const call *request, pz_text *payload) {
    const file_reader *reader = readers;
    while (reader->name && !fits(reader, from, file)) {
        reader++;
    }
    if (file->status == PZ_NO_MEMORY) {
        return refuse_for_memory(request->fault);
    }
    if (!reader->name) {
        return refuse_format(readers, from, request->fault);
    }
    file->ignores_line_ends = reader->ignores_line_ends;
    pz_span content;
    return content_for(reader, file, &content)
               ? reader->read(request, content, payload)
               : succeeded(request->fault, file->status, NULL, &file->error);
}

/* Names a file that is not text by its first bytes. This comes after the readers have had their
 * turn, since an mbf board can start with any of them. */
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
    if (fault->code == PROBLEM_INVALID && file->is_decoded && !file->ignores_line_ends &&
        !pz_has_line_end(file->bytes)) {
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
    upload file = {body, .copy = {.memory = request->scratch}};
    call sent = *request;
    sent.is_sent_as_form = is_form(content_type);
    bool is_read = check_sending(body, request->fault) &&
                   pick_and_read(readers, &given->from, &file, &sent, payload);
    if (!is_read && !explain_container(&file, request->fault) && sent.is_sent_as_form) {
        explain_single_line(&file, request->fault);
    }
    pz_text_free(&file.copy);
    return is_read;
}
