/* The rules of a fight, by the file that holds them. Those that take a const Fight only ask. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "engine/board/lines.h"
#include "engine/rules/language/scope.h"

/* tests.c: saving throws and ability checks. */
typedef struct {
    CreatureId who, other;
    FeatureRef cause;
    Roll roll;
    int abilities, skills; /* it uses the best of these */
    int dc;                /* 0 when only the total matters */
    Cover cover;
    bool advantage, disadvantage, fails, succeeds, first;
    int conditions; /* that it is against */
} Test;

typedef struct {
    fray_edge edge;
    int modifier;
    bool fails, succeeds;
    int abilities, skills; /* the one chosen */
} TestOdds;

TestOdds assess_test(const Fight *fight, const Test *test);
TestResult roll_test(Fight *fight, const Test *test, int *face);
TestResult roll_step_save(Fight *fight, const Scope *scope, const Node *save);
int roll_d20(Fight *fight, CreatureId who, fray_edge edge, uint16_t faces[2]);
bool is_potent(const Fight *fight, const Scope *scope); /* a cantrip that deals half when it is avoided */
int cover_bonus(Cover cover);

/* attack.c */
typedef struct {
    fray_edge edge;
    int modifier, critical_from;
    Cover cover;
    bool melee, misses, always_critical, hindered;
} AttackOdds;

/* A blow at arm's length in clear air, between two who have no modifier: the commonest roll of all. */
static inline bool swings_plainly(const Fight *fight, CreatureId attacker, const Feature *attack)
{
    const Creature *who = creature(fight, attacker);
    return attack->reach &&
           !(attack->advantage | who->derived.modifier_kinds | who->box.z | fight->world->zone_count |
             fight->board->kinds | fight->board->flooded | fight->settings.flanking);
}

static inline bool is_plain_mark(const Creature *attacker, const Creature *target)
{
    return !(target->derived.modifier_kinds | target->box.z) &&
           squares_across(attacker->box, target->box) == 1;
}

static inline bool is_plain_blow(const Fight *fight, CreatureId attacker, const Feature *attack,
                                 CreatureId target)
{
    return swings_plainly(fight, attacker, attack) && target &&
           is_plain_mark(creature(fight, attacker), creature(fight, target));
}

AttackOdds assess_attack(const Fight *fight, Scope scope, NodeRef to_hit, bool melee_spell);
int strength_lost(const Fight *fight, CreatureId who, FeatureRef with, NodeRef amount);
void make_attack(Fight *fight, Scope *scope); /* which uses the scope up */

/* damage.c */
typedef struct {
    int resistant, vulnerable, immune;
} Defenses;

Defenses defenses_of(const Fight *fight, CreatureId who, CreatureId against, MomentDetails *now);
int defense_bits(Defenses defenses, int type);
void add_damage(Fight *fight, Scope *scope, NodeRef parts);
void add_attack_damage(Fight *fight, Scope *scope, NodeRef parts);
void halve(Harm *harm);
void deal_damage(Fight *fight, const Scope *scope, Harm *harm);

/* life.c */
enum { DEATH_SAVE_DC = 10, DEATH_SAVES_NEEDED = 3, DEADLY_EXHAUSTION = 6 };

void drop_to_zero(Fight *fight, const Scope *scope, MomentDetails *now, int left_over);
void suffer_at_zero(Fight *fight, CreatureId who, int damage, bool critical);
void lose_hp(Fight *fight, const Scope *scope, int amount);

void kill_creature(Fight *fight, CreatureId who, CreatureId killer);
void meet_fate(Fight *fight, CreatureId who); /* that was put off until the end of its turn */
void leave_fight(Fight *fight, CreatureId who);
void hold_breath(Fight *fight, CreatureId who);
void roll_death_save(Fight *fight, CreatureId who);

/* limits.c. A pool is a feature with `uses`; with no name, `otherwise` is meant. */
FeatureRef pool_named(const Fight *fight, CreatureId who, NodeRef name, FeatureRef otherwise);
int uses_left(const Fight *fight, CreatureId who, FeatureRef pool);
void expend(Fight *fight, CreatureId who, FeatureRef pool, int uses); /* or if negative, regains */

/* healing.c */
void heal(Fight *fight, CreatureId who, int amount, const Scope *cause); /* which may be NULL */
void gain_hp(Fight *fight, CreatureId who, int amount);                  /* whatever forbids healing */

