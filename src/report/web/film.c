/* A film as JSON. A figure is a few whole numbers, which refer to a list of looks and one of texts,
 * and a still leaves out the figures at the start that it shares with the one before. */
#include "rulewright/film.h"

#include "base/buffer.h"
#include "base/table.h"
#include "report/json.h"

#include <math.h>

enum {
    FINENESS = 100, /* Of places and gauges. */
};

typedef struct writer {
    rw_json_builder json;
    rw_arena arena, scratch;
    rw_json *looks, *texts;
    rw_table look_numbers, text_numbers;
    rw_buffer look; /* The key of the figure at hand. */
} writer;

/* The key's number in the table, and whether it has only now been given one. */
static uint32_t number_of(writer *self, rw_table *numbers, const char *key, bool *is_new)
{
    uint32_t *number = rw_table_find(numbers, NULL, key);
    *is_new = !number;
    if (!number && (number = RW_NEW(&self->arena, uint32_t))) {
        *number = numbers->count;
        rw_table_put(numbers, &self->arena, NULL, rw_arena_text(&self->arena, key), number);
    }
    return number ? *number : 0;
}

static uint32_t text_number(writer *self, const char *text)
{
    bool is_new;
    uint32_t number = number_of(self, &self->text_numbers, text ? text : "", &is_new);
    if (is_new)
        rw_json_add_text(&self->json, self->texts, NULL, text ? text : "");
    return number;
}

static uint32_t look_number(writer *self, const rw_figure *figure)
{
    static const char *const kinds[] = {"board", "box", "disc", "ring", "line", "text", "note"};
    const uint32_t glyph = text_number(self, figure->glyph);
    const uint32_t label = text_number(self, figure->label);
    const uint32_t traits[] = {figure->kind, figure->color, figure->is_lit, glyph, label};
    self->look.count = 0;
    for (size_t i = 0; i < RW_COUNT_OF(traits); i++)
        rw_buffer_add_integer(&self->look, &self->arena, traits[i], ' ');
    bool is_new;
    uint32_t number = number_of(self, &self->look_numbers, rw_buffer_text(&self->look), &is_new);
    if (!is_new)
        return number;
    const char *color = rw_arena_format(&self->scratch, "#%06x", (unsigned)figure->color);
    rw_json *look = rw_json_add_object(&self->json, self->looks, NULL);
    rw_json_add_text(&self->json, look, "kind", kinds[figure->kind]);
    rw_json_add_text(&self->json, look, "color", color);
    rw_json_add_text(&self->json, look, "glyph", figure->glyph);
    rw_json_add_text(&self->json, look, "label", figure->label);
    rw_json_add_bool(&self->json, look, "lit", figure->is_lit);
    return number;
}

static void add_figure(writer *self, rw_buffer *numbers, const rw_figure *figure)
{
    const uint32_t look = look_number(self, figure);
    const int64_t values[] = {
        look,
        figure->id,
        llroundf(FINENESS * figure->x),
        llroundf(FINENESS * figure->y),
        llroundf(FINENESS * figure->width),
        llroundf(FINENESS * figure->height),
        figure->has_gauge ? llroundf(FINENESS * figure->gauge) : -1,
        text_number(self, figure->detail),
    };
    for (size_t i = 0; i < RW_COUNT_OF(values); i++)
        rw_buffer_add_integer(numbers, &self->scratch, values[i], ' ');
}

/* A film keeps one copy of each text, so equal texts have one address. */
static bool is_same(const rw_figure *one, const rw_figure *other)
{
    return one->kind == other->kind && one->x == other->x && one->y == other->y &&
           one->width == other->width && one->height == other->height &&
           one->color == other->color && one->id == other->id && one->glyph == other->glyph &&
           one->label == other->label && one->detail == other->detail &&
           one->gauge == other->gauge && one->has_gauge == other->has_gauge &&
           one->is_lit == other->is_lit;
}

static void add_still(writer *self, rw_json *object, const rw_still *still, const rw_still *earlier)
{
    size_t shared = 0;
    while (earlier && shared < still->figure_count && shared < earlier->figure_count &&
           is_same(&still->figures[shared], &earlier->figures[shared]))
        shared++;
    rw_buffer numbers = {0};
    for (size_t i = shared; i < still->figure_count; i++)
        add_figure(self, &numbers, &still->figures[i]);
    rw_json_add_count(&self->json, object, "tick", still->tick);
    rw_json_add_text(&self->json, object, "caption", still->caption);
    rw_json_add_count(&self->json, object, "shared", shared);
    rw_json_add_text(&self->json, object, "figures", rw_buffer_text(&numbers));
    rw_arena_clear(&self->scratch);
}

typedef struct sentence {
    rw_buffer text;
    rw_arena *arena;
} sentence;

static void add_words(void *context, const char *text, size_t length)
{
    sentence *told = context;
    rw_buffer_add_slice(&told->text, told->arena, text, length);
}

static void add_event(writer *self, rw_json *object, const rw_event *event)
{
    sentence told = {.arena = &self->scratch};
    rw_output output = {add_words, &told, .allocator = self->arena.allocator};
    self->json.failed |= rw_report_event(event, &output) != RW_OK;
    rw_json_add_event(&self->json, object, event);
    rw_json_add_text(&self->json, object, "text", rw_buffer_text(&told.text));
    rw_json_add_count(&self->json, object, "actor_id", event->actor.entity.generation);
    rw_json_add_count(&self->json, object, "subject_id", event->subject.entity.generation);
    rw_arena_clear(&self->scratch);
}

rw_status rw_report_film(const rw_film *film, const rw_output *output)
{
    static const char *const outcomes[] = {"undecided", "first", "second", "draw"};
    writer self = {.arena.allocator = output->allocator, .scratch.allocator = output->allocator};
    rw_json_builder *json = &self.json;
    rw_json *root = rw_json_add_object(json, NULL, NULL);
    rw_json_add_text(json, root, "game", film->game);
    rw_json_add_count(json, root, "ticks_per_second", film->ticks_per_second);
    rw_json_add_text(json, root, "outcome", outcomes[film->outcome]);
    rw_json_add_count(json, root, "omitted_events", film->omitted_event_count);
    self.looks = rw_json_add_array(json, root, "looks");
    self.texts = rw_json_add_array(json, root, "texts");

    rw_json *stills = rw_json_add_array(json, root, "stills");
    for (size_t i = 0; i < film->still_count; i++)
        add_still(&self, rw_json_add_object(json, stills, NULL), &film->stills[i],
                  i > 0 ? &film->stills[i - 1] : NULL);
    rw_json *events = rw_json_add_array(json, root, "events");
    for (size_t i = 0; i < film->event_count; i++)
        add_event(&self, rw_json_add_object(json, events, NULL), &film->events[i]);

    json->failed |= self.arena.failed || self.scratch.failed;
    rw_arena_release(&self.arena);
    rw_arena_release(&self.scratch);
    return rw_json_print(json, output);
}
