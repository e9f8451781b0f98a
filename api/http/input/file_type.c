/* The table of file types, by their first bytes. */
#include "api/http/input/file_type.h"

#include "core/base/memory.h"

#define UNPACK "unpack it, and send the one file"
#define WRITE_AS_TEXT "pictures are not read, so send its content as text"
#define EXPORT "export its points as CSV or GeoJSON"
#define CONVERT "convert it to RAWVF, or save its board as MBF, for /mines/import"
#define SIGNATURE(bytes) .signature = {bytes, sizeof(bytes) - 1}

/* Arbiter's replays have no signature. Byte 5 is the level, and a time stamp such as `[2|` follows
 * the mines. */
static bool is_avf(pz_span file) {
    enum { LEVEL = 5, BEGINNER = 3, CUSTOM = 6 };
    if (file.size <= LEVEL || file.data[LEVEL] < BEGINNER || file.data[LEVEL] > CUSTOM) {
        return false;
    }
    for (size_t at = LEVEL; at + 2 < file.size; at++) {
        if (file.data[at] == '[' && file.data[at + 2] == '|') {
            return true;
        }
    }
    return false;
}

/* EVF replays have no signature either, so the fields of the header must be plausible. */
static bool is_evf(pz_span file) {
    enum { VERSION, FLAGS, SETTINGS, ROWS, COLS, MINES, PIXELS = 7, MODE, HEADER_SIZE = 15 };
    enum { LATEST_VERSION = 4, UNUSED_FLAGS = 0x07, FEWEST_PIXELS = 5 };
    const uint8_t *byte = (const uint8_t *)file.data;
    if (file.size <= HEADER_SIZE || byte[VERSION] > LATEST_VERSION) {
        return false;
    }
    int mines = byte[MINES] << 8 | byte[MINES + 1];
    return !((byte[FLAGS] | byte[SETTINGS]) & UNUSED_FLAGS) && mines > 0 &&
           mines < byte[ROWS] * byte[COLS] && byte[PIXELS] >= FEWEST_PIXELS && byte[MODE] == 0;
}

typedef struct {
    file_type type;
    pz_span signature; /* `?` stands for any byte */
    size_t offset;
    bool (*recognise)(pz_span file); /* in place of a signature */
} known_type;

static const known_type known_types[] = {
    {{"compressed with gzip", "unpack it with gunzip"}, SIGNATURE("\x1F\x8B")},
    {{"compressed with zlib (deflate)", UNPACK}, SIGNATURE("\x78\x9C")},
    {{"compressed with bzip2", "unpack it with bunzip2"}, SIGNATURE("BZh?1AY&SY")},
    {{"compressed with xz", "unpack it with unxz"}, SIGNATURE("\3757zXZ")},
    {{"compressed with zstd", "unpack it with unzstd"}, SIGNATURE("\x28\xB5\x2F\xFD")},
    {{"a ZIP archive, as .xlsx and .ods are", "save a sheet as CSV, or unpack an archive"},
     SIGNATURE("PK\3\4")},
    {{"a 7z archive", UNPACK}, SIGNATURE("7z\xBC\xAF")},
    {{"a RAR archive", UNPACK}, SIGNATURE("Rar!\x1A")},
    {{"a tar archive", UNPACK}, SIGNATURE("\0ustar"), .offset = 256},
    {{"an Office document, such as .xls", "save a sheet as CSV"}, SIGNATURE("\xD0\xCF\x11\xE0")},
    {{"a PDF document", "send its content as text"}, SIGNATURE("%PDF-")},
    {{"a PNG image", WRITE_AS_TEXT}, SIGNATURE("\x89PNG")},
    {{"a JPEG image", WRITE_AS_TEXT}, SIGNATURE("\xFF\xD8\xFF")},
    {{"a GIF image", WRITE_AS_TEXT}, SIGNATURE("GIF8?a")},
    {{"a BMP image", WRITE_AS_TEXT}, SIGNATURE("BM????\0\0\0\0")},
    {{"a WebP image", WRITE_AS_TEXT}, SIGNATURE("RIFF????WEBP")},
    {{"a TIFF image", WRITE_AS_TEXT}, SIGNATURE("II*\0")},
    {{"a TIFF image", WRITE_AS_TEXT}, SIGNATURE("MM\0*")},
    {{"an SQLite database, as a GeoPackage is", EXPORT}, SIGNATURE("SQLite format 3")},
    {{"a shapefile", EXPORT}, SIGNATURE("\0\0\x27\x0A")},
    {{"a Parquet table", EXPORT}, SIGNATURE("PAR1\x15")},
    {{"an RMV replay of minesweeper", CONVERT}, SIGNATURE("*rmv")},
    {{"an EVF replay of minesweeper", CONVERT}, .recognise = is_evf},
    {{"an AVF replay of minesweeper", CONVERT}, .recognise = is_avf},
};

static bool has_signature(pz_span file, const known_type *known) {
    if (file.size < known->offset + known->signature.size) {
        return false;
    }
    for (size_t i = 0; i < known->signature.size; i++) {
        char wanted = known->signature.data[i];
        if (wanted != '?' && wanted != file.data[known->offset + i]) {
            return false;
        }
    }
    return true;
}

const file_type *file_type_of(pz_span bytes) {
    for (size_t i = 0; i < PZ_COUNT(known_types); i++) {
        const known_type *known = &known_types[i];
        if (known->recognise ? known->recognise(bytes) : has_signature(bytes, known)) {
            return &known->type;
        }
    }
    return NULL;
}
