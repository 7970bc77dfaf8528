/* The stages that only a few features have, each answered by a number. */
#include "engine/content/node_lists.h"
#include "engine/encounter/numeric/chooser.h"
#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/language/amounts.h"

void offer_cue(fray_chooser *chooser)
{
    if (chosen_feature(chooser)->aiming.needs != NEEDS_PLAN)
        return;
    for (int cue = 0; cue < cue_words.count; cue++)
        allow_number(chooser, cue, cue);
}

Stage take_cue(fray_chooser *chooser, int action, int meaning)
{
    chooser->command.cue = (Cue)meaning;
    return STAGE_skill;
}

void offer_skill(fray_chooser *chooser)
{
    if (!needs_a_skill(chosen_feature(chooser)))
        return;
    Command command = chooser->command;
    for (int skill = 0; skill < SKILLS; skill++) {
        command.skills = BIT(skill);
        if (chosen_feature(chooser)->aiming.needs == NEEDS_SKILL || is_allowed(chooser, &command))
            allow_number(chooser, skill, skill);
    }
}

Stage take_skill(fray_chooser *chooser, int action, int meaning)
{
    if (action != ACTION_DONE)
        chooser->command.skills = BIT(meaning);
    return STAGE_named_spell;
}

/* What a feature's steps read of the command. */
typedef struct {
    const fray_chooser *chooser;
    bool names_spell;
    int types, most_amount;
} Wants;

static int types_in_predicates(const Content *content, NodeRef predicates)
{
    int types = 0;
    FOR_NODES (node, content, predicates) {
        if (node->kind == PREDICATE_chosen_type)
            types |= node->value;
        else if (node->kind == PREDICATE_any || node->kind == PREDICATE_all || node->kind == PREDICATE_not)
            types |= types_in_predicates(content, node->value);
    }
    return types;
}

static int types_in_triggers(const Content *content, NodeRef triggers)
{
    int types = 0;
    FOR_NODES (node, content, triggers)
        types |= types_in_predicates(content, node->trigger.test);
    return types;
}

static int types_in(const Content *content, const Lasting *lasting)
{
    int types =
        types_in_predicates(content, lasting->affects) | types_in_triggers(content, lasting->triggers);
    for (int i = 0; i < lasting->action_count; i++)
        types |= types_in_triggers(content, content_feature(content, lasting->first_action + i)->triggers);
    return types;
}

static int most_amount_of(const fray_chooser *chooser, const Node *step)
{
    const Fight *fight = chooser->fight;
    if (step->kind == STEP_heal && step->plain.detail)
        return uses_left(fight, chooser->actor, pool_named(fight, chooser->actor, step->plain.detail, 0));
    if (step->kind == STEP_heal && !(step->plain.flag & BIT(HEALS_SHARED)))
        return 0;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, &chooser->command, &now, &casting);
    return highest_amount(fight, &scope, step->value);
}

static void note_wants(void *context, const Node *step)
{
    Wants *wants = context;
    wants->names_spell |= step->kind == STEP_ward_named;
    if (leaves_something((StepKind)step->kind))
        wants->types |= types_in(wants->chooser->fight->content, &step->lasting);
    if (step->kind == STEP_heal || step->kind == STEP_reroll_dice)
        wants->most_amount = max_of(wants->most_amount, most_amount_of(wants->chooser, step));
}

static Wants wants_of(const fray_chooser *chooser)
{
    Wants wants = {.chooser = chooser};
    visit_steps(chooser->fight->content, chosen_feature(chooser)->steps, note_wants, &wants);
    return wants;
}

void offer_named_spell(fray_chooser *chooser)
{
    const Content *content = chooser->fight->content;
    if (!wants_of(chooser).names_spell)
        return;
    for (int i = 0; i < content->shared_count; i++) {
        const Feature *spell = content_feature(content, shared_feature(content, i));
        if (spell->kind == KIND_SPELL)
            allow_number(chooser, chooser->numbers.count, find_shared(content, KIND_SPELL, spell->key));
    }
}

/* The point comes before the targets, unless it is where a target is sent. */
Stage take_named_spell(fray_chooser *chooser, int action, int meaning)
{
    if (action != ACTION_DONE)
        chooser->command.readied = meaning;
    const FeatureAiming *aiming = &chosen_feature(chooser)->aiming;
    if (aiming->remote_feet)
        return ask_for_point(chooser, !chooser->command.point.given, STAGE_target);
    return aiming->kind == AIM_POINT ? ask_for_point(chooser, false, STAGE_target) : STAGE_target;
}

static bool is_stronger(const Content *content, BlockRef a, BlockRef b)
{
    const Block *first = content_block(content, a), *second = content_block(content, b);
    if (block_rank(first) != block_rank(second))
        return block_rank(first) > block_rank(second);
    return first->hp > second->hp;
}

/* 0 is the form that the rules would pick. The others count from the strongest. */
void offer_form(fray_chooser *chooser)
{
    const Content *content = chooser->fight->content;
    if (!chosen_feature(chooser)->aiming.form)
        return;
    allow_number(chooser, 0, 0);
    Command command = chooser->command;
    for (command.form = 1; command.form < content->block_count && !chooser->failed; command.form++) {
        if (!is_allowed(chooser, &command))
            continue;
        allow_number(chooser, chooser->numbers.count, command.form);
        Number *forms = chooser->numbers.items;
        for (int i = chooser->numbers.count - 1;
             i > 1 && is_stronger(content, command.form, forms[i - 1].meaning); i--) {
            forms[i].meaning = forms[i - 1].meaning;
            forms[i - 1].meaning = command.form;
        }
    }
    if (chooser->numbers.count < 3)
        chooser->numbers.count = 0;
}

Stage take_form(fray_chooser *chooser, int action, int meaning)
{
    chooser->command.form = meaning;
    return STAGE_size;
}

/* A ring grows two squares at a time. */
void offer_size(fray_chooser *chooser)
{
    if (chosen_feature(chooser)->kind != KIND_SPELL)
        return;
    Command command = chooser->command;
    allow_number(chooser, 0, 0);
    for (int squares = 1, largest = 0; squares <= largest + 2 && squares <= MAX_BOARD_SIDE; squares++) {
        command.size = (int16_t)(squares * FEET_PER_SQUARE);
        if (is_allowed(chooser, &command)) {
            allow_number(chooser, squares, command.size);
            largest = squares;
        }
    }
}

Stage take_size(fray_chooser *chooser, int action, int meaning)
{
    chooser->command.size = (int16_t)meaning;
    return STAGE_type;
}

void offer_type(fray_chooser *chooser)
{
    if (chosen_feature(chooser)->kind != KIND_SPELL)
        return;
    allow(chooser, ACTION_DONE);
    FOR_BITS (type, wants_of(chooser).types & ~chooser->command.creature_types)
        allow_number(chooser, type, type);
}

Stage take_type(fray_chooser *chooser, int action, int meaning)
{
    if (action == ACTION_DONE)
        return STAGE_amount;
    chooser->command.creature_types = (int16_t)(chooser->command.creature_types | BIT(meaning));
    return STAGE_type;
}

void offer_amount(fray_chooser *chooser)
{
    enum { MOST_OFFERED = 1000 };
    int most = min_of(wants_of(chooser).most_amount, MOST_OFFERED);
    for (int amount = 0; amount < most; amount++)
        allow_number(chooser, amount, amount);
}

Stage take_amount(fray_chooser *chooser, int action, int meaning)
{
    chooser->command.amount = meaning;
    return STAGE_spare;
}
