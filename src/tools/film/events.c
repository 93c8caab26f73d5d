#include "tools/film/events.h"

enum {
    KEPT_CAUSES = 40, /* More than a report shows. */
};

const char *rw_texts_keep(rw_texts *texts, const char *text)
{
    const char *kept = text ? rw_table_find(&texts->kept, NULL, text) : NULL;
    if (kept || !text)
        return kept;
    kept = rw_arena_text(texts->arena, text);
    rw_table_put(&texts->kept, texts->arena, NULL, kept, (void *)kept);
    return kept;
}

static const rw_cause *keep_causes(rw_texts *texts, const rw_cause *cause, int room)
{
    rw_cause *kept = cause && room > 0 ? RW_NEW(texts->arena, rw_cause) : NULL;
    if (!kept)
        return NULL;
    *kept = *cause;
    kept->name = rw_texts_keep(texts, cause->name);
    kept->parent = keep_causes(texts, cause->parent, room - 1);
    return kept;
}

rw_event rw_event_keep(rw_texts *texts, const rw_event *event)
{
    rw_event kept = *event;
    kept.actor.name = rw_texts_keep(texts, event->actor.name);
    kept.subject.name = rw_texts_keep(texts, event->subject.name);
    kept.name = rw_texts_keep(texts, event->name);
    kept.cause = keep_causes(texts, event->cause, KEPT_CAUSES);
    rw_note *notes = rw_arena_copy(texts->arena, event->notes, event->note_count, sizeof *notes);
    for (uint32_t i = 0; notes && i < event->note_count; i++)
        notes[i].reason = rw_texts_keep(texts, notes[i].reason);
    kept.notes = notes;
    return kept;
}
