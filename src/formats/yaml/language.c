/* Compiles the effect language into nodes, led by the tables of content/schema.c. */
#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/node_lists.h"
#include "formats/yaml/reader.h"

static int find_form(const Family *family, const char *name)
{
    for (int kind = 0; kind < family->count; kind++) {
        if (same_name(family->forms[kind].keys->name, name))
            return kind;
    }
    return -1;
}

static int complain_of_form(Reader *reader, const Family *family, const Item *name)
{
    Suggestion suggestion;
    suggestion_start(&suggestion, name->text);
    for (int kind = 0; kind < family->count; kind++)
        suggestion_offer(&suggestion, family->forms[kind].keys->name);
    return complain(reader, name, "no %s named \"%s\"%s", family->what, name->text,
                    suggestion.best ? suggestion_hint(&suggestion) : "; docs/effects.md lists them");
}

/* Some keys both name a primitive and belong to another, so the one that knows the most keys wins. */
static int form_of_map(const Family *family, const Item *map)
{
    int best = -1, most_known = 0;
    FOR_ITEMS (head, map) {
        int kind = find_form(family, head->key->text), known = 0;
        if (kind < 0)
            continue;
        FOR_ITEMS (item, map)
            known += find_key(family->forms[kind].keys, item->key->text) != NULL;
        if (known > most_known) {
            best = kind;
            most_known = known;
        }
    }
    return best;
}

static NodeRef read_bare(Reader *reader, const Family *family, const Item *item)
{
    int kind = find_form(family, read_name(reader, item));
    if (kind < 0)
        return complain_of_form(reader, family, item);
    if (family->forms[kind].keys->type != KEY_BARE)
        return complain(reader, item, "\"%s\" needs a value, as in {%s: ...}", item->text, item->text);
    return add_short_node(reader->builder, primitive_bytes(family, kind), (Node){.kind = kind});
}

static void note_conditions(void *conditions, const Node *step)
{
    if (step->kind == STEP_condition || step->kind == STEP_effect || step->kind == STEP_grapple)
        *(int32_t *)conditions |=
            step->lasting.conditions | step->lasting.also | (step->kind == STEP_grapple ? BIT(GRAPPLED) : 0);
}

/* The kinds of roll that a kind of modifier can change. */
static int rolls_open_to(int modifier)
{
    int tests = BIT(ROLL_SAVE) | BIT(ROLL_CHECK) | BIT(ROLL_DEATH_SAVE) | BIT(ROLL_CONCENTRATION);
    int attacks = BIT(ROLL_ATTACK) | BIT(ROLL_ATTACKED);
    switch (modifier) {
    case MODIFIER_bonus:
        return ~(BIT(ROLL_HEALED) | BIT(ROLL_HIT_DICE) | BIT(ROLL_DURATION) | BIT(ROLL_JUMP));
    case MODIFIER_highest:
        return BIT(ROLL_DAMAGE) | BIT(ROLL_HEALING) | BIT(ROLL_HEALED) | BIT(ROLL_HIT_DICE);
    case MODIFIER_doubles:
        return BIT(ROLL_RANGE) | BIT(ROLL_DURATION) | BIT(ROLL_HIT_DICE) | BIT(ROLL_JUMP);
    case MODIFIER_no_critical:
    case MODIFIER_critical:
        return attacks;
    case MODIFIER_least_roll:
    case MODIFIER_least_total:
        return tests | BIT(ROLL_DAMAGE);
    case MODIFIER_succeeds:
        return tests;
    case MODIFIER_fails:
        return tests | attacks;
    default:
        return tests | attacks | BIT(ROLL_INITIATIVE) | BIT(ROLL_SAVED_AGAINST);
    }
}

/* A key that would be read and then never run must not pass in silence. */
static void check_primitive(Reader *reader, const Family *family, const Item *item, Node *node)
{
    if (family == &modifier_family) {
        FOR_BITS (roll, node->modifier.rolls & ~rolls_open_to(node->kind))
            complain(reader, item, "this modifier does not apply to %s rolls", roll_words.words[roll]);
    }
    if (family != &step_family)
        return;
    if ((node->kind == STEP_save || node->kind == STEP_check) && !node->test.with)
        complain(reader, item, "say which ability or skill is rolled");
    if ((node->kind == STEP_save || node->kind == STEP_check) && !node->test.dc) {
        if (!reader->in_spell)
            complain(reader, item, "the key \"dc\" is missing here");
        node->test.dc = amount_of(reader, 0, BIT(OF_SPELL_DC));
    }
    if (node->kind == STEP_save)
        visit_steps(&reader->builder->content, node->test.fail, note_conditions, &node->test.conditions);
    if (node->kind == STEP_spell_attack)
        node->test.dc = amount_of(reader, 0, BIT(OF_SPELL_ATTACK));
    bool lasts = node->kind == STEP_condition || node->kind == STEP_effect || node->kind == STEP_grapple;
    if (lasts && ((node->lasting.conditions | node->lasting.also) & BIT(EXHAUSTION)))
        complain(reader, item, "Exhaustion comes in levels; use {exhaust: 1}");
    if (lasts && node->lasting.repeat_fail && !node->lasting.repeat_save)
        complain(reader, item, "\"repeat_fail\" needs \"repeat_save\"");
}

