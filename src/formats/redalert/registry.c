#include "formats/redalert/registry.h"

#include "base/text.h"

const rw_ra_built_in rw_ra_built_ins[RW_RA_TECHNO_COUNT] = {
    /* Units. */
    {"4TNK", RW_RA_CRUSHER | RW_RA_TURRET, .muzzle = 192},
    {"3TNK", RW_RA_CRUSHER | RW_RA_TURRET, .muzzle = 128},
    {"2TNK", RW_RA_CRUSHER | RW_RA_TURRET, .muzzle = 192},
    {"1TNK", RW_RA_CRUSHER | RW_RA_TURRET, .muzzle = 192},
    {"APC", RW_RA_CRUSHER, .muzzle = 48},
    {"MNLY", RW_RA_CRUSHER},
    {"JEEP", RW_RA_TURRET, .muzzle = 48},
    {"HARV", RW_RA_CRUSHER},
    {"ARTY", .muzzle = 96},
    {"MRJ", RW_RA_CRUSHER},
    {"MGG", RW_RA_CRUSHER},
    {"MCV", RW_RA_CRUSHER},
    {"V2RL", RW_RA_CRUSHER},
    {"TRUK"},
    {"ANT1"},
    {"ANT2"},
    {"ANT3"},
    {"CTNK", RW_RA_CRUSHER},
    {"TTNK", RW_RA_CRUSHER},
    {"QTNK", RW_RA_CRUSHER},
    {"DTRK"},
    {"STNK", RW_RA_CRUSHER | RW_RA_TURRET, .muzzle = 48},
    /* Infantry. */
    {"E1", .launch_frame = 2, .muzzle = 16},
    {"E2", .launch_frame = 14, .muzzle = 16},
    {"E3", .launch_frame = 3, .muzzle = 16},
    {"E4", .launch_frame = 2, .muzzle = 16},
    {"E6", .launch_frame = 3, .muzzle = 16},
    {"E7", .launch_frame = 2, .muzzle = 16},
    {"SPY", .launch_frame = 3, .muzzle = 16},
    {"THF", .launch_frame = 3, .muzzle = 16},
    {"MEDI", .launch_frame = 25, .muzzle = 16},
    {"GNRL", .launch_frame = 2, .muzzle = 16},
    {"DOG", .launch_frame = 1, .muzzle = 16},
    {"C1", .launch_frame = 2, .muzzle = 16},
    {"C2", .launch_frame = 2, .muzzle = 16},
    {"C3", .launch_frame = 2, .muzzle = 16},
    {"C4", .launch_frame = 2, .muzzle = 16},
    {"C5", .launch_frame = 2, .muzzle = 16},
    {"C6", .launch_frame = 2, .muzzle = 16},
    {"C7", .launch_frame = 2, .muzzle = 16},
    {"C8", .launch_frame = 2, .muzzle = 16},
    {"C9", .launch_frame = 2, .muzzle = 16},
    {"C10", .launch_frame = 2, .muzzle = 16},
    {"EINSTEIN", .muzzle = 16},
    {"DELPHI", .launch_frame = 2, .muzzle = 16},
    {"CHAN", .launch_frame = 2, .muzzle = 16},
    {"SHOK", .launch_frame = 2, .muzzle = 16},
    {"MECH", .launch_frame = 25, .muzzle = 16},
    /* Vessels. */
    {"SS"},
    {"DD", RW_RA_TURRET},
    {"CA", RW_RA_TURRET},
    {"LST"},
    {"PT", RW_RA_TURRET},
    {"MSUB"},
    {"CARR"},
    /* Aircraft. */
    {"TRAN"},
    {"BADR", RW_RA_FIXED_WING},
    {"U2", RW_RA_FIXED_WING},
    {"MIG", RW_RA_FIXED_WING, .muzzle = 32},
    {"YAK", RW_RA_FIXED_WING, .muzzle = 32},
    {"HELI", .muzzle = 64},
    {"HIND", .muzzle = 64},
    /* Buildings. */
    {"ATEK", .width = 2, .height = 2},
    {"IRON", .width = 2, .height = 2},
    {"WEAP", .width = 3, .height = 2},
    {"PDOX", .width = 2, .height = 2},
    {"PBOX", .width = 1, .height = 1, .muzzle = 64},
    {"HBOX", .width = 1, .height = 1, .muzzle = 64},
    {"DOME", .width = 2, .height = 2},
    {"GAP", .width = 1, .height = 2},
    {"GUN", RW_RA_TURRET, .width = 1, .height = 1, .muzzle = 128},
    {"AGUN", RW_RA_TURRET, .width = 1, .height = 2},
    {"FTUR", .width = 1, .height = 1},
    {"FACT", .width = 3, .height = 3},
    {"PROC", .width = 3, .height = 3},
    {"SILO", .width = 1, .height = 1},
    {"HPAD", .width = 2, .height = 2},
    {"SAM", RW_RA_TURRET, .width = 2, .height = 1, .muzzle = 128},
    {"AFLD", .width = 3, .height = 2},
    {"POWR", .width = 2, .height = 2},
    {"APWR", .width = 3, .height = 3},
    {"STEK", .width = 3, .height = 3},
    {"HOSP", .width = 2, .height = 2},
    {"BARR", .width = 2, .height = 2},
    {"TENT", .width = 2, .height = 2},
    {"KENN", .width = 1, .height = 1},
    {"FIX", .width = 3, .height = 3},
    {"BIO", .width = 2, .height = 2},
    {"MISS", .width = 3, .height = 2},
    {"SYRD", .width = 3, .height = 3},
    {"SPEN", .width = 3, .height = 3},
    {"MSLO", .width = 2, .height = 1},
    {"FCOM", .width = 2, .height = 2},
    {"TSLA", .width = 1, .height = 2},
    {"WEAF", .width = 3, .height = 2},
    {"FACF", .width = 3, .height = 3},
    {"SYRF", .width = 3, .height = 3},
    {"SPEF", .width = 3, .height = 3},
    {"DOMF", .width = 2, .height = 2},
    {"SBAG", RW_RA_WALL, .width = 1, .height = 1},
    {"CYCL", RW_RA_WALL, .width = 1, .height = 1},
    {"BRIK", RW_RA_WALL, .width = 1, .height = 1},
    {"BARB", RW_RA_WALL, .width = 1, .height = 1},
    {"WOOD", RW_RA_WALL, .width = 1, .height = 1},
    {"FENC", RW_RA_WALL, .width = 1, .height = 1},
    {"MINV", RW_RA_UNTARGETABLE, .width = 1, .height = 1},
    {"MINP", RW_RA_UNTARGETABLE, .width = 1, .height = 1},
    {"V01", .width = 2, .height = 2},
    {"V02", .width = 2, .height = 2},
    {"V03", .width = 2, .height = 2},
    {"V04", .width = 2, .height = 2},
    {"V05", .width = 2, .height = 1},
    {"V06", .width = 2, .height = 1},
    {"V07", .width = 2, .height = 1},
    {"V08", .width = 1, .height = 1},
    {"V09", .width = 1, .height = 1},
    {"V10", .width = 1, .height = 1},
    {"V11", .width = 1, .height = 1},
    {"V12", .width = 1, .height = 1},
    {"V13", .width = 1, .height = 1},
    {"V14", .width = 1, .height = 1},
    {"V15", .width = 1, .height = 1},
    {"V16", .width = 1, .height = 1},
    {"V17", .width = 1, .height = 1},
    {"V18", .width = 1, .height = 1},
    {"V19", .width = 1, .height = 1},
    {"V20", .width = 2, .height = 2},
    {"V21", .width = 2, .height = 2},
    {"V22", .width = 2, .height = 1},
    {"V23", .width = 1, .height = 1},
    {"V24", .width = 2, .height = 2},
    {"V25", .width = 2, .height = 2},
    {"V26", .width = 2, .height = 1},
    {"V27", .width = 1, .height = 1},
    {"V28", .width = 1, .height = 1},
    {"V29", .width = 1, .height = 1},
    {"V30", .width = 2, .height = 1},
    {"V31", .width = 2, .height = 1},
    {"V32", .width = 2, .height = 1},
    {"V33", .width = 2, .height = 1},
    {"V34", .width = 1, .height = 1},
    {"V35", .width = 1, .height = 1},
    {"V36", .width = 1, .height = 1},
    {"V37", .width = 4, .height = 2},
    {"BARL", .width = 1, .height = 1},
    {"BRL3", .width = 1, .height = 1},
    {"QUEE", .width = 2, .height = 1},
    {"LAR1", .width = 1, .height = 1},
    {"LAR2", .width = 1, .height = 1},
};

