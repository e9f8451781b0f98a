/* What the name of an entry in a folder of submissions says about whose it is. */
#ifndef GRADER_ENTRY_NAME_H
#define GRADER_ENTRY_NAME_H

#include "core/base/span.h"

typedef enum { NAMED_PLAINLY, NAMED_BY_CANVAS, NAMED_BY_MOODLE } naming;

/* The spans point into the name. */
typedef struct {
    naming style;
    pz_span person;
    pz_span number;      /* Canvas's for the user, or Moodle's for the participant */
    pz_span file_number; /* Canvas's, which no other file has */
    pz_span file;        /* what the student called it */
} entry_name;

/* Canvas: PERSON[_LATE]_NUMBER_FILENUMBER_FILE. Moodle: PERSON_NUMBER_assignsubmission_KIND[_FILE].
 * Any other is plain. */
entry_name entry_name_read(const char *name, bool is_folder);

/* The person is a folder's name, or a file's without its extension. */
entry_name entry_name_plain(const char *name, bool is_folder);

/* The stem of a file's name, less the -1 that Canvas adds when a student uses a name again. */
pz_span stem_without_repeat(const char *file);

#endif
