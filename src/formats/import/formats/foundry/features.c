/* A monster's items as the entries of a printed block. */
#include <string.h>

#include "formats/import/formats/foundry/foundry.h"

#define LIMITED "\\(.*(?:recharge|\\d ?/ ?[a-z])"

/* The first that takes some time, since an item may begin with what happens later. */
static json_t *main_activity(const json_t *item)
{
    FOR_VALUES (activity, at(item, "system.activities")) {
        if (*text_at(activity, "activation.type") && !is_at(activity, "activation.type", "special"))
            return activity;
    }
    return at(item, "system.activities.0");
}

static const char *uses_text(const Use *use, const json_t *uses)
{
    static const char *const periods[][2] = {
        {"^(?:sr|initiative)$", "Short Rest"}, {"^turn$", "Turn"}, {"^(?:turn|round)", "Round"}, {"", "Day"}};
    Job *job = use->actor->job;
    int most = total_of(use, formula_at(job, uses, "max"));
    FOR_VALUES (recovery, at(uses, "recovery")) {
        int lowest = number_at(recovery, "formula");
        if (is_at(recovery, "period", "recharge"))
            return text_from(job, " (Recharge %d)", lowest ? lowest : 6);
    }
    if (most <= 0)
        return "";
    return text_from(job, " (%d/%s)", most,
                     first_meaning(job, text_at(uses, "recovery.0.period"), periods, COUNT_OF(periods)));
}

/* Another item whose uses this one spends. */
static json_t *shared_item(const Use *use)
{
    FOR_VALUES (spent, at(use->activity, "consumption.targets")) {
        json_t *other = item_with_id(use->actor, text_at(spent, "target"));
        if (is_at(spent, "type", "itemUses") && other && other != use->item)
            return other;
    }
    return NULL;
}

static const char *limits_of(const Use *use, const char *name)
{
    const Actor *actor = use->actor;
    Job *job = actor->job;
    int resistances = number_at(actor->system, "resources.legres.max");
    if (has(job, name, LIMITED))
        return "";
    if (resistances && has(job, name, "^legendary resistance")) {
        if (number_at(actor->system, "resources.lair.adds"))
            return text_from(job, " (%d/Day, or %d/Day in Lair)", resistances, resistances + 1);
        return text_from(job, " (%d/Day)", resistances);
    }
    const char *limit = uses_text(use, at(use->item, "system.uses"));
    /* Each spell of a list has an activity, and uses, of its own. */
    bool is_list = is_at(use->activity, "type", "cast") && has(job, name, "spellcasting");
    if (!*limit && !is_list)
        limit = uses_text(use, at(use->activity, "uses"));
    return *limit ? limit : uses_text(use, at(shared_item(use), "system.uses"));
}

static const char *section_of(const Use *use, const char *name, const char *text)
{
    static const char *const sections[][2] = {{"^action$", "actions"},
                                              {"^bonus$", "bonus_actions"},
                                              {"^reaction", "reactions"},
                                              {"^(?:legendary|mythic)$", "legendary_actions"},
                                              {"^lair$", "lair_actions"}};
    Job *job = use->actor->job;
    const char *section =
        first_meaning(job, text_at(use->activity, "activation.type"), sections, COUNT_OF(sections));
    if (has(job, text, "^[^.]*(?:as a|use a) bonus action|^[^.]*spellcast(?:er|ing ability is)"))
        return "traits";
    if (!section && has(job, name, "^multiattack"))
        return "actions";
    return section ? section : "traits";
}

/* One item may hold them all as a list, or only the general rule. */
static void read_lair_actions(const Actor *actor, json_t *item, json_t *block)
{
    Job *job = actor->job;
    const char *html = text_at(item, "system.description.value");
    int count = 0;
    for (Match option; (option = find(job, html, "(?s)<li\\b[^>]*>(.*?)</li>")).found; html += option.end) {
        const char *text = filled_text(actor, item, option.group[1]);
        Match named = find(job, text, "^(" TITLE ")\\. ");
        count++;
        add_entry(job, block, "lair_actions",
                  named.found ? named.group[1] : text_from(job, "Lair Action %d", count),
                  named.found ? text + named.end : text);
    }
    if (!count && !has(job, html, "if a legendary creature has lair actions"))
        add_entry(job, block, "lair_actions", "Lair Actions", printed_description(actor, item));
}

/* In sentences that the grammar does not know, so that the feature is not taken for whole. */
static const char *with_what_is_unread(const Use *use, const char *text)
{
    Job *job = use->actor->job;
    const char *terms = take_unread(use->actor);
    if (shared_item(use))
        text = text_from(job, "%s Foundry shares its uses with %s.", text,
                         plain_text(job, text_at(shared_item(use), "name")));
    if (*terms)
        text = text_from(job, "%s Foundry also counts %s.", text, terms);
    return *text ? text : "Foundry has no description of it.";
}

