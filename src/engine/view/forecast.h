/* The part of a view that imagines what a feature would do, by the rules' own functions. */
#ifndef VIEW_FORECAST_H
#define VIEW_FORECAST_H

#include "engine/board/area.h"
#include "engine/view/means.h"

typedef struct {
    float hit, critical; /* chances */
    bool advantage, disadvantage, melee;
} Forecast;

/* A use of a feature as the viewer imagines it. `self` is the viewer, or whoever would bear an effect. */
typedef struct {
    const Question *question;
    const Command *command;
    FeatureRef feature;
    CreatureId self, target, source;
    const Forecast *attack; /* that has hit, or NULL */
    Moment moment;
    int effect; /* the serial of the effect that is running, or that lends the feature */
    Casting casting;
} Supposition;

void view_suppose(const View *view, const Question *question, const Command *command, Supposition *use);
void view_suppose_effect(const View *view, const Effect *effect, Supposition *use);

/* For the feature's own attack, or with `step`, for that attack roll. Unless it is `from_here`, the attacker
 * is taken to stand where nothing hinders it. */
Forecast view_forecast_attack(const View *view, const Supposition *use, const Node *step, bool from_here);

/* Of the supposed target, on a save against these conditions. */
float view_chance_to_fail(const View *view, const Supposition *use, WordSet abilities, int dc,
                          WordSet conditions);
float view_damage_share(const View *view, CreatureId target, int type); /* after its known defenses */
WordSet view_immunities(const View *view, CreatureId target);           /* to conditions, as far as known */

float view_mean(const View *view, const Supposition *use, NodeRef amount);
float view_damage_bonus(const View *view, const Supposition *use);
bool view_holds(const View *view, const Supposition *use, NodeRef predicates);
bool view_holds_one(const View *view, const Supposition *use, const Node *predicate);
int view_most_targets(const View *view, const Supposition *use);
BlockRef view_block_named(const View *view, const Supposition *use, NodeRef name);

void view_list_area(const View *view, const Supposition *use, NodeRef area, NodeRef test, CreatureList *list);
Region view_place_area(const View *view, const Supposition *use, NodeRef area);
Region view_place_zone(const View *view, const Supposition *use, const Lasting *zone);

/* Would the feature's area, or that zone, take the supposed target if it lay there? */
bool view_area_would_take(const View *view, const Supposition *use);
bool view_zone_would_take(const View *view, const Supposition *use, const Lasting *zone);

const Effect *view_zone_in_use(const View *view, const Supposition *use); /* that is running, or lends it */
Region view_zone_region(const View *view, const Effect *zone);
bool view_zone_reaches(const View *view, const Effect *zone, Box box);
Region view_zone_region_moved(const View *view, const Effect *zone,
                              const Supposition *use); /* to its point */

#endif
