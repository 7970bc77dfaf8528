/* Checks that a draft is whole, and writes it as one would by hand. */
#include <string.h>

#include "formats/import/prose/prose.h"

static bool has_any(const json_t *map, const char *const *keys)
{
    while (*keys && (!at(map, *keys) || (json_is_array(at(map, *keys)) && !at(at(map, *keys), "0"))))
        keys++;
    return *keys != NULL;
}
#define HAS_ANY(map, ...) has_any(map, (const char *const[]){__VA_ARGS__, NULL})

static bool is_whole(json_t *effect, bool cut_short)
{
    bool ends = HAS_ANY(effect, "until", "rounds", "while", "repeat_save", "escape", "grapple", "ends_on",
                        "concentration");
    bool for_good = at(effect, "for_good") || at(effect, "tags") || (at(effect, "condition") && !cut_short);
    bool awaits_failure = at(effect, "repeats_once") && !at(effect, "repeat_fail.0");
    bool does_something = HAS_ANY(effect, "condition", "also", "grapple", "modifiers", "triggers");
    json_object_del(effect, "for_good");
    json_object_del(effect, "repeats_once");
    return (ends || for_good) && !awaits_failure && does_something;
}

/* The damage steps that start `steps` become the `damage` of their attack or save. */
static void lift_damage(Job *job, json_t *owner, json_t *steps)
{
    while (at(steps, "0.damage") && json_object_size(at(steps, "0")) == 1) {
        json_array_extend(list_at(job, owner, "damage"), at(steps, "0.damage"));
        json_array_remove(steps, 0);
    }
}

/* `if: []` always holds. */
static void drop_empty_tests(json_t *steps)
{
    for (size_t i = 0; i < json_array_size(steps); i++) {
        json_t *step = json_array_get(steps, i), *then = at(step, "then");
        if (!then || at(step, "if.0") || json_is_object(at(step, "if")) || json_is_string(at(step, "if")))
            continue;
        FOR_VALUES (inner, then)
            json_array_insert(steps, i + 1 + inner_index, inner);
        json_array_remove(steps, i--);
    }
}

static bool deals_damage(const json_t *steps)
{
    FOR_VALUES (step, steps) {
        if ((at(step, "damage") && !at(step, "save")) || deals_damage(at(step, "then")) ||
            deals_damage(at(step, "else")))
            return true;
    }
    return false;
}

static bool finish_steps(Job *job, json_t *value)
{
    const char *key;
    json_t *part;
    drop_empty_tests(value);
    FOR_VALUES (item, value) {
        if (!finish_steps(job, item))
            return false;
    }
    json_object_foreach (value, key, part) {
        if (!finish_steps(job, part))
            return false;
    }
    if (at(value, "then") || at(value, "each") || (at(value, "when") && !at(value, "attack")))
        return HAS_ANY(value, "then", "do", "casts");
    if (!at(value, "save"))
        return true;
    lift_damage(job, value, at(value, "fail"));
    if (at(value, "half") && (!at(value, "damage") || deals_damage(at(value, "fail"))))
        return false;
    return HAS_ANY(value, "damage", "fail", "success");
}

static int rank_of(const char *key)
{
    static const char *const first[] = {
        "option",   "name",   "id",     "cost",  "uses", "lair_uses", "recovers", "recharge", "once_a_round",
        "requires", "attack", "to_hit", "reach", "area", "target",    "range",    "sight",    "when",
        "whose",    "each",   "if",     "save",  "dc",   "damage",    "half"};
    for (int i = 0; i < COUNT_OF(first); i++) {
        if (strcmp(key, first[i]) == 0)
            return i - COUNT_OF(first);
    }
    return strcmp(key, "missing") == 0 ? 2 : strcmp(key, "do") == 0;
}

/* The grammar may learn a key apart from its value, which is then under `value` or `if`. */
static json_t *with_kind_as_key(Job *job, json_t *map)
{
    const char *holder = at(map, "value") ? "value" : "if";
    json_t *keyed = new_map(job);
    set(job, keyed, text_at(map, "kind"), at(map, holder));
    json_object_update(keyed, map);
    json_object_del(keyed, "kind");
    json_object_del(keyed, holder);
    return keyed;
}

