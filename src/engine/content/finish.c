/* Defaults, derived fields and checks for a feature or stat block whose keys have all been read. */
#include "engine/content/builder.h"

static void finish_casting(Block *block)
{
    block->derived.casting_dc = block_spell_dc(block);
    block->derived.casting_to_hit = block_spell_attack(block);
    block->derived.casting_modifier = block_modifier(block, block_spell_ability(block));
}

Block default_block(void)
{
    Block block = {.size = SIZE_MEDIUM, .type = TYPE_HUMANOID, .speeds = {[MODE_WALK] = 30}};
    block.ac = block.hp = block.cr = block.xp = block.initiative = block.passive_perception = UNSET;
    block.spellcasting.ability = block.spellcasting.dc = block.spellcasting.to_hit = UNSET;
    for (int ability = 0; ability < ABILITIES; ability++) {
        block.abilities[ability] = 10;
        block.saves[ability] = UNSET;
    }
    for (int skill = 0; skill < SKILLS; skill++)
        block.skills[skill] = UNSET;
    finish_casting(&block);
    return block;
}

MomentSet trigger_moments(const Content *content, NodeRef triggers, bool of_others)
{
    MomentSet moments = 0;
    FOR_NODES (node, content, triggers)
        moments |= hears(node->trigger.others, of_others) ? node->trigger.moments : 0;
    return moments;
}

int bonus_rolls(const Content *content, NodeRef modifiers)
{
    int rolls = 0;
    FOR_NODES (node, content, modifiers)
        rolls |= node->kind != MODIFIER_bonus ? 0 : node->modifier.rolls ? node->modifier.rolls : ~0;
    return rolls;
}

static bool is_a_score_or_number(const Amount *amount)
{
    return !((amount->of | amount->less) & ~(BIT(OF_STR_SCORE) | BIT(OF_DEX_SCORE))) &&
           !(amount->each | amount->by | amount->at_least | amount->at_most);
}

bool is_private(const Content *content, NodeRef predicates)
{
    FOR_NODES (node, content, predicates) {
        switch (node->kind) {
        case PREDICATE_all:
        case PREDICATE_any:
        case PREDICATE_not:
        case PREDICATE_self:
            if (!is_private(content, node->value))
                return false;
            break;
        case PREDICATE_at_least:
            FOR_NODES (side, content, node->value) {
                if (!is_a_score_or_number(&side->amount))
                    return false;
            }
            break;
        case PREDICATE_option:
        case PREDICATE_bloodied:
        case PREDICATE_alive:
        case PREDICATE_type:
        case PREDICATE_has:
        case PREDICATE_under:
        case PREDICATE_can_move:
        case PREDICATE_rule:
        case PREDICATE_has_temp_hp:
        case PREDICATE_shifted:
        case PREDICATE_wears:
        case PREDICATE_in_hand:
            break;
        default:
            return false;
        }
    }
    return true;
}

void link_features(Feature *features, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        Feature *feature = &features[i];
        const bool is[FEATURE_GROUPS] = {[FEATURES_ALL] = true,
                                         [FEATURES_WITH_MODIFIERS] = feature->modifiers,
                                         [FEATURES_WITH_GRANTS] = feature->grants,
                                         [FEATURES_WITH_TRIGGERS] =
                                             feature->triggers || feature->timing.moments,
                                         [FEATURES_LIMITED] = is_limited(feature),
                                         [FEATURES_USABLE] = feature->derived.usable};
        for (int sort = 0; sort < FEATURE_GROUPS; sort++)
            feature->derived.skip[sort] =
                is[sort] ? 0 : 1 + (i + 1 < count ? feature[1].derived.skip[sort] : 0);
    }
}

ModifierSet modifier_kinds(const Content *content, NodeRef modifiers)
{
    ModifierSet kinds = 0;
    FOR_NODES (node, content, modifiers)
        kinds |= BIT64(node->kind);
    return kinds;
}

typedef struct {
    const Content *content;
    bool harms, saves, attacks, lays, lasts, heals, dispels;
    int types;
} Nature;

