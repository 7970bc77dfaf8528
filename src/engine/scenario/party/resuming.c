/* Lays standings on the members of a fight that has not begun, by events. */
#include "engine/base/names.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/language/scope.h"
#include "engine/scenario/party/standing.h"

static CreatureId source_of(const Fight *fight, const Standings *standings, const CarriedEffect *carried)
{
    if (!carried->source)
        return NOBODY;
    const Standing *holder = &standings->creatures.items[carried->holder];
    if (carried->step.kind == STEP_summon || carried->lies_beside)
        return holder->member;
    NameTable name_table = {.content = fight->content, .world = fight->world};
    CreatureId id = find_creature(&name_table, text_of(standings->names, carried->source));
    return id && creature(fight, id)->home_side == creature(fight, holder->member)->home_side ? id : NOBODY;
}

static EffectKind kind_laid_by(const StepName *step)
{
    if (step->kind == STEP_summon)
        return EFFECT_SUMMONED;
    return step->kind == STEP_zone ? EFFECT_ZONE : EFFECT_PLAIN;
}

/* All but its bearer and its casting. Returns false if it needs what this fight does not define. */
static bool rebuild_effect(const Fight *fight, const Standings *standings, const CarriedEffect *carried,
                           Effect *effect)
{
    const Standing *holder = &standings->creatures.items[carried->holder];
    *effect = (Effect){.source = source_of(fight, standings, carried),
                       .conditions = carried->conditions,
                       .save_abilities = carried->save_abilities,
                       .dc = carried->dc,
                       .count = carried->count};
    set_duration(fight, effect, UNTIL_ENDED, carried->rounds);
    if (!carried->step.feature)
        return true;
    effect->kind = (int32_t)kind_laid_by(&carried->step);
    effect->choice = effect->kind == EFFECT_PLAIN ? carried->choice : 0;
    effect->concentrator = carried->concentration ? effect->source : NOBODY;
    effect->node = find_named_step(fight->content, standings->names, &carried->step,
                                   true_block_of(fight, effect->source), &effect->feature);
    if (carried->form)
        effect->form = find_block(fight->content, text_of(standings->names, carried->form));
    bool lacks_its_creature = effect->kind == EFFECT_SUMMONED &&
                              !find_block(fight->content, text_of(standings->names, holder->creature));
    return effect->node && (effect->form || !carried->form) && !lacks_its_creature;
}

bool can_resume_effect(const Fight *fight, const Standings *standings, const CarriedEffect *carried)
{
    Effect effect;
    return rebuild_effect(fight, standings, carried, &effect);
}

/* The effects of one casting share its serial. */
static Casting casting_for(const Fight *fight, const CarriedEffect *carried, const Effect *effect)
{
    Casting casting = carried->casting;
    casting.spell = effect->feature;
    casting.caster = effect->source;
    casting.concentration = carried->concentration;
    casting.rounds = carried->rounds;
    casting.expires = effect->expires;
    casting.serial = fight->world->last_serial + 1;
    FOR_EFFECTS (other, fight->world) {
        if (other->casting.spell == casting.spell && other->source == effect->source &&
            other->expires == effect->expires)
            casting.serial = other->casting.serial;
    }
    return casting;
}

/* What needs Concentration is lost if whoever kept it up is not here, or cannot go on. */
static bool can_be_kept_up(const Fight *fight, const CarriedEffect *carried, const Effect *effect)
{
    return !carried->concentration ||
           (effect->concentrator && is_able(creature(fight, effect->concentrator)));
}

/* Returns its serial. */
static int lay_effect(Fight *fight, const Standings *standings, const CarriedEffect *carried, Effect effect,
                      CreatureId holder)
{
    const Creature *who = creature(fight, holder);
    effect.bearer = carried->lies_beside && is_zone(&effect) ? NOBODY : holder;
    if (!is_zone(&effect) || !effect.bearer)
        effect.at = corner_of(who->box);
    if (is_zone(&effect)) {
        effect.aim = carried->aim;
        effect.known_to = side_bit(who->side);
    }
    if (carried->about)
        effect.about = find_own_feature(fight->content, true_block_of(fight, holder),
                                        name_key(text_of(standings->names, carried->about)));
    if (carried->is_of_a_spell && effect.feature)
        effect.casting = casting_for(fight, carried, &effect);
    effect.casting.named_form =
        carried->named_form ? find_block(fight->content, text_of(standings->names, carried->named_form)) : 0;
    if (effect.concentrator)
        concentrate(fight, effect.concentrator, effect.feature);
    return begin_effect(fight, effect);
}

