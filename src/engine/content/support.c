#include "engine/content/support.h"

#include <string.h>

#include "engine/content/node_lists.h"

enum { MOST_NAMED = 16 };

/* What a feature leans on that falls short. */
typedef struct {
    const Content *content;
    const Feature *parts[MOST_NAMED];
    int count;
} Shortfall;

static void note_part(Shortfall *shortfall, const Feature *part)
{
    if (!falls_short(part))
        return;
    for (int i = 0; i < shortfall->count; i++) {
        if (shortfall->parts[i]->key == part->key)
            return;
    }
    if (shortfall->count < MOST_NAMED)
        shortfall->parts[shortfall->count++] = part;
}

/* One that only passes on what its spells miss is left out, since they are named themselves. */
static void note_lent(Shortfall *shortfall, const Feature *lent, int following)
{
    for (int i = 1; i < following && lent[i].spell.parent_distance == i; i++) {
        if (falls_short(&lent[i]))
            return;
    }
    note_part(shortfall, lent);
}

static void note_step(void *context, const Node *step);

static void note_triggers(Shortfall *shortfall, NodeRef triggers)
{
    FOR_NODES (trigger, shortfall->content, triggers)
        visit_steps(shortfall->content, trigger->trigger.steps, note_step, shortfall);
}

static void note_step(void *context, const Node *step)
{
    Shortfall *shortfall = context;
    const Content *content = shortfall->content;
    if (step->kind == STEP_run && step->value)
        note_part(shortfall, content_feature(content, step->value));
    if (!leaves_something((StepKind)step->kind))
        return;
    const Lasting *lasting = &step->lasting;
    for (int i = 0; i < lasting->action_count; i++)
        note_lent(shortfall, content_feature(content, lasting->first_action + i), lasting->action_count - i);
    note_triggers(shortfall, lasting->triggers);
    visit_steps(content, lasting->then, note_step, shortfall);
    visit_steps(content, lasting->on_end, note_step, shortfall);
    visit_steps(content, lasting->repeat_fail, note_step, shortfall);
}

static void note_feature(Shortfall *shortfall, const Feature *feature)
{
    const NodeRef lists[] = {feature->steps, feature->aura, feature->attack.on_hit, feature->attack.on_miss};
    for (int i = 0; i < COUNT_OF(lists); i++)
        visit_steps(shortfall->content, lists[i], note_step, shortfall);
    note_triggers(shortfall, feature->triggers);
}

static void write_parts(Writer *out, const Shortfall *shortfall)
{
    const Content *content = shortfall->content;
    for (int i = 0; i < shortfall->count; i++) {
        const Feature *part = shortfall->parts[i];
        if (i)
            write_text(out, ", ");
        write_text(out, "%s of %s", part->support == SUPPORT_NONE ? "all" : "part",
                   text_of(content, part->name));
    }
    if (shortfall->count == 1 && shortfall->parts[0]->missing)
        write_text(out, ": %s", text_of(content, shortfall->parts[0]->missing));
}

/* Adds a phrase, unless it is there already, as it is in a feature that is `like` another. */
static void add_phrase(Writer *out, const char *phrase)
{
    if (!phrase || (out->text && strstr(out->text, phrase)))
        return;
    write_text(out, "%s%s", out->text ? "; " : "", phrase);
}

void inherit_support(Builder *builder, Feature *features, int count)
{
    const Content *content = &builder->content;
    Shortfall shortfall = {.content = content};
    int options = min_of(features->options.count, count);
    bool options_differ = false;
    for (int i = 0; i < options; i++) {
        note_feature(&shortfall, &features[i]);
        options_differ |= features[i].missing != features->missing;
    }
    for (int i = options; i < count; i++)
        note_part(&shortfall, &features[i]);
    if (!shortfall.count && !options_differ)
        return;

    Writer missing = {0}, parts = {0};
    for (int i = 0; i < options; i++) {
        if (features[i].missing)
            add_phrase(&missing, text_of(content, features[i].missing));
    }
    write_parts(&parts, &shortfall);
    add_phrase(&missing, parts.text);
    builder->failed |= missing.failed || parts.failed;
    TextRef text = missing.text ? add_text(builder, missing.text) : 0;
    deallocate(missing.text);
    deallocate(parts.text);
    for (int i = 0; i < options; i++) {
        if (features[i].support == SUPPORT_FULL)
            features[i].support = SUPPORT_PARTIAL;
        if (falls_short(&features[i]))
            features[i].missing = text;
    }
}
