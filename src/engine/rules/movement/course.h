/* A path that is about to be walked, in a quarter of a Path's bytes. A move can set off another, many deep,
 * and each holds its course on the stack meanwhile. */
#ifndef RULES_COURSE_H
#define RULES_COURSE_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

typedef struct {
    int8_t x, y, z; /* from the square before */
    uint8_t mode;
    int16_t feet;
} Leg;

typedef struct {
    int length;
    Point from;
    Leg legs[MAX_PATH];
} Course;

static inline void pack_course(Course *course, Point from, const Path *path)
{
    course->length = path->length;
    course->from = from;
    for (int i = 0; i < path->length; i++) {
        const Stride *stride = &path->strides[i];
        course->legs[i] = (Leg){.x = (int8_t)(stride->to.x - from.x),
                                .y = (int8_t)(stride->to.y - from.y),
                                .z = (int8_t)(stride->to.z - from.z),
                                .mode = (uint8_t)stride->mode,
                                .feet = (int16_t)stride->feet};
        from = stride->to;
    }
}

static inline Stride stride_along(Leg leg, Point from)
{
    return (Stride){
        .to = point_plus(from, (Point){leg.x, leg.y, leg.z}), .feet = leg.feet, .mode = (Mode)leg.mode};
}

#endif
