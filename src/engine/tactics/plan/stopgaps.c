#include "engine/tactics/plan/stopgaps.h"

#include "engine/tactics/plan/listing.h"
#include "engine/tactics/value/lasting.h"
#include "engine/tactics/value/uses.h"

static bool take_up(Planner *planner, const char *action, CreatureId target, Choice *choice)
{
    const Thought *thought = &planner->thought;
    *choice = (Choice){.command = {.verb = VERB_USE, .actor = thought->view->self, .target = target},
                       .stand = view_self(thought->view)->box,
                       .attacks = 1};
    choice->command.with = standard_action(thought->view, action);
    return !(thought->style->never &&
             view_feature_is_among(thought->view, thought->style->never, choice->command.with)) &&
           find_price(planner, choice);
}

static void add_placed(Planner *planner, Choice *choice, float worth)
{
    choice->worth = worth;
    choice->hope = choice->score = worth + choice->ground;
    choice->state = CHOICE_PLACED;
    add_choice(planner, choice);
}

/* A friend is freed from beside it. */
static bool stand_beside(Planner *planner, Choice *choice)
{
    Thought *thought = &planner->thought;
    if (view_accepts(thought->view, thought->question, &choice->command))
        return true;
    if (!choice->command.target || would_lose_action_by_moving(thought->view))
        return false;
    TurnMap *map = map_of(thought);
    float baseline = best_ending(map).worth;
    Spot stand = best_stand(map, view_box(thought->view, choice->command.target), FEET_PER_SQUARE, false);
    if (!stand.found || same_point(corner_of(stand.box), corner_of(map->danger.from)))
        return false;
    View there = view_from(thought->view, stand.box, &planner->elsewhere);
    choice->stand = stand.box;
    choice->needs_move = true;
    choice->ground = lesser(0, stand.worth - baseline);
    return view_accepts(&there, thought->question, &choice->command);
}

static float chance_to_break(Thought *thought, const Effect *hold)
{
    static const float USUAL_DC = 14;
    Estimate estimate;
    start_effect_estimate(&estimate, thought, hold);
    const Lasting *lasting = &node_of(&estimate, hold->node)->lasting;
    float dc =
        node_of(&estimate, lasting->escape)->amount.varies ? USUAL_DC : mean_of(&estimate, lasting->escape);
    if (dc <= 0)
        return 1;
    int bonus = INT16_MIN;
    FOR_BITS (skill, lasting->escape_with ? lasting->escape_with : BIT(ATHLETICS) | BIT(ACROBATICS))
        bonus = max_of(bonus, block_skill(view_own_block(thought->view), skill));
    return usual_hit_chance(bonus, dc);
}

/* What the same blow laid on it may last only while the hold does. */
static float price_of_hold(Thought *thought, const Effect *hold)
{
    const Content *content = view_content(thought->view);
    float price = -worth_of_effect(thought, hold);
    if (hold->source && view_knows(thought->view, hold->source) &&
        thought->situation.all[hold->source].seen.host)
        price += thought->situation.friends.threat / 2; /* It would share every wound of its foe. */
    if (!is_flagged(&content_node(content, hold->node)->lasting, LASTING_CLINGS))
        return price;
    for (const Effect *other = NULL; (other = view_next_effect(thought->view, hold->bearer, other));) {
        if (other != hold && other->node && other->source == hold->source && other->feature == hold->feature)
            price -= worth_of_effect(thought, other);
    }
    return price;
}

