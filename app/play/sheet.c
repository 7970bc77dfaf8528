/* What a player keeps track of: the turn order, what is left to spend, and the sheet. */
#include <string.h>
#include <strings.h>

#include "play/play.h"
#include "requests.h"

void print_order(Table *table)
{
    enum { MOST_NAMED = 12 };
    json_t *order = ask_about(table->encounter, "order", fray_encounter_waiting(table->encounter));
    size_t count = json_array_size(order);
    fputs("Turn order: ", stdout);
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        fputs(i ? ", " : "", stdout);
        print_name(table, json_string_value(json_array_get(order, i)));
    }
    if (count > MOST_NAMED)
        printf(" and %zu more", count - MOST_NAMED);
    puts(".");
    json_decref(order);
}

static bool runs_out(const json_t *feature)
{
    return json_object_get(feature, "uses") || json_object_get(feature, "recharging");
}

static void print_count(const json_t *feature)
{
    if (flag_at(feature, "recharging"))
        fputs("recharging", stdout);
    else if (json_object_get(feature, "uses"))
        printf("%d of %d %s", (int)number_at(feature, "left"), (int)number_at(feature, "uses"),
               json_object_get(feature, "level") ? "left without a slot" : "left");
    else
        fputs("charged", stdout);
}

void print_uses(const json_t *features, const char *id)
{
    const json_t *feature = json_object_get(features, id);
    const json_t *pool = json_object_get(features, text_at(feature, "pool"));
    if (runs_out(feature)) {
        fputs("  (", stdout);
        print_count(feature);
        fputs(")", stdout);
    } else if (runs_out(pool)) {
        fputs("  (", stdout);
        print_safely(stdout, text_at(pool, "name"));
        fputs(": ", stdout);
        print_count(pool);
        fputs(")", stdout);
    }
}

static void print_slots(const json_t *own)
{
    const json_t *slots = json_object_get(own, "slots");
    for (size_t i = 0; i < json_array_size(slots); i++)
        printf("%s%d of level %zu",
               i ? ", " : "Spell slots: ", (int)json_integer_value(json_array_get(slots, i)), i + 1);
    if (json_array_size(slots))
        puts(".");
}

static void print_spent(const json_t *own)
{
    static const struct {
        const char *cost, *name;
    } costs[] = {{"action", "action"}, {"bonus", "Bonus Action"}, {"reaction", "Reaction"}};
    const json_t *paid = json_object_get(own, "paid");
    bool any = false;
    for (size_t i = 0; i < json_array_size(paid); i++) {
        for (size_t k = 0; k < sizeof costs / sizeof *costs; k++) {
            if (strcmp(json_string_value(json_array_get(paid, i)), costs[k].cost) == 0) {
                printf("%s%s", any ? ", " : "Spent: ", costs[k].name);
                any = true;
            }
        }
    }
    if (any)
        puts(".");
}

static void print_feature_name(const json_t *features, const char *id)
{
    const json_t *feature = json_object_get(features, id);
    if (feature)
        print_safely(stdout, text_at(feature, "name"));
    else
        print_title(id);
}

void print_means(const json_t *own, const json_t *features)
{
    print_spent(own);
    print_slots(own);
    if (*text_at(own, "concentrating")) {
        fputs("Concentrating on ", stdout);
        print_feature_name(features, text_at(own, "concentrating"));
        puts(".");
    }
}

static void print_features(const char *heading, const json_t *ids, const json_t *features)
{
    for (size_t i = 0; i < json_array_size(ids); i++) {
        fputs(i ? ", " : heading, stdout);
        print_feature_name(features, json_string_value(json_array_get(ids, i)));
    }
    if (json_array_size(ids))
        puts(".");
}

static void print_sheet_of(Table *table, const char *id, const json_t *own)
{
    json_t *sheet = ask_about(table->encounter, "sheet", id), *features = json_object_get(sheet, "features");
    print_lines_safely(text_at(sheet, "description"));
    puts("");
    print_name(table, id);
    printf(" now has %d of %d HP and AC %d.\n", (int)number_at(own, "hp"), (int)number_at(own, "max_hp"),
           (int)number_at(own, "ac"));
    print_features("Holding: ", json_object_get(own, "holding"), features);
    print_features("Conditions: ", json_object_get(own, "conditions"), NULL);
    print_features("Under: ", json_object_get(own, "effects"), features);
    print_means(own, features);
    const char *key;
    json_t *feature;
    json_object_foreach (features, key, feature) {
        if (!runs_out(feature))
            continue;
        print_safely(stdout, text_at(feature, "name"));
        fputs(": ", stdout);
        print_count(feature);
        puts(".");
    }
    json_decref(sheet);
}

void print_sheet(Table *table, const char *typed)
{
    const char *actor = fray_encounter_waiting(table->encounter), *wanted = *typed ? typed : actor, *id;
    json_t *view = ask_about(table->encounter, "view", actor), *creature;
    bool found = false;
    json_object_foreach (json_object_get(view, "creatures"), id, creature) {
        bool is_ally = json_object_get(creature, "hp") != NULL;
        found =
            is_ally && (strcasecmp(id, wanted) == 0 || strcasecmp(text_at(creature, "name"), wanted) == 0);
        if (found) {
            print_sheet_of(table, id, creature);
            break;
        }
    }
    if (!found)
        puts("No one on your side has that name.");
    json_decref(view);
}
