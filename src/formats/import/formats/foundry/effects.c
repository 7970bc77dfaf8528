/* Active Effects. Each change names a path in the actor, or for an enchantment in its item. */
#include <stdlib.h>
#include <string.h>

#include "formats/import/formats/foundry/foundry.h"

/* In the order of Foundry's numbers for them. */
typedef enum { CUSTOM, MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE, MODES } Mode;
enum { PRIORITY_PER_MODE = 10, MOST_CHANGES = 1000, SECONDS_PER_ROUND = 6, SECONDS_PER_HOUR = 3600 };

#define NUMBER_KEYS                                                                                          \
    "^system\\.(?:abilities\\.\\w+\\.(?:value|proficient)|skills\\.\\w+\\.value|details\\.cr|"               \
    "attributes\\.(?:ac\\.(?:flat|cover)|hp\\.(?:max|tempmax)|senses\\.ranges\\.\\w+|"                       \
    "movement\\.(?:walk|fly|swim|climb|burrow|bonus))|resources\\.leg(?:act|res)\\.max|"                     \
    "(?:armor\\.)?magicalBonus|armor\\.(?:value|dex)|damage\\.base\\.(?:number|denomination))$"
#define FORMULA_KEYS                                                                                         \
    "^system\\.(?:bonuses\\.(?:[mr][ws]ak\\.(?:attack|damage)|abilities\\.\\w+|spell\\.dc)|"                 \
    "(?:abilities|skills)\\.\\w+\\.bonuses\\.\\w+|damageBonus|damage\\.base\\.(?:bonus|custom\\.formula)|"   \
    "attributes\\.(?:ac\\.(?:bonus|min|formula)|init\\.bonus|hp\\.bonuses\\.\\w+))$|^attack\\.bonus$"
#define LIST_KEYS                                                                                            \
    "^system\\.(?:traits\\.(?:d[riv]|ci)\\.(?:value|bypasses)|properties|damage\\.base\\.types)$"
#define WORD_KEYS                                                                                            \
    "^(?:name|attack\\.ability|system\\.(?:attunement|rarity|traits\\.size|"                                 \
    "attributes\\.(?:ac\\.calc|spellcasting|init\\.ability)))$"
#define FLAG_KEYS                                                                                            \
    "^(?:flags\\.dnd5e\\.(?:initiativeAlert|jackOfAllTrades|diamondSoul|observantFeat)|"                     \
    "system\\.(?:attributes\\.movement\\.hover|proficient|damage\\.base\\.custom\\.enabled))$"
#define IDLE_KEYS                                                                                            \
    "^(?:$|img|ATL\\.|token\\.|flags\\.dnd5e\\.powerfulBuild|system\\.(?:description|price|weight|"          \
    "currency|tools|attributes\\.(?:encumbrance|attunement)|traits\\.(?:languages|\\w+Prof)))"
/* What fray's own items and features give during a fight, and not in the numbers of a stat block. */
#define KEYS_OF_RULES                                                                                        \
    "^system\\.(?:bonuses|(?:abilities|skills)\\.\\w+\\.bonuses|traits\\.(?:d[riv]|ci)|"                     \
    "attributes\\.movement\\.(?:fly|swim|climb))\\b"

bool lacks_attunement(const json_t *item)
{
    return is_at(item, "system.attunement", "required") && !number_at(item, "system.attuned");
}

static Mode mode_of(const json_t *change)
{
    static const char *const names[] = {"custom", "multiply", "add", "downgrade", "upgrade", "override"};
    for (int mode = 0; mode < MODES; mode++) {
        if (is_at(change, "type", names[mode]))
            return (Mode)mode;
    }
    int number = at(change, "mode") ? number_at(change, "mode") : ADD;
    return number > 0 && number < MODES ? (Mode)number : CUSTOM;
}

static const char *key_of(Job *job, const json_t *change)
{
    static const Rewrite moves[] = {
        {"^data\\.", "system."},
        {"movement\\.speed$", "movement.walk"},
        {"senses\\.(darkvision|blindsight|tremorsense|truesight)$", "senses.ranges.$1"}};
    return rewritten(job, text_at(change, "key"), moves, COUNT_OF(moves));
}

/* Modules use the custom mode to add to a formula. */
static const char *changed_formula(Job *job, const char *old, Mode mode, const char *value)
{
    if (mode == OVERRIDE || (!*old && mode != MULTIPLY))
        return value;
    if (mode == ADD || mode == CUSTOM)
        return text_from(job, "%s + %s", old, value);
    if (mode == MULTIPLY)
        return text_from(job, "(%s) * (%s)", old, value);
    return text_from(job, "%s(%s, %s)", mode == UPGRADE ? "max" : "min", old, value);
}

