#include "engine/content/describe.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/schema.h"

static void describe_form(Writer *out, const Content *content, const Form *form, const Node *node);

void describe_word(Writer *out, const Vocabulary *vocabulary, int word)
{
    for (const char *at = vocabulary->words[word]; *at; at++)
        write_text(out, "%c", *at == '_' ? ' ' : *at);
}

void describe_words(Writer *out, const Vocabulary *vocabulary, WideSet set, const char *separator)
{
    if (vocabulary == &damage_words && set == ALL_DAMAGE) {
        write_text(out, "all damage");
        return;
    }
    const char *before = "";
    for (int word = 0; word < vocabulary->count; word++) {
        if (!(set & BIT64(word)))
            continue;
        write_text(out, "%s", before);
        describe_word(out, vocabulary, word);
        before = separator;
    }
}

void describe_names(Writer *out, const Content *content, NodeRef names, const char *separator)
{
    FOR_NODES (node, content, names) {
        write_title(out, text_of(content, node->name.text));
        write_if(out, node->next, separator);
    }
}

static void describe_quantities(Writer *out, const Content *content, const Amount *amount)
{
    bool grouped = (amount->times != 1 || amount->over != 1) &&
                   (amount->less || __builtin_popcount((unsigned)amount->of) > 1);
    if (amount->times != 1)
        write_text(out, "%d x ", amount->times);
    write_if(out, grouped, "(");
    describe_words(out, &damage_words, amount->types, " and ");
    write_if(out, amount->types, " ");
    describe_words(out, &variable_words, amount->of, " + ");
    write_if(out, amount->counter, " of ");
    describe_names(out, content, amount->counter, "");
    write_if(out, amount->less, " - ");
    describe_words(out, &variable_words, amount->less, " - ");
    write_if(out, grouped, ")");
    if (amount->over != 1)
        write_text(out, amount->round_up ? " / %d rounded up" : " / %d", amount->over);
}

static void describe_labelled(Writer *out, const Content *content, const char *label, NodeRef amount)
{
    if (!amount)
        return;
    write_text(out, "%s", label);
    describe_amount(out, content, amount);
}

void describe_amount(Writer *out, const Content *content, NodeRef ref)
{
    const Amount *amount = &content_node(content, ref)->amount;
    int start = out->length;
    FOR_NODES (node, content, amount->dice)
        write_term(out, node->term, out->length == start);
    if (amount->flat || !(amount->dice || amount->of || amount->less || amount->each || amount->by))
        write_text(out, amount->dice ? "%+d" : "%d", amount->flat);
    if (amount->of || amount->less) {
        write_if(out, out->length > start && amount->of, " + ");
        describe_quantities(out, content, amount);
    }
    describe_labelled(out, content, out->length > start ? " + " : "", amount->each);
    describe_labelled(out, content, " per ", amount->per);
    describe_labelled(out, content, out->length > start ? " + (by " : "(by ", amount->by);
    FOR_NODES (row, content, amount->rows) {
        write_text(out, "; from %d", row->row.from);
        describe_labelled(out, content, ": ", row->row.value);
        write_if(out, !row->next, ")");
    }
    describe_labelled(out, content, ", at least ", amount->at_least);
    describe_labelled(out, content, ", at most ", amount->at_most);
    describe_labelled(out, content, ", exploding up to ", amount->explodes);
}

void describe_damage(Writer *out, const Content *content, NodeRef parts)
{
    FOR_NODES (node, content, parts) {
        describe_amount(out, content, node->part.amount);
        write_text(out, " %s%s",
                   node->part.type == DAMAGE_SAME ? "of the same" : damage_words.words[node->part.type],
                   node->next ? " + " : "");
    }
}

static void describe_area(Writer *out, const Area *area)
{
    write_text(out, "%d ft %s", area->size, shape_words.words[area->shape]);
    if (area->upcast)
        write_text(out, " (+%d ft per upcast)", area->upcast);
    if (area->width)
        write_text(out, ", %d ft wide", area->width);
    if (area->or_less)
        write_text(out, ", or smaller");
    if (area->roofed)
        write_text(out, ", roofed");
    if (area->margin)
        write_text(out, ", and %d ft around", area->margin);
    if (area->height)
        write_text(out, ", %d ft high", area->height);
}

/* Uses are regained by spending fewer than none. */
static void describe_expending(Writer *out, const Content *content, const Node *step)
{
    const Amount *amount = &content_node(content, step->plain.value)->amount;
    if (amount->varies || amount->mean >= 0) {
        describe_form(out, content, &step_family.forms[step->kind], step);
        write_if(out, amount->flat < 0 || amount->times < 0, " (below 0, it regains that many)");
        return;
    }
    Writer spent = {0};
    describe_amount(&spent, content, step->plain.value);
    out->failed |= spent.failed;
    write_text(out, "regains ");
    for (int i = 0; !spent.failed && i < spent.length; i++) {
        if (spent.text[i] == '-')
            write_if(out, i > 0, "+");
        else if (spent.text[i] == '+')
            write_text(out, "-");
        else
            write_text(out, "%s%c", i ? "" : "-", spent.text[i]);
    }
    deallocate(spent.text);
    write_text(out, !amount->dice && amount->flat == -1 ? " use" : " uses");
    write_if(out, step->plain.detail, " of ");
    describe_names(out, content, step->plain.detail, "");
}

