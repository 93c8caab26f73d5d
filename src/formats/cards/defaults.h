/* Cards whose printed numbers are the defaults of their class. */
#ifndef RW_FORMATS_CARDS_DEFAULTS_H
#define RW_FORMATS_CARDS_DEFAULTS_H

#include "catalog/entries.h"
#include "rulewright/script.h"

/* What Unreal adds to the name of a compiled class. */
#define RW_CLASS_SUFFIX "_C"

/* Writes a card for each class of cards that has a default `type`. `program` is not yet linked, and
 * the entries keep nothing of it. */
void rw_card_defaults_publish(rw_entries *model, const rw_script_program *program,
                              rw_diagnostics *diagnostics);

#endif