static json_t *changed_list(Job *job, const json_t *old, Mode mode, const char *value)
{
    json_t *words = split(job, value, "[\\[\\]\",;]"), *list = new_list(job);
    FOR_VALUES (word, mode == OVERRIDE ? NULL : old) {
        if (!lists(words, text_from(job, "-%s", text_at(word, ""))))
            add(job, list, word);
    }
    FOR_VALUES (word, words) {
        if (*text_at(word, "") != '-' && !lists(list, text_at(word, "")))
            add(job, list, word);
    }
    return list;
}

/* NULL for a change that is not read. */
static json_t *changed_value(const Actor *actor, const json_t *target, const char *key, const json_t *change)
{
    Job *job = actor->job;
    Mode mode = mode_of(change);
    const char *old = formula_at(job, target, key), *value = formula_at(job, change, "value");
    if (has(job, key, NUMBER_KEYS) && mode != CUSTOM)
        return new_number(job, total_of(&(Use){.actor = actor}, changed_formula(job, old, mode, value)));
    if (has(job, key, FORMULA_KEYS))
        return new_text(job, changed_formula(job, old, mode, value));
    if (has(job, key, LIST_KEYS))
        return changed_list(job, at(target, key), mode, value);
    if (has(job, key, FLAG_KEYS))
        return json_boolean(json_is_true(at(change, "value")) || has(job, value, "^(?:true|1)$"));
    if (!has(job, key, WORD_KEYS))
        return NULL;
    const char *slot = strstr(value, "{}");
    if (slot)
        return new_text(job, text_from(job, "%.*s%s%s", (int)(slot - value), value, old, slot + 2));
    return new_text(job, mode == ADD ? text_from(job, "%s%s", old, value) : value);
}

static const char *name_of_effect(Job *job, const json_t *effect)
{
    const char *name = plain_text(job, text_at(effect, at(effect, "name") ? "name" : "label"));
    return *name ? name : "Effect";
}

static json_t *changes_of(const json_t *effect)
{
    return at(effect, at(effect, "changes") ? "changes" : "system.changes");
}

static bool fray_adds_it(Job *job, const json_t *owner, const char *key)
{
    return at(owner, "fray.run") &&
           (has(job, key, KEYS_OF_RULES) || (!at(owner, "fray.in_ac") && has(job, key, "\\.ac\\.bonus$")));
}

/* `owner` is the item that has the effect, or the actor. */
static void apply_change(const Actor *actor, json_t *target, json_t *owner, const json_t *effect,
                         const json_t *change)
{
    Job *job = actor->job;
    const char *key = key_of(job, change);
    Match activity = find(job, key, "^activities\\[(\\w+)\\]\\.(.*)");
    if (activity.found) {
        target = activity_of_type(target, activity.group[1]);
        key = activity.group[2];
    }
    if (!target || has(job, key, IDLE_KEYS) || fray_adds_it(job, owner, key))
        return;
    json_t *value = changed_value(actor, target, key, change);
    set_path(job, target, key, value);
    if (*take_unread(actor) || !value)
        add(job, list_at(job, map_at(job, owner, "fray"), "unread"),
            pooled(job, json_pack(
                            "{ss ss}", "name", name_of_effect(job, effect), "text",
                            text_from(job, "Its effect on %s (%s)", key, formula_at(job, change, "value")))));
}

/* By a spell, or by a feature such as Martial Arts, which fray runs or reports for itself. */
static bool is_own_doing(const Actor *actor, const json_t *effect)
{
    const json_t *source =
        item_with_id(actor, find(actor->job, text_at(effect, "origin"), "Item\\.(\\w+)").group[1]);
    bool adds_a_bonus = false;
    FOR_VALUES (change, changes_of(effect))
        adds_a_bonus |= has(actor->job, text_at(change, "key"), "magicalBonus$");
    return is_at(source, "type", "spell") ||
           (is_at(source, "type", "feat") && is_at(actor->root, "type", "character") && !adds_a_bonus);
}

