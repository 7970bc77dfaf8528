/* A whole feature in words: its limits, its targets and what it does. */
#include "engine/content/describe.h"

/* With an owner, a weapon's numbers are worked out. */
static void describe_owned_damage(Writer *out, const Content *content, const Block *owner,
                                  const Feature *weapon)
{
    const Node *part = &content->nodes[weapon->damage];
    const Amount *amount = &content->nodes[part->part.amount].amount;
    int bonus = (block_amount(content, owner, weapon, part->part.amount) - amount->mean) / 100 +
                amount->flat + weapon->plus;
    if (amount->dice)
        write_term(out, content->nodes[amount->dice].term, true);
    if (bonus || !amount->dice)
        write_text(out, amount->dice ? "%+d" : "%d", bonus);
    write_text(out, " %s", damage_words.words[part->part.type]);
}

void describe_attack(Writer *out, const Content *content, const Block *owner, const Feature *feature)
{
    bool worked_out = owner && feature->abilities && feature->damage &&
                      !content->nodes[feature->damage].next &&
                      content->nodes[feature->damage].part.type != DAMAGE_SAME;
    describe_word(out, &attack_words, feature->attack);
    if (feature->to_hit == ALWAYS_HITS) {
        write_text(out, ", always hits");
    } else if (worked_out) {
        write_text(out, " %+d", block_amount(content, owner, feature, feature->to_hit) / 100 + feature->plus);
    } else {
        write_text(out, content->nodes[feature->to_hit].amount.flat < 0 ? " " : " +");
        describe_amount(out, content, feature->to_hit);
    }
    if (feature->reach)
        write_text(out, ", reach %d ft", feature->reach);
    if (feature->range)
        write_text(out, feature->long_range > feature->range ? ", range %d/%d ft" : ", range %d ft",
                   feature->range, feature->long_range);
    write_text(out, "%s", feature->damage ? ", " : "");
    if (worked_out)
        describe_owned_damage(out, content, owner, feature);
    else
        describe_damage(out, content, feature->damage);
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
    if (feature->uses)
        write_text(out, feature->lair_uses ? "%d/day, or %d in its lair. " : "%d/day. ", feature->uses,
                   feature->lair_uses);
    if (feature->recharge)
        write_text(out, feature->recharge < 6 ? "Recharge %d-6. " : "Recharge %d. ", feature->recharge);
    if (feature->recovers == RECOVERS_NEVER)
        write_text(out, "No rest restores it. ");
    else if (feature->recovers)
        write_text(out, "A Short Rest restores %s. ", feature->recovers == RECOVERS_ONE ? "one" : "all");
    if (feature->spends) {
        write_text(out, "Spends %d of ", feature->points);
        describe_names(out, content, feature->spends, "");
        write_text(out, ". ");
    }
    write_text(out, "%s%s", feature->once_a_turn ? "Once a turn. " : "",
               feature->replaces_attack ? "It can replace an attack. " : "");
    if (feature->once_a_round)
        write_text(out, "Once between its turns. ");
    describe_part(out, content, "Only while ", KEY_PREDICATE, feature->requires);
    if (feature->moments) {
        write_text(out, "A choice on ");
        describe_words(out, &moment_words, feature->moments, " or ");
        write_text(out, "%s. ",
                   feature->others == WHOSE_ANYONE ? " of anyone"
                   : feature->others               ? " of others"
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
    describe_part(out, content, "The target only if ", KEY_PREDICATE, feature->target_test);
    describe_part(out, content, feature->repeat ? "Shots: " : "Targets, at most: ", KEY_AMOUNT,
                  feature->targets);
    describe_number(out, feature->leaps ? "On doubles it leaps " : "Each near the first by ",
                    feature->near_first, " ft");
    describe_number(out, "Up to ", feature->areas, feature->touching ? " areas that touch" : " areas");
    describe_number(out, "It acts from a point, on a creature within ", feature->remote, " ft");
    describe_number(out, "It lands within ", feature->beside, " ft of a creature");
    describe_number(out, "The point is within ", feature->sends, " ft of the target");
    describe_number(out, "It brings up to ", feature->passengers, " allies from beside it");
    if (feature->form.wanted)
        describe_form_filter(out, content, &feature->form);
}

static void describe_spell(Writer *out, const Content *content, const Feature *spell)
{
    write_text(out, "Level %d %s; %s", spell->level, school_words.words[spell->school],
               cost_words.words[spell->cost]);
    if (spell->casting_rounds)
        write_text(out, " for %d rounds", spell->casting_rounds);
    write_text(out, "; %s", spell->components ? "" : "no components");
    describe_words(out, &component_words, spell->components, " ");
    write_text(out, "%s. ", spell->concentration ? "; Concentration" : "");
    describe_part(out, content, "Rounds: ", KEY_AMOUNT, spell->rounds);
    describe_number(out, "No Concentration from level ", spell->unbound_from, "");
    describe_number(out, "Cast at level ", spell->slot, "");
    describe_number(out, "DC ", spell->dc, "");
    write_text(out, "%s%s", spell->only_one ? "Casting it again ends it. " : "",
               spell->precast ? "Cast before the fight. " : "");
}

static void describe_gear(Writer *out, const Content *content, const Feature *gear)
{
    describe_words(out, &property_words, gear->properties, ", ");
    write_text(out, ". ");
    describe_number(out, "AC ", gear->armor_ac,
                    gear->properties & (BIT(GEAR_LIGHT) | BIT(GEAR_MEDIUM)) ? " + dex" : "");
    describe_number(out, "At most +", gear->most_dex, " from dex");
    describe_number(out, "Needs Strength ", gear->strength, "");
    describe_part(out, content, "Mastery: ", KEY_NAME, gear->mastery);
}

static void describe_targets(Writer *out, const Content *content, const Feature *feature)
{
    static const char *const aims[] = {"", "Another creature", "Any creature", "A point",
                                       "The creature that caused it"};
    if (feature->attack) {
        write_text(out, "Attack, ");
        describe_attack(out, content, NULL, feature);
        write_text(out, ". ");
    } else if (feature->range) {
        write_text(out, "%s%s within %d ft%s. ", feature->corpse ? "A corpse" : aims[feature->aim],
                   feature->sight ? " that it can see" : "", feature->range,
                   feature->from_zone ? " of the zone" : "");
    } else if (feature->aim == AIM_OTHER) {
        write_text(out, "A creature in its space. ");
    }
    describe_part(out, content, feature->choose ? "Chosen creatures in a " : "Each creature in a ", KEY_AREA,
                  feature->area);
    describe_part(out, content, "Only if ", KEY_PREDICATE, feature->test);
    describe_aims(out, content, feature);
    if (feature->limbs > 1)
        write_text(out, "Holds up to %d. ", feature->limbs);
    if (feature->burns_underwater)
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
    describe_plans(out, content, feature->plans);
    describe_targets(out, content, feature);
    describe_part(out, content, "Advantage if ", KEY_PREDICATE, feature->advantage);
    describe_part(out, content, "On a hit: ", KEY_STEPS, feature->on_hit);
    describe_part(out, content, "On a miss: ", KEY_STEPS, feature->on_miss);
    describe_part(out, content, "Effect: ", KEY_STEPS, feature->steps);
    if (feature->includes) {
        write_text(out, "Also ");
        describe_words(out, &condition_words, feature->includes, " and ");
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
