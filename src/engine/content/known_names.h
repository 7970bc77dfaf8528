/* The only names from content that the rules know. */
#ifndef CONTENT_KNOWN_NAMES_H
#define CONTENT_KNOWN_NAMES_H

#include "engine/base/names.h"

typedef enum {
    /* Features that the rules themselves use. The build fails if content lacks one. */
    NAME_DASH,
    NAME_DODGE,
    NAME_FALLING,
    NAME_KNOCKED_OUT,
    NAME_LONG_REST,
    NAME_SHORT_REST,
    NAME_STAND,
    NAME_UNARMED_STRIKE,
    NAME_UTILIZE,
    KNOWN_FEATURES,

    /* Tags that the rules give a meaning to. */
    NAME_SWARM = KNOWN_FEATURES, /* of a stat block that is no one creature's form */
    NAME_SHAPE_SHIFT,            /* of an effect that `revert` ends */
    NAME_UNTIL_LONG_REST,        /* of an effect that a Long Rest ends */

    /* Words that stand for a group, in a list of features. */
    NAME_ATTACK,
    NAME_MELEE,
    NAME_WEAPON,
    NAME_SPELL,
    NAME_ITEM,

    /* Words that stand for a stat block which is chosen in the fight. */
    NAME_FORM,
    NAME_TARGET,
    KNOWN_NAMES
} KnownName;

static inline const char *known_id(KnownName name)
{
    static const char *const ids[KNOWN_NAMES] = {
        [NAME_DASH] = "dash",
        [NAME_DODGE] = "dodge",
        [NAME_FALLING] = "falling",
        [NAME_KNOCKED_OUT] = "knocked-out",
        [NAME_LONG_REST] = "long-rest",
        [NAME_SHORT_REST] = "short-rest",
        [NAME_STAND] = "stand",
        [NAME_UNARMED_STRIKE] = "unarmed-strike",
        [NAME_UTILIZE] = "utilize",
        [NAME_SWARM] = "swarm",
        [NAME_SHAPE_SHIFT] = "shape-shift",
        [NAME_UNTIL_LONG_REST] = "until-long-rest",
        [NAME_ATTACK] = "attack",
        [NAME_MELEE] = "melee",
        [NAME_WEAPON] = "weapon",
        [NAME_SPELL] = "spell",
        [NAME_ITEM] = "item",
        [NAME_FORM] = "form",
        [NAME_TARGET] = "target",
    };
    return ids[name];
}

/* The compiler works this out for a constant name. */
static inline int32_t known_key(KnownName name)
{
    return id_key(known_id(name));
}

#endif
