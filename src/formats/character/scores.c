/* A character's abilities, saves, skills and Hit Points. */
#include <stdio.h>
#include <string.h>

#include "formats/character/draft.h"

enum { USUAL_LIMIT = 20, HIGHEST_SCORE = 30, MULTICLASS_SCORE = 13 };

/* The one that matters most among `abilities` and has room. Returns it, or the first if none has. */
static int raise_one(Draft *draft, int abilities, int limit)
{
    for (int i = 0; i < ABILITIES; i++) {
        int32_t *score = &draft->block.abilities[draft->order[i]];
        if ((abilities & BIT(draft->order[i])) && *score < limit) {
            ++*score;
            return draft->order[i];
        }
    }
    return abilities ? lowest_bit(abilities) : STR;
}

/* In the grant's own feature, `chosen` then stands for the score that was raised, if an amount can read it.
 */
static void raise_one_for(Draft *draft, Grant *grant, int limit)
{
    int abilities = read_words(draft->reader, gift_of(grant, "raises_one"), &ability_words);
    int raised = raise_one(draft, abilities, limit);
    if (!grant->origin.chosen && (raised == STR || raised == DEX))
        grant->origin.chosen = variable_words.words[raised == STR ? OF_STR_SCORE : OF_DEX_SCORE];
}

/* Scores that are given do not say which was raised, so the higher is taken to be. */
static void take_higher_as_raised(Draft *draft)
{
    bool is_dex = draft->block.abilities[DEX] > draft->block.abilities[STR];
    for (int i = 0; i < draft->grants.count; i++) {
        Grant *grant = &draft->grants.items[i];
        const Item *among = gift_of(grant, "raises_one");
        if (among && read_words(draft->reader, among, &ability_words) == (BIT(STR) | BIT(DEX)))
            grant->origin.chosen = variable_words.words[is_dex ? OF_DEX_SCORE : OF_STR_SCORE];
    }
}

/* The standard array by what matters most, and the background's 2 and 1. */
static void deal_scores(Draft *draft)
{
    static const int array[ABILITIES] = {15, 14, 13, 12, 10, 8};
    int rank = 0, raise = 2,
        from_background = read_words(draft->reader, item_at(draft->background, "abilities"), &ability_words);
    FOR_ITEMS (name, item_at(draft->defaults, "abilities")) {
        int ability = draft->order[rank] = read_word(draft->reader, name, &ability_words);
        draft->block.abilities[ability] =
            array[rank++] + (from_background & BIT(ability) && raise ? raise-- : 0);
    }
}

typedef enum { BY_FEATURES, BY_MUNDANE_ITEMS, BY_ALL_ITEMS } Raisers;

static bool is_among(Origin origin, Raisers by)
{
    if (by == BY_FEATURES)
        return !origin.of_item;
    return origin.of_item && (by == BY_ALL_ITEMS || !origin.magical);
}

/* The increases whose limit is `wanted`. Returns that limit if there are any. */
static int raise_scores(Draft *draft, int wanted, Raisers raisers)
{
    int highest = 0;
    FOR_GRANTS (grant, draft) {
        int limit = gift_of(grant, "up_to") ? number_given(draft, grant, "up_to") : USUAL_LIMIT;
        if (limit != wanted || !is_among(grant->origin, raisers))
            continue;
        highest = max_of(highest, limit);
        for (int points = number_given(draft, grant, "improves"); points > 0; points--)
            raise_one(draft, ~0, limit);
        if (gift_of(grant, "raises_one"))
            raise_one_for(draft, &draft->grants.items[grant - draft->grants.items], limit);
        FOR_ITEMS (by, gift_of(grant, "raises")) {
            int32_t *score = &draft->block.abilities[read_word(draft->reader, by->key, &ability_words)];
            *score = max_of(*score, min_of(limit, *score + read_number(draft->reader, by, 1, 10)));
        }
    }
    return highest;
}

static void check_multiclass(Draft *draft, const Item *rules)
{
    int needed = read_words(draft->reader, item_at(rules, "primary"), &ability_words), met = 0;
    FOR_BITS (ability, needed)
        met |= draft->block.abilities[ability] >= MULTICLASS_SCORE ? BIT(ability) : 0;
    if (item_at(rules, "either") ? !met : met != needed)
        break_rule(draft, item_at(draft->map, "class"),
                   "to have several classes, a %s needs %s 13; set \"abilities\"", name_of(rules),
                   ability_words.words[__builtin_ctz((unsigned)(needed & ~met))]);
}

