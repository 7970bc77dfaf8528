#include "engine/tactics/plan/repertoire.h"

#include "engine/content/node_lists.h"

void free_repertoires(RepertoireTable *table)
{
    for (int i = 0; i < table->count; i++)
        deallocate(table->repertoires[i].promises);
    deallocate(table->repertoires);
    *table = (RepertoireTable){0};
}

float stakes_of(const Situation *situation)
{
    float most = 0;
    for (int i = 0; i < situation->foes.count; i++)
        most = greater(most, situation->foes.members[i]->threat);
    return most * lesser(situation->rounds, 4);
}

static void note_occasion(void *context, const Node *step)
{
    int *occasions = context;
    switch (step->kind) {
    case STEP_heal:
    case STEP_temp_hp:
    case STEP_stabilize:
        *occasions |= FOR_WOUNDS;
        break;
    case STEP_revive:
        *occasions |= FOR_THE_DEAD;
        break;
    case STEP_remove:
    case STEP_dispel:
    case STEP_end_effect:
        *occasions |= FOR_AFFLICTIONS;
        break;
    case STEP_teleport:
    case STEP_leap:
    case STEP_move:
    case STEP_dash:
    case STEP_regain:
    case STEP_slots:
        *occasions |= FOR_ANY_TIME;
        break;
    default:
        break;
    }
}

/* What hangs on a target's state, or lasts only for the round, cannot be judged from the start. */
Occasions occasions_of(const Content *content, const Feature *feature)
{
    Occasions occasions = {.damage_types = feature->derived.lays_zone ? 0 : feature->derived.damage_types};
    visit_steps(content, feature->steps, note_occasion, &occasions.kinds);
    if (feature->derived.hostile && !feature->derived.for_allies)
        occasions.kinds &= FOR_ANY_TIME;
    if (feature->attack.reach_feet)
        occasions.kinds |= FOR_CLOSE_QUARTERS;
    if (feature->aiming.corpse)
        occasions.kinds = FOR_THE_DEAD;
    if (feature->kind != KIND_SPELL && !feature->derived.hostile && !occasions.kinds)
        occasions.kinds = FOR_ANY_TIME;
    return occasions;
}

Occasions occasions_now(const Situation *situation)
{
    const View *view = situation->view;
    Occasions occasions = {FOR_ANY_TIME | (view_next_corpse(view, NOBODY) ? FOR_THE_DEAD : 0), 0};
    if (!fights_in_melee(situation->self) && view_has_a_foe_in_reach(view, FEET_PER_SQUARE))
        occasions.kinds |= FOR_CLOSE_QUARTERS;
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (!who->seen.foe && 3 * who->hp <= 2 * who->max_hp)
            occasions.kinds |= FOR_WOUNDS;
        if (who->seen.foe && who->in_play) {
            const Profile *regenerator = regeneration_of(situation, who);
            occasions.damage_types |=
                who->seen.vulnerable | (regenerator ? regenerator->stops_regeneration : 0);
        }
        if (who->seen.foe ? who->seen.concentrates
                          : who->seen.fighting && (who->seen.conditions & ~(BIT(PRONE) | BIT(INVISIBLE))))
            occasions.kinds |= FOR_AFFLICTIONS;
    }
    return occasions;
}
