#include "battle/effects/host_calls.h"

#include "base/text.h"
#include "battle/effects/scripts.h"
#include "rulewright/host.h"

bool rw_host_bind(rw_world *world)
{
    const rw_host *host = world->def.host;
    rw_words names = world->rules->call_names;
    world->host_functions = RW_NEW_ARRAY(&world->arena, const rw_host_function *, names.count);
    for (uint32_t word = 0; world->host_functions && word < names.count; word++) {
        for (size_t i = 0; host && i < host->function_count; i++) {
            if (rw_text_equal(host->functions[i].name, names.items[word]))
                world->host_functions[word] = &host->functions[i];
        }
    }
    return !world->arena.failed && rw_scripts_start(world);
}

bool rw_host_run(rw_world *world, const rw_call *call, const rw_context *context, bool is_test)
{
    const rw_host_function *function = world->host_functions[call->name];
    if (!function && call->script)
        return rw_scripts_run(world, call, context, is_test);
    if (!function) {
        world->gap_counts[call->gap]++;
        return false;
    }
    rw_host_call arguments = {
        .name = function->name,
        .caster = rw_entity_of(world, context->units[RW_ROLE_CASTER]),
        .source = rw_entity_of(world, context->units[RW_ROLE_SOURCE]),
        .target = rw_entity_of(world, context->units[RW_ROLE_TARGET]),
        .origin = rw_entity_of(world, context->units[RW_ROLE_ORIGIN]),
        .point = rw_context_point(world, context, RW_ROLE_TARGET),
        .values = call->values.items,
        .value_count = call->values.count,
    };
    world->host_depth++;
    bool result = function->run(function->context, world, &arguments);
    world->host_depth--;
    return result;
}
