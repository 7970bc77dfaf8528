/* What becomes of those who are still dying when a fight ends. docs/reports.md states this ruling. */
#include "engine/rules/combat/dying.h"
#include "odds/sim/report.h"

enum { STABILIZE_DC = 10 };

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
    int medic = best_medic(fight, id), successes = who->successes, failures = who->failures;
    while (successes < DEATH_SAVES_NEEDED && failures < DEATH_SAVES_NEEDED) {
        int face = roll_die(fight, 20);
        bool success = fray_d20_test(face, -2 * who->exhaustion, DEATH_SAVE_DC).success;
        if (face == 20)
            return false;
        successes += success;
        failures += face == 1 ? 2 : !success;
        if (failures < DEATH_SAVES_NEEDED && medic != UNSET &&
            fray_d20_test(roll_die(fight, 20), medic, STABILIZE_DC).success)
            return false;
    }
    return failures >= DEATH_SAVES_NEEDED;
}
