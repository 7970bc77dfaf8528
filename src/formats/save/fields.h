/* Tables that say how each field of the world's structs is saved. */
#ifndef SAVE_FIELDS_H
#define SAVE_FIELDS_H

#include "engine/content/field.h"
#include "engine/world/world.h"

/* A field that is zero is left out, and one that is missing is read as zero. */
extern const Field world_fields[], creature_fields[], effect_fields[], tally_fields[], strike_fields[],
    last_seen_fields[], thing_fields[], command_fields[];

/* The field's type in this row. A readied action keeps a feature where other effects keep a number. */
FieldType type_in_row(const Field *field, const Field *fields, const void *row);

#endif
