/* The `baba` rules: sentences, special nouns and conditions. */
#include "support/scenes.h"

static void rules_are_denied_and_borrowed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"NOT cancels however many", "BABA IS YOU, WALL IS STOP AND STOP, WALL IS NOT STOP",
         "baba wall", "R", ". baba+wall"},
        {"only under its conditions", "BABA IS YOU, WALL IS STOP, WALL ON KEY IS NOT STOP",
         "baba wall+key wall", "RR", ". baba+key+wall wall"},
        {"TEXT IS PUSH can be denied", "BABA IS YOU, TEXT IS NOT PUSH", "baba WIN .", "R",
         ". WIN+baba ."},
        {"a sentence of the same objects counts once", "", "KEKE IS MOVE ROCK+KEY/keke . . .", "W",
         "KEKE IS MOVE KEY+ROCK/. keke . ."},
        {"stacked equal words count twice", "KEKE IS MOVE+MOVE", "keke . . .", "W", ". . keke ."},
        {"MIMIC borrows rules", "BABA IS YOU, KEKE MIMIC BABA", "baba ./keke .", "R",
         ". baba/. keke"},
        {"but not MIMIC", "BABA IS YOU, KEKE MIMIC BABA, ROCK MIMIC KEKE", "rock .", "R", "rock ."},
        {"BROKEN turns rules off", "BABA IS YOU, WALL IS STOP AND BROKEN", "baba wall", "R",
         ". baba+wall"},
        {"a thing that is WORD makes a rule by walking", "BABA IS YOU AND WORD", "baba . IS WIN",
         "R", NULL, RW_PUZZLE_WIN},
    };
    assert_scenes("baba", scenes);
}

static void special_nouns_stand_for_many(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"TEXT is every word", "TEXT IS YOU", "WIN . STOP .", "R", ". WIN . STOP"},
        {"X IS TEXT gives its noun", "ROCK IS TEXT", "rock", "W", "ROCK"},
        {"X IS EMPTY removes without HAS", "ROCK IS EMPTY AND HAS KEY", "rock", "W", "."},
        {"EMPTY becomes things", "EMPTY IS ROCK", ". key .", "W", "rock key rock"},
        {"EMPTY blocks", "BABA IS YOU, EMPTY IS STOP", "baba rock .", "RR", ". baba+rock ."},
        {"EMPTY pushes", "EMPTY IS YOU, ROCK IS PUSH", ". rock .", "R", ". . rock"},
        {"EMPTY is pushed", "BABA IS YOU, EMPTY IS PUSH, ROCK IS PUSH", "baba . rock grass", "R",
         ". baba . grass+rock"},
        {"EMPTY wins by itself", "EMPTY IS YOU AND WIN", ".", "W", NULL, RW_PUZZLE_WIN},
        {"EMPTY takes its facing from a direction word", "EMPTY IS ROCK AND UP", ".", "W", "rock^"},
        {"ALL is every thing, and no word", "ALL IS YOU", "rock . key . WIN .", "R",
         ". rock . key WIN ."},
        {"X IS ALL adds each missing kind, named or present", "ROCK IS ALL, BOX", "rock key", "W",
         "box+key+rock key"},
        {"NOT X is every other thing", "NOT ROCK IS YOU", "rock . key . WIN .", "R",
         "rock . . key WIN ."},
        {"NOT ALL is TEXT and EMPTY", "NOT ALL IS NOT PUSH, BABA IS YOU", "baba WIN .", "R",
         ". WIN+baba ."},
        {"GROUP stands for its members, and is no transformation",
         "ROCK AND KEY IS GROUP, GROUP IS YOU", "rock . key . box .", "R", ". rock . key box ."},
        {"with the membership's conditions", "ROCK ON KEY IS GROUP, GROUP IS YOU",
         "rock+key . rock .", "R", "key rock rock ."},
        {"in a condition", "ROCK IS GROUP, BABA ON GROUP IS YOU", "baba+rock . baba+key .", "R",
         "rock baba baba+key ."},
        {"as a target", "KEY AND BOX IS GROUP, ROCK IS BOOM AND HAS GROUP", "rock", "W", "box+key"},
        {"GROUP2 and GROUP3 are others", "ROCK IS GROUP2, KEY IS GROUP3, GROUP2 IS YOU",
         "rock . key .", "R", ". rock key ."},
    };
    assert_scenes("baba", scenes);
}

