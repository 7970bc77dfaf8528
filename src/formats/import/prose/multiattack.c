/* A Multiattack's plans. While it is read, each is {parts: [{among: IDS, times: N}, ...]}, perhaps
 * with the `if` or the `forms` that it needs. */
#include <string.h>

#include "formats/import/prose/prose.h"

enum { MOST_PLANS = 16 };

static json_t *widened(Job *job, const json_t *part, const json_t *ids, int times)
{
    json_t *wider = pooled(job, json_deep_copy(part));
    FOR_VALUES (id, ids) {
        if (!lists(at(wider, "among"), text_at(id, "")))
            add(job, at(wider, "among"), id);
    }
    set_number(job, wider, "times", times);
    return wider;
}

static bool is_only(const json_t *part, const json_t *ids)
{
    FOR_VALUES (id, at(part, "among")) {
        if (!lists(ids, text_at(id, "")))
            return false;
    }
    return true;
}

/* {times: N or any, of: IDS, by: IDS}: so many of those attacks can each be something else. With `single`,
 * one use stands for them all. Where several parts could give way, there is a plan for each. */
static void replace_in(Job *job, const json_t *plan, const json_t *change, json_t *plans)
{
    json_t *all = pooled(job, json_deep_copy(plan));
    bool any = is_at(change, "times", "any"),
         together = at(change, "single") && number_at(change, "times") > 1;
    size_t before = json_array_size(plans);
    if (any || together)
        add(job, plans, all);
    FOR_VALUES (part, at(plan, "parts")) {
        int has_times = number_at(part, "times"), times = any ? has_times : number_at(change, "times");
        if (!(at(change, "of") ? is_only(part, at(change, "of")) : !at(part, "used")) || times > has_times)
            continue;
        json_t *changed = any ? all : pooled(job, json_deep_copy(plan)), *parts = at(changed, "parts");
        json_t *swapped = together ? pooled(job, json_pack("{sO si}", "among", at(change, "by"), "times", 1))
                                   : widened(job, part, at(change, "by"), times);
        set_number(job, json_array_get(parts, part_index), "times", has_times - times);
        add(job, parts, swapped);
        if (!any)
            add(job, plans, changed);
    }
    if (json_array_size(plans) == before)
        add(job, plans, all);
}

static int attacks_in(const json_t *plan)
{
    int count = 0;
    FOR_VALUES (part, at(plan, "parts"))
        count += at(part, "used") ? 0 : number_at(part, "times");
    return count;
}

/* In "three attacks: one with its bite and two with its claws or two with its sword", the last plan falls
 * short of the total, and so shares the start of the plan before it. */
static void share_start(json_t *plan, const json_t *before)
{
    FOR_VALUES (part, at(before, "parts")) {
        if (attacks_in(plan) >= number_at(plan, "total") ||
            part_index + 1 == json_array_size(at(before, "parts")))
            return;
        if (!at(part, "used"))
            json_array_insert_new(at(plan, "parts"), part_index, json_deep_copy(part));
    }
}

static json_t *all_but(Job *job, const json_t *among, const json_t *ids)
{
    json_t *others = new_list(job);
    FOR_VALUES (id, among) {
        if (!lists(ids, text_at(id, "")))
            add(job, others, id);
    }
    return others;
}

/* Of the attacks of a plan's open part, only one can be among `ids`. That part stays the last. */
static bool allow_only_one(Job *job, json_t *parts, const json_t *ids)
{
    json_t *last = json_array_get(parts, json_array_size(parts) - 1), *one = widened(job, last, ids, 1);
    if (!at(all_but(job, at(last, "among"), ids), "0"))
        return false;
    FOR_VALUES (part, parts) {
        json_t *others = all_but(job, at(part, "among"), ids);
        if (at(others, "0"))
            set(job, part, "among", others);
    }
    json_array_insert(parts, json_array_size(parts) - 1, one);
    set_number(job, last, "times", number_at(last, "times") - 1);
    return true;
}