static void resume_slots(Fight *fight, const Standing *standing, CreatureId id)
{
    const Block *block = true_block_of(fight, id);
    const BlockSpellcasting *casting = &block->spellcasting;
    int pact_left = clamp(casting->pact_slots - standing->pact_slots_spent, 0, casting->pact_slots);
    Event slots = {.kind = EVENT_slots, .who = id};
    for (int level = 1; level <= SLOT_LEVELS; level++) {
        bool is_pact_level = level == casting->pact_level;
        int ordinary = block->slots[level - 1] - (is_pact_level ? casting->pact_slots : 0);
        slots.slots[level - 1] =
            max_of(0, ordinary - standing->slots_spent[level - 1]) + (is_pact_level ? pact_left : 0);
    }
    if (memcmp(slots.slots, creature(fight, id)->slots, sizeof slots.slots) != 0)
        emit_event(fight, &slots);
    set_pact_slots(fight, id, pact_left);
}

/* A scenario's own `spent` and `conditions` were for the first fight. */
static void wipe_slate(Fight *fight, CreatureId id)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->bearer == id && !effect->node)
            end_effect(fight, effect->serial);
    }
    FOR_FEATURES (ref, true_block_of(fight, id)) {
        const SpentUses *used = find_spent_uses(fight->world, id, ref);
        if (used && used->spent)
            EMIT(fight, tally, .who = id, .with = ref);
    }
}

/* The dead are left behind, or they would seem to have died just now and could be revived. */
static void resume_status(Fight *fight, const Standing *standing, CreatureId id)
{
    const Creature *who = creature(fight, id);
    bool stays_in_reserve = who->status == STATUS_RESERVE && standing->status == STATUS_UP;
    int hp = standing->status == STATUS_UP ? who->max_hp : 0;
    if (who->hp != hp)
        EMIT(fight, hp, .who = id, .value = hp);
    if (who->status != standing->status && !stays_in_reserve)
        EMIT(fight, status, .who = id, .value = standing->status);
    if (standing->status == STATUS_DYING)
        EMIT(fight, death_saves, .who = id,
             .death_saves = {.successes = standing->successes, .failures = standing->failures});
    if (standing->status == STATUS_DEAD)
        EMIT(fight, bodiless, .who = id);
    if (standing->status == STATUS_DEAD || standing->status == STATUS_FLED)
        end_effects_on(fight, id);
}

static void resume_body(Fight *fight, const Standing *standing, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (standing->drained)
        EMIT(fight, max_hp, .who = id,
             .max_hp = {.max_hp = max_of(1, who->max_hp - standing->drained), .drained = standing->drained});
    if (who->exhaustion != standing->exhaustion)
        EMIT(fight, exhaustion, .who = id, .value = standing->exhaustion);
    resume_slots(fight, standing, id);
    resume_status(fight, standing, id);
    update_derived(fight, id);
}

/* Returns NOBODY if it cannot come. */
static CreatureId resume_summons(Fight *fight, const Standings *standings, int holder)
{
    const Standing *standing = &standings->creatures.items[holder];
    for (int i = 0; i < standings->effects.count; i++) {
        const CarriedEffect *carried = &standings->effects.items[i];
        Effect effect;
        if (carried->holder != holder || !carried->step.feature || carried->step.kind != STEP_summon ||
            !is_present(creature(fight, standing->member)) ||
            !rebuild_effect(fight, standings, carried, &effect) || !can_be_kept_up(fight, carried, &effect))
            continue;
        BlockRef block = find_block(fight->content, text_of(standings->names, standing->creature));
        CreatureId id =
            bring_along(fight, standing->member, lasting_of(fight, &effect)->summon, block, standing->max_hp);
        if (id)
            lay_effect(fight, standings, carried, effect, id);
        return id;
    }
    return NOBODY;
}

