#include "report/puzzle_film.h"

#include "base/order.h"
#include "puzzle/level.h"

#include <stdio.h>

typedef struct shooting {
    rw_puzzle_film *film;
    rw_arena *arena;
    rw_table tracks; /* An object's by its kind and serial, and a rule's by its text. */
} shooting;

static void set(shooting *shoot, rw_track *track, rw_channel channel, uint32_t value)
{
    rw_keyframes *keys = &track->channels[channel];
    rw_keyframe key = {keys->count ? shoot->film->last_frame : 0, value};
    if (keys->count == 0 || keys->items[keys->count - 1].value != value)
        (void)RW_PUSH(shoot->arena, keys, key);
}

static rw_track *track_of(shooting *shoot, const rw_piece_kind *kind, const char *name)
{
    rw_track *track = rw_table_find(&shoot->tracks, kind, name);
    if (!track) {
        track = RW_NEW(shoot->arena, rw_track);
        if (!track || !RW_PUSH(shoot->arena, &shoot->film->tracks, track))
            return NULL;
        *track = (rw_track){kind, rw_arena_text(shoot->arena, name)};
        rw_table_put(&shoot->tracks, shoot->arena, kind, track->text, track);
        set(shoot, track, RW_CHANNEL_PRESENT, shoot->film->last_frame == 0);
    }
    track->last_frame = shoot->film->last_frame;
    set(shoot, track, RW_CHANNEL_PRESENT, true);
    return track;
}

static void shoot_piece(shooting *shoot, const rw_piece *piece)
{
    char serial[12];
    snprintf(serial, sizeof serial, "%u", (unsigned)piece->serial);
    rw_track *track = track_of(shoot, piece->kind, serial);
    if (!track)
        return;
    track->was_you |= piece->is_you;
    set(shoot, track, RW_CHANNEL_PLACE, piece->y << 8 | piece->x);
    set(shoot, track, RW_CHANNEL_FACING, piece->facing);
    set(shoot, track, RW_CHANNEL_LIT, piece->is_lit);
}

static rw_status shoot_frame(shooting *shoot, rw_puzzle *puzzle)
{
    rw_puzzle_film *film = shoot->film;
    rw_puzzle_view view;
    rw_status status = rw_puzzle_look(puzzle, &view);
    if (status != RW_OK)
        return status;
    film->last_frame = rw_puzzle_describe(puzzle).steps;
    film->outcome = rw_puzzle_describe(puzzle).outcome;
    for (size_t i = 0; i < view.piece_count; i++)
        shoot_piece(shoot, &view.pieces[i]);
    for (uint32_t i = 0; i < view.rule_count; i++) {
        rw_track *track = track_of(shoot, NULL, view.rules[i].text);
        if (track)
            set(shoot, track, RW_CHANNEL_PLACE, i << 8);
        film->most_rules = RW_MAX(film->most_rules, i + 1);
    }
    RW_EACH (rw_track *, track, film->tracks) {
        if ((*track)->last_frame != film->last_frame)
            set(shoot, *track, RW_CHANNEL_PRESENT, false);
    }
    return shoot->arena->failed ? RW_ERROR_MEMORY : RW_OK;
}

rw_status rw_puzzle_film_shoot(const rw_moves_def *def, rw_arena *arena, rw_puzzle_film *film)
{
    *film = (rw_puzzle_film){0};
    shooting shoot = {film, arena};
    rw_puzzle *puzzle;
    rw_status status =
        rw_puzzle_create(def->level, &(rw_puzzle_def){def->allocator, def->seed}, &puzzle);
    if (status == RW_OK)
        status = shoot_frame(&shoot, puzzle);
    const char *moves = def->moves;
    rw_move move;
    while (status == RW_OK && film->outcome == RW_PUZZLE_OPEN && rw_moves_next(&moves, &move)) {
        status = rw_puzzle_step(puzzle, move);
        if (status == RW_OK)
            status = shoot_frame(&shoot, puzzle);
    }
    rw_puzzle_destroy(puzzle);
    return status;
}
