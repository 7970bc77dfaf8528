/* A whole feature in words: its limits, its targets and what it does. */
#include "engine/content/describe.h"

/* With an owner, a weapon's numbers are worked out. */
static void describe_owned_damage(Writer *out, const Content *content, const Block *owner,
                                  const Feature *weapon)
{
    const Node *part = content_node(content, weapon->attack.damage);
    const Amount *amount = &content_node(content, part->part.amount)->amount;
    int bonus = (block_amount(content, owner, weapon, part->part.amount) - amount->mean) / 100 +
                amount->flat + weapon->gear.magic_bonus;
    if (amount->dice)
        write_term(out, content_node(content, amount->dice)->term, true);
    if (bonus || !amount->dice)
        write_text(out, amount->dice ? "%+d" : "%d", bonus);
    write_text(out, " %s", damage_words.words[part->part.type]);
}

void describe_attack(Writer *out, const Content *content, const Block *owner, const Feature *feature)
{
    bool worked_out = owner && feature->gear.abilities && feature->attack.damage &&
                      !content_node(content, feature->attack.damage)->next &&
                      content_node(content, feature->attack.damage)->part.type != DAMAGE_SAME;
    describe_word(out, &attack_words, feature->attack.kind);
    if (feature->attack.to_hit == ALWAYS_HITS) {
        write_text(out, ", always hits");
    } else if (worked_out) {
        write_text(out, " %+d",
                   block_amount(content, owner, feature, feature->attack.to_hit) / 100 +
                       feature->gear.magic_bonus);
    } else {
        write_text(out, content_node(content, feature->attack.to_hit)->amount.flat < 0 ? " " : " +");
        describe_amount(out, content, feature->attack.to_hit);
    }
    if (feature->attack.reach_feet)
        write_text(out, ", reach %d ft", feature->attack.reach_feet);
    if (feature->aiming.range_feet)
        write_text(out,
                   feature->aiming.long_range_feet > feature->aiming.range_feet ? ", range %d/%d ft"
                                                                                : ", range %d ft",
                   feature->aiming.range_feet, feature->aiming.long_range_feet);
    write_text(out, "%s", feature->attack.damage ? ", " : "");
    if (worked_out)
        describe_owned_damage(out, content, owner, feature);
    else
        describe_damage(out, content, feature->attack.damage);
}

static void describe_plans(Writer *out, const Content *content, NodeRef plans)
{
    FOR_NODES (plan, content, plans) {
        describe_part(out, content, "If ", KEY_PREDICATE, plan->plan.test);
        FOR_NODES (node, content, plan->plan.shares) {
            describe_amount(out, content, node->share.count);
            write_text(out, " x %s", node->share.names ? "" : "any attack");
            describe_names(out, content, node->share.names, " or ");
            write_text(out, "%s", node->next ? ", and " : "");
        }
        write_text(out, "%s", plan->next ? "; or " : ". ");
    }
}

static void describe_limits(Writer *out, const Content *content, const Feature *feature)
{
    if (feature->limits.uses)
        write_text(out, feature->limits.lair_uses ? "%d/day, or %d in its lair. " : "%d/day. ",
                   feature->limits.uses, feature->limits.lair_uses);
    if (feature->limits.recharge)
        write_text(out, feature->limits.recharge < 6 ? "Recharge %d-6. " : "Recharge %d. ",
                   feature->limits.recharge);
    if (feature->limits.recovers == RECOVERS_NEVER)
        write_text(out, "No rest restores it. ");
    else if (feature->limits.recovers)
        write_text(out, "A Short Rest restores %s. ",
                   feature->limits.recovers == RECOVERS_ONE ? "one" : "all");
    if (feature->limits.pool) {
        write_text(out, "Spends %d of ", feature->limits.pool_points);
        describe_names(out, content, feature->limits.pool, "");
        write_text(out, ". ");
    }
    write_text(out, "%s%s", feature->limits.once_a_turn ? "Once a turn. " : "",
               feature->timing.replaces_attack ? "It can replace an attack. " : "");
    if (feature->limits.once_a_round)
        write_text(out, "Once between its turns. ");
    describe_part(out, content, "Only while ", KEY_PREDICATE, feature->requirement);
    if (feature->timing.moments) {
        write_text(out, "A choice on ");
        describe_words(out, &moment_words, feature->timing.moments, " or ");
        write_text(out, "%s. ",
                   feature->timing.whose == WHOSE_ANYONE ? " of anyone"
                   : feature->timing.whose               ? " of others"
                                                         : "");
    }
}

static void describe_number(Writer *out, const char *before, int number, const char *after)
{
    if (number)
        write_text(out, "%s%d%s. ", before, number, after);
}

static void describe_form_filter(Writer *out, const Content *content, const FormFilter *form)
{
    write_text(out, "The form is any creature");
    write_text(out, "%s", form->types ? " of the type " : "");
    describe_words(out, &type_words, form->types, " or ");
    write_text(out, "%s", form->names ? " among " : "");
    describe_names(out, content, form->names, ", ");
    write_text(out, ", %s or smaller%s", size_words.words[form->size],
               form->no_flight ? ", with no flight" : "");
    if (form->cr_role)
        write_text(out, ", up to the CR or level of the %s", role_words.words[form->cr_role - 1]);
    if (form->cr) {
        write_text(out, ", up to CR ");
        describe_amount(out, content, form->cr);
        write_text(out, "%s", form->cr_over == 1 ? "" : "/8");
    }
    write_text(out, ". ");
}

