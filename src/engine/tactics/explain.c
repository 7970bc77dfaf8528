#include "engine/tactics/explain.h"

#include "engine/tactics/plan/openers.h"
#include "engine/tactics/plan/placing.h"
#include "engine/view/orders.h"

static void write_square(Writer *out, const char *before, Point at)
{
    write_text(out, "%s [%d, %d", before, at.x, at.y);
    if (at.z)
        write_text(out, ", %d", at.z);
    write_text(out, "]");
}

static void write_command(Writer *out, const View *view, const Command *command)
{
    if (command->verb == VERB_MOVE) {
        write_text(out, "move");
        if (command->point.given)
            write_square(out, " to", command->point.at);
        return;
    }
    const Feature *feature = view_feature(view, command->with);
    write_text(out, "%s", text_of(view_content(view), feature->name));
    if (feature->options.name)
        write_text(out, " (%s)", text_of(view_content(view), feature->options.name));
    if (command->slot > feature->spell.level)
        write_text(out, " at level %d", command->slot);
    for (int i = 0; i < named_count(command); i++) {
        if (i && named_target(command, i) == named_target(command, i - 1))
            continue;
        write_text(out, "%s", i ? ", " : " on ");
        view_write_name(out, view, named_target(command, i));
    }
    if (command->point.given)
        write_square(out, " at", command->point.at);
}

/* From whole numbers, so that the host's locale does not touch it. */
static void write_worth(Writer *out, float worth)
{
    int tenths = (int)(between(worth, 0, MAX_HP) * 10 + 0.5F);
    write_text(out, "%d.%d", tenths / 10, tenths % 10);
}

static void write_part(Writer *out, float amount, const char *what)
{
    if (amount < 0.05F)
        return;
    write_text(out, ", less ");
    write_worth(out, amount);
    write_text(out, " %s", what);
}

static void write_runner_up(Writer *out, Planner *planner)
{
    enum { PLACED_TO_COMPARE = 3 };
    const Choice *chosen = planner->chosen, *next = NULL;
    if (is_an_opener(&planner->thought, chosen)) {
        write_text(out, "; it was told to open with this");
        return;
    }
    place_runners_up(planner, PLACED_TO_COMPARE);
    for (const Choice *choice = planner->choices; choice < planner->choices + planner->count; choice++) {
        if (choice->state == CHOICE_PLACED && choice->expense.cost == chosen->expense.cost &&
            choice->command.with != chosen->command.with && choice->score <= chosen->score &&
            choice->score > (next ? next->score : 0))
            next = choice;
    }
    if (!next)
        return;
    write_text(out, "; next best ");
    write_command(out, planner->thought.view, &next->command);
    write_text(out, ", ");
    write_worth(out, chosen->score - next->score);
    write_text(out, " behind");
}

void explain_plan(Writer *out, Planner *planner, const Command *command)
{
    const View *view = planner->thought.view;
    const Choice *chosen = planner->chosen;
    if (command->verb == VERB_PASS || command->verb == VERB_END_TURN)
        return;
    view_write_name(out, view, view->self);
    write_text(out, ": ");
    write_command(out, view, command);
    if (chosen) {
        if (chosen->needs_move) {
            write_text(out, ", then ");
            write_command(out, view, &chosen->command);
        }
        write_text(out, ": worth ");
        write_worth(out, chosen->worth + chosen->rest);
        write_text(out, " HP");
        write_part(out, chosen->price, "for what it spends");
        write_part(out, -chosen->ground, "for where it stands");
        write_runner_up(out, planner);
    } else {
        write_text(out, ", %s%s", planner->thought.why ? "because " : "by chance",
                   planner->thought.why ? planner->thought.why : "");
    }
    write_text(out, "\n");
}

void explain_search(Writer *out, const View *view, const Command *command, int rollouts)
{
    view_write_name(out, view, view->self);
    write_text(out, ": ");
    write_command(out, view, command);
    write_text(out, ", which did best in %d rollouts\n", rollouts);
}
