/* The first stages: what to do, and how to pay for it. */
#include "engine/encounter/numeric/chooser.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/options.h"

/* Some actions are free, so a policy could go on for ever. After so many commands it can only end its turn.
 */
enum { MOST_CHOSEN_COMMANDS = 200 };

bool is_choosable(const Feature *feature)
{
    return (feature->derived.usable || feature->timing.moments) && feature->support != SUPPORT_NONE;
}

/* Its place in the list, to which it is added if need be. */
static int place_of_feature(fray_chooser *chooser, FeatureRef ref)
{
    for (int i = 0; i < chooser->features.count; i++) {
        if (chooser->features.items[i] == ref)
            return i;
    }
    chooser->failed |= !list_add(&chooser->features, ref);
    return chooser->features.count - 1;
}

/* Its stat block's come first, so that they keep their places when something is lent to it. */
void list_features(fray_chooser *chooser)
{
    const Fight *fight = chooser->fight;
    chooser->features.count = chooser->first_feature = 0;
    FOR_FEATURES (ref, block_of(fight, chooser->actor)) {
        if (is_choosable(feature_at(fight, ref)))
            chooser->failed |= !list_add(&chooser->features, ref);
    }
    if (!creature(fight, chooser->actor)->derived.borrows)
        return;
    FOR_OWN (ref, fight, chooser->actor) {
        if (is_choosable(feature_at(fight, ref)))
            place_of_feature(chooser, ref);
    }
}

FeatureRef feature_of_action(const fray_chooser *chooser, int action)
{
    FeatureRange standard = chooser->fight->content->index.standard;
    if (action >= ACTION_STANDARD && action < ACTION_STANDARD + min_of(standard.count, STANDARD_PLACES))
        return standard.first + action - ACTION_STANDARD;
    int on_page = action - first_feature_action(&chooser->layout), place = chooser->first_feature + on_page;
    return on_page >= 0 && place < chooser->features.count ? chooser->features.items[place] : 0;
}

/* Pages only turn forward, and only toward something legal. */
static void allow_feature(fray_chooser *chooser, FeatureRef ref)
{
    FeatureRange standard = chooser->fight->content->index.standard;
    if (ref >= standard.first && ref < standard.first + min_of(standard.count, STANDARD_PLACES)) {
        if (!chooser->first_feature)
            allow(chooser, ACTION_STANDARD + ref - standard.first);
        return;
    }
    int on_page = place_of_feature(chooser, ref) - chooser->first_feature;
    if (on_page >= chooser->layout.features)
        allow(chooser, ACTION_MORE);
    else if (on_page >= 0)
        allow(chooser, first_feature_action(&chooser->layout) + on_page);
}

static void allow_move(fray_chooser *chooser, const Command *move)
{
    if (move->direction)
        allow(chooser, ACTION_STEP + move->direction - 1);
    if (!chooser->mask[ACTION_MOVE])
        chooser->command = *move;
    allow(chooser, ACTION_MOVE);
}

static bool allow_option(void *context, const Command *option)
{
    fray_chooser *chooser = context;
    if (option->actor == chooser->actor && option->with)
        allow_feature(chooser, option->with);
    else if (chooser->first_feature)
        return true;
    else if (option->actor != chooser->viewer && chooser->actor == chooser->viewer)
        allow(chooser, ACTION_FOR_MOUNT);
    else if (option->actor == chooser->actor && option->verb == VERB_MOVE)
        allow_move(chooser, option);
    else if (option->actor == chooser->actor)
        allow(chooser, ACTION_DONE);
    return true;
}

/* One that cannot stop on any square beside it may still get past its neighbours. */
static void try_longer_move(fray_chooser *chooser)
{
    const Creature *who = creature(chooser->fight, chooser->actor);
    int feet = chooser->question.kind == ASK_TURN ? movement_left(who) : chooser->question.feet;
    if (feet < 2 * FEET_PER_SQUARE || who->mount)
        return;
    chooser->command = (Command){.verb = VERB_MOVE, .actor = chooser->actor};
    if (!list_squares(chooser, who->box.z))
        return;
    Command move = command_aimed_at(chooser, chooser->squares.items[0]);
    if (is_allowed(chooser, &move))
        allow_move(chooser, &move);
}

void offer_what(fray_chooser *chooser)
{
    if (chooser->question.kind == ASK_NOTHING ||
        chooser->encounter->commands_this_turn >= MOST_CHOSEN_COMMANDS) {
        allow(chooser, ACTION_DONE);
        return;
    }
    visit_one_of_each(chooser->fight, &chooser->question, allow_option, chooser);
    if (!chooser->mask[ACTION_MOVE] && !chooser->first_feature)
        try_longer_move(chooser);
}

static bool keep_way(void *context, const Command *option)
{
    fray_chooser *chooser = context;
    chooser->failed |= !list_add(&chooser->ways, *option);
    return !chooser->failed;
}

static Stage take_feature(fray_chooser *chooser, FeatureRef ref)
{
    chooser->ways.count = chooser->first_feature = 0;
    if (!visit_uses_of(chooser->fight, &chooser->question, chooser->actor, ref, keep_way, chooser))
        return STAGE_WHOLE;
    chooser->command = chooser->ways.items[0];
    return STAGE_cost;
}