static NodeRef read_primitive(Reader *reader, const Family *family, const Item *item)
{
    if (item->kind == ITEM_TEXT)
        return read_bare(reader, family, item);
    if (item->kind != ITEM_MAP || !item->first)
        return complain(reader, item, "expected a %s; docs/effects.md lists them", family->what);
    Node node = {.kind = form_of_map(family, item)};
    if (node.kind < 0)
        return complain_of_form(reader, family, item->first->key);
    read_keys(reader, item, family->forms[node.kind].keys, NULL, &node);
    check_primitive(reader, family, item, &node);
    if (family == &step_family && node.kind == STEP_if) { /* the option is known by now */
        const Node *test = content_node(&reader->builder->content, node.branch.test);
        if (node.branch.test && test->kind == PREDICATE_option && !test->next)
            node.branch =
                (Node){.branch.then = test->value ? node.branch.then : node.branch.otherwise}.branch;
    }
    return add_short_node(reader->builder, primitive_bytes(family, node.kind), node);
}

/* Some rule words are defined in content, as modifiers that follow the word under its own `if`. */
static void append_meaning(Builder *builder, NodeList *list, NodeRef ref)
{
    const Content *content = &builder->content;
    const Node *word = content_node(content, ref);
    if (word->kind != MODIFIER_rule)
        return;
    FOR_NODES (meaning, content, content->index.rule_meanings[word->modifier.value]) {
        Node copy = {.kind = meaning->kind, .modifier = meaning->modifier};
        if (word->modifier.test) {
            Node both = {.kind = PREDICATE_all, .next = meaning->modifier.test, .value = word->modifier.test};
            both.predicate.is_private = is_private(content, both.value) && is_private(content, both.next);
            copy.modifier.test = add_short_node(builder, NODE_BYTES(predicate), both);
        }
        append_node(builder, list, add_short_node(builder, NODE_BYTES(modifier), copy));
    }
}

static NodeRef read_primitives(Reader *reader, const Family *family, const Item *items)
{
    NodeList list = {0};
    Parts parts = begin_parts(reader);
    FOR_MANY (item, items) {
        NodeRef ref = read_primitive(reader, family, item);
        append_node(reader->builder, &list, ref);
        if (family == &modifier_family)
            append_meaning(reader->builder, &list, ref);
        next_part(&parts);
    }
    end_parts(&parts);
    return list.first;
}

NodeRef read_steps(Reader *reader, const Item *item)
{
    return read_primitives(reader, &step_family, item);
}

/* A list, and a map of several keys, both mean "all of these". */
static void append_predicates(Reader *reader, NodeList *list, const Item *item)
{
    if (item->kind != ITEM_LIST && item->kind != ITEM_MAP) {
        append_node(reader->builder, list, read_primitive(reader, &predicate_family, item));
        return;
    }
    Parts parts = begin_parts(reader);
    FOR_ITEMS (child, item) {
        if (item->kind == ITEM_LIST) {
            append_predicates(reader, list, child);
        } else {
            Item value = *child, alone = *item;
            value.next = NULL;
            alone.first = &value;
            append_node(reader->builder, list, read_primitive(reader, &predicate_family, &alone));
        }
        next_part(&parts);
    }
    end_parts(&parts);
}

static NodeRef read_predicate(Reader *reader, const Item *item)
{
    NodeList list = {0};
    append_predicates(reader, &list, item);
    if (list.first)
        edit_node(reader->builder, list.first)->predicate.is_private =
            is_private(&reader->builder->content, list.first);
    return list.first;
}

static NodeRef read_alternatives(Reader *reader, const Item *items)
{
    NodeList list = {0};
    if (!expect_kind(reader, items, ITEM_LIST, "a list of predicates"))
        return 0;
    FOR_ITEMS (item, items) {
        Node all = {.kind = PREDICATE_all, .value = read_predicate(reader, item)};
        append_node(reader->builder, &list, add_short_node(reader->builder, NODE_BYTES(predicate), all));
    }
    return list.first;
}

