/* The `baba` rules: how things move, and what is in their way. */
#include "support/scenes.h"

static void players_walk_and_push(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"YOU follows the input", "BABA IS YOU", "baba ./. .", "RDLU", "baba^ ./. ."},
        {"a blocked YOU still turns", "BABA IS YOU", "baba .", "L", "baba< ."},
        {"what has no property is walked on", "BABA IS YOU", "baba rock", "R", ". baba+rock"},
        {"STOP blocks", "BABA IS YOU, WALL IS STOP", "baba wall", "R", "baba wall"},
        {"a push moves a whole line and turns it", "BABA IS YOU, ROCK IS PUSH", ". rock rock baba",
         "L", "rock< rock< baba< ."},
        {"words are PUSH", "BABA IS YOU", "baba WIN .", "R", ". baba WIN"},
        {"a line against the edge stays", "BABA IS YOU, ROCK IS PUSH", "baba rock rock", "R",
         "baba rock rock"},
        {"PUSH wins over STOP", "BABA IS YOU, ROCK IS STOP AND PUSH", "baba rock .", "R",
         ". baba rock"},
        {"a stack is pushed together", "BABA IS YOU, ROCK AND KEY IS PUSH", "baba rock+key .", "R",
         ". baba key+rock"},
        {"a STOP in the stack holds all of it", "BABA IS YOU, ROCK IS PUSH, WALL IS STOP",
         "baba rock+wall .", "R", "baba rock+wall ."},
        {"players pile up at the edge", "BABA IS YOU", "baba baba", "R", ". baba+baba"},
        {"a line of YOU and STOP advances together", "BABA IS YOU AND STOP", "baba baba baba .",
         "R", ". baba baba baba"},
        {"a line of YOU and PUSH moves one cell", "BABA IS YOU AND PUSH", "baba baba baba . . .",
         "R", ". baba baba baba . ."},
        {"two pushers move a rock one cell", "BABA IS YOU, ROCK IS PUSH", "baba+baba rock . .", "R",
         ". baba+baba rock ."},
        {"two YOU rules give one step", "BABA IS YOU, BABA IS YOU", "baba . .", "R", ". baba ."},
        {"FLOAT does not lift over STOP or PUSH",
         "BABA IS YOU AND FLOAT, ROCK IS PUSH, WALL IS STOP", "baba rock . wall", "RR",
         ". baba rock wall"},
        {"SLEEP keeps YOU from moving", "BABA IS YOU AND SLEEP", "baba .", "R", "baba ."},
        {"what sleeps can be pushed", "BABA IS YOU, KEKE IS SLEEP AND PUSH AND MOVE",
         "baba keke . .", "R", ". baba keke ."},
        {"YOU2 takes the keys while nothing is YOU", "KEKE IS YOU2", "keke .", "R", ". keke"},
        {"YOU2 waits while something is YOU", "BABA IS YOU, KEKE IS YOU2", "baba ./keke .", "R",
         ". baba/keke ."},
    };
    assert_scenes("baba", scenes);
}