/* effects.c and endings.c */
int begin_effect(Fight *fight, Effect effect); /* returns its serial */
void end_effect(Fight *fight, int serial);
void finish_effect(Fight *fight, int serial, bool expired);
void set_duration(const Fight *fight, Effect *effect, Until until, int rounds);
int begin_lasting(Fight *fight, const Scope *scope, const Node *step, Effect effect); /* or 0 */
void set_count(Fight *fight, const Effect *effect, int count);
void concentrate(Fight *fight, CreatureId who, FeatureRef feature);
const Effect *named_effect(const Fight *fight, CreatureId bearer, NodeRef names);
void knock_prone(Fight *fight, CreatureId who);
void remove_conditions(Fight *fight, CreatureId who, int conditions);
void expire_at_turn_start(Fight *fight, CreatureId who);
void expire_at_turn_end(Fight *fight, CreatureId who);
void end_concentration(Fight *fight, CreatureId who);
bool is_immune_to(const Fight *fight, CreatureId who, CreatureId source, FeatureRef feature);
bool effect_is_named(const Fight *fight, const Effect *effect, NodeRef names);
bool is_shape(const Fight *fight, const Effect *effect);

/* summons.c: creatures that join in mid-fight, and other forms. */
bool form_fits(const Fight *fight, const Command *command, BlockRef form);
BlockRef form_for(const Fight *fight, const Command *command); /* the one named, or else the obvious one */
BlockRef block_named(const Fight *fight, const Scope *scope, NodeRef name);
void raise_piece(Fight *fight, const Scope *scope, const Effect *effect, Point at, int piece);
void schedule_after(Fight *fight, CreatureId who, CreatureId master);
void make_room(Fight *fight, CreatureId who);
bool find_room(const Fight *fight, CreatureId who, Box wanted, Point *found);

/* barriers.c. `what` is a set of Barring, and `level` that of a spell. */
const Effect *barrier_between(const Fight *fight, int what, CreatureId who, Box from, Box to, int level);
bool is_cut_by_barrier(const Fight *fight, CreatureId who, Box box);
Cover zone_cover(const Fight *fight, Box from, CreatureId target);
bool stops_missile(const Fight *fight, CreatureId attacker, FeatureRef with, Box from, Box to);

static inline bool is_barred(const Fight *fight, int what, CreatureId who, Box from, Box to, int level)
{
    return fight->world->zone_count && barrier_between(fight, what, who, from, to, level);
}

/* breaches.c */
void raise_sections(Fight *fight, const Scope *scope, const Effect *zone);
void lose_object(Fight *fight, const Effect *tie);
void burn_zones(Fight *fight, const Region *fire);

/* holds.c: grapples, and whatever else an action can end. */
bool is_holding(const Fight *fight, CreatureId holder, CreatureId held);
const Effect *escapable_effect(const Fight *fight, CreatureId actor, CreatureId bearer);
void free_a_limb(Fight *fight, CreatureId holder, FeatureRef limb, CreatureId next_target);

/* derived.c */
void refresh(Fight *fight, CreatureId who);

/* settle.c: whatever follows from the state as it now is, such as a fall or a broken grapple. */
void settle_all(Fight *fight);

static inline void settle(Fight *fight)
{
    if (RARELY(fight->world->watchful | effect_count(fight->world)) &&
        (fight->stirred.anyone || fight->stirred.by_anything || anyone_in(fight->world, GROUP_RESTLESS)))
        settle_all(fight);
}

/* zones.c */
bool region_encloses(const Region *region, Box box);
Region zone_region(const Fight *fight, const Effect *zone);
bool zone_affects(const Fight *fight, const Effect *zone, CreatureId who, Box box);
bool zone_picks_use(const Fight *fight, const Effect *zone, CreatureId who, FeatureRef with);

/* Wherever it stands. */
static inline bool zone_picks(const Fight *fight, const Effect *zone, CreatureId who)
{
    return zone_picks_use(fight, zone, who, zone->feature);
}

const Effect *zone_of(const Fight *fight, const Scope *scope); /* that is running, or that its spell laid */
void run_zones_own(Fight *fight, Moment moment, CreatureId maker);
bool zone_is_known(const Fight *fight, const Effect *zone, CreatureId knower);
void fire_zones(Fight *fight, Moment moment, CreatureId who, MomentDetails *now);
bool enter_zones(Fight *fight, CreatureId who, Box from); /* true if a trap stops it */
void sweep_zone(Fight *fight, const Effect *zone, const Region *before);
void run_on_those_inside(Fight *fight, const Effect *zone, Scope scope, const Node *filter, NodeRef steps);

