/* The changes that a _copy can make. One that cannot be made stops the monster, as it does on the site. */
#include <math.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/content.h"
#include "engine/content/words.h"
#include "formats/import/formats/fivetools/fivetools.h"

json_t *as_list(Job *job, json_t *value)
{
    if (json_is_array(value))
        return value;
    json_t *list = new_list(job);
    add(job, list, value);
    return list;
}

static json_t *own_list(const Change *change)
{
    return list_at(change->job, change->holder, change->key);
}

static void insert_all(Job *job, json_t *list, size_t index, json_t *items)
{
    items = as_list(job, items);
    FOR_VALUES (item, items)
        job->out_of_memory |= json_array_insert(list, index + item_index, item) != 0;
}

/* By its name or its value. The list's size if it is not there. */
static size_t index_of(const json_t *list, const json_t *wanted)
{
    FOR_VALUES (item, list) {
        if (json_equal(item, wanted) || json_equal(at(item, "name"), wanted))
            return item_index;
    }
    return json_array_size(list);
}

static void fail_to_find(const Change *change, const json_t *wanted)
{
    fail_copy(change->copy,
              text_from(change->job, "its _copy has a %s for \"%s\", which its base does not have",
                        text_at(change->mod, "mode"), entries_line(change->job, wanted)));
}

static void prepend_items(const Change *change)
{
    insert_all(change->job, own_list(change), 0, at(change->mod, "items"));
}

static void append_items(const Change *change)
{
    insert_all(change->job, own_list(change), json_array_size(own_list(change)), at(change->mod, "items"));
}

static void append_new_items(const Change *change)
{
    json_t *list = own_list(change), *items = as_list(change->job, at(change->mod, "items"));
    FOR_VALUES (item, items) {
        if (afford(change->copy, json_array_size(list)) && index_of(list, item) == json_array_size(list))
            add(change->job, list, item);
    }
}

static void insert_items(const Change *change)
{
    int index = number_at(change->mod, "index"), size = (int)json_array_size(own_list(change));
    insert_all(change->job, own_list(change), (size_t)(index < 0 ? size : min_of(index, size)),
               at(change->mod, "items"));
}

static void replace_item(const Change *change)
{
    json_t *list = own_list(change), *wanted = at(change->mod, "replace");
    size_t index = index_of(list, wanted);
    if (at(wanted, "regex"))
        index = index_matching(change, list, wanted);
    else if (at(wanted, "index"))
        index = (size_t)number_at(wanted, "index");
    if (json_array_remove(list, index) == 0)
        insert_all(change->job, list, index, at(change->mod, "items"));
    else if (is_at(change->mod, "mode", "replaceOrAppendArr"))
        append_items(change);
    else
        fail_to_find(change, wanted);
}

static void remove_items(const Change *change)
{
    json_t *list = own_list(change);
    json_t *unwanted = as_list(change->job, at(change->mod, at(change->mod, "names") ? "names" : "items"));
    FOR_VALUES (item, unwanted) {
        if (afford(change->copy, json_array_size(list)) &&
            json_array_remove(list, index_of(list, item)) != 0 && !number_at(change->mod, "force"))
            fail_to_find(change, item);
    }
}

static void rename_items(const Change *change)
{
    json_t *list = own_list(change), *renames = as_list(change->job, at(change->mod, "renames"));
    FOR_VALUES (rename, renames) {
        if (!afford(change->copy, json_array_size(list)))
            return;
        json_t *item = json_array_get(list, index_of(list, at(rename, "rename")));
        if (json_is_object(item))
            set(change->job, item, "name", at(rename, "with"));
        else
            fail_to_find(change, at(rename, "rename"));
    }
}

static void append_text(const Change *change)
{
    const char *text = text_at(change->holder, change->key);
    set_text(change->job, change->holder, change->key,
             text_from(change->job, "%s%s%s", text, *text ? text_at(change->mod, "joiner") : "",
                       text_at(change->mod, "str")));
}

static void surround_text(const Change *change)
{
    const char *text = text_at(change->holder, change->key);
    if (*text)
        set_text(change->job, change->holder, change->key,
                 text_from(change->job, "%s%s%s", text_at(change->mod, "prefix"), text,
                           text_at(change->mod, "suffix")));
}

static void set_field(const Change *change)
{
    set(change->job, change->holder, change->key, json_object_get(change->mod, "value"));
}

