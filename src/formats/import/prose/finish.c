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

/* A book means these to last when it gives no end. With any other condition, an end has been missed. */
static bool can_last(const json_t *effect)
{
    FOR_VALUES (condition, at(effect, "condition")) {
        if (!strstr("blinded deafened invisible petrified poisoned unconscious", text_at(condition, "")))
            return false;
    }
    return true;
}

static bool is_whole(json_t *effect, bool cut_short)
{
    bool ends = HAS_ANY(effect, "until", "rounds", "while", "repeat_save", "escape", "grapple", "ends_on",
                        "concentration");
    bool for_good = at(effect, "for_good") || (at(effect, "tags") && !cut_short) ||
                    (at(effect, "condition") && !cut_short && can_last(effect));
    bool awaits_failure = at(effect, "repeats_once") && !at(effect, "repeat_fail.0");
    bool does_something = HAS_ANY(effect, "condition", "also", "grapple", "modifiers", "triggers", "zone");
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
        if (!then || at(step, "summon") || at(step, "if.0") || json_is_object(at(step, "if")) ||
            json_is_string(at(step, "if")))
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

/* The keys of a map in the order in which one would write them. All others stand between these two lists. */
static const char *const first_keys[] = {
    "option",   "name",   "id",     "cost",  "uses", "lair_uses", "recovers", "recharge", "once_a_round",
    "requires", "attack", "to_hit", "reach", "area", "target",    "range",    "sight",    "when",
    "whose",    "each",   "if",     "save",  "dc",   "damage",    "half"};
static const char *const last_keys[] = {"do", "missing"};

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

static json_t *tidied_map(Job *job, json_t *map)
{
    const char *key;
    json_t *part, *parts = new_map(job);
    if (json_object_get(map, "kind"))
        map = with_kind_as_key(job, map);
    json_object_foreach (map, key, part)
        set(job, parts, key, strcmp(key, "block") == 0 ? part : tidied(job, part));
    if (json_object_size(parts) <= 1) {
        bool needless = at(parts, "all") || json_is_object(at(parts, "any"));
        return needless ? json_object_iter_value(json_object_iter(parts)) : parts;
    }
    json_t *ordered = new_map(job);
    for (int i = 0; i < COUNT_OF(first_keys); i++)
        set(job, ordered, first_keys[i], json_object_get(parts, first_keys[i]));
    json_object_update_missing(ordered, parts);
    for (int i = 0; i < COUNT_OF(last_keys); i++) {
        json_object_del(ordered, last_keys[i]);
        set(job, ordered, last_keys[i], json_object_get(parts, last_keys[i]));
    }
    return ordered;
}

json_t *tidied(Job *job, json_t *value)
{
    if (json_is_object(value))
        return tidied_map(job, value);
    if (!json_is_array(value))
        return value;
    json_t *list = new_list(job);
    FOR_VALUES (item, value)
        add(job, list, tidied(job, item));
    return json_array_size(list) <= 1 ? at(list, "0") : list;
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
    FOR_VALUES (part, damage) {
        if (json_array_set(at(both, "damage"), part_index, part) != 0)
            return false;
    }
    return !(at(feature, "range") && at(feature, "if.0"));
}

/* An attack that can do something else in place of its damage has an option for each. */
static bool offer_instead(Job *job, json_t *feature)
{
    if (at(feature, "options") || !at(feature, "instead.0"))
        return false;
    json_t *other_damage = new_list(job);
    FOR_VALUES (part, at(feature, "damage")) {
        if (at(feature, "instead_of") && !strstr(text_at(part, ""), text_at(feature, "instead_of")))
            add(job, other_damage, part);
    }
    set(job, feature, "options",
        pooled(job, json_pack("[{ss sO* sO*} {ss sO sO}]", "option", "damage", "damage",
                              at(feature, "damage"), "on_hit", at(feature, "on_hit"), "option", "no-damage",
                              "damage", other_damage, "on_hit", at(feature, "instead"))));
    json_object_del(feature, "instead_of");
    json_object_del(feature, "damage");
    json_object_del(feature, "on_hit");
    json_object_del(feature, "instead");
    return true;
}

/* Each summons of the feature, or of its options, lasts only as long as `test` holds. */
static void bind_summons(Job *job, json_t *feature, json_t *test)
{
    FOR_VALUES (option, at(feature, "options"))
        bind_summons(job, option, test);
    FOR_VALUES (step, at(feature, "do"))
        set(job, step, "while", test);
}

/* What is called comes at the start of its caller's turn, so many rounds on. */
static void delay(Job *job, const char *id, json_t *feature, json_t *rounds)
{
    FOR_VALUES (option, at(feature, "options"))
        delay(job, id, option, rounds);
    json_t *steps = at(feature, "do");
    if (!at(steps, "0"))
        return;
    add_text_to(job, steps, "end");
    set(job, feature, "do",
        pooled(job, json_pack("[{ss sO s{ss s[{si} {s{s{s[si]}} sO}]}}]", "effect", id, "count", rounds,
                              "triggers", "when", "turn_start", "do", "count", -1, "if", "not", "at_least",
                              "count", 1, "then", steps)));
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
    if (!at(feature, "limbs"))
        set(job, feature, "limbs", at(feature, "likely_limbs"));
    json_object_del(feature, "likely_limbs");
    /* A limb that is busy with one creature bars the attack only if there is no other limb. */
    if (at(feature, "ties_a_limb") && number_at(feature, "limbs") <= 1)
        add(job, list_at(job, feature, "if"), at(feature, "ties_a_limb"));
    json_object_del(feature, "ties_a_limb");
    if (at(feature, "two_handed") && (at(feature, "options") || !offer_two_hands(draft)))
        return NULL;
    if (at(feature, "instead") && !offer_instead(job, feature))
        return NULL;
    if (at(feature, "stays_while"))
        bind_summons(job, feature, at(feature, "stays_while"));
    json_object_del(feature, "stays_while");
    if (at(feature, "delay"))
        delay(job, text_at(draft->prose->entry, "id"), feature, at(feature, "delay"));
    else if (at(feature, "calls") && cut_short)
        return NULL; /* What is not read may say that they come later. */
    json_object_del(feature, "delay");
    json_object_del(feature, "calls");
    if (at(feature, "plans")) {
        set(job, feature, "attacks", written_plans(job, at(feature, "plans")));
        json_object_del(feature, "plans");
    }
    if (json_equal(at(feature, "reach"), new_number(job, 5)))
        json_object_del(feature, "reach");
    /* A trait's steps would otherwise be free to use at any time. */
    if (is_at(draft->prose->entry, "section", "traits") &&
        HAS_ANY(feature, "do", "attack", "grants", "shapes") && !HAS_ANY(feature, "when", "cost"))
        return NULL;
    bool runs = HAS_ANY(feature, "attack", "do", "modifiers", "triggers", "aura", "grants", "attacks",
                        "casts", "block.spells", "like", "shapes", "options.0.do");
    /* These keys would replace those of the shared feature. */
    if (at(feature, "like") && HAS_ANY(feature, "modifiers", "triggers"))
        return NULL;
    if (runs)
        json_object_del(feature, "support");
    bool hits_for_nothing =
        at(feature, "attack") && !HAS_ANY(feature, "damage", "on_hit", "options") && !cut_short;
    return (runs && !hits_for_nothing) || (at(feature, "support") && !cut_short) ? tidied(job, feature)
                                                                                 : NULL;
}
