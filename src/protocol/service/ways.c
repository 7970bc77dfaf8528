#include "protocol/service/ways.h"

#include "engine/content/describe.h"
#include "engine/content/node_lists.h"
#include "engine/encounter/screen/screen.h"
#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/options.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/language/sparing.h"
#include "engine/rules/language/targets.h"

/* The parts of a command that only some steps read. */
typedef struct {
    const Content *content;
    bool amount, names_a_spell, melee;
    WordSet types;
    const Area *wall;
} StepsRead;

static void note_area(StepsRead *read, NodeRef ref)
{
    const Area *area = &content_node(read->content, ref)->area;
    if (ref && !read->wall && (area->shape == SHAPE_WALL || area->shape == SHAPE_RING))
        read->wall = area;
}

static void note_step(void *context, const Node *step)
{
    StepsRead *read = context;
    switch (step->kind) {
    case STEP_heal:
        read->amount |= step->plain.detail || (step->plain.flag & BIT(HEALS_SHARED));
        break;
    case STEP_reroll_dice:
        read->amount = true;
        break;
    case STEP_ward_named:
        read->names_a_spell = true;
        break;
    case STEP_spell_attack:
        read->melee |= step->test.with == ATTACK_MELEE;
        break;
    case STEP_zone:
        note_area(read, step->lasting.area);
        FOR_NODES (test, read->content, step->lasting.affects) {
            if (test->kind == PREDICATE_chosen_type)
                read->types |= test->value;
        }
        break;
    default:
        break;
    }
}

static void put_flag(json_t **json, const char *key, bool flag)
{
    if (flag)
        put(json, key, json_true());
}

static bool takes_a_square(const Fight *fight, const Feature *feature)
{
    if (feature->aiming.kind != AIM_OTHER && feature->aiming.kind != AIM_ANY)
        return false;
    return feature->attack.kind || (feature->steps && node_at(fight, feature->steps)->kind == STEP_dispel);
}

static void put_aim(json_t **takes, const Fight *fight, const Scope *scope)
{
    const Feature *feature = feature_at(fight, scope->feature);
    const FeatureAiming *aiming = &feature->aiming;
    bool at_creatures = aiming->kind == AIM_OTHER || aiming->kind == AIM_ANY || aiming->remote_feet;
    int most = min_of(most_targets(fight, scope), MAX_TARGETS);
    if (at_creatures)
        put(takes, "targets", json_integer(most));
    else if (aiming->choose || aiming->passengers)
        put(takes, aiming->choose ? "chosen" : "passengers", json_integer(most));
    if (aiming->kind == AIM_POINT && !at_creatures)
        put(takes, "points", json_integer(max_of(1, aiming->most_areas)));
    put_flag(takes, "repeats", aiming->may_repeat);
    put_flag(takes, "or_square", takes_a_square(fight, feature));
    put_flag(takes, "from_square", aiming->remote_feet);
    put_flag(takes, "to_square", aiming->sends_feet);
    put_flag(takes, "area", aiming->area || feature->derived.lays_zone);
}

static json_t *forms_json(const Fight *fight, const Command *command)
{
    json_t *forms = json_array();
    for (BlockRef ref = 1; ref < fight->content->block_count; ref++) {
        const Block *block = content_block(fight->content, ref);
        /* A scenario's own block takes the id of a built-in one. */
        if (form_fits(fight, command, ref) &&
            find_block(fight->content, text_of(fight->content, block->id)) == ref)
            push(&forms, json_pack("{so so}", "id", text_json(fight->content, block->id), "name",
                                   text_json(fight->content, block->name)));
    }
    return forms;
}

static json_t *skills_json(const Fight *fight, const Command *command)
{
    bool any = feature_at(fight, command->with)->aiming.needs == NEEDS_SKILL;
    WideSet skills = 0;
    for (int skill = 0; skill < SKILLS; skill++) {
        if (any || true_block_of(fight, command->actor)->skills[skill] != UNSET)
            skills |= BIT64(skill);
    }
    return words_json(&skill_words, skills);
}

static json_t *sizes_json(const Area *wall)
{
    int across = wall->shape == SHAPE_RING ? 2 : 1; /* A ring's own size is a radius. */
    json_t *sizes = json_array();
    for (int feet = wall->size; feet > 0; feet -= FEET_PER_SQUARE)
        push(&sizes, json_integer((json_int_t)across * feet));
    return sizes;
}

/* The number may hang on who is spared, as when it must be one that the caster sees. */
static void put_sparing(json_t **takes, const Fight *fight, const Scope *scope)
{
    int most = 0;
    FOR_CREATURES (id, fight->world) {
        if (is_present(creature(fight, id)) && knows_of(fight, scope->source, id))
            most = max_of(most, most_spared(fight, scope, id));
    }
    if (most)
        put(takes, "spare", json_integer(min_of(most, MAX_SPARED)));
}