#define TECHNOS(noun, first, end)                                                \
    {                                                                            \
        (noun), &rw_ra_built_ins[first], sizeof(rw_ra_built_in), (end) - (first) \
    }

const rw_ra_registry rw_ra_technos = RW_RA_REGISTRY("type", rw_ra_built_ins);
const rw_ra_registry rw_ra_units = TECHNOS("unit", RW_RA_FIRST_UNIT, RW_RA_FIRST_INFANTRY);
const rw_ra_registry rw_ra_infantry = TECHNOS("infantry", RW_RA_FIRST_INFANTRY, RW_RA_FIRST_VESSEL);
const rw_ra_registry rw_ra_vessels = TECHNOS("vessel", RW_RA_FIRST_VESSEL, RW_RA_FIRST_AIRCRAFT);
const rw_ra_registry rw_ra_aircraft =
    TECHNOS("aircraft", RW_RA_FIRST_AIRCRAFT, RW_RA_FIRST_BUILDING);
const rw_ra_registry rw_ra_buildings =
    TECHNOS("building", RW_RA_FIRST_BUILDING, RW_RA_TECHNO_COUNT);

static const char *const weapon_names[RW_RA_WEAPON_COUNT] = {
    "Colt45",      "ZSU-23",     "Vulcan",   "Maverick",  "Camera",      "FireballLauncher",
    "Sniper",      "ChainGun",   "Pistol",   "M1Carbine", "Dragon",      "Hellfire",
    "Grenade",     "75mm",       "90mm",     "105mm",     "120mm",       "TurretGun",
    "MammothTusk", "155mm",      "M60mg",    "Napalm",    "TeslaZap",    "Nike",
    "8Inch",       "Stinger",    "TorpTube", "2Inch",     "DepthCharge", "ParaBomb",
    "DogJaw",      "Heal",       "SCUD",     "Flamer",    "RedEye",      "Mandible",
    "PortaTesla",  "GoodWrench", "SubSCUD",  "TTankZap",  "APTusk",      "Democharge",
    "AirAssault"};
