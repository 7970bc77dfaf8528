/* A creature's conditions, AC, speeds and wiring follow from its traits and effects. They change by events,
 * like all else, so that a log needs no content. */
#include <string.h>

#include "content/builder.h"
#include "rules/rules.h"

static int conditions_of(const Fight *fight, CreatureId id, int immunities)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who))
        return 0;
    int given = (who->hidden ? BIT(INVISIBLE) : 0) | (who->exhaustion ? BIT(EXHAUSTION) : 0);
    FOR_EFFECTS (effect, fight->world)
        given |= effect->bearer == id ? effect->conditions : 0;
    given = (given & ~immunities) | (who->status != STATUS_UP ? BIT(UNCONSCIOUS) : 0);
    int included = 0;
    FOR_BITS (condition, given)
        included |= feature_at(fight, fight->content->index.conditions[condition])->includes;
    return given | (included & ~(immunities & BIT(PRONE)));
}

/* Turned to stone or knocked out, with no end before the round limit. */
static bool is_out_for_good(const Fight *fight, const Effect *effect)
{
    const Lasting *lasting = &node_at(fight, effect->node)->lasting;
    bool stone = (effect->conditions & BIT(PETRIFIED)) && !lasting->repeat_save && !lasting->triggers &&
                 !lasting->ends_on && !lasting->while_true && !lasting->concentration && !lasting->escape;
    bool ends =
        effect->until || (effect->expires && effect->expires < fight->settings.round_limit * TICKS_PER_ROUND);
    return (stone || lasting->defeats) && !ends;
}

static Wiring wiring_of(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    Wiring wiring = {.hooks = block->hooks, .modifier_kinds = block->modifier_kinds};
    FOR_BITS (condition, who->conditions)
        wiring.modifier_kinds |=
            feature_at(fight, fight->content->index.conditions[condition])->modifier_kinds;
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = &node_at(fight, effect->node)->lasting;
        if (is_zone(effect) || effect->bearer == id)
            wiring.modifier_kinds |= modifier_kinds(fight->content, lasting->modifiers);
        if (is_zone(effect))
            wiring.changeable |= lasting->modifiers != 0;
        if (is_zone(effect) || effect->bearer != id)
            continue;
        wiring.hooks |=
            trigger_moments(fight->content, lasting->triggers) | lasting->ends_on | lasting->repeat_save;
        wiring.beaten |= is_out_for_good(fight, effect);
    }
    return wiring;
}

static Stats stats_of(const Block *block, const Modifiers *found)
{
    Stats stats = {.ac = block->ac + found->ac};
    for (int mode = 0; mode < MODES; mode++) {
        int speed = block->speeds[mode] ? clamp(block->speeds[mode] + found->speed, 0, MAX_FEET) : 0;
        stats.speeds[mode] = found->rules & BIT(RULE_SPEED_ZERO)     ? 0
                             : found->rules & BIT(RULE_SPEED_HALVED) ? speed / 2
                                                                     : speed;
    }
    return stats;
}

static void derive(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    int now = conditions_of(fight, id, block->condition_immunities | who->wiring.condition_immunities);
    if (now != who->conditions)
        EMIT(fight, conditions, .who = id, .conditions = {now & ~who->conditions, who->conditions & ~now});

    Wiring wiring = wiring_of(fight, id);
    Modifiers found = {0};
    int kinds =
        BIT(MODIFIER_ac) | BIT(MODIFIER_speed) | BIT(MODIFIER_rule) | BIT(MODIFIER_condition_immunity);
    if (wiring.modifier_kinds & kinds)
        gather_modifiers(fight, &(Query){.bearer = id, .other = id, .kinds = kinds, .now = &(Occasion){0}},
                         &found);
    wiring.rules = found.rules;
    wiring.condition_immunities = block->condition_immunities | found.condition_immunities;
    wiring.changeable |= found.conditional;
    if (memcmp(&wiring, &who->wiring, sizeof wiring) != 0)
        EMIT(fight, wiring, .who = id, .wiring = wiring);
    Stats stats = stats_of(block, &found);
    if (memcmp(&stats, &who->stats, sizeof stats) != 0)
        EMIT(fight, stats, .who = id, .stats = stats);
}

void refresh(Fight *fight, CreatureId id)
{
    if (!id)
        return;
    const Creature *who = creature(fight, id);
    int before = who->conditions, immunities = who->wiring.condition_immunities;
    derive(fight, id);
    if (immunities != who->wiring.condition_immunities)
        derive(fight, id);
    if (who->conditions & ~before & BIT(UNCONSCIOUS))
        knock_prone(fight, id); /* it stays Prone when it wakes */
    if (who->concentrating && !is_able(who))
        end_concentration(fight, id);
}
