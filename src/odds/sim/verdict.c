/* Numbers are written from integers, so that the host's locale does not touch them. */
#include "odds/sim/verdict.h"

#include <math.h>
#include <string.h>

#include "odds/sim/report_json.h"

enum { FEWEST_TRIALS_TO_JUDGE = 100 };
static const double ALL_BUT_CERTAIN = 0.97, VERY_LIKELY = 0.85, LIKELY = 0.6, MOSTLY = 0.5,
                    ONE_PERCENT = 0.01;

static void write_percent(Writer *out, double share)
{
    if (share > 0 && share < ONE_PERCENT)
        write_text(out, "under 1%%");
    else if (share < 1 && share > 1 - ONE_PERCENT)
        write_text(out, "over 99%%");
    else
        write_text(out, "%ld%%", lround(100 * share));
}

static void write_tenths(Writer *out, double number)
{
    long tenths = lround(10 * number);
    write_text(out, "%ld.%ld", tenths / 10, tenths % 10);
}

void push_sentence(json_t **sentences, Writer *out)
{
    if (out->failed)
        push(sentences, NULL);
    else if (out->length)
        push(sentences, json_string(out->text));
    deallocate(out->text);
    *out = (Writer){0};
}

static const json_t *first_side(const json_t *report)
{
    return json_array_get(json_object_get(report, "sides"), 0);
}

static const char *outlook_of(const json_t *report)
{
    const json_t *win = json_object_get(first_side(report), "win");
    double draw = chance_in(report, "draw");
    double loss = 1 - real_at(win, "p") - draw;
    double least_loss = 1 - real_at(win, "high") - draw;
    if (draw > MOSTLY)
        return "A likely stalemate";
    if (real_at(win, "low") >= ALL_BUT_CERTAIN)
        return "An all but certain win";
    if (real_at(win, "p") >= VERY_LIKELY)
        return "A very likely win";
    if (real_at(win, "p") >= LIKELY)
        return "A likely win";
    if (least_loss >= ALL_BUT_CERTAIN)
        return "An all but certain defeat";
    if (loss >= VERY_LIKELY)
        return "A very likely defeat";
    return loss >= LIKELY ? "A likely defeat" : "A toss-up";
}

static bool is_of_first_side(const json_t *report, const json_t *member)
{
    return strcmp(text_at(member, "side"), text_at(first_side(report), "name")) == 0;
}

/* The tactics of all who fight on the first side, or "" if they differ. */
static const char *shared_tactics(const json_t *report)
{
    const char *shared = "";
    size_t index;
    json_t *member;
    json_array_foreach (json_object_get(report, "creatures"), index, member) {
        const char *tactics = text_at(member, "tactics");
        if (!is_of_first_side(report, member) || strcmp(tactics, "cower") == 0)
            continue;
        if (*shared && strcmp(shared, tactics) != 0)
            return "";
        shared = tactics;
    }
    return shared;
}

static void write_outlook(Writer *out, const json_t *report)
{
    const char *side = text_at(first_side(report), "name");
    bool too_few = real_at(report, "trials") < FEWEST_TRIALS_TO_JUDGE;
    if (too_few)
        write_text(out, "Too few fights to judge. So far %s won ", side);
    else
        write_text(out, "%s for %s, winning ", outlook_of(report), side);
    write_percent(out, chance_in(first_side(report), "win"));
    write_text(out, " of the fights");
    if (chance_in(report, "draw") >= ONE_PERCENT) {
        write_text(out, " and %s ", too_few ? "drew" : "drawing");
        write_percent(out, chance_in(report, "draw"));
    }
    if (*shared_tactics(report))
        write_text(out, " with %s play", shared_tactics(report));
    write_text(out, ".");
}

static void write_deadlocks(Writer *out, const json_t *report)
{
    double share = chance_in(json_object_get(report, "stalemate"), "fights");
    if (share == 0)
        return;
    write_text(out, "In ");
    write_percent(out, share);
    write_text(out,
               " of the fights the sides cannot reach or hurt each other, or do not try, so nothing more "
               "changes. Those count as draws.");
}

static void write_risks(Writer *out, const json_t *report)
{
    double death = chance_in(first_side(report), "any_death");
    double all_down = chance_in(first_side(report), "all_down");
    if (death > 0) {
        write_text(out, "At least one of them dies in ");
        write_percent(out, death);
        write_text(out, " of the fights");
    } else {
        write_text(out, "None of them dies in any fight");
    }
    if (all_down > 0) {
        write_text(out, ", and all of them go down in ");
        write_percent(out, all_down);
    } else if (death > 0) {
        write_text(out, ", but they never all go down");
    }
    write_text(out, ".");
}

/* Adds up one key of the first side's spell slots, over all its members and levels. */
static double sum_of_slots(const json_t *report, const char *key)
{
    double sum = 0;
    size_t index, level;
    json_t *member, *slots;
    json_array_foreach (json_object_get(report, "creatures"), index, member) {
        if (!is_of_first_side(report, member))
            continue;
        json_array_foreach (json_object_get(json_object_get(member, "used"), "slots"), level, slots)
            sum += real_at(slots, key);
    }
    return sum;
}

static void write_cost(Writer *out, const json_t *report)
{
    const json_t *lost = json_object_get(first_side(report), "hp_lost");
    double slots = sum_of_slots(report, "of");
    write_text(out, "An average fight lasts ");
    write_tenths(out, real_at(json_object_get(report, "rounds"), "mean"));
    write_text(out, " rounds and costs them %ld of their %ld Hit Points", lround(real_at(lost, "mean")),
               lround(real_at(lost, "of")));
    if (slots > 0) {
        write_text(out, " and ");
        write_tenths(out, sum_of_slots(report, "mean"));
        write_text(out, " of their %ld spell slots", lround(slots));
    }
    write_text(out, ".");
}