static void describe_aims(Writer *out, const Content *content, const Feature *feature)
{
    describe_part(out, content, "The target only if ", KEY_PREDICATE, feature->aiming.target_test);
    describe_part(out, content, feature->aiming.may_repeat ? "Shots: " : "Targets, at most: ", KEY_AMOUNT,
                  feature->aiming.most_targets);
    describe_number(out, feature->aiming.leaps ? "On doubles it leaps " : "Each near the first by ",
                    feature->aiming.near_first_feet, " ft");
    describe_number(out, "Up to ", feature->aiming.most_areas,
                    feature->aiming.areas_touch ? " areas that touch" : " areas");
    describe_number(out, "It acts from a point, on a creature within ", feature->aiming.remote_feet, " ft");
    describe_number(out, "It lands within ", feature->aiming.beside_feet, " ft of a creature");
    describe_number(out, "The point is within ", feature->aiming.sends_feet, " ft of the target");
    describe_number(out, "It brings up to ", feature->aiming.passengers, " allies from beside it");
    if (feature->aiming.form)
        describe_form_filter(out, content, &content_node(content, feature->aiming.form)->form);
}

static void describe_spell(Writer *out, const Content *content, const Feature *spell)
{
    write_text(out, "Level %d %s; %s", spell->spell.level, school_words.words[spell->spell.school],
               cost_words.words[spell->cost]);
    if (spell->spell.casting_rounds)
        write_text(out, " for %d rounds", spell->spell.casting_rounds);
    write_text(out, "; %s", spell->spell.components ? "" : "no components");
    describe_words(out, &component_words, spell->spell.components, " ");
    write_text(out, "%s. ", spell->spell.concentration ? "; Concentration" : "");
    describe_part(out, content, "Rounds: ", KEY_AMOUNT, spell->spell.rounds);
    describe_number(out, "No Concentration from level ", spell->spell.unbound_from, "");
    describe_number(out, "Cast at level ", spell->spell.slot, "");
    describe_number(out, "DC ", spell->spell.dc, "");
    write_text(out, "%s%s", spell->spell.only_one ? "Casting it again ends it. " : "",
               spell->spell.precast ? "Cast before the fight. " : "");
}

static void describe_gear(Writer *out, const Content *content, const Feature *gear)
{
    describe_words(out, &property_words, gear->gear.properties, ", ");
    write_text(out, ". ");
    describe_number(out, "AC ", gear->gear.armor_ac,
                    gear->gear.properties & (BIT(GEAR_LIGHT) | BIT(GEAR_MEDIUM)) ? " + dex" : "");
    describe_number(out, "At most +", gear->gear.most_dex, " from dex");
    describe_number(out, "Needs Strength ", gear->gear.least_strength, "");
    describe_part(out, content, "Mastery: ", KEY_NAME, gear->gear.mastery);
}

static void describe_targets(Writer *out, const Content *content, const Feature *feature)
{
    static const char *const aims[] = {"", "Another creature", "Any creature", "A point",
                                       "The creature that caused it"};
    if (feature->attack.kind) {
        write_text(out, "Attack, ");
        describe_attack(out, content, NULL, feature);
        write_text(out, ". ");
    } else if (feature->aiming.range_feet) {
        write_text(out, "%s%s within %d ft%s. ",
                   feature->aiming.corpse ? "A corpse" : aims[feature->aiming.kind],
                   feature->aiming.needs_sight ? " that it can see" : "", feature->aiming.range_feet,
                   feature->aiming.from_zone ? " of the zone" : "");
    } else if (feature->aiming.kind == AIM_OTHER) {
        write_text(out, "A creature in its space. ");
    }
    describe_part(out, content, feature->aiming.choose ? "Chosen creatures in a " : "Each creature in a ",
                  KEY_AREA, feature->aiming.area);
    describe_part(out, content, "Only if ", KEY_PREDICATE, feature->aiming.test);
    describe_aims(out, content, feature);
    if (feature->attack.limbs > 1)
        write_text(out, "Holds up to %d. ", feature->attack.limbs);
    if (feature->attack.burns_underwater)
        write_text(out, "Water gives no Resistance to its fire. ");
    if (feature->magical && feature->kind != KIND_SPELL)
        write_text(out, "Magical. ");
}

void describe_feature(Writer *out, const Content *content, const Feature *feature)
{
    int start = out->length;
    if (feature->kind == KIND_SPELL)
        describe_spell(out, content, feature);
    if (feature->kind >= KIND_WEAPON)
        describe_gear(out, content, feature);
    describe_limits(out, content, feature);
    describe_plans(out, content, feature->multiattack_plans);
    describe_targets(out, content, feature);
    describe_part(out, content, "Advantage if ", KEY_PREDICATE, feature->attack.advantage_test);
    describe_part(out, content, "On a hit: ", KEY_STEPS, feature->attack.on_hit);
    describe_part(out, content, "On a miss: ", KEY_STEPS, feature->attack.on_miss);
    describe_part(out, content, "Effect: ", KEY_STEPS, feature->steps);
    if (feature->included_conditions) {
        write_text(out, "Also ");
        describe_words(out, &condition_words, feature->included_conditions, " and ");
        write_text(out, ". ");
    }
    describe_part(out, content, "Always: ", KEY_MODIFIERS, feature->modifiers);
    describe_part(out, content, "Triggers: ", KEY_TRIGGERS, feature->triggers);
    describe_part(out, content, "Aura: ", KEY_STEPS, feature->aura);
    describe_part(out, content, "Pays for ", KEY_NAMES, feature->grants);
    describe_part(out, content, "But only if ", KEY_PREDICATE, feature->grants_test);
    if (feature->ruling)
        write_text(out, "Ruling: %s. ", text_of(content, feature->ruling));
    if (out->length > start && !out->failed)
        out->text[--out->length] = '\0';
}
