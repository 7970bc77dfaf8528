/* Worlds that fit a view, and fights played on in them. */
#ifndef VIEW_SAMPLE_H
#define VIEW_SAMPLE_H

#include "engine/view/view.h"
#include "fray/dice.h"

/* Builds in `*world`, which may be NULL, a whole world from what the viewer knows, and draws the rest: its
 * foes' Hit Points and hiding places. They have their stat blocks, with every slot and use. False if memory
 * ran out. */
bool view_sample_world(const View *view, fray_rng *rng, World **world);

/* Whoever plays an imagined fight. */
typedef struct {
    void *context;
    bool (*decide)(void *context, const View *view, const Question *question, Command *command);
    void (*restart)(void *context); /* before each playing */
} Rehearsal;

/* Plays `*sample` on in `*world` with dice from `seed`, for so many rounds of the viewer's. A fight that
 * stops with an error is left as it stood. False if memory ran out. */
bool view_play_on(const View *view, World **sample, World **world, const Rehearsal *players, uint64_t seed,
                  int rounds);

/* Has the work that this fight is part of been told to stop? */
bool view_is_interrupted(const View *view);

#endif
