#include "content/describe.h"

#include <string.h>

#include "content/schema.h"

static void describe_form(Writer *out, const Content *content, const Form *form, const Node *node);

void describe_word(Writer *out, const Vocabulary *vocabulary, int word)
{
    for (const char *at = vocabulary->words[word]; *at; at++)
        write_text(out, "%c", *at == '_' ? ' ' : *at);
}

void describe_words(Writer *out, const Vocabulary *vocabulary, int set, const char *separator)
{
    if (vocabulary == &damage_words && set == ALL_DAMAGE) {
        write_text(out, "all damage");
        return;
    }
    FOR_BITS (word, set) {
        describe_word(out, vocabulary, word);
        write_text(out, "%s", set >> word > 1 ? separator : "");
    }
}

void describe_names(Writer *out, const Content *content, NodeRef names, const char *separator)
{
    FOR_NODES (node, content, names) {
        write_title(out, text_of(content, node->name.text));
        write_text(out, "%s", node->next ? separator : "");
    }
}

void describe_amount(Writer *out, const Content *content, NodeRef ref)
{
    const Amount *amount = &content->nodes[ref].amount;
    FOR_NODES (node, content, amount->dice)
        write_term(out, node->term, node == &content->nodes[amount->dice]);
    if (amount->flat || !(amount->dice || amount->of))
        write_text(out, amount->dice ? "%+d" : "%d", amount->flat);
    if (!amount->of)
        return;
    write_text(out, "%s", amount->dice || amount->flat ? " + " : "");
    if (amount->times != 1)
        write_text(out, "%d x ", amount->times);
    describe_words(out, &damage_words, amount->types, " and ");
    write_text(out, "%s", amount->types ? " " : "");
    describe_words(out, &variable_words, amount->of, " + ");
    if (amount->over != 1)
        write_text(out, " / %d", amount->over);
}

static void describe_damage(Writer *out, const Content *content, NodeRef parts)
{
    FOR_NODES (node, content, parts) {
        describe_amount(out, content, node->part.amount);
        write_text(out, " %s%s", damage_words.words[node->part.type], node->next ? " + " : "");
    }
}

static void describe_area(Writer *out, const Area *area)
{
    write_text(out, "%d ft %s", area->size, shape_words.words[area->shape]);
    if (area->width)
        write_text(out, ", %d ft wide", area->width);
    if (area->height)
        write_text(out, ", %d ft high", area->height);
}

static void describe_list(Writer *out, const Content *content, const Family *family, NodeRef first,
                          const char *separator)
{
    FOR_NODES (node, content, first) {
        describe_form(out, content, family ? &family->forms[node->kind] : &trigger_form, node);
        write_text(out, "%s", node->next ? separator : "");
    }
}

static int32_t value_of(const Node *node, const Key *key)
{
    return node->slots[(key->offset - offsetof(Node, slots)) / sizeof(int32_t)];
}

static void describe_value(Writer *out, const Content *content, const Key *key, int32_t value)
{
    switch (key->type) {
    case KEY_NUMBER:
    case KEY_FEET:
        write_text(out, "%d", value);
        break;
    case KEY_WORD:
        describe_word(out, key->words, value);
        break;
    case KEY_WORDS:
        describe_words(out, key->words, value, strstr("condition also to", key->name) ? " and " : " or ");
        break;
    case KEY_NAME:
    case KEY_NAMES:
        describe_names(out, content, value, " or ");
        break;
    case KEY_SHARED:
        describe_list(out, content, &step_family, content->features[value].steps, "; then ");
        break;
    case KEY_AMOUNT:
    case KEY_FIXED_AMOUNT:
        describe_amount(out, content, value);
        break;
    case KEY_DAMAGE:
        describe_damage(out, content, value);
        break;
    case KEY_AREA:
        describe_area(out, &content->nodes[value].area);
        break;
    case KEY_PREDICATE:
    case KEY_ALTERNATIVES:
        describe_list(out, content, &predicate_family, value, key->type == KEY_PREDICATE ? " and " : ", or ");
        break;
    case KEY_STEPS:
        describe_list(out, content, &step_family, value, "; then ");
        break;
    case KEY_MODIFIERS:
        describe_list(out, content, &modifier_family, value, ", ");
        break;
    case KEY_TRIGGERS:
        describe_list(out, content, NULL, value, "; ");
        break;
    default: /* a flag is told by the words around it */
        break;
    }
}

