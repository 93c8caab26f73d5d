#include "formats/redalert/checks.h"

#include "base/text.h"
#include "formats/redalert/digest.h"
#include "formats/redalert/surprises.h"
#include "formats/redalert/wording.h"

enum {
    MOST_REPEATS = 5,
};

/* A section that the game reads. */
typedef struct subject {
    const rw_ra_checker *checker;
    const rw_ra_layer *layer;
    rw_ra_place place;
    const rw_ra_section *section;
    const int32_t *key_hashes;
} subject;

/* Every mod inherits the slips in the game's own files, so only a thorough check repeats them. */
static bool is_excused(const subject *in, const rw_ra_line *line)
{
    static const struct {
        const char *section, *key, *value;
    } slips[] = {
        {"Easy", "Firepower", "1.2"},     {"Easy", "RepairDelay", ".001"},
        {"Easy", "BuildDelay", ".001"},   {"Normal", "Firepower", "1.0"},
        {"Difficult", "Firepower", ".8"}, {"Camera", "Projectile", "Inivisble"},
        {"DOG", "Selfhealing", "no"},
    };
    if (in->checker->is_thorough)
        return false;
    for (size_t i = 0; i < RW_COUNT_OF(slips); i++) {
        if (rw_text_equal(slips[i].section, in->section->name) &&
            rw_text_equal(slips[i].key, line->key) && rw_text_equal(slips[i].value, line->value))
            return true;
    }
    return false;
}

/* NULL if the game keeps the earlier value. */
static const char *value_read(const subject *in, const rw_ra_key *key, const char *text)
{
    int32_t number = rw_ra_get(key->getter, text, key->reset);
    const int32_t other_default = 64;
    if (!key->resets && number != rw_ra_get(key->getter, text, other_default))
        return NULL;
    const char *written =
        rw_ra_as_written((rw_ra_value){in->checker->table, in->place, key, number});
    return *written ? written : "none";
}

static void check_value(const subject *in, const rw_ra_key *key, const rw_ra_line *line)
{
    rw_diagnostics *diagnostics = in->checker->diagnostics;
    rw_arena *arena = in->checker->arena;
    rw_ra_surprise surprise = rw_ra_find_surprise(arena, key, line->value);
    if (!surprise.code || is_excused(in, line))
        return;

    const char *read = key->parts ? "" : value_read(in, key, line->value);
    const char *verb = key->parts ? "misreads" : "reads";
    RW_WARNING(diagnostics, rw_ra_span(in->layer->ini, line->number), surprise.code,
               "the game %s [%s] %s=%s%s%s: %s", read ? verb : "ignores", in->section->name,
               line->key, line->value, read && *read ? " as " : "", read ? read : "",
               surprise.cause);
    rw_hint(diagnostics, "%s", surprise.cure);
}

/* How many of the group's first `count` sections have a key. */
static uint32_t count_uses(const subject *in, const rw_ra_line *line, int32_t count)
{
    uint32_t uses = 0;
    for (rw_ra_place place = {in->place.group, 0}; place.index < count; place.index++) {
        const rw_ra_section *section = rw_ra_ini_named(in->layer->ini, rw_ra_place_name(place));
        uses += section && rw_ra_section_find(section, line->hash);
    }
    return uses;
}

static void hint_at_key(const subject *in, const char *name)
{
    rw_diagnostics *diagnostics = in->checker->diagnostics;
    rw_nearest nearest = {.wanted = name};
    rw_ra_offer_keys(in->place.group, &nearest);
    RW_EACH_GROUP (group) {
        if (!rw_ra_find_key(group, name))
            continue;
        if (group->section)
            rw_hint(diagnostics, "it is a key of [%s]", group->section);
        else
            rw_hint(diagnostics, "it is a key of %s sections", group->registry->noun);
        if (!nearest.best)
            return;
    }
    rw_hint_nearest(diagnostics, &nearest);
}