static void the_level_touches_everything(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"LEVEL IS WIN", "BABA IS YOU, LEVEL IS WIN", "baba", "W", NULL, RW_PUZZLE_WIN},
        {"needs a YOU", "LEVEL IS WIN", "baba", "W", "baba"},
        {"that floats as it does", "BABA IS YOU, LEVEL IS WIN AND FLOAT", "baba", "W", "baba"},
        {"LEVEL IS YOU only scrolls", "LEVEL IS YOU AND MOVE AND FALL", "rock .", "R", "rock ."},
        {"and wins if anything is WIN", "LEVEL IS YOU, FLAG IS WIN", "flag", "W", NULL,
         RW_PUZZLE_WIN},
        {"LEVEL IS DEFEAT", "BABA IS YOU, LEVEL IS DEFEAT", "baba rock", "W", ". rock"},
        {"LEVEL IS HOT", "ICE IS MELT, LEVEL IS HOT", "ice rock", "W", ". rock"},
        {"LEVEL IS WEAK", "LEVEL IS WEAK", "rock", "W", ".", RW_PUZZLE_DESTROYED},
        {"LEVEL IS SINK", "LEVEL IS SINK", "rock", "W", ".", RW_PUZZLE_DESTROYED},
        {"unless it is SAFE", "LEVEL IS WEAK AND SAFE", "rock", "W", "rock"},
        {"LEVEL IS MELT", "LEVEL IS MELT, LAVA IS HOT", "lava", "W", ".", RW_PUZZLE_DESTROYED},
        {"needs something HOT", "LEVEL IS MELT, LAVA IS HOT", "rock", "W", "rock"},
        {"LEVEL IS SHUT", "LEVEL IS SHUT, KEY IS OPEN", "key", "W", ".", RW_PUZZLE_DESTROYED},
        {"LEVEL is eaten", "ROCK EAT LEVEL", "rock", "W", ".", RW_PUZZLE_DESTROYED},
        {"LEVEL eats", "LEVEL EAT ROCK", "rock key", "W", ". key"},
        {"LEVEL IS SHIFT, downwards at first", "LEVEL IS SHIFT", "rock/.", "W", "./rock"},
        {"LEVEL IS SHIFT, as it faces", "LEVEL IS SHIFT AND UP", "./rock", "W", "rock/."},
        {"LEVEL IS a noun", "LEVEL IS ROCK", "key", "W", "key", RW_PUZZLE_TRANSFORMED},
        {"unless LEVEL IS LEVEL", "LEVEL IS ROCK, LEVEL IS LEVEL", "key", "W", "key"},
        {"a thing that became LEVEL is STOP", "BABA IS YOU, ROCK IS LEVEL", "baba rock", "WR",
         "baba level"},
    };
    assert_scenes("baba", scenes);
}