/* Its own features come first, and then those that a shape or an effect lends it. Returns 0 if it has none.
 */
static FeatureRef find_spendable(const Fight *fight, CreatureId id, int32_t key, int earlier)
{
    const Block *block = true_block_of(fight, id);
    FOR_FEATURES (ref, block) {
        if (feature_at(fight, ref)->key == key && can_be_spent(feature_at(fight, ref)) && earlier-- == 0)
            return ref;
    }
    FOR_OWN (ref, fight, id) {
        bool is_own = ref >= block->first_feature && ref < block->first_feature + block->feature_count;
        if (!is_own && feature_at(fight, ref)->key == key && can_be_spent(feature_at(fight, ref)))
            return ref;
    }
    return 0;
}

static void resume_spending(Fight *fight, const Standings *standings, const CarriedUses *spending,
                            CreatureId id)
{
    FeatureRef ref =
        find_spendable(fight, id, name_key(text_of(standings->names, spending->feature)), spending->earlier);
    const Feature *feature = feature_at(fight, ref);
    int most = feature->limits.uses ? feature->limits.uses : feature->gear.ammunition;
    if (ref)
        EMIT(fight, tally, .who = id, .with = ref, .tally = {.spent = min_of(spending->spent, most)});
}

/* This comes after the effects, which may raise the maximum. */
static void resume_hit_points(Fight *fight, const Standing *standing, CreatureId id, int temp_hp_from)
{
    const Creature *who = creature(fight, id);
    bool is_up = standing->status == STATUS_UP;
    int hp = is_up ? max_of(1, who->max_hp - standing->wounds) : 0;
    if (who->hp != hp)
        EMIT(fight, hp, .who = id, .value = hp);
    if (!is_up && who->status != standing->status) /* Aid has woken it. */
        resume_status(fight, standing, id);
    if (who->temp_hp || standing->temp_hp)
        EMIT(fight, temp_hp, .who = id, .temp_hp = {.amount = standing->temp_hp, .from = temp_hp_from});
    update_derived(fight, id);
}

static void resume_the_rest(Fight *fight, const Standings *standings, int holder, CreatureId id)
{
    int temp_hp_from = FROM_NO_EFFECT;
    for (int i = 0; i < standings->effects.count && is_present(creature(fight, id)); i++) {
        const CarriedEffect *carried = &standings->effects.items[i];
        Effect effect;
        if (carried->holder != holder || carried->step.kind == STEP_summon ||
            !rebuild_effect(fight, standings, carried, &effect) || !can_be_kept_up(fight, carried, &effect))
            continue;
        int serial = lay_effect(fight, standings, carried, effect, id);
        if (carried->gives_temp_hp)
            temp_hp_from = serial;
    }
    for (int i = 0; i < standings->spendings.count; i++) {
        if (standings->spendings.items[i].holder == holder)
            resume_spending(fight, standings, &standings->spendings.items[i], id);
    }
    resume_hit_points(fight, &standings->creatures.items[holder], id, temp_hp_from);
}

/* Everyone is there, and up or down, before any effect that one keeps up on another. */
void resume_standings(Fight *fight, const Standings *standings)
{
    CreatureId ids[MAX_CREATURES];
    int count = min_of(standings->creatures.count, MAX_CREATURES);
    for (int i = 0; i < count; i++) {
        const Standing *standing = &standings->creatures.items[i];
        ids[i] = standing->creature ? resume_summons(fight, standings, i) : standing->member;
        if (!ids[i])
            continue;
        wipe_slate(fight, ids[i]);
        resume_body(fight, standing, ids[i]);
    }
    for (int i = 0; i < count; i++) {
        if (ids[i])
            resume_the_rest(fight, standings, i, ids[i]);
    }
    if (count)
        resolve_consequences(fight);
}
