#include "formats/save/steps.h"

#include "formats/save/names.h"

#define MAP_PREFIX "map@"

static const int lasting_kinds[] = {STEP_condition, STEP_effect, STEP_grapple, STEP_zone, STEP_summon};

static const char *word_for(int kind)
{
    return step_family.forms[kind].keys[0].name;
}

static bool lasts(const Node *step)
{
    for (int i = 0; i < COUNT_OF(lasting_kinds); i++) {
        if (step->kind == lasting_kinds[i])
            return true;
    }
    return false;
}

typedef struct {
    const Node *wanted;
    int place; /* among the steps of its kind */
    bool found;
} Placing;

static void count_to_wanted(void *context, const Node *step)
{
    Placing *placing = context;
    placing->found |= step == placing->wanted;
    if (!placing->found && step->kind == placing->wanted->kind)
        placing->place++;
}

static bool write_name_within(Writer *out, const Content *content, NodeRef step, FeatureRef feature)
{
    Placing placing = {.wanted = content_node(content, step)};
    visit_steps_of_feature(content, content_feature(content, feature), count_to_wanted, &placing);
    if (placing.found) {
        write_feature_name(out, content, feature);
        write_text(out, "@%s", word_for(placing.wanted->kind));
        write_ordinal(out, placing.place);
    }
    return placing.found;
}

json_t *step_name_json(const fray_scenario *scenario, NodeRef step, FeatureRef likely)
{
    const Content *content = content_of(scenario);
    for (int i = 0; i < scenario->fixtures.count; i++) {
        if (scenario->fixtures.items[i].node == step)
            return json_sprintf(MAP_PREFIX "%d", i);
    }
    Writer out = {0};
    bool written = write_name_within(&out, content, step, likely);
    for (FeatureRef ref = 1; !written && ref < content->feature_count; ref++)
        written = write_name_within(&out, content, step, ref);
    return written ? take_written_json(&out) : NULL;
}

static void write_label(Writer *out, const Content *content, const Node *step)
{
    const Lasting *lasting = &step->lasting;
    NodeRef name = lasting->name ? lasting->name : lasting->summon;
    write_text(out, "%s", name ? text_of(content, content_node(content, name)->name.text) : "");
    if (name || step->kind != STEP_condition)
        return;
    FOR_BITS (condition, lasting->conditions)
        write_text(out, "%s%s", out->length ? " " : "", condition_words.words[condition]);
}

json_t *step_label_json(const Content *content, NodeRef step)
{
    Writer out = {0};
    write_label(&out, content, content_node(content, step));
    return take_written_json(&out);
}

typedef enum { MATCH_NONE, MATCH_PLACE, MATCH_LABEL, MATCH_KIND_AND_LABEL } Match;

/* Of the steps that match best, the one nearest to the place wins. */
typedef struct {
    const Content *content;
    int kind, place;
    const char *label;
    int passed; /* steps of that kind */
    const Node *best;
    Match best_match;
    int best_distance;
} Search;

static bool has_label(const Search *search, const Node *step)
{
    Writer out = {0};
    write_label(&out, search->content, step);
    bool same = search->label && same_name(out.text ? out.text : "", search->label);
    deallocate(out.text);
    return same;
}

/* A named `condition` may have become an `effect`, or the reverse. Other kinds are too unlike. */
static bool lays_a_plain_effect(int kind)
{
    return kind == STEP_condition || kind == STEP_effect;
}

static Match match_of(const Search *search, const Node *step, int distance)
{
    bool same_kind = step->kind == search->kind;
    if (has_label(search, step)) {
        if (same_kind)
            return MATCH_KIND_AND_LABEL;
        if (lays_a_plain_effect(step->kind) && lays_a_plain_effect(search->kind))
            return MATCH_LABEL;
    }
    return same_kind && !distance ? MATCH_PLACE : MATCH_NONE;
}

static void consider(void *context, const Node *step)
{
    Search *search = context;
    if (!lasts(step))
        return;
    int distance = abs(search->passed - search->place);
    Match match = match_of(search, step, distance);
    search->passed += step->kind == search->kind;
    if (match > search->best_match || (match == search->best_match && distance < search->best_distance)) {
        search->best = step;
        search->best_match = match;
        search->best_distance = distance;
    }
}

static int number_after(const char *text, char mark)
{
    const char *digits = strchr(text, mark);
    return digits ? (int)(strtoull(digits + 1, NULL, 10) % INT16_MAX) : 0;
}

NodeRef find_saved_step(const fray_scenario *scenario, const char *name, const char *label)
{
    const Content *content = content_of(scenario);
    const char *at = strrchr(name, '@');
    if (!at)
        return 0;
    if (at[1] >= '0' && at[1] <= '9') {
        int fixture = number_after(at, '@');
        return fixture < scenario->fixtures.count ? scenario->fixtures.items[fixture].node : 0;
    }
    Search search = {.content = content, .kind = STEP_KINDS, .place = number_after(at, '#'), .label = label};
    for (int i = 0; i < COUNT_OF(lasting_kinds); i++) {
        const char *word = word_for(lasting_kinds[i]);
        if (strncmp(at + 1, word, strlen(word)) == 0)
            search.kind = lasting_kinds[i];
    }
    FeatureRef feature = find_saved_feature(content, name, (size_t)(at - name));
    visit_steps_of_feature(content, content_feature(content, feature), consider, &search);
    return search.best ? node_ref(content, search.best) : 0;
}
