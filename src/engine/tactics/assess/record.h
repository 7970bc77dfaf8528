/* What a foe's size, wounds and deeds say of its Hit Points and its threat. */
#ifndef TACTICS_ASSESS_RECORD_H
#define TACTICS_ASSESS_RECORD_H

#include "engine/tactics/assess/weights.h"
#include "engine/view/view.h"

/* What a creature of each size usually has and deals. */
static const struct {
    float hp, threat;
} by_size[] = {[SIZE_TINY] = {10, 3},   [SIZE_SMALL] = {14, 4},  [SIZE_MEDIUM] = {28, 7},
               [SIZE_LARGE] = {75, 15}, [SIZE_HUGE] = {150, 28}, [SIZE_GARGANTUAN] = {270, 48}};

/* What has been seen of all the foes of one kind. */
typedef struct {
    float least_hp, most_hp; /* their wounds bound their maximum; `most_hp` is 0 until one is Bloodied */
    float dealt, turns;
} Record;

static inline void add_to_record(Record *record, const Sighting *seen)
{
    float damage = (float)seen->damage_seen;
    if (!seen->bloodied)
        record->least_hp = greater(record->least_hp, 2 * damage);
    else if (seen->fighting)
        record->least_hp = greater(record->least_hp, damage);
    if (seen->bloodied && damage > 0) {
        float most = seen->fighting ? 2 * damage : damage;
        record->most_hp = record->most_hp > 0 ? lesser(record->most_hp, most) : most;
    }
    record->dealt += (float)seen->damage_dealt;
    record->turns += (float)seen->turns;
}

static inline float guess_max_hp(const Record *record, float prior)
{
    if (record->most_hp > 0)
        return between(prior, lesser(record->most_hp, greater(record->least_hp, 0.75F * record->most_hp)),
                       record->most_hp);
    return greater(prior, 1.3F * record->least_hp);
}

/* A turn without damage may have gone on walking, so it tells less than one with. */
static inline float guess_threat(const Record *record, float prior)
{
    enum { TURNS_THAT_THE_PRIOR_COUNTS = 2 };
    float mean = (TURNS_THAT_THE_PRIOR_COUNTS * prior + record->dealt) /
                 (TURNS_THAT_THE_PRIOR_COUNTS + 0.7F * record->turns);
    return greater(mean, prior / 3);
}

static inline float hp_left(const Sighting *seen, float max_hp)
{
    float left = max_hp - (float)seen->damage_seen;
    if (seen->lies_at_zero)
        return 0;
    if (seen->bloodied)
        return between(left, greater(1, max_hp / 12), greater(1, max_hp / 2));
    return greater(left, greater(1, max_hp / 2));
}

#endif
