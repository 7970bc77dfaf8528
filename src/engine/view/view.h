/* One creature's view of a fight. Tactics see nothing else: here a Fight is opaque, and every answer is made
 * from what that creature knows. */
#ifndef ENCOUNTER_VIEW_H
#define ENCOUNTER_VIEW_H

#include "engine/board/lines.h"
#include "engine/rules/command.h"
#include "fray/rules.h"

typedef struct {
    const struct Fight *fight;
    CreatureId self;
    struct Intent *intent; /* the tactics' own */
} View;

/* Another creature as far as it is known. For a foe, `hp` and `ac` are estimates. */
typedef struct {
    Box box;
    bool foe, fighting;
    CreatureId binds; /* the creature that this object holds */
    int status, conditions;
    int hp, ac;
} Sighting;

const Content *view_content(const View *view);
const Creature *view_self(const View *view);
const Block *view_own_block(const View *view);

#define FOR_OWN_SORT(ref, view, sort) for (FeatureRef ref = 0; (ref = view_next_of_sort(view, ref, sort));)
#define FOR_USABLE(ref, view) FOR_OWN_SORT (ref, view, FEATURES_USABLE)
FeatureRef view_next_of_sort(const View *view, FeatureRef ref, FeatureGroup sort);
bool view_has_grants(const View *view);
bool view_is_spent(const View *view); /* nothing is left of its turn but movement */

/* NULL for a foe. */
const Creature *view_ally(const View *view, CreatureId id);

/* The next creature after `id` that is present and known, or NOBODY. */
CreatureId view_next(const View *view, CreatureId id);
CreatureId view_next_foe(const View *view, CreatureId id); /* and is a foe still in the fight */
CreatureId view_next_corpse(const View *view, CreatureId id);
#define FOR_KNOWN(id, view) for (CreatureId id = view_next(view, NOBODY); id; id = view_next(view, id))
#define FOR_FOES(id, view) for (CreatureId id = view_next_foe(view, NOBODY); id; id = view_next_foe(view, id))

bool view_is_open_foe(const View *view, CreatureId id); /* one that view_next_foe would give */
bool view_has_a_fallen_ally(const View *view);
CreatureId view_nearest_foe(const View *view);
void view_list_foes(const View *view, int feet,
                    CreatureList *foes); /* those that near, and maybe some farther */

Box view_box(const View *view, CreatureId id);
Sighting view_sighting(const View *view, CreatureId id);
int view_guess_hp(const View *view, CreatureId foe);
int view_guess_ac(const View *view, CreatureId foe);
int view_feet_to(const View *view, CreatureId id);
bool view_in_reach(const View *view, CreatureId id, int feet); /* that near, and not behind Total Cover */

bool view_has_a_foe_in_reach(const View *view, int feet);
int view_count_beside(const View *view, CreatureId id); /* of those whom it knows of */

/* Where a foe that is now hidden was last known to be. */
bool view_last_known(const View *view, Point *at);

/* The rules' own checks. */
bool view_accepts(const View *view, const Question *question, const Command *command);
bool view_can_use(const View *view, const Question *question, const Command *command);
bool view_can_strike(const View *view, const Question *question, FeatureRef with); /* as view_can_use */
bool view_has_a_use_of(const View *view, FeatureRef with);
bool view_can_aim(const View *view, const Question *question, const Command *command);
bool view_could_target(const View *view, FeatureRef with, CreatureId target); /* if it were near enough */
int view_attacks_left_after(const View *view, FeatureRef with);
void view_options(const View *view, const Question *question, int verbs,
                  bool (*visit)(void *, const Command *), void *context);

/* Forecasts. Chances are in hundredths, and so are amounts. */
typedef struct {
    int hit, critical;
    bool advantage, melee;
} Forecast;

