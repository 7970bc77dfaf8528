/* Puts the meanings of sentences together. A meaning is a list of steps, among which stand the directions
 * that words.yaml lists: they say where steps go, and tie a sentence to an earlier one. */
#include <string.h>

#include "formats/import/prose/prose.h"

static bool add_steps(Draft *draft, json_t *steps, json_t *into);

static bool holds_steps(const char *key)
{
    static const char *const keys[] = {"do", "then", "else", "fail", "success", "on_hit", "repeat_fail"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(key, keys[i]) == 0)
            return true;
    }
    return false;
}

/* Follows the directions in the lists of steps that `value` holds. */
static bool resolve(Draft *draft, json_t *value)
{
    const char *key;
    json_t *part;
    FOR_VALUES (item, value) {
        if (!resolve(draft, item))
            return false;
    }
    json_object_foreach (value, key, part) {
        if (!json_is_array(part) || !holds_steps(key)) {
            if (!resolve(draft, part))
                return false;
            continue;
        }
        json_t *steps = pooled(draft->prose->job, json_copy(part));
        json_array_clear(part);
        if (!add_steps(draft, steps, part))
            return false;
    }
    return true;
}

static bool set_keys(Draft *draft, json_t *keys, json_t *into)
{
    json_t *feature = draft->feature;
    bool has_passives = at(feature, "modifiers") || at(feature, "triggers") || at(feature, "aura");
    bool adds_passives = at(keys, "modifiers") || at(keys, "triggers") || at(keys, "aura");
    /* One sentence's `requires` would gate what another says too. */
    if (has_passives && adds_passives && (at(keys, "requires.0") || at(feature, "requires.0")))
        return false;
    if (at(keys, "needs") && !at(feature, text_at(keys, "needs")))
        return false;
    json_object_del(keys, "needs");
    /* What is said of the feature as a whole cannot hang on an "if". */
    return !into && resolve(draft, keys) && merge_into(draft->prose->job, draft->feature, keys);
}

static bool aim(Draft *draft, json_t *keys, json_t *into)
{
    Job *job = draft->prose->job;
    json_t *feature = draft->feature, *list = into ? into : draft->cursor;
    bool first = list == at(feature, "do") && !json_array_size(list) && !at(feature, "attack");
    if (at(keys, "in_that_area") && !at(feature, "area"))
        return false;
    json_object_del(keys, "in_that_area");
    if (first && !at(feature, "when") && !at(feature, "target")) {
        draft->has_target = true;
        return merge_into(job, feature, keys) &&
               (at(feature, "range") || at(feature, "area") || at(feature, "target"));
    }
    /* A Reaction's target is whoever set it off, until it names others. */
    bool is_set_on_target = draft->has_target && (!at(feature, "when") || json_array_size(list));
    if (is_set_on_target || !list || !at(keys, "area.emanation") ||
        json_object_size(keys) > 1U + (at(keys, "if") != NULL))
        return false;
    json_t *each = new_map(job);
    set(job, each, "each", at(keys, "area"));
    set(job, each, "if", at(keys, "if"));
    add(job, list, each);
    draft->cursor = list_at(job, each, "do");
    return draft->has_target = true;
}

static json_t *latest_open(const Draft *draft)
{
    return json_array_get(draft->open, json_array_size(draft->open) - 1);
}

/* A bare "on a failure" is about the repeated save once there is one. */
static bool go_to_latest_failure(Draft *draft)
{
    Job *job = draft->prose->job;
    json_t *effect = latest_open(draft);
    if (!at(effect, "repeat_save")) {
        draft->cursor = draft->save ? list_at(job, draft->save, "fail") : NULL;
        return draft->save != NULL;
    }
    if (!at(effect, "repeats_once") || at(effect, "repeat_fail"))
        return false;
    draft->cursor = list_at(job, effect, "repeat_fail");
    draft->open = new_list(job);
    return true;
}