const rw_ra_registry rw_ra_weapons = RW_RA_REGISTRY("weapon", weapon_names);

static const char *const warhead_names[RW_RA_WARHEAD_COUNT] = {
    "SA", "HE", "AP", "Fire", "HollowPoint", "Super", "Organic", "Nuke", "Mechanical"};
const rw_ra_registry rw_ra_warheads = RW_RA_REGISTRY("warhead", warhead_names);

static const char *const bullet_names[RW_RA_BULLET_COUNT] = {
    "Invisible",   "Cannon",   "Ack",       "Torpedo",      "FROG",      "HeatSeeker",
    "LaserGuided", "Lobbed",   "Bomblet",   "Ballistic",    "Parachute", "Fireball",
    "LeapDog",     "Catapult", "AAMissile", "GPSSatellite", "NukeUp",    "NukeDown"};
const rw_ra_registry rw_ra_bullets = RW_RA_REGISTRY("bullet", bullet_names);

static const char *const house_names[RW_RA_HOUSE_COUNT] = {
    "Spain",  "Greece",  "USSR",   "England", "Ukraine", "Germany", "France",
    "Turkey", "GoodGuy", "BadGuy", "Neutral", "Special", "Multi1",  "Multi2",
    "Multi3", "Multi4",  "Multi5", "Multi6",  "Multi7",  "Multi8"};
