/* A program's two hashes. Saved states carry the first, so it owes nothing to the optimiser. */
#include "script/link/linker.h"

static void hash_text(rw_hasher *hasher, const char *text)
{
    rw_hasher_add_wide(hasher, text ? rw_hash_bytes(text, strlen(text), 0) : 0);
}

/* ---- What the sources say ---- */

static void hash_type(rw_hasher *hasher, const rw_script_type *type)
{
    rw_hasher_add(hasher, type ? type->kind : RW_SCRIPT_UNKNOWN);
    if (type && type->item) {
        hash_type(hasher, type->item);
        hash_type(hasher, type->value);
    } else if (type) {
        hash_text(hasher, type->name);
    }
}

static void hash_expression(rw_hasher *hasher, const rw_expression *expression)
{
    rw_hasher_add(hasher, expression ? expression->items.count : UINT32_MAX);
    if (!expression)
        return;
    rw_hasher_add(hasher,
                  expression->kind << 16 | expression->operation << 1 | expression->is_silent);
    hash_type(hasher, expression->type);
    hash_text(hasher, expression->name);
    hash_text(hasher, expression->owner);
    hash_text(hasher, expression->label);
    rw_hasher_add_wide(hasher, (uint64_t)(expression->integer ^ rw_bits(expression->real)));
    RW_EACH (rw_expression *const, item, expression->items)
        hash_expression(hasher, *item);
}

static void hash_variables(rw_hasher *hasher, rw_script_variables variables)
{
    rw_hasher_add(hasher, variables.count);
    RW_EACH (rw_script_variable *const, variable, variables) {
        hash_text(hasher, (*variable)->name);
        hash_type(hasher, (*variable)->type);
        rw_hasher_add(hasher, (*variable)->passing << 1 | (*variable)->is_lasting);
        hash_expression(hasher, (*variable)->initial);
    }
}

static void hash_function(rw_hasher *hasher, const rw_script_function *function)
{
    hash_text(hasher, function->name);
    hash_variables(hasher, function->parameters);
    hash_type(hasher, function->result ? function->result->type : NULL);
    hash_variables(hasher, function->locals);
    RW_EACH (const rw_statement, statement, function->body) {
        rw_hasher_add_wide(hasher, (uint64_t)statement->kind << 32 | statement->label);
        hash_expression(hasher, statement->place);
        hash_expression(hasher, statement->value);
    }
}

static void hash_class(rw_hasher *hasher, const rw_script_class *owner)
{
    hash_text(hasher, owner->name);
    rw_hasher_add(hasher, owner->parent ? owner->parent->index : 0);
    RW_EACH (rw_script_class *const, interface, owner->interfaces)
        rw_hasher_add(hasher, (*interface)->index);
    hash_variables(hasher, owner->members);
    RW_EACH (const rw_script_default, given, owner->defaults) {
        hash_text(hasher, given->name);
        hash_expression(hasher, given->value);
    }
    RW_EACH (rw_script_function *const, function, owner->functions)
        hash_function(hasher, *function);
}

/* With the numbers that a state holds: of classes, functions, objects and delegates. */
static uint64_t hash_sources(const rw_script_program *program, const rw_image *image)
{
    rw_hasher hasher;
    rw_hasher_start(&hasher);
    for (uint32_t i = 1; i < image->classes.count; i++)
        hash_class(&hasher, image->classes.items[i].source);
    RW_EACH (rw_script_type *const, type, program->types) {
        if ((*type)->is_built_in || !((*type)->fields.count || (*type)->entries.count))
            continue;
        hash_variables(&hasher, (*type)->fields);
        RW_EACH (const rw_script_enum_entry, entry, (*type)->entries) {
            hash_text(&hasher, entry->name);
            rw_hasher_add_wide(&hasher, (uint64_t)entry->value);
        }
    }
    RW_EACH (const rw_asset, asset, image->assets)
        hash_text(&hasher, asset->name);
    for (uint32_t row = 1; row < image->questions.count; row++)
        if (image->questions.items[row].kind == RW_ROW_DELEGATE)
            rw_hasher_add(&hasher, row);
    return rw_hasher_flush(&hasher);
}

/* ---- What emitted C has built in ---- */

static void hash_routine(rw_hasher *hasher, const rw_routine *routine)
{
    RW_EACH (const rw_instruction, instruction, routine->code) {
        rw_hasher_add(hasher, (uint32_t)instruction->opcode << 16 | instruction->layout);
        for (size_t i = 0; i < RW_COUNT_OF(instruction->operands); i++)
            rw_hasher_add(hasher, (uint32_t)instruction->operands[i]);
    }
    RW_EACH (const rw_argument, argument, routine->arguments)
        rw_hasher_add(hasher, (uint32_t)argument->slot << 8 | (uint8_t)argument->role);
    RW_EACH (const rw_word, preset, routine->presets)
        rw_hasher_add_wide(hasher, (uint64_t)*preset);
    RW_EACH (const int32_t, slot, routine->outputs)
        rw_hasher_add(hasher, (uint32_t)*slot);
    RW_EACH (const int32_t, slot, routine->owners)
        rw_hasher_add(hasher, ~(uint32_t)*slot);
    rw_hasher_add(hasher, routine->first_preset);
}

/* Constants were hashed as they were made. */
void rw_link_hash(rw_linker *linker)
{
    rw_image *image = linker->image;
    image->hash = hash_sources(linker->program, image);
    rw_hasher_add_wide(&linker->hasher, image->hash);
    RW_EACH (const rw_routine, routine, image->routines)
        hash_routine(&linker->hasher, routine);
    RW_EACH (const char *const, name, image->standard_names)
        hash_text(&linker->hasher, *name);
    image->code_hash = rw_hasher_flush(&linker->hasher);
}