static NodeRef read_triggers(Reader *reader, const Item *items)
{
    NodeList list = {0};
    Parts parts = begin_parts(reader);
    FOR_MANY (item, items) {
        Node node = {0};
        read_keys(reader, item, trigger_form.keys, NULL, &node);
        append_node(reader->builder, &list, add_short_node(reader->builder, NODE_BYTES(trigger), node));
        next_part(&parts);
    }
    end_parts(&parts);
    return list.first;
}

static NodeRef read_names(Reader *reader, const Item *items)
{
    NodeList list = {0};
    FOR_MANY (item, items)
        append_node(reader->builder, &list, add_name(reader->builder, read_chosen_name(reader, item)));
    return list.first;
}

/* "form" and "target" stand for a creature that is known only in the fight. */
static const char *stem_of_summons(const char *id)
{
    if (same_name(id, "form"))
        return "summon";
    return same_name(id, "target") ? "copy" : id;
}

/* Those summoned need ids, and content cannot grow in a fight, so the ids are made now. */
static NodeRef read_block_name(Reader *reader, const Item *item)
{
    const char *name = read_name(reader, item);
    char id[NAME_BYTES], numbered[NAME_BYTES + 16];
    name_to_id(reader->chosen && same_name(name, "chosen") ? reader->chosen : name, id);
    Node node = {.kind = BLOCK_NAME,
                 .name = {add_text(reader->builder, id), name_key(id), item->line, item->column, 0}};
    enum { MOST_TEXT_BYTES = 32 << 20 };
    if (reader->builder->texts.count > MOST_TEXT_BYTES)
        return complain(reader, item,
                        "the names in this file, with the ids of what it summons, come to more than 32 MB");
    node.name.ids = reader->builder->content.text_size;
    reader->upcasts |= same_name(item->key->text, "summon"); /* its stat block may grow with the slot */
    for (int i = 1; i <= IDS_FOR_A_SUMMONS && !same_name(item->key->text, "become"); i++) {
        snprintf(numbered, sizeof numbered, "%s-%d", stem_of_summons(id), i);
        append_text(reader->builder, numbered);
    }
    return add_node(reader->builder, node);
}

static bool is_the_option(Reader *reader, const Item *names)
{
    if (!reader->chosen)
        return complain(reader, names, "this feature has no \"options\"");
    FOR_MANY (name, names) {
        if (same_name(read_name(reader, name), reader->chosen))
            return true;
    }
    return false;
}

/* {1: ..., 7: ...}: each row holds from its number up to the next. */
static NodeRef read_rows(Reader *reader, const Item *map, bool of_steps)
{
    NodeList rows = {0};
    int last = -MAX_HP - 1;
    if (!expect_kind(reader, map, ITEM_MAP, "rows by their lowest number, such as {1: ..., 7: ...}"))
        return 0;
    FOR_ITEMS (item, map) {
        last = read_number(reader, item->key, last + 1, MAX_HP);
        Node row = {.row = {last, of_steps ? read_steps(reader, item) : read_amount(reader, item, true)}};
        append_node(reader->builder, &rows, add_short_node(reader->builder, NODE_BYTES(row), row));
    }
    return rows.first;
}

static NodeRef read_amount_pair(Reader *reader, const Item *list)
{
    if (list->kind != ITEM_LIST || list->count != 2)
        return complain(reader, list, "this compares two amounts, as in [slot, 5]");
    NodeList pair = {0};
    FOR_ITEMS (item, list) {
        /* A fixed amount may have other users, so the list is made of copies. */
        NodeRef fixed = read_amount(reader, item, false);
        Node copy = {.amount = content_node(&reader->builder->content, fixed)->amount};
        append_node(reader->builder, &pair, add_short_node(reader->builder, NODE_BYTES(amount), copy));
    }
    return pair.first;
}

static NodeRef read_aura(Reader *reader, const Item *item)
{
    Node node = {.kind = STEP_zone};
    read_keys(reader, item, step_family.forms[STEP_zone].keys, NULL, &node);
    if (content_node(&reader->builder->content, node.lasting.area)->area.shape != SHAPE_EMANATION)
        complain(reader, item, "an aura is an emanation, as in {zone: {emanation: 10}}");
    return add_node(reader->builder, node);
}

/* "claw or tail" */
static NodeRef read_share(Reader *reader, const Item *entry)
{
    char names[NAME_BYTES];
    NodeList list = {0};
    strncpy(names, read_name(reader, entry->key), sizeof names - 1);
    names[sizeof names - 1] = '\0';
    for (char *name = names; name;) {
        char *joint = strstr(name, " or ");
        if (joint)
            *joint = '\0';
        append_node(reader->builder, &list, add_name(reader->builder, name));
        name = joint ? joint + strlen(" or ") : NULL;
    }
    return add_short_node(reader->builder, NODE_BYTES(share),
                          (Node){.share = {list.first, read_amount(reader, entry, false)}});
}

