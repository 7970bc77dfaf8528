#include "engine/content/content.h"

#include <stdio.h>

#include "engine/base/names.h"
#include "fray/rules.h"

bool names_include(const Content *content, NodeRef names, int32_t key)
{
    FOR_NODES (node, content, names) {
        if (node->name.key == key)
            return true;
    }
    return false;
}

bool block_is_listed(const Content *content, BlockRef block)
{
    const Block *it = content_block(content, block);
    return it->base == block && !(it->character && it->unlisted);
}

static BlockRef find_block_by(const Content *content, const char *name, bool by_id)
{
    for (BlockRef ref = content->block_count - 1; ref > 0; ref--) {
        const Block *block = content_block(content, ref);
        if (block_is_listed(content, ref) &&
            same_name(text_of(content, by_id ? block->id : block->name), name))
            return ref;
    }
    return 0;
}

BlockRef find_block(const Content *content, const char *name)
{
    BlockRef by_id = find_block_by(content, name, true);
    return by_id ? by_id : find_block_by(content, name, false);
}

void explain_unknown_block(const Content *content, const char *name, char *message, size_t size)
{
    Suggestion suggestion;
    suggestion_start(&suggestion, name);
    for (BlockRef ref = 1; ref < content->block_count; ref++) {
        const Block *block = content_block(content, ref);
        if (!block_is_listed(content, ref))
            continue;
        if (names_include(content, block->former_names, name_key(name))) {
            snprintf(message, size, "no creature named \"%s\"; that is a 2014 name, so did you mean \"%s\"?",
                     name, text_of(content, block->id));
            return;
        }
        suggestion_offer(&suggestion, text_of(content, block->id));
    }
    snprintf(message, size, "no creature named \"%s\"%s", name,
             suggestion.best ? suggestion_hint(&suggestion) : "; `fray list creatures` shows them all");
}

BlockRef find_block_by_key(const Content *content, int32_t key)
{
    for (BlockRef ref = content->block_count - 1; ref > 0; ref--) {
        if (content_block(content, ref)->key == key && block_is_listed(content, ref))
            return ref;
    }
    return 0;
}

FeatureRef find_shared(const Content *content, FeatureKind kind, int32_t key)
{
    for (int i = content->shared_count - 1; i >= 0; i--) {
        const Feature *feature = content_feature(content, shared_feature(content, i));
        if (feature->key == key && feature->kind == kind)
            return shared_feature(content, i);
    }
    return 0;
}

static FeatureRef find_in_range(const Content *content, FeatureRange range, int32_t key)
{
    for (FeatureRef ref = range.first; ref < range.first + range.count; ref++) {
        if (content_feature(content, ref)->key == key)
            return ref;
    }
    return 0;
}

FeatureRef find_own_feature(const Content *content, const Block *block, int32_t key)
{
    return find_in_range(content, (FeatureRange){block->first_feature, block->feature_count}, key);
}

FeatureRef find_feature(const Content *content, const Block *block, int32_t key)
{
    FeatureRef own = find_own_feature(content, block, key);
    return own ? own : find_in_range(content, content->index.standard, key);
}

int block_modifier(const Block *block, int ability)
{
    return fray_ability_modifier(block->abilities[ability]);
}

static int stated_or(int stated, int usual)
{
    return stated == UNSET ? usual : stated;
}

int block_save(const Block *block, int ability)
{
    return stated_or(block->saves[ability], block_modifier(block, ability));
}

int block_skill(const Block *block, int skill)
{
    return stated_or(block->skills[skill], block_modifier(block, (int)ability_of_skill(skill)));
}

int block_initiative(const Block *block)
{
    return stated_or(block->initiative, block_modifier(block, DEX));
}

int block_passive_perception(const Block *block)
{
    return stated_or(block->passive_perception, 10 + block_skill(block, PERCEPTION));
}

int block_proficiency(const Block *block)
{
    return 2 + (max_of(block_rank(block) / CR_SCALE, 1) - 1) / 4;
}

int block_xp(const Block *block)
{
    static const int below_one[CR_SCALE] = {10, 25, 50, 0, 100};
    static const int from_one[] = {200,   450,   700,   1100,  1800,  2300,  2900,   3900,   5000,   5900,
                                   7200,  8400,  10000, 11500, 13000, 15000, 18000,  20000,  22000,  25000,
                                   33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000};
    if (block->xp != UNSET || block->cr == UNSET)
        return stated_or(block->xp, 0);
    return block->cr < CR_SCALE ? below_one[block->cr] : from_one[block->cr / CR_SCALE - 1];
}

int block_rank(const Block *block)
{
    return block->level ? block->level * CR_SCALE : stated_or(block->cr, 0);
}

int block_spell_ability(const Block *block)
{
    int best = INT;
    for (int ability = WIS; ability <= CHA; ability++)
        best = block->abilities[ability] > block->abilities[best] ? ability : best;
    return stated_or(block->spellcasting.ability, best);
}

int block_spell_dc(const Block *block)
{
    return stated_or(block->spellcasting.dc,
                     8 + block_proficiency(block) + block_modifier(block, block_spell_ability(block)));
}

int block_spell_attack(const Block *block)
{
    return stated_or(block->spellcasting.to_hit, block_spell_dc(block) - 8);
}

int armor_class_of(const Feature *armor, int dex_modifier)
{
    if (armor->gear.properties & BIT(GEAR_HEAVY))
        return armor->gear.armor_ac;
    return armor->gear.armor_ac +
           (armor->gear.most_dex ? min_of(dex_modifier, armor->gear.most_dex) : dex_modifier);
}

void format_cr(int cr, char text[12])
{
    if (cr == UNSET)
        text[0] = '\0';
    else if (cr > 0 && cr < CR_SCALE)
        snprintf(text, 12, "1/%d", CR_SCALE / cr);
    else
        snprintf(text, 12, "%d", cr / CR_SCALE);
}

static int block_quantity(const Block *block, const Feature *feature, const Amount *amount, int variable)
{
    int best = INT32_MIN;
    FOR_BITS (ability, feature ? feature->gear.abilities : 0)
        best = max_of(best, block_modifier(block, ability));
    switch (variable) {
    case OF_PROFICIENCY:
        return block_proficiency(block);
    case OF_LEVEL:
        return block_rank(block) / CR_SCALE;
    case OF_CLASS_LEVEL:
        return amount->class_level ? amount->class_level : block->level;
    case OF_ATTACK_MOD:
        return best == INT32_MIN ? 0 : best;
    default:
        return variable < ABILITIES ? block_modifier(block, variable) : 0;
    }
}

int block_amount(const Content *content, const Block *block, const Feature *feature, NodeRef ref)
{
    const Amount *amount = &content_node(content, ref)->amount;
    if (!amount->varies)
        return amount->mean;
    int sum = 0, by = block_amount(content, block, feature, amount->by) / 100, row_mean = 0;
    FOR_BITS (variable, amount->of | amount->less)
        sum += block_quantity(block, feature, amount, variable) *
               (!!(amount->of & BIT(variable)) - !!(amount->less & BIT(variable)));
    FOR_NODES (row, content, amount->rows)
        row_mean = row->row.from <= by ? block_amount(content, block, feature, row->row.value) : row_mean;
    int mean = amount->mean + row_mean +
               100 * ((sum * amount->times + (amount->round_up ? amount->over - 1 : 0)) / amount->over);
    mean = amount->at_most ? min_of(mean, block_amount(content, block, feature, amount->at_most)) : mean;
    return amount->at_least ? max_of(mean, block_amount(content, block, feature, amount->at_least)) : mean;
}