static void things_move_by_themselves(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"MOVE goes ahead, with nothing YOU", "KEKE IS MOVE", "keke . .", "WW", ". . keke"},
        {"a blocked MOVE turns and steps at once", "KEKE IS MOVE", ". keke", "W", "keke< ."},
        {"blocked both ways, it stays turned round", "KEKE IS MOVE", "keke", "W", "keke<"},
        {"each MOVE rule gives a step", "KEKE IS MOVE, KEKE IS MOVE", "keke . . .", "W",
         ". . keke ."},
        {"a mover that was held up does not turn again", "KEKE IS MOVE AND MOVE AND MOVE", ". keke",
         "W", "keke< ."},
        {"MOVE pushes", "KEKE IS MOVE, ROCK IS PUSH", "keke rock .", "W", ". keke rock"},
        {"movers pass one another", "KEKE IS MOVE", "keke keke<", "W", "keke< keke"},
        {"YOU and MOVE give two steps", "BABA IS YOU AND MOVE", ". . baba", "L", "baba< . ."},
        {"YOU moves before MOVE", "BABA IS YOU AND STOP, KEKE IS MOVE", ". keke ./. . baba", "U",
         "keke< . baba^/. . ."},
        {"AUTO does not turn round", "KEKE IS AUTO", "keke .", "WW", ". keke>"},
        {"SLEEP stops MOVE", "KEKE IS MOVE AND SLEEP", "keke .", "W", "keke ."},
        {"NUDGE keeps the facing", "KEKE IS NUDGELEFT", ". keke^", "W", "keke^ ."},
        {"NUDGE goes right, up, left and down in turn", "KEKE IS NUDGEUP AND NUDGERIGHT",
         "# ./keke .", "W", "# keke/. ."},
        {"NUDGEDOWN pushes", "KEKE IS NUDGEDOWN, ROCK IS PUSH", "keke/rock/.", "W", "./keke/rock_"},
        {"REVERSE goes the other way", "BABA IS YOU AND REVERSE", ". baba .", "R", "baba . ."},
        {"a new MOVE rule acts from the next turn", "BABA IS YOU",
         "baba KEKE . IS MOVE/keke . . . .", "RW", ". baba KEKE IS MOVE/. keke . . ."},
        {"a broken MOVE rule lasts out its turn", "BABA IS YOU", ". . ./KEKE IS MOVE/baba keke .",
         "U", "KEKE . ./baba IS MOVE/. . keke"},
    };
    assert_scenes("baba", scenes);
}

static void things_are_turned(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"a direction word comes before MOVE", "KEKE IS MOVE AND UP", "./keke", "W", "keke^/."},
        {"of direction words, the last of right, up, left, down wins",
         "KEKE IS LEFT AND RIGHT AND UP", "keke", "W", "keke<"},
        {"what sleeps is not turned", "KEKE IS DOWN AND SLEEP", "keke", "W", "keke>"},
        {"TURN is clockwise", "KEKE IS TURN", "keke", "W", "keke_"},
        {"DETURN is anticlockwise", "KEKE IS DETURN", "keke", "W", "keke^"},
        {"TURN adds up", "KEKE IS TURN AND TURN", "keke", "W", "keke<"},
        {"FOLLOW faces the nearest, and does not move", "KEKE FOLLOW ROCK", "rock keke . rock", "W",
         "rock keke< . rock"},
        {"FOLLOW prefers the vertical", "KEKE FOLLOW ROCK", "keke ./. rock", "W", "keke_ ./. rock"},
        {"FOLLOW passes over its own cell", "KEKE FOLLOW ROCK", "rock . keke+rock", "W",
         "rock . keke<+rock"},
    };
    assert_scenes("baba", scenes);
}

static void things_are_pulled_and_swapped(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"PULL follows, in a chain", "BABA IS YOU, KEY IS PULL", "key key baba .", "R",
         ". key key baba"},
        {"PULL blocks", "BABA IS YOU, KEY IS PULL", "baba key .", "R", "baba key ."},
        {"PULL with PUSH gives way", "BABA IS YOU, KEY IS PULL AND PUSH", "baba key .", "R",
         ". baba key"},
        {"PULL does not follow sideways", "BABA IS YOU, KEY IS PULL", "key baba/. .", "D",
         "key ./. baba"},
        {"a blocked move pulls nothing", "BABA IS YOU, KEY IS PULL", "key baba", "R", "key baba"},
        {"what is pushed pulls too", "BABA IS YOU, ROCK IS PUSH, KEY IS PULL", "baba+key rock .",
         "R", ". baba+key rock"},
        {"SWAP trades places with what enters it", "BABA IS YOU, ROCK IS SWAP AND STOP",
         "baba rock", "R", "rock baba"},
        {"SWAP wins over PUSH", "BABA IS YOU, ROCK IS SWAP AND PUSH", "baba rock .", "R",
         "rock baba ."},
        {"a SWAP mover trades with all that is ahead", "BABA IS YOU AND SWAP, WALL IS STOP",
         "baba wall+rock .", "R", "rock+wall baba ."},
        {"the edge blocks a SWAP mover", "BABA IS YOU AND SWAP", "baba", "R", "baba"},
    };
    assert_scenes("baba", scenes);
}