static void conditions_choose_objects(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"ON", "ROCK ON KEY IS BOX", "rock+key rock key", "W", "box+key rock key"},
        {"NOT ON", "ROCK NOT ON KEY IS BOX", "rock+key rock", "W", "key+rock box"},
        {"ON NOT", "ROCK ON NOT KEY IS BOX", "rock+key rock+flag rock", "W",
         "key+rock box+flag rock"},
        {"never by itself", "ROCK ON ROCK IS BOX", "rock rock+rock", "W", "rock box+box"},
        {"ON A AND B needs both", "ROCK ON KEY AND FLAG IS BOX", "rock+key rock+key+flag", "W",
         "key+rock box+flag+key"},
        {"ON A AND A needs two", "ROCK ON KEY AND KEY IS BOX", "rock+key rock+key+key", "W",
         "key+rock box+key+key"},
        {"FLOAT does not matter", "ROCK ON KEY IS BOX, KEY IS FLOAT", "rock+key", "W", "box+key"},
        {"ON TEXT", "ROCK ON TEXT IS BOX", "rock+WIN rock", "W", "WIN+box rock"},
        {"NEAR", "ROCK NEAR KEY IS BOX", "rock+key rock rock/rock rock rock", "W",
         "box+key box rock/box box rock"},
        {"NEAR EMPTY", "ROCK NEAR EMPTY IS BOX", ". rock rock", "W", ". box rock"},
        {"NEXTTO", "ROCK NEXTTO KEY IS BOX", "rock+key rock/rock rock", "W",
         "key+rock box/box rock"},
        {"FACING a thing", "ROCK FACING KEY IS BOX", "rock key rock", "W", "box key rock"},
        {"FACING a direction", "ROCK FACING UP IS BOX", "rock rock^", "W", "rock box"},
        {"LONELY", "LONELY ROCK IS BOX", "rock rock+key", "W", "box key+rock"},
        {"NOT LONELY", "NOT LONELY ROCK IS BOX", "rock rock+key", "W", "rock box+key"},
        {"ABOVE", "ROCK ABOVE KEY IS BOX", "rock rock/. ./key ./rock .", "W",
         "box rock/. ./key ./rock ."},
        {"BELOW", "ROCK BELOW KEY IS BOX", "rock/key/./rock", "W", "rock/key/./box"},
        {"SEEING reaches the first solid cell", "ROCK SEEING KEY IS BOX, WALL IS STOP",
         "rock . wall+key/rock wall key", "W", "box . key+wall/rock wall key"},
        {"WITHOUT", "ROCK WITHOUT KEY IS BOX, FLAG WITHOUT ROCK IS BOX", "rock flag", "W",
         "box flag"},
        {"WITHOUT another", "ROCK WITHOUT ROCK IS BOX, KEY WITHOUT KEY IS BOX", "rock key key", "W",
         "box key key"},
        {"FEELING", "ROCK FEELING HOT IS BOX, ROCK ON KEY IS HOT", "rock+key rock", "W",
         "box+key rock"},
        {"FEELING KILL", "ROCK FEELING KILL IS BOX, ROCK IS KILL", "rock", "W", "box"},
        {"a FEELING cannot cause itself", "BABA FEELING YOU IS YOU", "baba .", "R", "baba ."},
        {"IDLE", "IDLE KEKE IS MOVE", "keke . . .", "RWR", ". keke . ."},
        {"POWERED", "POWERED KEKE IS MOVE, BABA ON KEY IS POWER, BABA IS YOU",
         "keke . . ./baba key . .", "WRR", ". keke . ./. key baba ."},
        {"conditions are asked again within a turn", "BABA IS YOU, BABA ON KEY IS MOVE",
         "baba key . .", "R", ". key baba ."},
    };
    assert_scenes("baba", scenes);
}

static void endless_rules_end_the_level(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"a WORD rule that undoes itself", "BABA IS YOU AND WORD", "baba . IS NOT WORD", "R",
         ". . . . .", RW_PUZZLE_INFINITE_LOOP},
        {"even at the start", "ROCK IS WORD", "rock IS NOT WORD", "", ". . . .",
         RW_PUZZLE_INFINITE_LOOP},
        {"too many pushes",
         "BABA IS YOU, KEY IS BOX AND BOX, BOX IS KEY AND KEY AND PUSH, KEY IS PUSH",
         "baba key key key key key key key key key key key key key key key key key key key key .",
         "WWWWWWWWWR", NULL, RW_PUZZLE_INFINITE_LOOP},
        {"too many readings", "",
         "ROCK+KEY+BOX+FLAG AND ROCK+KEY+BOX+FLAG AND ROCK+KEY+BOX+FLAG AND ROCK+KEY+BOX+FLAG AND "
         "ROCK+KEY+BOX+FLAG AND ROCK+KEY+BOX+FLAG IS YOU+WIN",
         "", NULL, RW_PUZZLE_TOO_COMPLEX},
        {"too many objects in a cell", "KEY IS BOX AND BOX, BOX IS KEY AND KEY", "key",
         "WWWWWWWWWW", ".", RW_PUZZLE_TOO_COMPLEX},
    };
    assert_scenes("baba", scenes);
}

