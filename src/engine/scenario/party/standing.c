/* Takes down how a member stands. */
#include "engine/scenario/party/standing.h"

#include <stdlib.h>

#include "engine/rules/actions/slots.h"
#include "engine/rules/language/scope.h"
#include "engine/scenario/party/lingering.h"

void clear_standings(Standings *standings)
{
    standings->creatures.count = standings->effects.count = standings->spendings.count = 0;
}

void release_standings(Standings *standings)
{
    deallocate(standings->creatures.items);
    deallocate(standings->effects.items);
    deallocate(standings->spendings.items);
    *standings = (Standings){0};
}

static Status status_to_carry(const Creature *who)
{
    bool is_only_away = who->status == STATUS_RESERVE || (who->status == STATUS_FLED && who->hp);
    return is_only_away ? STATUS_UP : (Status)who->status;
}

static Standing standing_of(const Fight *fight, CreatureId id, CreatureId member)
{
    const Creature *who = creature(fight, id);
    const Block *block = true_block_of(fight, id);
    const BlockSpellcasting *casting = &block->spellcasting;
    Standing standing = {.member = member,
                         .status = (int32_t)status_to_carry(who),
                         .wounds = who->max_hp - who->hp,
                         .drained = who->drained,
                         .temp_hp = who->temp_hp,
                         .exhaustion = who->exhaustion,
                         .pact_slots_spent = casting->pact_slots - pact_slots_left(fight, id)};
    if (who->status == STATUS_DYING) {
        standing.successes = who->successes;
        standing.failures = who->failures;
    }
    for (int level = 1; level <= SLOT_LEVELS; level++)
        standing.slots_spent[level - 1] = block->slots[level - 1] - who->slots[level - 1] -
                                          (level == casting->pact_level ? standing.pact_slots_spent : 0);
    return standing;
}

static bool take_spendings(Standings *standings, const Fight *fight, CreatureId id, int holder)
{
    const Block *block = true_block_of(fight, id);
    const SpentUses *rows = section_rows(fight->world, SECTION_SPENT_USES);
    for (int i = 0; i < fight->world->sections[SECTION_SPENT_USES].count; i++) {
        const Feature *feature = feature_at(fight, rows[i].feature);
        if (rows[i].who != id || !rows[i].spent || !can_be_spent(feature))
            continue;
        CarriedUses spending = {.holder = holder, .feature = feature->id, .spent = rows[i].spent};
        bool is_own = false;
        FOR_FEATURES (ref, block) {
            is_own |= ref == rows[i].feature;
            spending.earlier += !is_own && feature_at(fight, ref)->key == feature->key &&
                                can_be_spent(feature_at(fight, ref));
        }
        bool has_it_still = is_own;
        FOR_OWN (ref, fight, id)
            has_it_still |= ref == rows[i].feature;
        if (has_it_still && !list_add(&standings->spendings, spending))
            return false;
    }
    return true;
}

static int rounds_left(const Fight *fight, const Effect *effect)
{
    return effect->expires
               ? max_of(1, (effect->expires - fight->world->time) / fight->settings.ticks_per_round)
               : 0;
}

static bool take_effect(Standings *standings, const Fight *fight, const Effect *effect, CreatureId id,
                        int holder)
{
    const Creature *who = creature(fight, id), *source = creature(fight, effect->source);
    CarriedEffect carried = {.holder = holder,
                             .source = effect->source && source->home_side == who->home_side ? source->id : 0,
                             .form = effect->form ? content_block(fight->content, effect->form)->id : 0,
                             .about = effect->about ? feature_at(fight, effect->about)->id : 0,
                             .rounds = rounds_left(fight, effect),
                             .conditions = effect->conditions,
                             .save_abilities = effect->save_abilities,
                             .dc = effect->dc,
                             .choice = effect->choice,
                             .count = effect->count,
                             .concentration = effect->concentrator != NOBODY,
                             .gives_temp_hp = who->temp_hp && who->temp_hp_from == effect->serial,
                             .lies_beside = !effect->bearer,
                             .aim = effect->aim,
                             .is_of_a_spell = effect->casting.spell != 0,
                             .casting = effect->casting};
    if (effect->casting.named_form)
        carried.named_form = content_block(fight->content, effect->casting.named_form)->id;
    bool is_named = effect->node && name_step(fight->content, effect->feature, effect->node, &carried.step);
    if (!is_named && (effect->kind != EFFECT_PLAIN || !effect->conditions))
        return true;
    return list_add(&standings->effects, carried);
}

static bool take_creature(Standings *standings, const Fight *fight, CreatureId id, Standing standing)
{
    int holder = standings->creatures.count, side = creature(fight, id)->home_side;
    if (!list_add(&standings->creatures, standing))
        return false;
    FOR_EFFECTS (effect, fight->world) {
        if (bearer_or_source(effect) == id && travels_with(fight, side, effect) &&
            !take_effect(standings, fight, effect, id, holder))
            return false;
    }
    return take_spendings(standings, fight, id, holder);
}

bool take_standing(Standings *standings, const Fight *fight, CreatureId member)
{
    standings->names = fight->content;
    if (!take_creature(standings, fight, member, standing_of(fight, member, member)))
        return false;
    FOR_EFFECTS (effect, fight->world) {
        const Creature *called = creature(fight, effect->bearer);
        if (effect->kind != EFFECT_SUMMONED || effect->source != member || called->status != STATUS_UP ||
            !travels_with(fight, creature(fight, member)->home_side, effect))
            continue;
        Standing standing = standing_of(fight, effect->bearer, member);
        standing.creature = true_block_of(fight, effect->bearer)->id;
        standing.max_hp = called->max_hp + called->drained;
        FOR_EFFECTS (other, fight->world) {
            if (other->bearer == effect->bearer && other->kind == EFFECT_PLAIN &&
                lasting_of(fight, other)->max_hp)
                standing.max_hp = max_of(1, standing.max_hp - other->count);
        }
        if (!take_creature(standings, fight, effect->bearer, standing))
            return false;
    }
    return true;
}
