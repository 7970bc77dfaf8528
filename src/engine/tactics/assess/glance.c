#include "engine/tactics/assess/glance.h"

#include "engine/tactics/assess/guesses.h"
#include "engine/tactics/assess/lore.h"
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

static NEVER_INLINE void look_closely(const View *view, const Feature *attack, Glance *foe, Sighting *seen)
{
    view_sight(view, foe->id, seen);
    if (!attack->derived.damage_types)
        return;
    int type = lowest_bit(attack->derived.damage_types);
    foe->share = view_damage_share(view, foe->id, type);
    if (foe->share == 1 && !seen->block && (likely_resistances(seen) & BIT(type)))
        foe->share = IF_RESISTANT;
}

static NEVER_INLINE void read_stat_block(const View *view, ProfileTable *profiles, const Sighting *seen,
                                         Glance *foe)
{
    foe->hp = hp_left(seen, (float)content_block(view_content(view), seen->block)->hp);
    foe->threat = threat_on_paper(profile_of(profiles, seen->block));
}

/* One that has borne many wounds is tough, but so then is the unhurt one beside it. Otherwise a creature
 * would turn from every foe that it had begun to wear down. */
void glance_at(const View *view, ProfileTable *profiles, const Feature *attack, Glance *foes, int count)
{
    Sighting seen[MOST_GLANCES];
    Record records[MOST_GLANCES]; /* a kind's is at the place of its first */
    int first_of_kind[MOST_GLANCES];
    float least_hp[COUNT_OF(by_size)] = {0};
    for (int i = 0; i < count; i++) {
        foes[i].share = 1;
        if (RARELY(!view_glimpse(view, foes[i].id, &seen[i])))
            look_closely(view, attack, &foes[i], &seen[i]);
        int first = 0;
        while (seen[first].kind != seen[i].kind)
            first++;
        first_of_kind[i] = first;
        records[i] = (Record){0};
        add_to_record(&records[first], &seen[i]);
        least_hp[seen[i].size] = greater(least_hp[seen[i].size], records[first].least_hp);
    }
    float max_hp = 0, threat = 0;
    for (int i = 0; i < count; i++) {
        int size = seen[i].size;
        bool is_like_the_last = i && first_of_kind[i] == first_of_kind[i - 1] && size == seen[i - 1].size;
        if (!is_like_the_last) {
            const Record *record = &records[first_of_kind[i]];
            max_hp =
                guess_max_hp(record, guess_max_hp(&(Record){.least_hp = least_hp[size]}, by_size[size].hp));
            threat = guess_threat(record, by_size[size].threat);
        }
        foes[i].hp = hp_left(&seen[i], max_hp);
        foes[i].threat = threat;
        foes[i].ease = ease_of_hitting(&seen[i]);
        if (RARELY(seen[i].block))
            read_stat_block(view, profiles, &seen[i], &foes[i]);
    }
}