static void note_nature(void *context, const Node *step)
{
    Nature *nature = context;
    bool attacks =
        step->kind == STEP_attack_roll || step->kind == STEP_spell_attack || step->kind == STEP_attack_again;
    bool rolls = step->kind == STEP_save || step->kind == STEP_attack_roll || step->kind == STEP_spell_attack;
    FOR_NODES (part, nature->content, rolls ? step->test.damage : step->kind == STEP_damage ? step->value : 0)
        nature->types |= BIT(part->part.type);
    nature->attacks |= attacks;
    nature->lasts |= step->kind == STEP_effect || step->kind == STEP_condition;
    nature->lays |= step->kind == STEP_zone || step->kind == STEP_summon;
    nature->heals |= step->kind == STEP_heal || step->kind == STEP_temp_hp;
    nature->dispels |=
        step->kind == STEP_dispel || step->kind == STEP_end_effect || step->kind == STEP_end_zones;
    nature->saves |= step->kind == STEP_save;
    nature->harms |= attacks || step->kind == STEP_damage || step->kind == STEP_lose_hp ||
                     step->kind == STEP_drop || step->kind == STEP_kill ||
                     ((step->kind == STEP_save || step->kind == STEP_check) && step->test.damage);
}

void visit_steps(const Content *content, NodeRef steps, void (*visit)(void *, const Node *), void *context)
{
    FOR_NODES (step, content, steps) {
        visit(context, step);
        switch (step->kind) {
        case STEP_save:
        case STEP_check:
        case STEP_attack_roll:
        case STEP_spell_attack:
            visit_steps(content, step->test.fail, visit, context);
            visit_steps(content, step->test.success, visit, context);
            break;
        case STEP_if:
        case STEP_to:
        case STEP_each:
        case STEP_each_inside:
        case STEP_each_under:
        case STEP_each_named:
            visit_steps(content, step->branch.then, visit, context);
            visit_steps(content, step->branch.otherwise, visit, context);
            break;
        case STEP_table:
            FOR_NODES (row, content, step->branch.then)
                visit_steps(content, row->row.value, visit, context);
            break;
        default:
            break;
        }
    }
}

static const char *finish_attack(Feature *feature)
{
    if (!feature->attack.kind) {
        bool attack_keys = feature->attack.to_hit || feature->attack.damage || feature->attack.on_hit ||
                           feature->attack.on_miss || feature->attack.advantage_test ||
                           feature->attack.reach_feet ||
                           feature->aiming.long_range_feet > feature->aiming.range_feet;
        return attack_keys
                   ? "to_hit, reach, a long range, damage, on_hit and on_miss belong to an attack; add "
                     "\"attack: melee\" or \"attack: ranged\", or put the damage in a step under \"do\""
                   : NULL;
    }
    if (!feature->attack.to_hit)
        return "an attack needs \"to_hit\"";
    if (feature->aiming.area)
        return "an attack has one target; use an attack_roll step under \"do\" for an area";
    if (feature->attack.kind != ATTACK_MELEE && !feature->aiming.range_feet)
        return "a ranged attack needs \"range\", such as [80, 320]";
    if (feature->attack.kind == ATTACK_MELEE && feature->aiming.range_feet)
        return "a melee attack has \"reach\", not \"range\"; a thrown weapon is \"attack: melee_or_ranged\"";
    if (feature->attack.kind == ATTACK_RANGED && feature->attack.reach_feet)
        return "a ranged attack has \"range\", not \"reach\"; a thrown weapon is \"attack: melee_or_ranged\"";
    if (feature->attack.kind != ATTACK_RANGED && !feature->attack.reach_feet)
        feature->attack.reach_feet = FEET_PER_SQUARE;
    feature->aiming.kind = AIM_OTHER;
    return NULL;
}

static const char *finish_aim(const Content *content, Feature *feature)
{
    if (!feature->aiming.area) {
        if (feature->aiming.kind == AIM_SELF && feature->aiming.range_feet)
            feature->aiming.kind = AIM_OTHER;
        if (feature->aiming.kind == AIM_SELF && feature->aiming.test && !feature->timing.moments &&
            !feature->aiming.choose && !feature->aiming.passengers)
            return "with no target, \"if\" has no one to ask about; use \"requires\"";
        if (feature->aiming.kind == AIM_CAUSE && !feature->timing.moments)
            return "\"target: cause\" needs \"when\"";
        return feature->aiming.most_areas ? "\"areas\" needs an \"area\"" : NULL;
    }
    Shape shape = (Shape)content_node(content, feature->aiming.area)->area.shape;
    feature->aiming.kind = shape == SHAPE_EMANATION ? AIM_SELF : AIM_POINT;
    if ((shape == SHAPE_CYLINDER || shape >= SHAPE_SPHERE) && !feature->aiming.range_feet)
        return "an area of this shape needs a \"range\"";
    if ((shape == SHAPE_CONE || shape == SHAPE_LINE || shape == SHAPE_EMANATION) &&
        feature->aiming.range_feet)
        return "a cone, line or emanation starts at the creature, so it has no \"range\"";
    return NULL;
}

