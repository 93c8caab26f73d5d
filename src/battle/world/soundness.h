/* Checking a state that came from a file, which may have been forged. */
#ifndef RW_BATTLE_WORLD_SOUNDNESS_H
#define RW_BATTLE_WORLD_SOUNDNESS_H

#include "battle/world/world.h"

/* RW_ERROR_INPUT unless the state is safe to play: every slot and entry that it names exists, its
 * lists end, its counts are right, and no number is large enough to overflow. */
rw_status rw_world_check_soundness(const rw_world *world);

/* Whether the numbers in a record are within what play can make of them. */
bool rw_place_is_sound(rw_point place);
bool rw_header_has_sound_figures(const rw_world *world);
bool rw_unit_has_sound_figures(const rw_world *world, uint32_t slot);
bool rw_task_has_sound_figures(const rw_task *task);
bool rw_buff_has_sound_figures(const rw_world *world, const rw_buff *buff);
bool rw_booking_has_sound_figures(const rw_booking *booking);
bool rw_errand_has_sound_figures(const rw_errand *errand);
bool rw_timer_has_sound_figures(const rw_timer *timer);
bool rw_record_has_sound_figures(const rw_record *record);

#endif
