/* Reads the file that --api-key-file names. */
#ifndef SERVER_KEY_FILE_H
#define SERVER_KEY_FILE_H

#include "api/http/keys.h"

/* The message of a failure names the option. */
pz_status key_file_read(const char *path, key_ring *ring, pz_error *error);

#endif