static const char *check_timing(const Feature *feature)
{
    bool acts =
        feature->attack.kind || feature->steps || feature->spell.child_count || feature->kind == KIND_SPELL;
    if (feature->timing.moments && !acts)
        return "\"when\" needs steps under \"do\"";
    if (feature->timing.moments &
        (BIT64(WHEN_SOURCE_TURN_START) | BIT64(WHEN_SOURCE_TURN_END) | BIT64(WHEN_ENTERS)))
        return "only the triggers of an effect or a zone have that moment";
    if (acts && !feature->timing.moments && !feature->spell.child_count && feature->cost == COST_REACTION)
        return "a reaction needs \"when\"";
    if (!acts && !feature->missing && !feature->grants && !feature->triggers && feature->kind != KIND_TRAIT &&
        (feature->limits.uses || feature->limits.recharge || feature->limits.once_a_round))
        return "uses, recharge and once_a_round limit an attack or steps under \"do\", and there are none";
    if (!acts && (feature->aiming.test || feature->aiming.area || feature->aiming.range_feet))
        return "\"if\", \"area\" and \"range\" choose the targets of steps under \"do\", and there are none";
    return NULL;
}

static const char *finish_support(Feature *feature)
{
    bool runs = feature->attack.kind || feature->steps || feature->modifiers || feature->triggers ||
                feature->aura || feature->grants || feature->multiattack_plans ||
                feature->kind == KIND_CONDITION || feature->spell.child_count ||
                feature->kind == KIND_ARMOR ||
                (feature->kind == KIND_TRAIT && (feature->limits.uses || feature->limits.once_a_turn) &&
                 !feature->missing);
    if (feature->support == SUPPORT_NO_COMBAT_EFFECT)
        return runs || feature->missing
                   ? "a feature with no combat effect has no mechanics and misses nothing"
                   : NULL;
    if (feature->support != SUPPORT_FULL && runs && !feature->missing)
        return "say under \"missing\" what this feature does not run";
    feature->support = !runs ? SUPPORT_NONE : feature->missing ? SUPPORT_PARTIAL : SUPPORT_FULL;
    return NULL;
}

static bool is_plain(const Content *content, const Feature *feature)
{
    const Node *part = content_node(content, feature->attack.damage);
    return feature->attack.kind && feature->cost == COST_ACTION && feature->attack.to_hit > 0 &&
           !content_node(content, feature->attack.to_hit)->amount.varies && feature->attack.damage &&
           !part->next && part->part.type != DAMAGE_SAME &&
           !content_node(content, part->part.amount)->amount.varies &&
           !(feature->attack.on_hit | feature->attack.on_miss | feature->steps |
             feature->attack.advantage_test | feature->aiming.test | feature->aiming.target_test |
             feature->requirement | feature->limits.pool | feature->timing.moments | feature->magical |
             (feature->aiming.needs != NEEDS_NOTHING) | feature->aiming.needs_sight |
             feature->aiming.most_targets | feature->aiming.remote_feet | feature->aiming.from_zone |
             feature->aiming.sends_feet | feature->aiming.corpse | feature->spell.concentration |
             feature->spell.casting_rounds | feature->aiming.leaps | is_limited(feature));
}

