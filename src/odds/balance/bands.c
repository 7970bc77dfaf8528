#include "odds/balance/bands.h"

#include <string.h>

#include "engine/content/support.h"
#include "odds/sim/report.h"
#include "odds/sim/xp.h"

extern const char bands_text[];

static bool read_band(Band *band, const Content *content, const Item *entry, fray_error *error)
{
    *band = (Band){.name = entry->key->text};
    FOR_ITEMS (item, entry) {
        BlockRef creature = find_block(content, item->text);
        if (!creature || band->count == MOST_IN_A_BAND)
            return set_error(error, FRAY_FAILED, "bad_band", "the built-in band \"%s\" cannot hold \"%s\"",
                             band->name, item->text);
        band->creatures[band->count++] = creature;
    }
    return true;
}

bool bands_read(Bands *bands, const Content *content, fray_error *error)
{
    *bands = (Bands){0};
    if (!document_parse(&bands->document, "bands.yaml", bands_text, strlen(bands_text), error))
        return false;
    FOR_ITEMS (entry, bands->document.root) {
        Band band;
        if (!read_band(&band, content, entry, error))
            return false;
        if (!list_add(&bands->list, band))
            return out_of_memory(error);
    }
    return true;
}

void bands_free(Bands *bands)
{
    document_free(&bands->document);
    deallocate(bands->list.items);
}

bool is_in_band(const Band *band, BlockRef creature)
{
    for (int i = 0; i < band->count; i++) {
        if (band->creatures[i] == creature)
            return true;
    }
    return false;
}

bool is_in_any_band(const Bands *bands, BlockRef creature)
{
    for (int i = 0; i < bands->list.count; i++) {
        if (is_in_band(&bands->list.items[i], creature))
            return true;
    }
    return false;
}

static bool is_run_in_full(const Content *content, const Block *block)
{
    FOR_FEATURES (ref, block) {
        if (falls_short(content_feature(content, ref)))
            return false;
    }
    return true;
}

static bool can_get_about(const Block *block, const Board *board)
{
    enum { SLOWEST_FEET = 10 };
    if (board->flooded)
        return block->speeds[MODE_SWIM] > 0;
    return max_of(block->speeds[MODE_WALK], block->speeds[MODE_FLY]) >= SLOWEST_FEET;
}

Band recruits_from(const Band *band, int type, const fray_scenario *scenario)
{
    const Content *content = content_of(scenario);
    Band recruits = {.name = band->name};
    for (int i = 0; i < band->count; i++) {
        const Block *block = content_block(content, band->creatures[i]);
        if ((type == ANY_TYPE || block->type == type) && !block->legendary_uses &&
            is_run_in_full(content, block) && can_get_about(block, &scenario->board))
            recruits.creatures[recruits.count++] = band->creatures[i];
    }
    return recruits;
}

int strength_of(const Block *block)
{
    enum { XP_FOR_A_HIT_POINT = 10 };
    if (block->cr == UNSET && block->xp == UNSET)
        return block->hp * XP_FOR_A_HIT_POINT;
    return max_of(1, block_xp(block));
}

int budget_against(const fray_scenario *scenario)
{
    enum { XP_AGAINST_A_HIT_POINT = 20 };
    int64_t budget = rate_by_xp(scenario).high_budget;
    if (budget)
        return (int)budget;
    return clamp(starting_hp(scenario, 0), 1, MAX_HP) * XP_AGAINST_A_HIT_POINT;
}
