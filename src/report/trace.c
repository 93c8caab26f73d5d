#include "report/trace.h"

#include "base/fixed.h"
#include "base/text.h"
#include "report/words.h"
#include "rulewright/film.h"

#define INDENT "           "

static void print_party(rw_page *page, const rw_party *party)
{
    if (!party->name)
        rw_page_write(page, RW_INK_NORMAL, "a point");
    else if (party->number == 0)
        rw_page_print(page, rw_side_ink(party->side), "%c's %s", 'A' + (int)party->side,
                      party->name);
    else
        rw_page_print(page, rw_side_ink(party->side), "%c%u %s", 'A' + (int)party->side,
                      (unsigned)party->number, party->name);
}

/* In a template, A is the actor, S the subject, N the name and V the amount. */
static const char *template_for(const rw_event *event)
{
    switch (event->kind) {
    case RW_EVENT_ATTACK:
        return "A attacks S with N";
    case RW_EVENT_LAUNCH:
        return "A launches N at S";
    case RW_EVENT_HIT:
        return "A hits S for V";
    case RW_EVENT_CHANGE:
        return "A changes the N of S by V";
    case RW_EVENT_GAIN:
        return "S gains N";
    case RW_EVENT_LOSE:
        return "S loses N";
    case RW_EVENT_SPAWN:
        return "A creates S";
    case RW_EVENT_CAST:
        return event->subject.name ? "A uses N on S" : "A uses N";
    case RW_EVENT_MORPH:
        return "S turns into N";
    case RW_EVENT_DEATH:
        return event->actor.name ? "S is killed by A" : "S dies";
    }
    return "";
}

static void print_headline(rw_page *page, const rw_event *event)
{
    for (const char *rest = template_for(event); *rest;) {
        size_t length = strcspn(rest, "ASNV");
        if (length > 0)
            rw_page_print(page, RW_INK_NORMAL, "%.*s", (int)length, rest);
        else if (*rest == 'N')
            rw_page_write(page, RW_INK_NORMAL, event->name);
        else if (*rest == 'V')
            rw_page_write(page, RW_INK_BOLD, rw_fixed_format(event->amount).text);
        else
            print_party(page, *rest == 'A' ? &event->actor : &event->subject);
        rest += length > 0 ? length : 1;
    }
}

rw_status rw_report_event(const rw_event *event, const rw_output *output)
{
    rw_page page = rw_page_open(output);
    print_headline(&page, event);
    return rw_page_close(&page);
}

static const char *describe_note(rw_page *page, const rw_note *note)
{
    rw_fixed_text value = rw_fixed_format(note->value);
    rw_fixed_text result = rw_fixed_format(note->result);
    bool is_negative = note->value < 0;
    switch (note->kind) {
    case RW_NOTE_START:
        return rw_page_format(page, "%s", value.text);
    case RW_NOTE_ADD:
        return rw_page_format(page, " %c %s (%s) = %s", is_negative ? '-' : '+',
                              value.text + is_negative, note->reason, result.text);
    case RW_NOTE_MULTIPLY:
        return rw_page_format(page, " x %s (%s) = %s", value.text, note->reason, result.text);
    case RW_NOTE_DIVIDE:
        return rw_page_format(page, " / %s (%s) = %s", value.text, note->reason, result.text);
    case RW_NOTE_LIMIT:
        return rw_page_format(page, " -> %s (%s)", value.text, note->reason);
    case RW_NOTE_TAKE:
        return rw_page_format(page, "; %s %s -> %s", note->reason,
                              rw_fixed_format((int64_t)note->result + note->value).text,
                              result.text);
    }
    return "";
}

static void print_arithmetic(rw_page *page, const rw_event *event)
{
    rw_page_write(page, RW_INK_NORMAL, INDENT);
    for (uint32_t i = 0; i < event->note_count; i++) {
        const rw_note *note = &event->notes[i];
        const char *text = describe_note(page, note);
        rw_page_write(page, RW_INK_NORMAL,
                      i == 0 && note->kind == RW_NOTE_TAKE
                          ? rw_text_skip_spaces(text + (*text == ';'))
                          : text);

        /* What the shields let through starts a sum of its own. */
        if (note->kind == RW_NOTE_TAKE && i + 1 < event->note_count && note[1].kind == RW_NOTE_ADD)
            rw_page_print(page, RW_INK_NORMAL, "; %s",
                          rw_fixed_format((int64_t)note[1].result - note[1].value).text);
    }
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

/* An entry written in place is named by its path, of which only the new part is worth showing. */
static const char *short_name(const rw_cause *cause)
{
    const char *rest = cause->parent ? rw_text_after(cause->name, cause->parent->name) : NULL;
    return rest && *rest == '.' ? rest + 1 : cause->name;
}

static void print_chain(rw_page *page, const rw_cause *last)
{
    const rw_cause *chain[RW_CHAIN_LIMIT];
    size_t count = rw_cause_chain(last, chain);
    for (size_t i = 0; i < count; i++)
        rw_page_print(page, RW_INK_FAINT, "%s%s", i == 0 ? INDENT "via " : " > ",
                      chain[i] ? short_name(chain[i]) : "...");
    rw_page_write(page, RW_INK_NORMAL, "\n");
}

void rw_page_trace(rw_page *page, const rw_fight_result *result)
{
    for (size_t i = 0; i < result->event_count && !page->arena.failed; i++) {
        const rw_event *event = &result->events[i];
        rw_page_print(page, RW_INK_FAINT, "%8.3fs  ",
                      (double)event->tick / result->ticks_per_second);
        print_headline(page, event);
        rw_page_write(page, RW_INK_NORMAL, "\n");
        if (event->note_count > 0)
            print_arithmetic(page, event);
        if (event->cause && event->kind != RW_EVENT_ATTACK)
            print_chain(page, event->cause);
        rw_arena_clear(&page->arena);
    }
}
