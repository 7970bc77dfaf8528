/* A creature with only melee attacks has nothing to plan. It strikes the foe in reach that has the most
 * threat for its toughness, and with none in reach it charges. */
#include "engine/tactics/assess/glance.h"
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/players/players.h"
#include "engine/view/glimpse.h"
#include "engine/view/goals.h"

typedef struct {
    FeatureRef with;
    CreatureId target;
    float worth;
} Pick;

static bool is_steered(const Style *style)
{
    return style->prey | style->marked | style->flight | style->finishes_dying | style->guarded |
           style->keep_away_feet | style->never | style->open_with | (style->tactics == TACTICS_COWER);
}

static bool has_nothing_to_plan(Thought *thought)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    return profile_of(thought->profiles, self->block)->brawls && !is_steered(thought->style) &&
           !(self->derived.borrows | self->mount | self->status | self->conditions | self->box.z |
             self->dropped) &&
           (view_is_uneventful(view) ||
            (!view_has_goals(view) && !view_has_a_zone_near(view, best_speed(self))));
}

/* The share of the foe's threat that one hit would take away. */
static float worth_of_striking(const Glance *foe, float damage)
{
    damage *= foe->share;
    if (foe->hp <= 0)
        return TOKEN_WORTH;
    return foe->ease * foe->threat * lesser(1, damage / foe->hp) + damage / 1000;
}

static const Profile *own_profile(Thought *thought)
{
    return profile_of(thought->profiles, view_self(thought->view)->block);
}

static Command attack_of(const View *view, Pick pick)
{
    return (Command){.verb = VERB_ATTACK, .actor = view->self, .with = pick.with, .target = pick.target};
}

static bool can_strike_with(const Thought *thought, FeatureRef with)
{
    const View *view = thought->view;
    return view_can_use(view, thought->question,
                        &(Command){.verb = VERB_ATTACK, .actor = view->self, .with = with});
}

/* Of the foes within the attack's reach and `feet` more. The nearer wins a tie. */
static Pick pick_target(Thought *thought, FeatureRef with, float damage, const CreatureList *foes, int feet)
{
    const Feature *attack = view_feature(thought->view, with);
    Glance near[MOST_GLANCES];
    int short_by[MOST_GLANCES], count = 0;
    for (int i = 0; i < foes->count && count < MOST_GLANCES; i++) {
        near[count].id = foes->ids[i];
        short_by[count] = max_of(0, view_feet_to(thought->view, foes->ids[i]) - attack->attack.reach_feet);
        count += short_by[count] <= feet;
    }
    glance_at(thought->view, thought->profiles, attack, near, count);
    Pick best = {.with = with};
    for (int i = 0; i < count; i++) {
        float worth = worth_of_striking(&near[i], damage) * (1 - (float)short_by[i] / 1000);
        if (worth > best.worth) {
            best.target = near[i].id;
            best.worth = worth;
        }
    }
    return best;
}

static NEVER_INLINE Pick pick_among_attacks(Thought *thought, const CreatureList *foes, int feet)
{
    const View *view = thought->view;
    Pick best = {0};
    FOR_USABLE (ref, view) {
        const Feature *attack = view_feature(view, ref);
        if (!attack->attack.reach_feet || !can_strike_with(thought, ref))
            continue;
        float damage = damage_on_paper(view_content(view), view_own_block(view), attack);
        Pick pick = pick_target(thought, ref, damage, foes, feet);
        if (pick.worth > best.worth)
            best = pick;
    }
    return best;
}

/* A lone choice is not weighed. */
static ALWAYS_INLINE Pick pick_attack(Thought *thought, const CreatureList *foes, int feet)
{
    const Profile *profile = own_profile(thought);
    FeatureRef with = profile->only_blow;
    if (!foes->count || (with && !can_strike_with(thought, with)))
        return (Pick){0};
    if (!with)
        return pick_among_attacks(thought, foes, feet);
    if (foes->count > 1)
        return pick_target(thought, with, profile->blow_damage, foes, feet);
    int reach = view_feature(thought->view, with)->attack.reach_feet;
    if (view_feet_to(thought->view, foes->ids[0]) > reach + feet)
        return (Pick){0};
    return (Pick){.with = with, .target = foes->ids[0], .worth = 1};
}