/* {if: P, and: PLANS} or {if: P, replace: CHANGE}: the plans stay, beside changed ones that need P. */
static bool add_plans_if(Job *job, json_t *feature, const json_t *value)
{
    const char *change = at(value, "and") ? "and" : "replace";
    json_t *changed = new_map(job);
    set(job, changed, "plans", at(feature, "plans"));
    if (!at(feature, "plans") || !change_plans(job, changed, change, at(value, change)))
        return false;
    FOR_VALUES (plan, at(changed, "plans")) {
        json_array_extend(list_at(job, plan, "if"), at(value, "if"));
        add(job, at(feature, "plans"), plan);
    }
    return json_array_size(at(feature, "plans")) <= MOST_PLANS;
}

bool change_plans(Job *job, json_t *feature, const char *change, json_t *value)
{
    json_t *old = at(feature, "plans"), *plans = new_list(job);
    if (strcmp(change, "replace") == 0) {
        FOR_VALUES (plan, old)
            replace_in(job, plan, value, plans);
        set(job, feature, "plans", plans);
        return old && !json_equal(old, plans) && json_array_size(plans) <= MOST_PLANS;
    }
    if (strcmp(change, "if") == 0)
        return add_plans_if(job, feature, value);
    if (strcmp(change, "only_one") == 0)
        return json_array_size(old) == 1 && allow_only_one(job, at(old, "0.parts"), value);
    FOR_VALUES (plan, value) { /* the total that it states must be the sum of its parts */
        if (plan_index)
            share_start(plan, json_array_get(value, plan_index - 1));
        if (at(plan, "total") && number_at(plan, "total") != attacks_in(plan))
            return false;
    }
    if (strcmp(change, "or") == 0 || !old) {
        json_array_extend(list_at(job, feature, "plans"), value);
        return true;
    }
    FOR_VALUES (plan, old) {
        FOR_VALUES (more, value) {
            json_t *both = pooled(job, json_deep_copy(plan));
            json_array_extend(at(both, "parts"), pooled(job, json_deep_copy(at(more, "parts"))));
            add(job, plans, both);
        }
    }
    set(job, feature, "plans", plans);
    return json_array_size(plans) <= MOST_PLANS;
}

json_t *written_plans(Job *job, const json_t *plans)
{
    json_t *written = new_list(job);
    FOR_VALUES (plan, plans) {
        json_t *shares = new_map(job);
        FOR_VALUES (part, at(plan, "parts")) {
            const char *key = joined(job, at(part, "among"), " or ");
            if (number_at(part, "times"))
                set_number(job, shares, key,
                           number_at(json_object_get(shares, key), "") + number_at(part, "times"));
        }
        if (at(plan, "if"))
            set(job, shares, "if", at(plan, "if"));
        if (at(plan, "forms"))
            set(job, shares, "forms", at(plan, "forms"));
        add(job, written, shares);
    }
    return written;
}

static void narrow(Job *job, const json_t *entry, const json_t *narrows)
{
    json_t *feature = at(entry, "feature"), *test = at(narrows, "if");
    bool is_meant = at(narrows, "among") ? json_equal(at(narrows, "among"), at(entry, "id"))
                                         : at(feature, "attack") && is_at(entry, "section", "actions");
    if (!is_meant || !(at(feature, "attack") || at(feature, "range")))
        return;
    if (at(feature, "if"))
        test = pooled(job, json_pack("[OO]", at(feature, "if"), test));
    set(job, feature, "if", test);
}

void narrow_targets(Job *job, const json_t *entries)
{
    FOR_VALUES (entry, entries) {
        const json_t *narrows = at(entry, "feature.narrows");
        if (!narrows)
            continue;
        FOR_VALUES (other, entries)
            narrow(job, other, narrows);
        json_object_del(at(entry, "feature"), "narrows");
    }
}
