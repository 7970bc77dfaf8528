#include "engine/scenario/party/recovery.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/combat/aftermath.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/combat/healing.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/turns/rests.h"
#include "engine/scenario/party/lingering.h"
#include "engine/scenario/party/mending.h"

enum { ROUNDS_IN_TEN_MINUTES = 100 };

static bool is_a_winner(const Fight *fight, CreatureId id)
{
    return id && creature(fight, id)->home_side == fight->world->winner;
}

void settle_the_dying(Fight *fight, int side)
{
    FOR_CREATURES (id, fight->world) {
        if (creature(fight, id)->home_side == side && dies_afterwards(fight, id))
            kill_creature(fight, id, NOBODY);
    }
}

/* Half of what it shot in this fight is found again. */
static void recover_ammunition(Fight *fight, const World *start, CreatureId id)
{
    FOR_FEATURES (ref, true_block_of(fight, id)) {
        const SpentUses *now = find_spent_uses(fight->world, id, ref),
                        *before = find_spent_uses(start, id, ref);
        int shot = now ? now->spent - (before ? before->spent : 0) : 0;
        if (shot > 1 && feature_at(fight, ref)->gear.ammunition)
            EMIT(fight, tally, .who = id, .with = ref, .tally = {.spent = now->spent - shot / 2});
    }
}

/* The party walks away from all else, the hazards of the map too. Ending one effect may end others. */
static void leave_the_rest_behind(Fight *fight)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        bool is_own_aura = is_an_aura(fight, effect) && is_a_winner(fight, effect->source);
        bool bears_on_the_party =
            is_zone(effect) || is_a_winner(fight, effect->bearer) || is_a_winner(fight, effect->source);
        if (bears_on_the_party && !is_own_aura && !travels_with(fight, fight->world->winner, effect))
            end_effect(fight, effect->serial);
    }
    resolve_consequences(fight);
}

static void rejoin(Fight *fight, CreatureId id)
{
    EMIT(fight, status, .who = id, .value = STATUS_UP);
    update_derived(fight, id);
    make_room(fight, id);
}

void regroup(Fight *fight, const World *start)
{
    bool is_first_time = !fight->world->regrouped;
    if (is_first_time) {
        EMIT(fight, regroups, .value = fight->world->winner);
        settle_the_dying(fight, fight->world->winner);
    }
    FOR_CREATURES (id, fight->world) {
        const Creature *who = creature(fight, id);
        if (is_a_winner(fight, id) && who->status == STATUS_FLED && who->hp && !who->master)
            rejoin(fight, id);
        if (!is_a_winner(fight, id) || !is_present(who))
            continue;
        if (!who->hp)
            gain_hp(fight, id, 1);
        gather_weapons(fight, id);
        if (is_first_time)
            recover_ammunition(fight, start, id);
    }
    leave_the_rest_behind(fight);
}

static void take_rest(Fight *fight, CreatureId id, Rest rest)
{
    int32_t key = known_key(rest == LONG_REST ? NAME_LONG_REST : NAME_SHORT_REST);
    Command command = {
        .verb = VERB_USE, .actor = id, .with = find_feature(fight->content, block_of(fight, id), key)};
    compel_command(fight, &(Question){.kind = ASK_NOTHING}, &command);
}

static bool can_rest(const Creature *who)
{
    return is_fighting(who) || who->status == STATUS_RESERVE;
}

/* What a Short Rest gives back is used before it. Hit Dice come next, and what is dearer comes last. */
void recuperate(Fight *fight, const fray_scenario *scenario, Rest rest, bool mends)
{
    CreatureList party = {0};
    FOR_CREATURES (id, fight->world) {
        if (is_a_winner(fight, id))
            party.ids[party.count++] = id;
    }
    FOR_LISTED (id, &party) {
        if (!creature(fight, id)->master)
            let_time_pass(fight, id, ROUNDS_IN_TEN_MINUTES);
    }
    resolve_consequences(fight);
    if (mends && rest == SHORT_REST)
        mend_before_short_rest(fight, scenario, &party);
    FOR_LISTED (id, &party) {
        if (rest != NO_REST && can_rest(creature(fight, id)))
            take_rest(fight, id, rest);
        else if (rest != NO_REST && !creature(fight, id)->master)
            let_time_pass(fight, id, rounds_of_rest(rest == LONG_REST));
    }
    resolve_consequences(fight);
    if (mends)
        mend(fight, scenario, &party);
}
