/* The numbers of an observation, in their order. docs/numeric.md gives their meanings and scales. */
#ifndef NUMERIC_OBSERVATION_H
#define NUMERIC_OBSERVATION_H

#include "engine/encounter/numeric/chooser.h"

#define SCENE_NUMBERS(NUMBER)                                                                                \
    NUMBER(round)                                                                                            \
    NUMBER(x)                                                                                                \
    NUMBER(y)                                                                                                \
    NUMBER(z)                                                                                                \
    NUMBER(action)                                                                                           \
    NUMBER(bonus_action)                                                                                     \
    NUMBER(reaction)                                                                                         \
    NUMBER(movement)                                                                                         \
    NUMBER(attacks_made)                                                                                     \
    NUMBER(legendary_actions)                                                                                \
    NUMBER(pact_slots)                                                                                       \
    NUMBER(asked_damage)                                                                                     \
    NUMBER(asked_feet)                                                                                       \
    NUMBER(asked_by_spell)                                                                                   \
    NUMBER(for_mount)                                                                                        \
    NUMBER(page)                                                                                             \
    NUMBER(moving)                                                                                           \
    NUMBER(slot)                                                                                             \
    NUMBER(knock_out) NUMBER(listed) NUMBER(number_base) NUMBER(point_dx) NUMBER(point_dy) NUMBER(point_z)

#define CREATURE_NUMBERS(NUMBER)                                                                             \
    NUMBER(present)                                                                                          \
    NUMBER(seen)                                                                                             \
    NUMBER(hidden)                                                                                           \
    NUMBER(dx)                                                                                               \
    NUMBER(dy)                                                                                               \
    NUMBER(dz)                                                                                               \
    NUMBER(distance)                                                                                         \
    NUMBER(adjacent)                                                                                         \
    NUMBER(span)                                                                                             \
    NUMBER(up)                                                                                               \
    NUMBER(down)                                                                                             \
    NUMBER(bloodied)                                                                                         \
    NUMBER(damage)                                                                                           \
    NUMBER(summoned)                                                                                         \
    NUMBER(concentrating)                                                                                    \
    NUMBER(can_react)                                                                                        \
    NUMBER(acts_later)                                                                                       \
    NUMBER(is_cause) NUMBER(named) NUMBER(health) NUMBER(hp) NUMBER(temp_hp) NUMBER(ac) NUMBER(speed)

#define FEATURE_NUMBERS(NUMBER)                                                                              \
    NUMBER(present)                                                                                          \
    NUMBER(chosen)                                                                                           \
    NUMBER(attack)                                                                                           \
    NUMBER(spell)                                                                                            \
    NUMBER(level)                                                                                            \
    NUMBER(bonus_action)                                                                                     \
    NUMBER(reaction)                                                                                         \
    NUMBER(range) NUMBER(area) NUMBER(for_foes) NUMBER(for_allies) NUMBER(concentration) NUMBER(uses_left)

#define SQUARE_NUMBERS(NUMBER) NUMBER(blocked) NUMBER(rough) NUMBER(zone)

/* The kinds of question that are put to anyone, with "nothing" for a fight that is over. */
enum { QUESTIONS_ASKED = ASK_PRECAST };

#define NUMBER(name) float name;
typedef struct {
    float stage[STAGE_WHOLE], question[QUESTIONS_ASKED], slots[SLOT_LEVELS], standard[STANDARD_PLACES];
    SCENE_NUMBERS(NUMBER)
} SceneRow;

typedef struct {
    CREATURE_NUMBERS(NUMBER)
    float conditions[CONDITIONS];
} CreatureRow;

typedef struct {
    FEATURE_NUMBERS(NUMBER)
} FeatureRow;

typedef struct {
    SQUARE_NUMBERS(NUMBER)
} SquareRow;
#undef NUMBER

#define NUMBERS_IN(Row) ((int)(sizeof(Row) / sizeof(float)))

#endif
