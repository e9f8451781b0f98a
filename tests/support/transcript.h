/* Answers in a form that can be compared between sessions. */
#ifndef TESTS_TRANSCRIPT_H
#define TESTS_TRANSCRIPT_H

#include "tests/support/client.h"

/* The status, the headers and every byte of the body, with ids and watch ids blotted out. */
const char *transcript_of(const answer *reply);

/* Fails at the first line that differs. `occasion` begins the message. */
void assert_same_transcript(const pz_text *got, const pz_text *usual, const char *occasion);

#endif
