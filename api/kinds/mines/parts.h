/* What the files of the minesweeper kind give one another. Its state is a `pz_mines`. */
#ifndef API_MINES_PARTS_H
#define API_MINES_PARTS_H

#include "api/kind.h"
#include "core/mines/game.h"
#include "core/mines/solver/hints/advice.h"

/* The assumed cost of any run of the solver: enough to send it to a worker. */
enum { SOLVER_WORK = 10 * SHORT_WORK };

/* All that a game starts from. It has a seed, a minefield or both; the other's `data` is NULL. */
typedef struct {
    pz_mines_rules rules;
    pz_span seed, minefield;
    bool has_start;
    pz_mines_cell start;
} mines_setup;

/* setup.c */
void mines_put_setup(pz_text *payload, const mines_setup *setup);
mines_setup mines_take_setup(decoder *in);
pz_status mines_start(pz_allocator *memory, change *entry, void **state);
pz_key mines_key(pz_span seed); /* for laying the mines */
bool mines_generate(const call *request, const pz_mines_rules *rules, pz_span seed,
                    pz_mines_cell first, pz_text *minefield);

/* create.c */
extern const field mines_create_fields[];
const char *mines_first_click_name(size_t index);
decision mines_decide_create(const call *request, proposal *out);
bool mines_read_contest_setup(const call *request, mines_setup *setup);
size_t mines_create_work(const call *request);

/* contest.c */
extern const struct contest_game mines_in_contests;

/* The most in one list: enough to win an expert board at once. */
enum { MAX_MOVES = 1000 };

/* moves.c */
extern const field mines_cell_fields[], mines_mark_fields[];
decision mines_change_nothing(const char *reason, const extras *reply);
decision mines_decide_click(const call *request, proposal *out);
decision mines_decide_chord(const call *request, proposal *out);
decision mines_decide_mark(const call *request, proposal *out);
pz_status mines_apply_move(void *state, change *entry);
size_t mines_opening_work(const call *request);
size_t mines_click_work(const call *request);

/* move_lists.c */
extern const field mines_moves_fields[];
decision mines_decide_moves(const call *request, proposal *out);
pz_status mines_apply_moves(void *state, change *entry);

/* actions.c */
extern const action mines_actions[];
decision mines_decide_undo(const call *request, proposal *out);
pz_status mines_apply_undo(void *state, change *entry);
bool mines_may_look_back(const void *state, problem *fault);

/* assists.c */
extern const field mines_step_fields[];
bool mines_may_assist(const pz_mines *game, problem *fault);
decision mines_decide_hint(const call *request, proposal *out);
decision mines_decide_odds(const call *request, proposal *out);
pz_status mines_apply_hint(void *state, change *entry);
decision mines_decide_step(const call *request, proposal *out);
decision mines_decide_solve(const call *request, proposal *out);
pz_status mines_apply_clicks(void *state, change *entry);
size_t mines_solver_work(const call *request);

/* analyze.c */
extern const field mines_analyze_fields[];
extern const format mines_analyze_formats[];
void mines_write_probabilities(const pz_mines_view *view, const pz_mines_advice *advice,
                               pz_text *out);
void mines_write_hint(const pz_mines_advice *advice, const char *name, pz_text *out);

/* describe.c */
extern const format mines_formats[];
void mines_write_rules(const pz_mines_rules *rules, const pz_mines_cell *start, pz_text *out);
void mines_describe(const void *state, session_view shown, pz_text *out);
void mines_write_changes(const pz_mines_changes *changes, pz_text *out);
size_t mines_size(const void *state);
size_t mines_json_size(const void *state);

/* files.c */
extern const file_reader mines_readers[];
extern const field mines_import_fields[];
bool mines_may_export(const void *state, problem *fault);
bool mines_may_export_mbf(const void *state, problem *fault);
bool mines_write_layout(const call *request, pz_text *out);
bool mines_write_mbf(const call *request, pz_text *out);

/* reveal.c */
extern const field mines_reveal_fields[];
extern const format mines_reveal_formats[];
size_t mines_reveal_work(const call *request);

#endif
