/* What a viewer is told of an event: knowledge.h, for things that happen. */
#ifndef VIEW_PERCEPTION_H
#define VIEW_PERCEPTION_H

#include "engine/view/knowledge.h"
#include "engine/world/event.h"

/* A creature that an event names, as it was at that instant. */
typedef struct {
    int side;
    bool hidden;
    uint64_t
        unseen_by; /* a watcher_bit for each side that does not see it, or the zone that the event is about */
} Party;

/* All that decides who perceives an event, kept since the world moves on. */
typedef struct {
    Party who, other;
    bool before_the_fight;
    bool was_down; /* `who` was dying or Stable */
} Circumstances;

/* In a fight of more sides than there are bits, some share one, and are told only what all of them saw. */
static inline uint64_t watcher_bit(int side)
{
    return UINT64_C(1) << (unsigned)side % (8 * sizeof(uint64_t));
}

/* All but `unseen_by`, which needs a map. */
Circumstances circumstances_of(const World *before, const Event *event);
void find_who_misses(const struct Fight *fight, const Event *event, Circumstances *circumstances);

/* Takes out of `event` what the viewer did not perceive. Returns false if that is all of it. */
bool perceive(Viewer viewer, const Circumstances *circumstances, Event *event, Clearance *clearance);

#endif
