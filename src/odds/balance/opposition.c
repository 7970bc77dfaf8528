#include "odds/balance/opposition.h"

#include "odds/balance/changes.h"
#include "odds/day/day_source.h"

static bool is_in_any_fight(const Opposition *opposition, const char *name)
{
    for (int i = 0; i < opposition->fight_count; i++) {
        if (has_foe_named(&opposition->fights[i], name))
            return true;
    }
    return false;
}

bool opposition_read(Opposition *opposition, const Day *day, const fray_scenario *scenario, FoeLimits limits,
                     fray_error *error)
{
    *opposition = (Opposition){.day = day};
    for (int i = 0; i < (day ? day->fight_count : 1); i++) {
        Foes *foes = &opposition->fights[opposition->fight_count++];
        if (!foes_read(foes, day ? day->fights[i] : scenario, limits, error))
            return false;
        opposition->fewest_added += foes->fewest_added;
        opposition->most_added += foes->most_added;
        opposition->most_minions += foes->most_minions;
    }
    for (const char *const *name = limits.keep; name && *name; name++) {
        if (!is_in_any_fight(opposition, *name))
            return refuse_to_keep(opposition->fights, *name, error);
    }
    return true;
}

void opposition_free(Opposition *opposition)
{
    for (int i = 0; i < opposition->fight_count; i++)
        foes_free(&opposition->fights[i]);
}

/* A fight's claim on what is shared out, and the most that it can take. */
typedef struct {
    int weight, most, share;
} Claim;

/* Each goes to the fight that is furthest behind its proportion, and among equals to the latest. So one more
 * in all never takes one from any fight. */
static void share_in_proportion(Claim *claims, int count, int total)
{
    for (int given = 0; given < total; given++) {
        Claim *next = NULL;
        for (Claim *claim = claims; claim < claims + count; claim++) {
            if (claim->share < claim->most &&
                (!next || (2 * claim->share + 1) * next->weight <= (2 * next->share + 1) * claim->weight))
                next = claim;
        }
        if (next)
            next->share++;
    }
}

static int count_changeable(const Foes *foes)
{
    int count = 0;
    for (int i = 0; i < foes->groups.count; i++) {
        if (!foes->groups.items[i].is_kept)
            count += foes->groups.items[i].count;
    }
    return count;
}

/* The part of an adjustment that falls to one fight. */
static Adjustment share_of(const Opposition *opposition, Adjustment whole, int fight)
{
    Claim added[MAX_FIGHTS] = {0}, minions[MAX_FIGHTS] = {0};
    for (int i = 0; i < opposition->fight_count; i++) {
        const Foes *foes = &opposition->fights[i];
        added[i].weight = count_changeable(foes);
        added[i].most = whole.added < 0 ? -foes->fewest_added : foes->most_added;
        minions[i] = (Claim){.weight = 1, .most = foes->most_minions};
    }
    share_in_proportion(added, opposition->fight_count, abs(whole.added));
    share_in_proportion(minions, opposition->fight_count, whole.minions);
    return (Adjustment){.added = sign_of(whole.added) * added[fight].share,
                        .minions = minions[fight].share,
                        .hp_percent = whole.hp_percent};
}

/* Hit Points are whole numbers, so many percentages make the same foes. */
bool make_the_same_foes(const Opposition *opposition, Adjustment a, Adjustment b)
{
    if (a.added != b.added || a.minions != b.minions)
        return false;
    for (const Foes *foes = opposition->fights; foes < opposition->fights + opposition->fight_count; foes++) {
        for (int i = 0; i < foes->groups.count; i++) {
            const Group *group = &foes->groups.items[i];
            if (hp_in_group(group, a.hp_percent) != hp_in_group(group, b.hp_percent))
                return false;
        }
    }
    return true;
}

json_t *opposition_source(const Opposition *opposition, Adjustment adjustment)
{
    if (!opposition->day)
        return adjusted_source(opposition->fights, adjustment);
    json_t *scenarios = json_array();
    for (int i = 0; i < opposition->fight_count; i++)
        push(&scenarios, adjusted_source(&opposition->fights[i], share_of(opposition, adjustment, i)));
    return day_source_with(opposition->day, scenarios);
}

json_t *opposition_changes(const Opposition *opposition, Adjustment adjustment)
{
    if (!opposition->day)
        return changes_json(opposition->fights, adjustment);
    json_t *all = json_array();
    for (int i = 0; i < opposition->fight_count; i++) {
        json_t *changes = changes_json(&opposition->fights[i], share_of(opposition, adjustment, i));
        if (!changes)
            push(&all, NULL);
        FOR_VALUES (change, changes) {
            json_t *placed = json_copy(change);
            put(&placed, "fight", json_integer(i + 1));
            push(&all, placed);
        }
        json_decref(changes);
    }
    return all;
}

static json_t *sentence_about_fight(const Foes *foes, int number, const json_t *sentence)
{
    const char *name = text_of(content_of(foes->scenario), foes->scenario->name);
    if (*name)
        return json_sprintf("%s: %s", name, json_string_value(sentence));
    return json_sprintf("Fight %d: %s", number, json_string_value(sentence));
}

json_t *opposition_sentences(const Opposition *opposition, Adjustment adjustment)
{
    if (!opposition->day)
        return change_sentences(opposition->fights, adjustment);
    json_t *all = json_array();
    for (int i = 0; i < opposition->fight_count; i++) {
        const Foes *foes = &opposition->fights[i];
        json_t *sentences = change_sentences(foes, share_of(opposition, adjustment, i));
        if (!sentences)
            push(&all, NULL);
        FOR_VALUES (sentence, sentences)
            push(&all, sentence_about_fight(foes, i + 1, sentence));
        json_decref(sentences);
    }
    return all;
}
