/* Names that are not rules of the 1996 game, and yet are no mistake. */
#include "formats/redalert/checks.h"

#include "base/text.h"

static bool is_among(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (rw_text_equal_folded(names[i], name))
            return true;
    }
    return false;
}

#define IS_AMONG(names, name) is_among(names, RW_COUNT_OF(names), name)

/* Italy is a house that the game dropped, and that its own maps still describe. */
bool rw_ra_is_map_section(const char *name)
{
    static const char *const sections[] = {
        "Basic",     "Map",   "Waypoints",    "MapPack",  "OverlayPack", "TERRAIN",    "SMUDGE",
        "OVERLAY",   "UNITS", "SHIPS",        "AIRCRAFT", "INFANTRY",    "STRUCTURES", "Base",
        "TeamTypes", "Trigs", "CellTriggers", "Briefing", "Digest",      "Tutorial",   "Italy",
    };
    return IS_AMONG(sections, name);
}

bool rw_ra_is_map_key(const char *name)
{
    static const char *const keys[] = {
        "TechLevel", "MaxBuilding", "MaxUnit", "MaxInfantry",   "MaxVessel",
        "Credits",   "IQ",          "Edge",    "PlayerControl", "Allies",
    };
    return IS_AMONG(keys, name);
}

bool rw_ra_is_cncnet_section(const char *name)
{
    static const char *const sections[] = {"AutoAllyWaypoints"};
    return IS_AMONG(sections, name);
}

bool rw_ra_is_cncnet_key(rw_ra_place place, const char *name)
{
    static const char *const global_keys[] = {
        "FastBuildEnabled",    "AftermathFastBuild", "BuildOffAlly",      "EvacInMP",
        "FixAIAlly",           "FixAIParanoid",      "FixFormationSpeed", "ParabombsInMultiplayer",
        "RemoveAITechupCheck",
    };
    static const char *const house_keys[] = {"Color", "Colour", "Country"};
    if (place.group->kind == RW_RA_HOUSE)
        return IS_AMONG(house_keys, name);
    return place.group->kind == RW_RA_GLOBAL && IS_AMONG(global_keys, name);
}
