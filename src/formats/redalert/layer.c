#include "formats/redalert/layer.h"

#include "base/text.h"

/* One key being read. */
typedef struct reading {
    rw_ra_table *table;
    rw_ra_place place;
    const rw_ra_key *key;
    int32_t *cells;
    rw_span origin;
} reading;

/* `text` is NULL if the file does not give the value. */
static void store(const reading *read, uint32_t part, int32_t value, const char *text)
{
    rw_revision_cause cause = text ? RW_REVISION_WRITTEN : RW_REVISION_RESET;
    rw_ra_change change = {value, cause, text, read->origin};
    rw_ra_table_set(read->table, &read->cells[part], change);
}

void rw_ra_derive(rw_ra_table *table, int32_t *cell, int32_t value, rw_span origin)
{
    rw_ra_table_set(table, cell, (rw_ra_change){value, RW_REVISION_DERIVED, NULL, origin});
}

/* Reads the next item of a list into a part, or says that there is none. */
static bool read_item(const reading *read, uint32_t part, const char **list)
{
    rw_ra_item item;
    if (!rw_ra_next_item(list, &item))
        return false;
    rw_ra_getter getter = read->key->parts[part].getter;
    const char *trimmed = rw_text_trimmed(read->table->arena, item.text, strlen(item.text));
    const char *text = getter == RW_RA_GET_OWNERS ? item.text : trimmed;
    store(read, part, rw_ra_get(getter, text, read->cells[part]), trimmed);
    return true;
}

static void read_parts(const reading *read, const char *list)
{
    const rw_ra_key *key = read->key;
    for (uint32_t part = 0; part < key->part_count; part++) {
        if (!list && key->parts[part].resets)
            store(read, part, key->parts[part].reset, NULL);
        else if (list && !read_item(read, part, &list) && key->getter == RW_RA_GET_VERSES)
            store(read, part, 0, NULL);
    }
}

static void read_theme(const reading *read, const char *list)
{
    enum {
        NORMAL,
        SCENARIO,
        OWNERS
    };
    rw_ra_derive(read->table, &read->cells[NORMAL], true, read->origin);
    if (!read_item(read, SCENARIO, &list))
        store(read, SCENARIO, 1, NULL);
    if (!read_item(read, OWNERS, &list))
        store(read, OWNERS, RW_RA_ALL_HOUSES, NULL);
}

static void read_image(const reading *read, const char *text)
{
    rw_ra_text image = read->key->reset;
    if (text && rw_text_equal(text, rw_ra_place_name(read->place)))
        image = RW_RA_TEXT_UNSET;
    else if (text)
        image = rw_ra_table_intern(read->table, text);
    store(read, 0, image, text);
}

/* Every Name takes a slot, and the game then finds a type's earliest. */
static void read_name(const reading *read, const char *text)
{
    if (read->table->used_name_slots == RW_RA_NAME_SLOTS)
        return;
    read->table->used_name_slots++;
    if (*read->cells == RW_RA_TEXT_UNSET)
        store(read, 0, rw_ra_table_intern(read->table, text), text);
}

static void read_power(const reading *read, const char *text)
{
    rw_ra_techno *building = rw_ra_section_at(read->table, read->place);
    int32_t power = rw_ra_get(RW_RA_GET_POWER, text, rw_ra_net_power(building));
    store(read, 0, power > 0 ? power : 0, text);
    if (power < 0)
        rw_ra_derive(read->table, &building->drain, rw_ra_negate(power), read->origin);
}

static void read_number(const reading *read, const char *text)
{
    const rw_ra_key *key = read->key;
    int32_t value = rw_ra_get(key->getter, text, key->resets ? key->reset : *read->cells);
    if (key->getter == RW_RA_GET_AIR_RATE && value == 0)
        value = read->table->missions[read->place.index].rate;
    store(read, 0, value, text);
}

void rw_ra_read_key(rw_ra_table *table, rw_ra_place place, const rw_ra_key *key, const char *text,
                    rw_span origin)
{
    if (!text && !rw_ra_changes_when_absent(key))
        return;
    reading read = {table, place, key, rw_ra_cell(table, place, key), origin};
    if (text && key->getter == RW_RA_GET_THEME)
        read_theme(&read, text);
    else if (text && key->getter == RW_RA_GET_NAME)
        read_name(&read, text);
    else if (key->getter == RW_RA_GET_POWER)
        read_power(&read, text);
    else if (key->getter == RW_RA_GET_IMAGE)
        read_image(&read, text);
    else if (key->parts)
        read_parts(&read, text);
    else
        read_number(&read, text);

    if (key->getter == RW_RA_GET_VERSES)
        rw_ra_derive_warhead(table, place.index, origin);
}

void rw_ra_derive_warhead(rw_ra_table *table, int32_t index, rw_span origin)
{
    rw_ra_warhead *warhead = &table->warheads[index];
    rw_ra_derive(table, &warhead->is_organic, warhead->verses[RW_RA_ARMOR_HEAVY] == 0, origin);
}