/* A key that was pasted into many sections is reported once. */
static void report_unknown_key(const subject *in, const rw_ra_line *line, rw_span span)
{
    uint32_t uses = count_uses(in, line, rw_ra_group_size(in->place.group));
    const char *others = "";
    if (uses > MOST_REPEATS) {
        if (count_uses(in, line, in->place.index) > 0)
            return;
        others = rw_arena_format(in->checker->arena, ", or in the %u other sections that have it",
                                 (unsigned)uses - 1);
    }
    RW_WARNING(in->checker->diagnostics, span, "unknown-key", "the game never reads '%s' in [%s]%s",
               line->key, in->section->name, others);
    if (in->checker->diagnostics->kept_last)
        hint_at_key(in, line->key);
}

static void check_unread_key(const subject *in, const rw_ra_line *line)
{
    const rw_ra_checker *checker = in->checker;
    rw_span span = rw_ra_span(in->layer->ini, line->number);
    if (in->place.group->kind == RW_RA_HOUSE && rw_ra_is_map_key(line->key))
        return;

    const rw_ra_key *meant = rw_ra_find_key(in->place.group, line->key);
    if (meant && !is_excused(in, line)) {
        RW_WARNING(checker->diagnostics, span, "wrong-case",
                   "the game never reads '%s' in [%s], because letter case matters", line->key,
                   in->section->name);
        rw_hint(checker->diagnostics, "write %s", meant->name);
    }
    if (meant || !checker->is_thorough)
        return;

    if (rw_ra_is_cncnet_key(in->place, line->key)) {
        RW_NOTE(checker->diagnostics, span, "cncnet-key",
                "'%s' is a key of CnCNet's patched game; the 1996 game, modelled here, ignores it",
                line->key);
        return;
    }
    report_unknown_key(in, line, span);
}

static void report_duplicate_key(const subject *in, const rw_ra_line *line,
                                 const rw_ra_line *winner)
{
    rw_diagnostics *diagnostics = in->checker->diagnostics;
    bool agrees = rw_text_equal_folded(line->value, winner->value);
    if (agrees && !in->checker->is_thorough)
        return;
    rw_report(diagnostics, agrees ? RW_SEVERITY_NOTE : RW_SEVERITY_WARNING,
              rw_ra_span(in->layer->ini, line->number), "duplicate-key",
              "[%s] repeats %s: the game drops this copy, and reads %s=%s on line %u",
              in->section->name, line->key, winner->key, winner->value, (unsigned)winner->number);
    rw_hint(diagnostics, "keep one: which copy wins depends on the section's other keys");
}

static void report_collision(const subject *in, uint32_t line, const char *written,
                             const char *name)
{
    RW_WARNING(in->checker->diagnostics, rw_ra_span(in->layer->ini, line), "hash-collision",
               "the game takes '%s' for '%s', because it compares only their hashes", written,
               name);
    rw_hint(in->checker->diagnostics, "write %s, or use another name", name);
}

static const rw_ra_key *key_read_from(const subject *in, const rw_ra_line *line)
{
    uint32_t count = rw_ra_key_count(in->place.group);
    for (uint32_t i = 0; i < count; i++) {
        if (in->key_hashes[i] != line->hash)
            continue;
        const rw_ra_key *key = rw_ra_key_at(in->place.group, i);
        return key->is_derived ? NULL : key;
    }
    return NULL;
}

static void check_lines(const subject *in)
{
    const char *name = rw_ra_place_name(in->place);
    if (!rw_text_equal(name, in->section->name))
        report_collision(in, in->section->line, in->section->name, name);

    RW_EACH (const rw_ra_line, line, *in->section) {
        const rw_ra_key *key = key_read_from(in, line);
        if (!key) {
            check_unread_key(in, line);
            continue;
        }
        const rw_ra_line *winner = rw_ra_section_find(in->section, line->hash);
        if (!rw_text_equal(key->name, line->key))
            report_collision(in, line->number, line->key, key->name);
        if (winner && winner != line)
            report_duplicate_key(in, line, winner);
        else
            check_value(in, key, line);
    }
}

