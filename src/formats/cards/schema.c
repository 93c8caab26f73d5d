#include "formats/cards/schema.h"

#include "cards/set.h"

#define INTEGER(limits) .content = RW_CONTENT_INTEGER, .range = &(limits)
#define BOOL .content = RW_CONTENT_BOOL
#define CHOICE(rows) .content = RW_CONTENT_CHOICE, .choices = (rows)
#define FACTION .content = RW_CONTENT_WORD, .vocabulary = &faction_words
#define CARD .content = RW_CONTENT_LINK, .kind = &rw_card_kind
#define PLACED .content = RW_CONTENT_RECORD, .record = &placed_type, .shape = RW_SHAPE_LIST

static const rw_range stats = {0, RW_CARD_STAT_LIMIT};
static const rw_range defenses = {1, RW_CARD_STAT_LIMIT};
static const rw_range armors = {0, RW_ARMOR_LIMIT};
static const rw_range ranges = {1, RW_LONG_RANGE};
static const rw_range hand_counts = {0, RW_HAND_LIMIT};
static const rw_range kredits = {0, RW_KREDIT_LIMIT};
static const rw_range places = {0, RW_LINE_LIMIT - 1};
static const rw_range deck_sizes = {10, RW_DECK_LIMIT};
static const rw_range copies = {0, RW_DECK_LIMIT};
static const rw_range triggers = {0, UINT8_MAX};
static const rw_range turns = {1, RW_TURN_LIMIT};

static const rw_vocabulary faction_words = {.name = "faction"};
static const rw_vocabulary card_words = {.name = "card"};

/* The number is how many copies a deck may hold. */
static const rw_choice rarities[] = {
    {"standard", NULL, 4}, {"limited", NULL, 3}, {"special", NULL, 2},
    {"elite", NULL, 1},    {"token", NULL, 0},   {0},
};

static const rw_choice keywords[] = {
    {"blitz", NULL, RW_BLITZ},
    {"guard", NULL, RW_GUARD},
    {"smokescreen", NULL, RW_SMOKESCREEN},
    {"ambush", NULL, RW_AMBUSH},
    {"fury", NULL, RW_FURY},
    {"shock", NULL, RW_SHOCK},
    {"mobilize", NULL, RW_MOBILIZE},
    {"alpine", NULL, RW_ALPINE},
    {"covert", NULL, RW_COVERT},
    {"salvage", NULL, RW_SALVAGE},
    {"bond", NULL, RW_BOND},
    {"immune", NULL, RW_IMMUNE},
    {0},
};

static const rw_choice aims[] = {
    {"nothing", NULL, 0},
    {"unit", NULL, RW_AIM_FRIENDS | RW_AIM_ENEMIES},
    {"friendly_unit", NULL, RW_AIM_FRIENDS},
    {"enemy_unit", NULL, RW_AIM_ENEMIES},
    {"any", NULL, RW_AIM_FRIENDS | RW_AIM_ENEMIES | RW_AIM_HQS},
    {"friend", NULL, RW_AIM_FRIENDS | RW_AIM_HQS},
    {"enemy", NULL, RW_AIM_ENEMIES | RW_AIM_HQS},
    {0},
};

static const rw_choice zones[] = {
    {"board", NULL, 1 << RW_ZONE_SUPPORT | 1 << RW_ZONE_FRONT},
    {"hand", NULL, 1 << RW_ZONE_HAND},
    {"deck", NULL, 1 << RW_ZONE_DECK},
    {"discard", NULL, 1 << RW_ZONE_DISCARD},
    {0},
};

