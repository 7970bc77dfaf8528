/* Rolls and damage in words. The numbers told add up to what came of them. */
#include "engine/content/describe.h"
#include "engine/world/line.h"

static void say_faces(const Line *line)
{
    for (int i = 0; i < line->event->faces.count; i++)
        write_text(line->out, "%s%d", i ? ", " : "[", line->event->faces.items[i]);
    write_text(line->out, "]");
}

static void say_sum(const Line *line, int bonus, int total)
{
    if (bonus)
        write_text(line->out, " %c %d", bonus < 0 ? '-' : '+', abs(bonus));
    write_text(line->out, " = %d", total);
}

void say_d20(const Line *line, const char *against)
{
    static const char *const edges[] = {"", " with Advantage", " with Disadvantage"};
    static const char *const covers[] = {"", " (Half Cover)", " (Three-Quarters Cover)", " (Total Cover)"};
    static const char *const outcomes[] = {": failure", ": success", ": miss", ": hit", ": Critical Hit", ""};
    const Event *event = line->event;
    if (event->faces.count) {
        write_text(line->out, ": d20%s ", edges[event->d20.edge]);
        say_faces(line);
        say_sum(line, event->d20.bonus, event->d20.total);
        if (against)
            write_text(line->out, " against %s %d", against, event->d20.against);
    } else {
        write_text(line->out, ", with no roll");
    }
    write_text(line->out, "%s%s", covers[event->d20.cover], outcomes[event->d20.outcome]);
}

void say_test(const Line *line)
{
    const Event *event = line->event;
    write_text(line->out, "%s ", line->who);
    if (event->d20.roll == ROLL_INITIATIVE) {
        write_text(line->out, "rolls Initiative");
    } else if (event->d20.roll == ROLL_DEATH_SAVE || event->d20.roll == ROLL_CONCENTRATION) {
        write_text(line->out, "makes a %s save",
                   event->d20.roll == ROLL_DEATH_SAVE ? "death" : "Concentration");
    } else {
        write_text(line->out, "%s (", event->d20.roll == ROLL_SAVE ? "makes a save" : "makes a check");
        if (event->d20.skills)
            describe_words(line->out, &skill_words, event->d20.skills, ", ");
        else
            describe_words(line->out, &ability_words, event->d20.abilities, ", ");
        write_text(line->out, ")");
        if (event->d20.roll == ROLL_SAVE)
            say_with(line, " against ");
    }
    say_d20(line, event->d20.against ? "DC" : NULL);
}

void say_revised(const Line *line)
{
    write_text(line->out, "%s's roll is changed", line->who);
    say_with(line, " by ");
    say_d20(line, NULL);
}

/* Each of these lines ends in what it adds to the roll. */
void say_dice(const Line *line)
{
    const Event *event = line->event;
    bool has_dice = event->dice.term.count;
    write_text(line->out, "  ");
    if (!has_dice && event->dice.replaces) {
        write_text(line->out, "less the lower roll: %d", event->dice.total);
        return;
    }
    if (has_dice) {
        write_term(line->out, event->dice.term, true);
        if (event->dice.bonus)
            write_text(line->out, "%+d", event->dice.bonus);
    } else {
        write_text(line->out, "flat");
    }
    write_if(line->out, event->dice.types, " ");
    describe_words(line->out, &damage_words, event->dice.types, ", ");
    if (event->dice.extra || !event->dice.types)
        say_with(line, " for ");
    if (!has_dice) {
        write_text(line->out, ": %d", event->dice.total);
        return;
    }
    write_text(line->out, event->dice.replaces ? ", in place of a %d: " : ": ", event->dice.replaces);
    say_faces(line);
    say_sum(line, event->dice.bonus - event->dice.replaces, event->dice.total);
}

static void say_defense(const Line *line, const char *label, int types)
{
    if (!types)
        return;
    write_text(line->out, "; %s ", label);
    describe_words(line->out, &damage_words, types, " and ");
}

/* How the numbers that were rolled came to what was taken. */
static void say_what_became_of_it(const Line *line)
{
    const Event *event = line->event;
    if (event->damage.amount == event->damage.rolled && !event->damage.halved && !event->damage.reduced)
        return;
    write_text(line->out, " (%d dealt", event->damage.rolled + event->damage.halved);
    if (event->damage.halved)
        write_text(line->out, "; halved to %d", event->damage.rolled);
    if (event->damage.reduced)
        write_text(line->out, "; reduced by %d", event->damage.reduced);
    say_defense(line, "resistant to", event->damage.resistant);
    say_defense(line, "vulnerable to", event->damage.vulnerable);
    say_defense(line, "immune to", event->damage.immune);
    if (event->damage.passed_on)
        write_text(line->out, "; another takes %d", event->damage.passed_on);
    write_text(line->out, ")");
}

void say_damage(const Line *line)
{
    const Event *event = line->event;
    write_text(line->out, event->damage.types ? "%s takes %d " : "%s loses %d ", line->who,
               event->damage.amount);
    describe_words(line->out, &damage_words, event->damage.types, " and ");
    write_text(line->out, event->damage.types ? " damage" : "HP");
    if (!event->damage.hit && event->with) {
        write_text(line->out, event->other && event->other != event->who ? " from %s's" : " from",
                   line->other);
        say_with(line, " ");
    }
    say_what_became_of_it(line);
    if (!line->clearance.own)
        return;
    write_text(line->out, " and has %d HP", event->damage.hp);
    if (event->damage.temp_hp)
        write_text(line->out, " and %d temporary", event->damage.temp_hp);
}
