/* What a menu calls an option. A label holds nothing that changes in a turn, since its number hangs on it. */
#include <stdlib.h>
#include <string.h>

#include "play/play.h"

bool is_standard(const Table *table, const char *id)
{
    for (size_t i = 0; i < json_array_size(table->standard_actions); i++) {
        if (strcmp(text_at(json_array_get(table->standard_actions, i), "id"), id) == 0)
            return strcmp(id, "stand") != 0 && strcmp(id, "escape") != 0;
    }
    return false;
}

static bool is_ally(const Table *table, const json_t *option, const char *id)
{
    fray_creature target = {.size = sizeof target};
    return fray_world_find(fray_encounter_view(table->encounter, text_at(option, "actor"), NULL), id,
                           &target) &&
           target.known;
}

bool attacks_an_ally(const Table *table, const json_t *option)
{
    if (strcmp(text_at(option, "do"), "attack") != 0 &&
        !flag_at(json_object_get(table->features, text_at(option, "with")), "for_foes"))
        return false;
    const json_t *targets = json_object_get(option, "targets");
    for (size_t i = 0; i < json_array_size(targets); i++) {
        if (is_ally(table, option, json_string_value(json_array_get(targets, i))))
            return true;
    }
    return *text_at(option, "target") && is_ally(table, option, text_at(option, "target"));
}

static void write_feature(FILE *label, const Table *table, const char *id)
{
    const json_t *feature = json_object_get(table->features, id);
    if (feature)
        fputs(text_at(feature, "name"), label);
    else
        write_title_of(label, id);
}

static void write_name(FILE *label, const Table *table, const char *before, const char *id)
{
    char name[NAME_ROOM];
    find_name(table, id, name);
    fprintf(label, "%s%s", before, name);
}

static void write_aim(FILE *label, const Table *table, const json_t *option)
{
    const json_t *targets = json_object_get(option, "targets"),
                 *point = json_object_get(option, json_object_get(option, "to") ? "to" : "point");
    if (*text_at(option, "target"))
        write_name(label, table, "", text_at(option, "target"));
    for (size_t i = 0; i < json_array_size(targets); i++)
        write_name(label, table, i ? ", " : "", json_string_value(json_array_get(targets, i)));
    if (point)
        fprintf(label, "square %d %d", (int)json_integer_value(json_array_get(point, 0)),
                (int)json_integer_value(json_array_get(point, 1)));
    fputs(text_at(option, "direction"), label);
    write_feature(label, table, text_at(option, "then"));
    if (attacks_an_ally(table, option))
        fputs(" (an ally!)", label);
}

static void write_way(FILE *label, const Table *table, const json_t *option)
{
    static const char *const variants[] = {"option", "form", "skill"};
    bool varies = false;
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        if (!*text_at(option, variants[i]))
            continue;
        fputs(varies ? ", " : "", label);
        write_title_of(label, text_at(option, variants[i]));
        varies = true;
    }
    if (json_object_get(option, "slot"))
        fprintf(label, "%s a level %d slot", varies ? ", with" : "With", (int)number_at(option, "slot"));
    else if (!varies)
        fputs("As usual", label);
    if (strcmp(text_at(option, "pay"), "spell_slot") == 0) {
        fputs(", keeping its Pact slots", label);
    } else if (*text_at(option, "pay")) {
        fputs(", through ", label);
        write_feature(label, table, text_at(option, "pay"));
    }
    if (*text_at(option, "cost"))
        fprintf(label, ", paid by its %s", *text_at(option, "cost") == 'b' ? "Bonus Action" : "action");
}

static void write_action(FILE *label, const Table *table, const json_t *option, Level level)
{
    const char *verb = text_at(option, "do"), *with = text_at(option, "with");
    bool gathers = level == BY_KIND && !fray_encounter_is_choice(table->encounter);
    if (gathers && strcmp(verb, "cast") == 0)
        fputs("Cast a Spell...", label);
    else if (gathers && is_standard(table, with))
        fputs("Other Actions...", label);
    else if (*with)
        write_feature(label, table, with);
    else
        write_title_of(label, verb);
    if (strcmp(text_at(option, "actor"), fray_encounter_waiting(table->encounter)) != 0)
        fputs(" (mount)", label);
}

static void write_label(FILE *label, const Table *table, const json_t *option, Level level)
{
    if (level == BY_AIM)
        write_aim(label, table, option);
    else if (level == BY_WAY)
        write_way(label, table, option);
    else
        write_action(label, table, option, level);
}

json_t *grouped(const Table *table, const json_t *options, Level level)
{
    json_t *groups = json_object();
    for (size_t i = 0; i < json_array_size(options); i++) {
        char *text = NULL;
        size_t size;
        FILE *label = open_memstream(&text, &size);
        if (!label)
            continue;
        write_label(label, table, json_array_get(options, i), level);
        fclose(label);
        if (!json_object_get(groups, text))
            json_object_set_new(groups, text, json_array());
        json_array_append(json_object_get(groups, text), json_array_get(options, i));
        free(text);
    }
    return groups;
}