/* `family` is NULL for triggers. */
static void describe_list(Writer *out, const Content *content, const Family *family, NodeRef first,
                          const char *separator)
{
    FOR_NODES (node, content, first) {
        if (family == &step_family && node->kind == STEP_expend)
            describe_expending(out, content, node);
        else
            describe_form(out, content, family ? &family->forms[node->kind] : &trigger_form, node);
        write_if(out, node->next, separator);
    }
}

static int64_t value_of(const Node *node, const Key *key)
{
    int64_t value = field_value(key, node);
    return key->type == KEY_BIT ? value & BIT(key->low) : value;
}

/* Most sets of words are alternatives, but under these keys every word applies. */
static bool means_all(const Key *key)
{
    return strcmp(key->name, "condition") == 0 || strcmp(key->name, "also") == 0 ||
           strcmp(key->name, "to") == 0;
}

static void describe_value(Writer *out, const Content *content, const Key *key, int64_t stored)
{
    int32_t value = (int32_t)stored; /* Only a set of words can be wider. */
    switch (key->type) {
    case FIELD_NUMBER:
    case KEY_FEET:
        write_text(out, "%d", value);
        break;
    case FIELD_WORD:
        describe_word(out, key->words, value);
        break;
    case FIELD_WORDS:
        describe_words(out, key->words, stored, means_all(key) ? " and " : " or ");
        break;
    case KEY_OPTION:
        write_text(out, "%s", value ? "this one" : "another");
        break;
    case KEY_AMOUNT_PAIR:
        describe_amount(out, content, value);
        describe_labelled(out, content, " is at least ", content_node(content, value)->next);
        break;
    case KEY_STEP_ROWS:
        FOR_NODES (row, content, value) {
            write_text(out, "from %d (", row->row.from);
            describe_list(out, content, &step_family, row->row.value, "; then ");
            write_text(out, row->next ? "), " : ")");
        }
        break;
    case KEY_BLOCK:
    case KEY_NAME:
    case KEY_NAMES:
        describe_names(out, content, value, " or ");
        break;
    case KEY_SHARED:
        describe_list(out, content, &step_family, content_feature(content, value)->steps, "; then ");
        break;
    case KEY_AMOUNT:
    case KEY_FIXED_AMOUNT:
        describe_amount(out, content, value);
        break;
    case KEY_DAMAGE:
        describe_damage(out, content, value);
        break;
    case KEY_AREA:
        describe_area(out, &content_node(content, value)->area);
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

/* The spells that a feature casts are only named, since each can be shown by itself. */
static void describe_spells_of(Writer *out, const Content *content, const Feature *feature)
{
    enum { MOST_NAMED = 12 };
    int count = 0;
    for (const Feature *spell = feature + 1; spell <= feature + feature->spell.child_count; spell++) {
        if (!spell->options.index && count++ < MOST_NAMED)
            write_text(out, "%s%s", count == 1 ? " It casts " : ", ", text_of(content, spell->name));
    }
    if (count > MOST_NAMED)
        write_text(out, " or one of %d more", count - MOST_NAMED);
    write_if(out, count, ".");
}

static void describe_granted(Writer *out, const Content *content, const Lasting *lasting)
{
    for (int i = 0; i < lasting->action_count; i++) {
        const Feature *feature = content_feature(content, lasting->first_action + i);
        if (feature->spell.parent_distance)
            continue;
        write_text(out, "%s%s%s%s (%s: ", i ? " and " : "", text_of(content, feature->name),
                   feature->options.name ? ", " : "", text_of(content, feature->options.name),
                   cost_words.words[feature->cost]);
        describe_feature(out, content, feature);
        describe_spells_of(out, content, feature);
        write_text(out, ")");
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

/* Fills in a wording: {key} is that key's value, and [text] is left out unless its first key is set. */
static void describe_form(Writer *out, const Content *content, const Form *form, const Node *node)
{
    for (const char *at = form->wording; *at; at++) {
        if (*at == '[') {
            const Key *key = key_in_wording(form, strchr(at, '{'));
            if (!key || !value_of(node, key))
                at += strcspn(at, "]");
        } else if (*at == '{') {
            const Key *key = key_in_wording(form, at);
            if (key && key->type == KEY_FEATURES)
                describe_granted(out, content, &node->lasting);
            else if (key)
                describe_value(out, content, key, value_of(node, key));
            at += strcspn(at, "}");
        } else if (*at != ']') {
            write_text(out, "%c", *at);
        }
    }
}

void describe_part(Writer *out, const Content *content, const char *label, FieldType type, NodeRef value)
{
    if (!value)
        return;
    write_text(out, "%s", label);
    describe_value(out, content, &(Key){.name = label, .type = type, .words = &damage_words}, value);
    write_text(out, ". ");
}