/* What the user has named may well be somebody, such as Mira, and takes no article. */
static bool is_a_kind_of_creature(const char *id)
{
    return find_block(&builtin_content, id) || find_word(&class_words, id) >= 0;
}

/* As in "the Ogre's Greatclub (40%". */
static void write_harm_source(Writer *out, const json_t *source)
{
    const char *creature = text_at(source, "creature");
    const char *feature = text_at(source, "with");
    if (*creature && is_a_kind_of_creature(creature))
        write_text(out, "the ");
    write_title(out, creature);
    if (*creature && *feature)
        write_text(out, "'s ");
    write_title(out, feature);
    if (!*creature && !*feature)
        write_text(out, "the surroundings");
    write_text(out, " (");
    write_percent(out, real_at(source, "share"));
}

static void write_harm(Writer *out, const json_t *report)
{
    static const double SHARE_WORTH_NAMING = 0.15;
    const json_t *harm = json_object_get(first_side(report), "harm");
    if (!json_array_size(harm))
        return;
    write_text(out, "What hurts them most is ");
    write_harm_source(out, json_array_get(harm, 0));
    write_text(out, " of the damage)");
    if (real_at(json_array_get(harm, 1), "share") >= SHARE_WORTH_NAMING) {
        write_text(out, ", then ");
        write_harm_source(out, json_array_get(harm, 1));
        write_text(out, ")");
    }
    write_text(out, ".");
}

static void write_about(Writer *out, double share)
{
    if (share >= ONE_PERCENT && share <= 1 - ONE_PERCENT)
        write_text(out, "about ");
    write_percent(out, share);
}

/* These come from a sample, so a small difference from the main odds may be luck, and it says when. */
static void write_shifted_odds(Writer *out, const json_t *shift)
{
    const json_t *change = json_object_get(shift, "change");
    write_text(out, "they win ");
    write_about(out, chance_in(shift, "win"));
    if (real_at(change, "low") <= 0 && real_at(change, "high") >= 0)
        write_text(out, " (no clear change)");
    if (chance_in(shift, "any_death") == 0) {
        write_text(out, ", and none of them dies.");
        return;
    }
    write_text(out, ", and at least one dies in ");
    write_about(out, chance_in(shift, "any_death"));
    write_text(out, ".");
}

static void write_shift(Writer *out, const json_t *shift)
{
    const char *tactics = text_at(shift, "tactics");
    if (strcmp(text_at(shift, "play"), "foes_worse") == 0)
        write_text(out, "If their foes' play is %s, ", tactics);
    else if (strcmp(tactics, "casual") == 0)
        write_text(out, "With casual play, as at an ordinary table, ");
    else
        write_text(out, "With %s play, ", tactics);
    write_shifted_odds(out, shift);
}

static void write_room(Writer *out, const json_t *report)
{
    const json_t *room = json_object_get(report, "room");
    if (!json_is_object(room))
        return;
    write_text(out, "No map was given, so this is on an open field. In a room, ");
    write_shifted_odds(out, room);
}

static void push_odds(json_t **verdict, const json_t *report)
{
    static void (*const sentences[])(Writer *, const json_t *) = {write_outlook, write_deadlocks, write_risks,
                                                                  write_cost, write_harm};
    Writer out = {0};
    for (int i = 0; i < COUNT_OF(sentences); i++) {
        sentences[i](&out, report);
        push_sentence(verdict, &out);
    }
    size_t index;
    json_t *shift;
    json_array_foreach (json_object_get(report, "play"), index, shift) {
        write_shift(&out, shift);
        push_sentence(verdict, &out);
    }
    write_room(&out, report);
    push_sentence(verdict, &out);
    if (json_is_true(json_object_get(report, "lacks_magic_items")))
        push(verdict,
             json_string(
                 "They have no magic items; \"gear: typical\" gives them the usual ones for their level."));
}

static void push_gaps(json_t **verdict, const json_t *report)
{
    size_t index, count = json_array_size(json_object_get(report, "unmodelled"));
    json_t *name;
    json_array_foreach (json_object_get(report, "no_working_attack"), index, name)
        push(verdict,
             json_sprintf("%s has no working attack, so these odds hold only if it is meant to have none.",
                          json_string_value(name)));
    if (!count)
        return;
    Writer out = {0};
    int serious = (int)real_at(report, "likely_to_matter");
    write_text(&out, "These odds leave out %zu %s that fray does not fully run", count,
               count == 1 ? "thing" : "things");
    if (count == 1)
        write_text(&out, serious ? ", which is likely to matter." : ", which looks minor.");
    else if (serious)
        write_text(&out, "; %d of them %s likely to matter.", serious, serious == 1 ? "is" : "are");
    else
        write_text(&out, "; all of them look minor.");
    push_sentence(verdict, &out);
}

json_t *verdict_json(const json_t *report)
{
    if (real_at(report, "trials") == 0)
        return json_pack("[s]", "It was stopped before any fight had finished, so there are no odds yet.");
    json_t *verdict = json_array();
    if (strcmp(text_at(json_object_get(report, "stalemate"), "cause"), "walled_off") == 0) {
        push(&verdict, json_string("The sides cannot reach each other: walls part them, and no one has a way "
                                   "through. Every fight is a draw."));
        push(&verdict, json_string("Add a door or a gap, or start them in the same room."));
    } else {
        push_odds(&verdict, report);
    }
    push_gaps(&verdict, report);
    return verdict;
}