const char *finish_feature(const Content *content, Feature *feature)
{
    static const Cost usual_costs[] = {[KIND_TRAIT] = COST_FREE,
                                       [KIND_ACTION] = COST_ACTION,
                                       [KIND_BONUS_ACTION] = COST_BONUS,
                                       [KIND_REACTION] = COST_REACTION,
                                       [KIND_LEGENDARY_ACTION] = COST_LEGENDARY,
                                       [KIND_SPELL] = COST_ACTION,
                                       [KIND_CONDITION] = COST_FREE,
                                       [KIND_TERRAIN] = COST_FREE,
                                       [KIND_WEAPON] = COST_ACTION,
                                       [KIND_ARMOR] = COST_FREE};
    if (feature->cost == COST_USUAL)
        feature->cost = usual_costs[feature->kind];
    feature->attack.limbs = (int16_t)max_of(feature->attack.limbs, 1);
    bool idle_spell = feature->kind == KIND_SPELL && feature->support == SUPPORT_NO_COMBAT_EFFECT;
    Nature nature = {.content = content};
    visit_steps(content, feature->steps, note_nature, &nature);
    feature->magical |= feature->kind == KIND_SPELL;
    feature->derived.usable =
        (feature->attack.kind || feature->steps || idle_spell) && !feature->timing.moments;
    feature->derived.harmful = feature->attack.kind || nature.harms;
    feature->derived.hostile = feature->derived.harmful || nature.saves || feature->attack.unarmed;
    feature->derived.rolls_attack = feature->attack.kind || nature.attacks;
    feature->derived.lays_zone = nature.lays;
    feature->derived.lays_effect = nature.lasts;
    feature->derived.damage_types = nature.types;
    FOR_NODES (part, content, feature->attack.damage)
        feature->derived.damage_types |= BIT(part->part.type);
    feature->derived.own_moments = (hears(feature->timing.whose, false) ? feature->timing.moments : 0) |
                                   trigger_moments(content, feature->triggers, false);
    feature->derived.others_moments = (feature->timing.whose ? feature->timing.moments : 0) |
                                      trigger_moments(content, feature->triggers, true);
    feature->derived.bonus_rolls = bonus_rolls(content, feature->modifiers);
    feature->derived.modifier_kinds = modifier_kinds(content, feature->modifiers);

    const char *problem = finish_attack(feature);
    problem = problem ? problem : finish_aim(content, feature);
    problem = problem ? problem : check_timing(feature);
    feature->derived.plain = is_plain(content, feature);
    feature->derived.for_foes = feature->derived.hostile || feature->aiming.kind != AIM_ANY || nature.dispels;
    feature->derived.for_allies = feature->aiming.kind == AIM_ANY
                                      ? !feature->derived.harmful || nature.heals || nature.lasts
                                      : !feature->derived.hostile;
    return problem ? problem : finish_support(feature);
}

void finish_block(const Content *content, Block *block)
{
    block->derived = (BlockDerived){0};
    block->derived.modifier_kinds = content_feature(content, block->armor)->derived.modifier_kinds;
    block->derived.bonus_rolls = content_feature(content, block->armor)->derived.bonus_rolls;
    block->derived.reach_feet = FEET_PER_SQUARE;
    finish_casting(block);
    block->derived.only_brawls = !block->character;
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (feature->multiattack_plans)
            block->derived.multiattack = ref;
        for (int i = 0; i < feature->gear.held_count; i++)
            block->derived.hands[block->derived.hands[0] != 0] = ref;
        if (feature->derived.usable && feature->kind == KIND_ACTION)
            block->derived.reach_feet = max_of(block->derived.reach_feet, feature->attack.reach_feet);
        block->derived.bonus_rolls |= feature->derived.bonus_rolls;
        block->derived.own_moments |= feature->derived.own_moments;
        block->derived.others_moments |= feature->derived.others_moments;
        block->derived.has_spells |= feature->kind == KIND_SPELL;
        block->derived.modifier_kinds |= feature->derived.modifier_kinds;
        block->derived.has_range |=
            feature->derived.harmful &&
            feature->aiming.range_feet >= (feature->attack.reach_feet ? LONG_SHOT_FEET : LONG_SHOT_FEET / 2);
        block->derived.has_missiles |= feature->attack.kind && feature->aiming.range_feet;
        block->derived.has_grants |= feature->grants != 0;
        block->derived.only_brawls &= (feature->derived.plain || !feature->derived.usable) &&
                                      !block->derived.has_range && !block->derived.has_grants;
        block->derived.has_extras |=
            feature->grants ||
            (feature->derived.usable && feature->cost != COST_ACTION && feature->cost != COST_LEGENDARY);
    }
}
