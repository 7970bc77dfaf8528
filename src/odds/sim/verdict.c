/* A report in plain words. Numbers are written from integers, so the host's locale does not touch them. */
#include <math.h>
#include <string.h>

#include "odds/sim/report_json.h"

void write_percent(Writer *out, double share)
{
    if (share > 0 && share < 0.01)
        write_text(out, "under 1%%");
    else if (share < 1 && share > 0.99)
        write_text(out, "over 99%%");
    else
        write_text(out, "%ld%%", lround(100 * share));
}

static void write_tenths(Writer *out, double number)
{
    long tenths = lround(10 * number);
    write_text(out, "%ld.%ld", tenths / 10, tenths % 10);
}

void push_written(json_t **array, Writer *out)
{
    if (out->length || out->failed)
        push(array, out->failed ? NULL : json_string(out->text));
    free(out->text);
    *out = (Writer){0};
}

static void write_outlook(Writer *out, const json_t *report, const json_t *own)
{
    enum { FEW_TRIALS = 100 };
    const json_t *win = json_object_get(own, "win");
    double p = number_in(win, "p"), draw = chance_in(report, "draw"), loss = 1 - p - draw;
    write_text(out, "%s for %s, winning ",
               number_in(report, "trials") < FEW_TRIALS    ? "Too few fights to judge"
               : draw > 0.5                                ? "A likely stalemate"
               : number_in(win, "low") >= 0.97             ? "An all but certain win"
               : p >= 0.85                                 ? "A very likely win"
               : p >= 0.6                                  ? "A likely win"
               : 1 - number_in(win, "high") - draw >= 0.97 ? "An all but certain defeat"
               : loss >= 0.85                              ? "A very likely defeat"
               : loss >= 0.6                               ? "A likely defeat"
                                                           : "A toss-up",
               text_in(own, "name"));
    write_percent(out, p);
    write_text(out, " of the fights");
    if (draw >= 0.01) {
        write_text(out, " and drawing ");
        write_percent(out, draw);
    }
    write_text(out, ".");
}

static void write_risk(Writer *out, const char *what, double share)
{
    write_text(out, "%s in ", what);
    if (share > 0)
        write_percent(out, share);
    else
        write_text(out, "none");
}

static void write_risks(Writer *out, const json_t *own)
{
    write_risk(out, "One or more of that side die", chance_in(own, "any_death"));
    write_risk(out, " of the fights, and all of them go down", chance_in(own, "all_down"));
    write_text(out, ".");
}

static void write_cost(Writer *out, const json_t *report, const json_t *own)
{
    const json_t *lost = json_object_get(own, "hp_lost"), *creatures = json_object_get(report, "creatures");
    double spent = 0, slots = 0;
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i),
                     *levels = json_object_get(json_object_get(member, "used"), "slots");
        for (size_t level = 0;
             level < json_array_size(levels) && strcmp(text_in(member, "side"), text_in(own, "name")) == 0;
             level++) {
            spent += number_in(json_array_get(levels, level), "mean");
            slots += number_in(json_array_get(levels, level), "of");
        }
    }
    write_text(out, "An average fight lasts ");
    write_tenths(out, number_in(json_object_get(report, "rounds"), "mean"));
    write_text(out, " rounds and costs them %ld of their %ld Hit Points", lround(number_in(lost, "mean")),
               lround(number_in(lost, "of")));
    if (slots > 0) {
        write_text(out, " and ");
        write_tenths(out, spent);
        write_text(out, " of their %ld spell slots", lround(slots));
    }
    write_text(out, ".");
}

static void write_harm(Writer *out, const json_t *harm)
{
    for (size_t i = 0; i < 2 && number_in(json_array_get(harm, i), "share") >= (i ? 0.15 : 0.001); i++) {
        const json_t *source = json_array_get(harm, i);
        write_text(out, i ? ", then " : "What hurts them most is ");
        if (*text_in(source, "creature")) {
            write_text(out, "the ");
            write_title(out, text_in(source, "creature"));
            write_text(out, *text_in(source, "with") ? "'s " : "");
        }
        write_title(out, text_in(source, "with"));
        write_text(out,
                   *text_in(source, "creature") || *text_in(source, "with") ? " (" : "the surroundings (");
        write_percent(out, number_in(source, "share"));
        write_text(out, i ? ")" : " of the damage)");
    }
    write_text(out, out->length ? "." : "");
}

static void write_shift(Writer *out, const json_t *shift)
{
    const json_t *change = json_object_get(shift, "change");
    bool foes = strcmp(text_in(shift, "play"), "foes_worse") == 0;
    write_text(out, "If %s play %s (%s tactics), ", foes ? "their foes" : "they",
               foes ? "worse" : text_in(shift, "play"), text_in(shift, "tactics"));
    if (number_in(change, "low") <= 0 && number_in(change, "high") >= 0) {
        write_text(out, "their chance to win does not clearly change.");
        return;
    }
    write_text(out, "they win about ");
    write_percent(out, chance_in(shift, "win"));
    write_text(out, ".");
}

json_t *verdict_json(const json_t *report)
{
    const json_t *own = json_array_get(json_object_get(report, "sides"), 0),
                 *shifts = json_object_get(report, "play");
    size_t unmodelled = json_array_size(json_object_get(report, "unmodelled"));
    json_t *verdict = json_array();
    Writer out = {0};
    write_outlook(&out, report, own);
    push_written(&verdict, &out);
    write_risks(&out, own);
    push_written(&verdict, &out);
    write_cost(&out, report, own);
    push_written(&verdict, &out);
    write_harm(&out, json_object_get(own, "harm"));
    push_written(&verdict, &out);
    for (size_t i = 0; i < json_array_size(shifts); i++) {
        write_shift(&out, json_array_get(shifts, i));
        push_written(&verdict, &out);
    }
    if (unmodelled)
        write_text(&out, "These odds leave out %zu %s that fray does not fully run.", unmodelled,
                   unmodelled == 1 ? "thing" : "things");
    push_written(&verdict, &out);
    return verdict;
}