const rw_ra_registry rw_ra_houses = RW_RA_REGISTRY("house", house_names);

static const char *const mission_names[RW_RA_MISSION_COUNT] = {
    "Sleep",    "Attack",       "Move",       "QMove",  "Retreat", "Guard",   "Sticky",  "Enter",
    "Capture",  "Harvest",      "Area Guard", "Return", "Stop",    "Ambush",  "Hunt",    "Unload",
    "Sabotage", "Construction", "Selling",    "Repair", "Rescue",  "Missile", "Harmless"};
const rw_ra_registry rw_ra_missions = RW_RA_REGISTRY("mission", mission_names);

static const char *const land_names[RW_RA_LAND_COUNT] = {"Clear", "Road",  "Water", "Rock", "Wall",
                                                         "Ore",   "Beach", "Rough", "River"};
const rw_ra_registry rw_ra_lands = RW_RA_REGISTRY("land", land_names);

static const char *const difficulty_names[RW_RA_DIFFICULTY_COUNT] = {"Easy", "Normal", "Difficult"};
const rw_ra_registry rw_ra_difficulties = RW_RA_REGISTRY("difficulty", difficulty_names);

static const char *const anim_names[] = {
    "FBALL1",   "FB2",      "FRAG1",    "VEH-HIT1", "VEH-HIT2", "VEH-HIT3", "ART-EXP1", "NAPALM1",
    "NAPALM2",  "NAPALM3",  "SMOKEY",   "PIFF",     "PIFFPIFF", "FIRE3",    "FIRE2",    "FIRE1",
    "FIRE4",    "GUNFIRE",  "SMOKE_M",  "BURN-S",   "BURN-M",   "BURN-L",   "BURN-S",   "BURN-M",
    "BURN-L",   "SAMFIRE",  "SAMFIRE",  "SAMFIRE",  "SAMFIRE",  "SAMFIRE",  "SAMFIRE",  "SAMFIRE",
    "SAMFIRE",  "MINIGUN",  "MINIGUN",  "MINIGUN",  "MINIGUN",  "MINIGUN",  "MINIGUN",  "MINIGUN",
    "MINIGUN",  "SMOKLAND", "DEVIATOR", "DOLLAR",   "EARTH",    "EMPULSE",  "INVUN",    "MINE",
    "RAPID",    "STEALTH2", "MISSILE2", "MOVEFLSH", "FLMSPT",   "ELECTRO",  "PARACH",   "ELECTDOG",
    "CORPSE1",  "CORPSE2",  "CORPSE3",  "SPUTDOOR", "ATOMSFX",  "CHRONBOX", "GPSBOX",   "INVULBOX",
    "PARABOX",  "SONARBOX", "TWINKLE1", "TWINKLE2", "TWINKLE3", "FLAK",     "H2O_EXP1", "H2O_EXP2",
    "H2O_EXP3", "ARMOR",    "SPEED",    "FPOWER",   "TQUAKE",   "PARABOMB", "VEH-HIT2", "ANTDIE"};
const rw_ra_registry rw_ra_anims = RW_RA_REGISTRY("anim", anim_names);

