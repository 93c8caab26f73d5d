/* The `baba` rules: what things do on touching, and what they turn into. */
#include "support/scenes.h"

static void levels_are_won_and_ended(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"YOU touches WIN", "BABA IS YOU, FLAG IS WIN", "baba flag", "R", ". baba+flag",
         RW_PUZZLE_WIN},
        {"one object is both, but not before the first turn", "BABA IS YOU AND WIN", "baba", "W",
         "baba", RW_PUZZLE_WIN},
        {"FLOAT is a layer of its own", "BABA IS YOU, FLAG IS WIN AND FLOAT", "baba flag", "R",
         ". baba+flag"},
        {"two that float touch", "BABA IS YOU AND FLOAT, FLAG IS WIN AND FLOAT", "baba flag", "R",
         NULL, RW_PUZZLE_WIN},
        {"a rule that is made wins in the same turn", "BABA IS YOU", "baba BABA . IS WIN", "R",
         NULL, RW_PUZZLE_WIN},
        {"FLOAT is settled as the turn begins", "BABA IS YOU, FLAG IS WIN",
         "baba BABA+flag . IS FLOAT", "R", NULL, RW_PUZZLE_WIN},
        {"BONUS is collected and the level goes on", "BABA IS YOU, STAR IS BONUS", "baba star", "R",
         ". baba"},
        {"END ends the game", "BABA IS YOU, STAR IS END", "baba star", "R", NULL, RW_PUZZLE_END},
        {"END comes before WIN", "BABA IS YOU, STAR IS WIN AND END", "baba star", "R", NULL,
         RW_PUZZLE_END},
        {"DONE leaves without HAS", "ROCK IS DONE AND HAS KEY", "rock", "W", "."},
        {"ALL IS DONE is an ending", "ALL IS DONE", "rock", "W", NULL, RW_PUZZLE_DONE},
        {"cosmetic words do nothing", "BABA IS YOU AND BEST AND SAD AND WONDER AND HIDE AND RED",
         "baba .", "R", ". baba"},
    };
    assert_scenes("baba", scenes);
}

static void things_are_destroyed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"DEFEAT takes YOU and stays", "BABA IS YOU, SKULL IS DEFEAT", "baba skull", "R",
         ". skull"},
        {"DEFEAT spares what is not YOU", "BABA IS YOU, SKULL IS DEFEAT, ROCK IS PUSH",
         "baba rock skull", "R", ". baba rock+skull"},
        {"YOU and DEFEAT on one object", "BABA IS YOU AND DEFEAT", "baba", "W", "."},
        {"KILL is DEFEAT", "BABA IS YOU, SKULL IS KILL", "baba skull", "R", ". skull"},
        {"SINK takes all that it touches", "BABA IS YOU, WATER IS SINK", "baba WIN water+rock", "R",
         ". baba ."},
        {"SINK alone stays", "WATER IS SINK", "water", "W", "water"},
        {"two that are SINK take each other", "WATER IS SINK", "water+water", "W", "."},
        {"MELT on HOT", "BABA IS YOU AND MELT, LAVA IS HOT", "baba lava", "R", ". lava"},
        {"HOT and MELT on one object", "ICE IS HOT AND MELT", "ice", "W", "."},
        {"WEAK breaks on touch, and its STOP does not block", "BABA IS YOU, WALL IS STOP AND WEAK",
         "baba wall", "R", ". baba"},
        {"a floating WEAK STOP does block", "BABA IS YOU, WALL IS STOP AND WEAK AND FLOAT",
         "baba wall", "R", "baba wall"},
        {"WEAK breaks when its move is blocked", "BABA IS YOU AND WEAK", "baba", "R", "."},
        {"WEAK breaks when pushed against something", "BABA IS YOU, ROCK IS PUSH AND WEAK",
         "baba rock", "R", ". baba"},
        {"a WEAK MOVE turns round first", "KEKE IS MOVE AND WEAK", ". keke", "W", "keke ."},
        {"a WEAK MOVE that is shut in breaks", "KEKE IS MOVE AND WEAK", "keke", "W", "."},
        {"a WEAK DEFEAT does not defeat", "BABA IS YOU, SKULL IS DEFEAT AND WEAK", "baba skull",
         "R", ". baba"},
        {"BOOM takes its own cell", "ROCK IS BOOM", "key rock+key", "W", "key ."},
        {"each further BOOM reaches a cell further", "ROCK IS BOOM AND BOOM",
         "rock key key/key key key", "W", ". . key/. . key"},
        {"BOOM misses what floats", "ROCK IS BOOM, KEY IS FLOAT", "rock+key", "W", "key"},
        {"EAT goes through STOP", "BABA IS YOU AND EAT WALL, WALL IS STOP", "baba wall", "R",
         ". baba"},
        {"EAT on touch", "BABA IS YOU, SKULL EAT BABA", "baba skull", "R", ". skull"},
        {"EAT takes only its target", "BABA IS YOU AND EAT WALL", "baba rock", "R", ". baba+rock"},
        {"nothing is destroyed before the first turn", "WATER IS SINK", "water+rock", "",
         "rock+water"},
    };
    assert_scenes("baba", scenes);
}

