#include "engine/world/effectors.h"

void apply_event(World *world, const Event *event)
{
    switch ((EventKind)event->kind) {
#define EVENT(name, ...)                                                                                     \
    case EVENT_##name:                                                                                       \
        apply_##name(world, &world->creatures[event->who], event);                                           \
        break;
#define NOTE(name, ...)
#include "engine/world/events.def"
    default:
        break;
    }
}