static void assert_reads(const char *board, const char *expected)
{
    rw_arena arena = {0};
    played game = play_scene("baba", &(scene){.sentences = "WIN, BABA", .start = board});
    rw_puzzle_view view = look(game.puzzle);
    const char *found = "";
    for (size_t i = 0; i < view.rule_count; i++)
        found = rw_arena_format(&arena, "%s%s%s", found, i ? ", " : "", view.rules[i].text);
    assert_string_equal(found, expected);
    stop_playing(game);
    rw_arena_release(&arena);
}

static void sentences_are_read(void **state)
{
    (void)state;
    assert_reads("BABA IS YOU/IS . ./WIN . .", "baba is win, baba is you");
    assert_reads("YOU IS BABA", "");
    assert_reads("BABA IS . YOU", "");
    assert_reads("ROCK BABA IS YOU WIN", "baba is you");
    assert_reads("BABA AND KEKE IS YOU AND WIN",
                 "baba is win, baba is you, keke is win, keke is you");
    assert_reads("BABA IS YOU AND HAS KEY AND", "baba has key, baba is you");
    assert_reads("ROCK IS KEY IS DOOR", "key is door, rock is key");
    assert_reads("ROCK IS KEY AND BOX IS PUSH", "box is push, rock is box, rock is key");
    assert_reads("ROCK IS NOT KEY IS PUSH", "not key is push, rock is not key");
    assert_reads("BABA IS NOT NOT YOU", "baba is you");
    assert_reads("BABA NOT IS YOU", "");
    assert_reads("BABA IS YOU NOT AND WIN", "baba is you");
    assert_reads("BABA HAS YOU", "");
}

static void conditions_are_read(void **state)
{
    (void)state;
    assert_reads("BABA ON ROCK IS YOU", "baba on rock is you");
    assert_reads("BABA FACING LEFT IS YOU", "baba facing left is you");
    assert_reads("BABA ON LEFT IS YOU", "");
    assert_reads("BABA FEELING ROCK IS YOU", "rock is you");
    assert_reads("NOT LONELY AND IDLE BABA NEAR ROCK AND KEY AND NOT ON BOX IS YOU",
                 "not lonely and idle baba near rock and key and not on box is you");
}

static void stacks_letters_and_things_are_read(void **state)
{
    (void)state;
    assert_reads("BABA+KEKE IS YOU+WIN", "baba is win, baba is you, keke is win, keke is you");
    assert_reads("ROCK IS 'W 'I 'N", "rock is win");
    assert_reads("'BA 'B 'A IS YOU", "baba is you");
    assert_reads("ROCK IS 'W 'N 'I", "");
    assert_reads("ROCK IS 'P 'U 'S 'H", ""); /* The level has no such word. */
    assert_reads("ROCK IS WORD/. . ./rock IS PUSH", "rock is push, rock is word");
    assert_reads("rock IS WORD", "");
}

static void a_word_rule_does_not_hold_itself_up(void **state)
{
    (void)state;
    scene setup = {.sentences = "BABA IS YOU", .start = "baba . ./ROCK IS WORD/. . ./rock IS WORD"};
    played game = play_scene("baba", &setup);
    assert_int_equal(look(game.puzzle).rule_count, 2);
    play_moves(game.puzzle, "D");
    assert_int_equal(look(game.puzzle).rule_count, 1);
    stop_playing(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_are_denied_and_borrowed),
        cmocka_unit_test(special_nouns_stand_for_many),
        cmocka_unit_test(the_level_touches_everything),
        cmocka_unit_test(conditions_choose_objects),
        cmocka_unit_test(endless_rules_end_the_level),
        cmocka_unit_test(sentences_are_read),
        cmocka_unit_test(conditions_are_read),
        cmocka_unit_test(stacks_letters_and_things_are_read),
        cmocka_unit_test(a_word_rule_does_not_hold_itself_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
