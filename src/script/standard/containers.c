/* Arrays, sets and maps. */
#include "script/machine/maps.h"
#include "script/standard/standard.h"

enum {
    WORK_PER_LOOKUP = 8,
};

static rw_word index_of(const rw_vm *vm, rw_word array, uint32_t item_layout, rw_word item)
{
    const rw_word *items = rw_items_of(vm, array);
    bool is_exact = rw_layout_is_exact(item_layout);
    uint32_t count = rw_count_of(vm, array);
    uint32_t i = 0;
    while (i < count &&
           !(is_exact ? items[i] == item : rw_values_equal(vm, item_layout, items[i], item)))
        i++;
    rw_spend(vm, i);
    return i < count ? (rw_word)i : -1;
}

RW_STANDARD(find)
{
    return index_of(vm, in[0], layouts[1], in[1]);
}

RW_STANDARD(contains)
{
    return index_of(vm, in[0], layouts[1], in[1]) >= 0;
}

RW_STANDARD(are_identical)
{
    return rw_values_equal(vm, layouts[0], in[0], in[1]);
}

RW_STANDARD(set_item)
{
    bool grows = in[3] && in[1] >= rw_count_of(vm, in[0]);
    if (!grows || rw_array_resize(vm, &in[0], layouts[0], (uint64_t)in[1] + 1))
        in[0] = rw_array_set(vm, in[0], in[1], rw_retain_as(vm, layouts[2], in[2]), layouts[0]);
    return 0;
}

RW_STANDARD(add_unique)
{
    if (index_of(vm, in[0], layouts[1], in[1]) >= 0)
        return -1;
    rw_word index = rw_count_of(vm, in[0]);
    in[0] = rw_array_add(vm, in[0], rw_retain_as(vm, layouts[1], in[1]), layouts[0]);
    return index;
}

RW_STANDARD(insert)
{
    uint32_t count = rw_count_of(vm, in[0]);
    if (in[2] < 0 || in[2] > count)
        return rw_warned(vm, "Array_Insert", 0);
    if (!rw_array_own(vm, &in[0], layouts[0], (uint64_t)count + 1))
        return 0;
    rw_word *place = rw_items_of(vm, in[0]) + in[2];
    rw_spend(vm, (uint64_t)(count - in[2]));
    memmove(place + 1, place, (size_t)(count - in[2]) * sizeof *place);
    *place = rw_retain_as(vm, layouts[1], in[1]);
    rw_cell_of(vm, in[0])->count++;
    return 0;
}

RW_STANDARD(remove_at)
{
    if (!rw_has_index(vm, in[0], in[1]))
        return rw_warned(vm, "Array_Remove", 0);
    if (!rw_array_own(vm, &in[0], layouts[0], 0))
        return 0;
    rw_word *place = rw_items_of(vm, in[0]) + in[1];
    rw_release_as(vm, rw_layout_at(vm, layouts[0])->item, *place);
    uint32_t count = --rw_cell_of(vm, in[0])->count;
    rw_spend(vm, (uint64_t)(count - in[1]));
    memmove(place, place + 1, (size_t)(count - in[1]) * sizeof *place);
    return 0;
}

RW_STANDARD(remove_every)
{
    if (index_of(vm, in[0], layouts[1], in[1]) < 0 || !rw_array_own(vm, &in[0], layouts[0], 0))
        return false;
    rw_word *items = rw_items_of(vm, in[0]);
    uint32_t kept = 0;
    rw_spend(vm, rw_count_of(vm, in[0]));
    for (uint32_t i = 0; i < rw_count_of(vm, in[0]); i++) {
        if (rw_values_equal(vm, layouts[1], items[i], in[1]))
            rw_release_as(vm, layouts[1], items[i]);
        else
            items[kept++] = items[i];
    }
    rw_cell_of(vm, in[0])->count = kept;
    return true;
}

RW_STANDARD(append)
{
    uint32_t added = rw_count_of(vm, in[1]);
    if (!added || !rw_array_own(vm, &in[0], layouts[0], (uint64_t)rw_count_of(vm, in[0]) + added))
        return 0;
    uint32_t item_layout = rw_layout_at(vm, layouts[0])->item;
    rw_word *end = rw_items_of(vm, in[0]) + rw_count_of(vm, in[0]);
    for (uint32_t i = 0; i < added; i++)
        end[i] = rw_retain_as(vm, item_layout, rw_items_of(vm, in[1])[i]);
    rw_cell_of(vm, in[0])->count += added;
    return 0;
}

