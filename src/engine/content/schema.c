#include "engine/content/schema.h"

#define OWNER Node
#define HEAD REQUIRED
#define HEAD_NUMBER NUMBER
#define HEAD_FEET FEET
#define HEAD_WORD WORD
#define HEAD_WORDS REQUIRED_WORDS
#define BARE(key) KEY(key, KEY_BARE, value)
#define FORM(name, wording, ...) {wording, (const Key[]){__VA_ARGS__, END_OF_KEYS}},

static const Form steps[] = {
#define STEP FORM
#include "engine/content/steps.def"
};

static const Form predicates[] = {
#define PREDICATE FORM
#include "engine/content/predicates.def"
};

static const Form modifiers[] = {
#define MODIFIER FORM
#include "engine/content/modifiers.def"
};

const Family step_family = {"step", steps, STEP_KINDS};
const Family predicate_family = {"predicate", predicates, PREDICATE_KINDS};
const Family modifier_family = {"modifier", modifiers, MODIFIER_KINDS};

size_t primitive_bytes(const Family *family, int kind)
{
    if (family == &predicate_family)
        return kind == PREDICATE_at ? NODE_BYTES(at) : NODE_BYTES(predicate);
    if (family == &modifier_family)
        return NODE_BYTES(modifier);
    if (leaves_something((StepKind)kind))
        return NODE_BYTES(lasting);
    if (rolls_d20((StepKind)kind))
        return NODE_BYTES(test);
    return NODE_BYTES(branch); /* It is the largest of the members that other steps use. */
}

static const Key trigger_keys[] = {
    REQUIRED_WORDS(when, trigger.moments, moment),
    KEY(if, KEY_PREDICATE, trigger.test),
    REQUIRED(do, KEY_STEPS, trigger.steps),
    WORD(whose, trigger.others, whose),
    END_OF_KEYS,
};
const Form trigger_form = {"on {when}[ of {whose}][, if {if}]: ({do})", trigger_keys};

static const Key amount_keys[] = {
    WORDS(of, amount.of, variable),
    NUMBER(times, amount.times, -100, 100),
    NUMBER(over, amount.over, 1, 100),
    WORDS(type, amount.types, damage),
    WORDS(less, amount.less, variable),
    KEY(round_up, FIELD_FLAG, amount.round_up),
    KEY(in, KEY_NAME, amount.counter),
    KEY(each, KEY_AMOUNT, amount.each),
    KEY(per, KEY_FIXED_AMOUNT, amount.per),
    KEY(by, KEY_FIXED_AMOUNT, amount.by),
    KEY(rows, KEY_AMOUNT_ROWS, amount.rows),
    KEY(at_least, KEY_FIXED_AMOUNT, amount.at_least),
    KEY(at_most, KEY_FIXED_AMOUNT, amount.at_most),
    KEY(explodes, KEY_FIXED_AMOUNT, amount.explodes),
    OWN_READER(amount),
    OWN_READER(plus),
    OWN_READER(upcast),
    OWN_READER(cantrip),
    END_OF_KEYS,
};
const Form amount_form = {"", amount_keys};

const Key form_keys[] = {
    WORDS(type, form.types, type),       KEY(among, KEY_NAMES, form.names),          OWN_READER(cr),
    WORD(size_at_most, form.size, size), KEY(no_flight, FIELD_FLAG, form.no_flight), END_OF_KEYS,
};

