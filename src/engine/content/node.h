/* The compiled effect language: trees of nodes that lie end to end in one table. A NodeRef is a node's offset
 * in bytes, and 0 is an empty node that means "none". */
#ifndef CONTENT_NODE_H
#define CONTENT_NODE_H

#include "engine/board/area.h"
#include "engine/content/words.h"
#include "engine/dice/dice.h"

typedef int32_t NodeRef, FeatureRef, BlockRef, TextRef;

enum { MAX_HP = 1000000, MAX_FEET = 10000, MAX_ROUNDS = 1000000 };
enum { MAX_TIMES_EACH = 100 }; /* an amount takes its `each` no more often than this */

typedef enum {
#define STEP(name, ...) STEP_##name,
#include "engine/content/steps.def"
#undef STEP
    STEP_KINDS
} StepKind;

typedef enum {
#define PREDICATE(name, ...) PREDICATE_##name,
#include "engine/content/predicates.def"
#undef PREDICATE
    PREDICATE_KINDS
} PredicateKind;

typedef enum {
#define MODIFIER(name, ...) MODIFIER_##name,
#include "engine/content/modifiers.def"
#undef MODIFIER
    MODIFIER_KINDS
} ModifierKind;

typedef WideSet ModifierSet;
ASSERT_FITS(MODIFIER_KINDS, ModifierSet);

/* dice + flat + (the quantities in `of`, less those in `less`) * times / over + `each` taken `per` times,
 * kept within its bounds. With `by`, it is instead the row that this amount reaches. */
typedef struct {
    NodeRef dice; /* a list of terms */
    int32_t flat;
    int32_t mean; /* of the dice and the flat part, in hundredths */
    WordSet of, less;
    WordSet types; /* limits `damage` and `dealt` to these types */
    int16_t times, over;
    int16_t class_level; /* of the class that it was read for */
    bool round_up;
    bool varies;     /* it is more than dice and a flat part */
    NodeRef counter; /* names the effect whose `count` is meant */
    NodeRef each, per, by, rows, at_least, at_most, explodes;
} Amount;

typedef enum {
    LASTING_CONCENTRATION,
    LASTING_OUTLASTS,
    LASTING_STACKS,
    LASTING_FIRM,
    LASTING_HELPERS,
    LASTING_HELPERS_ONLY,
    LASTING_DEFEATS,
    LASTING_CARRIED,
    LASTING_CLINGS,
    LASTING_FORM_HP,
    LASTING_DIFFICULT,
    LASTING_HEADWIND,
    LASTING_BRIGHT,
    LASTING_SUNLIGHT,
    LASTING_DARKNESS,
    LASTING_ONCE_A_TURN,
    LASTING_STAYS,
    LASTING_ON_TARGET,
    LASTING_WHOLLY,
    LASTING_SPARES_THOSE_INSIDE,
    LASTING_AT_TARGET,
    LASTING_OWN_INITIATIVE,
    LASTING_DIM_LIGHT,
    LASTING_CAMOUFLAGED,
    LASTING_DIM_SUNLIGHT,
    LASTING_CLEARS,
    LASTING_FLAMMABLE,
    LASTING_MAKER_SEES,
    LASTING_PERMANENT,
    LASTING_HARDENS,
    LASTING_BOTH_PLANES,
    LASTING_FLAGS
} LastingFlag;
ASSERT_FITS(LASTING_FLAGS, WordSet);

/* What the steps `condition`, `effect`, `grapple`, `zone` and `summon` leave behind. */
typedef struct {
    /* Of any of them. */
    NodeRef name, tags;
    WordSet flags; /* of LastingFlag */
    int32_t rounds;
    NodeRef while_true, modifiers, triggers, on_end, count;
    FeatureRef first_action; /* the features that it lends */
    int32_t action_count;
    WordSet conditions;
    NodeRef max_hp, object;
    int16_t until; /* an Until */

    /* Of an effect on a creature. */
    int16_t saves_needed;
    WordSet also; /* conditions that come and go with it */
    MomentSet ends_on, repeat_save;
    WordSet repeat_with, resists; /* abilities */
    WordSet escape_with;          /* skills */
    NodeRef repeat_fail, escape, on_escape, become;

    /* Of a summons. A zone has `then` too, for those whom it shuts in. */
    NodeRef summon, number, then;

    /* Of a zone. */
    NodeRef area, affects, ward, hidden, on_burning;
    WordSet blocks;   /* of Barring */
    int16_t obscured; /* an Obscured */
    int16_t cover;
    int16_t dim;  /* the feet of Dim Light beyond it */
    int16_t slow; /* what each foot in it costs */
} Lasting;

