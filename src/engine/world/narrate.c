/* Events in words. A line needs only its event and the names, so a replay tells the same story. */
#include "engine/content/describe.h"
#include "engine/world/line.h"

static void say_point(const Line *line, const char *before, Point at)
{
    write_text(line->out, at.z ? "%s[%d, %d, %d]" : "%s[%d, %d]", before, at.x, at.y, at.z);
}

static bool is_named_earlier(const Event *event, int index)
{
    for (int earlier = 0; earlier < index; earlier++) {
        if (event->faces.items[earlier] == event->faces.items[index])
            return true;
    }
    return false;
}

static void say_targets(const Line *line)
{
    const Event *event = line->event;
    int last = event->faces.count - 1;
    while (is_named_earlier(event, last))
        last--;
    for (int i = 0; i <= last; i++) {
        if (is_named_earlier(event, i))
            continue;
        char name[CREATURE_NAME_BYTES];
        creature_name(line->name_table, event->faces.items[i], name);
        if (i == 0)
            write_text(line->out, " on %s", name);
        else
            write_text(line->out, i == last ? " and %s" : ", %s", name);
    }
}

static void say_use(const Line *line)
{
    static const char *const costs[COST_FREE + 1] = {[COST_BONUS] = " as a Bonus Action",
                                                     [COST_REACTION] = " as a Reaction",
                                                     [COST_LEGENDARY] = " as a Legendary Action",
                                                     [COST_LAIR] = " as a Lair Action"};
    const Event *event = line->event;
    const char *verb = event->who ? " uses " : " sets off "; /* no one uses a trap or a hazard */
    if (event->kind == EVENT_casts)
        verb = " casts ";
    write_text(line->out, "%s", event->who ? line->who : line->other);
    say_with(line, verb);
    if (event->uses.slot)
        write_text(line->out, " at level %d", event->uses.slot);
    if (event->faces.count)
        say_targets(line);
    else if (event->who && event->other && event->other != event->who)
        write_text(line->out, " on %s", line->other);
    if (event->uses.point.given)
        say_point(line, " at ", event->uses.point.at);
    if (costs[event->uses.cost])
        write_text(line->out, "%s", costs[event->uses.cost]);
}

static void say_conditions(const Line *line)
{
    int gained = line->event->conditions.gained & ~BIT(EXHAUSTION), lost = line->event->conditions.lost;
    if (!gained && !lost)
        return;
    write_text(line->out, "%s is %s", line->who, gained ? "" : "no longer ");
    describe_words(line->out, &condition_words, gained, ", ");
    if (gained && lost)
        write_text(line->out, ", and no longer ");
    describe_words(line->out, &condition_words, lost, ", ");
}

static void say_move(const Line *line)
{
    static const char *const modes[] = {"moves", "flies", "swims", "climbs", "burrows"};
    static const char *const motions[] = {"", "jumps", "is forced", "is carried", "teleports", "falls"};
    const Event *event = line->event;
    write_text(line->out, "%s %s", line->who,
               event->moves.how ? motions[event->moves.how] : modes[event->moves.mode]);
    say_point(line, " to ", event->moves.to);
}

static void say_effect(const Line *line)
{
    const Event *event = line->event;
    bool begins = event->kind == EVENT_effect_begins;
    if (event->effect.layer)
        return;
    if (event->effect.kind == EFFECT_ZONE && !event->who) {
        say_with(line, "");
        if (begins)
            say_point(line, " lies at ", event->effect.at);
        else
            write_text(line->out, " is gone");
    } else if (begins && event->effect.kind == EFFECT_STORED) {
        write_text(line->out, "%s", line->who);
        say_with(line, " stores ");
    } else if (begins && event->effect.kind == EFFECT_CASTING) {
        write_text(line->out, "%s", line->who);
        say_with(line, " is casting ");
    } else if (begins && event->effect.kind == EFFECT_IMMUNITY) {
        write_text(line->out, event->other ? "%s is now immune to %s's" : "%s is now immune to", line->who,
                   line->other);
        say_with(line, " ");
    } else if (begins && event->effect.kind == EFFECT_PLAIN && !event->effect.conditions &&
               event->other != event->who) {
        write_text(line->out, "%s is affected", line->who);
        say_with(line, " by ");
    }
}

/* This and the next three each return whether the event is of their kind. */
static bool say_magic(const Line *line)
{
    const Event *event = line->event;
    switch (event->kind) {
    case EVENT_foiled:
        write_text(line->out, "%s's", line->who);
        say_with(line, " ");
        write_text(line->out, " comes to nothing");
        break;
    case EVENT_unaffected:
        write_text(line->out, "%s cannot be ", line->who);
        describe_words(line->out, &condition_words, event->value, " or ");
        break;
    case EVENT_shape:
        write_text(line->out, "%s is now a %s ", line->who, size_words.words[event->shape.size]);
        write_title(line->out, text_of(line->name_table->content,
                                       content_block(line->name_table->content, event->shape.block)->id));
        break;
    case EVENT_obeys:
        write_text(line->out, "%s now fights for %s", line->who,
                   text_of(line->name_table->content, line->name_table->side_names[event->value]));
        break;
    case EVENT_concentrates:
        if (!event->with)
            write_text(line->out, "%s is no longer concentrating", line->who);
        break;
    default:
        return false;
    }
    return true;
}

