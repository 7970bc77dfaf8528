/* Built-in players. Each gets a view and a question, and gives a command that is checked like anyone's. */
#ifndef TACTICS_TACTICS_H
#define TACTICS_TACTICS_H

#include "engine/scenario/style.h"
#include "engine/tactics/memo.h"
#include "engine/view/view.h"
#include "fray/dice.h"

typedef void Tactics(const View *view, const Question *question, fray_rng *rng, Command *command);

Tactics decide_smart, decide_simple, decide_random;

typedef struct {
    Command command;
    int worth;
    CreatureId toward; /* for one that needs a move first: within `feet` of this creature */
    int feet;
    bool prepares; /* for a better one, whose worth it has */
} Choice;

enum { SHORTLIST = 8 };

/* The best few choices that were weighed, best first. */
typedef struct {
    int count;
    Choice choices[SHORTLIST];
} Shortlist;

/* What a creature means to do in one decision, and what came of its thinking. */
typedef struct Intent {
    const Style *style;
    CreatureId prey;      /* the foe that its settings single out, or NOBODY */
    int kept, kept_short; /* the hundredths of each resource that it holds back; of those that a Short Rest
                             restores */
    Shortlist *shortlist; /* may be NULL */
    Memo *memo;
    CreatureId shunned[2]; /* targets that it has found no way to */
    int shunned_count;
    bool has_no_choice; /* that is worth anything, as it has found already */
    CreatureId nearest; /* foe, once it has been looked for */
    int distance;       /* that it fights at, or 0 until that is worked out */
    const char *why;    /* of a choice made by habit */
} Intent;

static inline bool because(const View *view, const char *why)
{
    view->intent->why = why;
    return true;
}

/* temper.c: what its settings make it do. */
CreatureId pick_prey(const View *view);
bool holds_back(const View *view, const Command *command);
bool wants_to_flee(const View *view);
bool try_fleeing(const View *view, const Question *question, Command *command);
bool try_finishing(const View *view, const Question *question, Command *command);

/* position.c. `feet` is how far it can be from a foe and still fight. */
bool try_keeping_away(const View *view, const Question *question, int feet, Command *command);
bool try_leaving_a_hazard(const View *view, const Question *question, Command *command);

/* habits.c: what every sensible player does. Each returns whether it set the command. */
bool try_standard(const View *view, const Question *question, CreatureId actor, const char *action,
                  Command *command);
bool try_standing(const View *view, const Question *question, Command *command);
bool try_closing_in(const View *view, const Question *question, CreatureId foe, int feet, Command *command);
bool try_dashing(const View *view, const Question *question, CreatureId foe, int feet, Command *command);
bool try_seeking(const View *view, const Question *question, Command *command);
void give_up(const View *view, const Question *question, Command *command);
bool try_as_bonus(const View *view, const Question *question, const char *action, Command *command);
bool try_stabilizing(const View *view, const Question *question, Command *command);
CreatureId nearest_foe(const View *view);

static inline CreatureId wanted_foe(const View *view)
{
    return view->intent->prey ? view->intent->prey : nearest_foe(view);
}

bool never_runs_out(const Feature *spell);
int damage_of_cantrip(const View *view, const Supposition *use, const Feature *spell);
int fighting_distance(const View *view, CreatureId foe);

/* The nearest that a feature is used without penalty. */
static inline int best_feet(const Feature *feature)
{
    return max_of(feature->attack.reach_feet, feature->aiming.range_feet);
}

/* worth.c. Worth is in hundredths of a Hit Point of harm to a foe; harm to an ally is negative. */
enum { TOKEN_WORTH = 50 };
int mean_damage(const View *view, const Supposition *use, NodeRef parts);

/* points.c */
typedef struct {
    int count;
    Point points[4 * MAX_CREATURES + 1];
} AimingPoints;

void list_aiming_points(const View *view, const Feature *feature, AimingPoints *list);

/* brawl.c. Returns false if the turn needs more thought. */
bool try_brawling(const View *view, const Question *question, Command *command);

/* aims.c */
void add_to_shortlist(Shortlist *list, Choice choice);

/* choices.c. The best use of a feature from where it stands or, given feet to move, the best that needs a
 * move first. Its worth is 0 if there is none. Returns whether the creature could pay for any. */
bool find_choice(const View *view, const Question *question, int feet_left, bool engaged, Choice *best);

#endif