static void keys_open_doors(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"a pushed key opens a STOP door",
         "BABA IS YOU, KEY IS PUSH AND OPEN, DOOR IS STOP AND SHUT", "baba key door", "R",
         ". baba ."},
        {"a pushed door is opened by a key",
         "BABA IS YOU, KEY IS STOP AND OPEN, DOOR IS PUSH AND SHUT", "baba door key", "R",
         ". baba ."},
        {"on touch", "KEY IS OPEN, DOOR IS SHUT", "key+door", "W", "."},
        {"one key opens one door", "KEY IS OPEN, DOOR IS SHUT", "key+door+door", "W", "door"},
        {"one door takes one key", "KEY IS OPEN, DOOR IS SHUT", "key+key+door", "W", "key"},
        {"OPEN and SHUT on one object", "KEY IS OPEN AND SHUT", "key", "W", "."},
        {"a floating key opens nothing",
         "BABA IS YOU, KEY IS PUSH AND OPEN AND FLOAT, DOOR IS STOP AND SHUT", "baba key door", "R",
         "baba key door"},
        {"a key that moves dies in its old cell",
         "KEY IS YOU AND OPEN AND HAS BOX, DOOR IS SHUT AND HAS ROCK", "key door", "R", "box rock"},
    };
    assert_scenes("baba", scenes);
}

static void safe_things_survive(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"SINK", "BABA IS YOU AND SAFE, WATER IS SINK", "baba water", "R", ". baba"},
        {"a SAFE SINK", "BABA IS YOU, WATER IS SINK AND SAFE", "baba water", "R", ". water"},
        {"DEFEAT and HOT", "BABA IS YOU AND SAFE AND MELT, LAVA IS HOT AND DEFEAT", "baba lava",
         "R", ". baba+lava"},
        {"WEAK", "BABA IS YOU AND SAFE AND WEAK", "baba rock", "RR", ". baba+rock"},
        {"OPEN", "BABA IS YOU AND SAFE AND OPEN, DOOR IS STOP AND SHUT", "baba door door", "RR",
         ". . baba"},
        {"BOOM", "ROCK IS BOOM AND SAFE", "rock+key", "W", "rock"},
        {"EAT", "BABA IS YOU, BABA EAT WALL, WALL IS STOP AND SAFE", "baba wall", "R", "baba wall"},
    };
    assert_scenes("baba", scenes);
}

static void things_are_created(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"HAS leaves its target, with the facing", "BABA IS YOU AND HAS KEY, SKULL IS DEFEAT",
         "skull baba", "L", "key<+skull ."},
        {"HAS leaves each target", "ROCK IS BOOM AND HAS KEY AND BOX", "rock", "W", "box+key"},
        {"HAS TEXT leaves the noun", "ROCK IS BOOM AND HAS TEXT", "rock", "W", "ROCK"},
        {"HAS NOT cancels one target", "ROCK IS BOOM AND HAS KEY AND BOX AND NOT KEY", "rock", "W",
         "box"},
        {"MAKE leaves a trail, with the facing", "BABA IS YOU AND MAKE KEY", ". . baba", "LL",
         "baba<+key< key< ."},
        {"MAKE adds none to one from an earlier turn", "ROCK MAKE KEY", "rock", "WW", "key+rock"},
        {"MAKE TEXT", "ROCK MAKE TEXT", "rock", "W", "ROCK+rock"},
        {"MORE spreads one cell a turn", "GRASS IS MORE", ". . ./. grass ./. . .", "W",
         ". grass ./grass grass grass/. grass ."},
        {"MORE fills a cell once", "GRASS IS MORE", "grass . grass", "WW", "grass grass grass"},
        {"MORE is kept out by STOP, PUSH and PULL", "GRASS IS MORE, WALL IS STOP, KEY IS PULL",
         ". wall ./key grass WIN/. rock .", "W", ". wall ./key grass WIN/. grass+rock ."},
    };
    assert_scenes("baba", scenes);
}

