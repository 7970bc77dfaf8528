#include "odds/balance/opposition.h"

#include "odds/balance/bands.h"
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

static void find_boss(Opposition *opposition)
{
    int strongest = 0;
    for (int i = 0; i < opposition->fight_count; i++) {
        const Group *group = strongest_group(&opposition->fights[i]);
        int strength = strength_of(group->block);
        if (strength < strongest)
            continue;
        bool stands_out = strength > strongest && (group->count == 1 || group->block->legendary_uses);
        opposition->boss = stands_out ? group->block : NULL;
        opposition->boss_fight = i;
        strongest = strength;
    }
}

/* In a day, a fight whose numbers are all kept grows by minions while the others grow by numbers. */
static bool grows_by_minions(const Opposition *opposition, const Foes *foes)
{
    return opposition->day && !foes->most_added && foes->minion;
}

static int room_to_grow(const Opposition *opposition, const Foes *foes)
{
    return grows_by_minions(opposition, foes) ? foes->most_minions : foes->most_added;
}

bool opposition_read(Opposition *opposition, const Day *day, const fray_scenario *scenario, FoeLimits limits,
                     fray_error *error)
{
    *opposition = (Opposition){.day = day, .added_first = UNSET, .taken_first = UNSET};
    for (int i = 0; i < (day ? day->fight_count : 1); i++) {
        Foes *foes = &opposition->fights[opposition->fight_count++];
        if (!foes_read(foes, day ? day->fights[i] : scenario, limits, error))
            return false;
        opposition->fewest_added += foes->fewest_added;
        opposition->most_added += room_to_grow(opposition, foes);
    }
    if (day)
        find_boss(opposition);
    else
        opposition->most_minions = opposition->fights->most_minions;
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
    double weight;
    int most, share;
    int first; /* what it was given beforehand, besides */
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

/* How many of what a fight gains or loses would be worth all its XP, so that each changes by the same part.
 */
static double weight_of(const Opposition *opposition, const Foes *foes)
{
    double whole = 0, changeable = 0;
    int count = 0;
    for (const Group *group = foes->groups.items; group < foes->groups.items + foes->groups.count; group++) {
        double strength = (double)group->count * strength_of(group->block);
        whole += strength;
        if (!group->is_kept) {
            changeable += strength;
            count += group->count;
        }
    }
    if (grows_by_minions(opposition, foes))
        return whole / strength_of(foes->minion);
    return count ? whole * count / changeable : 0;
}

/* Shares out those that go toward making the boss's the hardest fight, and returns how many they are. */
static int share_first(const Opposition *opposition, Claim *claims, int added)
{
    int first = min_of(abs(added), max_of(0, added > 0 ? opposition->added_first : opposition->taken_first));
    Claim some[MAX_FIGHTS] = {0};
    for (int i = 0; i < opposition->fight_count; i++) {
        if ((i == opposition->boss_fight) == (added > 0))
            some[i] = claims[i];
    }
    share_in_proportion(some, opposition->fight_count, first);
    int given = 0;
    for (int i = 0; i < opposition->fight_count; i++) {
        claims[i].first = some[i].share;
        claims[i].most -= some[i].share;
        given += some[i].share;
    }
    return given;
}

/* The part of an adjustment that falls to one fight. */
static Adjustment share_of(const Opposition *opposition, Adjustment whole, int fight)
{
    if (!opposition->day)
        return whole;
    Claim claims[MAX_FIGHTS] = {0};
    for (int i = 0; i < opposition->fight_count; i++) {
        const Foes *foes = &opposition->fights[i];
        claims[i].weight = weight_of(opposition, foes);
        claims[i].most = whole.added < 0 ? -foes->fewest_added : room_to_grow(opposition, foes);
    }
    int given = share_first(opposition, claims, whole.added);
    share_in_proportion(claims, opposition->fight_count, abs(whole.added) - given);
    int share = sign_of(whole.added) * (claims[fight].first + claims[fight].share);
    if (grows_by_minions(opposition, &opposition->fights[fight]))
        return (Adjustment){.minions = share, .hp_percent = whole.hp_percent};
    return (Adjustment){.added = share, .hp_percent = whole.hp_percent};
}

double share_of_usual_hp(const Opposition *opposition, Adjustment adjustment)
{
    int64_t usual = 0, adjusted = 0;
    for (int fight = 0; fight < opposition->fight_count; fight++) {
        const Foes *foes = &opposition->fights[fight];
        int counts[MAX_CREATURES];
        count_groups(foes, share_of(opposition, adjustment, fight).added, counts);
        for (int i = 0; i < foes->groups.count; i++) {
            usual += (int64_t)counts[i] * foes->groups.items[i].block->hp;
            adjusted += (int64_t)counts[i] * hp_in_group(&foes->groups.items[i], adjustment.hp_percent);
        }
    }
    return usual ? (double)adjusted / (double)usual : 1;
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

json_t *sentence_about_fight(const Opposition *opposition, int fight, const json_t *sentence)
{
    const Foes *foes = &opposition->fights[fight];
    const char *name = text_of(content_of(foes->scenario), foes->scenario->name);
    if (*name)
        return json_sprintf("%s: %s", name, json_string_value(sentence));
    return json_sprintf("Fight %d: %s", fight + 1, json_string_value(sentence));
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
            push(&all, sentence_about_fight(opposition, i, sentence));
        json_decref(sentences);
    }
    return all;
}
