#include "formats/levels/slots.h"

#include "base/text.h"
#include "formats/levels/lines.h"

/* What each slot holds until a level redefines it. Those without a name are blank. */
static const struct {
    uint16_t tile;
    const char *name;
} stock[RW_OBJECT_SLOT_COUNT] = {
    {1, "baba"},
    {2, "keke"},
    {3, "rock"},
    {4, "text_grass"},
    {5, "tile"},
    {6, "text_and"},
    {7, "text_hide"},
    {8, "text_follow"},
    {9, "text_float"},
    {10, "text_lonely"},
    {11, "lava"},
    {256, "water"},
    {257, "wall"},
    {258, "text_empty"},
    {259, "text_tile"},
    {260, "text_weak"},
    {261, "text_near"},
    {262, "cloud"},
    {263, "pillar"},
    {264, "text_fungus"},
    {265, "text_baba"},
    {266, "text_keke"},
    {267, "text_flag"},
    {512, "flag"},
    {513, "ice"},
    {514, "text_shift"},
    {515, "rose"},
    {516, "text_all"},
    {517, "text_right"},
    {518, "text_cloud"},
    {519, "text_pillar"},
    {520, "fungus"},
    {521, "text_rock"},
    {522, "text_lava"},
    {523, "text_wall"},
    {768, "text_ice"},
    {769, "text_is"},
    {775, "text_rose"},
    {771, "text_more"},
    {772, "text_safe"},
    {773, "text_up"},
    {774, "star"},
    {2816, "text_word"},
    {776, "text_fruit"},
    {777, "text_water"},
    {778, "text_win"},
    {779, "text_push"},
    {1024, "text_stop"},
    {1025, "text_move"},
    {1026, "text_best"},
    {1027, "text_tele"},
    {1028, "hand"},
    {1029, "text_left"},
    {1030, "text_star"},
    {1031, "text_red"},
    {1032, "fruit"},
    {1033, "text_melt"},
    {1034, "text_hot"},
    {1035, "text_you"},
    {1280, "text_not"},
    {1281, "text_sink"},
    {1282, "love"},
    {1283, "door"},
    {1284, "text_hand"},
    {1285, "text_down"},
    {1286, "dust"},
    {1287, "text_flower"},
    {1288, "text_tree"},
    {2570, "ghost"},
    {1290, "text_defeat"},
    {1291, "skull"},
    {1536, "grass"},
    {1537, "text_skull"},
    {1538, "text_love"},
    {1539, "text_door"},
    {1540, "text_text"},
    {1541, "text_sleep"},
    {1542, "text_dust"},
    {1543, "text_blue"},
    {1544, "tree"},
    {1545, "key"},
    {1546, "text_key"},
    {1547, "text_open"},
    {1792, "text_shut"},
    {1793, "text_has"},
    {1794, "box"},
    {1795, "text_box"},
    {1796, "belt"},
    {1797, "text_make"},
    {1798, "text_fall"},
    {1799, "flower"},
    {1800, "text_fence"},
    {1801, "text_belt"},
    {1802, "me"},
    {1803, "text_me"},
    {2050, "text_swap"},
    {2051, "text_pull"},
    {2052, "text_on"},
    {2054, "moon"},
    {2571, "text_ghost"},
    {2056, "fence"},
    {2304, "hedge"},
    {2305, "text_hedge"},
    {2306, "text_level"},
    {2307, "text_orb"},
    {2308, "orb"},
    {2309, "text_bonus"},
    {2310, "text_moon"},
    {2311, "text_group"},
    {2312, "text_line"},
    {2313, "brick"},
    {2314, "text_brick"},
    {2315, "text_wonder"},
    {2560, "text_eat"},
    {2561, "text_statue"},
    {2562, "statue"},
    {2569, "text_facing"},
    {2568, "line"},
    {2567, "text_fear"},
    {2566, "text_sad"},
    {3072},
    {3073},
    {3074},
    {3075},
    {3076},
    {3077},
    {3078},
    {3079},
    {3080},
    {3081},
    {3082},
    {3083},
    {3084},
    {3328},
    {3329},
    {3330},
    {3331},
    {3332},
    {3333},
    {3334},
    {3335},
    {3336},
    {3337},
    {3338},
    {3339},
    {3340},
    {3341},
    {3342},
    {3343},
    {3344},
    {2565, "cursor"},
    {3584},
    {3585},
    {3586},
    {3587},
    {3588},
};

