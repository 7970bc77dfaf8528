/* One line of narration, as it is being written. */
#ifndef WORLD_LINE_H
#define WORLD_LINE_H

#include "engine/world/event.h"

typedef struct {
    Writer *out;
    const NameTable *name_table;
    const Event *event;
    Clearance clearance;
    char who[CREATURE_NAME_BYTES], other[CREATURE_NAME_BYTES];
} Line;

static inline void say_with(const Line *line, const char *before)
{
    if (!line->event->with)
        return;
    write_text(line->out, "%s", before);
    write_title(line->out, feature_id(line->name_table->content, line->event->with));
}

/* In narrate_rolls.c. `against` is "AC" or "DC", or NULL to leave that number out. */
void say_d20(const Line *line, const char *against);
void say_test(const Line *line);
void say_revised(const Line *line);
void say_dice(const Line *line);
void say_damage(const Line *line);

#endif
