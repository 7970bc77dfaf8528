/* A whole feature in words: its limits, its targets and what it does. */
#include <string.h>

#include "engine/content/describe.h"
#include "engine/content/offense.h"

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
    describe_word(out, &attack_words, (int)feature->attack.kind);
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
    if (feature->aiming.long_range_feet > feature->aiming.range_feet)
        write_text(out, ", range %d/%d ft", feature->aiming.range_feet, feature->aiming.long_range_feet);
    else if (feature->aiming.range_feet)
        write_text(out, ", range %d ft", feature->aiming.range_feet);
    write_if(out, feature->attack.damage, ", ");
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
            write_if(out, node->next, ", and ");
        }
        write_text(out, "%s", plan->next ? "; or " : ". ");
    }
}

static void describe_limits(Writer *out, const Content *content, const FeatureLimits *limits)
{
    enum { HIGHEST_FACE = 6 };
    static const char *const recoveries[] = {[RECOVERS_LONG] = "",
                                             [RECOVERS_SHORT] = "A Short Rest restores all. ",
                                             [RECOVERS_ONE] = "A Short Rest restores one. ",
                                             [RECOVERS_NEVER] = "No rest restores it. "};
    if (limits->uses && limits->lair_uses)
        write_text(out, "%d/day, or %d in its lair. ", limits->uses, limits->lair_uses);
    else if (limits->uses && limits->recovers == RECOVERS_NEVER)
        write_text(out, "%d %s. ", limits->uses, limits->uses == 1 ? "use" : "uses");
    else if (limits->uses)
        write_text(out, "%d/day. ", limits->uses);
    if (limits->recharge == HIGHEST_FACE)
        write_text(out, "Recharge %d. ", limits->recharge);
    else if (limits->recharge)
        write_text(out, "Recharge %d-%d. ", limits->recharge, HIGHEST_FACE);
    write_text(out, "%s", recoveries[limits->recovers]);
    if (limits->pool) {
        write_text(out, "Spends %d of ", limits->pool_points);
        describe_names(out, content, limits->pool, "");
        write_text(out, ". ");
    }
    write_if(out, limits->once_a_turn, "Once a turn. ");
}

/* A spell tells its own cost, and so does the heading that a Reaction or a Bonus Action stands under. */
static void describe_cost(Writer *out, const Feature *feature)
{
    if (feature->kind == KIND_SPELL)
        return;
    write_if(out, feature->cost == COST_REACTION && feature->kind != KIND_REACTION, "Takes its Reaction. ");
    write_if(out, feature->cost == COST_BONUS && feature->kind != KIND_BONUS_ACTION,
             "Takes its Bonus Action. ");
    write_if(out, feature->cost == COST_ACTION && feature->kind == KIND_TRAIT, "Takes its action. ");
}

