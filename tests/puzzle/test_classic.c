/* The `classic` rules, and the bugs of their original that they do not have. */
#include "support/scenes.h"

static void players_walk_push_and_win(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"a line is pushed", "GIRL IS YOU, BALL IS PUSH", "girl ball WIN .", "R",
         ". girl ball WIN"},
        {"STOP blocks", "GIRL IS YOU, WALL IS STOP", "girl wall", "R", "girl wall"},
        {"of STOP and PUSH, a later PUSH holds", "GIRL IS YOU, BALL IS STOP, BALL IS PUSH",
         "girl ball .", "R", ". girl ball"},
        {"and so does a later STOP", "GIRL IS YOU, BALL IS PUSH, BALL IS STOP", "girl ball .", "R",
         "girl ball ."},
        {"people cannot be PUSH", "GIRL IS YOU, BOY IS PUSH", "girl boy .", "R", ". boy+girl ."},
        {"WIN is tested before PUSH", "GIRL IS YOU, BALL IS PUSH, BALL IS WIN", "girl ball .", "R",
         NULL, RW_PUZZLE_WIN},
        {"and before STOP and KILL", "GIRL IS YOU, STAR IS STOP, STAR IS KILL, STAR IS WIN",
         "girl star", "R", NULL, RW_PUZZLE_WIN},
        {"WIN blocks a push", "GIRL IS YOU, BALL IS PUSH, STAR IS WIN", "girl ball star", "R",
         "girl ball star"},
        {"being YOU and WIN does not win", "GIRL IS YOU, GIRL IS WIN", "girl .", "R", ". girl"},
        {"EMPTY IS WIN", "GIRL IS YOU, EMPTY IS WIN", "girl grass .", "RR", NULL, RW_PUZZLE_WIN},
        {"YOU with PUSH moves as one line", "WALL IS YOU, WALL IS PUSH", "wall wall wall . .", "R",
         ". wall wall wall ."},
        {"the other way too", "WALL IS YOU, WALL IS PUSH", ". . wall wall wall", "L",
         ". wall wall wall ."},
        {"and stays whole when blocked", "WALL IS YOU, WALL IS PUSH", "wall wall wall", "R",
         "wall wall wall"},
    };
    assert_scenes("classic", scenes);
}

static void things_are_destroyed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"KILL takes the player and stays", "GIRL IS YOU, RIVER IS KILL", "girl river", "R",
         ". river"},
        {"a pushed ball fills a river", "GIRL IS YOU, BALL IS PUSH, RIVER IS KILL",
         "girl ball ball river", "R", ". girl ball ."},
        {"so does a word", "GIRL IS YOU, RIVER IS KILL", "girl WIN river", "R", ". girl ."},
        {"nothing puts out fire", "GIRL IS YOU, BALL IS PUSH, FIRE IS KILL", "girl ball fire", "R",
         ". girl fire"},
        {"a line of players loses its head", "GIRL IS YOU, FIRE IS KILL", "girl girl fire", "R",
         ". girl fire"},
        {"SINK goes with a pushed thing", "GIRL IS YOU, BALL IS PUSH, WATER IS SINK",
         "girl ball water", "R", ". girl ."},
        {"and with the player", "GIRL IS YOU, WATER IS SINK", "girl water", "R", ". ."},
        {"words do not sink", "GIRL IS YOU, WATER IS SINK", "girl WIN water", "R",
         ". girl WIN+water"},
    };
    assert_scenes("classic", scenes);
}

static void the_ai_wanders(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"to the left at first", "GIRL IS YOU, BOY IS AI", "girl . ./. . boy", "R",
         ". girl ./. boy ."},
        {"only after the player has moved", "GIRL IS YOU, BOY IS AI", "girl . ./. . boy", "WL",
         "girl . ./. . boy"},
        {"it turns and steps at once", "GIRL IS YOU, BOY IS AI", "girl . ./boy . .", "R",
         ". girl ./. boy ."},
        {"it pushes", "GIRL IS YOU, BOY IS AI", "girl . ./. WIN boy", "R", ". girl ./WIN boy ."},
        {"all share one heading", "GIRL IS YOU, BOY IS AI", "girl . ./boy . ./. boy .", "R",
         ". girl ./. boy ./. . boy"},
    };
    assert_scenes("classic", scenes);
}

