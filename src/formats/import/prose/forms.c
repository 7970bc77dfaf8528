/* A creature's other shapes, and the features that only some of them have. The grammar leaves `shapes` and
 * `true_form` in the feature that changes shape, and `forms` in each that needs one. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/prose/prose.h"

typedef struct {
    Job *job;
    const json_t *creature;
    json_t *names;         /* of the forms that it can take, besides its true one */
    const char *true_name; /* "" if the text gives none */
} Forms;

static const char *effect_of(Job *job, const char *name)
{
    return text_from(job, "%s-form", name);
}

/* A form that states its speeds has no others. */
static void add_speeds(const Forms *forms, json_t *speeds, json_t *modifiers)
{
    Job *job = forms->job;
    for (int i = 0; speeds && i < mode_words.count; i++) {
        const char *mode = mode_words.words[i];
        if (strcmp(mode, "walk") == 0 || at(at(forms->creature, "speed"), mode))
            add(job, modifiers, pooled(job, json_pack("{ss}", "loses_speed", mode)));
        if (at(speeds, mode))
            add(job, modifiers,
                pooled(job, json_pack("{ss sO}", "gains_speed", mode, "feet", at(speeds, mode))));
    }
}

static json_t *option_for(const Forms *forms, const json_t *shape, const char *option)
{
    Job *job = forms->job;
    json_t *modifiers = new_list(job);
    int own_size = find_word(&size_words, text_at(forms->creature, "size"));
    int size = find_word(&size_words, text_at(shape, "size"));
    if (own_size < 0)
        own_size = find_word(&size_words, "medium");
    if (size >= 0 && size != own_size)
        add(job, modifiers, pooled(job, json_pack("{si}", "size", size - own_size)));
    add_speeds(forms, at(shape, "speeds"), modifiers);
    return pooled(job, json_pack("{ss s[s {ss ss s{s{ss}} sO}]}", "option", option, "do", "revert", "effect",
                                 effect_of(job, text_at(shape, "name")), "tags", "shape-shift", "while",
                                 "not", "rule", "no_shapeshift", "modifiers", modifiers));
}

static void write_options(Forms *forms, json_t *feature)
{
    Job *job = forms->job;
    json_t *shapes = at(feature, "shapes"), *options = new_list(job), *taken = new_list(job);
    if (json_is_object(shapes))
        shapes = pooled(job, json_pack("[O]", shapes));
    FOR_VALUES (shape, shapes) {
        const char *name = text_at(shape, "name");
        const char *option = id_from(job, text_from(job, "%s %s", text_at(shape, "size"), name));
        if (lists(taken, option))
            continue;
        add_text_to(job, taken, option);
        add(job, options, option_for(forms, shape, option));
        if (!lists(forms->names, name))
            add_text_to(job, forms->names, name);
    }
    add(job, options, pooled(job, json_pack("{ss ss}", "option", "true-form", "do", "revert")));
    set(job, feature, "options", options);
    forms->true_name = text_from(job, "%s", text_at(feature, "true_form"));
    json_object_del(feature, "shapes");
    json_object_del(feature, "true_form");
}

static bool is_true_form(const Forms *forms, const char *name)
{
    Job *job = forms->job;
    if (lists(forms->names, name))
        return false;
    if (has(job, name, "^(?:true|normal|natural)$") || strcmp(name, forms->true_name) == 0)
        return true;
    /* A word of its name can be that of its true form only if the other shapes are known. */
    const char *own_name = text_from(job, "-%s-", id_from(job, text_at(forms->creature, "name")));
    return is_at(forms->creature, "type", name) ||
           (at(forms->names, "0") && strstr(own_name, text_from(job, "-%s-", name)));
}

/* Takes the `forms` from a feature or one of its plans, and returns the test for them, or NULL. Where none of
 * them can be had, it is better used in any form than in none. */
static json_t *test_for_forms(const Forms *forms, json_t *feature, json_t *bound)
{
    Job *job = forms->job;
    json_t *wanted = at(bound, "forms"), *test = NULL, *within = new_list(job), *without = new_list(job);
    bool in_true_form = false, all_known = true;
    if (json_is_string(wanted))
        wanted = pooled(job, json_pack("[O]", wanted));
    FOR_VALUES (form, wanted) {
        in_true_form |= is_true_form(forms, text_at(form, ""));
        all_known &= is_true_form(forms, text_at(form, "")) || lists(forms->names, text_at(form, ""));
    }
    FOR_VALUES (name, forms->names)
        add_text_to(job, lists(wanted, text_at(name, "")) ? within : without,
                    effect_of(job, text_at(name, "")));
    if (!all_known && (!in_true_form || at(forms->names, "0")))
        add_missing(job, feature, text_from(job, "only in %s form", joined(job, wanted, " or ")));
    else if (!in_true_form)
        test = pooled(job, json_pack("{sO}", "under", within));
    else if (at(without, "0"))
        test = pooled(job, json_pack("{s{sO}}", "not", "under", without));
    json_object_del(bound, "forms");
    return test;
}

static void require_forms(const Forms *forms, json_t *feature)
{
    json_t *test = at(feature, "forms") ? test_for_forms(forms, feature, feature) : NULL;
    if (test)
        add_requirement(forms->job, feature, test);
    json_t *plans = at(feature, "attacks");
    if (json_is_object(plans))
        plans = pooled(forms->job, json_pack("[O]", plans));
    FOR_VALUES (plan, plans) {
        test = at(plan, "forms") ? test_for_forms(forms, feature, plan) : NULL;
        if (test && at(plan, "if"))
            test = pooled(forms->job, json_pack("[OO]", test, at(plan, "if")));
        if (test)
            set(forms->job, plan, "if", test);
    }
}

void settle_forms(Job *job, const json_t *creature, const json_t *entries)
{
    Forms forms = {.job = job, .creature = creature, .names = new_list(job), .true_name = ""};
    FOR_VALUES (entry, entries) {
        if (at(entry, "feature.shapes"))
            write_options(&forms, at(entry, "feature"));
    }
    FOR_VALUES (entry, entries)
        require_forms(&forms, at(entry, "feature"));
}
