#include "cli/watch.h"

#include "cli/console.h"
#include "cli/screen.h"
#include "cli/terminal.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    REDRAW_MILLISECONDS = 40,
    EVENT_ROWS = 4,
    LINE_SIZE = 256,
    FASTEST = 16,
    COLUMNS_PER_ROW = 2, /* A character is about twice as tall as it is wide. */
    MOST_ROWS_PER_CELL = 2,
};

typedef struct viewer {
    const rw_film *film;
    double tick, speed;
    bool is_paused;
} viewer;

/* From a film's cells to the terminal's. */
typedef struct projection {
    screen_area area;
    float left, top, rows_per_cell;
} projection;

/* Everything that moves stays in view, and the view holds still. */
static rw_figure find_action(const rw_film *film)
{
    float left = INFINITY;
    float top = INFINITY;
    float right = -INFINITY;
    float bottom = -INFINITY;
    for (const rw_still *still = film->stills; still < film->stills + film->still_count; still++) {
        for (size_t i = 0; i < still->figure_count; i++) {
            const rw_figure *figure = &still->figures[i];
            if (!figure->has_gauge)
                continue;
            left = fminf(left, figure->x);
            top = fminf(top, figure->y);
            right = fmaxf(right, figure->x + figure->width);
            bottom = fmaxf(bottom, figure->y + figure->height);
        }
    }
    if (left > right)
        return (rw_figure){.width = 1, .height = 1};
    return (rw_figure){.x = left - 1, .y = top - 1, right - left + 2, bottom - top + 2};
}

static projection fit(const rw_figure *action, screen_area area)
{
    float width = (float)area.width / COLUMNS_PER_ROW;
    float height = (float)area.height;
    float scale = fminf(fminf(width / action->width, height / action->height), MOST_ROWS_PER_CELL);
    return (projection){area, action->x + (action->width - width / scale) / 2,
                        action->y + (action->height - height / scale) / 2, scale};
}

static void plot(const projection *view, float x, float y, screen_style style, const char *glyph)
{
    float column = (x - view->left) * view->rows_per_cell * COLUMNS_PER_ROW;
    float row = (y - view->top) * view->rows_per_cell;
    if (column >= 0 && column < (float)view->area.width && row >= 0 &&
        row < (float)view->area.height)
        screen_write(view->area.x + (int)column, view->area.y + (int)row, 2, style, glyph);
}

static void draw_figure(const projection *view, const rw_figure *figure)
{
    enum {
        RING_DOTS = 24
    };
    screen_style style = {screen_color(figure->color), .is_bold = figure->gauge > 0.5F,
                          .is_reversed = figure->has_gauge && figure->gauge > 0.5F};
    float x = figure->x + figure->width / 2;
    float y = figure->y + figure->height / 2;
    if (figure->kind == RW_FIGURE_DISC && figure->glyph)
        plot(view, x, y, style, figure->glyph);
    for (int dot = 0; figure->kind == RW_FIGURE_RING && dot < RING_DOTS; dot++) {
        float angle = 2 * (float)M_PI * (float)dot / RING_DOTS;
        plot(view, x + cosf(angle) * figure->width / 2, y + sinf(angle) * figure->height / 2, style,
             ".");
    }
    float step = 1 / view->rows_per_cell / COLUMNS_PER_ROW;
    bool is_wall = figure->kind == RW_FIGURE_BOX && figure->glyph;
    for (int across = 0; is_wall && (float)across * step < figure->width; across++) {
        for (int down = 0; (float)down * step < figure->height; down++)
            plot(view, figure->x + (float)across * step, figure->y + (float)down * step, style,
                 figure->glyph);
    }
}

static void add_to_line(void *context, const char *text, size_t length)
{
    char *line = context;
    size_t used = strlen(line);
    snprintf(line + used, LINE_SIZE - used, "%.*s", (int)length, text);
}

static void draw_events(const rw_film *film, uint32_t tick, screen_area area)
{
    size_t end = 0;
    while (end < film->event_count && film->events[end].tick < tick)
        end++;
    for (int row = 0; row < area.height && (size_t)row < end; row++) {
        char line[LINE_SIZE] = "";
        rw_report_event(&film->events[end - 1 - (size_t)row], &(rw_output){add_to_line, line});
        screen_write(area.x, area.y + area.height - 1 - row, area.width,
                     (screen_style){.is_faint = row > 0}, line);
    }
}

static void draw(const viewer *self, const rw_figure *action)
{
    static const char *const outcomes[] = {"The end", "A wins", "B wins", "A draw"};
    const rw_film *film = self->film;
    const rw_still *last = &film->stills[film->still_count - 1];
    const rw_still *still = film->stills;
    while (still < last && still[1].tick <= self->tick)
        still++;

    screen_area all = screen_begin_frame();
    char line[LINE_SIZE];
    const char *state = self->is_paused ? "Paused" : "Playing";
    snprintf(line, sizeof line, "%5.1f of %.1f s   x%g   %s",
             (double)still->tick / film->ticks_per_second,
             (double)last->tick / film->ticks_per_second, self->speed,
             still == last ? outcomes[film->outcome] : state);
    screen_write(0, 0, all.width, (screen_style){.is_bold = true}, line);

    screen_area field = {0, 1, all.width, all.height - EVENT_ROWS - 2};
    if (field.height > 0) {
        projection view = fit(action, field);
        for (size_t i = 0; i < still->figure_count; i++)
            draw_figure(&view, &still->figures[i]);
        draw_events(film, still->tick, (screen_area){0, 1 + field.height, all.width, EVENT_ROWS});
    }
    screen_write(0, all.height - 1, all.width, (screen_style){.is_faint = true},
                 "space pause   left right 1 s   + - speed   r again   q leave");
    screen_end_frame();
}

/* False to leave. */
static bool obey(viewer *self, int key)
{
    double second = self->film->ticks_per_second;
    if (key == ' ')
        self->is_paused = !self->is_paused;
    else if (key == SCREEN_KEY_LEFT || key == SCREEN_KEY_RIGHT)
        self->tick += key == SCREEN_KEY_LEFT ? -second : second;
    else if (key == '+' || key == '=' || key == SCREEN_KEY_UP)
        self->speed = fmin(2 * self->speed, FASTEST);
    else if (key == '-' || key == SCREEN_KEY_DOWN)
        self->speed = fmax(self->speed / 2, 1.0 / FASTEST);
    else if (key == 'r')
        self->tick = 0;
    return key != 'q' && key != SCREEN_KEY_ESCAPE && key != SCREEN_KEY_CLOSED;
}

bool watch_film(const rw_film *film)
{
    if (!screen_start())
        return false;
    viewer self = {film, .speed = 1};
    rw_figure action = find_action(film);
    double end = film->stills[film->still_count - 1].tick;
    for (bool stays = true; stays;) {
        double drawn = console_seconds();
        draw(&self, &action);
        bool is_still = self.is_paused || self.tick >= end;
        int key = is_still ? screen_read_key() : screen_wait_key(REDRAW_MILLISECONDS);
        if (!is_still)
            self.tick += (console_seconds() - drawn) * self.speed * film->ticks_per_second;
        stays = obey(&self, key);
        self.tick = fmax(0, fmin(self.tick, end));
    }
    screen_stop();
    return true;
}
