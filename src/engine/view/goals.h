/* The part of a view that knows what else wins or loses the fight. Every side knows every objective. */
#ifndef VIEW_GOALS_H
#define VIEW_GOALS_H

#include "engine/view/view.h"

enum { MOST_GOALS = 8 };

typedef struct {
    int count;
    struct {
        int trigger;
        bool ours;
    } goals[MOST_GOALS];

    /* A place that its side must get to, or an object that it must use, and it is the one to go. */
    bool has_errand, uses_object;
    Box errand;

    /* A place that it must keep the foes from. */
    bool has_post;
    Box post;

    bool only_to_last; /* its side wins by still being there in some round */
} StoryGoals;

bool view_has_goals(const View *view);
void view_list_goals(const View *view, StoryGoals *goals);

/* How much of the fight's outcome hangs on that creature's fall, from 0 to 1. */
float view_share_of_goals(const View *view, const StoryGoals *goals, CreatureId id);

#endif
