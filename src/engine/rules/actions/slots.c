#include "engine/rules/actions/slots.h"

#include <string.h>

#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

static const BlockSpellcasting *spellcasting_of(const Fight *fight, CreatureId who)
{
    return &true_block_of(fight, who)->spellcasting;
}

int pact_slots_left(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const BlockSpellcasting *casting = spellcasting_of(fight, id);
    if (!casting->pact_level)
        return 0;

    /* A save of version 1 does not count them apart, so it is taken to have all that it could. */
    return min_of(who->pact_level ? who->pact_slots : casting->pact_slots,
                  who->slots[casting->pact_level - 1]);
}

int slots_left(const Fight *fight, CreatureId who, int level, SlotKind kind)
{
    int all = creature(fight, who)->slots[level - 1];
    if (kind == SLOT_PACT_FIRST)
        return all;
    int pact = level == spellcasting_of(fight, who)->pact_level ? pact_slots_left(fight, who) : 0;
    return kind == SLOT_PACT ? pact : all - pact;
}

SlotKind kind_to_spend(const Fight *fight, CreatureId who, int level, SlotKind kind)
{
    if (kind != SLOT_PACT_FIRST)
        return kind;
    return level && slots_left(fight, who, level, SLOT_PACT) ? SLOT_PACT : SLOT_ORDINARY;
}

void set_pact_slots(Fight *fight, CreatureId who, int left)
{
    int level = spellcasting_of(fight, who)->pact_level;
    if (level)
        EMIT(fight, pact_slots, .who = who, .pact = {.level = level, .left = left});
}

void change_slots_of_kind(Fight *fight, CreatureId who, int level, int change, SlotKind kind)
{
    enum { MOST_SLOTS = 100 };
    if (level < 1 || level > SLOT_LEVELS)
        return;
    const BlockSpellcasting *casting = spellcasting_of(fight, who);
    int pact = slots_left(fight, who, level, SLOT_PACT), pact_change = 0;
    if (level == casting->pact_level && kind != SLOT_ORDINARY)
        pact_change = clamp(change, -pact, casting->pact_slots - pact);
    int ordinary = slots_left(fight, who, level, SLOT_ORDINARY), ordinary_change = 0;
    if (kind != SLOT_PACT)
        ordinary_change = clamp(change - pact_change, -ordinary, max_of(0, MOST_SLOTS - ordinary));
    if (!pact_change && !ordinary_change)
        return;
    Event event = {.kind = EVENT_slots, .who = who};
    memcpy(event.slots, creature(fight, who)->slots, sizeof event.slots);
    event.slots[level - 1] += pact_change + ordinary_change;
    emit_event(fight, &event);
    if (level == casting->pact_level)
        set_pact_slots(fight, who, pact + pact_change);
}

void change_slots(Fight *fight, CreatureId who, int level, int change)
{
    change_slots_of_kind(fight, who, level, change, SLOT_PACT_FIRST);
}

/* A slot that is gained is an ordinary one, unless it gives back the one that a spell has just spent. */
void run_slots(Fight *fight, Scope *scope, const Node *step)
{
    int change = fixed_amount(fight, scope, step->plain.value);
    bool is_new = change > 0 && feature_at(fight, scope->now->feature)->kind != KIND_SPELL;
    change_slots_of_kind(fight, scope->source, fixed_amount(fight, scope, step->plain.detail), change,
                         is_new ? SLOT_ORDINARY : SLOT_PACT_FIRST);
}

void run_spend_pact_slot(Fight *fight, Scope *scope, const Node *step)
{
    change_slots_of_kind(fight, scope->source, spellcasting_of(fight, scope->source)->pact_level, -1,
                         SLOT_PACT);
}