RW_STANDARD(resize)
{
    if (in[1] < 0)
        return rw_warned(vm, "Array_Resize", 0);
    return rw_array_resize(vm, &in[0], layouts[0], (uint64_t)in[1]);
}

RW_STANDARD(swap)
{
    if (!rw_has_index(vm, in[0], in[1]) || !rw_has_index(vm, in[0], in[2]))
        return rw_warned(vm, "Array_Swap", 0);
    if (rw_array_own(vm, &in[0], layouts[0], 0))
        rw_array_swap(vm, in[0], in[1], in[2]);
    return 0;
}

RW_STANDARD(reverse)
{
    uint32_t count = rw_count_of(vm, in[0]);
    if (count > 1 && rw_spend(vm, count) && rw_array_own(vm, &in[0], layouts[0], 0))
        for (uint32_t i = 0; i < count / 2; i++)
            rw_array_swap(vm, in[0], i, count - 1 - i);
    return 0;
}

RW_STANDARD(remove_key)
{
    return rw_map_remove(vm, &in[0], layouts[0], in[1]);
}

static rw_word list_entries(rw_vm *vm, rw_word map, uint32_t layout, bool wants_values)
{
    rw_word array = 0;
    if (!rw_count_of(vm, map) || !rw_array_own(vm, &array, layout, rw_count_of(vm, map)))
        return 0;
    uint32_t item_layout = rw_layout_at(vm, layout)->item;
    const rw_map_entry *entries = rw_map_entries(vm, map);
    for (uint32_t i = 0; i < rw_map_extent(vm, map); i++)
        if (entries[i].hash)
            rw_items_of(vm, array)[rw_cell_of(vm, array)->count++] =
                rw_retain_as(vm, item_layout, wants_values ? entries[i].value : entries[i].key);
    return array;
}

RW_STANDARD(list_keys)
{
    in[1] = list_entries(vm, in[0], layouts[1], false);
    return 0;
}

RW_STANDARD(list_values)
{
    in[1] = list_entries(vm, in[0], layouts[1], true);
    return 0;
}

RW_STANDARD(entry_at)
{
    const rw_map_entry *entry = rw_map_at(vm, in[0], (uint64_t)in[1]);
    if (!entry)
        rw_warn(vm, "Map_GetKeyValueByIndex");
    in[2] =
        rw_retain_as(vm, layouts[2], entry ? entry->key : rw_layout_at(vm, layouts[2])->initial);
    in[3] =
        rw_retain_as(vm, layouts[3], entry ? entry->value : rw_layout_at(vm, layouts[3])->initial);
    return 0;
}

RW_STANDARD(add_keys)
{
    rw_spend(vm, (uint64_t)WORK_PER_LOOKUP * rw_count_of(vm, in[1]));
    for (uint32_t i = 0; i < rw_count_of(vm, in[1]); i++)
        in[0] = rw_map_put(vm, in[0], rw_items_of(vm, in[1])[i], 0, layouts[0]);
    return 0;
}

RW_STANDARD(remove_keys)
{
    rw_spend(vm, (uint64_t)WORK_PER_LOOKUP * rw_count_of(vm, in[1]));
    for (uint32_t i = 0; i < rw_count_of(vm, in[1]); i++)
        rw_map_remove(vm, &in[0], layouts[0], rw_items_of(vm, in[1])[i]);
    return 0;
}

/* Adds to *result the keys of `source` that `other` has, or those that it lacks. */
static void add_filtered(rw_vm *vm, rw_word *result, uint32_t layout, rw_word source, rw_word other,
                         bool wants_shared)
{
    rw_spend(vm, (uint64_t)WORK_PER_LOOKUP * rw_map_extent(vm, source));
    for (uint32_t i = 0; i < rw_map_extent(vm, source); i++) {
        rw_map_entry entry = rw_map_entries(vm, source)[i];
        if (entry.hash && (rw_map_find(vm, other, entry.key) != 0) == wants_shared)
            *result = rw_map_put(vm, *result, entry.key, 0, layout);
    }
}

RW_STANDARD(set_union)
{
    add_filtered(vm, &in[2], layouts[2], in[0], 0, false);
    add_filtered(vm, &in[2], layouts[2], in[1], 0, false);
    return 0;
}

RW_STANDARD(set_intersection)
{
    add_filtered(vm, &in[2], layouts[2], in[0], in[1], true);
    return 0;
}

RW_STANDARD(set_difference)
{
    add_filtered(vm, &in[2], layouts[2], in[0], in[1], false);
    return 0;
}

