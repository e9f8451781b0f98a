/* Surveys what the rows of a layout hold, and from that picks how to split them into cells. */
#include "core/mines/files/spacing.h"

#include <string.h>

#include "core/mines/files/margins.h"
#include "core/mines/files/symbols.h"

typedef struct {
    bool has_digits, has_counts;               /* the latter leaves out 9, a mine */
    bool has_empty_field, has_field_of_spaces; /* between tabs */
    bool has_spaces_before_tab;                /* such a field, not last in its row */
    bool has_cell_after_tab, has_row_without_cells;
    bool has_blanks; /* a symbol for an empty cell */
    bool has_spaces, has_stars;
    bool has_tab_at_edge; /* of a row */
    bool has_commas;      /* or another delimiter that shows */
    bool cells_touch;
    size_t cells;                       /* the most in a row */
    bool is_ragged;                     /* some row has fewer, though not none */
    bool has_one_tab, has_several_tabs; /* between two cells */
    size_t fewest_tabs, most_tabs;      /* in a row */
} survey;

/* Where the cells stand in their lines. */
typedef struct {
    bool has_even, has_odd; /* offsets */
    bool has_hole;          /* some row has no cell where one could stand between the outermost */
    size_t first, last;     /* offsets of those */
    size_t width;           /* of the longest line */
} alignment;

static bool is_framed(const pz_mines_rows *rows) {
    if (rows->named.size && memchr(rows->named.data, '|', rows->named.size)) {
        return false;
    }
    pz_lines lines = rows->lines;
    size_t count = 0;
    for (pz_span whole; pz_lines_next(&lines, &whole);) {
        pz_span line = pz_span_trim(whole);
        if (line.size == 0) {
            continue;
        }
        bool starts_with_bar = rows->are_numbered || line.data[0] == '|';
        /* Spaces outside both bars are two more cells. */
        bool has_outer_cells =
            line.data > whole.data && line.data + line.size < whole.data + whole.size;
        if (line.size < 2 || !starts_with_bar || line.data[line.size - 1] != '|' ||
            has_outer_cells) {
            return false;
        }
        count++;
    }
    return count > 0;
}

pz_span pz_mines_cells_of(const pz_mines_rows *rows, pz_span line) {
    line = rows->are_framed ? pz_span_trim(line) : line;
    if (rows->are_framed && line.size) {
        line.size--;
        line = pz_span_after(line, rows->are_numbered ? 0 : 1);
    }
    return rows->are_numbered ? pz_margins_skip_row_number(line) : line;
}

static void survey_tabbed_fields(survey *found, pz_span row) {
    /* The loop sees no field after a last tab, which only matters in a row with nothing else. */
    found->has_empty_field |= row.size && !pz_span_trim(row).size && row.data[row.size - 1] == '\t';
    found->has_tab_at_edge |= row.size && (row.data[0] == '\t' || row.data[row.size - 1] == '\t');
    while (row.size) {
        pz_span field = pz_span_cut(&row, '\t');
        bool is_spaces = field.size && pz_span_trim(field).size == 0;
        found->has_empty_field |= field.size == 0;
        found->has_field_of_spaces |= is_spaces;
        found->has_spaces_before_tab |= is_spaces && row.size;
    }
}

static void survey_row(survey *found, pz_span row, pz_span named) {
    survey_tabbed_fields(found, row);
    size_t cells = 0;
    size_t tabs = 0;
    size_t tabs_at_cell = 0; /* how many stood before the latest */
    for (bool follows_cell = false; row.size;) {
        char symbol = pz_symbol_take_cell(&row, named, !follows_cell);
        bool is_cell = !pz_symbol_is_separator(symbol);
        if (is_cell) {
            found->has_digits |= symbol >= '1' && symbol <= '9';
            found->has_counts |= symbol >= '1' && symbol <= '8';
            found->has_stars |= symbol == '*';
            found->has_blanks |= pz_symbol_is_blank(symbol, named);
            found->cells_touch |= follows_cell;
            found->has_one_tab |= cells && tabs == tabs_at_cell + 1;
            found->has_several_tabs |= cells && tabs > tabs_at_cell + 1;
            found->has_cell_after_tab |= tabs > 0;
            tabs_at_cell = tabs;
            cells++;
        }
        tabs += symbol == '\t';
        found->has_spaces |= symbol == ' ';
        found->has_commas |= symbol != '\t' && pz_symbol_is_delimiter(symbol);
        follows_cell = is_cell;
    }
    found->has_row_without_cells |= cells == 0;
    found->is_ragged |= cells && found->cells && cells != found->cells;
    found->cells = cells > found->cells ? cells : found->cells;
    found->fewest_tabs = tabs < found->fewest_tabs ? tabs : found->fewest_tabs;
    found->most_tabs = tabs > found->most_tabs ? tabs : found->most_tabs;
}

