/* The compiled effect language: trees of nodes in one table, joined by index. Index 0 means "none". */
#ifndef CONTENT_NODE_H
#define CONTENT_NODE_H

#include "board/area.h"
#include "dice/dice.h"

typedef int32_t NodeRef, FeatureRef, BlockRef, TextRef;

enum { MAX_HP = 1000000, MAX_FEET = 10000, MAX_ROUNDS = 1000000 };

typedef enum {
#define STEP(name, ...) STEP_##name,
#include "content/steps.def"
#undef STEP
    STEP_KINDS
} StepKind;

typedef enum {
#define PREDICATE(name, ...) PREDICATE_##name,
#include "content/predicates.def"
#undef PREDICATE
    PREDICATE_KINDS
} PredicateKind;

typedef enum {
#define MODIFIER(name, ...) MODIFIER_##name,
#include "content/modifiers.def"
#undef MODIFIER
    MODIFIER_KINDS
} ModifierKind;

/* dice + flat + (the sum of the quantities in `of`) * times / over. */
typedef struct {
    NodeRef dice;
    int32_t flat, of, times, over;
    int32_t types; /* limits `damage` and `dealt` to these types */
    int32_t mean;  /* of the dice and the flat part, in hundredths */
} Amount;

/* What the steps `condition`, `effect`, `grapple` and `zone` leave behind. */
typedef struct {
    NodeRef name;
    int32_t until, rounds, concentration;
    NodeRef while_true, modifiers, triggers;
    int32_t conditions, also, ends_on, repeat_save;
    NodeRef repeat_fail, escape, on_escape;
    int32_t escape_with, helpers, helpers_only, defeats;
    NodeRef area, affects;
    int32_t obscured, difficult, bright, dim, sunlight, darkness, once_a_turn, stays;
} Lasting;

enum { NODE_SLOTS = sizeof(Lasting) / sizeof(int32_t) };

typedef struct {
    int32_t kind; /* a StepKind, PredicateKind or ModifierKind, by where the node hangs */
    NodeRef next;
    union {
        int32_t slots[NODE_SLOTS];
        int32_t value;
        Term term;
        Amount amount;
        Area area;
        Lasting lasting;
        struct {
            TextRef text;
            int32_t key;
        } name;
        struct {
            NodeRef amount;
            int32_t type;
        } part;
        struct {
            NodeRef names; /* none: any attack */
            int32_t count;
        } share; /* of a Multiattack plan, which is a node whose `value` lists its shares */
        struct {
            int32_t value, rolls;
            NodeRef test;
        } modifier;
        struct {
            int32_t moments;
            NodeRef test, steps;
        } trigger;
        struct {
            int32_t value;
            NodeRef test, then, otherwise;
        } branch;
        struct {
            int32_t with, half;
            NodeRef dc, damage, fail, success;
        } test;
        struct {
            int32_t value, safely, toward, modes;
        } grant;
    };
} Node;

#endif
