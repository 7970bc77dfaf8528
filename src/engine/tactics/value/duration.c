#include "engine/tactics/value/duration.h"

#include "engine/content/node_lists.h"

float rounds_kept(float keeps, float most)
{
    float total = 0, chance = 1;
    for (int round = 0; (float)round < most; round++) {
        total += chance * lesser(1, most - (float)round);
        chance *= keeps;
    }
    return total;
}

static float chance_to_keep_going(const Estimate *estimate, const Lasting *lasting)
{
    Situation *situation = estimate->situation;
    bool concentrates = is_flagged(lasting, LASTING_CONCENTRATION) ||
                        (estimate->use.casting.spell && estimate->use.casting.concentration &&
                         !is_flagged(lasting, LASTING_OUTLASTS));
    if (!concentrates || !view_knows(estimate->view, estimate->use.source))
        return situation->weights->patience;
    /* Wherever the caster stands now, it will draw its share of the attacks. The map prices more than that.
     */
    const Combatant *caster = &situation->all[estimate->use.source];
    const Force *opponents = opponents_of(situation, caster);
    const Force *own = opponents == &situation->foes ? &situation->friends : &situation->foes;
    float damage = opponents->threat / (float)max_of(1, own->count);
    float drops = between(0.7F * damage / greater(1, caster->hp) - 0.2F, 0, 0.6F);
    return situation->weights->patience * (1 - drops) * (1 - 0.8F * chance_to_lose_concentration(damage));
}

static float stated_rounds(const Estimate *estimate, const Lasting *lasting)
{
    int rounds = lasting->rounds;
    if (!rounds && estimate->use.casting.spell && !is_flagged(lasting, LASTING_OUTLASTS))
        rounds = estimate->use.casting.rounds;
    return rounds ? (float)rounds : MAX_ROUNDS;
}

float rounds_of_upkeep(const Estimate *estimate, const Lasting *lasting)
{
    if (lasting->until)
        return lasting->until == UNTIL_THIS_TURN_ENDS ? 0.2F : 1;
    return rounds_kept(chance_to_keep_going(estimate, lasting),
                       lesser(estimate->situation->rounds, stated_rounds(estimate, lasting)));
}

bool has_an_end(const Estimate *estimate, NodeRef steps)
{
    FOR_NODES (step, content_in(estimate), steps) {
        if (step->kind == STEP_end || step->kind == STEP_end_spell)
            return true;
    }
    return false;
}

MomentSet ending_moments(const Estimate *estimate, const Lasting *lasting)
{
    MomentSet moments = lasting->ends_on;
    FOR_NODES (trigger, content_in(estimate), lasting->triggers) {
        if (has_an_end(estimate, trigger->trigger.steps))
            moments |= trigger->trigger.moments;
    }
    return moments;
}

/* Such an effect does not outlast the next blow that anyone strikes. */
static bool ends_at_harm_to_others(const Estimate *estimate, const Lasting *lasting)
{
    FOR_NODES (trigger, content_in(estimate), lasting->triggers) {
        if (trigger->trigger.others == WHOSE_OTHERS && has_moment(trigger->trigger.moments, WHEN_DAMAGED) &&
            has_an_end(estimate, trigger->trigger.steps))
            return true;
    }
    return false;
}

/* What begins on a creature's own turn covers only the rest of that turn. */
static Duration until_a_turn(const Estimate *estimate, Until until, bool on_own_turn)
{
    bool is_starting = estimate->use.moment == WHEN_TURN_START &&
                       estimate->target != estimate->situation->self && !estimate->later;
    float left = is_starting ? 1 : estimate->offense, now = on_own_turn ? left : 0;
    switch (until) {
    case UNTIL_THIS_TURN_ENDS:
        return (Duration){now, on_own_turn ? 0 : 0.15F};
    case UNTIL_SOURCE_TURN_START:
        return (Duration){on_own_turn ? now : 1, 1};
    case UNTIL_SOURCE_TURN_END:
        return (Duration){now + 1, 1.2F};
    case UNTIL_TARGET_TURN_START:
        return (Duration){now, on_own_turn ? 1 : 0.5F};
    default:
        return (Duration){now + 1, on_own_turn ? 1 : 0.5F};
    }
}

/* The rounds in which the bearer will matter. A foe that is hampered is fought later than it would have been.
 */
static float horizon_of(const Estimate *estimate, bool set_aside)
{
    const Situation *situation = estimate->situation;
    const Combatant *bearer = estimate->target;
    if (!bearer->seen.foe)
        return situation->rounds;
    if (set_aside) {
        float others = 0;
        for (int i = 0; i < situation->foes.count; i++) {
            const Combatant *other = situation->foes.members[i];
            others += other != bearer && other->vigour > 0 ? other->hp : 0;
        }
        return lesser(situation->rounds, 0.8F * greater(0, others - 1) / situation->friends.threat);
    }
    float survives = between(1 - estimate->dealt / greater(1, bearer->hp), 0, 1);
    return survives * (bearer->rounds + situation->rounds) / 2;
}

