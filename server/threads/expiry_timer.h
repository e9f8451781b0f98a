/* A thread that ends expired sessions and gives free memory back to the system, once a second. */
#ifndef SERVER_HOUSEKEEPER_H
#define SERVER_HOUSEKEEPER_H

#include "api/api.h"

typedef struct housekeeper housekeeper;

/* NULL if memory, a descriptor or a thread could not be had. */
housekeeper *housekeeper_start(api *service, const memory_budget *budget);

/* `keeper` may be NULL. */
void housekeeper_stop(housekeeper *keeper);

#endif