static bool go_to(Draft *draft, json_t *place, json_t *into)
{
    Job *job = draft->prose->job;
    if (is_at(place, "", "on_hit") || is_at(place, "", "on_miss")) {
        draft->cursor = list_at(job, draft->feature, text_at(place, ""));
        return at(draft->feature, "attack") != NULL;
    }
    if (is_at(place, "", "after_hit")) { /* of an attack that the feature has just made */
        draft->cursor = at(draft->feature, "do.0.do.0.triggers.0.do");
        return draft->cursor != NULL;
    }
    if (is_at(place, "", "latest_failure"))
        return go_to_latest_failure(draft);
    if (is_at(place, "", "last_effect")) {
        draft->cursor = draft->open_in;
        return draft->cursor != NULL;
    }
    if (is_at(place, "", "instead")) {
        draft->cursor = list_at(job, draft->feature, "instead");
        return at(draft->feature, "attack") != NULL;
    }
    if (is_at(place, "", "otherwise")) {
        json_t *test = json_array_get(draft->cursor, json_array_size(draft->cursor) - 1);
        if (!at(test, "then") || at(test, "else"))
            return false;
        draft->cursor = list_at(job, test, "else");
        return true;
    }
    if (is_at(place, "", "nowhere")) {
        draft->cursor = NULL;
        return true;
    }
    if (!draft->save)
        return false;
    draft->cursor =
        is_at(place, "", "either") ? draft->around : list_at(job, draft->save, text_at(place, ""));
    return true;
}

static bool change_save(Draft *draft, json_t *keys, json_t *into)
{
    return draft->save && !into && merge_into(draft->prose->job, draft->save, keys);
}

/* A creature that is immune to an effect's `condition` gets none of it, so other conditions go under `also`.
 */
static void make_conditions_incidental(Job *job, json_t *effect)
{
    if (at(effect, "condition"))
        json_array_extend(list_at(job, effect, "also"), at(effect, "condition"));
    json_object_del(effect, "condition");
}

static bool add_lasting(Draft *draft, json_t *keys, json_t *into)
{
    Job *job = draft->prose->job;
    json_t *effect = new_map(job), *list = into ? into : draft->cursor;
    set(job, draft->feature, "limbs", at(keys, "limbs"));
    json_object_del(keys, "limbs");
    if (at(keys, "same_duration")) {
        json_t *condition = at(latest_open(draft), "condition.0");
        if (!condition)
            return false;
        set(job, map_at(job, keys, "while"), "has", condition);
        json_object_del(keys, "same_duration");
    }
    if (!at(keys, "grapple") && !at(keys, "effect") && !at(keys, "zone") &&
        (at(keys, "modifiers") || at(keys, "triggers") || !at(keys, "condition"))) {
        size_t earlier = json_array_size(draft->lasting);
        const char *id = text_at(draft->prose->entry, "id");
        set_text(job, effect, "effect", earlier ? text_from(job, "%s-%zu", id, earlier + 1) : id);
        make_conditions_incidental(job, keys);
    }
    if (!list || !merge_into(job, effect, keys) || (at(keys, "repeat_save") && !draft->save))
        return false;
    add(job, list, effect);
    add(job, draft->open, effect);
    add(job, draft->lasting, effect);
    draft->open_in = list;
    return true;
}

static bool is_of(const json_t *effect, const char *name)
{
    return lists(at(effect, "condition"), name) || lists(at(effect, "also"), name) ||
           lists(at(effect, "tags"), name) || is_at(effect, "effect", name) ||
           (at(effect, "grapple") && strcmp(name, "grappled") == 0);
}

/* There must be just one effect that it can mean. */
static bool amend(Draft *draft, json_t *keys, json_t *into)
{
    Job *job = draft->prose->job;
    json_t *meant = new_list(job);
    const char *of = at(keys, "of") ? text_at(keys, "of") : draft->spoken_of;
    FOR_VALUES (effect, draft->open) {
        bool is_likely = !at(effect, "grapple") || json_array_size(draft->open) == 1;
        if (at(keys, "repeat_save") && at(effect, "while.has"))
            is_likely = false; /* It ends with the condition that the save is against. */
        if (of ? is_of(effect, of) : is_likely)
            add(job, meant, effect);
    }
    json_t *effect = at(meant, "0");
    if (json_array_size(meant) != 1 || (into && into != draft->open_in) ||
        (at(keys, "repeat_save") && !draft->save) || (at(keys, "repeat_fail") && !at(effect, "repeat_save")))
        return false;
    if ((at(keys, "needs") && !at(effect, text_at(keys, "needs"))) ||
        (at(keys, "still_endless") && (at(effect, "until") || at(effect, "rounds") || at(effect, "grapple"))))
        return false;
    json_object_del(keys, "of");
    json_object_del(keys, "needs");
    json_object_del(keys, "still_endless");
    make_conditions_incidental(job, keys);
    if (at(keys, "escape") && at(effect, "grapple"))
        return false;
    if (at(keys, "repeat_fail"))
        draft->open = new_list(job);
    return resolve(draft, keys) && merge_into(job, effect, keys);
}