/* "Breath Weapons" holds the text of each breath, which is also an item, so that it can be rolled. */
static bool is_an_option_elsewhere(const Actor *actor, const json_t *item, const char *name)
{
    Job *job = actor->job;
    const char *heading = text_from(job, "%s.", replaced(job, name, " *\\(.*", ""));
    FOR_VALUES (other, actor->items) {
        const char *text = text_at(other, "fray.options");
        if (other != item && strstr(text, heading))
            return true;
    }
    return false;
}

static void find_options(const Actor *actor)
{
    Job *job = actor->job;
    FOR_VALUES (item, actor->items) {
        const char *html = text_at(item, "system.description.value");
        if (is_at(item, "type", "feat") &&
            has(job, html, "(?s)uses one of the following.*(?:saving throw|/save)"))
            set_path(job, item, "fray.options", new_text(job, plain_text(job, html)));
    }
}

static void read_feature(const Actor *actor, json_t *item, json_t *block)
{
    Job *job = actor->job;
    Use use = {.actor = actor, .item = item, .activity = main_activity(item)};
    /* The D&D Beyond importer may leave the start of the text in the name, and the name in the text. */
    const char *name =
        replaced(job, plain_text(job, text_at(item, "name")), "[.:] " ATTACK_START ".*|[.:]$", "");
    if (has(job, name, "^lair actions$")) {
        read_lair_actions(actor, item, block);
        return;
    }
    if (!at(item, "fray.options") && is_an_option_elsewhere(actor, item, name))
        return;
    const char *text = printed_description(actor, item);
    Match heading = find(job, text, "^([^.:(\\n]+?)( ?\\([^()]*\\))?[.:]\\s+");
    if (heading.found && !has(job, heading.group[1], "^" ATTACK_START "$") &&
        strcmp(id_from(job, heading.group[1]), id_from(job, replaced(job, name, "\\(.*", ""))) == 0) {
        name = strchr(name, '(') ? name : text_from(job, "%s%s", name, heading.group[2]);
        text += heading.end;
    }
    if (has(job, name, "^legendary actions$")) {
        if (!at(block, "legendary"))
            set_text(job, block, "legendary", text);
        return;
    }
    if (has(job, name, "^regional effects$") && has(job, text, "^the mere presence of a legendary creature"))
        return;
    const char *section = section_of(&use, name, text);
    int cost = number_at(use.activity, "activation.value");
    name = text_from(job, "%s%s", name, limits_of(&use, name));
    if (strcmp(section, "legendary_actions") == 0 && cost > 1 && !has(job, name, "\\(.*\\d actions"))
        name = text_from(job, "%s (Costs %d Actions)", name, cost);
    if (is_at(use.activity, "activation.type", "mythic"))
        name = text_from(job, "%s (Mythic Only)", name);
    add_entry(job, block, section, name, with_what_is_unread(&use, text));
}

static void add_unread_effects(const Actor *actor, const json_t *owner, json_t *block)
{
    FOR_VALUES (effect, at(owner, "fray.unread"))
        add_entry(actor->job, block, "traits", text_at(effect, "name"), text_at(effect, "text"));
}

static bool is_gear_that_matters(Job *job, const json_t *item)
{
    if (!has(job, text_at(item, "type"), "^(?:weapon|equipment|consumable)$"))
        return false;
    if (has(job, text_at(item, "system.type.value"), "^(?:light|medium|heavy|shield)$"))
        return number_at(item, "system.equipped");
    return lists(at(item, "system.properties"), "mgc") || is_at(item, "system.type.value", "potion") ||
           has(job, text_at(item, "system.rarity"), "^(?!common).") || activity_of_type(item, "attack") ||
           activity_of_type(item, "save");
}

void read_item_features(const Actor *actor, json_t *block)
{
    Job *job = actor->job;
    json_t *gear = new_list(job);
    find_options(actor);
    FOR_VALUES (item, actor->items) {
        const char *description = text_at(item, "system.description.value");
        bool is_weapon = is_at(item, "type", "weapon") &&
                         (at(item, "system.activities.0") || has(job, description, "to hit|attack"));
        bool is_feature = is_weapon || is_at(item, "type", "feat");
        if (is_feature)
            read_feature(actor, item, block);
        else if (is_gear_that_matters(job, item))
            add_text_to(job, gear, replaced(job, plain_text(job, text_at(item, "name")), "[,;]", ""));
        /* A feat's description says what its effects do. */
        if (!is_at(item, "type", "feat") || !*description)
            add_unread_effects(actor, item, block);
    }
    add_unread_effects(actor, actor->root, block);
    set_text(job, block, "gear", joined(job, gear, ", "));
}
