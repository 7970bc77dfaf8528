/* The part of a view that says what its creature can do, by the rules' own checks, and at what expense. */
#ifndef VIEW_MEANS_H
#define VIEW_MEANS_H

#include "engine/view/view.h"

#define FOR_OWN_GROUP(ref, view, group) for (FeatureRef ref = 0; (ref = view_next_own(view, ref, group));)
#define FOR_USABLE(ref, view) FOR_OWN_GROUP (ref, view, FEATURES_USABLE)
FeatureRef view_next_own(const View *view, FeatureRef ref, FeatureGroup group);

/* The next of its own features and the standard actions that `grantor` could let it use by those names. */
FeatureRef view_next_granted(const View *view, FeatureRef grantor, NodeRef names, FeatureRef after);
FeatureRef view_own_feature(const View *view, int32_t key); /* or a standard one */
bool view_feature_is_among(const View *view, NodeRef names, FeatureRef ref);

bool view_has_grants(const View *view);
bool view_has_an_action(const View *view);
bool view_is_attacking(const View *view); /* it has begun an Attack action that holds more than one attack */
bool view_is_spent(const View *view);     /* nothing is left of its turn but movement */

bool view_accepts(const View *view, const Question *question, const Command *command);
bool view_can_use(const View *view, const Question *question,
                  const Command *command); /* whatever it is aimed at */
bool view_can_aim(const View *view, const Question *question, const Command *command);
bool view_could_target(const View *view, FeatureRef with, CreatureId target); /* if it were near enough */
bool view_has_a_use_of(const View *view, FeatureRef with);
bool view_has_spent_a_use_of(const View *view, FeatureRef with);
int view_uses_left_in(const View *view, FeatureRef with, NodeRef pool);
int view_attacks_left_after(const View *view, FeatureRef with);
void view_options(const View *view, const Question *question, int verbs,
                  bool (*visit)(void *, const Command *), void *context);

/* Why it could not use the feature, whatever that is aimed at; or ACCEPTED. */
Refusal view_refusal(const View *view, const Question *question, FeatureRef with);

#define FOR_OWN_WEAPONS(ref, view) for (FeatureRef ref = 0; (ref = view_next_weapon(view, ref));)
FeatureRef view_next_weapon(const View *view, FeatureRef ref); /* whether it is carried or not */
bool view_carries(const View *view, FeatureRef weapon);        /* with ammunition, if it needs any */
bool view_can_handle_for_free(const View *view);               /* could it draw or stow without an action? */

/* The nearest place where it could pick up a weapon of its own. False if there is none. */
bool view_find_weapon(const View *view, FeatureRef weapon, Box *place);

/* One whom it holds in a hand, or NOBODY. */
CreatureId view_held_by_hand(const View *view);

typedef struct {
    Cost cost;
    int slot;         /* the level of the slot that it takes, or 0 */
    int uses_left;    /* of the scarcest thing that it draws on, this one included; 0 if none runs out */
    int percent_left; /* of that, or of those slots, after it; -1 if it spends nothing that lasts */
    bool recharges, back_after_short_rest;
} Expense;

/* As view_can_use. */
bool view_find_expense(const View *view, const Question *question, const Command *command, Expense *expense);

#endif