static inline bool is_flagged(const Lasting *lasting, LastingFlag flag)
{
    return lasting->flags & BIT(flag);
}

/* The creatures that a feature can call or turn into. */
typedef struct {
    WordSet types;
    Size size; /* the largest */
    NodeRef names;
    NodeRef cr; /* the highest, in eighths if `cr_over` is CR_SCALE */
    int32_t cr_over;
    int32_t cr_role; /* or, plus one, the Role whose CR or level is the highest */
    bool no_flight;
} FormFilter;

enum { HEALS_SHARED, HEALS_TO_HALF };

/* The kind of a node that names a stat block, which may be defined after it. */
enum { BLOCK_NAME = -1, IDS_FOR_A_SUMMONS = 128 };

/* The table keeps only as much of a node as its kind uses, so read only that member of the union, and never
 * copy a whole Node out of the table. */
typedef struct {
    int32_t kind; /* a StepKind, PredicateKind or ModifierKind, by where the node hangs */
    NodeRef next;
    union {
        int32_t value;
        Term term;
        Amount amount;
        Area area;
        Lasting lasting;
        FormFilter form;
        struct {
            TextRef text;
            int32_t key;
            /* Only a BLOCK_NAME and a file of rules keep what follows. */
            int32_t line, column;
            TextRef ids; /* of a BLOCK_NAME, the ids for those summoned; of a file of rules, its index */
        } name;
        struct {
            int32_t value;
            int32_t is_private; /* what is_private says of the list that starts here */
        } predicate;
        struct {
            int32_t unused, is_private;
            MomentSet moments;
        } at; /* the one predicate whose set is too wide for `value` */
        struct {
            int32_t from;
            NodeRef value;
        } row;
        struct {
            NodeRef shares, test;
        } plan;
        struct {
            NodeRef amount;
            int32_t type;
        } part;
        struct {
            NodeRef names; /* none: any attack */
            NodeRef count;
        } share; /* of a Multiattack plan */
        struct {
            int32_t value, rolls;
            NodeRef test, feet;
        } modifier;
        struct {
            MomentSet moments;
            NodeRef test, steps;
            int32_t others; /* a Whose */
        } trigger;
        struct {
            int32_t value;
            NodeRef test, then, otherwise;
            int32_t around, most;
        } branch;
        struct {
            int32_t with, half;
            NodeRef dc, damage, fail, success;
            NodeRef advantage, disadvantage, fails, succeeds;
            int32_t no_cover, conditions;
        } test;
        struct {
            int32_t value;
            NodeRef detail;
            int32_t flag;
        } plain;
        struct {
            int32_t value, safely, toward, at_target, modes;
        } grant;
    };
} Node;

/* The size of a node that uses only this member of the union. */
#define NODE_BYTES(member) (offsetof(Node, member) + sizeof(((Node *)0)->member))

_Static_assert(NODE_BYTES(branch) >= NODE_BYTES(plain) && NODE_BYTES(branch) >= NODE_BYTES(grant),
               "primitive_bytes gives most steps the room of a branch");

/* Whether a step uses the member `test`. */
static inline bool rolls_d20(StepKind kind)
{
    return kind == STEP_save || kind == STEP_check || kind == STEP_attack_roll || kind == STEP_spell_attack;
}

/* Whether a step uses the member `lasting`. */
static inline bool leaves_something(StepKind kind)
{
    return kind == STEP_condition || kind == STEP_effect || kind == STEP_grapple || kind == STEP_zone ||
           kind == STEP_summon;
}

#endif
