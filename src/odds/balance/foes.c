#include "odds/balance/foes.h"

#include <math.h>

#include "engine/base/names.h"
#include "odds/balance/bands.h"
#include "odds/studies/source.h"

enum { MOST_ADDED = 40, MOST_MINIONS = 20 };

static int percent_of(int number, int percent)
{
    return (int)(((int64_t)number * percent + 50) / 100);
}

int hp_in_group(const Group *group, int percent)
{
    return clamp(percent_of(group->block->hp, percent), group->least_hp, group->most_hp);
}

/* Hit Points stay within half as many again or half as few, and within what the creature's Hit Dice can roll.
 */
static void find_believable_hp(const Content *content, Group *group)
{
    const Block *block = group->block;
    group->least_hp = max_of(1, (block->hp * LEAST_HP_PERCENT + 99) / 100);
    group->most_hp = min_of(MAX_HP, block->hp * MOST_HP_PERCENT / 100);
    if (!block->hit_dice)
        return;
    const Amount *hit_dice = &content_node(content, block->hit_dice)->amount;
    int64_t lowest = hit_dice->flat, highest = hit_dice->flat;
    FOR_NODES (node, content, hit_dice->dice) {
        if (node->term.sign < 0 || node->term.keep)
            return;
        lowest += node->term.count;
        highest += (int64_t)node->term.count * node->term.sides;
    }

    /* Hit Points that the user has set outside that range have left the dice behind. */
    if (block->hp < lowest || block->hp > highest)
        return;
    if (lowest > group->least_hp)
        group->least_hp = (int)lowest;
    if (highest < group->most_hp)
        group->most_hp = (int)highest;
}

const char *group_id(const Foes *foes, const Group *group)
{
    return text_of(content_of(foes->scenario), group->is_named ? group->first->id : group->block->id);
}

static int count_written_together(const fray_scenario *scenario, const Member *first)
{
    const Member *end = scenario->members.items + scenario->members.count;
    int count = 1;
    while (first + count < end && first[count].entry == first->entry)
        count++;
    return count;
}

static const json_t *entry_of(const Foes *foes, int side, int place)
{
    const json_t *sides = json_object_get(foes->source, "sides");
    return json_array_get(json_object_get(json_array_get(sides, (size_t)side), "members"), (size_t)place);
}

static Group read_group(const Foes *foes, const Member *first, int place, FoeLimits limits)
{
    const Content *content = content_of(foes->scenario);
    const json_t *entry = entry_of(foes, first->side, place);
    Group group = {.side = first->side,
                   .place = place,
                   .first = first,
                   .block = content_block(content, first->block),
                   .count = count_written_together(foes->scenario, first),
                   .least_count = limits.keeps_the_lineup ? 1 : 0};
    group.is_named = group.count == 1 && (json_object_get(entry, "id") || json_object_get(entry, "name"));
    bool is_in_a_fixed_order = json_object_get(foes->source, "order");
    group.is_kept = group.is_named || group.block->legendary_uses || first->mount || is_in_a_fixed_order;
    find_believable_hp(content, &group);
    return group;
}

static bool read_groups(Foes *foes, FoeLimits limits)
{
    const Member *members = foes->scenario->members.items;
    int place = 0;
    for (int i = 0; i < foes->scenario->members.count;
         i += count_written_together(foes->scenario, &members[i])) {
        if (members[i].side == 0)
            continue;
        if (members[i].side != members[i - 1].side)
            place = 0;
        Group group = read_group(foes, &members[i], place++, limits);
        if (!list_add(&foes->groups, group))
            return false;
    }
    return true;
}

/* By its creature, by the id that it was written with, or by that of one of its members. */
static bool goes_by(const Foes *foes, const Group *group, const char *name)
{
    const Content *content = content_of(foes->scenario);
    const json_t *entry = entry_of(foes, group->side, group->place);
    const char *written_id = json_string_value(json_object_get(entry, "id"));
    if (same_name(text_of(content, group->block->id), name) ||
        same_name(text_of(content, group->block->name), name) || (written_id && same_name(written_id, name)))
        return true;
    for (int i = 0; i < group->count; i++) {
        if (same_name(text_of(content, group->first[i].id), name))
            return true;
    }
    return false;
}

bool has_foe_named(const Foes *foes, const char *name)
{
    for (int i = 0; i < foes->groups.count; i++) {
        if (goes_by(foes, &foes->groups.items[i], name))
            return true;
    }
    return false;
}

bool refuse_to_keep(const Foes *foes, const char *name, fray_error *error)
{
    return bad_input(error, "there is no foe named \"%s\" to keep; name one as the scenario does, such as %s",
                     name, group_id(foes, &foes->groups.items[0]));
}

static void keep_named(Foes *foes, const char *name)
{
    for (Group *group = foes->groups.items; group < foes->groups.items + foes->groups.count; group++) {
        if (goes_by(foes, group, name))
            group->is_kept = true;
    }
}

