/* All that the server offers. */
#ifndef API_CATALOG_H
#define API_CATALOG_H

#include "api/kind.h"

extern const catalog full_catalog;

#endif