/* clang-format off */
#define SIZES(name, type) \
    {name "_Length", "(Target: " type "): int", RW_OPERATION(LENGTH)}, \
    {name "_IsEmpty", "(Target: " type "): bool", RW_OPERATION_THEN(LENGTH, NOT)}, \
    {name "_IsNotEmpty", "(Target: " type "): bool", RW_OPERATION_THEN(LENGTH, TO_BOOL)}, \
    {name "_Clear", "(out Target: " type ")", .form = RW_FORM_CLEAR}

const rw_standard rw_standard_containers[] = {
    SIZES("Array", "array<T>"),
    {"Array_LastIndex", "(Target: array<T>): int", .form = RW_FORM_LAST_INDEX},
    {"Array_IsValidIndex", "(Target: array<T>, Index: int): bool", RW_OPERATION(HAS_INDEX)},
    {"Array_Get", "(Target: array<T>, Index: int, out Item: T)", .form = RW_FORM_GET_ITEM},
    {"Array_Find", "(Target: array<T>, Item: T): int", find},
    {"Array_Contains", "(Target: array<T>, Item: T): bool", contains},
    {"Array_Identical", "(A: array<T>, B: array<T>): bool", are_identical},
    {"Array_Set", "(ref Target: array<T>, Index: int, Item: T, SizeToFit: bool = false)", set_item, RW_FORM_SET_ITEM},
    {"Array_Add", "(ref Target: array<T>, Item: T): int", .form = RW_FORM_ADD_ITEM},
    {"Array_AddUnique", "(ref Target: array<T>, Item: T): int", add_unique},
    {"Array_Insert", "(ref Target: array<T>, Item: T, Index: int)", insert},
    {"Array_Remove", "(ref Target: array<T>, Index: int)", remove_at},
    {"Array_RemoveItem", "(ref Target: array<T>, Item: T): bool", remove_every},
    {"Array_Append", "(ref Target: array<T>, Source: array<T>)", append},
    {"Array_Resize", "(ref Target: array<T>, Size: int)", resize},
    {"Array_Swap", "(ref Target: array<T>, First: int, Second: int)", swap},
    {"Array_Reverse", "(ref Target: array<T>)", reverse},

    SIZES("Map", "map<T, V>"),
    {"Map_Add", "(ref Target: map<T, V>, Key: T, Value: V)", .form = RW_FORM_PUT_ENTRY},
    {"Map_Remove", "(ref Target: map<T, V>, Key: T): bool", remove_key},
    {"Map_Find", "(Target: map<T, V>, Key: T, out Value: V): bool", .form = RW_FORM_FIND_KEY},
    {"Map_Contains", "(Target: map<T, V>, Key: T): bool", .form = RW_FORM_FIND_KEY},
    {"Map_Keys", "(Target: map<T, V>, out Keys: array<T>)", list_keys},
    {"Map_Values", "(Target: map<T, V>, out Values: array<V>)", list_values},
    {"Map_GetKeyValueByIndex", "(Target: map<T, V>, Index: int, out Key: T, out Value: V)", entry_at},

    SIZES("Set", "set<T>"),
    {"Set_Add", "(ref Target: set<T>, Item: T)", .form = RW_FORM_PUT_ENTRY},
    {"Set_AddItems", "(ref Target: set<T>, Items: array<T>)", add_keys},
    {"Set_Remove", "(ref Target: set<T>, Item: T): bool", remove_key},
    {"Set_RemoveItems", "(ref Target: set<T>, Items: array<T>)", remove_keys},
    {"Set_Contains", "(Target: set<T>, Item: T): bool", .form = RW_FORM_FIND_KEY},
    {"Set_ToArray", "(Target: set<T>, out Items: array<T>)", list_keys},
    {"Set_Union", "(A: set<T>, B: set<T>, out Result: set<T>)", set_union},
    {"Set_Intersection", "(A: set<T>, B: set<T>, out Result: set<T>)", set_intersection},
    {"Set_Difference", "(A: set<T>, B: set<T>, out Result: set<T>)", set_difference},

    /* For operators and statements. */
    {RW_IDENTICAL, "(A: T, B: T): bool", are_identical, .takes_any_type = true},
    {RW_BIND, "(ref Target: dispatcher, Listener: delegate): int", add_unique},
    {RW_UNBIND, "(ref Target: dispatcher, Listener: delegate): bool", remove_every},
    {0},
};
/* clang-format on */
