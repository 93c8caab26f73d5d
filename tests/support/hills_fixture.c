/* Apart from the game, which the test of platforms links without cmocka. */
#include "support/hills.h"
#include "support/stored.h"

int hills_begin(void **state)
{
    *state = USUAL_HILLS();
    return *state == NULL;
}

int hills_end(void **state)
{
    rw_game_destroy(*state);
    return stored_end(state);
}