#undef OWNER
#define OWNER Feature
const Key feature_keys[] = {
    KEY(id, KEY_TEXT, id),
    KEY(name, KEY_TEXT, name),
    OWN_READER(like),
    WORD(support, support, support),
    KEY(missing, KEY_TEXT, missing),
    WORD(cost, cost, cost),
    KEY(uses, KEY_OWNERS_NUMBER, limits.uses),
    KEY(once_a_turn, FIELD_FLAG, limits.once_a_turn),
    KEY(charges, FIELD_FLAG, limits.are_charges),
    NUMBER(legendary_cost, legendary_cost, 1, 10),
    WORD(recovers, limits.recovers, recovery),
    KEY(spends, KEY_NAME, limits.pool),
    NUMBER(points, limits.pool_points, 0, 1000),
    KEY(grants_if, KEY_PREDICATE, grants_test),
    WORD(free_space, aiming.free_space, size),
    FEET(beside, aiming.beside_feet),
    FEET(tether, aiming.tether_feet),
    KEY(with_rider, FIELD_FLAG, aiming.with_rider),
    KEY(at_once, FIELD_FLAG, spell.at_once),
    KEY(menu, FIELD_FLAG, spell.is_menu),
    KEY(replaces_attack, FIELD_FLAG, timing.replaces_attack),
    OWN_READER(kind),
    NUMBER(lair_uses, limits.lair_uses, 1, 1000),
    KEY(recharge, KEY_RECHARGE, limits.recharge),
    KEY(once_a_round, FIELD_FLAG, limits.once_a_round),
    WORDS(when, timing.moments, moment),
    KEY(requires, KEY_PREDICATE, requirement),
    KEY(if, KEY_PREDICATE, aiming.test),
    WORD(attack, attack.kind, attack),
    KEY(to_hit, KEY_TO_HIT, attack.to_hit),
    FEET(reach, attack.reach_feet),
    KEY(range, KEY_RANGE, aiming.range_feet),
    NUMBER(limbs, attack.limbs, 1, 100),
    KEY(advantage_if, KEY_PREDICATE, attack.advantage_test),
    KEY(damage, KEY_DAMAGE, attack.damage),
    KEY(on_hit, KEY_STEPS, attack.on_hit),
    KEY(on_miss, KEY_STEPS, attack.on_miss),
    WORD(target, aiming.kind, aim),
    WORD(needs, aiming.needs, needs),
    KEY(area, KEY_AREA, aiming.area),
    KEY(sight, FIELD_FLAG, aiming.needs_sight),
    KEY(objects, FIELD_FLAG, aiming.takes_objects),
    KEY(grounded, FIELD_FLAG, aiming.grounded),
    WORD(choose, aiming.choose, choose),
    KEY(targets, KEY_FIXED_AMOUNT, aiming.most_targets),
    KEY(repeat, FIELD_FLAG, aiming.may_repeat),
    FEET(near_first, aiming.near_first_feet),
    KEY(leaps, FIELD_FLAG, aiming.leaps),
    NUMBER(areas, aiming.most_areas, 2, MAX_POINTS),
    KEY(touching, FIELD_FLAG, aiming.areas_touch),
    FEET(remote, aiming.remote_feet),
    KEY(from_zone, FIELD_FLAG, aiming.from_zone),
    FEET(sends, aiming.sends_feet),
    NUMBER(passengers, aiming.passengers, 1, 16),
    KEY(unseen, FIELD_FLAG, aiming.unseen),
    KEY(corpse, FIELD_FLAG, aiming.corpse),
    KEY(target_if, KEY_PREDICATE, aiming.target_test),
    WORD(whose, timing.whose, whose),
    OWN_READER_OF(form, aiming.form),
    OWN_READER(options),
    OWN_READER(option),
    OWN_READER_OF(casts, spell.child_count),
    OWN_READER(spell),
    KEY(ruling, KEY_TEXT, ruling),
    NUMBER(level, spell.level, 0, SLOT_LEVELS),
    WORD(school, spell.school, school),
    WORDS(classes, spell.classes, class),
    WORDS(components, spell.components, component),
    WORDS(without, spell.waived_components, component),
    KEY(casting_time, KEY_DURATION, spell.casting_rounds),
    OWN_READER_OF(duration, spell.rounds),
    KEY(rounds, KEY_FIXED_AMOUNT, spell.rounds),
    KEY(concentration, FIELD_FLAG, spell.concentration),
    NUMBER(unbound_from, spell.unbound_from, 1, SLOT_LEVELS),
    KEY(only_one, FIELD_FLAG, spell.only_one),
    KEY(costly, FIELD_FLAG, spell.costly),
    NUMBER(slot, spell.slot, 1, SLOT_LEVELS),
    KEY(at_will, FIELD_FLAG, spell.slotless),
    NUMBER(dc, spell.dc, 1, 100),
    NUMBER(spell_attack, spell.to_hit, 1, 100),
    KEY(weapon_is_material, FIELD_FLAG, spell.weapon_is_material),
    KEY(weapon, KEY_NAME, gear.about),
    NUMBER(bundle, gear.bundle, 1, 100),
    KEY(precast, FIELD_FLAG, spell.precast),
    WORDS(properties, gear.properties, property),
    WORDS(ability, gear.abilities, ability),
    KEY(mastery, KEY_NAME, gear.mastery),
    NUMBER(ac, gear.armor_ac, 0, 100),
    NUMBER(most_dex, gear.most_dex, 0, 10),
    NUMBER(strength, gear.least_strength, 1, 30),
    KEY(magical, FIELD_FLAG, magical),
    KEY(unarmed, FIELD_FLAG, attack.unarmed),
    KEY(not_a_weapon, FIELD_FLAG, attack.not_a_weapon),
    KEY(burns_underwater, FIELD_FLAG, attack.burns_underwater),
    KEY(when_controlled, FIELD_FLAG, timing.when_controlled),
    KEY(do, KEY_STEPS, steps),
    KEY(modifiers, KEY_MODIFIERS, modifiers),
    KEY(triggers, KEY_TRIGGERS, triggers),
    KEY(aura, KEY_ZONE, aura),
    KEY(grants, KEY_NAMES, grants),
    KEY(attacks, KEY_PLANS, multiattack_plans),
    WORDS(includes, included_conditions, condition),
    END_OF_KEYS,
};

