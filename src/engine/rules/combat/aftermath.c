#include "engine/rules/combat/aftermath.h"

#include "engine/rules/combat/dying.h"

enum { D20 = 20, STABILIZE_DC = 10, PENALTY_PER_EXHAUSTION = 2 };

/* The best Medicine bonus among the allies who can act, or UNSET. */
static int best_medic(const Fight *fight, CreatureId patient)
{
    int best = UNSET;
    FOR_CREATURES (id, fight->world) {
        if (!are_enemies(fight, id, patient) && is_able(creature(fight, id)))
            best = max_of(best, block_skill(block_of(fight, id), MEDICINE));
    }
    return best;
}

bool dies_afterwards(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (who->status != STATUS_DYING)
        return false;
    if (fight->world->winner != who->home_side && fight->world->winner != NO_SIDE)
        return true;
    int medic = best_medic(fight, id);
    int successes = who->successes;
    int failures = who->failures;
    while (successes < DEATH_SAVES_NEEDED && failures < DEATH_SAVES_NEEDED) {
        int face = roll_die(fight, D20);
        if (face == D20)
            return false;
        if (face == 1)
            failures += 2;
        else if (fray_d20_test(face, -PENALTY_PER_EXHAUSTION * who->exhaustion, DEATH_SAVE_DC).success)
            successes++;
        else
            failures++;
        bool is_tended = failures < DEATH_SAVES_NEEDED && medic != UNSET;
        if (is_tended && fray_d20_test(roll_die(fight, D20), medic, STABILIZE_DC).success)
            return false;
    }
    return failures >= DEATH_SAVES_NEEDED;
}
