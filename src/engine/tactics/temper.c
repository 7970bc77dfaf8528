/* What a creature's settings make it do: single out a foe, hold resources back, flee, and finish the dying.
 */
#include "engine/tactics/tactics.h"

VOCABULARY(prey, "way to pick a target", "best", "nearest", "weakest", "strongest", "casters");
VOCABULARY(spending, "way to spend", "freely", "sparingly", "nothing");
VOCABULARY(flight, "time to flee", "never", "bloodied", "near_death", "half_fallen");

/* Of two that suit it as well, the nearer. */
CreatureId pick_prey(const View *view)
{
    const Style *style = view->intent->style;
    CreatureId best = NOBODY;
    int64_t most = INT64_MIN;
    FOR_FOES (id, view) {
        if (id == style->marked)
            return id;
        Sighting foe = view_sighting(view, id);
        int64_t liking = style->prey == PREY_WEAKEST ? -foe.hp : style->prey == PREY_STRONGEST ? foe.hp : 0;
        liking = liking * 2 * MAX_FEET - view_feet_to(view, id);
        if (style->prey && liking > most &&
            (style->prey != PREY_CASTERS || view_looks_like_a_caster(view, id))) {
            best = id;
            most = liking;
        }
    }
    return best;
}

static bool is_desperate(const View *view)
{
    int64_t hp = 0, most = 0;
    FOR_KNOWN (id, view) {
        const Creature *ally = view_ally(view, id);
        if (ally && !ally->master && !ally->hp)
            return true;
        hp += ally ? ally->hp : 0;
        most += ally ? ally->max_hp : 0;
    }
    return 2 * hp <= most;
}

/* It may dip below its reserve by the one use that crosses it. */
bool holds_back(const View *view, const Command *command)
{
    const Intent *intent = view->intent;
    bool short_rest;
    int left = view_share_left_after(view, command, &short_rest);
    if (left < 0 || intent->style->spending == SPEND_NOTHING)
        return left >= 0;
    return 5 * left < 4 * (short_rest ? intent->kept_short : intent->kept) && !is_desperate(view);
}

bool wants_to_flee(const View *view)
{
    const Creature *self = view_self(view);
    Flight flight = (Flight)view->intent->style->flight;
    return !self->master && (flight == FLEE_BLOODIED     ? is_bloodied(self)
                             : flight == FLEE_NEAR_DEATH ? 4 * self->hp <= self->max_hp
                                                         : flight && view_half_have_fallen(view));
}

/* The open square on the map's edge that it is most ahead of its foes in reaching. */
static bool find_way_out(const View *view, Box *way_out)
{
    const Board *board = view_board(view);
    Box own = view_self(view)->box;
    int best = INT32_MIN, right = board->width - own.span, bottom = board->height - own.span;
    for (int y = 0; y <= bottom; y++) {
        for (int x = 0; x <= right; x += y && y < bottom ? max_of(1, right) : 1) {
            Box edge = {x, y, max_of(0, own.z), own.span};
            int nearest = MAX_FEET;
            FOR_FOES (id, view)
                nearest = min_of(nearest, view_feet_between(view, edge, view_box(view, id)));
            int lead = nearest - 2 * view_feet_between(view, own, edge);
            if (lead > best && view_could_stand(view, edge)) {
                best = lead;
                *way_out = edge;
            }
        }
    }
    return best > INT32_MIN;
}

/* One with no way out fights on. */
bool try_fleeing(const View *view, const Question *question, Command *command)
{
    const Creature *self = view_self(view);
    Box way_out;
    because(view, "it has had enough, and runs");
    if (try_standard(view, question, view->self, "flee", command))
        return true;
    if (!best_speed(self) || self->mount || self->rider || !find_way_out(view, &way_out))
        return false;
    Command move;
    bool moves =
        view_approach(view, question, (Box){way_out.x, way_out.y, way_out.z, 1}, 0, TOWARD_IT, &move);
    bool goes_on = moves || self->feet_moved || same_point(corner_of(way_out), corner_of(self->box));
    if (goes_on && view_is_engaged(view) && try_standard(view, question, view->self, "disengage", command))
        return true;
    *command = move;
    return moves || (self->feet_moved && try_standard(view, question, view->self, "dash", command));
}

bool try_finishing(const View *view, const Question *question, Command *command)
{
    FOR_KNOWN (id, view) {
        Sighting other = view_sighting(view, id);
        if (!other.foe || (other.status != STATUS_DYING && other.status != STATUS_STABLE))
            continue;
        FOR_USABLE (ref, view) {
            const Feature *attack = content_feature(view_content(view), ref);
            *command = (Command){.verb = VERB_ATTACK, .actor = view->self, .target = id, .with = ref};
            if (attack->attack.kind && attack->attack.damage &&
                view_feet_to(view, id) <= attack->attack.reach_feet && view_accepts(view, question, command))
                return because(view, "it finishes the dying");
        }
    }
    return false;
}