static void things_are_held_fast(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"STILL makes PUSH into STOP", "BABA IS YOU, ROCK IS PUSH AND STILL", "baba rock .", "R",
         "baba rock ."},
        {"STILL holds YOU", "BABA IS YOU AND STILL", "baba .", "R", "baba ."},
        {"STILL is not pulled", "BABA IS YOU, KEY IS PULL AND STILL", "key baba .", "R",
         "key . baba"},
        {"STILL is not shifted", "BELT IS SHIFT, ROCK IS STILL", "belt+rock .", "W", "belt+rock ."},
        {"LOCKEDRIGHT bars that way alone", "BABA IS YOU AND LOCKEDRIGHT", ". baba .", "RL",
         "baba . ."},
        {"LOCKEDUP, LOCKEDLEFT and LOCKEDDOWN",
         "BABA IS YOU AND LOCKEDUP AND LOCKEDLEFT AND LOCKEDDOWN", ". . ./. baba ./. . .", "ULDR",
         ". . ./. . baba/. . ."},
        {"a locked PUSH blocks", "BABA IS YOU, ROCK IS PUSH AND LOCKEDRIGHT", "baba rock .", "R",
         "baba rock ."},
        {"PHANTOM passes through, but not the edge",
         "BABA IS YOU AND PHANTOM, WALL IS STOP, ROCK IS PUSH", "baba wall rock .", "RRRR",
         ". wall rock baba"},
    };
    assert_scenes("baba", scenes);
}

static void things_are_carried(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"SHIFT moves and turns what touches it", "BELT IS SHIFT", ". belt<+rock", "W",
         "rock< belt<"},
        {"SHIFT comes after YOU", "BABA IS YOU, BELT IS SHIFT", "baba belt . .", "R",
         ". belt baba ."},
        {"SHIFT adds up", "BELT IS SHIFT AND SHIFT", "belt+rock . . .", "W", "belt . rock ."},
        {"SHIFT carries one cell a turn, and turns what arrives", "BELT IS SHIFT",
         "belt+rock belt_/. .", "W", "belt belt_+rock_/. ."},
        {"SHIFT misses what floats", "BELT IS SHIFT, ROCK IS FLOAT", "belt+rock .", "W",
         "belt+rock ."},
        {"what is shifted pushes", "BELT IS SHIFT, KEY IS PUSH", "belt+rock key .", "W",
         "belt rock key"},
        {"TELE sends to the other of its kind, once a turn", "BABA IS YOU, STAR IS TELE",
         "baba star . star", "R", ". star . baba+star"},
        {"TELE sends back in the next turn", "BABA IS YOU, STAR IS TELE", "baba star . star", "RW",
         ". baba+star . star"},
        {"TELE of two kinds do not connect", "BABA IS YOU, STAR AND MOON IS TELE",
         "baba star . moon", "R", ". baba+star . moon"},
        {"TELE misses what floats", "BABA IS YOU AND FLOAT, STAR IS TELE", "baba star . star", "R",
         ". baba+star . star"},
        {"FALL drops to the edge and keeps its facing", "ROCK IS FALL", "rock</./.", "W",
         "././rock<"},
        {"FALL stops at STOP, PUSH and PULL",
         "ROCK IS FALL, WALL IS STOP, BOX IS PUSH, KEY IS PULL",
         "rock rock rock/. . ./wall box key/. . .", "W", ". . ./rock rock rock/wall box key/. . ."},
        {"fallers land on one another", "ROCK IS FALL AND PUSH", "rock/rock/./.", "W",
         "././rock/rock"},
        {"FALL passes what would sink it", "ROCK IS FALL, WATER IS SINK", "rock/water/.", "W",
         "./water/rock"},
        {"FALL in the other three ways", "ROCK IS FALLUP, BOX IS FALLLEFT, KEY IS FALLRIGHT",
         ". key . ./. . . box/rock . . .", "W", "rock . . key/box . . ./. . . ."},
        {"a fallen word makes its rule in the same turn", "TEXT IS FALL",
         ". . FALL rock/ROCK IS . .", "W", ". . . ./ROCK IS FALL rock"},
    };
    assert_scenes("baba", scenes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_walk_and_push), cmocka_unit_test(things_move_by_themselves),
        cmocka_unit_test(things_are_turned),     cmocka_unit_test(things_are_pulled_and_swapped),
        cmocka_unit_test(things_are_held_fast),  cmocka_unit_test(things_are_carried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
