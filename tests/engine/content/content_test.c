/* What the tables of content and their descriptions must keep true. */
#include "support.h"

#include "engine/base/names.h"
#include "engine/content/plain_attack.h"
#include "engine/content/schema.h"
#include "engine/world/event_forms.h"

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

static Feature plain_attack(void)
{
    const Content *content = &builtin_content;
    const Block *guard = content_block(content, find_block(content, "guard"));
    Feature spear = *content_feature(content, find_own_feature(content, guard, name_key("spear")));
    assert_true(is_plain_attack(content, &spear));
    return spear;
}

/* A new key is in neither list, so it must end plainness, and must say which field it fills. */
TEST(only_listed_keys_leave_an_attack_plain)
{
    static const char *const allowed[] = {
        "id",      "name",         "support",          "missing",    "ruling",  "cost",
        "attack",  "to_hit",       "damage",           "reach",      "range",   "target",
        "unarmed", "not_a_weapon", "burns_underwater", "properties", "ability", "mastery",
        "bundle",  "modifiers",    "triggers",         "limbs",      "points",  NULL};
    static const char *const only_for_the_reader[] = {"like", "kind", "options", "option", "spell", NULL};
    int tried = 0;
    for (const Key *key = feature_keys; key->name; key++) {
        if (is_among(key->name, allowed) || is_among(key->name, only_for_the_reader))
            continue;
        if (!key->size)
            fail_msg("the key \"%s\" names no field; declare it with OWN_READER_OF", key->name);
        Feature attack = plain_attack();
        set_field(key, &attack, 1);
        if (is_plain_attack(&builtin_content, &attack))
            fail_msg("an attack with the key \"%s\" still counts as plain", key->name);
        tried++;
    }
    assert_true(tried > 50);
}

static void assert_values_fit(const Field *fields)
{
    for (const Field *field = fields; field->name; field++) {
        bool fits = true;
        if (field->type == FIELD_WORDS)
            fits = field->size >= sizeof(WordSet) && field->words->count <= 8 * field->size;
        else if (field->type == FIELD_NUMBER || field->type == FIELD_WORD || field->type == KEY_FEET)
            fits = field->size >= sizeof(int32_t) ||
                   (field->size == sizeof(int16_t) && field->high <= INT16_MAX);
        else if (field->type != FIELD_FLAG && field->type != KEY_OWN_READER && field->type != KEY_RANGE &&
                 field->type != KEY_RECHARGE)
            fits = field->size >= sizeof(int32_t);
        if (!fits)
            fail_msg("the field of \"%s\" is too narrow for its values", field->name);
    }
}

TEST(each_key_fits_its_field_and_its_node)
{
    assert_values_fit(feature_keys);
    assert_values_fit(block_keys);
    assert_values_fit(form_keys);
    assert_values_fit(amount_form.keys);
    assert_values_fit(trigger_form.keys);
    const Family *families[] = {&step_family, &predicate_family, &modifier_family};
    for (int i = 0; i < COUNT_OF(families); i++) {
        for (int kind = 0; kind < families[i]->count; kind++) {
            const Key *keys = families[i]->forms[kind].keys;
            assert_values_fit(keys);
            for (const Key *key = keys; key->name; key++)
                assert_true((size_t)key->offset + key->size <= primitive_bytes(families[i], kind));
        }
    }
}

/* The reader of logs fills them through an int32_t pointer. */
TEST(the_numbers_of_events_are_32_bits)
{
    for (int kind = 0; kind < EVENT_KINDS; kind++) {
        for (const Field *field = event_forms[kind].fields; field->name; field++) {
            if (field->type < FIELD_POINT)
                assert_int_equal(field->size, sizeof(int32_t));
        }
    }
}

TEST(a_scenario_shares_the_built_in_tables)
{
    fray_scenario *scenario = scenario_of("sides: [[{creature: guard, ac: 3}], [{creature: wolf}]]");
    const Content *content = content_of(scenario);
    BlockRef wolf = find_block(content, "wolf");
    assert_ptr_equal(content_block(content, wolf), content_block(&builtin_content, wolf));
    assert_int_equal(content->block_count, builtin_content.block_count + 1);
    assert_int_equal(content_block(content, content->block_count - 1)->ac, 3);
    fray_scenario_free(scenario);
}

TEST(an_entry_can_be_read_after_its_table_has_grown)
{
    Builder builder;
    assert_true(builder_init(&builder, &builtin_content));
    NodeRef ref = add_node(&builder, (Node){.value = 7});
    const Node *early = content_node(&builder.content, ref);
    for (int i = 0; i < 1000; i++)
        add_node(&builder, (Node){.value = i});
    assert_int_equal(early->value, 7);
    assert_int_equal(node_ref(&builder.content, content_node(&builder.content, ref)), ref);
    builder_free(&builder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_listed_keys_leave_an_attack_plain),
        cmocka_unit_test(each_key_fits_its_field_and_its_node),
        cmocka_unit_test(the_numbers_of_events_are_32_bits),
        cmocka_unit_test(a_scenario_shares_the_built_in_tables),
        cmocka_unit_test(an_entry_can_be_read_after_its_table_has_grown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
