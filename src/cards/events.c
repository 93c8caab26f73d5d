#include "cards/events.h"

/* clang-format off */
#define CARD(name) {name, RW_VALUE_CARD}
#define ID(name) {name, RW_VALUE_ID}
#define NUMBER(name) {name, RW_VALUE_NUMBER}
#define BOOL(name) {name, RW_VALUE_BOOL}
#define SIDE(name) {name, RW_VALUE_SIDE}
#define LOCATION(name) {name, RW_VALUE_LOCATION}
#define REASON(name) {name, RW_VALUE_TEXT, RW_FLOW_OUT}
#define METHOD {"method", RW_VALUE_METHOD}
#define STOP {"stopAction", RW_VALUE_BOOL, RW_FLOW_STOP}
#define ATTACK CARD("attackerCard"), CARD("defenderCard")
#define HIT CARD("dealer"), CARD("receiver"), BOOL("inCombat"), NUMBER("damage")
#define NEW_DAMAGE {"newDamage", RW_VALUE_NUMBER, RW_FLOW_CHAIN}

const rw_card_event_info rw_card_event_infos[RW_CARD_EVENT_COUNT] = {
    [RW_ON_CREATE] = {"OnCreateCard"},
    [RW_ON_CAN_PLAY] = {"CanPlayFromHand", 0,
        {{"canIt", RW_VALUE_BOOL, RW_FLOW_OUT}, REASON("reason"), REASON("reasonParam1"),
         REASON("reasonParam2"), {"targetedCard", RW_VALUE_CARD, RW_FLOW_OUT}}},
    [RW_ON_PLAYED] = {"OnPlayedFromHand", 0, {CARD("targetCard")}},
    [RW_ON_ENTER] = {"OnEnterPlay", 0, {METHOD}},
    [RW_ON_LEAVE] = {"OnLeaveBoardOrOwner", 0, {LOCATION("goingToLocation"), METHOD}},
    [RW_ON_SELECTED] = {"OnHandTargetSelected", 0, {ID("handTargetCardID"), ID("instigatorID")}},
    [RW_ON_BEFORE_ATTACK] = {"OnBeforeAttack", 0, {CARD("defenderCard")}},
    [RW_ON_AFTER_ATTACK] = {"OnAfterAttack", 0,
        {CARD("defenderCard"), BOOL("wasShockAttack"), NUMBER("attackCost")}},
    [RW_ON_ADVANCE] = {"OnMoveToFrontline", 0, {BOOL("forceMove"), NUMBER("moveCost")}},
    [RW_ON_FALL_BACK] = {"OnMoveFromFrontline"},
    [RW_ON_DRAWN] = {"OnCardDrawnFromDeck", 0, {BOOL("startOfTurnDraw"), SIDE("drawnSide")}},
    [RW_ON_SPAWNED] = {"OnCardSpawnedInHand", 0, {SIDE("spawnedSide")}},
    [RW_ON_BEFORE_RETREAT] = {"OnBeforeRetreat", 0, {STOP}},
    [RW_ON_BEFORE_DESTROYED] = {"OnBeforeDestroyed", 0, {CARD("killer")}},
    [RW_ON_DESTROYED] = {"OnDestroyed", 0, {CARD("killer")}},
    [RW_ON_RECEIVE_DAMAGE] = {"OnReceiveDamage", 0,
        {CARD("dealer"), BOOL("inCombat"), NUMBER("damage")}},
    [RW_ON_DEAL_DAMAGE] = {"OnCardDealDamage", 0,
        {CARD("receiver"), BOOL("inCombat"), NUMBER("damage")}},
    [RW_ON_MODIFY_DAMAGE] = {"OnCardDealDamage_ModifyDamageDealt", 0,
        {CARD("receiver"), BOOL("inCombat"), NUMBER("damage"), NEW_DAMAGE}},
    [RW_ON_SURVIVED] = {"OnSurvivedCombat", 0, {CARD("opponentCard")}},
    [RW_ON_VETERAN] = {"OnBecomingVeteran"},
    [RW_ON_SUPPRESSED] = {"OnSuppressed"},
    [RW_ON_REVEALED] = {"OnCardRevealed"},

    [RW_ON_GAME_START] = {"OnStartOfGame", 63},
    [RW_ON_BEFORE_TURN] = {"OnBeforeStartOfTurn", 20},
    [RW_ON_TURN_START] = {"OnStartOfTurn", 64, {NUMBER("turnNumber")}},
    [RW_ON_TURN_END] = {"OnEndOfTurn", 25, {NUMBER("turnNumber")}},
    [RW_ON_BEFORE_OTHER_PLAYED] = {"OnBeforeOtherCardPlayedFromHand", 19, {CARD("cardPlayed")}},
    [RW_ON_OTHER_PLAYED] = {"OnOtherCardPlayedFromHand", 51, {CARD("cardPlayed")}},
    [RW_ON_OTHER_ENTER] = {"OnOtherCardEnterPlay", 43, {CARD("cardPlayed"), METHOD}},
    [RW_ON_OTHER_LEAVE] = {"OnOtherCardLeaveBoardOrOwner", 46,
        {CARD("cardLeaving"), LOCATION("goingToLocation"), METHOD}},
    [RW_ON_AFTER_OTHER_LEAVE] = {"OnAfterOtherCardLeaveBoardOrOwner", 8,
        {CARD("cardLeaving"), LOCATION("oldLocation")}},
    [RW_ON_BEFORE_OTHER_DESTROYED] = {"OnBeforeOtherCardDestroyed", 15,
        {CARD("cardDestroyed"), CARD("killer")}},
    [RW_ON_OTHER_DESTROYED] = {"OnOtherCardDestroyed", 39,
        {CARD("cardDestroyed"), CARD("killer"), BOOL("triggerNotDestroyed"),
         LOCATION("destroyedLocation"), BOOL("selfIsAlsoGettingDestroyed"),
         BOOL("destroyedInCombat")}},
    [RW_ON_OTHER_ADVANCE] = {"OnOtherCardMoveToFrontline", 50,
        {CARD("cardMoved"), BOOL("forceMove"), NUMBER("moveCost")}},
    [RW_ON_OTHER_FALL_BACK] = {"OnOtherCardMoveFromFrontline", 49, {CARD("cardMoved")}},
    [RW_ON_OTHER_MOVED] = {"OnOtherCardLocationMoved", 47,
        {CARD("cardMoved"), LOCATION("oldLocation"), LOCATION("newLocation")}},
    [RW_ON_OTHER_DRAWN] = {"OnOtherCardDrawnFromDeck", 42,
        {ID("drawnCardID"), BOOL("startOfTurnDraw"), SIDE("drawnSide")}},
    [RW_ON_OTHER_SPAWNED] = {"OnOtherCardSpawnedInHand", 57,
        {ID("spawnedCardID"), SIDE("spawnedSide")}},
    [RW_ON_OTHER_DISCARDED] = {"OnOtherCardDiscarded", 41,
        {CARD("discardedCard"), ID("discarderID")}},
    [RW_ON_OTHER_RESET] = {"OnOtherCardReset", 53, {CARD("cardReset"), ID("resetCardID")}},
    [RW_ON_OTHER_RETREAT] = {"OnOtherCardRetreat", 54, {CARD("card"), STOP}},
    [RW_ON_INTEL] = {"OnIntelTriggered", 28, {CARD("card"), NUMBER("count")}},
    [RW_ON_BEFORE_OTHER_ATTACK] = {"OnBeforeOtherCardAttacks", 13, {ATTACK}},
    [RW_ON_SWITCH_TARGET] = {"OnOtherCardAttackSwitchTarget", 30,
        {ATTACK, {"newDefender", RW_VALUE_CARD, RW_FLOW_CHAIN}}},
    [RW_ON_OTHER_ATTACK] = {"OnOtherCardAttacks", 31, {ATTACK}},
    [RW_ON_AFTER_OTHER_ATTACK] = {"OnAfterOtherCardAttacks", 4, {ATTACK}},
    [RW_ON_OTHER_SURVIVED] = {"OnOtherCardSurvivedCombat", 59,
        {CARD("survivor"), CARD("opponentCard")}},
    [RW_ON_OTHER_MODIFY_DAMAGE] = {"OnOtherCardModifyDamage", 37, {HIT, NEW_DAMAGE}},
    [RW_ON_OTHER_MODIFY_FINAL_DAMAGE] = {"OnOtherCardModifyFinalDamage", 38, {HIT, NEW_DAMAGE}},
    [RW_ON_OTHER_DEAL_DAMAGE] = {"OnOtherCardDealDamage", 36, {HIT}},
    [RW_ON_OTHER_RECEIVE_DAMAGE] = {"OnOtherCardReceiveDamage", 52, {HIT}},
    [RW_ON_FATIGUE] = {"OnFatigueDamage", 26, {SIDE("fatiguedSide"), NUMBER("damage")}},
    [RW_ON_OTHER_TARGETED] = {"OnOtherCardTargeted", 2,
        {CARD("targetCard"), CARD("cardPlayed"), STOP}},
    [RW_ON_COUNTERMEASURE] = {"OnCountermeasureTriggered", 21, {CARD("card")}},
    [RW_ON_SHUFFLE] = {"OnDeckShuffled", 22, {SIDE("shuffledSide")}},
    [RW_ON_DEPLOYMENT] = {"OnDeploymentEffectTriggered", 23, {CARD("card")}},
    [RW_ON_DESTRUCTION] = {"OnDestructionEffectTriggered", 24, {CARD("card")}},
    [RW_ON_FRONTLINE_CHANGE] = {"OnFrontlineOwnershipChange", 27, {SIDE("newOwner")}},
    [RW_ON_OTHER_PINNED] = {"OnOtherUnitPinned", 61, {CARD("card")}},
    [RW_ON_OTHER_UNPINNED] = {"OnOtherUnitUnpinned", 62, {CARD("card")}},
};
/* clang-format on */
