/* Files and bodies that no route reads are told what they are. */
#include "tests/support/direct.h"

static void every_import_names_a_file_of_another_type(void **state) {
    const struct {
        pz_span file;
        const char *name;
    } cases[] = {
        {BYTES("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), "a PNG image"},
        {BYTES("\xFF\xD8\xFF\xE0\0\x10JFIF\0"), "a JPEG image"},
        {BYTES("GIF89a\1\0\1\0"), "a GIF image"},
        {BYTES("BM\x3A\0\0\0\0\0\0\0\x36\0"), "a BMP image"},
        {BYTES("%PDF-1.4\n%\xE2\xE3\n1 0 obj\n"), "a PDF"},
        {BYTES("PK\3\4\x14\0\0\0"), "a ZIP archive"},
        {BYTES("\x1F\x8B\x08\0\0\0\0\0"), "gzip"},
        {BYTES("\3757zXZ\0\0\4"), "xz"},
        {BYTES("*rmv\0\1\0\0\1\2"), "an RMV replay"},
        {BYTES("\x34\x11\x22\x33\x44\6\2\2\0\1\1\1\0\0[3|W3|H3|M1|1.1.2020]\0"), "an AVF replay"},
        {BYTES("\3\xE0\x80\x08\x08\0\x0A\x10\0\0\0\x0C\0\x10\0Program\0"), "an EVF replay"},
    };
    const char *const paths[] = {
        "/mines/import",     "/mines/import?from=mbf",     "/mines/import?mine=x",
        "/mazes/import",     "/mazes/import?from=grid",    "/checkers/import",
        "/quadtrees/import", "/quadtrees/import?from=csv",
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        for (size_t j = 0; j < PZ_COUNT(paths); j++) {
            const answer *reply = ask("POST", paths[j], NULL, cases[i].file);
            assert_problem(reply, 422, "invalid", NULL, cases[i].name);
            assert_lacks(reply->body, "from=");
        }
    }
}

static void a_board_that_starts_like_gzip_is_still_a_board(void **state) {
    assert_member(ask("POST", "/mines/import", NULL, BYTES("\x1F\x8B\0\1\0\0")), "rows", "139");
}

static void a_gzipped_body_is_told_so(void **state) {
    const char *const paths[] = {"/mines", "/mines/analyze",
                                 formatted("%s/click", create("/mines", ""))};
    for (size_t i = 0; i < PZ_COUNT(paths); i++) {
        const answer *reply = ask("POST", paths[i], NULL, BYTES("\x1F\x8B\x08\0\0=\0\0"));
        assert_problem(reply, 400, "malformed", NULL, "compressed with gzip");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(every_import_names_a_file_of_another_type),
        server_test(a_board_that_starts_like_gzip_is_still_a_board),
        server_test(a_gzipped_body_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
