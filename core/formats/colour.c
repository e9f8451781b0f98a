/* Parses colours. Only CSS names and hexadecimal digits are accepted, so a colour is always safe to
 * write into SVG. */
#include "core/formats/colour.h"

#include <string.h>

/* The named colours of CSS Color Level 4. */
/* clang-format off */
static const char *const names[] = {
    "aliceblue", "antiquewhite", "aqua", "aquamarine", "azure", "beige", "bisque", "black",
    "blanchedalmond", "blue", "blueviolet", "brown", "burlywood", "cadetblue", "chartreuse",
    "chocolate", "coral", "cornflowerblue", "cornsilk", "crimson", "cyan", "darkblue", "darkcyan",
    "darkgoldenrod", "darkgray", "darkgreen", "darkgrey", "darkkhaki", "darkmagenta",
    "darkolivegreen", "darkorange", "darkorchid", "darkred", "darksalmon", "darkseagreen",
    "darkslateblue", "darkslategray", "darkslategrey", "darkturquoise", "darkviolet", "deeppink",
    "deepskyblue", "dimgray", "dimgrey", "dodgerblue", "firebrick", "floralwhite", "forestgreen",
    "fuchsia", "gainsboro", "ghostwhite", "gold", "goldenrod", "gray", "green", "greenyellow",
    "grey", "honeydew", "hotpink", "indianred", "indigo", "ivory", "khaki", "lavender",
    "lavenderblush", "lawngreen", "lemonchiffon", "lightblue", "lightcoral", "lightcyan",
    "lightgoldenrodyellow", "lightgray", "lightgreen", "lightgrey", "lightpink", "lightsalmon",
    "lightseagreen", "lightskyblue", "lightslategray", "lightslategrey", "lightsteelblue",
    "lightyellow", "lime", "limegreen", "linen", "magenta", "maroon", "mediumaquamarine",
    "mediumblue", "mediumorchid", "mediumpurple", "mediumseagreen", "mediumslateblue",
    "mediumspringgreen", "mediumturquoise", "mediumvioletred", "midnightblue", "mintcream",
    "mistyrose", "moccasin", "navajowhite", "navy", "oldlace", "olive", "olivedrab", "orange",
    "orangered", "orchid", "palegoldenrod", "palegreen", "paleturquoise", "palevioletred",
    "papayawhip", "peachpuff", "peru", "pink", "plum", "powderblue", "purple", "rebeccapurple",
    "red", "rosybrown", "royalblue", "saddlebrown", "salmon", "sandybrown", "seagreen", "seashell",
    "sienna", "silver", "skyblue", "slateblue", "slategray", "slategrey", "snow", "springgreen",
    "steelblue", "tan", "teal", "thistle", "tomato", "turquoise", "violet", "wheat", "white",
    "whitesmoke", "yellow", "yellowgreen",
};
/* clang-format on */

static bool read_name(pz_span text, pz_colour *colour) {
    if (pz_span_is_like(text, "transparent")) {
        *colour = (pz_colour){"black", 0};
        return true;
    }
    for (size_t i = 0; i < PZ_COUNT(names); i++) {
        if (pz_span_is_like(text, names[i])) {
            *colour = (pz_colour){.alpha = PZ_OPAQUE};
            memcpy(colour->paint, names[i], text.size);
            return true;
        }
    }
    return false;
}

static bool read_hex(pz_span digits, pz_colour *colour) {
    if (digits.size != 3 && digits.size != 4 && digits.size != 6 && digits.size != 8) {
        return false;
    }
    for (size_t i = 0; i < digits.size; i++) {
        if (pz_hex_value(digits.data[i]) < 0) {
            return false;
        }
    }
    size_t paint_size = digits.size < 6 ? 3 : 6;
    *colour = (pz_colour){"#", PZ_OPAQUE};
    memcpy(colour->paint + 1, digits.data, paint_size);
    if (digits.size > paint_size) { /* one digit of alpha is doubled: 8 means 88 */
        colour->alpha = (uint8_t)(pz_hex_value(digits.data[paint_size]) * 16 +
                                  pz_hex_value(digits.data[digits.size - 1]));
    }
    return true;
}

bool pz_colour_read(pz_span text, pz_colour *colour) {
    bool has_hash = text.size && text.data[0] == '#';
    return read_hex(pz_span_after(text, has_hash ? 1 : 0), colour) || read_name(text, colour);
}

void pz_colour_write_fill(const pz_colour *colour, pz_text *out) {
    pz_text_printf(out, " fill=\"%s\"", colour->paint);
    if (colour->alpha != PZ_OPAQUE) {
        pz_text_printf(out, " fill-opacity=\"%.3g\"", (double)colour->alpha / PZ_OPAQUE);
    }
}
