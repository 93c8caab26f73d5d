/* Changing objects. Everything goes through here, so that the state knows what must be looked at
 * again. */
#ifndef RW_PUZZLE_BABA_OBJECTS_H
#define RW_PUZZLE_BABA_OBJECTS_H

#include "puzzle/baba/state.h"

void rw_baba_move(rw_board *board, rw_object_id id, rw_board_cell cell);

static inline void rw_baba_turn(rw_board *board, rw_object_id id, unsigned facing)
{
    board->objects[id].facing = (uint8_t)facing;
    board->kinds[board->objects[id].kind].marks |= RW_KIND_CHANGED;
}

/* A new object floats and faces at once as the rules say. */
void rw_baba_create(rw_board *board, rw_birth birth);

/* Leaves nothing behind. */
void rw_baba_remove(rw_board *board, rw_object_id id);

/* Whether the objects in the cell may affect one another, or themselves, by touch. */
bool rw_baba_may_react(const rw_board *board, rw_board_cell cell);

/* One of `count`, by chance unless there is no choice. */
uint32_t rw_baba_draw(rw_board *board, uint32_t count);

/* An object's facing, or one for an empty cell, which may have to be drawn. */
unsigned rw_baba_facing(rw_board *board, rw_actor actor);

/* The kind that an actor makes when its rule names this family, or 0 for none. */
rw_kind_id rw_baba_product(const rw_board *board, rw_actor actor, rw_family family);

/* Whether no rule with the verb denies the actor this family. */
bool rw_baba_may_produce(const rw_board *board, rw_actor actor, rw_known_word verb,
                         rw_family family);

/* Plans an object in the actor's cell, with its facing. */
void rw_baba_plan(rw_board *board, rw_actor actor, rw_kind_id kind, bool is_same_being);

bool rw_baba_is_planned(const rw_board *board, rw_board_cell cell, rw_kind_id kind);

/* Plans what a rule of HAS or MAKE brings forth for an actor that meets its conditions. */
void rw_baba_plan_products(rw_board *board, const rw_rule *rule, rw_actor actor);

/* Creates the planned objects. */
void rw_baba_deliver(rw_board *board);

static inline bool rw_baba_is_doomed(const rw_board *board, rw_actor actor)
{
    return actor > 0 && (board->objects[actor].marks & RW_MARK_CHOSEN);
}

/* Marks an actor to be destroyed, unless it is SAFE, and says whether it will be. */
bool rw_baba_doom(rw_board *board, rw_actor actor);

/* Destroys the doomed, each leaving what it HAS. */
void rw_baba_destroy_doomed(rw_board *board);

#endif