/* A use of a feature as the viewer imagines it. `self` is the viewer, or whoever would bear an effect. */
typedef struct {
    const Question *question;
    const Command *command;
    CreatureId self, target;
    const Forecast *attack;
    Moment moment;
    int lender; /* the effect that lends the feature */
    Casting casting;
} Supposition;

void view_suppose(const View *view, const Question *question, const Command *command, Supposition *use);

/* For the feature's own attack, or with `step`, for that attack roll. */
Forecast view_forecast_attack(const View *view, const Supposition *use, const Sighting *sighting,
                              const Node *step, bool from_here);

/* All that the worth of a plain attack hangs on, with the numbers that the other forecasts give: first the
 * attacker's part, and then a foe's. Each returns false if something else bears on the roll. */
typedef struct {
    const Feature *attack;
    int modifier, damage_types, damage;
    bool from_here;
} Swing;

typedef struct {
    Forecast forecast;
    int damage, hp;
} Blow;

bool view_suppose_plain(const View *view, const Feature *attack, bool from_here, Swing *swing);
bool view_forecast_plain(const View *view, const Swing *swing, CreatureId foe, Blow *blow);
int view_chance_to_fail(const View *view, CreatureId target, int abilities, int dc);
int view_damage_share(const View *view, CreatureId target, int type); /* after its known defenses */
int view_immunities(const View *view, CreatureId target);             /* to conditions, as far as known */
int view_mean(const View *view, const Supposition *use, NodeRef amount);
int view_damage_bonus(const View *view, const Supposition *use); /* in Hit Points */
bool view_holds(const View *view, const Supposition *use, NodeRef predicates);
bool view_area_takes(const View *view, const Supposition *use, NodeRef area, NodeRef test);
void view_list_area(const View *view, const Supposition *use, NodeRef area, NodeRef test, CreatureList *list);
bool view_zone_holds(const View *view, const Supposition *use); /* the zone that lends the feature */
int view_most_targets(const View *view, const Supposition *use);
const Block *view_block_named(const View *view, const Supposition *use, NodeRef name);
bool view_is_under(const View *view, CreatureId target, const Node *step);

/* The next effect on `bearer`, or with NOBODY the next zone, that the viewer knows of. Start from NULL. */
const Effect *view_next_effect(const View *view, CreatureId bearer, const Effect *after);
bool view_effect_is_named(const View *view, const Effect *effect, NodeRef names);

static inline bool moves_freely(const Creature *who)
{
    return has_rule(who, RULE_NEVER_PROVOKES) ||
           (has_rule(who, RULE_NEVER_PROVOKES_FLYING) && who->stats.speeds[MODE_FLY]);
}

/* Could a foe make an Opportunity Attack if it walked away? */
bool view_is_engaged(const View *view);

typedef enum { ALL_THE_WAY, TOWARD_IT, TOWARD_ANY_FOE } Approach;

/* A command that takes it, or the mount that it controls, toward being within `feet` of `box`: a move, or
 * opening a door on the way. For TOWARD_ANY_FOE, `box` is the nearest foe's. */
bool view_approach(const View *view, const Question *question, Box box, int feet, Approach how,
                   Command *command);
int view_feet_left(const View *view, const Question *question);

/* footing.c: what a square would be like to stand on. */
const Board *view_board(const View *view);
int view_feet_between(const View *view, Box a, Box b);
bool view_has_line(const View *view, Box a, Box b);
Cover view_cover(const View *view, Box from, Box target); /* from the terrain */
bool view_could_stand(const View *view, Box box);
bool view_is_hazardous(const View *view, Box box);
int view_reach_of(const View *view, CreatureId foe);

/* How much of what it would spend it has left, in hundredths, or -1 if that costs nothing that lasts. */
int view_share_left_after(const View *view, const Command *command, bool *back_after_short_rest);
bool view_half_have_fallen(const View *view);
bool view_looks_like_a_caster(const View *view, CreatureId id);

/* The stat block, if the viewer may read it. */
const Block *view_block(const View *view, CreatureId id);

#endif