static bool say_life(const Line *line)
{
    static const char *const statuses[] = {"is up again", "is dying",         "is Stable",
                                           "dies",        "leaves the fight", "waits in reserve"};
    const Event *event = line->event;
    Writer *out = line->out;
    switch (event->kind) {
    case EVENT_heals:
        write_text(out, line->clearance.own ? "%s regains %d HP and has %d" : "%s regains %d HP", line->who,
                   event->heals.amount, event->heals.hp);
        break;
    case EVENT_hp:
        write_text(out, "%s has %d HP", line->who, event->value);
        break;
    case EVENT_temp_hp:
        write_text(out, "%s has %d Temporary HP", line->who, event->value);
        break;
    case EVENT_max_hp:
        write_text(out, "%s has a Hit Point maximum of %d", line->who, event->max_hp.max_hp);
        break;
    case EVENT_status:
        write_text(out, "%s %s", line->who, statuses[event->value]);
        break;
    case EVENT_death_saves:
        write_text(out, "%s's death saves: %d made, %d failed", line->who, event->death_saves.successes,
                   event->death_saves.failures);
        break;
    case EVENT_exhaustion:
        write_text(out, "%s has Exhaustion %d", line->who, event->value);
        break;
    default:
        return false;
    }
    return true;
}

static bool say_story(const Line *line)
{
    const Event *event = line->event;
    switch (event->kind) {
    case EVENT_tick:
        write_text(line->out, "Tick %d", event->value);
        break;
    case EVENT_arrives:
        write_text(line->out, "%s", line->who);
        say_point(line, " arrives at ", event->moves.to);
        break;
    case EVENT_fact_added:
    case EVENT_fact_removed:
        write_text(line->out, event->kind == EVENT_fact_added ? "Now true:" : "No longer true:");
        FOR_TERMS (term, event->data.bytes, event->data.size)
            write_text(line->out, " %s", term);
        break;
    case EVENT_works:
        write_text(line->out, "%s uses the %s", line->who, event->data.bytes);
        break;
    case EVENT_says:
        write_text(line->out, "%s", event->data.bytes);
        break;
    default:
        return false;
    }
    return true;
}

static bool say_ground(const Line *line)
{
    const Event *event = line->event;
    switch (event->kind) {
    case EVENT_rides:
        write_text(line->out, event->other ? "%s mounts %s" : "%s is no longer mounted", line->who,
                   line->other);
        break;
    case EVENT_lets_go:
        if (event->thing.thrown) /* The attack tells of it. */
            break;
        write_text(line->out, "%s", line->who);
        say_with(line, "'s ");
        say_point(line, " falls at ", event->thing.at);
        break;
    case EVENT_picks_up:
        write_text(line->out, "%s picks up", line->who);
        say_with(line, " the ");
        break;
    case EVENT_door:
        if (!event->door.wall)
            write_text(line->out, "%s %s the door", line->who, event->door.open ? "opens" : "shuts");
        else if (event->door.open)
            write_text(line->out, "%s opens a hole in the wall", line->who);
        else
            write_text(line->out, "The wall closes");
        say_point(line, " at ", event->door.at);
        break;
    case EVENT_hides:
        write_text(line->out, "%s is hidden", line->who);
        break;
    case EVENT_found:
        write_text(line->out, event->other ? "%s is found by %s" : "%s is no longer hidden", line->who,
                   line->other);
        break;
    case EVENT_trap_found:
        write_text(line->out, "%s finds", line->who);
        say_with(line, " ");
        say_point(line, " at ", event->effect.at);
        break;
    default:
        return false;
    }
    return true;
}

void narrate_event(Writer *out, const NameTable *name_table, const Event *event, Clearance clearance)
{
    Line line = {.out = out,
                 .name_table = name_table,
                 .event = event,
                 .clearance = clearance,
                 .who = "Something",
                 .other = "something"};
    if (event->who)
        creature_name(name_table, event->who, line.who);
    if (event->other)
        creature_name(name_table, event->other, line.other);
    switch (event->kind) {
    case EVENT_joins:
        write_text(out, "%s (%s)", line.who,
                   text_of(name_table->content, name_table->side_names[event->joins.side]));
        say_point(&line, event->other ? " appears at " : " starts at ", event->joins.at);
        if (clearance.own)
            write_text(out, " with %d HP", event->joins.hp);
        break;
    case EVENT_round:
        write_text(out, "Round %d", event->round.number);
        break;
    case EVENT_turn_starts:
        write_text(out, "%s's turn", line.who);
        break;
    case EVENT_fight_ends:
        if (event->value == NO_SIDE)
            write_text(out, "The fight is a draw");
        else
            write_text(out, "The fight is won by %s",
                       text_of(name_table->content, name_table->side_names[event->value]));
        break;
    case EVENT_regroups:
        write_text(out, "The winners regroup");
        break;
    case EVENT_uses:
    case EVENT_casts:
        say_use(&line);
        break;
    case EVENT_attack_roll:
        write_text(out, "%s attacks %s", line.who, event->other ? line.other : "a square");
        say_with(&line, " with ");
        say_d20(&line, clearance.theirs && event->other ? "AC" : NULL);
        break;
    case EVENT_deflects:
        write_text(
            out, clearance.own ? "%s turns the hit into a miss, with AC %d" : "%s turns the hit into a miss",
            line.who, event->value);
        break;
    case EVENT_test:
        say_test(&line);
        break;
    case EVENT_revised:
        say_revised(&line);
        break;
    case EVENT_dice:
        say_dice(&line);
        break;
    case EVENT_damage:
        say_damage(&line);
        break;
    case EVENT_conditions:
        say_conditions(&line);
        break;
    case EVENT_moves:
        say_move(&line);
        break;
    case EVENT_effect_begins:
    case EVENT_effect_ends:
        say_effect(&line);
        break;
    default:
        if (!say_life(&line) && !say_ground(&line) && !say_magic(&line))
            say_story(&line);
    }
}