static const char *const sound_names[] = {
    "GIRLOKAY", "GIRLYEAH", "GUYOKAY1", "GUYYEAH1", "MINELAY1", "ACKNO",    "AFFIRM1",  "AWAIT1",
    "EAFFIRM1", "EENGIN1",  "NOPROB",   "READY",    "REPORT1",  "RITAWAY",  "ROGER",    "UGOTIT",
    "VEHIC1",   "YESSIR1",  "DEDMAN1",  "DEDMAN2",  "DEDMAN3",  "DEDMAN4",  "DEDMAN5",  "DEDMAN6",
    "DEDMAN7",  "DEDMAN8",  "DEDMAN10", "CHRONO2",  "CANNON1",  "CANNON2",  "IRONCUR9", "EMOVOUT1",
    "SONPULSE", "SANDBAG2", "MINEBLO1", "CHUTE1",   "DOGY1",    "DOGW5",    "DOGG5P",   "FIREBL3",
    "FIRETRT1", "GRENADE1", "GUN11",    "GUN13",    "EYESSIR1", "GUN27",    "HEAL2",    "HYDROD1",
    "INVUL2",   "KABOOM1",  "KABOOM12", "KABOOM15", "SPLASH9",  "KABOOM22", "AACANON3", "TANDETH1",
    "MGUNINF1", "MISSILE1", "MISSILE6", "MISSILE7", "x",        "PILLBOX1", "RABEEP1",  "RAMENU1",
    "SILENCER", "TANK5",    "TANK6",    "TORPEDO1", "TURRET1",  "TSLACHG2", "TESLA1",   "SQUISHY2",
    "SCOLDY1",  "RADARON2", "RADARDN1", "PLACBLDG", "KABOOM30", "KABOOM25", "x",        "DOGW7",
    "DOGW3PX",  "CRMBLE2",  "CASHUP1",  "CASHDN1",  "BUILD5",   "BLEEP9",   "BLEEP6",   "BLEEP5",
    "BLEEP17",  "BLEEP13",  "BLEEP12",  "BLEEP11",  "H2OBOMB2", "CASHTURN", "TUFFGUY1", "ROKROLL1",
    "LAUGH1",   "CMON1",    "BOMBIT1",  "GOTIT1",   "KEEPEM1",  "ONIT1",    "LEFTY1",   "YEAH1",
    "YES1",     "YO1",      "WALLKIL2", "x",        "GUN5",     "SUBSHOW1", "EINAH1",   "EINOK1",
    "EINYES1",  "MINE1",    "SCOMND1",  "SYESSIR1", "SINDEED1", "SONWAY1",  "SKING1",   "MRESPON1",
    "MYESSIR1", "MAFFIRM1", "MMOVOUT1", "BEEPSLCT", "SYEAH1",   "ANTDIE",   "ANTBITE",  "SMOUT1",
    "SOKAY1",   "x",        "SWHAT1",   "SAFFIRM1", "STAVCMDR", "STAVCRSE", "STAVYES",  "STAVMOV",
    "BUZZY1",   "RAMBO1",   "RAMBO2",   "RAMBO3",   "MYES1",    "MHOWDY1",  "MRISE1",   "MHUH1",
    "MHEAR1",   "MLAFF1",   "MBOSS1",   "MYEEHAW1", "MHOTDIG1", "MWRENCH1", "JBURN1",   "JCHRGE1",
    "JCRISP1",  "JDANCE1",  "JJUICE1",  "JJUMP1",   "JLIGHT1",  "JPOWER1",  "JSHOCK1",  "JYES1",
    "CHROTNK1", "FIXIT1",   "MADCHRG2", "MADEXPLO", "SHKTROP1"};
const rw_ra_registry rw_ra_sounds = RW_RA_REGISTRY("sound", sound_names);

int32_t rw_ra_find(const rw_ra_registry *registry, const char *name)
{
    char first = rw_to_lower(name[0]);
    for (int32_t i = 0; i < registry->count; i++) {
        const char *candidate = rw_ra_name(registry, i);
        if (rw_to_lower(candidate[0]) == first && rw_text_equal_folded(candidate, name))
            return i;
    }
    return RW_RA_NONE;
}

void rw_ra_offer(const rw_ra_registry *registry, rw_nearest *nearest)
{
    for (int32_t i = 0; i < registry->count; i++)
        rw_nearest_offer(nearest, rw_ra_name(registry, i));
}