void apply_enchantments(const Actor *actor)
{
    Job *job = actor->job;
    FOR_VALUES (item, actor->items) {
        FOR_VALUES (effect, is_at(item, "type", "spell") ? NULL : at(item, "effects")) {
            /* One that comes from the item itself is what the item can put on others. */
            const char *origin = find(job, text_at(effect, "origin"), "\\w*$").group[0];
            bool enchants =
                is_at(effect, "type", "enchantment") || is_at(effect, "flags.dnd5e.type", "enchantment");
            if (enchants)
                set_text(job, effect, "type", "enchantment");
            if (!enchants || number_at(effect, "disabled") || !*origin || is_at(item, "_id", origin) ||
                is_own_doing(actor, effect))
                continue;
            FOR_VALUES (change, changes_of(effect))
                apply_change(actor, item, item, effect, change);
        }
    }
}

typedef struct {
    json_t *owner, *effect, *change;
    int priority, place;
} Pending;

typedef struct {
    Pending changes[MOST_CHANGES];
    int count;
} Queue;

static int compare_pending(const void *a, const void *b)
{
    const Pending *first = a, *second = b;
    return first->priority != second->priority ? first->priority - second->priority
                                               : first->place - second->place;
}

static bool is_suppressed(Job *job, const json_t *item)
{
    bool must_be_equipped = !is_at(item, "type", "consumable") ||
                            has(job, text_at(item, "system.type.value"), "^(?:rod|trinket|wand)$");
    return (must_be_equipped && json_is_false(at(item, "system.equipped"))) || lacks_attunement(item);
}

static void enqueue(const Actor *actor, Queue *queue, json_t *owner, json_t *effect)
{
    Job *job = actor->job;
    if (number_at(effect, "disabled") || is_at(effect, "type", "enchantment") || is_suppressed(job, owner))
        return;
    if (at(effect, "statuses.0") || at(effect, "flags.core.statusId"))
        note_on(job, actor->root, "it starts a fight without the condition of its effect \"%s\"",
                name_of_effect(job, effect));
    int seconds = max_of(number_at(effect, "duration.seconds"),
                         number_at(effect, "duration.rounds") * SECONDS_PER_ROUND);
    if (seconds && at(changes_of(effect), "0") && owner == actor->root) {
        bool is_brief = seconds < SECONDS_PER_HOUR;
        note_on(job, actor->root, "its effect \"%s\" is %s", name_of_effect(job, effect),
                is_brief ? "left out, since it lasts less than an hour" : "counted as if it never ended");
        if (is_brief)
            return;
    }
    FOR_VALUES (change, changes_of(effect)) {
        if (queue->count == MOST_CHANGES) {
            note_on(job, actor->root, "its effect \"%s\" is past the limit of 1,000 changes",
                    name_of_effect(job, effect));
            return;
        }
        int priority =
            at(change, "priority") ? number_at(change, "priority") : (int)mode_of(change) * PRIORITY_PER_MODE;
        queue->changes[queue->count] = (Pending){
            .owner = owner, .effect = effect, .change = change, .priority = priority, .place = queue->count};
        queue->count++;
    }
}

/* Before dnd5e 3, the actor held a copy of each effect of its items, and only the copy counted. Returns the
 * item whose effect this is, or else the actor. */
static json_t *claim_copy(const Actor *actor, const json_t *copy)
{
    Job *job = actor->job;
    json_t *item = item_with_id(actor, find(job, text_at(copy, "origin"), "Item\\.(\\w+)$").group[1]);
    FOR_VALUES (effect, at(item, "effects")) {
        if (!json_is_false(at(effect, "transfer")) &&
            strcmp(name_of_effect(job, effect), name_of_effect(job, copy)) == 0) {
            set(job, effect, "transfer", json_false());
            return item;
        }
    }
    return at(item, "fray.run") ? item : actor->root;
}

void apply_effects(const Actor *actor)
{
    Job *job = actor->job;
    Queue *queue = allocate_zeroed(1, sizeof *queue);
    job->out_of_memory |= !queue;
    if (!queue)
        return;
    FOR_VALUES (effect, at(actor->root, "effects"))
        enqueue(actor, queue, claim_copy(actor, effect), effect);
    FOR_VALUES (item, actor->items) {
        FOR_VALUES (effect, at(item, "effects")) {
            if (!json_is_false(at(effect, "transfer")) &&
                !lists(at(item, "flags.dnd5e.riders.effect"), text_at(effect, "_id")))
                enqueue(actor, queue, item, effect);
        }
    }
    qsort(queue->changes, (size_t)queue->count, sizeof(Pending), compare_pending);
    for (const Pending *next = queue->changes; next < queue->changes + queue->count; next++)
        apply_change(actor, actor->root, next->owner, next->effect, next->change);
    deallocate(queue);
}
