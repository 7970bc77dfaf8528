/* A creature with only melee attacks has nothing to plan. It strikes the foe in reach that has the most
 * threat for its toughness, and with none in reach it charges. */
#include "engine/tactics/assess/guesses.h"
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/players/players.h"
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
           !(self->derived.borrows | self->mount | self->status | self->conditions | self->box.z) &&
           !view_has_goals(view) && !view_has_a_zone_near(view, best_speed(self));
}

/* The share of the foe's threat that one hit would take away. */
static float worth_of_striking(Thought *thought, const Feature *attack, CreatureId foe)
{
    const View *view = thought->view;
    Glance glance = glance_at(view, thought->profiles, foe);
    float damage = damage_on_paper(view_content(view), view_own_block(view), attack);
    if (attack->derived.damage_types)
        damage *= view_damage_share(view, foe, __builtin_ctz((unsigned)attack->derived.damage_types));
    if (glance.hp <= 0)
        return TOKEN_WORTH;
    return glance.ease * glance.threat * lesser(1, damage / glance.hp) + damage / 1000;
}

static Command attack_of(const View *view, Pick pick)
{
    return (Command){.verb = VERB_ATTACK, .actor = view->self, .with = pick.with, .target = pick.target};
}

/* Of the foes within its reach and `feet` more. The nearer wins a tie, and a lone choice is not weighed. */
static Pick pick_attack(Thought *thought, const CreatureList *foes, int feet)
{
    const View *view = thought->view;
    bool has_no_choice = foes->count == 1 && view_own_block(view)->feature_count == 1;
    Pick best = {0};
    FOR_USABLE (ref, view) {
        const Feature *attack = view_feature(view, ref);
        if (!attack->attack.reach_feet ||
            !view_can_use(view, thought->question,
                          &(Command){.verb = VERB_ATTACK, .actor = view->self, .with = ref}))
            continue;
        FOR_LISTED (id, foes) {
            int short_by = view_feet_to(view, id) - attack->attack.reach_feet;
            if (short_by > feet)
                continue;
            Pick pick = {ref, id, has_no_choice ? 1 : worth_of_striking(thought, attack, id)};
            pick.worth *= 1 - (float)max_of(0, short_by) / 1000;
            if (pick.worth > best.worth)
                best = pick;
        }
    }
    return best;
}

/* To reach a foe that many stand around, it would have to run past others. Before a whole host, it takes the
 * first that it can get to. */
static bool try_charging(Thought *thought, Command *command)
{
    enum { A_PRESS = 5, A_HOST = 12 };
    const View *view = thought->view;
    const Block *block = view_own_block(view);
    int feet_left = view_feet_left(view, thought->question);
    CreatureList foes;
    view_list_foes(view, block->derived.reach_feet + feet_left, &foes);
    Pick best = feet_left && foes.count <= A_HOST ? pick_attack(thought, &foes, feet_left) : (Pick){0};
    if (best.target && view_count_beside(view, best.target) < A_PRESS &&
        view_approach(view, thought->question, view_box(view, best.target),
                      view_feature(view, best.with)->attack.reach_feet, ALL_THE_WAY, command))
        return because(thought, "it charges");
    CreatureId nearest = view_nearest_foe(view);
    if (!nearest || (block->derived.has_missiles && view_has_an_action(view)))
        return false;
    return try_closing_in(thought, nearest, block->derived.reach_feet, false, command) ||
           try_dashing(thought, nearest, block->derived.reach_feet, command);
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
        if (!view_feet_left(view, question) || view_has_a_foe_in_reach(view, reach) ||
            !try_charging(thought, command))
            give_up(thought, command);
        return true;
    } else {
        view_list_foes(view, reach, &foes);
    }
    Pick best = pick_attack(thought, &foes, 0);
    if (best.target) {
        *command = attack_of(view, best);
        return view_can_aim(view, question, command) &&
               because(thought, "that is the greatest threat in its reach");
    }
    if (question->kind == ASK_TURN && !foes.count && try_charging(thought, command))
        return true;
    give_up(thought, command);
    return question->kind == ASK_TURN && !view_has_an_action(view);
}
