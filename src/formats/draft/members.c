/* Members that are built in code, and their gear. */
#include "engine/base/sized.h"
#include "formats/character/character.h"
#include "formats/draft/tree.h"
#include "formats/json/documents.h"
#include "formats/scenario/scenario_file.h"

fray_member *member_from(json_t *entry, json_t *includes, fray_error *error)
{
    json_t *root = json_pack("{so so}", "member", entry, "include", includes);
    fray_member *member = root ? allocate_zeroed(1, sizeof *member) : NULL;
    if (member) {
        member->tree.root = root;
        member->entry = fields_of(&member->tree, json_incref(entry));
    }
    if (member && member->entry)
        return member;
    json_decref(root);
    deallocate(member);
    out_of_memory(error);
    return NULL;
}

void fray_member_free(fray_member *member)
{
    if (member)
        tree_release(&member->tree);
    deallocate(member);
}

fray_fields *fray_member_fields(fray_member *member)
{
    return member ? member->entry : NULL;
}

bool include_once(json_t *includes, json_t *file)
{
    for (size_t i = json_array_size(includes); i > 0; i--) {
        if (json_equal(json_array_get(includes, i - 1), file))
            json_array_remove(includes, i - 1);
    }
    return json_array_append(includes, file) == 0;
}

static fray_member *unless_spoilt(fray_member *member, fray_error *error)
{
    if (!member || is_sound(&member->tree, error))
        return member;
    fray_member_free(member);
    return NULL;
}

static void set_given_word(fray_fields *fields, const char *key, const char *word)
{
    if (word)
        fray_fields_word(fields, key, word);
}

static void set_given_words(fray_fields *fields, const char *key, const char *const *words)
{
    if (words)
        fray_fields_words(fields, key, words);
}

static void set_given_number(fray_fields *fields, const char *key, int number)
{
    if (number)
        fray_fields_number(fields, key, number);
}

static void set_given_scores(fray_fields *fields, const int *scores)
{
    for (int ability = 0; ability < ABILITIES; ability++) {
        if (scores[ability])
            fray_fields_number(fray_fields_map(fields, "abilities"), ability_words.words[ability],
                               scores[ability]);
    }
}

/* It is built once now, so that its mistakes are told at once and its gear is known. */
static void try_character(fray_member *member)
{
    fray_error *problem = &member->tree.problem;
    fray_scenario *scratch = problem->status ? NULL : fray_scenario_new(problem);
    Document document = {0};
    if (scratch && document_from_json(&document, "character", member->entry->map, problem)) {
        Mistakes mistakes = {0};
        Reader reader = {.file = document.name, .builder = &scratch->builder, .mistakes = &mistakes};
        number_items(&document);
        BlockRef ref = read_character(&reader, document.root, default_block(), member_keys);
        const Block *block = content_block(content_of(scratch), ref);
        mistakes.out_of_memory |= scratch->builder.failed;
        if (report_mistakes_by_path(&mistakes, &document, problem) &&
            !keep_gear(member->entry->map, text_of(content_of(scratch), block->defaults),
                       text_of(content_of(scratch), block->choices)))
            out_of_memory(problem);
        release_mistakes(&mistakes);
    }
    document_free(&document);
    fray_scenario_free(scratch);
}

fray_member *fray_member_of_character(const fray_character *character, fray_error *error)
{
    fray_member *member =
        IS_MISSING(character, error) ? NULL : member_from(json_object(), json_array(), error);
    if (!member)
        return NULL;
    fray_character given = {0};
    read_sized(&given, sizeof given, character);
    fray_fields *fields = member->entry;
    set_given_word(fields, "name", given.name);
    fray_fields_word(fields, "class", given.class_name);
    fray_fields_number(fields, "level", given.level ? given.level : 1);
    set_given_word(fields, "species", given.species);
    set_given_word(fields, "background", given.background);
    set_given_scores(fields, given.abilities);
    set_given_word(fields, "armor", given.armor);
    set_given_words(fields, "weapons", given.weapons);
    set_given_words(fields, "spells", given.spells);
    set_given_words(fields, "feats", given.feats);
    set_given_words(fields, "items", given.items);
    try_character(member);
    return unless_spoilt(member, error);
}

fray_member *fray_member_of_creature(const char *creature, fray_error *error)
{
    fray_member *member =
        IS_MISSING(creature, error) ? NULL : member_from(json_object(), json_array(), error);
    fray_fields_word(fray_member_fields(member), "creature", creature);
    return unless_spoilt(member, error);
}

fray_member *fray_member_of_stat_block(const fray_stat_block *block, fray_error *error)
{
    if (IS_MISSING(block, error))
        return NULL;
    fray_stat_block given = {0};
    read_sized(&given, sizeof given, block);
    if (!given.name || !given.ac || !given.hp) {
        bad_input(error, "a stat block needs a name, an ac and hp");
        return NULL;
    }
    fray_member *member = fray_member_of_creature(given.name, error);
    if (!member)
        return NULL;
    fray_fields *file = fray_fields_add(fields_of(&member->tree, json_incref(member->tree.root)), "include");
    fray_fields *fields = fray_fields_add(file, "creatures");
    fray_fields_word(fields, "name", given.name);
    set_given_word(fields, "size", given.creature_size);
    set_given_word(fields, "type", given.type);
    fray_fields_number(fields, "ac", given.ac);
    fray_fields_number(fields, "hp", given.hp);
    if (given.speed)
        fray_fields_number(fray_fields_map(fields, "speed"), "walk", given.speed);
    if (given.fly_speed)
        fray_fields_number(fray_fields_map(fields, "speed"), "fly", given.fly_speed);
    set_given_scores(fields, given.abilities);
    if (given.attacks > 1) /* On the member, since its attacks are. */
        fray_fields_number(member->entry, "multiattack", given.attacks);
    set_given_word(fields, "cr", given.cr);
    set_given_words(fields, "resistances", given.resistances);
    set_given_words(fields, "vulnerabilities", given.vulnerabilities);
    set_given_words(fields, "damage_immunities", given.damage_immunities);
    set_given_words(fields, "condition_immunities", given.condition_immunities);
    return unless_spoilt(member, error);
}

void fray_member_add_item(fray_member *member, const char *item)
{
    insert_value(fray_member_fields(member), "items", json_string(item), false);
}

void fray_member_add_weapon(fray_member *member, const char *weapon, bool wields)
{
    insert_value(fray_member_fields(member), "weapons", json_string(weapon), wields);
}

void fray_member_wear(fray_member *member, const char *armor)
{
    fray_fields_word(fray_member_fields(member), "armor", armor);
}

void fray_member_add_attack(fray_member *member, const fray_attack *attack)
{
    fray_attack given = {0};
    if (attack)
        read_sized(&given, sizeof given, attack);
    fray_fields *fields = fray_fields_add(fray_member_fields(member), "gains");
    AttackKind kind = ATTACK_MELEE;
    if (given.range)
        kind = given.reach ? ATTACK_EITHER : ATTACK_RANGED;
    fray_fields_word(fields, "name", given.name);
    fray_fields_word(fields, "kind", "action");
    fray_fields_word(fields, "attack", attack_words.words[kind]);
    fray_fields_number(fields, "to_hit", given.to_hit);
    set_given_number(fields, "reach", given.reach);
    if (given.range)
        fray_fields_numbers(fields, "range", (int[]){given.range, max_of(given.range, given.long_range)}, 2);
    fray_fields_dice(fields, "damage", given.dice, given.sides, given.bonus, given.damage_type);
}
