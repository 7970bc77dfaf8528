#include "engine/rules/effects/forms.h"
#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/aim.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"

/* In eighths of a Challenge Rating. */
static int highest_cr(const Fight *fight, const Command *command, const FormFilter *filter)
{
    if (filter->cr_role - 1 == ROLE_TARGET && named_count(command)) {
        int lowest = INT32_MAX;
        for (int i = 0; i < named_count(command); i++)
            lowest = min_of(lowest, block_rank(true_block_of(fight, named_target(command, i))));
        return lowest;
    }
    if (filter->cr_role)
        return block_rank(true_block_of(fight, command->actor));
    if (!filter->cr)
        return INT32_MAX;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    return fixed_amount(fight, &scope, filter->cr) * CR_SCALE / filter->cr_over;
}

static bool passes(const Fight *fight, const FormFilter *filter, int most_cr, BlockRef ref)
{
    const Block *block = content_block(fight->content, ref);
    if (filter->names)
        return block_is_listed(fight->content, ref) &&
               names_include(fight->content, filter->names, block->key);
    return (!filter->types || (filter->types & BIT(block->type))) && block->cr != UNSET &&
           block->cr <= most_cr && block->size <= (int)filter->size && !block->unlisted &&
           block_is_listed(fight->content, ref) && !(filter->no_flight && block->speeds[MODE_FLY]) &&
           !names_include(fight->content, block->tags, known_key(NAME_SWARM));
}

bool form_fits(const Fight *fight, const Command *command, BlockRef form)
{
    NodeRef wanted = feature_at(fight, command->with)->aiming.form;
    const FormFilter *filter = &node_at(fight, wanted)->form;
    return wanted && form && passes(fight, filter, highest_cr(fight, command, filter), form);
}

/* The best form for a foe is the weakest. For anyone else it is the strongest that can get about on this map.
 */
static int worth_of_form(const Fight *fight, const Block *block, bool for_foe)
{
    enum { SLOWEST_USEFUL_FEET = 20, HP_FOR_A_RANK = 1000, MOBILE_WORTH = MAX_HP };
    int strength = block_rank(block) * HP_FOR_A_RANK + block->hp;
    if (for_foe)
        return -strength;
    Mode mode = fight->board->flooded ? MODE_SWIM : MODE_WALK;
    return block->speeds[mode] >= SLOWEST_USEFUL_FEET ? strength + MOBILE_WORTH : strength;
}

BlockRef form_for(const Fight *fight, const Command *command)
{
    NodeRef wanted = feature_at(fight, command->with)->aiming.form;
    const FormFilter *filter = &node_at(fight, wanted)->form;
    if (command->form || !wanted)
        return command->form;
    bool for_foe = named_count(command) && are_enemies(fight, command->actor, named_target(command, 0)) &&
                   !feature_at(fight, command->with)->aiming.corpse;
    int most_cr = highest_cr(fight, command, filter), best_score = INT32_MIN;
    BlockRef best = 0;
    for (BlockRef ref = 1; ref < fight->content->block_count; ref++) {
        int score = worth_of_form(fight, content_block(fight->content, ref), for_foe);
        if (score > best_score && passes(fight, filter, most_cr, ref)) {
            best = ref;
            best_score = score;
        }
    }
    return best;
}

BlockRef block_named(const Fight *fight, const Scope *scope, NodeRef name)
{
    int32_t key = node_at(fight, name)->name.key;
    if (key == known_key(NAME_FORM))
        return scope->command ? form_for(fight, scope->command) : 0;
    if (key == known_key(NAME_TARGET))
        return creature(fight, scope->target)->true_block;
    return find_block_by_key(fight->content, key);
}

const Block *body_of(const Fight *fight, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->source == who && is_flagged(lasting_of(fight, effect), LASTING_CARRIED))
            return block_of(fight, effect->bearer);
    }
    return block_of(fight, who);
}
