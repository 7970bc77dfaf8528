/* The legal commands, as a host is given them. */
#include "engine/rules/actions/options.h"

#include <string.h>

#include "engine/encounter/encounter.h"

static bool is_same_word(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

/* It compares only what a list of options ever fills in. */
static bool is_sent_alike(const NamedCommand *first, const NamedCommand *second)
{
    const fray_command *a = &first->command, *b = &second->command;
    if (a->verb != b->verb || a->actor != b->actor || a->target != b->target || a->slot != b->slot ||
        a->cost != b->cost || a->target_count != b->target_count || a->has_point != b->has_point ||
        memcmp(&a->point, &b->point, sizeof a->point) != 0)
        return false;
    return is_same_word(a->with, b->with) && is_same_word(a->option, b->option) &&
           is_same_word(a->then, b->then) && is_same_word(a->pay, b->pay) &&
           memcmp(first->targets, second->targets, (size_t)a->target_count * sizeof *first->targets) == 0;
}

typedef struct {
    fray_encounter *encounter;
    FeatureRef latest;
    bool has_namesake; /* of the latest feature */
} Listing;

/* Two features may share a name, and two hidden foes the square where they were last known to be. */
static bool may_be_a_repeat(Listing *listing, const Command *option)
{
    const Fight *fight = &listing->encounter->fight;
    FeatureRef named = option->readied ? option->readied : option->with;
    if (named != listing->latest) {
        listing->latest = named;
        listing->has_namesake = named && has_an_earlier_namesake(fight, option->actor, named);
    }
    return listing->has_namesake ||
           (option->with && option->point.given && anyone_in(fight->world, GROUP_HIDDEN));
}

static bool keep_option(void *context, const Command *option)
{
    Listing *listing = context;
    fray_encounter *encounter = listing->encounter;
    if (!list_reserve(&encounter->options, encounter->options.count + 1))
        return false;
    NamedCommand *named = &encounter->options.items[encounter->options.count];
    name_command(encounter, option, named);
    if (may_be_a_repeat(listing, option)) {
        for (const NamedCommand *earlier = encounter->options.items; earlier < named; earlier++) {
            if (is_sent_alike(earlier, named))
                return true;
        }
    }
    encounter->options.count++;
    return true;
}

int fray_encounter_list_options(fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return -1;
    encounter->options.count = 0;
    if (!visit_options(&encounter->fight, &encounter->question, ~0, keep_option,
                       &(Listing){.encounter = encounter})) {
        out_of_memory(error);
        return -1;
    }
    for (int i = 0; i < encounter->options.count; i++) { /* the list may have moved as it grew */
        NamedCommand *option = &encounter->options.items[i];
        option->command.targets = option->command.target_count ? option->targets : NULL;
        option->command.more_points = option->command.more_point_count ? option->points : NULL;
    }
    return encounter->options.count;
}

const fray_command *fray_encounter_option(const fray_encounter *encounter, int index)
{
    if (!encounter)
        return NULL;
    return index >= 0 && index < encounter->options.count ? &encounter->options.items[index].command : NULL;
}

static void write_name(Writer *out, const NameTable *name_table, const char *before, const char *id)
{
    char name[CREATURE_NAME_BYTES];
    creature_name(name_table, find_creature(name_table, id), name);
    write_text(out, "%s%s", before, name);
}

const char *fray_encounter_option_label(fray_encounter *encounter, int index)
{
    const fray_command *option = fray_encounter_option(encounter, index);
    if (!option)
        return "";
    Writer *out = &encounter->label;
    out->length = 0;
    write_text(out, "%s", option->verb);
    const struct {
        const char *before, *word;
    } parts[] = {{option->verb == verb_words.words[VERB_ATTACK] ? " with " : " ", option->with},
                 {" as ", option->option},
                 {" ", option->direction},
                 {" to ", option->then},
                 {" by its ", option->cost},
                 {" paid with ", option->pay}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].word)
            write_text(out, "%s%s", parts[i].before, parts[i].word);
    }
    if (option->target)
        write_name(out, &encounter->name_table, ": ", option->target);
    for (int i = 0; i < option->target_count; i++)
        write_name(out, &encounter->name_table, i ? ", " : ": ", option->targets[i]);
    if (option->has_point)
        write_text(out, " at [%d, %d]", option->point.x, option->point.y);
    if (option->slot)
        write_text(out, " (level %d)", option->slot);
    return out->failed ? "" : out->text;
}