/* With only a crowd between it and the foe, it stands ready for one to step up. */
static bool try_waiting_in_the_ranks(Thought *thought, CreatureId foe, Command *command)
{
    enum { SECOND_RANK_FEET = 15 };
    const View *view = thought->view;
    FeatureRef with = own_profile(thought)->only_blow;
    if (!with || !view_has_an_action(view) || view_box(view, foe).z != view_self(view)->box.z ||
        !view_count_beside(view, foe) || !view_in_reach(view, foe, SECOND_RANK_FEET))
        return false;
    *command = (Command){.verb = VERB_USE,
                         .actor = view->self,
                         .with = standard_action(view, "ready"),
                         .readied = with,
                         .cue = CUE_IN_RANGE};
    return view_accepts(view, thought->question, command) && because(thought, "a foe may come within reach");
}

static bool could_still_shoot(const View *view)
{
    return view_own_block(view)->derived.has_missiles &&
           (view_has_an_action(view) || view_is_attacking(view));
}

/* To reach a foe that many stand around, it would have to run past others. Before a whole host, or a
 * press, it takes the first that it can get to. */
static NEVER_INLINE bool try_charging(Thought *thought, Command *command)
{
    enum { A_PRESS = 5, A_HOST = 12 };
    const View *view = thought->view;
    const Block *block = view_own_block(view);
    int feet_left = view_feet_left(view, thought->question);
    CreatureList foes;
    view_list_foes(view, block->derived.reach_feet + feet_left, &foes);
    CreatureId nearest = foes.count >= A_PRESS ? view_nearest_foe(view) : NOBODY;
    bool can_choose =
        feet_left && foes.count <= A_HOST && !(nearest && view_count_beside(view, nearest) >= A_PRESS);
    Pick best = can_choose ? pick_attack(thought, &foes, feet_left) : (Pick){0};
    if (best.target && view_count_beside(view, best.target) < A_PRESS &&
        view_approach(view, thought->question, view_box(view, best.target),
                      view_feature(view, best.with)->attack.reach_feet, ALL_THE_WAY, command))
        return because(thought, "it charges");
    if (!nearest)
        nearest = view_nearest_foe(view);
    if (!nearest || could_still_shoot(view))
        return false;
    return try_closing_in(thought, nearest, block->derived.reach_feet, false, command) ||
           try_dashing(thought, nearest, block->derived.reach_feet, command) ||
           try_waiting_in_the_ranks(thought, nearest, command);
}

bool try_brawling(Thought *thought, Command *command)
{
    const View *view = thought->view;
    const Question *question = thought->question;
    if ((question->kind != ASK_TURN && question->kind != ASK_OPPORTUNITY) || !has_nothing_to_plan(thought))
        return false;
    int reach = view_own_block(view)->derived.reach_feet;
    CreatureList foes;
    if (question->kind == ASK_OPPORTUNITY) {
        foes.count = 1;
        foes.ids[0] = question->other;
    } else if (view_is_spent(view)) {
        if (view_is_toe_to_toe(view) || !view_feet_left(view, question) ||
            view_has_a_foe_in_reach(view, reach) || !try_charging(thought, command))
            give_up(thought, command);
        return true;
    } else {
        view_list_foes(view, reach, &foes);
    }
    Pick best = pick_attack(thought, &foes, 0);
    if (best.target) {
        *command = attack_of(view, best);
        return view_can_aim(view, question, command) &&
               because(thought, "that is the best target in its reach");
    }
    if (question->kind == ASK_TURN && !foes.count && try_charging(thought, command))
        return true;
    give_up(thought, command);
    return question->kind == ASK_TURN && !view_has_an_action(view) && !could_still_shoot(view);
}