static void effects_come_in_order(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"what is defeated on the flag does not win", "BABA IS YOU, FLAG IS WIN AND DEFEAT",
         "baba flag", "R", ". flag"},
        {"but what it leaves can",
         "BABA AND KEKE IS YOU, BABA HAS KEKE, FLAG IS WIN, BABA IS MELT, FLAG IS HOT", "baba flag",
         "R", ". flag+keke", RW_PUZZLE_WIN},
        {"MORE before SINK", "GRASS IS MORE, WATER IS SINK", "grass water", "W", "grass ."},
        {"SINK before WEAK", "WATER IS SINK, ROCK IS WEAK", "water+rock", "W", "."},
        {"WEAK before MELT", "LAVA IS HOT AND WEAK, ICE IS MELT", "lava+ice", "W", "ice"},
        {"MELT before DEFEAT", "BABA IS YOU AND HOT, SKULL IS DEFEAT AND MELT", "baba skull", "R",
         ". baba"},
        {"DEFEAT before OPEN", "BABA IS YOU AND OPEN, DOOR IS SHUT AND DEFEAT", "baba+door", "W",
         "door"},
        {"MAKE before WIN", "BABA IS YOU AND MAKE FLAG, FLAG IS WIN", "baba", "W", NULL,
         RW_PUZZLE_WIN},
        {"what is new is spared by WEAK for a turn", "ROCK IS KEY, KEY IS WEAK", "rock+box", "W",
         "box+key"},
        {"and breaks in the next", "ROCK IS KEY, KEY IS WEAK", "rock+box", "WW", "box"},
        {"a sunk word's rule holds to the end of the turn", "BABA IS YOU, WATER IS SINK",
         "FLAG IS WIN+water baba+flag", "W", NULL, RW_PUZZLE_WIN},
    };
    assert_scenes("baba", scenes);
}

static void things_are_transformed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"not before the first turn", "ROCK IS KEY", "rock", "", "rock"},
        {"keeping the facing, and without HAS", "ROCK IS KEY AND HAS BOX", "rock^", "W", "key^"},
        {"into one of each target", "ROCK IS KEY AND BOX", "rock", "W", "box+key"},
        {"one link a turn", "ROCK IS KEY, KEY IS BOX", "rock key", "W", "key box"},
        {"a cycle alternates", "ROCK IS KEY, KEY IS ROCK", "rock key", "WWW", "key rock"},
        {"in the turn in which the rule is made", "BABA IS YOU", "baba ROCK . IS KEY rock", "R",
         ". baba ROCK IS KEY key"},
        {"X IS X protects", "ROCK IS KEY, ROCK IS ROCK", "rock", "W", "rock"},
        {"but only under its conditions", "ROCK IS KEY, ROCK ON BOX IS ROCK", "rock rock+box", "W",
         "key box+rock"},
        {"X IS NOT Y cancels that target", "ROCK IS KEY AND BOX, ROCK IS NOT KEY", "rock", "W",
         "box"},
        {"X IS NOT X removes, even against X IS X", "ROCK IS NOT ROCK, ROCK IS ROCK, ROCK HAS KEY",
         "rock", "W", "."},
        {"WRITE gives a noun or a property", "ROCK WRITE KEY, BOX WRITE WIN", "rock box", "W",
         "KEY WIN"},
        {"REVERT brings back what it first was", "ROCK IS KEY, KEY IS REVERT", "rock key", "WW",
         "rock key"},
    };
    assert_scenes("baba", scenes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_won_and_ended), cmocka_unit_test(things_are_destroyed),
        cmocka_unit_test(keys_open_doors),          cmocka_unit_test(safe_things_survive),
        cmocka_unit_test(things_are_created),       cmocka_unit_test(effects_come_in_order),
        cmocka_unit_test(things_are_transformed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