void rw_ra_derive_techno(rw_ra_table *table, int32_t index, bool is_water_bound, rw_span origin)
{
    rw_ra_techno *techno = &table->technos[index];
    bool hurts = false;
    int32_t zone = techno->zone;
    if (techno->primary != RW_RA_NONE) {
        const rw_ra_weapon *weapon = &table->weapons[techno->primary];
        hurts = weapon->damage > 0;
        if (weapon->warhead != RW_RA_NONE && table->warheads[weapon->warhead].wall)
            zone = RW_RA_ZONE_DESTROYER;
    }
    if (is_water_bound || rw_ra_techno_kind(index) == RW_RA_VESSEL)
        zone = RW_RA_ZONE_WATER;
    if (zone == RW_RA_ZONE_NORMAL && rw_ra_built_ins[index].traits & RW_RA_CRUSHER)
        zone = RW_RA_ZONE_CRUSHER;

    rw_ra_derive(table, &techno->zone, zone, origin);
    rw_ra_derive(table, &techno->is_leader, hurts && !techno->is_canine, origin);
    if (techno->c4)
        rw_ra_derive(table, &techno->infiltrate, true, rw_ra_origin(table, &techno->c4));
}

static void read_section(rw_ra_table *table, rw_ra_place place, const rw_ra_ini *ini,
                         const rw_ra_section *section, const int32_t *key_hashes)
{
    rw_ra_techno *techno = rw_ra_is_techno(place.group) ? rw_ra_section_at(table, place) : NULL;
    bool was_water_bound = techno && techno->water_bound;
    rw_span header = rw_ra_span(ini, section->line);

    for (uint32_t i = 0; i < rw_ra_key_count(place.group); i++) {
        const rw_ra_key *key = rw_ra_key_at(place.group, i);
        const rw_ra_line *line =
            key->is_derived ? NULL : rw_ra_section_find(section, key_hashes[i]);
        if (line)
            rw_ra_read_key(table, place, key, line->value, rw_ra_span(ini, line->number));
        else if (rw_ra_changes_when_absent(key))
            rw_ra_read_key(table, place, key, NULL, header);
    }

    if (techno)
        rw_ra_derive_techno(table, (int32_t)(techno - table->technos), was_water_bound, header);
    if (place.group->kind == RW_RA_LAND)
        rw_ra_derive(table, &table->lands[place.index].winged, RW_RA_ONE - 1, header);
}

void rw_ra_hash_keys(const rw_ra_group *group, int32_t hashes[RW_RA_MOST_KEYS])
{
    for (uint32_t i = 0; i < rw_ra_key_count(group); i++)
        hashes[i] = rw_ra_hash(rw_ra_key_at(group, i)->name);
}

void rw_ra_read_layer(rw_ra_table *table, const rw_ra_ini *ini, bool is_start_up)
{
    RW_EACH_GROUP (group) {
        if (group->only_at_start && !is_start_up)
            continue;
        if (is_start_up && (group->kind == RW_RA_WEAPON || group->kind == RW_RA_WARHEAD))
            rw_ra_group_initialize(group, table);

        int32_t key_hashes[RW_RA_MOST_KEYS] = {0};
        rw_ra_hash_keys(group, key_hashes);
        for (rw_ra_place place = {group, 0}; place.index < rw_ra_group_size(group); place.index++) {
            const rw_ra_section *section = rw_ra_ini_named(ini, rw_ra_place_name(place));
            if (section)
                read_section(table, place, ini, section, key_hashes);
        }
    }
}

/* A building that comes with a vehicle is worth that much less. */
static void deduct_gift(rw_ra_table *table, const char *building, const char *gift)
{
    rw_ra_techno *giver = &table->technos[rw_ra_techno_index(building)];
    int32_t gift_cost = table->technos[rw_ra_techno_index(gift)].cost;
    giver->raw_cost = (int32_t)((uint32_t)giver->cost - (uint32_t)gift_cost);
}

void rw_ra_derive_totals(rw_ra_table *table)
{
    /* From minutes for each 1000 credits to ticks for each one. */
    const rw_ra_fixed ticks_per_credit = rw_ra_ratio(RW_RA_TICKS_PER_MINUTE, 1000);
    for (int32_t i = 0; i < RW_RA_TECHNO_COUNT; i++) {
        rw_ra_techno *techno = &table->technos[i];
        techno->is_two_shooter =
            techno->primary != RW_RA_NONE &&
            (techno->secondary == techno->primary || table->weapons[techno->primary].burst > 1);
        techno->raw_cost = techno->cost;
        techno->cost_of = techno->cost;
        int32_t effort = rw_ra_scale(techno->cost, table->general.build_speed);
        techno->time_to_build = rw_ra_scale(effort, ticks_per_credit);
    }
    deduct_gift(table, "PROC", "HARV");
    if (!table->general.separate_aircraft)
        deduct_gift(table, "HPAD", "HIND");
}
