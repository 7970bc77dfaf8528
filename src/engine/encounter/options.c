/* The legal commands, as a host is given them. */
#include "engine/rules/actions/options.h"
#include "engine/encounter/encounter.h"

static bool keep_option(void *context, const Command *option)
{
    fray_encounter *encounter = context;
    if (!list_reserve(&encounter->options, encounter->options.count + 1))
        return false;
    name_command(encounter, option, &encounter->options.items[encounter->options.count++]);
    return true;
}

int fray_encounter_list_options(fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return -1;
    encounter->options.count = 0;
    if (!visit_options(&encounter->fight, &encounter->question, ~0, keep_option, encounter)) {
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
                 {": ", option->target}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].word)
            write_text(out, "%s%s", parts[i].before, parts[i].word);
    }
    for (int i = 0; i < option->target_count; i++)
        write_text(out, "%s%s", i ? ", " : ": ", option->targets[i]);
    if (option->has_point)
        write_text(out, " at [%d, %d]", option->point.x, option->point.y);
    if (option->slot)
        write_text(out, " (level %d)", option->slot);
    return out->failed ? "" : out->text;
}
