/* StarCraft II catalogs: finding the layers, reading them, and lowering them into the model. */
#ifndef RW_FORMATS_SC2_SC2_H
#define RW_FORMATS_SC2_SC2_H

#include "catalog/catalog.h"
#include "platform/files.h"

extern const rw_base_format rw_sc2_format;

/* Reads the layers that `paths` give into catalog->source. */
rw_status rw_sc2_read(rw_catalog *catalog, rw_names paths, rw_diagnostics *diagnostics);

/* Warns of each change, in an upgrade that is not the game's own, that leads to nothing. */
void rw_sc2_check_upgrades(rw_catalog *catalog, rw_diagnostics *diagnostics);

/* Warns of each key, in a layer that is not the game's own, that looks misspelt. */
void rw_sc2_check_keys(rw_catalog *catalog, rw_diagnostics *diagnostics);

/* Restates catalog->source in catalog->model. What the model cannot say is listed there as
 * unsupported, and values are checked only when a fight reaches them. */
void rw_sc2_lower(rw_catalog *catalog);

/* As in rw_base_format. */
bool rw_sc2_is_fielded(const rw_entries *source, const char *id);

#endif
