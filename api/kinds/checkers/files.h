/* The tables of files.c and formats.c. */
#ifndef API_CHECKERS_FILES_H
#define API_CHECKERS_FILES_H

#include "api/kind.h"

extern const field checkers_import_fields[];
extern const file_reader checkers_readers[];
extern const format checkers_formats[];

#endif
