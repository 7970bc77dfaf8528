#include "engine/tactics/mind.h"

#include "engine/tactics/tactics.h"

VOCABULARY(tactics, "tactics", "smart", "simple", "random", "search");

static Tactics *const all_tactics[] = {decide_smart, decide_simple, decide_random, decide_smart};

static ALWAYS_INLINE void think(Mind *mind, const Member *member, const View *view, const Question *question,
                                Command *command)
{
    Intent *intent = view->intent;
    intent->style = &member->style;
    intent->memo = &mind->scratch->memo;
    intent->memo->decision++;
    if (RARELY(member->style.prey | member->style.marked))
        intent->prey = pick_prey(view);
    if (RARELY(member->style.spending | mind->kept | mind->kept_short)) {
        int kept = 50 * member->style.spending;
        intent->kept = max_of(kept, member->side ? 0 : mind->kept);
        intent->kept_short = max_of(kept, member->side ? 0 : mind->kept_short);
    }
    all_tactics[member->style.tactics](view, question, &mind->rng, command);
}

void decide_at_once(Mind *mind, const Fight *fight, const Question *question, Command *command)
{
    think(mind, member_behind(mind->scenario, fight->world, question->actor),
          &(View){fight, question->actor, &(Intent){0}}, question, command);
}

static void write_command(Writer *out, const NameTable *name_table, const Command *command)
{
    write_text(out, "%s",
               command->with
                   ? text_of(name_table->content, content_feature(name_table->content, command->with)->name)
                   : verb_words.words[command->verb]);
    if (command->slot)
        write_text(out, " (level %d)", command->slot);
    for (int i = 0; i < named_count(command); i++)
        write_text(out, "%s%s", i ? ", " : " on ", creature_id(name_table, named_target(command, i)));
    if (command->point.given)
        write_text(out, " %s [%d, %d]", command->verb == VERB_MOVE ? "to" : "at", command->point.at.x,
                   command->point.at.y);
}

static void explain(Mind *mind, const View *view, const Command *command, int rollouts)
{
    enum { SHOWN = 3 };
    const Intent *intent = view->intent;
    Writer *out = mind->reasons;
    NameTable name_table = name_table_of(mind->scenario, view->fight->world);
    if (command->verb == VERB_END_TURN && !intent->shortlist->count)
        return;
    write_text(out, "%s: ", creature_id(&name_table, view->self));
    write_command(out, &name_table, command);
    if (rollouts)
        write_text(out, ", which did best in %d rollouts", rollouts);
    else if (intent->style->tactics == TACTICS_RANDOM)
        write_text(out, ", by chance");
    else if (intent->why)
        write_text(out, ", because %s", intent->why);
    else if (intent->shortlist->count)
        write_text(out, command->with == intent->shortlist->choices[0].command.with ? ", which is worth most"
                                                                                    : ", which comes first");
    for (int i = 0; i < min_of(SHOWN, intent->shortlist->count); i++) {
        const Choice *choice = &intent->shortlist->choices[i];
        write_text(out, i ? "; " : ". Worth in HP: ");
        write_command(out, &name_table, &choice->command);
        write_text(out, "%s %d.%d", choice->toward ? " after a move" : "", choice->worth / 100,
                   choice->worth / 10 % 10);
    }
    write_text(out, "\n");
}

static NEVER_INLINE void decide_with_shortlist(Mind *mind, const Member *member, const Fight *fight,
                                               const Question *question, Command *command)
{
    Shortlist shortlist;
    shortlist.count = 0;
    View view = {fight, question->actor, &(Intent){.shortlist = &shortlist}};
    think(mind, member, &view, question, command);
    bool searches = member->style.tactics == TACTICS_SEARCH && question->kind == ASK_TURN;
    int rollouts = searches ? look_ahead(mind, &view, question, command) : 0;
    if (mind->reasons)
        explain(mind, &view, command, rollouts);
}

bool decide(Mind *mind, const Fight *fight, const Question *question, Command *command)
{
    if (!mind->scratch && !(mind->scratch = calloc(1, sizeof *mind->scratch)))
        return false;
    const Member *member = member_behind(mind->scenario, fight->world, question->actor);
    if (RARELY(mind->reasons || member->style.tactics == TACTICS_SEARCH))
        decide_with_shortlist(mind, member, fight, question, command);
    else
        think(mind, member, &(View){fight, question->actor, &(Intent){0}}, question, command);
    return true;
}

void mind_free(Mind *mind)
{
    if (mind->scratch) {
        free(mind->scratch->imagined);
        free(mind->scratch->world);
    }
    free(mind->scratch);
}