/* With several classes, what each needs comes first. */
static void put_needs_first(Draft *draft)
{
    int32_t *scores = draft->block.abilities;
    int needed = 0;
    for (int i = 0; i < draft->class_count; i++) {
        int primary = read_words(draft->reader, item_at(draft->classes[i].rules, "primary"), &ability_words);
        if (item_at(draft->classes[i].rules, "either"))
            primary = BIT(scores[STR] > scores[DEX] ? STR : DEX);
        needed |= primary;
    }
    FOR_BITS (ability, needed) {
        for (int i = ABILITIES - 1; i >= 0 && scores[ability] < MULTICLASS_SCORE; i--) {
            int32_t *spare = &scores[draft->order[i]], own = scores[ability];
            if (!(needed & BIT(draft->order[i])) && *spare >= MULTICLASS_SCORE) {
                scores[ability] = *spare;
                *spare = own;
            }
        }
    }
}

static void raise_by_items(Draft *draft)
{
    int32_t *scores = draft->block.abilities, own[ABILITIES];
    memcpy(own, scores, sizeof own);
    for (int limit = USUAL_LIMIT; limit <= HIGHEST_SCORE; limit++)
        raise_scores(draft, limit, BY_MUNDANE_ITEMS);
    memcpy(draft->mundane_scores, scores, sizeof own);
    memcpy(scores, own, sizeof own);
    for (int limit = USUAL_LIMIT; limit <= HIGHEST_SCORE; limit++)
        raise_scores(draft, limit, BY_ALL_ITEMS);
}

void settle_abilities(Draft *draft)
{
    Block *block = &draft->block;
    const Item *given = item_at(draft->map, "abilities");
    deal_scores(draft);
    if (draft->class_count > 1)
        put_needs_first(draft);
    int limit = USUAL_LIMIT;
    for (int each = USUAL_LIMIT; each <= HIGHEST_SCORE; each++)
        limit = max_of(limit, raise_scores(draft, each, BY_FEATURES));
    if (given) {
        read_value(draft->reader, given, find_key(block_keys, "abilities"), block->abilities);
        take_higher_as_raised(draft);
    }
    next_part(&draft->parts);
    for (int ability = 0; ability < ABILITIES; ability++) {
        if (block->abilities[ability] > limit)
            break_rule(draft, given, "its ability scores can be %d at most", limit);
        write_text(&draft->choices, "%s%s: %d%s", ability ? "" : "abilities: {", ability_words.words[ability],
                   block->abilities[ability], ability < CHA ? ", " : "}\n");
    }
    for (int i = 0; draft->class_count > 1 && i < draft->class_count; i++)
        check_multiclass(draft, draft->classes[i].rules);
    raise_by_items(draft);
    FOR_GRANTS (grant, draft) {
        FOR_ITEMS (to, gift_of(grant, "sets")) {
            int32_t *score = &block->abilities[read_word(draft->reader, to->key, &ability_words)];
            *score = max_of(*score, read_number(draft->reader, to, 1, 30));
        }
    }
    block->initiative = block_modifier(block, DEX);
    FOR_GRANTS (grant, draft)
        block->initiative += number_given(draft, grant, "initiative");
    FOR_BITS (ability, draft->saves)
        block->saves[ability] = block_modifier(block, ability) + block_proficiency(block);
}

/* So many among `allowed`, of which only `unlisted` can be outside `list`. Those that are `free` it has. */
typedef struct {
    int count, allowed, free, list, unlisted;
} SkillChoice;

static bool can_add(SkillChoice choice, int chosen, int skill)
{
    return (BIT(skill) & choice.allowed & ~choice.free) &&
           __builtin_popcount((unsigned)chosen) < choice.count &&
           __builtin_popcount((unsigned)((chosen | BIT(skill)) & ~choice.list)) <= choice.unlisted;
}

