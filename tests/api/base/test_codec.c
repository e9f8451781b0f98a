/* The bytes of log entries. */
#include "api/base/codec.h"

#include <math.h>

#include "tests/support/testing.h"

static void the_stored_layout_never_changes(void **state) {
    static const char expected[] = "\x7F"
                                   "\xAC\x02"
                                   "\x03"
                                   "\x04"
                                   "\0\0\0\0\0\0\xF8\x3F"
                                   "\x02hi";
    pz_text out = {0};
    put_unsigned(&out, 127);
    put_unsigned(&out, 300);
    put_signed(&out, -2);
    put_signed(&out, 2);
    put_double(&out, 1.5);
    put_span(&out, pz_span_of("hi"));
    assert_int_equal(out.size, sizeof expected - 1);
    assert_memory_equal(out.data, expected, out.size);
    pz_text_free(&out);
}

/* Returns whether the first `size` bytes read back as what `put_sample` wrote. */
static bool take_sample(const pz_text *out, size_t size, int shift) {
    decoder in = {{out->data, size}};
    bool same = take_unsigned(&in, UINT64_MAX) == UINT64_MAX >> shift;
    same &= take_signed(&in) == INT64_MAX >> shift;
    same &= take_signed(&in) == -(INT64_MAX >> shift) - 1;
    same &= take_double(&in) == ldexp(-0.1, shift);
    same &= pz_span_is(take_span(&in), "end");
    assert_int_equal(in.failed, !same);
    return same;
}

static void put_sample(pz_text *out, int shift) {
    put_unsigned(out, UINT64_MAX >> shift);
    put_signed(out, INT64_MAX >> shift);
    put_signed(out, -(INT64_MAX >> shift) - 1);
    put_double(out, ldexp(-0.1, shift));
    put_span(out, pz_span_of("end"));
}

static void values_of_every_size_read_back_unless_cut_short(void **state) {
    for (int shift = 0; shift < 63; shift++) {
        pz_text out = {0};
        put_sample(&out, shift);
        for (size_t size = 0; size <= out.size; size++) {
            assert_int_equal(take_sample(&out, size, shift), size == out.size);
        }
        pz_text_free(&out);
    }
}

static void an_integer_past_its_bound_fails_and_so_does_all_that_follows(void **state) {
    decoder in = {pz_span_of("\x05\x06\x01")};
    assert_int_equal(take_unsigned(&in, 5), 5);
    assert_int_equal(take_unsigned(&in, 5), 0);
    assert_int_equal(take_unsigned(&in, 5), 0);
    assert_true(in.failed);
}

static void an_integer_past_64_bits_fails(void **state) {
    static const char *const damaged[] = {"\x81\x80\x80\x80\x80\x80\x80\x80\x80\x02",
                                          "\x81\x80\x80\x80\x80\x80\x80\x80\x80\x80\x01"};
    for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
        decoder in = {pz_span_of(damaged[i])};
        assert_int_equal(take_unsigned(&in, UINT64_MAX), 0);
        assert_true(in.failed);
    }
}

static void a_double_that_is_not_finite_fails(void **state) {
    decoder in = {{"\0\0\0\0\0\0\xF0\x7F", 8}};
    assert_true(take_double(&in) == 0);
    assert_true(in.failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_layout_never_changes),
        cmocka_unit_test(values_of_every_size_read_back_unless_cut_short),
        cmocka_unit_test(an_integer_past_its_bound_fails_and_so_does_all_that_follows),
        cmocka_unit_test(an_integer_past_64_bits_fails),
        cmocka_unit_test(a_double_that_is_not_finite_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