static void list_freeing(Planner *planner, const Effect *hold)
{
    static const float NOT_SEIZED_AGAIN = 0.4F;
    Thought *thought = &planner->thought;
    const Lasting *lasting = &content_node(view_content(thought->view), hold->node)->lasting;
    bool own = hold->bearer == thought->view->self;
    bool helpers_only = is_flagged(lasting, LASTING_HELPERS_ONLY);
    if (own ? helpers_only : !helpers_only && !is_flagged(lasting, LASTING_HELPERS))
        return;
    enum { HELPLESS = BIT(PARALYZED) | BIT(STUNNED) | BIT(PETRIFIED) };
    if (thought->situation.all[hold->bearer].seen.conditions & HELPLESS & ~hold->conditions)
        return;
    Choice choice;
    float worth = price_of_hold(thought, hold) * chance_to_break(thought, hold);
    bool is_by_its_source =
        hold->source && view_knows(thought->view, hold->source) &&
        thought->situation.all[hold->source].seen.foe && !hold->casting.spell &&
        squares_between(view_box(thought->view, hold->source), view_box(thought->view, hold->bearer)) <= 1;
    if ((hold->conditions & BIT(GRAPPLED)) || is_by_its_source)
        worth *= NOT_SEIZED_AGAIN;
    if (worth > 0 && take_up(planner, own ? "escape" : "free", own ? NOBODY : hold->bearer, &choice) &&
        stand_beside(planner, &choice))
        add_placed(planner, &choice, worth);
}

void list_stopgaps(Planner *planner)
{
    Thought *thought = &planner->thought;
    const View *view = thought->view;
    const Situation *situation = situation_of(thought);
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        if (effect->node && !is_zone(effect) &&
            content_node(view_content(view), effect->node)->lasting.escape && view_ally(view, effect->bearer))
            list_freeing(planner, effect);
    }
    FOR_LISTED (id, &situation->known) {
        Choice choice;
        Estimate estimate;
        if (situation->all[id].seen.foe || situation->all[id].seen.status != STATUS_DYING ||
            !take_up(planner, "stabilize", id, &choice))
            continue;
        start_estimate(&estimate, thought, thought->question, &choice.command);
        choice.hope = as_judged(planner, &choice, worth_of_use(&estimate));
        add_choice(planner, &choice);
    }
}

/* With nothing but its own skin to keep, no monster gives up an attack. Nor does a character while hale, or
 * where time is on the foes' side. */
static bool would_rather_fight(const Planner *planner, const Choice *main)
{
    static const float BEING_LOST = 0.25F;
    const Thought *thought = &planner->thought;
    const Combatant *self = thought->situation.self;
    bool keeps_a_great_spell =
        self->seen.concentrates && !fights_in_melee(self) &&
        view_feature(thought->view, view_self(thought->view)->concentrating)->spell.level > 1;
    bool has_more_to_keep = keeps_a_great_spell || self->stakes > 0 || thought->style->keep_away_feet ||
                            thought->situation.goals.count;
    if (has_more_to_keep)
        return false;
    if (!view_self(thought->view)->player)
        return true;
    return feature_of(planner, main)->derived.hostile &&
           !(self->seen.bloodied && thought->situation.ease > BEING_LOST);
}

void list_defenses(Planner *planner, const Choice *main)
{
    static const char *const actions[] = {"dodge", "disengage"};
    Thought *thought = &planner->thought;
    Situation *situation = &thought->situation;
    find_contacts(situation);
    bool is_beset = situation->self->nearest_feet <= 2 * FEET_PER_SQUARE;
    if (!is_beset || situation->self->incoming < greater(main->score / 2, situation->self->hp / 4))
        return;
    /* One who can get clear with a Bonus Action keeps its action for the fight. */
    if (would_rather_fight(planner, main) || situation->self->profile->disengages_cheaply)
        return;
    float patience = patience_of(&map_of(thought)->danger);
    thought->outlook = (Outlook){0};
    for (int i = 0; i < COUNT_OF(actions) && patience > 0; i++) {
        Choice choice;
        Estimate estimate;
        if (!take_up(planner, actions[i], NOBODY, &choice))
            continue;
        start_estimate(&estimate, thought, thought->question, &choice.command);
        add_placed(planner, &choice, patience * worth_of_use(&estimate));
    }
}
