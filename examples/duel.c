/* Loads rules from memory, plays one battle, and prints each death. */
#include <rulewright/events.h>

#include <stdio.h>

static const char rules_text[] =
    "units:\n"
    "  Archer:\n"
    "    life: 30\n"
    "    speed: 2\n"
    "    weapons:\n"
    "      - range: 6\n"
    "        period: 1.5s\n"
    "        effect: {type: missile, impact: {type: damage, amount: 9}}\n"
    "  Wolf:\n"
    "    life: 25\n"
    "    speed: 4\n"
    "    weapons:\n"
    "      - effect: {type: damage, amount: 5}\n";

static rw_status compile(rw_diagnostics *diagnostics, rw_rules **rules)
{
    const rw_text_layer layer = {"duel.yaml", rules_text};
    const char *const units[] = {"Archer", "Wolf"};
    rw_catalog *catalog;
    rw_status status =
        rw_catalog_load(&(rw_catalog_def){.texts = &layer, .text_count = 1}, diagnostics, &catalog);
    if (status == RW_OK)
        status = rw_rules_compile(catalog, &(rw_rules_def){.units = units, .unit_count = 2},
                                  diagnostics, rules);
    rw_catalog_destroy(catalog);
    return status;
}

static rw_status play(const rw_rules *rules)
{
    const rw_squad archers = {rw_rules_unit_type(rules, "Archer"), 3};
    const rw_squad wolves = {rw_rules_unit_type(rules, "Wolf"), 4};
    rw_world_def def = rw_world_default_def();
    def.armies[0] = (rw_army){.squads = &archers, .squad_count = 1};
    def.armies[1] = (rw_army){.squads = &wolves, .squad_count = 1};
    def.records_events = true;

    rw_world *world;
    rw_status status = rw_world_create(rules, &def, &world);
    while (status == RW_OK && rw_world_ending(world) == RW_ENDING_NONE) {
        status = rw_world_step(world, 1);
        size_t count;
        const rw_event *events = rw_world_events(world, &count);
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == RW_EVENT_DEATH)
                printf("tick %u: %s %u dies\n", (unsigned)events[i].tick, events[i].subject.name,
                       (unsigned)events[i].subject.number);
        }
    }
    rw_world_destroy(world);
    return status;
}

int main(void)
{
    rw_diagnostics *diagnostics;
    rw_rules *rules = NULL;
    rw_status status = rw_diagnostics_create((rw_allocator){0}, &diagnostics);
    if (status == RW_OK)
        status = compile(diagnostics, &rules);
    if (status == RW_OK)
        status = play(rules);
    if (status != RW_OK)
        fprintf(stderr, "%s\n", rw_status_text(status));

    rw_rules_destroy(rules);
    rw_diagnostics_destroy(diagnostics);
    return status == RW_OK ? 0 : 1;
}