json_t *tidied(Job *job, json_t *value)
{
    value = at(value, "kind") ? with_kind_as_key(job, value) : value;
    enum { FIRST_RANK = -32, LAST_RANK = 2 };
    const char *key;
    json_t *part, *tidy = json_is_array(value) ? new_list(job) : json_is_object(value) ? new_map(job) : value;
    FOR_VALUES (item, value)
        add(job, tidy, tidied(job, item));
    for (int rank = FIRST_RANK; json_is_object(value) && rank <= LAST_RANK; rank++) {
        json_object_foreach (value, key, part) {
            if (rank_of(key) == rank)
                set(job, tidy, key, strcmp(key, "block") == 0 ? part : tidied(job, part));
        }
    }
    if (json_is_array(tidy) && json_array_size(tidy) <= 1)
        return at(tidy, "0");
    bool needless = json_object_size(tidy) == 1 && (at(tidy, "all") || json_is_object(at(tidy, "any")));
    return needless ? json_object_iter_value(json_object_iter(tidy)) : tidy;
}

/* A creature with a Shield has one hand for its weapon. */
static bool offer_two_hands(Draft *draft)
{
    Job *job = draft->prose->job;
    json_t *feature = draft->feature, *damage = pooled(job, json_incref(at(feature, "two_handed")));
    json_object_del(feature, "two_handed");
    if (has(job, text_at(draft->prose->block, "ac"), "shield")) {
        set_text(job, feature, "ruling", "it holds a Shield, so it uses one hand");
        return true;
    }
    json_t *both =
        pooled(job, json_pack("{ss so}", "option", "two-handed", "damage", json_copy(at(feature, "damage"))));
    if (at(feature, "range"))
        set(job, both, "if",
            pooled(job, json_pack("{si}", "within", max_of(5, number_at(feature, "reach")))));
    set(job, feature, "options", pooled(job, json_pack("[s O]", "one-handed", both)));
    return json_array_set(at(both, "damage"), 0, at(damage, "0")) == 0 &&
           !(at(feature, "range") && at(feature, "if.0"));
}

json_t *finish_draft(Draft *draft, bool cut_short)
{
    Job *job = draft->prose->job;
    json_t *feature = draft->feature;
    FOR_VALUES (effect, draft->lasting) {
        if (!is_whole(effect, cut_short))
            return NULL;
    }
    json_t *triggers = at(feature, "triggers"),
           *last = json_array_get(triggers, json_array_size(triggers) - 1);
    if (json_array_size(triggers) > 1 &&
        !HAS_ANY(last, "do")) /* it was there for sentences that did not come */
        json_array_remove(triggers, json_array_size(triggers) - 1);
    if (!finish_steps(job, feature))
        return NULL;
    lift_damage(job, feature, at(feature, "on_hit"));
    if (at(feature, "two_handed") && !offer_two_hands(draft))
        return NULL;
    if (at(feature, "plans")) {
        set(job, feature, "attacks", written_plans(job, at(feature, "plans")));
        json_object_del(feature, "plans");
    }
    if (json_equal(at(feature, "reach"), new_number(job, 5)))
        json_object_del(feature, "reach");
    /* A trait's steps would otherwise be free to use at any time. */
    if (is_at(draft->prose->entry, "section", "traits") && HAS_ANY(feature, "do", "attack", "grants") &&
        !HAS_ANY(feature, "when", "cost"))
        return NULL;
    bool runs = HAS_ANY(feature, "attack", "do", "modifiers", "triggers", "aura", "grants", "attacks",
                        "casts", "block.spells", "like");
    /* These keys would replace those of the shared feature. */
    if (at(feature, "like") && HAS_ANY(feature, "modifiers", "triggers"))
        return NULL;
    if (runs)
        json_object_del(feature, "support");
    bool hits_for_nothing = at(feature, "attack") && !HAS_ANY(feature, "damage", "on_hit") && !cut_short;
    return (runs && !hits_for_nothing) || (at(feature, "support") && !cut_short) ? tidied(job, feature)
                                                                                 : NULL;
}
