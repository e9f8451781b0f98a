/* Tells a file's encoding from its bytes, and has iconv convert it. */
#include "grader/submission/files/encoding.h"

#include <iconv.h>

enum { MAX_GROWTH = 3 }; /* The euro sign is one byte in Windows-1252, and three in UTF-8. */

pz_span source_as_utf8(scratch *memory, pz_span source) {
    source = pz_span_skip_bom(source);
    if (pz_span_is_text(source)) {
        return source;
    }
    pz_span mark = {source.data, source.size < 2 ? 0 : 2};
    bool is_utf16 = pz_span_is(mark, "\xff\xfe") || pz_span_is(mark, "\xfe\xff");
    iconv_t converter = iconv_open("UTF-8", is_utf16 ? "UTF-16" : "WINDOWS-1252");
    if ((intptr_t)converter == -1) {
        return source;
    }
    size_t unread = source.size, room = MAX_GROWTH * source.size;
    char *from = (char *)source.data, *converted = scratch_allocate(memory, room + 1, 1);
    char *to = converted;
    if (converted && iconv(converter, &from, &unread, &to, &room) != (size_t)-1) {
        source = (pz_span){converted, (size_t)(to - converted)};
    }
    iconv_close(converter);
    return source;
}