static void things_are_transformed(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"after a move", "GIRL IS YOU, BALL IS STAR", "girl . ball", "R", ". girl star"},
        {"not after a blocked one", "GIRL IS YOU, BALL IS STAR", "girl . ball", "L", "girl . ball"},
        {"X IS X does not protect", "GIRL IS YOU, BALL IS BALL, BALL IS STAR", "girl . ball", "R",
         ". girl star"},
        {"along a chain at once", "GIRL IS YOU, BALL IS STAR, STAR IS ICE", "girl . ball", "R",
         ". girl ice"},
        {"by the first rule alone", "GIRL IS YOU, BALL IS STAR, BALL IS ICE", "girl . ball", "R",
         ". girl star"},
    };
    assert_scenes("classic", scenes);
}

static void the_originals_bugs_are_gone(void **state)
{
    (void)state;
    static const scene scenes[] = {
        {"a ball that loses PUSH can be walked through", "GIRL IS YOU",
         ". . ./BALL IS PUSH/girl . ./. . ./ball . ./. . .", "UDDD",
         "BALL . ./. IS PUSH/. . ./. . ./ball+girl . ./. . ."},
        {"a destroyed noun leaves no rule", "GIRL IS YOU, RIVER IS KILL",
         "river . ./WALL IS STOP/girl wall .", "UDR", ". . ./. IS STOP/. girl+wall ."},
        {"a person who is walked over stays", "GIRL IS YOU", "girl boy .", "RR", ". boy girl"},
        {"a blocked AI does not walk into a wall", "GIRL IS YOU, BOY IS AI, WALL IS STOP",
         "girl . ./wall boy wall", "R", ". girl ./wall boy wall"},
    };
    assert_scenes("classic", scenes);
}

static void swapped_rules_leave_nothing_behind(void **state)
{
    (void)state;
    /* One push down the last column takes PUSH from the ball to the wall, and gives the ball STOP.
     */
    static const char start[] =
        "ball . girl/wall . STOP/BALL IS PUSH/WALL IS STOP/. . ./. . ./. . .";
    static const scene scenes[] = {
        {"the ball blocks", "GIRL IS YOU", start, "DULL",
         "ball girl ./wall . ./BALL IS STOP/WALL IS PUSH/. . STOP/. . ./. . ."},
        {"the ball does not stay STOP", "GIRL IS YOU", start, "DDUULL",
         "ball+girl . ./wall . ./BALL IS ./WALL IS STOP/. . PUSH/. . STOP/. . ."},
        {"with both rules pushed away, neither is solid", "GIRL IS YOU", start, "DDDUUULLD",
         "ball . ./girl+wall . ./BALL IS ./WALL IS ./. . STOP/. . PUSH/. . STOP"},
    };
    assert_scenes("classic", scenes);
}

static void what_moves_is_drawn_above_what_does_not(void **state)
{
    (void)state;
    /* The grass is the first thing of the level in one scene, and the last in the other. */
    static const scene scenes[] = {
        {.sentences = "GIRL IS YOU, BALL IS PUSH", .start = "grass ball+grass girl", .moves = "L"},
        {.sentences = "GIRL IS YOU, BALL IS PUSH", .start = "girl ball+grass grass", .moves = "R"},
    };
    for (size_t i = 0; i < RW_COUNT_OF(scenes); i++) {
        played game = play_scene("classic", &scenes[i]);
        play_moves(game.puzzle, scenes[i].moves);
        rw_puzzle_view view = look(game.puzzle);
        const rw_piece *last = view.pieces + view.piece_count - 4;
        assert_string_equal(last[0].kind->name, "grass");
        assert_string_equal(last[1].kind->name, i == 0 ? "ball" : "girl");
        assert_string_equal(last[2].kind->name, "grass");
        assert_string_equal(last[3].kind->name, i == 0 ? "girl" : "ball");
        stop_playing(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_walk_push_and_win),
        cmocka_unit_test(things_are_destroyed),
        cmocka_unit_test(the_ai_wanders),
        cmocka_unit_test(things_are_transformed),
        cmocka_unit_test(the_originals_bugs_are_gone),
        cmocka_unit_test(swapped_rules_leave_nothing_behind),
        cmocka_unit_test(what_moves_is_drawn_above_what_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
