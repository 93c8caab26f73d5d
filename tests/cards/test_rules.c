/* The rules of the card game, and what its host owes to scripts. */
#include "support/cards.h"

#include "base/memory.h"

static const card_case cases[] = {
    /* Kredits, hands and decks */
    {"a turn brings a slot, kredits and a card", "slots: 3", "slots: 3, kredits: 0",
     "end; slots2 4; kredits2 4; hand2 1; deck2 3"},
    {"turns bring no more than 12 slots", "", "slots: 12", "end; slots2 12"},
    {"effects raise slots and kredits to 24", "hand: [AssemblyLine, Smelt, Memo], slots: 24", "",
     "play Smelt; pick 1; kredits1 24; play AssemblyLine; slots1 24"},
    {"a card takes its cost", "hand: [Hulk, Friend, Buddy], kredits: 5", "",
     "play Friend; kredits1 4; cannot play Hulk"},
    {"a move or an attack takes the operation cost", "support: [Hulk], kredits: 1", "",
     "move Hulk; kredits1 0; cannot attack HQ2 with Hulk"},
    {"a card drawn into a full hand is discarded", "",
     "hand: [Memo, Memo, Memo, Memo, Memo, Memo, Memo, Memo, Memo], deck: [Foe]",
     "end; Foe in discard; hand2 9"},
    {"fatigue grows by one each time", "", "deck: []",
     "end; hq2 19; end; end; hq2 17; end; end; hq2 14"},
    {"a position takes the rest of a deck list",
     "hand: [FieldGun], deck: [Landship], rest_of: Ironmark", "",
     "deck1 38; FieldGun numbers 2; Landship numbers 1; Landship at 0"},
    {"the fall of an HQ ends the game", "support: [Kite]", "hq_defense: 2",
     "attack HQ2 with Kite; winner 1; cannot end"},
    {"numbers stop at 99", "hand: [Giant], support: [Friend]", "",
     "play Giant on Friend; Friend is 99/99"},

    /* Lines */
    {"a support line holds the HQ and four units",
     "hand: [Friend, Memo], support: [Mouse, Mouse, Mouse, Mouse]", "",
     "cannot play Friend; play Memo"},
    {"lines are ordered and close their gaps", "hand: [Friend], support: [Buddy, Hulk]", "",
     "play Friend at 0; HQ1 at 1; Hulk at 3; move Buddy; Hulk at 2; move Hulk at 0; Buddy at 1"},
    {"one side holds the frontline until its last unit leaves", "support: [Hulk]",
     "frontline: [Mouse]", "cannot move Hulk; attack Mouse with Hulk; move Hulk"},
    {"the frontline holds five", "support: [Hulk], frontline: [Mouse, Mouse, Mouse, Mouse, Mouse]",
     "", "cannot move Hulk"},
    {"a retreat into a full line goes to the hand", "hand: [FalseTrail]",
     "frontline: [Foe], support: [Mouse, Mouse, Mouse, Mouse]",
     "play FalseTrail on Foe; Foe in hand"},

    /* Types of unit */
    {"a new unit waits a turn", "hand: [Kite]", "",
     "play Kite; cannot move Kite; cannot attack HQ2 with Kite; end; end; attack HQ2 with Kite"},
    {"infantry moves or attacks", "support: [Friend]", "",
     "cannot attack HQ2 with Friend; move Friend; cannot attack HQ2 with Friend"},
    {"a tank does both, once each", "support: [Hulk]", "",
     "move Hulk; attack HQ2 with Hulk; cannot attack HQ2 with Hulk; Hulk is 3/8"},
    {"both units deal their damage at once", "frontline: [Mouse]", "support: [Mouse]",
     "attack Mouse#2 with Mouse; Mouse in discard; Mouse#2 in discard"},
    {"artillery answers but is not answered", "support: [Lobber, Kite]", "support: [Lobber]",
     "attack Lobber#2 with Lobber; Lobber is 2/3; attack Lobber#2 with Kite; Kite is 2/2"},
    {"a bomber never answers", "support: [Kite]", "support: [Dropper]",
     "attack Dropper with Kite; Kite is 2/4"},
    {"a fighter covers only its own line", "support: [Dropper, Dropper]",
     "support: [Foe, Kite], frontline: [Rival]",
     "cannot attack Foe with Dropper; attack Rival with Dropper; Dropper is 2/3; attack Kite with "
     "Dropper#2; Dropper#2 is 2/1"},

    /* Keywords and states */
    {"Guard covers neighbours without Guard", "support: [Kite, Lobber]",
     "support: [FoundryGuard, AirfieldGuard, Foe]",
     "cannot attack Foe with Kite; attack Foe with Lobber; attack AirfieldGuard with Kite"},
    {"Smokescreen goes on moving or attacking", "support: [Marksman, Marksman]",
     "frontline: [Mouse]",
     "attack Mouse with Marksman; Marksman lacks Smokescreen; move Marksman#2; Marksman#2 lacks "
     "Smokescreen"},
    {"Smokescreen is not held with Guard", "hand: [Posting], support: [Marksman]", "",
     "play Posting on Marksman; Marksman has Guard; Marksman lacks Smokescreen"},
    {"Ambush strikes first once a turn", "frontline: [Mouse, Mouse]", "support: [Poachers]",
     "attack Poachers with Mouse; Poachers is 3/2; attack Poachers with Mouse#2; Poachers is 3/1"},
    {"Ambush does nothing to artillery", "support: [{card: Lobber, damage: 2}]",
     "support: [Poachers]", "attack Poachers with Lobber; Poachers in discard; Lobber is 2/1"},
    {"Heavy Armor does not reduce orders", "hand: [Strafe]", "support: [PlatedTank]",
     "play Strafe on PlatedTank; PlatedTank is 2/1"},
    {"Mobilize is lost to damage", "frontline: [Levy]", "support: [Mouse]",
     "attack Mouse with Levy; Levy lacks Mobilize; end; end; Levy is 1/2"},
    {"a Deployment effect needs the card to be played", "hand: [Drop]", "",
     "play Drop; Paratroopers in support"},
    {"a unit is deployed without a target if there is none", "hand: [Marksman]", "",
     "play Marksman; Marksman in support"},
    {"a Covert unit is inert and untouched until attacked",
     "hand: [RollingBarrage], support: [Kite]", "support: [Spy]",
     "Spy operates 1; play RollingBarrage; Spy is 1/5; attack HQ2 with Kite; end; Spy logged; end; "
     "attack Spy with Kite; Spy operates 3; Spy is 1/3"},
    {"a pin lasts to the end of its owner's next turn", "hand: [Snowbound]", "support: [Foe]",
     "play Snowbound on Foe; end; cannot move Foe; end; Foe lacks pinned; end; move Foe"},
    {"a pin at the start of the game lasts for its owner's first turn", "@Captives", "@Captives",
     "keep; keep; Subject has pinned; Subject#2 has pinned; end; end; Subject lacks pinned; "
     "Subject#2 lacks pinned"},
    {"suppression ends a bonus that was given for the turn",
     "hand: [Drummer, Hush], support: [Friend]", "",
     "play Drummer on Friend; Friend is 0/5; play Hush on Drummer; Friend is 2/5"},
    {"suppression leaves the printed numbers alone", "hand: [WeldedPlates], support: [PlatedTank]",
     "hand: [Blackout]",
     "play WeldedPlates on PlatedTank; end; play Blackout on PlatedTank; PlatedTank is 2/3; "
     "PlatedTank lacks Heavy Armor"},
    {"a countermeasure is armed until its owner's next turn", "hand: [CutWires, Memo]", "",
     "play CutWires; kredits1 8; cannot play CutWires; play Memo; CutWires has armed; end; "
     "CutWires has armed; end; CutWires lacks armed"},
    {"arming a countermeasure pays its Bond and gains its Intel", "hand: [Wiretap]", "hand: [Foe]",
     "play Wiretap; Wiretap has armed; hq1 19; Foe has seen"},
    {"a countermeasure is not an order", "hand: [CutWires], support: [SignalsOfficer]",
     "support: [Foe]", "play CutWires; wounds2 0"},

    /* (A) Bonuses are booked by source */
    {"removing one source leaves the others",
     "hand: [MeltAway, MeltAway], support: [ClanPiper, MarshalOrsk, Friend]", "",
     "Friend is 4/6; play MeltAway on ClanPiper; Friend is 3/6; play MeltAway#2 on MarshalOrsk; "
     "Friend is 2/5"},
    {"two copies are two sources", "hand: [MeltAway], support: [ClanPiper, ClanPiper, Friend]", "",
     "Friend is 4/5; play MeltAway on ClanPiper; Friend is 3/5"},
    {"a unit that only a bonus kept standing falls with it",
     "hand: [Wither, Hush], support: [MarshalOrsk, Subject]", "",
     "play Wither on Subject; Subject is 2/1; play Hush on MarshalOrsk; Subject in discard"},
    {"a bonus past the limit is undone exactly", "hand: [Sap], support: [Friend]", "",
     "play Sap on Friend; Friend is 0/5; end; Friend is 2/5"},

    /* (B) Bonuses for this turn are undone by source, wherever the card is */
    {"two sources both expire",
     "hand: [WarCry, WarCry, FullThrottle], support: [Hulk, MarshalOrsk]", "",
     "play WarCry; play WarCry#2; play FullThrottle on Hulk; Hulk is 10/9; end; Hulk is 4/9"},
    {"they expire in the hand, deck and discard pile",
     "hand: [Rally, Friend], deck: [Buddy], frontline: [Mouse]", "support: [Foe]",
     "play Rally; attack Foe with Mouse; Friend is 5/5; Buddy is 5/5; Mouse is 4/0; end; Friend is "
     "2/5; Buddy is 2/5; Mouse is 1/0"},
    {"a Pincer's link does not expire", "hand: [Escort], support: [Friend]", "",
     "play Escort on Friend; Friend is 7/6; end; Friend is 3/6"},
    {"a narrow frontline does not expire",
     "hand: [Gate], support: [Hulk], frontline: [Mouse, Mouse]", "",
     "play Gate; Gate has Fury; end; end; Gate lacks Fury; cannot move Hulk"},
    {"a bonus that was not registered stays", "hand: [WeldedPlates, WarCry], support: [Friend]", "",
     "play WeldedPlates on Friend; play WarCry; end; Friend has Heavy Armor 1"},

    /* (C) Deploying is not moving, and a card is told of its leaving while in place */
    {"deploying fires no move", "hand: [Subject], support: [Witness]", "",
     "play Subject; Subject logged enter1 played; Witness logged beforePlay enter1 play"},
    {"a card that leaves still has its neighbours",
     "hand: [MeltAway], support: [Witness, Subject, Friend]", "",
     "play MeltAway on Subject; Subject logged enter2 leave(at 5, beside 2, to 3); Witness logged "
     "beforePlay leave(at 5) reset moved5>3 left5 play"},
    {"a destroyed card is told in place too", "frontline: [Friend, Subject]", "support: [Hulk]",
     "attack Hulk with Subject; Subject logged enter2 dying leave(at 7, beside 1, to 8) destroyed"},

    /* (D) A move made by an effect fires each event once */
    {"a player's move", "support: [Witness, Subject]", "",
     "move Subject; Subject logged enter2 advance(false,1); Witness logged moved5>7 advance "
     "front1"},
    {"a forced advance", "hand: [Shove], support: [Witness, Subject]", "",
     "play Shove on Subject; Subject logged enter2 advance(true,0); Witness logged beforePlay "
     "moved5>7 advance front1 play"},
    {"a retreat from the frontline", "hand: [FalseTrail], support: [Witness]",
     "frontline: [Subject]",
     "play FalseTrail on Subject; Subject logged enter2 fallBack; Witness logged front2 beforePlay "
     "moved7>6 fallBack front0 play"},
    {"a retreat to the hand", "hand: [FalseTrail], support: [Witness]", "support: [Subject]",
     "play FalseTrail on Subject; Subject logged enter2 leave(at 6, beside 1, to 4); Witness "
     "logged beforePlay leave(at 6) reset moved6>4 left6 play"},
    {"a spawn in the frontline is no move", "hand: [Insert], support: [Witness]", "",
     "play Insert; Subject in frontline; Subject logged enter2; Witness logged beforePlay front1 "
     "enter2 play"},

    /* (E) What is tolerated is tallied */
    {"an unknown function is tallied and the effect goes on", "hand: [Mystery]", "",
     "play Mystery; hq2 19; skipped SummonDragon"},
    {"a function nested deeper than 8 is cut", "hand: [Echo]", "",
     "play Echo; hq1 28; skipped limit on nesting: Again"},
    {"an effect may make 200,000 calls", "hand: [Busy, Busy]", "",
     "play Busy branch 0; hq2 19; skipped; play Busy#2 branch 1; hq2 19; skipped limit on calls"},
    {"an unknown card is tallied", "hand: [Typo]", "",
     "play Typo; skipped SpawnCardInHandBySide: no card named 'Nobody'"},
    {"asking what is legal changes nothing", "hand: [Cheat]", "",
     "hq2 20; skipped DamageCard: nothing may change while a play is only considered"},
    {"an event that the host lacks is tallied", "hand: [Hopeful]", "", "skipped event OnEclipse"},

    /* The host's other duties */
    {"an order is in the discard pile while it resolves",
     "hand: [Locator], deck: [Friend], discard: [Buddy]", "",
     "play Locator; Locator logged self8 Buddy8 Friend1"},
    {"every parameter of an event is passed", "frontline: [Friend], support: [Coroner]",
     "support: [Mouse]",
     "attack Mouse with Friend; Coroner logged Mouse by Friend false 6 false true"},
    {"each card has its own members and store", "support: [Diarist], hand: [Diarist]", "",
     "end; end; play Diarist#2; end; Diarist logged 1:false 2:true 3:true; Diarist#2 logged "
     "1:false"},
    {"the store keeps strings and bools, and forgets", "hand: [Clerk]", "",
     "play Clerk; Clerk logged b true true false"},
    {"a choice in mid-effect waits until the effect is over", "hand: [Chooser, Friend]", "",
     "play Chooser; Chooser logged asked; cannot end; pick 0; Chooser logged asked Friend"},
    {"a function that the host lacks is found in a library", "hand: [Borrower]", "support: [Foe]",
     "play Borrower; Foe is 2/1"},
    {"the host's own functions come before a library's", "hand: [ShellBurst]", "support: [Foe]",
     "play ShellBurst on Foe; Foe is 2/2"},
    {"functions for the screen do nothing", "hand: [Showy]", "", "play Showy; hq2 19"},
    {"arguments that are no card or side do nothing", "hand: [Careless], support: [Friend]", "",
     "play Careless; hq1 20; hq2 20; Friend is 2/5; hand1 0"},
    {"each change type has its meaning", "hand: [Changes], support: [Friend]", "",
     "play Changes on Friend; Changes logged 5 6 3 7 2 4 2"},
    {"the queries list from the left",
     "hand: [Surveyor, Memo], support: [Friend], frontline: [Buddy]", "support: [Spy, Foe]",
     "play Surveyor; Surveyor logged Friend,Buddy,Foe, HQ,Friend,Buddy,HQ,Spy,Foe, Memo, 4 19 true "
     "false 9"},
    {"a class's defaults are its card", "hand: [Printed]", "",
     "Printed costs 4; play Printed; Printed is 5/6; Printed has Guard; Printed logged 5 4; end; "
     "Printed logged 5 4 end"},
    {"a class that lists no triggers hears no broadcast", "support: [Deaf]", "",
     "end; Deaf logged"},
};

int main(void)
{
    static const char *const paths[] = {"@frontier", TESTS_FOLDER "/cards/probes", NULL};
    return run_card_suite((card_suite){cases, RW_COUNT_OF(cases), paths});
}
