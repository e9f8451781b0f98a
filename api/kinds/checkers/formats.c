/* A game of checkers as text, as a picture and as a file. */
#include "api/kinds/checkers/checkers.h"
#include "api/kinds/checkers/files.h"
#include "core/checkers/drawing/draw.h"
#include "core/checkers/fen.h"
#include "core/checkers/files/files.h"

static pz_checkers_scene scene_of(const checkers_state *match) {
    return (pz_checkers_scene){
        match->game,
        {pz_span_of(match->names[PZ_CHECKERS_TOP]), pz_span_of(match->names[PZ_CHECKERS_BOTTOM])},
        .has_clocks = match->settings.clock_ms > 0,
        .clocks_ms = {match->clocks[PZ_CHECKERS_TOP], match->clocks[PZ_CHECKERS_BOTTOM]},
        .is_waiting = checkers_is_waiting(match),
        .has_draw_offer = match->has_draw_offer,
        .offered_by = match->offered_by,
    };
}

static bool write_text(const call *request, pz_text *out) {
    pz_checkers_scene scene = scene_of(request->state);
    pz_checkers_draw_text(&scene, out);
    return true;
}

static bool write_svg(const call *request, pz_text *out) {
    pz_checkers_scene scene = scene_of(request->state);
    pz_checkers_draw_svg(&scene, out);
    return true;
}

static bool write_pdn(const call *request, pz_text *out) {
    pz_checkers_scene scene = scene_of(request->state);
    pz_checkers_write_pdn(scene.game, scene.names, out);
    return true;
}

static bool write_fen(const call *request, pz_text *out) {
    const checkers_state *match = request->state;
    pz_checkers_write_fen(pz_checkers_current_position(match->game), out);
    pz_text_add_char(out, '\n');
    return true;
}

const format checkers_formats[] = {
    {"text", MEDIA_TEXT, write_text},
    {"svg", MEDIA_SVG, write_svg},
    {"pdn", MEDIA_TEXT, write_pdn},
    {"fen", MEDIA_TEXT, write_fen},
    {0},
};
