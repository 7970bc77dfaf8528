/* Built-in players. Each gets a view and a question, and gives a command that is checked like anyone's. */
#ifndef TACTICS_TACTICS_H
#define TACTICS_TACTICS_H

#include "encounter/view.h"
#include "fray/dice.h"

typedef void Tactics(const View *view, const Question *question, fray_rng *rng, Command *command);

Tactics decide_smart, decide_simple, decide_random;

/* In the order of tactics_words. */
extern Tactics *const all_tactics[];

/* habits.c: what every sensible player does. Each returns whether it set the command. */
bool try_standard(const View *view, const Question *question, CreatureId actor, const char *action,
                  Command *command);
bool try_standing(const View *view, const Question *question, Command *command);
bool try_closing_in(const View *view, const Question *question, CreatureId foe, int feet, Command *command);
bool try_dashing(const View *view, const Question *question, CreatureId foe, int feet, Command *command);
bool try_seeking(const View *view, const Question *question, Command *command);
void give_up(const View *view, const Question *question, Command *command);
CreatureId nearest_foe(const View *view);
int fighting_distance(const View *view, CreatureId foe);

/* The nearest that a feature is used without penalty. */
static inline int best_feet(const Feature *feature)
{
    return max_of(feature->reach, feature->range);
}

/* worth.c. Worth is in hundredths of a Hit Point of harm to a foe; harm to an ally is negative. */
enum { TOKEN_WORTH = 50 };
int worth_of_use(const View *view, const Question *question, const Command *command, bool from_here);
int mean_damage(const View *view, const Supposition *use, NodeRef parts);

/* choices.c */
typedef struct {
    Command command;
    int worth;
    CreatureId toward; /* for one that needs a move first: within `feet` of this creature */
    int feet;
} Choice;

/* The best use of a feature from where it stands or, given feet to move, the best that needs a move first.
 * Its worth is 0 if there is none. Returns whether the creature could pay for any. */
bool find_choice(const View *view, const Question *question, int feet_left, bool engaged, Choice *best);

#endif
