/* What a table expects a stranger to shrug off, from its looks and from what its like have shrugged off. */
#ifndef TACTICS_ASSESS_LORE_H
#define TACTICS_ASSESS_LORE_H

#include "engine/view/view.h"

enum { WEAPON_DAMAGE = BIT(DAMAGE_BLUDGEONING) | BIT(DAMAGE_PIERCING) | BIT(DAMAGE_SLASHING) };

typedef struct {
    WordSet resistant, immune; /* damage types */
    WordSet proven;            /* those of `immune` that one of its kind has been seen to ignore */
    WordSet unaffected;        /* conditions */
} Suspicions;

/* Each holds of most of the SRD's creatures of that type, an Immunity counting as a Resistance. */
static inline Suspicions suspicions_of_type(int type)
{
    enum { MINDLESS = BIT(CHARMED) | BIT(FRIGHTENED) };
    switch (type) {
    case TYPE_CONSTRUCT:
        return (Suspicions){.immune = BIT(DAMAGE_POISON) | BIT(DAMAGE_PSYCHIC),
                            .unaffected = MINDLESS | BIT(POISONED) | BIT(PARALYZED) | BIT(PETRIFIED)};
    case TYPE_OOZE: /* Half of them are split by lightning, which is reason enough to hold it back. */
        return (Suspicions){.resistant = BIT(DAMAGE_ACID) | BIT(DAMAGE_COLD),
                            .immune = BIT(DAMAGE_LIGHTNING),
                            .unaffected =
                                MINDLESS | BIT(DEAFENED) | BIT(PRONE) | BIT(GRAPPLED) | BIT(RESTRAINED)};
    case TYPE_FIEND:
        return (Suspicions){.resistant = BIT(DAMAGE_COLD) | BIT(DAMAGE_FIRE),
                            .immune = BIT(DAMAGE_POISON),
                            .unaffected = BIT(POISONED)};
    case TYPE_CELESTIAL:
        return (Suspicions){.resistant = BIT(DAMAGE_RADIANT)};
    case TYPE_UNDEAD:
        return (Suspicions){
            .resistant = BIT(DAMAGE_NECROTIC), .immune = BIT(DAMAGE_POISON), .unaffected = BIT(POISONED)};
    case TYPE_ELEMENTAL:
        return (Suspicions){.immune = BIT(DAMAGE_POISON), .unaffected = BIT(POISONED)};
    default:
        return (Suspicions){0};
    }
}

/* Of the SRD's creatures of the other types, most are immune to the element that they deal. */
static inline bool is_made_of_its_element(int type)
{
    return type != TYPE_HUMANOID && type != TYPE_BEAST;
}

static inline Suspicions suspicions_at_first_sight(const Sighting *seen)
{
    Suspicions suspicions = suspicions_of_type(seen->type);
    if (is_made_of_its_element(seen->type))
        suspicions.immune |= seen->elements;
    if (seen->formless)
        suspicions.unaffected |= BIT(GRAPPLED) | BIT(RESTRAINED) | BIT(PRONE) | BIT(PARALYZED);
    if (seen->formless && seen->type != TYPE_ELEMENTAL)
        suspicions.unaffected |= BIT(CHARMED);
    return suspicions;
}

static inline float chance_to_need_eyes(int type)
{
    return type == TYPE_DRAGON || type == TYPE_OOZE ? 0.1F : 1;
}

/* A likely Resistance counts as a known one, or a creature would turn from the foe and the weapon that it has
 * tried. */
static const float IF_RESISTANT = 0.5F;

/* What resists one kind of weapon mostly resists them all. */
static inline WordSet likely_resistances(const Sighting *seen)
{
    return seen->resistant | (seen->resistant & WEAPON_DAMAGE ? WEAPON_DAMAGE : 0);
}

/* What cannot be frightened can seldom be charmed, and the other way about. */
static inline void add_to_suspicions(Suspicions *suspicions, const Sighting *seen)
{
    enum { OF_THE_MIND = BIT(CHARMED) | BIT(FRIGHTENED) };
    suspicions->resistant |= likely_resistances(seen);
    suspicions->immune |= seen->immune;
    suspicions->proven |= seen->immune;
    suspicions->unaffected |= seen->unaffected | (seen->unaffected & OF_THE_MIND ? OF_THE_MIND : 0);
}

#endif
