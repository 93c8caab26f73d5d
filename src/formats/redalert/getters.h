/* From a key's text to the number that the game stores. Like the game's, these never fail. */
#ifndef RW_FORMATS_REDALERT_GETTERS_H
#define RW_FORMATS_REDALERT_GETTERS_H

#include "formats/redalert/ini.h"
#include "formats/redalert/keys.h"

/* `text` is NULL for an absent key. Images, names and lists of parts are not read here. */
int32_t rw_ra_get(rw_ra_getter getter, const char *text, int32_t current);

/* The names that a getter looks its text up in, or NULL. */
const rw_ra_registry *rw_ra_getter_registry(rw_ra_getter getter);

/* The houses that one item of an Owner list stands for. */
rw_ra_mask rw_ra_get_owner(const char *item);

typedef struct rw_ra_item {
    char text[RW_RA_LINE_LIMIT + 1];
} rw_ra_item;

/* Cuts the next item off a list, skipping empty ones and trimming none. False at the end. */
bool rw_ra_next_item(const char **list, rw_ra_item *item);

#endif