/* Programs also align cells with tabs, so those delimit fields only where some field is empty.
 * Tabs and spaces that end every row alike are padding. */
static bool has_tabbed_fields(const survey *found) {
    bool is_table = found->most_tabs && found->fewest_tabs == found->most_tabs;
    if (found->has_spaces) {
        bool are_spaces_cells = found->has_spaces_before_tab || found->is_ragged;
        return is_table && found->has_field_of_spaces && are_spaces_cells &&
               !found->has_empty_field && !found->has_blanks;
    }
    bool has_only_mines = !found->has_blanks && !found->has_counts;
    bool has_columns = found->has_cell_after_tab || (is_table && found->has_row_without_cells);
    return (has_only_mines && has_columns) ||
           (is_table && found->has_one_tab && (found->has_several_tabs || found->is_ragged));
}

static alignment alignment_of(const pz_mines_rows *rows) {
    alignment found = {.first = SIZE_MAX};
    size_t fewest_cells = SIZE_MAX;
    pz_lines lines = rows->lines;
    for (pz_span line; pz_lines_next(&lines, &line);) {
        size_t offset = 0;
        size_t cells = 0;
        for (pz_span row = pz_mines_cells_of(rows, line); row.size; offset++) {
            if (pz_symbol_take_cell(&row, rows->named, true) != ' ') {
                found.has_even |= offset % 2 == 0;
                found.has_odd |= offset % 2 == 1;
                found.first = offset < found.first ? offset : found.first;
                found.last = offset > found.last ? offset : found.last;
                cells++;
            }
        }
        found.width = offset > found.width ? offset : found.width;
        fewest_cells = cells && cells < fewest_cells ? cells : fewest_cells;
    }
    found.has_hole = fewest_cells <= (found.last - found.first) / 2;
    return found;
}

/* A program that prints a space for a count of 0, and another between cells, leaves holes. */
static void find_spaced_cells(pz_mines_rows *rows) {
    alignment found = alignment_of(rows);
    if (found.has_even != found.has_odd) {
        rows->has_hole = found.has_hole;
        rows->starts_with_gap = found.has_odd;
        rows->spaced_cols = (found.width + found.has_even) / 2;
    }
}

static pz_spacing spacing_of(const survey *found) {
    if (found->has_commas || (!found->cells_touch && has_tabbed_fields(found))) {
        return found->has_blanks ? PZ_DELIMITED : PZ_FIELDS;
    }
    if (!found->cells_touch && (found->has_digits || found->has_blanks) && found->cells > 1) {
        return PZ_SEPARATED;
    }
    return found->has_spaces && !found->has_blanks ? PZ_SPACES_ARE_CELLS : PZ_SPACES_PAD;
}

pz_mines_rows pz_mines_rows_of(pz_lines lines, pz_span named) {
    pz_mines_rows rows = {lines, named, pz_margins_has_row_numbers(lines, named)};
    rows.are_framed = is_framed(&rows);
    survey found = {.fewest_tabs = SIZE_MAX};
    for (pz_span line; pz_lines_next(&lines, &line);) {
        if (line.size) {
            survey_row(&found, pz_mines_cells_of(&rows, line), named);
        }
    }
    rows.spacing = spacing_of(&found);
    rows.do_tabs_pad = found.has_commas;
    rows.has_stars = found.has_stars;
    bool may_hide_cells = rows.spacing == PZ_SEPARATED && !found.has_blanks;
    rows.has_empty_edge = may_hide_cells && found.has_one_tab &&
                          found.fewest_tabs == found.most_tabs &&
                          (found.has_tab_at_edge || found.has_field_of_spaces);
    if (may_hide_cells && !found.most_tabs) {
        find_spaced_cells(&rows);
    }
    return rows;
}