static bool speak_of(Draft *draft, json_t *name, json_t *into)
{
    draft->spoken_of = is_at(name, "", "anything") ? NULL : text_at(name, "");
    return !draft->spoken_of || amend(draft, new_map(draft->prose->job), into);
}

static bool change_move(Draft *draft, json_t *keys, json_t *into)
{
    json_t *move = NULL;
    FOR_VALUES (step, at(draft->feature, "do")) {
        if (at(step, "move"))
            move = step;
    }
    return move && !into && merge_into(draft->prose->job, move, keys);
}

/* The step within `value` whose `then` is that list. */
static json_t *test_before(json_t *value, const json_t *steps)
{
    const char *key;
    json_t *part, *found = NULL;
    if (json_object_get(value, "then") == steps)
        return value;
    FOR_VALUES (item, value)
        found = found ? found : test_before(item, steps);
    json_object_foreach (value, key, part)
        found = found ? found : test_before(part, steps);
    return found;
}

static bool narrow_test(Draft *draft, json_t *predicates, json_t *into)
{
    json_t *test = draft->open_in ? test_before(draft->feature, draft->open_in) : NULL;
    return test && json_array_extend(at(test, "if"), predicates) == 0;
}

/* What the creature does once its targets are dealt with. */
static bool add_afterwards(Draft *draft, json_t *steps, json_t *into)
{
    Job *job = draft->prose->job;
    json_t *feature = draft->feature;
    if (into || at(feature, "triggers") || at(feature, "aura") ||
        (at(feature, "area") && !at(feature, "area.emanation")))
        return false;
    if (at(feature, "area")) {
        json_t *each = new_map(job);
        static const char *const keys[][2] = {{"area", "each"}, {"if", "if"}, {"do", "do"}};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            set(job, each, keys[i][1], at(feature, keys[i][0]));
            json_object_del(feature, keys[i][0]);
        }
        add(job, list_at(job, feature, "do"), each);
    }
    draft->cursor = NULL;
    return add_steps(draft, steps, list_at(job, feature, "do"));
}

static bool list_spells(Draft *draft, json_t *list, json_t *into)
{
    return add_spells(draft->prose->job, draft->feature, list);
}

static bool follow(Draft *draft, json_t *step, json_t *into, bool *was_direction)
{
    static const struct {
        const char *name;
        bool (*follow)(Draft *draft, json_t *value, json_t *into);
    } directions[] = {{"feature", set_keys},
                      {"aim", aim},
                      {"go", go_to},
                      {"the_save", change_save},
                      {"amend", amend},
                      {"the_move", change_move},
                      {"speak_of", speak_of},
                      {"only_if", narrow_test},
                      {"lasting", add_lasting},
                      {"afterwards", add_afterwards},
                      {"spell_list", list_spells}};
    const char *key = json_object_size(step) == 1 ? json_object_iter_key(json_object_iter(step)) : "";
    *was_direction = true;
    for (int i = 0; i < COUNT_OF(directions); i++) {
        if (strcmp(key, directions[i].name) == 0)
            return directions[i].follow(draft, json_object_get(step, key), into);
    }
    if (strncmp(key, "plans_", strlen("plans_")) == 0)
        return change_plans(draft->prose->job, draft->feature, key + strlen("plans_"),
                            json_object_get(step, key));
    *was_direction = is_at(step, "", "here") || is_at(step, "", "here_with_target");
    if (*was_direction) {
        draft->cursor = into ? into : draft->cursor;
        draft->has_target |= is_at(step, "", "here_with_target");
    }
    return true;
}

/* With no list to go `into`, steps go to the cursor. */
static bool add_steps(Draft *draft, json_t *steps, json_t *into)
{
    FOR_VALUES (step, steps) {
        bool was_direction;
        if (!follow(draft, step, into, &was_direction))
            return false;
        json_t *list = into ? into : draft->cursor;
        if (was_direction)
            continue;
        if (!list)
            return false;
        if (at(step, "save")) {
            draft->save = step;
            draft->around = list;
        }
        add(draft->prose->job, list, step);
        if (!resolve(draft, step))
            return false;
    }
    return true;
}

bool make_draft(Prose *prose, const json_t *meanings, Draft *draft)
{
    Job *job = prose->job;
    *draft =
        (Draft){.prose = prose, .feature = new_map(job), .open = new_list(job), .lasting = new_list(job)};
    draft->cursor = list_at(job, draft->feature, "do");
    FOR_VALUES (meaning, meanings) {
        if (!add_steps(draft, pooled(job, json_deep_copy(meaning)), NULL))
            return false;
        draft->has_target |= at(draft->feature, "attack") != NULL;
    }
    return true;
}