static void check_read_section(const subject *in)
{
    rw_ra_role role = in->layer->role;
    if (!in->place.group->only_at_start || role == RW_RA_ROLE_BASE ||
        role == RW_RA_ROLE_EXPANSION) {
        check_lines(in);
    } else if (in->checker->is_thorough) {
        RW_WARNING(in->checker->diagnostics, rw_ra_span(in->layer->ini, in->section->line),
                   "start-up-only", "[%s] does nothing here: the game reads it only at start-up",
                   in->section->name);
        rw_hint(in->checker->diagnostics, "move it to RULES.INI");
    }
}

static bool holds_rules(rw_ra_place place, const rw_ra_section *section)
{
    RW_EACH (const rw_ra_line, line, *section) {
        if (rw_ra_find_key(place.group, line->key))
            return true;
    }
    return false;
}

static void check_unread_section(const rw_ra_checker *checker, const rw_ra_ini *ini,
                                 const rw_ra_section *section)
{
    rw_diagnostics *diagnostics = checker->diagnostics;
    rw_span span = rw_ra_span(ini, section->line);
    if (rw_ra_is_map_section(section->name))
        return;

    rw_ra_place place = rw_ra_find_place(section->name);
    if (place.group && place.group->kind == RW_RA_HOUSE && !holds_rules(place, section))
        return;
    const rw_ra_section *winner = rw_ra_ini_find(ini, section->hash);
    if (place.group && winner && rw_text_equal(rw_ra_place_name(place), section->name)) {
        RW_WARNING(
            diagnostics, span, "duplicate-section",
            "[%s] is repeated: the game drops all of this copy, and reads the one on line %u",
            section->name, (unsigned)winner->line);
        rw_hint(diagnostics, "merge them: which copy wins depends on the file's other sections");
    } else if (place.group) {
        RW_WARNING(diagnostics, span, "wrong-case",
                   "the game never reads [%s], because letter case matters", section->name);
        rw_hint(diagnostics, "write [%s]", rw_ra_place_name(place));
    } else if (checker->is_thorough && rw_ra_is_cncnet_section(section->name)) {
        RW_NOTE(
            diagnostics, span, "cncnet-key",
            "[%s] is a section of CnCNet's patched game; the 1996 game, modelled here, ignores it",
            section->name);
    } else if (checker->is_thorough) {
        RW_WARNING(diagnostics, span, "unknown-section",
                   "the game never reads [%s]: a new section creates nothing", section->name);
        rw_nearest nearest = {.wanted = section->name};
        if (diagnostics->kept_last)
            rw_ra_offer_places(&nearest);
        if (!rw_hint_nearest(diagnostics, &nearest))
            rw_hint(diagnostics, "its types are a fixed list, so change one of those instead");
    }
}

static void check_digest(const rw_ra_checker *checker, const rw_ra_layer *layer)
{
    rw_ra_digest digest;
    if (!rw_ra_digest_compute(layer->ini, layer->digest, &digest) ||
        rw_ra_digest_matches(&digest, layer->digest))
        return;
    RW_WARNING(checker->diagnostics, rw_ra_span(layer->ini, layer->digest->line), "bad-digest",
               "the digest does not match the map, so the 1996 game refuses to load it");
    rw_hint(checker->diagnostics, "delete the [Digest] section, or write 1=%s", digest.base64);
}

void rw_ra_check_sections(const rw_ra_checker *checker, const rw_ra_layer *layer)
{
    const rw_ra_ini *ini = layer->ini;
    bool *is_read = RW_NEW_ARRAY(checker->arena, bool, ini->sections.count);
    if (!is_read)
        return;

    RW_EACH_GROUP (group) {
        int32_t key_hashes[RW_RA_MOST_KEYS] = {0};
        rw_ra_hash_keys(group, key_hashes);
        subject in = {checker, layer, {group, 0}, NULL, key_hashes};
        for (; in.place.index < rw_ra_group_size(group); in.place.index++) {
            in.section = rw_ra_ini_named(ini, rw_ra_place_name(in.place));
            if (!in.section)
                continue;
            is_read[in.section - ini->sections.items] = true;
            check_read_section(&in);
        }
    }
    for (uint32_t i = 0; i < ini->sections.count; i++) {
        if (!is_read[i])
            check_unread_section(checker, ini, &ini->sections.items[i]);
    }
    if (checker->is_thorough && layer->digest)
        check_digest(checker, layer);
}
