/* Which of a character's numbers come from magic items, and which stay with it in another form. */
#include <string.h>

#include "formats/character/draft.h"

static void add_senses(Draft *draft, const Grant *grant, int32_t senses[SENSES])
{
    FOR_ITEMS (sense, gift_of(grant, "senses")) {
        int32_t *feet = &senses[read_word(draft->reader, sense->key, &sense_words)];
        *feet = max_of(*feet, read_feet(draft->reader, sense));
    }
}

static WordSet resistances_given(Draft *draft, const Grant *grant)
{
    const Item *types = gift_of(grant, "resistances");
    draft->reader->chosen = grant->origin.chosen;
    WordSet given = types ? read_words(draft->reader, types, &damage_words) : 0;
    draft->reader->chosen = NULL;
    return given;
}

static void settle_magic_ac(Draft *draft, const Block *mundane)
{
    Block *block = &draft->block;
    block->magic.ac_extra =
        block->shield && (draft->armor_training & BIT(GEAR_SHIELD)) ? draft->shield_plus : 0;
    FOR_GRANTS (grant, draft) {
        if (grant->origin.magical)
            block->magic.ac_extra += number_given(draft, grant, "ac");
    }
    Writer unused = {0};
    block->magic.ac = block->magic.ac_extra + base_armor_class(draft, block, draft->armor_plus, &unused) -
                      base_armor_class(draft, mundane, 0, &unused);
    end_writing(draft, &unused);
}

static void settle_magic(Draft *draft)
{
    Block *block = &draft->block;
    Block mundane = *block;
    memcpy(mundane.abilities, draft->mundane_scores, sizeof mundane.abilities);
    memset(mundane.senses, 0, sizeof mundane.senses);
    mundane.resistances = 0;
    bool has_items = draft->armor_plus || draft->shield_plus;
    FOR_GRANTS (grant, draft)
        has_items |= grant->origin.magical;
    if (!has_items)
        return;
    FOR_GRANTS (grant, draft) {
        if (!grant->origin.magical) {
            add_senses(draft, grant, mundane.senses);
            mundane.resistances |= resistances_given(draft, grant);
        }
    }
    for (int ability = 0; ability < ABILITIES; ability++)
        block->magic.abilities[ability] = block->abilities[ability] - mundane.abilities[ability];
    for (int sense = 0; sense < SENSES; sense++)
        block->magic.senses[sense] = block->senses[sense] - mundane.senses[sense];
    block->magic.resistances = block->resistances & ~mundane.resistances;
    block->magic.hp = block->level * (block_modifier(block, CON) - block_modifier(&mundane, CON));
    FOR_GRANTS (grant, draft) {
        if (grant->origin.magical)
            block->magic.hp += number_given(draft, grant, "hp");
    }
    settle_magic_ac(draft, &mundane);
}

static void keep(Draft *draft, const Grant *grant)
{
    BlockKept *kept = &draft->block.kept;
    if (!grant->origin.kept || !item_at(grant->item, "gives"))
        return;
    kept->speed += number_given(draft, grant, "speed");
    kept->resistances |= resistances_given(draft, grant);
    add_senses(draft, grant, kept->senses);
    for (int i = 0; i < MOST_UNARMORED_DEFENSES && gift_of(grant, "base_ac"); i++) {
        if (!kept->unarmored_defenses[i]) {
            kept->unarmored_defenses[i] =
                read_words(draft->reader, gift_of(grant, "base_ac"), &ability_words);
            break;
        }
    }
}

/* Another form wears no armor, so what armor kept from the character counts there too. */
void settle_sources(Draft *draft)
{
    settle_magic(draft);
    FOR_GRANTS (grant, draft)
        keep(draft, grant);
    for (int i = 0; i < draft->hindered.count; i++)
        keep(draft, &draft->hindered.items[i]);
}