/* Up to `count` among `allowed`: those that the user lists under `key`, or else its class's favourites. */
static int choose_skills(Draft *draft, const char *key, SkillChoice choice)
{
    const Item *given = item_at(draft->map, key);
    int chosen = 0;
    if (given && given->kind != ITEM_MAP) {
        bool is_counted = !draft->lacks_grants && !draft->has_custom_grants;
        FOR_MANY (name, given) {
            int skill = read_word(draft->reader, name, &skill_words);
            if (!end_granting_part(draft) || (BIT(skill) & (choice.free | chosen)))
                continue;
            if (is_counted && __builtin_popcount((unsigned)chosen) >= choice.count)
                break_rule(draft, given, "\"%s\" lists more than the %d that it can choose", key,
                           choice.count);
            else if (is_counted && !can_add(choice, chosen, skill))
                break_rule(draft, name, "%s is not among the skills that it can choose here",
                           skill_words.words[skill]);
            chosen |= BIT(skill);
        }
        return chosen;
    }
    FOR_ITEMS (name, item_at(draft->defaults, "skills")) {
        int skill = read_word(draft->reader, name, &skill_words);
        chosen |= can_add(choice, chosen, skill) ? BIT(skill) : 0;
    }
    for (int skill = 0; skill < SKILLS; skill++)
        chosen |= can_add(choice, chosen, skill) ? BIT(skill) : 0;
    write_text(&draft->choices, "%s: [", key);
    FOR_BITS (skill, chosen)
        write_text(&draft->choices, "%s%s", skill_words.words[skill], chosen >> skill > 1 ? ", " : "");
    write_text(&draft->choices, "]\n");
    return chosen;
}

void settle_skills(Draft *draft)
{
    Block *block = &draft->block;
    int known = draft->known_skills |
                choose_skills(draft, "skills",
                              (SkillChoice){draft->skills, draft->skill_list, draft->known_skills, ~0, 0});
    int expert = choose_skills(
        draft, "expertise",
        (SkillChoice){draft->expertise, known, 0, draft->expertise_list, draft->free_expertise});
    FOR_BITS (skill, known | expert)
        block->skills[skill] = block_modifier(block, (int)ability_of_skill(skill)) +
                               block_proficiency(block) * (expert & BIT(skill) ? 2 : 1);
}

static void add_hit_dice(Draft *draft, int sides, int count)
{
    char id[NAME_BYTES], name[NAME_BYTES];
    for (int i = 0; i < draft->features.count; i++) {
        if (draft->features.items[i].limits.hit_die == sides) {
            draft->features.items[i].limits.uses += count;
            return;
        }
    }
    snprintf(id, sizeof id, "hit-dice-d%d", sides);
    snprintf(name, sizeof name, "Hit Dice (d%d)", sides);
    Builder *builder = draft->reader->builder;
    keep_feature(draft->reader, draft->map,
                 (Feature){.id = add_text(builder, id),
                           .name = add_text(builder, name),
                           .limits.uses = count,
                           .limits.hit_die = (int16_t)sides,
                           .kept_in_other_forms = true},
                 &draft->features);
}

void settle_hit_points(Draft *draft)
{
    Block *block = &draft->block;
    Writer parts = {0};
    int con = block_modifier(block, CON);
    block->hp = 0;
    for (int i = 0; i < draft->class_count; i++) {
        int sides = number_at_level(draft, item_at(draft->classes[i].rules, "hit_die"), 1),
            later = draft->classes[i].level - !i;
        block->hp += (i ? 0 : max_of(1, sides + con)) + later * max_of(1, sides / 2 + 1 + con);
        if (!i)
            write_text(&parts, "%d at level 1", sides);
        if (later)
            write_text(&parts, " + %d x %d as a %s", later, sides / 2 + 1, name_of(draft->classes[i].rules));
        add_hit_dice(draft, sides, draft->classes[i].level);
    }
    write_text(&parts, " + %d x %d from con", block->level, con);
    FOR_GRANTS (grant, draft) {
        int more = number_given(draft, grant, "hp");
        block->hp += more;
        if (more)
            write_text(&parts, " + %d from %s", more, name_of(grant->item));
    }
    write_text(&draft->sheet, "HP %d = %s\n", block->hp, parts.text ? parts.text : "");
    end_writing(draft, &parts);
}
