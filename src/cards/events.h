/* The events that cards handle, under the names and signatures by which scripts bind to them. */
#ifndef RW_CARDS_EVENTS_H
#define RW_CARDS_EVENTS_H

#include "rulewright/base.h"

typedef enum rw_card_event {
    /* Told to the card concerned. */
    RW_ON_CREATE,
    RW_ON_CAN_PLAY,
    RW_ON_PLAYED,
    RW_ON_ENTER,
    RW_ON_LEAVE,
    RW_ON_SELECTED,
    RW_ON_BEFORE_ATTACK,
    RW_ON_AFTER_ATTACK,
    RW_ON_ADVANCE,
    RW_ON_FALL_BACK,
    RW_ON_DRAWN,
    RW_ON_SPAWNED,
    RW_ON_BEFORE_RETREAT,
    RW_ON_BEFORE_DESTROYED,
    RW_ON_DESTROYED,
    RW_ON_RECEIVE_DAMAGE,
    RW_ON_DEAL_DAMAGE,
    RW_ON_MODIFY_DAMAGE,
    RW_ON_SURVIVED,
    RW_ON_VETERAN,
    RW_ON_SUPPRESSED,
    RW_ON_REVEALED,

    /* Broadcast to every other card that listens. */
    RW_ON_GAME_START,
    RW_ON_BEFORE_TURN,
    RW_ON_TURN_START,
    RW_ON_TURN_END,
    RW_ON_BEFORE_OTHER_PLAYED,
    RW_ON_OTHER_PLAYED,
    RW_ON_OTHER_ENTER,
    RW_ON_OTHER_LEAVE,
    RW_ON_AFTER_OTHER_LEAVE,
    RW_ON_BEFORE_OTHER_DESTROYED,
    RW_ON_OTHER_DESTROYED,
    RW_ON_OTHER_ADVANCE,
    RW_ON_OTHER_FALL_BACK,
    RW_ON_OTHER_MOVED,
    RW_ON_OTHER_DRAWN,
    RW_ON_OTHER_SPAWNED,
    RW_ON_OTHER_DISCARDED,
    RW_ON_OTHER_RESET,
    RW_ON_OTHER_RETREAT,
    RW_ON_INTEL,
    RW_ON_BEFORE_OTHER_ATTACK,
    RW_ON_SWITCH_TARGET,
    RW_ON_OTHER_ATTACK,
    RW_ON_AFTER_OTHER_ATTACK,
    RW_ON_OTHER_SURVIVED,
    RW_ON_OTHER_MODIFY_DAMAGE,
    RW_ON_OTHER_MODIFY_FINAL_DAMAGE,
    RW_ON_OTHER_DEAL_DAMAGE,
    RW_ON_OTHER_RECEIVE_DAMAGE,
    RW_ON_FATIGUE,
    RW_ON_OTHER_TARGETED,
    RW_ON_COUNTERMEASURE,
    RW_ON_SHUFFLE,
    RW_ON_DEPLOYMENT,
    RW_ON_DESTRUCTION,
    RW_ON_FRONTLINE_CHANGE,
    RW_ON_OTHER_PINNED,
    RW_ON_OTHER_UNPINNED,
    RW_CARD_EVENT_COUNT,
} rw_card_event;

/* A set of events. */
typedef uint64_t rw_card_events;

#define RW_EVENT_BIT(event) ((rw_card_events)1 << (event))
#define RW_BROADCAST_EVENTS (~(RW_EVENT_BIT(RW_ON_GAME_START) - 1))

enum {
    RW_CARD_ARGUMENT_LIMIT = 6,
};

/* The rules pass every argument as a number. */
typedef enum rw_card_value {
    RW_VALUE_CARD, /* A card's id, which a script gets as its object. */
    RW_VALUE_ID,
    RW_VALUE_NUMBER,
    RW_VALUE_BOOL,
    RW_VALUE_SIDE, /* 1 or 2. */
    RW_VALUE_LOCATION,
    RW_VALUE_METHOD,
    RW_VALUE_TEXT, /* An output that only a screen would show. */
} rw_card_value;

typedef enum rw_card_flow {
    RW_FLOW_IN,
    RW_FLOW_OUT,
    RW_FLOW_STOP,  /* An output that, once true, also ends the broadcast. */
    RW_FLOW_CHAIN, /* An output that starts as the input before it, and becomes the next card's. */
} rw_card_flow;

typedef struct rw_card_parameter {
    const char *name;
    rw_card_value value;
    rw_card_flow flow;
} rw_card_parameter;

typedef struct rw_card_event_info {
    const char *name;
    uint8_t trigger;                                      /* Its number in usedTriggers. */
    rw_card_parameter parameters[RW_CARD_ARGUMENT_LIMIT]; /* Unused ones have no name. */
} rw_card_event_info;

extern const rw_card_event_info rw_card_event_infos[RW_CARD_EVENT_COUNT];

/* How a card entered play. */
enum {
    RW_ENTERED_PLAYED = 1,
    RW_ENTERED_SPAWNED,
};

/* Why a card leaves the board. */
enum {
    RW_LEFT_DESTROYED = 1,
    RW_LEFT_RETREATED,
    RW_LEFT_RETURNED,
};

#endif