static Duration until_shaken_off(const Estimate *estimate, const Lasting *lasting, bool set_aside,
                                 bool on_own_turn)
{
    float keeps = chance_to_keep_going(estimate, lasting);
    if (lasting->repeat_save) {
        bool at_damage = lasting->repeat_save == BIT64(WHEN_DAMAGED);
        float fails = lasting->saves_needed ? (1 + estimate->fails) / 2 : estimate->fails;
        keeps *= at_damage ? 0.85F : lasting->repeat_fail && !lasting->saves_needed ? 0 : fails;
    }
    if (lasting->escape)
        keeps *= is_flagged(lasting, LASTING_HELPERS_ONLY) ? 0.9F : 0.7F;
    if (lasting->while_true)
        keeps *= 0.95F;
    float rounds =
        rounds_kept(keeps, lesser(horizon_of(estimate, set_aside), stated_rounds(estimate, lasting)));
    if (on_own_turn)
        return (Duration){greater(0, rounds - 1) + estimate->offense,
                          greater(lesser(rounds, 0.5F), rounds - 0.5F)};
    float first_missed = has_moment(lasting->repeat_save, WHEN_TURN_START) ? 1 - estimate->fails : 0;
    return (Duration){greater(0, rounds - first_missed),
                      lasting->repeat_save ? greater(0, rounds - 0.4F) : rounds};
}

static bool stands_in_a_zone_that_wounds(const Estimate *estimate)
{
    const View *view = estimate->view;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        bool is_ours = zone->source && view_ally(view, zone->source);
        bool is_given_up = zone->concentrator == view->self && estimate->use.casting.concentration;
        if (!is_ours || is_given_up ||
            !triggers_deal_damage(content_in(estimate), node_of(estimate, zone->node)->lasting.triggers))
            continue;
        if (view_zone_reaches(view, zone, estimate->target->seen.box))
            return true;
    }
    return false;
}

/* From so high that the fall would hurt it. */
static bool would_fall(const Estimate *estimate, const Lasting *lasting)
{
    const Sighting *seen = &estimate->target->seen;
    return seen->box.z >= 2 && seen->flies && !seen->formless &&
           ((lasting->conditions | lasting->also) & (BIT(INCAPACITATED) | BIT(UNCONSCIOUS)));
}

Duration duration_of(const Estimate *estimate, const Lasting *lasting, bool set_aside)
{
    const Combatant *bearer = estimate->target;
    bool on_own_turn = estimate->later ? estimate->use.moment == WHEN_TURN_START && estimate->offense > 0
                                       : bearer->id == view_whose_turn(estimate->view);
    MomentSet ends_on = ending_moments(estimate, lasting);
    bool wakes = has_moment(ends_on, WHEN_DAMAGED);
    Duration duration = lasting->until ? until_a_turn(estimate, (Until)lasting->until, on_own_turn)
                                       : until_shaken_off(estimate, lasting, set_aside || wakes, on_own_turn);
    if (lasting->conditions == BIT(PRONE) && !lasting->until && !lasting->modifiers)
        return (Duration){1, 0.5F};
    if (has_moment(ends_on, WHEN_ATTACKS) || has_moment(ends_on, WHEN_DEALS_DAMAGE) ||
        has_moment(ends_on, WHEN_HITS)) {
        duration.turns = lesser(duration.turns, 1 / bearer->attacks);
        duration.rounds = lesser(duration.rounds, on_own_turn && estimate->offense > 0 ? 0 : 0.7F);
    }
    if (has_moment(ends_on, WHEN_ATTACKED) || has_moment(ends_on, WHEN_HIT))
        duration.rounds = lesser(duration.rounds, 0.2F);
    if (wakes && estimate->situation->friends.count > 1 && ends_at_harm_to_others(estimate, lasting))
        return (Duration){0, 0};
    if (wakes && !estimate->later && would_fall(estimate, lasting))
        return (Duration){0, 0};
    if (wakes && bearer->seen.foe && !estimate->later && stands_in_a_zone_that_wounds(estimate))
        return (Duration){0, 0};
    /* One who is only cowed fights on, so it is soon struck. */
    if (wakes && lasting->conditions == BIT(FRIGHTENED))
        return (Duration){lesser(duration.turns, 1), 0};
    if (wakes)
        duration = (Duration){bearer->seen.foe ? duration.turns : lesser(duration.turns, 1.5F), 0};
    return duration;
}
