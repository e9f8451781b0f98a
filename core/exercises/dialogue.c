/* What every referee shares: counting the moves, and the last line, `won` or `lost`. */
#include "core/exercises/dialogue.h"

#include <stdarg.h>
#include <stdio.h>

pz_status pz_dialogue_start(pz_dialogue *dialogue, const pz_referee *referee, pz_allocator *memory,
                            pz_scanner *in, pz_text *reply) {
    *dialogue = (pz_dialogue){referee, memory, pz_allocate(memory, 1, referee->game_size)};
    pz_judge(&dialogue->judgement, PZ_WRONG_ANSWER,
             "the program ended before the game did; go on until you read \"won\" or \"lost\"");
    pz_status status = dialogue->game ? referee->start(dialogue, in, reply) : PZ_NO_MEMORY;
    return in->failed ? PZ_INVALID : reply->failed ? PZ_NO_MEMORY : status;
}

void pz_dialogue_free(pz_dialogue *dialogue) {
    if (dialogue->game) {
        dialogue->referee->release(dialogue->game);
    }
    pz_free(dialogue->memory, dialogue->game);
    dialogue->game = NULL;
}

pz_status pz_dialogue_answer(pz_dialogue *dialogue, pz_span line, pz_text *reply) {
    pz_scanner move = pz_scanner_of(line);
    dialogue->lines++;
    if (dialogue->is_over || !pz_scan_line(&move)) {
        return PZ_OK;
    }
    move.number = dialogue->lines;
    dialogue->moves++;
    pz_status status = dialogue->referee->play(dialogue, &move, reply);
    dialogue->is_over |= !pz_scanner_judge(&move, &dialogue->judgement);
    if (dialogue->is_over) {
        pz_text_add(reply, dialogue->judgement.verdict == PZ_ACCEPTED ? "won\n" : "lost\n");
    }
    return reply->failed ? PZ_NO_MEMORY : status;
}

pz_status pz_dialogue_replay(const pz_referee *referee, pz_scanner *in, pz_span moves,
                             pz_text *replies, pz_judgement *judgement) {
    pz_dialogue dialogue;
    pz_status status = pz_dialogue_start(&dialogue, referee, replies->memory, in, replies);
    while (status == PZ_OK && moves.size && !dialogue.is_over) {
        status = pz_dialogue_answer(&dialogue, pz_span_cut(&moves, '\n'), replies);
    }
    *judgement = dialogue.judgement;
    pz_dialogue_free(&dialogue);
    return status;
}

void pz_dialogue_win(pz_dialogue *dialogue) {
    dialogue->is_over = true;
    pz_judge(&dialogue->judgement, PZ_ACCEPTED, "won in %zu move%s", dialogue->moves,
             pz_plural(dialogue->moves));
}

void pz_dialogue_lose(pz_dialogue *dialogue, const char *format, ...) {
    char cause[sizeof dialogue->judgement.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    dialogue->is_over = true;
    pz_judge(&dialogue->judgement, PZ_WRONG_ANSWER, "move %zu: %s", dialogue->moves, cause);
}