static json_t *takes_json(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    StepsRead read = {.content = fight->content, .melee = feature->attack.reach_feet > 0};
    note_area(&read, feature->aiming.area);
    visit_steps(fight->content, feature->steps, note_step, &read);

    json_t *takes = json_object();
    put_aim(&takes, fight, &scope);
    put_flag(&takes, "amount", read.amount);
    put_flag(&takes, "knock_out", read.melee && feature->derived.rolls_attack);
    put_flag(&takes, "spell", read.names_a_spell);
    put_flag(&takes, "cue", feature->aiming.needs == NEEDS_PLAN);
    put_flag(&takes, "dc", feature->aiming.needs == NEEDS_SKILL);
    put_flag(&takes, "direction", read.wall && read.wall->shape == SHAPE_WALL);
    if (feature->aiming.form)
        put(&takes, "forms", forms_json(fight, command));
    if (needs_a_skill(feature))
        put(&takes, "skills", skills_json(fight, command));
    if (read.wall && feature->kind == KIND_SPELL)
        put(&takes, "sizes", sizes_json(read.wall));
    if (read.types)
        put(&takes, "types", words_json(&type_words, (WideSet)read.types));
    if (feature->aiming.area || feature->derived.lays_zone)
        put_sparing(&takes, fight, &scope);
    return takes;
}

static json_t *about_json(const Content *content, const Feature *feature)
{
    Writer out = {0};
    describe_feature(&out, content, feature);
    char *text = writer_finish(&out);
    json_t *about = text ? json_string(text) : NULL;
    deallocate(text);
    return about;
}

static json_t *way_json(const fray_encounter *encounter, const Command *command, json_t *named)
{
    const Fight *fight = &encounter->fight;
    const Content *content = fight->content;
    const Feature *feature = feature_at(fight, command->with);
    FeatureRange standard = content->index.standard;
    Plan plan = {.cost = COST_FREE};
    check_feature(fight, &encounter->question, command, &plan);
    json_t *way = json_pack("{sO so so so so}", "command", named, "name", text_json(content, feature->name),
                            "about", about_json(content, feature), "cost",
                            word_json(&cost_words, (int)plan.cost), "takes", takes_json(fight, command));
    put_flag(&way, "standard",
             command->with >= standard.first && command->with < standard.first + standard.count);
    if (feature->kind == KIND_SPELL)
        put(&way, "level", json_integer(feature->spell.level));
    if (plan.slot)
        put(&way, "slot", json_integer(plan.slot));
    put_flag(&way, "for_foes", feature->derived.for_foes && !feature->derived.for_allies);
    FeatureRef resource = resource_behind(fight, command->actor, command->with);
    if (resource)
        put(&way, "resource", json_string(feature_id(content, resource)));
    if (command->readied)
        put(&way, "then_name", text_json(content, feature_at(fight, command->readied)->name));
    if (feature->spell.parent_distance)
        put(&way, "through", text_json(content, parent_feature(feature)->name));
    return way;
}

typedef struct {
    const fray_encounter *encounter;
    json_t *ways;
} Gathering;

static bool has_way(const json_t *ways, const json_t *named)
{
    /* The options of one way come together, so the search starts from the end. */
    for (size_t i = json_array_size(ways); i > 0; i--) {
        if (json_equal(json_object_get(json_array_get(ways, i - 1), "command"), named))
            return true;
    }
    return false;
}

static bool gather_way(void *context, const Command *option)
{
    Gathering *gathering = context;
    Command command = {.verb = option->verb,
                       .actor = option->actor,
                       .with = option->with,
                       .cost = option->cost,
                       .slot = option->slot,
                       .slot_kind = option->slot_kind,
                       .readied = option->readied};
    NamedCommand unaimed;
    name_command(gathering->encounter, &command, &unaimed);
    json_t *named = command_json(&unaimed.command);
    if (!has_way(gathering->ways, named))
        push(&gathering->ways, way_json(gathering->encounter, &command, named));
    json_decref(named);
    return gathering->ways != NULL;
}

/* With no creature in reach these are not listed, but a hidden one may be there. */
static void gather_if_it_takes_a_square(Gathering *gathering, FeatureRef ref)
{
    const Fight *fight = &gathering->encounter->fight;
    const Question *question = &gathering->encounter->question;
    const Feature *feature = feature_at(fight, ref);
    Command command = {.verb = verb_for(feature), .actor = question->actor, .with = ref};
    Plan plan;
    if (takes_a_square(fight, feature) && check_feature(fight, question, &command, &plan) == ACCEPTED)
        gather_way(gathering, &command);
}

json_t *ways_json(const fray_encounter *encounter)
{
    const Fight *fight = &encounter->fight;
    const Question *question = &encounter->question;
    Gathering gathering = {.encounter = encounter, .ways = json_array()};
    visit_options(fight, question, BIT(VERB_ATTACK) | BIT(VERB_CAST) | BIT(VERB_USE), gather_way, &gathering);
    if (question->kind != ASK_TURN)
        return gathering.ways;
    FOR_OWN (ref, fight, question->actor)
        gather_if_it_takes_a_square(&gathering, ref);
    FeatureRange standard = fight->content->index.standard;
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        if (!find_own_feature(fight->content, block_of(fight, question->actor), feature_at(fight, ref)->key))
            gather_if_it_takes_a_square(&gathering, ref);
    }
    return gathering.ways;
}