NodeRef read_plans(Reader *reader, const Item *items)
{
    Builder *builder = reader->builder;
    NodeList plans = {0};
    FOR_MANY (item, items) {
        NodeList shares = {0};
        const Item *test = item_at(item, "if");
        if (item->kind != ITEM_MAP)
            append_node(builder, &shares,
                        add_short_node(
                            builder, NODE_BYTES(share),
                            (Node){.share = {0, amount_of(reader, read_number(reader, item, 1, 100), 0)}}));
        else if (item->count < 1 || item->count > MAX_SHARES + (test != NULL))
            complain(reader, item, "a Multiattack has 1 to 8 parts, such as {bite: 1, claw: 2}");
        else
            FOR_ITEMS (entry, item)
                append_node(builder, &shares, entry == test ? 0 : read_share(reader, entry));
        append_node(builder, &plans,
                    add_short_node(builder, NODE_BYTES(plan),
                                   (Node){.plan = {shares.first, test ? read_predicate(reader, test) : 0}}));
    }
    return plans.first;
}

static int64_t read_single(Reader *reader, const Item *item, const Key *key)
{
    switch (key->type) {
    case KEY_BARE:
        return read_flag(reader, item)
                   ? 0
                   : complain(reader, item, "write {not: %s} for the opposite", key->name);
    case FIELD_FLAG:
        return read_flag(reader, item);
    case FIELD_NUMBER:
        return read_number(reader, item, key->low, key->high);
    case KEY_FEET:
        return read_feet(reader, item);
    case FIELD_WORD:
        return read_word(reader, item, key->words);
    case FIELD_WORDS:
        return read_wide_words(reader, item, key->words);
    case KEY_TEXT:
        return add_text(reader->builder, read_text(reader, item));
    case KEY_NAME:
        return add_name(reader->builder, read_chosen_name(reader, item));
    case KEY_NAMES:
        return read_names(reader, item);
    case KEY_SHARED:
        return read_shared_name(reader, item, KIND_TRAIT);
    case KEY_BLOCK:
        return read_block_name(reader, item);
    case KEY_OPTION:
        return is_the_option(reader, item);
    case KEY_DURATION:
        return read_duration(reader, item);
    case KEY_STEP_ROWS:
    case KEY_AMOUNT_ROWS:
        return read_rows(reader, item, key->type == KEY_STEP_ROWS);
    case KEY_AMOUNT_PAIR:
        return read_amount_pair(reader, item);
    case KEY_AMOUNT:
    case KEY_FIXED_AMOUNT:
        return read_amount(reader, item, key->type == KEY_AMOUNT);
    case KEY_OWNERS_NUMBER:
        return read_owners_number(reader, item, 1, 1000);
    case KEY_TO_HIT:
        return same_name(item->text, "always") ? ALWAYS_HITS : read_amount(reader, item, false);
    case KEY_DAMAGE:
        return read_damage(reader, item);
    case KEY_AREA:
        return read_area(reader, item);
    case KEY_PREDICATE:
        return read_predicate(reader, item);
    case KEY_ALTERNATIVES:
        return read_alternatives(reader, item);
    case KEY_STEPS:
        return read_steps(reader, item);
    case KEY_MODIFIERS:
        return read_primitives(reader, &modifier_family, item);
    case KEY_TRIGGERS:
        return read_triggers(reader, item);
    case KEY_ZONE:
        return read_aura(reader, item);
    case KEY_PLANS:
        return read_plans(reader, item);
    case KEY_RECHARGE:
        return read_recharge(reader, item);
    case KEY_CR:
        return read_cr(reader, item);
    default:
        return 0;
    }
}

void read_value(Reader *reader, const Item *item, const Key *key, void *field)
{
    switch (key->type) {
    case KEY_RANGE: {
        int32_t feet[2] = {0};
        read_range(reader, item, feet);
        store_number(field, key->size, feet[0]);
        store_number((char *)field + key->size, key->size, feet[1]);
        break;
    }
    case KEY_NUMBER_BY_WORD:
        read_number_by_word(reader, item, key, field);
        break;
    case KEY_BIT: {
        int64_t others = load_number(field, key->size) & ~BIT(key->low);
        store_number(field, key->size, read_flag(reader, item) ? others | BIT(key->low) : others);
        break;
    }
    case KEY_FEATURES:
        *(FeatureRange *)field = read_granted(reader, item);
        break;
    case KEY_SPEEDS:
        read_speeds(reader, item, field);
        break;
    case KEY_SLOTS:
        read_slots(reader, item, field);
        break;
    default:
        store_number(field, key->size, read_single(reader, item, key));
    }
}