static void find_range_of_numbers(Foes *foes)
{
    int total = 0, spare = 0;
    bool any_can_change = false;
    for (const Group *group = foes->groups.items; group < foes->groups.items + foes->groups.count; group++) {
        total += group->count;
        if (!group->is_kept) {
            spare += group->count - group->least_count;
            any_can_change = true;
        }
    }
    foes->fewest_added = -min_of(spare, total - 1);
    foes->most_added = any_can_change ? min_of(MOST_ADDED, MAX_CREATURES - foes->scenario->members.count) : 0;
}

const Group *strongest_group(const Foes *foes)
{
    const Group *strongest = foes->groups.items;
    for (const Group *group = strongest; group < foes->groups.items + foes->groups.count; group++) {
        if (strength_of(group->block) > strength_of(strongest->block))
            strongest = group;
    }
    return strongest;
}

static bool is_among_the_foes(const Foes *foes, const Block *kind)
{
    for (int i = 0; i < foes->groups.count; i++) {
        if (foes->groups.items[i].block->key == kind->key)
            return true;
    }
    return false;
}

/* A minion is of the boss's band, or of its type if it has none. It is never the stronger, and at best it is
 * far weaker than the boss and a small part of the fight. */
static const Block *choose_minion(const Foes *foes, const Block *boss, const Bands *bands)
{
    static const double LEAST_OF_THE_FIGHT = 0.04, MOST_OF_THE_FIGHT = 0.1, SHARE_OF_THE_BOSS = 0.25;
    const Content *content = content_of(foes->scenario);
    double budget = budget_against(foes->scenario);
    double ideal = fmax(LEAST_OF_THE_FIGHT * budget,
                        fmin(MOST_OF_THE_FIGHT * budget, SHARE_OF_THE_BOSS * strength_of(boss)));
    bool has_a_band = is_in_any_band(bands, boss->base);
    const Block *best = NULL;
    double least_misfit = INFINITY;
    for (const Band *band = bands->list.items; band < bands->list.items + bands->list.count; band++) {
        if (has_a_band && !is_in_band(band, boss->base))
            continue;
        Band recruits = recruits_from(band, has_a_band ? ANY_TYPE : boss->type, foes->scenario);
        for (int i = 0; i < recruits.count; i++) {
            const Block *block = content_block(content, recruits.creatures[i]);
            double misfit = fabs(log(strength_of(block) / ideal));
            if (strength_of(block) <= strength_of(boss) && !is_among_the_foes(foes, block) &&
                misfit < least_misfit) {
                best = block;
                least_misfit = misfit;
            }
        }
    }
    return best;
}

static bool find_minions(Foes *foes, fray_error *error)
{
    Bands bands;
    bool read = bands_read(&bands, content_of(foes->scenario), error);
    if (read) {
        const Group *boss = strongest_group(foes);
        foes->minion = choose_minion(foes, boss->block, &bands);
        foes->minion_side = boss->side;
        foes->most_minions = foes->minion ? MOST_MINIONS : 0;
    }
    bands_free(&bands);
    return read;
}

bool foes_read(Foes *foes, const fray_scenario *scenario, FoeLimits limits, fray_error *error)
{
    *foes = (Foes){.scenario = scenario};
    if (!fray_scenario_source(scenario))
        return bad_input(error, "a scenario that was built in code cannot be balanced; read it from text");
    foes->source = editable_source(scenario);
    if (!foes->source || !read_groups(foes, limits))
        return out_of_memory(error);
    for (const char *const *name = limits.keep; name && *name; name++)
        keep_named(foes, *name);
    Group *first = foes->groups.items;
    if (foes->groups.count == 1 && first->count == 1 && !limits.multiplies_lone_foe)
        first->is_kept = true;
    find_range_of_numbers(foes);
    if (limits.keeps_the_lineup || json_object_get(foes->source, "order"))
        return true;
    return find_minions(foes, error);
}

void foes_free(Foes *foes)
{
    json_decref(foes->source);
    deallocate(foes->groups.items);
}

/* Does a step of `change` to the first group leave the groups nearer to their proportions than one to the
 * second? Among equals the weakest gains first, and loses first too. */
static bool is_next(const Group *a, int count_of_a, const Group *b, int count_of_b, int change)
{
    int lead = change * ((2 * count_of_a + change) * b->count - (2 * count_of_b + change) * a->count);
    return lead < 0 || (lead == 0 && strength_of(a->block) < strength_of(b->block));
}

void count_groups(const Foes *foes, int added, int counts[MAX_CREATURES])
{
    const Group *groups = foes->groups.items;
    for (int i = 0; i < foes->groups.count; i++)
        counts[i] = groups[i].count;
    int change = sign_of(added);
    for (int step = 0; step < abs(added); step++) {
        int next = -1;
        for (int i = 0; i < foes->groups.count; i++) {
            if (groups[i].is_kept || counts[i] + change < groups[i].least_count)
                continue;
            if (next < 0 || is_next(&groups[i], counts[i], &groups[next], counts[next], change))
                next = i;
        }
        if (next >= 0)
            counts[next] += change;
    }
}