static const rw_field card_fields[] = {
    {"title", NULL, .is_inert = true,
     .help = "Its name for people. Left out, its id with spaces between the words."},
    {"text", NULL, .is_inert = true, .help = "What it does, in words."},
    {"faction", NULL, FACTION, .help = "Its nation. A card without one fits any deck."},
    {"rarity", NULL, CHOICE(rarities), .fallback = "standard",
     .help = "A deck may hold 4, 3, 2 or 1 copies, and no tokens."},
    {"cost", NULL, INTEGER(stats), .help = "The kredits that playing it takes."},
    {"keywords", NULL, CHOICE(keywords), .shape = RW_SHAPE_SET, .help = "Those without a number."},
    {"intel", NULL, INTEGER(hand_counts),
     .help = "Playing it reveals this many cards in the enemy's hand."},
    {"target", NULL, CHOICE(aims), .fallback = "nothing",
     .help = "What it is played on. Its CanPlayFromHand can narrow that."},
    {"choose_one", NULL, .shape = RW_SHAPE_LIST,
     .help = "Two branches in words, of which WhichChooseOne tells the one chosen."},
    {"develops", NULL, CARD, .shape = RW_SHAPE_LIST,
     .help = "The pool from which selectCardToDraw offers three cards."},
    {"listens", NULL, CHOICE(zones), .shape = RW_SHAPE_SET, .fallback = "board",
     .help = "Where broadcast events reach it. They always reach an armed countermeasure."},
    {"triggers", NULL, INTEGER(triggers), .shape = RW_SHAPE_LIST,
     .help = "If given, only the broadcasts with these numbers reach it."},
    {"script", .help = "The class that handles its events, if that is not named after the card."},
};

static const rw_type card_type = {.name = "card", RW_FIELDS(card_fields)};

static const rw_field unit_fields[] = {
    {"attack", NULL, INTEGER(stats), .help = "The damage that it deals in combat."},
    {"defense", NULL, INTEGER(defenses), .fallback = "1", .help = "The damage that destroys it."},
    {"operation_cost", NULL, INTEGER(stats), .fallback = "1",
     .help = "The kredits that each move or attack takes."},
    {"range", NULL, INTEGER(ranges),
     .help = "1 reaches the next line and 2 any. Left out, it follows from the type."},
    {"heavy_armor", NULL, INTEGER(armors), .help = "It takes this much less in combat."},
    {"pincer_attack", NULL, INTEGER(stats),
     .help = "Pincer: it is deployed on a friendly unit, and both gain this while both stay."},
    {"pincer_defense", NULL, INTEGER(stats), .help = "The same for defense."},
    {"veteran", NULL, CARD,
     .help = "MakeVeteran gives it this card's numbers and keywords, and otherwise its own."},
};

static const rw_type unit_type = {.name = "unit", .base = &card_type, RW_FIELDS(unit_fields)};

static const rw_field hq_fields[] = {
    {"defense", NULL, INTEGER(defenses), .fallback = "20",
     .help = "The damage that loses the game."},
};

static const rw_type card_types[] = {
    {"order", .base = &card_type, .tag = RW_CARD_ORDER, .help = "Resolves once."},
    {"infantry", .base = &unit_type, .tag = RW_CARD_INFANTRY, .help = "Moves or attacks."},
    {"tank", .base = &unit_type, .tag = RW_CARD_TANK, .help = "Moves and attacks in one turn."},
    {"artillery", .base = &unit_type, .tag = RW_CARD_ARTILLERY,
     .help = "Reaches any line, ignores Guard and takes no return damage."},
    {"fighter", .base = &unit_type, .tag = RW_CARD_FIGHTER,
     .help = "Reaches any line, and keeps bombers off the rest of its own."},
    {"bomber", .base = &unit_type, .tag = RW_CARD_BOMBER,
     .help = "Reaches any line and ignores Guard. Only fighters hit back, and it never does."},
    {"anti_air", .base = &unit_type, .tag = RW_CARD_ANTI_AIR, .help = "Fights as infantry does."},
    {"anti_tank", .base = &unit_type, .tag = RW_CARD_ANTI_TANK, .help = "Likewise."},
    {"tank_destroyer", .base = &unit_type, .tag = RW_CARD_TANK_DESTROYER,
     .help = "Likewise. Every type from infantry to this one has these fields."},
    {"countermeasure", .base = &card_type, .tag = RW_CARD_COUNTERMEASURE,
     .help = "Is armed in the hand, and may fire in the enemy's next turn."},
    {"hq", .base = &card_type, RW_FIELDS(hq_fields), .tag = RW_CARD_HQ,
     .help = "What a player defends."},
};

