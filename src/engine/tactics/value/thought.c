#include "engine/tactics/value/thought.h"

#include "engine/tactics/value/lasting.h"
#include "engine/tactics/value/zones.h"

Situation *situation_of(Thought *thought)
{
    Situation *situation = &thought->situation;
    if (!thought->is_sized_up) {
        thought->is_sized_up = true;
        situation->view = thought->view;
        situation->weights = thought->weights;
        situation->style = thought->style;
        situation->profiles = thought->profiles;
        size_up(situation);
    }
    return situation;
}

TurnMap *map_of(Thought *thought)
{
    TurnMap *map = &thought->map;
    if (!thought->is_mapped) {
        thought->is_mapped = true;
        draw_danger_map(&map->danger, situation_of(thought), thought->question);
        add_zones_to_map(thought, &map->danger);

        /* A warrior's spells are for the thick of the fight, and do not keep it out of that. */
        float share_guarded = fights_in_melee(thought->situation.self) ? 0.3F : 1;
        map->danger.concentration = share_guarded * greater(0, worth_of_concentration(thought));
        start_turn_map(map, thought->question);
    }
    return map;
}

float worth_of_concentration(Thought *thought)
{
    const View *view = thought->view;
    if (thought->knows_concentration)
        return thought->concentration;
    thought->knows_concentration = true;
    thought->concentration = 0;
    if (!view_self(view)->concentrating)
        return 0;
    float total = 0;
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        if (effect->concentrator == view->self)
            total += worth_of_effect(thought, effect);
    }
    thought->concentration = total;
    return total;
}
