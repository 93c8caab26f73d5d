/* The `keke` rules, where they differ from the real game's. */
#include "support/scenes.h"

static void things_move_one_at_a_time(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"a line is pushed", "BABA IS YOU, ROCK IS PUSH", "baba rock WIN .", "R",
         ". baba rock WIN"},
        {"STOP wins over PUSH", "BABA IS YOU, ROCK IS PUSH, ROCK IS STOP", "baba rock .", "R",
         "baba rock ."},
        {"YOU blocks YOU, in the order of the rows", "BABA IS YOU", "baba baba .", "R",
         "baba . baba"},
        {"a blocked move does not turn", "BABA IS YOU", "baba", "L", "baba>"},
        {"MOVE things are solid", "BABA IS YOU, KEKE IS MOVE", "baba/keke", "D", "baba/keke"},
        {"a blocked MOVE turns and waits", "KEKE IS MOVE", ". keke", "W", ". keke<"},
        {"what has moved does not move again", "BABA IS YOU, BABA IS MOVE", "baba . .", "R",
         ". baba< ."},
        {"a second MOVE rule adds nothing", "KEKE IS MOVE, KEKE IS MOVE", "keke . .", "W",
         ". keke ."},
        {"MOVE walks onto YOU", "BABA IS YOU, KEKE IS MOVE", "keke baba", "W", ". baba+keke"},
    };
    assert_scenes("keke", scenes);
}

static void pairs_are_destroyed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"KILL goes with its victim", "BABA IS YOU, SKULL IS KILL", "baba skull", "R", ". ."},
        {"HOT goes with MELT", "BABA IS YOU, BABA IS MELT, LAVA IS HOT", "baba lava", "R", ". ."},
        {"SINK takes a pushed thing", "BABA IS YOU, ROCK IS PUSH, GOOP IS SINK", "baba rock goop",
         "R", ". baba ."},
        {"words do not sink", "BABA IS YOU, GOOP IS SINK", "baba WIN goop", "R", ". baba WIN+goop"},
        {"YOU meets WIN", "BABA IS YOU, FLAG IS WIN", "baba flag", "R", NULL, RW_PUZZLE_WIN},
        {"one thing is both", "BABA IS YOU, BABA IS WIN", "baba", "W", NULL, RW_PUZZLE_WIN},
    };
    assert_scenes("keke", scenes);
}

static void things_are_transformed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"at the start", "ROCK IS FLAG", "rock", "", "flag"},
        {"by the first rule alone", "ROCK IS FLAG, ROCK IS WALL", "rock", "", "flag"},
        {"along a chain that stands in order", "ROCK IS FLAG, FLAG IS WALL", "rock", "", "wall"},
        {"and else only when a word moves", "BABA IS YOU, FLAG IS WALL, ROCK IS FLAG",
         "baba . WIN . rock", "R", ". baba WIN . flag"},
        {"which it then does", "BABA IS YOU, FLAG IS WALL, ROCK IS FLAG", "baba . WIN . rock", "RR",
         ". . baba WIN wall"},
        {"X IS X protects", "ROCK IS FLAG, ROCK IS ROCK", "rock", "", "rock"},
    };
    assert_scenes("keke", scenes);
}

static void its_defects_are_kept(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"wrong removal: the last thing goes too", "BABA IS YOU, BABA IS KILL", "baba . rock flag",
         "R", ". . rock ."},
        {"hidden solid: a wall under a later thing does not block", "BABA IS YOU, WALL IS STOP",
         "baba wall+grass", "R", ". baba+grass+wall"},
    };
    assert_scenes("keke", scenes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_move_one_at_a_time),
        cmocka_unit_test(pairs_are_destroyed),
        cmocka_unit_test(things_are_transformed),
        cmocka_unit_test(its_defects_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