Stage take_what(fray_chooser *chooser, int action, int meaning)
{
    if (action >= ACTION_STANDARD)
        return take_feature(chooser, feature_of_action(chooser, action));
    switch (action) {
    case ACTION_DONE:
        chooser->command = (Command){.verb = chooser->question.kind == ASK_TURN ? VERB_END_TURN : VERB_PASS,
                                     .actor = chooser->viewer};
        return STAGE_WHOLE;
    case ACTION_MOVE:
        return ask_for_point(chooser, false, STAGE_WHOLE);
    case ACTION_FOR_MOUNT:
        chooser->actor = creature(chooser->fight, chooser->viewer)->mount;
        list_features(chooser);
        return STAGE_what;
    case ACTION_MORE:
        chooser->first_feature += chooser->layout.features;
        return STAGE_what;
    default:
        chooser->command =
            (Command){.verb = VERB_MOVE, .actor = chooser->actor, .direction = action - ACTION_STEP + 1};
        return STAGE_WHOLE;
    }
}

/* A part of a command, as a number from 0 to 31. */
typedef int Part(const fray_chooser *chooser, const Command *way);

static void offer_part(fray_chooser *chooser, Part *part)
{
    int values = 0;
    for (int i = 0; i < chooser->ways.count; i++)
        values |= BIT(part(chooser, &chooser->ways.items[i]));
    if (!(values & (values - 1)))
        return;
    FOR_BITS (value, values)
        allow_number(chooser, value, value);
}

static void take_part(fray_chooser *chooser, Part *part, int action, int value)
{
    if (action == ACTION_DONE)
        return;
    int kept = 0;
    for (int i = 0; i < chooser->ways.count; i++) {
        if (part(chooser, &chooser->ways.items[i]) == value)
            chooser->ways.items[kept++] = chooser->ways.items[i];
    }
    chooser->ways.count = kept;
    chooser->command = chooser->ways.items[0];
}

static int cost_of(const fray_chooser *chooser, const Command *way)
{
    return (int)way->cost;
}

void offer_cost(fray_chooser *chooser)
{
    offer_part(chooser, cost_of);
}

Stage take_cost(fray_chooser *chooser, int action, int meaning)
{
    take_part(chooser, cost_of, action, meaning);
    return STAGE_then;
}

static bool has_slot_levels(const Feature *feature)
{
    return feature->kind == KIND_SPELL && feature->spell.level && !feature->spell.slotless;
}

/* Visits the ways to hold or handle that feature. A readied spell may be cast from any slot. */
static bool visit_ways_with(fray_chooser *chooser, FeatureRef ref, OptionVisitor *visit)
{
    const Feature *feature = feature_at(chooser->fight, ref);
    Command way = chooser->command;
    way.readied = ref;
    bool found = is_allowed(chooser, &way);
    if (found && visit)
        visit(chooser, &way);
    way.slot = max_of(feature->spell.level, feature->spell.slot) + 1;
    for (; has_slot_levels(feature) && way.slot <= SLOT_LEVELS; way.slot++) {
        if ((found && !(visit && feature->spell.upcasts)) || !is_allowed(chooser, &way))
            continue;
        found = true;
        if (visit)
            visit(chooser, &way);
    }
    return found;
}

void offer_then(fray_chooser *chooser)
{
    Needs needs = chosen_feature(chooser)->aiming.needs;
    if (needs == NEEDS_WEAPON) {
        for (int i = 0; i < chooser->ways.count; i++) {
            if (chooser->ways.items[i].readied)
                allow_feature(chooser, chooser->ways.items[i].readied);
        }
    }
    if (needs != NEEDS_PLAN)
        return;
    if (!chooser->first_feature)
        allow(chooser, ACTION_MOVE);
    for (int i = 0; i < chooser->features.count; i++) {
        FeatureRef ref = chooser->features.items[i];
        if (!feature_at(chooser->fight, ref)->options.index && visit_ways_with(chooser, ref, NULL))
            allow_feature(chooser, ref);
    }
    const Content *content = chooser->fight->content;
    FeatureRange standard = content->index.standard;
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        if (visit_ways_with(chooser, ref, NULL) &&
            !find_own_feature(content, block_of(chooser->fight, chooser->actor),
                              content_feature(content, ref)->key))
            allow_feature(chooser, ref);
    }
}

Stage take_then(fray_chooser *chooser, int action, int meaning)
{
    if (action == ACTION_DONE)
        return STAGE_slot;
    if (action == ACTION_MORE) {
        chooser->first_feature += chooser->layout.features;
        return STAGE_then;
    }
    chooser->ways.count = 0;
    visit_ways_with(chooser, feature_of_action(chooser, action), keep_way);
    if (chooser->ways.count)
        chooser->command = chooser->ways.items[0];
    return STAGE_slot;
}

static int level_of(const fray_chooser *chooser, const Command *way)
{
    const FeatureSpell *spell = &feature_at(chooser->fight, way->readied ? way->readied : way->with)->spell;
    return way->slot ? way->slot : max_of(spell->level, spell->slot);
}

void offer_slot(fray_chooser *chooser)
{
    offer_part(chooser, level_of);
}

Stage take_slot(fray_chooser *chooser, int action, int meaning)
{
    take_part(chooser, level_of, action, meaning);
    return STAGE_pay;
}

static int kind_of_slot(const fray_chooser *chooser, const Command *way)
{
    return way->slot_kind ? way->slot_kind : SLOT_PACT;
}

void offer_pay(fray_chooser *chooser)
{
    offer_part(chooser, kind_of_slot);
}

Stage take_pay(fray_chooser *chooser, int action, int meaning)
{
    take_part(chooser, kind_of_slot, action, meaning);
    return STAGE_cue;
}
