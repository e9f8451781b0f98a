/* The quadtree kind's files, in and out. */
#ifndef API_QUADTREES_FILES_H
#define API_QUADTREES_FILES_H

#include "api/kind.h"
#include "core/quadtree/files/export.h"
#include "core/quadtree/files/files.h"

#define MEDIA_GEOJSON "application/geo+json"

/* import.c */
extern const field quadtree_import_fields[];
extern const file_reader quadtree_readers[];

/* geojson.c */
bool quadtree_is_geojson(pz_span text);
pz_status quadtree_read_geojson(pz_span text, pz_point_import *import);

/* export.c */
void quadtree_write_features(const pz_point_list *list, pz_text *out);
bool quadtree_write_csv(const call *request, pz_text *out);
bool quadtree_write_geojson(const call *request, pz_text *out);

#endif
