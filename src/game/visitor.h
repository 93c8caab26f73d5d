/* How a game describes its state, once. Hashing, saving, loading and comparing all follow from it.
 *
 *     static const rw_state_field card_fields[] = {
 *         RW_STATE_FIELD(card, attack),
 *         RW_STATE_ARRAY(card, counters),
 *         RW_STATE_FIELD(card, serial, .role = RW_STATE_COUNTER),
 *     };
 *     static const rw_state_record card_record = RW_STATE_RECORD("card", card, card_fields);
 *
 *     static void visit(rw_game *game, rw_state_visitor *visitor)
 *     {
 *         table *self = (table *)game;
 *         rw_state_visit_one(visitor, &table_record, self);
 *         rw_state_visit_list(visitor, &card_record, self->cards, self->card_count, CARD_LIMIT);
 *     }
 *
 * A count is a field like any other, visited before its list; a list that can grow makes room in
 * between, if the visitor `is_loading`. Saved states and replays outlive a release, so fields keep
 * their names, sizes and order, and one that is added must mean "as before" when it is 0. Fields
 * listed in the order of their members hash fastest. */
#ifndef RW_GAME_VISITOR_H
#define RW_GAME_VISITOR_H

#include "base/memory.h"

typedef enum rw_state_role {
    RW_STATE_POSITION, /* Saved, hashed, and part of the search key. */
    RW_STATE_COUNTER,  /* A clock or an id: left out of the search key. */
    RW_STATE_CACHE,    /* Follows from the rest: saved, but neither hashed nor compared. */
} rw_state_role;

/* A member made of integers that are all `width` bytes wide: 1, 2, 4 or 8. */
typedef struct rw_state_field {
    const char *name;
    uint32_t offset, size;
    uint8_t width;
    bool is_signed;
    uint8_t role;
    uint8_t bound; /* Unless 0, loading refuses values from the visitor's `bounds[bound]` up. */
    bool is_fixed; /* It has 12 fraction bits, and is shown to people so. */
} rw_state_field;

/* clang-format off */
#define RW_STATE_IS_SIGNED(value) \
    _Generic((value), int8_t: true, int16_t: true, int32_t: true, int64_t: true, default: false)

#define RW_STATE_MEMBER(owner, member, size, first, ...) \
    {#member, offsetof(owner, member), size, sizeof(first), RW_STATE_IS_SIGNED(first), __VA_ARGS__}
#define RW_STATE_OF_SCALAR(owner, member, ...) \
    RW_STATE_MEMBER(owner, member, sizeof(((owner *)0)->member), ((owner *)0)->member, __VA_ARGS__)
#define RW_STATE_OF_WORDS(owner, member, ...) \
    RW_STATE_MEMBER(owner, member, sizeof(((owner *)0)->member), (int32_t)0, __VA_ARGS__)
#define RW_STATE_OF_FIRST(owner, member, length, ...)                          \
    RW_STATE_MEMBER(owner, member, (length) * sizeof(((owner *)0)->member[0]), \
                    ((owner *)0)->member[0], __VA_ARGS__)
#define RW_STATE_OF_ARRAY(owner, member, ...) \
    RW_STATE_OF_FIRST(owner, member, RW_COUNT_OF(((owner *)0)->member), __VA_ARGS__)

/* Each takes a struct, a member, and perhaps a `.role`, a `.bound` or `.is_fixed`. The member is an
 * integer, an array of integers, or anything made of 32-bit integers alone, such as a point. */
#define RW_STATE_FIELD(...) RW_STATE_OF_SCALAR(__VA_ARGS__, )
#define RW_STATE_ARRAY(...) RW_STATE_OF_ARRAY(__VA_ARGS__, )
#define RW_STATE_WORDS(...) RW_STATE_OF_WORDS(__VA_ARGS__, )

/* The first items of an array whose rest is spare room. Their number follows the member. */
#define RW_STATE_FIRST(...) RW_STATE_OF_FIRST(__VA_ARGS__, )

/* The only field of a record that is a bare integer. */
#define RW_STATE_OF_VALUE(name, type, ...) \
    {name, 0, sizeof(type), sizeof(type), RW_STATE_IS_SIGNED((type)0), __VA_ARGS__}
#define RW_STATE_VALUE(...) RW_STATE_OF_VALUE(__VA_ARGS__, )

#define RW_STATE_RECORD(entity, type, fields) {entity, fields, RW_COUNT_OF(fields), sizeof(type)}
/* clang-format on */

/* Several kinds of record may describe one entity, as the columns of a pool do. No two fields of a
 * game have the same entity, part and name. */
typedef struct rw_state_record {
    const char *entity;
    const rw_state_field *fields;
    uint32_t field_count, size;
    const char *part; /* Optional. Goes before the fields' names, as in "mount.ready_at". */
} rw_state_record;

/* In `links`, this marks an entity that is live. */
#define RW_STATE_LIVE UINT32_MAX

typedef struct rw_state_rows {
    void *records;
    uint32_t count, capacity; /* In entities. Loading fails if the count is above the capacity. */
    uint32_t per_entity;      /* Records. */
    const uint32_t *links;    /* Optional. Entities that are not live are saved and loaded as 0. */
} rw_state_rows;

typedef struct rw_state_visitor rw_state_visitor;

struct rw_state_visitor {
    void (*visit)(rw_state_visitor *visitor, const rw_state_record *record,
                  const rw_state_rows *rows);
    bool is_loading;
    bool is_hashing;        /* Only then may a game pass over lists that are empty. */
    rw_status status;       /* A game may fail a save or a load with this. */
    const uint32_t *bounds; /* A game whose fields have bounds sets this while it is loading. */
};

static inline void rw_state_visit(rw_state_visitor *visitor, const rw_state_record *record,
                                  const rw_state_rows *rows)
{
    visitor->visit(visitor, record, rows);
}

static inline void rw_state_visit_list(rw_state_visitor *visitor, const rw_state_record *record,
                                       void *records, uint32_t count, uint32_t capacity)
{
    rw_state_visit(visitor, record, &(rw_state_rows){records, count, capacity, .per_entity = 1});
}

static inline void rw_state_visit_one(rw_state_visitor *visitor, const rw_state_record *record,
                                      void *only)
{
    rw_state_visit_list(visitor, record, only, 1, 1);
}

#endif
