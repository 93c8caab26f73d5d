/* The small words of tests: keys, ranges, and which units are meant. Each reader returns false
 * after reporting a mistake. */
#ifndef RW_TOOLS_TESTING_TERMS_H
#define RW_TOOLS_TESTING_TERMS_H

#include "rulewright/events.h"
#include "tools/testing/exam.h"

/* The node must be a mapping with no other keys than these, which have ", " between them. */
bool rw_check_keys(rw_diagnostics *messages, const rw_yaml_node *node, const char *keys);

/* The node must be one value, and not empty. */
bool rw_check_scalar(rw_diagnostics *messages, const rw_yaml_node *node);

/* A list's items, or else the node as a list of one. NULL is an empty list. */
uint32_t rw_node_count(const rw_yaml_node *node);
const rw_yaml_node *rw_node_at(const rw_yaml_node *node, uint32_t index);

/* These leave *value alone if the node is NULL. */
bool rw_read_number(rw_diagnostics *messages, const rw_yaml_node *node, const rw_field *field,
                    int32_t *value);
extern const rw_field rw_amount_term, rw_time_term, rw_share_term;

/* The node, if there is one, must be a range: "18", "10..20", "10.." or "..20". */
bool rw_check_range(rw_exam *exam, const rw_yaml_node *node, const rw_field *field);

/* Fails the test unless the value lies in the range that the node gives, if there is a node. */
bool rw_expect_within(rw_exam *exam, const rw_yaml_node *node, const rw_field *field,
                      const char *what, double value);

/* All zero is anyone. */
typedef struct rw_who {
    bool has_side;
    uint32_t side, number;
    const char *unit;
} rw_who;

/* "A", "B2", "Archer" or "A Archer". NULL is anyone. */
bool rw_read_who(rw_exam *exam, const rw_yaml_node *node, rw_who *out);
bool rw_who_includes(const rw_who *who, const rw_party *party);

/* Walks the living units that are meant: start from all zero. False after the last. */
bool rw_who_next(const rw_exam *exam, const rw_who *who, rw_party *unit);

/* Such as "A1 Archer". */
const char *rw_party_text(const rw_exam *exam, const rw_party *party);

/* The number of the compiled entry that the node names, or 0 after reporting that there is none. */
uint32_t rw_read_entry(rw_exam *exam, const rw_yaml_node *node, const rw_kind *kind,
                       uint32_t (*find)(const rw_rules *rules, const char *name));

/* These keys, and then the name of each vital in the rules. */
const char *rw_keys_with_vitals(const rw_exam *exam, const char *keys);

#endif