static int scaled(const Change *change, int number)
{
    enum { LARGEST = 100000000 };
    double scalar = real_at(change->mod, "scalar");
    double result = is_at(change->mod, "mode", "scalarAddProp") ? number + scalar : number * scalar;
    return (int)floor(fmax(-LARGEST, fmin(result, LARGEST)));
}

static void scale_numbers(const Change *change)
{
    const char *key, *wanted = text_at(change->mod, "prop");
    json_t *value, *map = *change->key ? at(change->holder, change->key) : change->holder;
    json_object_foreach (map, key, value) {
        if (strcmp(wanted, "*") == 0 || strcmp(wanted, key) == 0)
            set_number(change->job, map, key, scaled(change, number_at(value, "")));
    }
}

static void scale_xp(const Change *change)
{
    enum { HIGHEST_CR = 30 };
    Job *job = change->job;
    json_t *monster = change->copy->monster;
    const char *rating = rating_of(job, monster);
    int parts = number_in(find(job, rating, "^1/([248])$").group[1]);
    Block rated = {.cr = parts ? CR_SCALE / parts : clamp(number_in(rating), 0, HIGHEST_CR) * CR_SCALE,
                   .xp = UNSET};
    int xp = at(monster, "cr.xp") ? number_at(monster, "cr.xp") : block_xp(&rated);
    set_text(job, map_at(job, monster, "cr"), "cr", rating);
    set_number(job, map_at(job, monster, "cr"), "xp", scaled(change, xp));
}

static void limit_size(const Change *change)
{
    static const char order[] = "FDTSMLHGC";
    json_t *sizes = new_list(change->job), *own = as_list(change->job, at(change->copy->monster, "size"));
    FOR_VALUES (size, own) {
        if (strcspn(order, text_at(size, "")) <= strcspn(order, text_at(change->mod, "max")))
            add(change->job, sizes, size);
    }
    set(change->job, change->copy->monster, "size", at(sizes, "0") ? sizes : at(change->mod, "max"));
}

static void add_senses(const Change *change)
{
    Job *job = change->job;
    json_t *senses = list_at(job, change->copy->monster, "senses"),
           *added = as_list(job, at(change->mod, "senses"));
    FOR_VALUES (sense, added) {
        int range = number_at(sense, "range");
        for (size_t i = json_array_size(senses); i-- > 0 && afford(change->copy, NAME_BYTES);) {
            Match own = find(job, text_at(json_array_get(senses, i), ""), "(\\w+)[^ ]* (\\d+)");
            if (strcmp(id_from(job, own.group[1]), id_from(job, text_at(sense, "type"))) != 0)
                continue;
            if (number_in(own.group[2]) >= range)
                range = 0;
            else
                json_array_remove(senses, i);
        }
        if (range)
            add_text_to(job, senses, text_from(job, "%s %d ft.", text_at(sense, "type"), range));
    }
}

/* `times` is 1 for proficiency and 2 for Expertise. A better bonus stays. */
static void add_proficiency(const Change *change, const char *field, const char *name, const json_t *times)
{
    Job *job = change->job;
    json_t *monster = change->copy->monster, *bonuses = map_at(job, monster, field);
    int skill = find_word(&skill_words, name);
    const char *ability = skill >= 0 ? ability_words.words[ability_of_skill(skill)] : name;
    int bonus = clamp(number_at(times, ""), 0, 2) * proficiency_at_cr(job, rating_of(job, monster)) +
                fray_ability_modifier(number_at(monster, ability));
    if (!at(bonuses, name) || number_at(bonuses, name) < bonus)
        set_number(job, bonuses, name, bonus);
}

static void add_saves(const Change *change)
{
    const char *name;
    json_t *times, *saves = at(change->mod, "saves");
    json_object_foreach (saves, name, times)
        add_proficiency(change, "save", name, times);
    for (int i = 0; json_is_number(saves) && i < ability_words.count; i++)
        add_proficiency(change, "save", ability_words.words[i], saves);
}

static void add_skills(const Change *change)
{
    const char *name;
    json_t *times, *skills = at(change->mod, "skills");
    json_object_foreach (skills, name, times)
        add_proficiency(change, "skill", name, times);
    for (int i = 0; json_is_number(skills) && i < skill_words.count; i++)
        add_proficiency(change, "skill", replaced(change->job, skill_words.words[i], "[_-]", " "), skills);
}

