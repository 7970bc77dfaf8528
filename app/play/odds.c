/* The chance to hit, against a foe's AC as the player would work it out from the rolls so far. */
#include <math.h>
#include <string.h>

#include "play/play.h"
#include "requests.h"

enum { D20 = 20, PERCENT = 100 };

/* What a side has learned of one foe: its AC is `least` or more, and `most` or less. NULL if nothing. */
static json_t *bounds_of(const Table *table, const char *side, const char *foe)
{
    return json_object_get(json_object_get(table->armor_seen, side), foe);
}

/* A roll that contradicts the other bound shows that the AC has changed, so that bound is dropped. */
static void narrow(json_t *bounds, int total, bool hit)
{
    const json_t *least = json_object_get(bounds, "least"), *most = json_object_get(bounds, "most");
    bool below_least = least && total < json_integer_value(least);
    bool below_most = !most || total < json_integer_value(most);
    if (hit && below_most)
        json_object_set_new(bounds, "most", json_integer(total));
    if (hit && below_least)
        json_object_del(bounds, "least");
    if (!hit && !below_least)
        json_object_set_new(bounds, "least", json_integer(total + 1));
    if (!hit && !below_most)
        json_object_del(bounds, "most");
}

void learn_from(Table *table, const fray_event *event)
{
    if (strcmp(fray_event_kind(event), "attack_roll") != 0)
        return;
    const char *who = fray_event_word(event, "who"), *target = fray_event_word(event, "target"),
               *cover = fray_event_word(event, "cover"), *outcome = fray_event_word(event, "outcome");
    int total = fray_event_number(event, "total"), face = total - fray_event_number(event, "bonus");
    /* A 1 or a Critical Hit says nothing of the AC, and cover adds to it. */
    if (!who || !target || !outcome || face <= 1 || face >= D20 || strcmp(outcome, "critical") == 0 ||
        (cover && strcmp(cover, "none") != 0))
        return;
    const fray_world *world = fray_encounter_view(table->encounter, who, NULL);
    fray_creature attacker = {.size = sizeof attacker}, foe = {.size = sizeof foe};
    if (fray_world_find(world, who, &attacker) && fray_world_find(world, target, &foe) && foe.seen)
        narrow(object_within(object_within(table->armor_seen, attacker.side), target), total,
               strcmp(outcome, "hit") == 0);
}

static json_t *ask_odds(const Table *table, const json_t *option, int supposed_ac)
{
    json_t *reply = send_request(
        table->encounter, json_pack("{ss sO si}", "ask", "preview", "command", option, "ac", supposed_ac));
    json_t *odds = json_incref(json_object_get(json_object_get(reply, "preview"), "attack"));
    json_decref(reply);
    return odds;
}

/* The nearest to `guess` that the rolls allow. */
static int likely_ac(const Table *table, const json_t *option, int guess)
{
    const char *actor = text_at(option, "actor");
    fray_creature attacker = {.size = sizeof attacker};
    if (!fray_world_find(fray_encounter_view(table->encounter, actor, NULL), actor, &attacker))
        return guess;
    const json_t *bounds = bounds_of(table, attacker.side, first_target(option));
    if (json_object_get(bounds, "most") && guess > number_at(bounds, "most"))
        return (int)number_at(bounds, "most");
    if (guess < number_at(bounds, "least"))
        return (int)number_at(bounds, "least");
    return guess;
}

void print_odds(const Table *table, const json_t *option, bool names_target)
{
    json_t *odds = ask_odds(table, option, 0);
    if (flag_at(odds, "guessed")) {
        int ac = likely_ac(table, option, (int)number_at(odds, "ac"));
        json_decref(odds);
        odds = ask_odds(table, option, ac);
    }
    if (json_is_object(odds)) {
        const char *edge = text_at(odds, "edge"), *cover = text_at(odds, "cover");
        printf("  %+d to hit", (int)number_at(odds, "bonus"));
        if (names_target) {
            fputs(" ", stdout);
            print_name(table, first_target(option));
        }
        if (strcmp(edge, "straight") != 0)
            fputs(strcmp(edge, "advantage") == 0 ? ", Advantage" : ", Disadvantage", stdout);
        if (strcmp(cover, "none") != 0)
            fputs(strcmp(cover, "half") == 0 ? ", Half Cover" : ", Three-Quarters Cover", stdout);
        printf(": %ld%% %s %d", lround(PERCENT * number_at(odds, "chance")),
               flag_at(odds, "guessed") ? "if its AC is" : "against AC", (int)number_at(odds, "ac"));
    }
    json_decref(odds);
}
