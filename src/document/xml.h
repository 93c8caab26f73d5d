/* XML, read one top-level element at a time. */
#ifndef RW_DOCUMENT_XML_H
#define RW_DOCUMENT_XML_H

#include "base/diagnostics.h"

typedef struct rw_xml_attribute {
    const char *name, *value;
} rw_xml_attribute;

/* A processing instruction appears as an element whose name starts with '?'. */
typedef struct rw_xml_element {
    const char *name;
    const char *text; /* Only with `wants_text`, and NULL if there is none. */
    rw_span span;
    RW_VECTOR(rw_xml_attribute) attributes;
    struct rw_xml_element *first_child, *next;
} rw_xml_element;

typedef struct rw_xml_reader {
    const char *root_name;
    bool wants_text;
    /* Called for each child of the root. The element lives until the call returns. */
    void (*visit)(void *context, const rw_xml_element *element);
    void *context;
} rw_xml_reader;

/* A file of nothing but white space is an empty document. */
rw_status rw_xml_read(const rw_source *source, const rw_xml_reader *reader, rw_allocator allocator,
                      rw_diagnostics *diagnostics);

/* Names are so short that a call of strcmp would take longer than this. */
static inline bool rw_xml_is_name(const char *name, const char *wanted)
{
    for (; *wanted && *name == *wanted; wanted++)
        name++;
    return *name == *wanted;
}

/* NULL if it is absent. */
static inline const char *rw_xml_attribute_value(const rw_xml_element *element, const char *name)
{
    RW_EACH (const rw_xml_attribute, attribute, element->attributes) {
        if (rw_xml_is_name(attribute->name, name))
            return attribute->value;
    }
    return NULL;
}

#endif