static void change_spell(const Change *change, json_t *list, json_t *spell)
{
    json_t *wanted = at(spell, "replace") ? at(spell, "replace") : spell;
    if (is_at(change->mod, "mode", "addSpells")) {
        add(change->job, list, spell);
        return;
    }
    size_t index = index_of(list, wanted);
    if (json_array_remove(list, index) == 0)
        insert_all(change->job, list, index, at(spell, "with"));
    else if (is_at(change->mod, "mode", "replaceSpells"))
        fail_to_find(change, wanted);
}

/* The mod has the shape of the lists that it changes, but may give a level's spells with no map around them.
 */
static void change_lists(const Change *change, json_t *lists, json_t *changes)
{
    const char *key;
    json_t *value;
    json_object_foreach (changes, key, value) {
        json_t *level = at(json_object_get(lists, key), "spells");
        if (json_is_object(value))
            change_lists(change, map_at(change->job, lists, key), value);
        else if (json_is_number(value))
            set(change->job, lists, key, value);
        FOR_VALUES (spell, value) {
            json_t *list = json_is_array(level) ? level : list_at(change->job, lists, key);
            if (afford(change->copy, json_array_size(list)))
                change_spell(change, list, spell);
        }
    }
}

static void change_spells(const Change *change)
{
    json_t *all = at(change->copy->monster, "spellcasting"), *name = at(change->mod, "name");
    json_t *casting = json_array_get(all, name ? index_of(all, name) : 0);
    if (json_is_object(casting))
        change_lists(change, casting, change->mod);
    else
        fail_to_find(change, name ? name : new_text(change->job, "Spellcasting"));
}

static const struct {
    const char *mode;
    void (*apply)(const Change *change);
} modes[] = {{"replaceTxt", replace_text},
             {"replaceName", replace_names},
             {"prependArr", prepend_items},
             {"appendArr", append_items},
             {"appendIfNotExistsArr", append_new_items},
             {"insertArr", insert_items},
             {"replaceArr", replace_item},
             {"replaceOrAppendArr", replace_item},
             {"removeArr", remove_items},
             {"renameArr", rename_items},
             {"appendStr", append_text},
             {"prefixSuffixStringProp", surround_text},
             {"setProp", set_field},
             {"scalarAddProp", scale_numbers},
             {"scalarMultProp", scale_numbers},
             {"scalarMultXp", scale_xp},
             {"scalarAddHit", add_to_hits},
             {"scalarAddDc", add_to_dcs},
             {"maxSize", limit_size},
             {"addSenses", add_senses},
             {"addSaves", add_saves},
             {"addAllSaves", add_saves},
             {"addSkills", add_skills},
             {"addAllSkills", add_skills},
             {"addSpells", change_spells},
             {"replaceSpells", change_spells},
             {"removeSpells", change_spells}};

/* Follows a path such as "hp.formula" to the map that holds its last key. */
static Change change_at(Copy *copy, const char *path, json_t *mod)
{
    enum { LONGEST_PATH = 8 };
    Change change = {.job = copy->job, .copy = copy, .mod = mod, .holder = copy->monster, .key = ""};
    json_t *keys = split(copy->job, path, "\\.");
    FOR_VALUES (key, keys) {
        json_t *inner = at(change.holder, change.key);
        if (key_index > 0 && key_index < LONGEST_PATH)
            change.holder =
                inner ? inner
                      : map_at(copy->job, json_is_object(change.holder) ? change.holder : new_map(copy->job),
                               change.key);
        change.key = text_at(key, "");
    }
    if (!json_is_object(change.holder) || json_array_size(keys) > LONGEST_PATH)
        fail_copy(copy, text_from(copy->job, "its _copy changes \"%s\", which fray cannot reach", path));
    return change;
}

void apply_mod(Copy *copy, const char *path, json_t *mod)
{
    Job *job = copy->job;
    const char *mode = text_at(mod, json_is_string(mod) ? "" : "mode");
    if (has(job, mode, "^(?:setProp|prefixSuffixStringProp)$"))
        path = text_from(job, "%s.%s", path, text_at(mod, "prop"));
    Change change = change_at(copy, path, mod);
    if (copy->problem || !afford(copy, json_dumpb(at(change.holder, change.key), NULL, 0, JSON_ENCODE_ANY)))
        return;
    if (strcmp(mode, "remove") == 0) {
        json_object_del(change.holder, change.key);
        return;
    }
    for (int i = 0; i < COUNT_OF(modes); i++) {
        if (strcmp(mode, modes[i].mode) == 0) {
            modes[i].apply(&change);
            return;
        }
    }
    fail_copy(
        copy,
        text_from(job, "its _copy has the mod \"%s\", which fray does not know; write the result out", mode));
}
