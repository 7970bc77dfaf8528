#include "engine/content/block.h"

#include <stdio.h>

#include "fray/rules.h"

enum { USUAL_SCORE = 10, USUAL_SPEED_FEET = 30, PASSIVE_BASE = 10, SPELL_DC_BASE = 8 };

Block default_block(void)
{
    Block block = {
        .size = SIZE_MEDIUM,
        .type = TYPE_HUMANOID,
        .speeds = {[MODE_WALK] = USUAL_SPEED_FEET},
        .ac = UNSET,
        .hp = UNSET,
        .cr = UNSET,
        .xp = UNSET,
        .initiative = UNSET,
        .passive_perception = UNSET,
        .spellcasting = {.ability = UNSET, .dc = UNSET, .to_hit = UNSET},
    };
    for (int ability = 0; ability < ABILITIES; ability++) {
        block.abilities[ability] = USUAL_SCORE;
        block.saves[ability] = UNSET;
    }
    for (int skill = 0; skill < SKILLS; skill++)
        block.skills[skill] = UNSET;
    derive_casting(&block);
    return block;
}

void derive_casting(Block *block)
{
    block->derived.casting_dc = block_spell_dc(block);
    block->derived.casting_to_hit = block_spell_attack(block);
    block->derived.casting_modifier = block_modifier(block, block_spell_ability(block));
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
    return stated_or(block->passive_perception, PASSIVE_BASE + block_skill(block, PERCEPTION));
}

/* It is 2 up to level or CR 4, and one more for each four after that. */
int block_proficiency(const Block *block)
{
    int level = max_of(block_rank(block) / CR_SCALE, 1);
    return 2 + (level - 1) / 4;
}

int block_xp(const Block *block)
{
    static const int by_eighths[CR_SCALE] = {[0] = 10, [1] = 25, [2] = 50, [4] = 100};
    static const int from_one[] = {200,   450,   700,   1100,  1800,  2300,  2900,   3900,   5000,   5900,
                                   7200,  8400,  10000, 11500, 13000, 15000, 18000,  20000,  22000,  25000,
                                   33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000};
    if (block->xp != UNSET)
        return block->xp;
    if (block->cr == UNSET)
        return 0;
    if (block->cr < CR_SCALE)
        return by_eighths[block->cr];
    return from_one[block->cr / CR_SCALE - 1];
}

int block_rank(const Block *block)
{
    return block->level ? block->level * CR_SCALE : stated_or(block->cr, 0);
}

int block_spell_ability(const Block *block)
{
    int best = INT;
    for (int ability = WIS; ability <= CHA; ability++) {
        if (block->abilities[ability] > block->abilities[best])
            best = ability;
    }
    return stated_or(block->spellcasting.ability, best);
}

int block_spell_dc(const Block *block)
{
    int modifier = block_modifier(block, block_spell_ability(block));
    return stated_or(block->spellcasting.dc, SPELL_DC_BASE + block_proficiency(block) + modifier);
}

int block_spell_attack(const Block *block)
{
    return stated_or(block->spellcasting.to_hit, block_spell_dc(block) - SPELL_DC_BASE);
}

void format_cr(int cr, char text[CR_TEXT_BYTES])
{
    if (cr == UNSET)
        text[0] = '\0';
    else if (cr > 0 && cr < CR_SCALE)
        snprintf(text, CR_TEXT_BYTES, "1/%d", CR_SCALE / cr);
    else
        snprintf(text, CR_TEXT_BYTES, "%d", cr / CR_SCALE);
}
