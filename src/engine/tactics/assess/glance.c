#include "engine/tactics/assess/glance.h"

#include "engine/tactics/assess/guesses.h"
#include "engine/tactics/assess/record.h"
#include "engine/view/forecast.h"
#include "engine/view/glimpse.h"

static float ease_of_hitting(const Sighting *seen)
{
    enum { USUAL_TO_HIT = 5, EXPOSED = BIT(PRONE) | BIT(RESTRAINED) | BIT(PARALYZED) | BIT(STUNNED) };
    static const float WITH_ADVANTAGE = 1.4F;
    float ease = usual_hit_chance(USUAL_TO_HIT, (float)seen->ac);
    return seen->conditions & EXPOSED ? ease * WITH_ADVANTAGE : ease;
}

static ALWAYS_INLINE Glance guess_from(const Sighting *seen)
{
    Record record = {0};
    add_to_record(&record, seen);
    return (Glance){.hp = hp_left(seen, guess_max_hp(&record, by_size[seen->size].hp)),
                    .threat = guess_threat(&record, by_size[seen->size].threat),
                    .ease = ease_of_hitting(seen),
                    .share = 1};
}

static NEVER_INLINE Glance look_closely(const View *view, ProfileTable *profiles, CreatureId foe,
                                        const Feature *attack)
{
    Sighting seen;
    view_sight(view, foe, &seen);
    Glance glance = guess_from(&seen);
    if (seen.block) {
        glance.hp = hp_left(&seen, (float)content_block(view_content(view), seen.block)->hp);
        glance.threat = threat_on_paper(profile_of(profiles, seen.block));
    }
    if (attack->derived.damage_types)
        glance.share = view_damage_share(view, foe, lowest_bit(attack->derived.damage_types));
    return glance;
}

Glance glance_at(const View *view, ProfileTable *profiles, CreatureId foe, const Feature *attack)
{
    Sighting seen;
    if (RARELY(!view_glimpse(view, foe, &seen)))
        return look_closely(view, profiles, foe, attack);
    return guess_from(&seen);
}
