#include "battle/schema/rows.h"

#define OWNER rw_handicap
static const rw_field handicap_fields[] = {
    {ROW("damage_dealt", NULL, factors.dealt), FACTOR, .fallback = "100%",
     .help = "Multiplies damage by the side's units, before anything else."},
    {ROW("damage_taken", NULL, factors.taken), FACTOR, .fallback = "100%",
     .help = "Multiplies damage to them, before the armor table."},
    {ROW("period", NULL, factors.period), FACTOR, .fallback = "100%",
     .help = "Multiplies their weapons' periods."},
    {ROW("ground_speed", NULL, factors.ground_speed), FACTOR, .fallback = "100%",
     .help = "Multiplies the speed of those that do not fly."},
    {ROW("air_speed", NULL, factors.air_speed), FACTOR, .fallback = "100%",
     .help = "And of those that do."},
    {ROW("group", NULL, group), WORD(rw_label_words),
     .help = "Naming it for an army sets aside the default handicap of the same group."},
};
#undef OWNER

static const rw_type handicap_types[] = {
    {
        .name = "handicap",
        .base = &rw_entry_type,
        RW_FIELDS(handicap_fields),
        .size = sizeof(rw_handicap),
    },
};

const rw_kind rw_handicap_kind = {
    "handicap",
    "handicaps",
    RW_KIND_HANDICAP,
    RW_TYPES(handicap_types),
    .help = "Factors for a whole side, such as a country's or a difficulty's. An army names its "
            "own after a plus sign.",
};