/* The key named at `brace`, or NULL when this form shares a wording but not the key. */
static const Key *key_in_wording(const Form *form, const char *brace)
{
    size_t length = strcspn(brace + 1, "}");
    for (const Key *key = form->keys; key->name; key++) {
        if (strlen(key->name) == length && strncmp(key->name, brace + 1, length) == 0)
            return key;
    }
    return NULL;
}

static void describe_form(Writer *out, const Content *content, const Form *form, const Node *node)
{
    for (const char *at = form->wording; *at; at++) {
        if (*at == '[') {
            const Key *key = key_in_wording(form, strchr(at, '{'));
            if (!key || !value_of(node, key))
                at += strcspn(at, "]");
        } else if (*at == '{') {
            const Key *key = key_in_wording(form, at);
            if (key)
                describe_value(out, content, key, value_of(node, key));
            at += strcspn(at, "}");
        } else if (*at != ']') {
            write_text(out, "%c", *at);
        }
    }
}

void describe_attack(Writer *out, const Content *content, const Feature *feature)
{
    describe_word(out, &attack_words, feature->attack);
    if (feature->to_hit == ALWAYS_HITS) {
        write_text(out, ", always hits");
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
    describe_damage(out, content, feature->damage);
}

static void describe_plans(Writer *out, const Content *content, NodeRef plans)
{
    FOR_NODES (plan, content, plans) {
        FOR_NODES (node, content, plan->value) {
            write_text(out, "%d x %s", node->share.count, node->share.names ? "" : "any attack");
            describe_names(out, content, node->share.names, " or ");
            write_text(out, "%s", node->next ? ", and " : "");
        }
        write_text(out, "%s", plan->next ? "; or " : ". ");
    }
}

static void describe_part(Writer *out, const Content *content, const char *label, KeyType type, NodeRef value)
{
    if (!value)
        return;
    write_text(out, "%s", label);
    describe_value(out, content, &(Key){.type = type}, value);
    write_text(out, ". ");
}

static void describe_limits(Writer *out, const Content *content, const Feature *feature)
{
    if (feature->uses)
        write_text(out, "%d/day. ", feature->uses);
    if (feature->recharge)
        write_text(out, feature->recharge < 6 ? "Recharge %d-6. " : "Recharge %d. ", feature->recharge);
    if (feature->once_a_round)
        write_text(out, "Once between its turns. ");
    describe_part(out, content, "Only while ", KEY_PREDICATE, feature->requires);
    if (feature->moments) {
        write_text(out, "A choice on ");
        describe_words(out, &moment_words, feature->moments, " or ");
        write_text(out, ". ");
    }
}

static void describe_targets(Writer *out, const Content *content, const Feature *feature)
{
    static const char *const aims[] = {"", "Another creature", "Any creature", "A point"};
    if (feature->attack) {
        write_text(out, "Attack, ");
        describe_attack(out, content, feature);
        write_text(out, ". ");
    } else if (feature->range) {
        write_text(out, "%s%s within %d ft. ", aims[feature->aim], feature->sight ? " that it can see" : "",
                   feature->range);
    } else if (feature->aim == AIM_OTHER) {
        write_text(out, "A creature in its space. ");
    }
    describe_part(out, content, feature->choose ? "Chosen creatures in a " : "Each creature in a ", KEY_AREA,
                  feature->area);
    describe_part(out, content, "Only if ", KEY_PREDICATE, feature->test);
    if (feature->limbs > 1)
        write_text(out, "Holds up to %d. ", feature->limbs);
    if (feature->burns_underwater)
        write_text(out, "Water gives no Resistance to its fire. ");
    if (feature->magical)
        write_text(out, "Magical. ");
}

void describe_feature(Writer *out, const Content *content, const Feature *feature)
{
    int start = out->length;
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
    if (out->length > start && !out->failed)
        out->text[--out->length] = '\0';
}