/* By the game's number for a type of word. The last is an argument of a level's own verb. */
static const rw_word_role roles[] = {
    RW_ROLE_NOUN,   RW_ROLE_VERB, RW_ROLE_PROPERTY, RW_ROLE_PREFIX,   RW_ROLE_NOT,
    RW_ROLE_LETTER, RW_ROLE_AND,  RW_ROLE_INFIX,    RW_ROLE_PROPERTY,
};

static rw_word_role stock_role(const char *name)
{
    if (!name)
        return RW_ROLE_PROPERTY;
    const char *spelling = rw_text_after(name, RW_WORD_PREFIX);
    const rw_term *term = spelling ? rw_term_find(spelling) : NULL;
    return term ? term->role : RW_ROLE_NOUN;
}

/* Takes a key such as "object012_name". */
static bool read_tile(rw_level_details *details, const rw_line *line, const char *key,
                      const char *value, rw_arena *arena, rw_diagnostics *diagnostics)
{
    const char *field = rw_text_after(key, "object");
    uint32_t slot;
    if (!field || !rw_text_to_index(rw_text_split(arena, &field, '_'), &slot) || !field ||
        slot >= RW_OBJECT_SLOT_COUNT)
        return true;
    if (rw_text_equal(field, "name") && value[0])
        details->slots[slot].name = value;
    if (!rw_text_equal(field, "type"))
        return true;
    uint32_t type;
    if (!rw_text_to_index(value, &type) || type >= RW_COUNT_OF(roles)) {
        RW_ERROR(diagnostics, line->span, "level-corrupt", "'%s' is no type of word", value);
        return false;
    }
    details->slots[slot].role = roles[type];
    return true;
}

static void read_general(rw_level_details *details, const char *key, const char *value)
{
    if (rw_text_equal(key, "name"))
        details->name = value;
    else if (rw_text_equal(key, "author"))
        details->author = value;
    else if (rw_text_equal(key, "subtitle"))
        details->subtitle = value;
    else if (rw_text_equal(key, "leveltype") || rw_text_equal(key, "paths") ||
             rw_text_equal(key, "levels"))
        details->is_map |= value[0] && !rw_text_equal(value, "0");
}

/* The game ends every line, so one that is not ended has lost its rest. */
static bool is_whole(const rw_line *last, bool has_general, rw_diagnostics *diagnostics)
{
    if (!has_general) {
        RW_ERROR(diagnostics, last->span, "level-cut", "the file ends without a [general] section");
        return false;
    }
    if (last->end > last->span.source->size) {
        RW_WARNING(diagnostics, last->span, "level-cut",
                   "the file ends in the middle of a line, so it may have been cut short");
    }
    return true;
}

bool rw_level_details_read(rw_level_details *details, const rw_source *source, rw_arena *arena,
                           rw_diagnostics *diagnostics)
{
    *details = (rw_level_details){.name = "", .author = "", .subtitle = ""};
    for (size_t slot = 0; slot < RW_OBJECT_SLOT_COUNT; slot++)
        details->slots[slot] = (rw_object_slot){stock[slot].name, stock_role(stock[slot].name)};

    rw_line line = {.span = {source}};
    const char *section = "";
    bool has_general = false;
    while (rw_line_next(&line, arena)) {
        const char *equals = strchr(line.text, '=');
        if (line.text[0] == '[')
            section = line.text;
        bool is_general = rw_text_equal(section, "[general]");
        has_general |= is_general;
        if (!equals || !(is_general || rw_text_equal(section, "[tiles]")))
            continue;
        const char *key = rw_text_trimmed(arena, line.text, (size_t)(equals - line.text));
        const char *value = rw_text_skip_spaces(equals + 1);
        if (is_general)
            read_general(details, key, value);
        else if (!read_tile(details, &line, key, value, arena, diagnostics))
            return false;
    }
    return is_whole(&line, has_general, diagnostics);
}

const rw_object_slot *rw_slot_of_tile(const rw_level_details *details, uint32_t tile)
{
    for (size_t slot = 0; slot < RW_OBJECT_SLOT_COUNT; slot++) {
        if (stock[slot].tile == tile)
            return &details->slots[slot];
    }
    return NULL;
}