/* zone_steps.c */
void raise_auras(Fight *fight, CreatureId who);

/* senses.c */
bool can_see(const Fight *fight, CreatureId viewer, CreatureId target);
bool can_see_space(const Fight *fight, CreatureId viewer, Box space);
bool would_see_unhidden(const Fight *fight, CreatureId viewer, CreatureId target);
bool in_sense_range(const Fight *fight, CreatureId viewer, Sense sense, Box space);
bool feels_tremors(const Fight *fight, CreatureId viewer, CreatureId target);
bool sees_poorly(const Fight *fight, CreatureId viewer, Box space);
Light light_on(const Fight *fight, Box space, bool *magical_darkness);
bool in_dim_sunlight(const Fight *fight, Box space);
bool is_underwater(const Fight *fight, CreatureId who);
bool trace_line(const Fight *fight, Box from, Box to);
Cover cover_from(const Fight *fight, Box origin, CreatureId target);

static inline bool has_line_to(const Fight *fight, Box from, Box to)
{
    bool in_the_open =
        !((fight->board->kinds & CELL_OPAQUE) | fight->world->zone_count) && (from.z | to.z) >= 0;
    return in_the_open || trace_line(fight, from, to);
}

/* hiding.c */
bool is_exposed(const Fight *fight, CreatureId who);
void notice_hidden(Fight *fight);
void reveal(Fight *fight, CreatureId who, CreatureId finder);

/* mounts.c */
Refusal check_mount(const Fight *fight, CreatureId rider, CreatureId mount);
void begin_riding(Fight *fight, CreatureId rider, CreatureId mount);
void unseat(Fight *fight, CreatureId rider, bool prone);
void save_or_fall_off(Fight *fight, CreatureId rider);

/* reactions.c */
static inline bool can_react(const Creature *who)
{
    return who->status == STATUS_UP && !(who->paid & BIT(COST_REACTION)) && !has_rule(who, RULE_NO_REACTIONS);
}

static inline bool can_take_opportunity(const Creature *who)
{
    bool spare = who->reactions_taken <= who->derived.extra_reactions && who->status == STATUS_UP &&
                 !has_rule(who, RULE_NO_REACTIONS);
    return (can_react(who) || spare) && !has_rule(who, RULE_NO_OPPORTUNITY_ATTACKS);
}

static inline bool leaves_reach(const Fight *fight, CreatureId watcher, Box from, Box to)
{
    int reach = creature(fight, watcher)->derived.reach;
    Box box = creature(fight, watcher)->box;
    return feet_between(fight, box, from) <= reach && feet_between(fight, box, to) > reach;
}

void provoke(Fight *fight, CreatureId mover, Box to, Mode mode);
void cue_all_readied(Fight *fight, Cue cue, CreatureId actor);
void offer_legendary_actions(Fight *fight, CreatureId after);

static inline void cue_readied(Fight *fight, Cue cue, CreatureId actor)
{
    if (has_had(fight->world, EFFECT_READIED))
        cue_all_readied(fight, cue, actor);
}

/* perform.c. NOBODY if it gives the attack or the spell up. */
CreatureId ask_for_new_target(Fight *fight, CreatureId actor, FeatureRef with, CreatureId old);

/* turns.c */
int turn_length(const Fight *fight, CreatureId who);
int due_on_joining(const Fight *fight, CreatureId who, int rank); /* in mid-fight */
void start_turn(Fight *fight, CreatureId who);
void end_turn(Fight *fight);
void play_on(Fight *fight); /* until a living creature's turn is open, or the fight is over */

static inline bool is_decided(const Fight *fight)
{
    return !fight->world->contested;
}

/* initiative.c */
typedef struct {
    int32_t surprised;
    int32_t count;    /* a fixed Initiative count, or UNSET */
    int32_t place;    /* in a fixed order, from 1, or 0 */
    int32_t cooldown; /* or 0 for a round */
} Entrance;

/* `entrances` is indexed by creature, and `precasts` ends at a command with no actor. */
void begin_fight(Fight *fight, const Entrance *entrances, const Command *precasts);
int rank_for(const Fight *fight, CreatureId who, int count);
void roll_late_initiative(Fight *fight, CreatureId who);

#endif