#undef OWNER
#define OWNER Block
const Key block_keys[] = {
    OWN_READER(id),
    KEY(name, KEY_TEXT, name),
    KEY(formerly, KEY_NAMES, former_names),
    WORD(size, size, size),
    WORD(type, type, type),
    KEY(tags, KEY_NAMES, tags),
    NUMBER(ac, ac, 0, 1000),
    NUMBER(hp, hp, 1, MAX_HP),
    KEY(hit_dice, KEY_AMOUNT, hit_dice),
    KEY(speed, KEY_SPEEDS, speeds),
    KEY(hover, FIELD_FLAG, hover),
    NUMBER(initiative_bonus, initiative, -1000, 1000),
    NUMBER_BY_WORD(abilities, abilities, ability, 1, 30),
    NUMBER_BY_WORD(saves, saves, ability, -100, 100),
    NUMBER_BY_WORD(skills, skills, skill, -100, 100),
    NUMBER_BY_WORD(senses, senses, sense, 0, MAX_FEET),
    NUMBER(passive_perception, passive_perception, 0, 100),
    WORDS(resistances, resistances, damage),
    WORDS(vulnerabilities, vulnerabilities, damage),
    WORDS(damage_immunities, damage_immunities, damage),
    WORDS(condition_immunities, condition_immunities, condition),
    KEY(cr, KEY_CR, cr),
    NUMBER(xp, xp, 0, 1000000),
    NUMBER(level, level, 1, 20),
    KEY(player, FIELD_FLAG, player),
    KEY(trained, FIELD_FLAG, trained),
    KEY(unlisted, FIELD_FLAG, unlisted),
    KEY(object, FIELD_FLAG, object),
    OWN_READER(armor),
    KEY(shield, FIELD_FLAG, shield),
    OWN_READER(weapons),
    OWN_READER(spellcasting),
    KEY(slots, KEY_SLOTS, slots),
    NUMBER(legendary_uses, legendary_uses, 0, 100),
    NUMBER(lair_legendary_uses, lair.legendary_uses, 1, 100),
    NUMBER(lair_xp, lair.xp, 1, 1000000),
    KEY(in_lair, FIELD_FLAG, lair.is_inside),
    WORDS(conditional_vulnerabilities, conditional_vulnerabilities, damage),
    WORDS(conditional_damage_immunities, conditional_damage_immunities, damage),
    WORDS(conditional_condition_immunities, conditional_condition_immunities, condition),
    OWN_READER(traits),
    OWN_READER(multiattack),
    OWN_READER(actions),
    OWN_READER(bonus_actions),
    OWN_READER(reactions),
    OWN_READER(legendary_actions),
    OWN_READER(lair_actions),
    OWN_READER(spells),
    OWN_READER(gains),
    END_OF_KEYS,
};

const Key spellcasting_keys[] = {
    WORD(ability, spellcasting.ability, ability),
    NUMBER(dc, spellcasting.dc, 1, 100),
    NUMBER(to_hit, spellcasting.to_hit, -100, 100),
    NUMBER(pact_level, spellcasting.pact_level, 1, 9),
    END_OF_KEYS,
};