const rw_kind rw_card_kind = {"card", "cards", RW_KIND_CARD, RW_TYPES(card_types),
                              .help = "What is printed on a card of the card game."};

static const rw_field deck_fields[] = {
    {"cards", NULL, INTEGER(copies), .shape = RW_SHAPE_MAP, .vocabulary = &card_words,
     .help = "How many copies of each."},
    {"faction", NULL, FACTION, .help = "Its main nation, if not the one with the most cards."},
    {"hq", NULL, CARD, .help = "Left out, it has a plain one with 20 defense."},
    {"size", NULL, INTEGER(deck_sizes), .fallback = "39",
     .help = "How many cards it must hold, not counting the HQ."},
};

static const rw_type deck_types[] = {{"deck", RW_FIELDS(deck_fields)}};

const rw_kind rw_deck_kind = {"deck", "decks", RW_KIND_DECK, RW_TYPES(deck_types),
                              .help = "What a player of the card game brings."};

static const rw_field placed_fields[] = {
    {"card", NULL, CARD, .help = "Which card it is."},
    {"damage", NULL, INTEGER(stats), .help = "What a unit has taken."},
    {"new", NULL, BOOL, .help = "A unit that arrived in this turn."},
    {"pinned", NULL, BOOL, .help = "A unit that cannot act in its owner's present or next turn."},
    {"veteran", NULL, BOOL, .help = "A unit in its veteran form."},
    {"revealed", NULL, BOOL, .help = "A Covert unit that is face up."},
    {"armed", NULL, BOOL, .help = "A countermeasure in a hand."},
    {"seen", NULL, BOOL, .help = "A card in a hand that the enemy knows."},
};

static const rw_type placed_type = {"placed card", RW_FIELDS(placed_fields),
                                    .help = "A card in a position."};

static const rw_field side_fields[] = {
    {"hand", NULL, PLACED, .help = "Up to 9 cards."},
    {"support", NULL, PLACED, .help = "Up to 4 units, from the left."},
    {"frontline", NULL, PLACED, .help = "Up to 5 units. Only one side can have any."},
    {"deck", NULL, PLACED, .help = "From the top."},
    {"rest_of", .content = RW_CONTENT_LINK, .kind = &rw_deck_kind,
     .help = "The cards of this deck that the side has nowhere else lie under its `deck`."},
    {"discard", NULL, PLACED, .help = "In any order."},
    {"slots", NULL, INTEGER(kredits), .help = "Left out, as many as its turns have brought."},
    {"kredits", NULL, INTEGER(kredits), .help = "Left out, as many as its slots."},
    {"fatigue", NULL, INTEGER(stats), .help = "What its last draw from an empty deck cost."},
    {"hq", NULL, CARD, .help = "Left out, a plain one."},
    {"hq_defense", NULL, INTEGER(defenses), .help = "Left out, what is printed."},
    {"hq_place", NULL, INTEGER(places), .help = "How many units stand to the left of the HQ."},
};

static const rw_type side_type = {"card player", RW_FIELDS(side_fields),
                                  .help = "One side of a position."};

static const rw_choice sides[] = {{"first", NULL, 0}, {"second", NULL, 1}, {0}};

static const rw_field position_fields[] = {
    {"turn", NULL, INTEGER(turns), .fallback = "1", .help = "Counting both players' turns."},
    {"active", NULL, CHOICE(sides), .fallback = "first",
     .help = "Whose turn it is. It has drawn its card."},
    {"shuffle", NULL, BOOL, .fallback = "true", .help = "Each game shuffles the decks first."},
    {"first", .content = RW_CONTENT_RECORD, .record = &side_type, .help = "One player."},
    {"second", .content = RW_CONTENT_RECORD, .record = &side_type, .help = "The other."},
};

static const rw_type position_types[] = {{"position", RW_FIELDS(position_fields)}};

const rw_kind rw_position_kind = {"position", "positions", RW_KIND_POSITION,
                                  RW_TYPES(position_types),
                                  .help = "A card game in mid-turn, to play on from."};