static void describe_timing(Writer *out, const Content *content, const Feature *feature)
{
    static const char *const owners[] = {
        [WHOSE_OWN] = "", [WHOSE_OTHERS] = " of others", [WHOSE_ANYONE] = " of anyone"};
    write_if(out, feature->timing.replaces_attack, "It can replace an attack. ");
    write_if(out, feature->limits.once_a_round, "Once between its turns. ");
    describe_part(out, content, "Only while ", KEY_PREDICATE, feature->requirement);
    if (feature->timing.moments) {
        write_text(out, "A choice on ");
        describe_words(out, &moment_words, feature->timing.moments, " or ");
        write_text(out, "%s. ", owners[feature->timing.whose]);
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
    write_if(out, form->types, " of the type ");
    describe_words(out, &type_words, form->types, " or ");
    write_if(out, form->names, " among ");
    describe_names(out, content, form->names, ", ");
    write_text(out, ", %s or smaller%s", size_words.words[form->size],
               form->no_flight ? ", with no flight" : "");
    if (form->cr_role)
        write_text(out, ", up to the CR or level of the %s", role_words.words[form->cr_role - 1]);
    if (form->cr) {
        write_text(out, ", up to CR ");
        describe_amount(out, content, form->cr);
        write_if(out, form->cr_over == CR_SCALE, "/8");
    }
    write_text(out, ". ");
}

static void describe_aims(Writer *out, const Content *content, const FeatureAiming *aiming)
{
    describe_part(out, content, "The target only if ", KEY_PREDICATE, aiming->target_test);
    describe_part(out, content, aiming->may_repeat ? "Shots: " : "Targets, at most: ", KEY_AMOUNT,
                  aiming->most_targets);
    describe_number(out, aiming->leaps ? "On doubles it leaps " : "Each near the first by ",
                    aiming->near_first_feet, " ft");
    describe_number(out, "Up to ", aiming->most_areas, aiming->areas_touch ? " areas that touch" : " areas");
    describe_number(out, "It acts from a point, on a creature within ", aiming->remote_feet, " ft");
    describe_number(out, "It lands within ", aiming->beside_feet, " ft of a creature");
    describe_number(out, "The point is within ", aiming->sends_feet, " ft of the target");
    describe_number(out, "It brings up to ", aiming->passengers, " allies from beside it");
    if (aiming->form)
        describe_form_filter(out, content, &content_node(content, aiming->form)->form);
}

static void describe_spell(Writer *out, const Content *content, const Feature *feature)
{
    const FeatureSpell *spell = &feature->spell;
    write_text(out, "Level %d %s; %s", spell->level, school_words.words[spell->school],
               cost_words.words[feature->cost]);
    if (spell->casting_rounds)
        write_text(out, " for %d rounds", spell->casting_rounds);
    write_text(out, "; %s", spell->components ? "" : "no components");
    describe_words(out, &component_words, spell->components, " ");
    write_text(out, "%s. ", spell->concentration ? "; Concentration" : "");
    describe_part(out, content, "Rounds: ", KEY_AMOUNT, spell->rounds);
    describe_number(out, "No Concentration from level ", spell->unbound_from, "");
    describe_number(out, "Cast at level ", spell->slot, "");
    describe_number(out, "DC ", spell->dc, "");
    write_if(out, spell->only_one, "Casting it again ends it. ");
    write_if(out, spell->precast, "Cast before the fight. ");
}

static void describe_gear(Writer *out, const Content *content, const FeatureGear *gear)
{
    describe_words(out, &property_words, gear->properties, ", ");
    write_text(out, ". ");
    describe_number(out, "AC ", gear->armor_ac,
                    gear->properties & (BIT(GEAR_LIGHT) | BIT(GEAR_MEDIUM)) ? " + dex" : "");
    describe_number(out, "At most +", gear->most_dex, " from dex");
    describe_number(out, "Needs Strength ", gear->least_strength, "");
    describe_part(out, content, "Mastery: ", KEY_NAME, gear->mastery);
}

static void describe_targets(Writer *out, const Content *content, const Feature *feature)
{
    static const char *const aims[] = {[AIM_SELF] = "",
                                       [AIM_OTHER] = "Another creature",
                                       [AIM_ANY] = "Any creature",
                                       [AIM_POINT] = "A point",
                                       [AIM_CAUSE] = "The creature that caused it"};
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
    describe_aims(out, content, &feature->aiming);
    write_if(out, feature->aiming.grounded, "The point is on the ground. ");
    write_if(out, feature->aiming.takes_objects, "It takes in objects too. ");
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
    if (feature->kind == KIND_WEAPON || feature->kind == KIND_ARMOR)
        describe_gear(out, content, &feature->gear);
    describe_cost(out, feature);
    describe_limits(out, content, &feature->limits);
    describe_timing(out, content, feature);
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
    const char *ruling = text_of(content, feature->ruling);
    if (*ruling)
        write_text(out, "Ruling: %s%s ", ruling, ruling[strlen(ruling) - 1] == '.' ? "" : ".");
    /* Each sentence ends in a space, which the last does not need. */
    if (out->length > start && !out->failed)
        out->text[--out->length] = '\0';
}
