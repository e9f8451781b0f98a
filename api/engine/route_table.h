/* Makes the route table from the tables of the kinds. */
#ifndef API_ROUTE_TABLE_H
#define API_ROUTE_TABLE_H

#include "api/http/routes.h"

/* False if memory ran out, or a route has a longer pattern or more formats than `route` holds.
 * Free the table in either case. */
bool routes_build(route_table *routes, const catalog *offered);

void routes_free(route_table *routes);

#endif
