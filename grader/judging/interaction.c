/* Makes a partner for the two-way runner, and turns its last word into a verdict. */
#include "grader/judging/interaction.h"

static partner_state answer(void *context, pz_span line, pz_text *reply) {
    pz_dialogue *dialogue = context;
    reply->failed |= pz_dialogue_answer(dialogue, line, reply) != PZ_OK;
    if (!dialogue->is_over) {
        return PARTNER_PLAYING;
    }
    return dialogue->judgement.verdict == PZ_ACCEPTED ? PARTNER_ACCEPTED : PARTNER_REJECTED;
}

bool interaction_with_referee(const pz_referee *referee, run_request request, run_result *result) {
    pz_dialogue dialogue;
    pz_text opening = {0};
    pz_scanner in = pz_scanner_of(request.input);
    run_partner partner = {.answer = answer, .context = &dialogue};
    bool has_run = pz_dialogue_start(&dialogue, referee, NULL, &in, &opening) == PZ_OK ||
                   pz_judge(&result->judgement, PZ_GRADER_ERROR, "the game could not start: %s",
                            in.failed ? in.fault.message : "too little memory");
    request.input = pz_text_span(&opening);
    request.partner = &partner;
    has_run = has_run && run_command(&request, result);
    if (has_run) {
        result->judgement = dialogue.judgement;
    }
    pz_dialogue_free(&dialogue);
    pz_text_free(&opening);
    return has_run;
}

/* Describes the validator's end as if it had been a run of its own. */
static void judge_by_partner(validator_call *call, const run_partner *partner, bool may_quote,
                             pz_judgement *judgement) {
    run_result its = {.errors = partner->errors,
                      .exit_status = partner->hangs ? -1 : partner->exit_status,
                      .judgement = {partner->hangs ? PZ_TIME_LIMIT : PZ_CRASHED}};
    validator_call_judge(call, &its, may_quote, judgement);
}

bool interaction_with_validator(const built_validator *validator, const package_case *one,
                                bool may_quote, run_request request, run_result *result,
                                pz_judgement *hang) {
    validator_call call;
    run_partner partner = {.command = &call.request, .accepting_status = EXIT_ACCEPTED};
    request.input = (pz_span){0};
    request.partner = &partner;
    bool has_run = validator_call_open(&call, validator, one, &result->judgement) &&
                   run_command(&request, result);
    if (has_run || partner.hangs) {
        judge_by_partner(&call, &partner, may_quote, &result->judgement);
    }
    if (partner.hangs) {
        *hang = result->judgement;
    }
    validator_call_close(&call);
    pz_text_free(&partner.errors);
    return has_run;
}
