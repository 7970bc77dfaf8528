#include "engine/content/node_lists.h"

void visit_steps(const Content *content, NodeRef steps, void (*visit)(void *, const Node *), void *context)
{
    FOR_NODES (step, content, steps) {
        visit(context, step);
        switch (step->kind) {
        case STEP_save:
        case STEP_check:
        case STEP_attack_roll:
        case STEP_spell_attack:
            visit_steps(content, step->test.fail, visit, context);
            visit_steps(content, step->test.success, visit, context);
            break;
        case STEP_if:
        case STEP_to:
        case STEP_each:
        case STEP_each_inside:
        case STEP_each_under:
        case STEP_each_named:
            visit_steps(content, step->branch.then, visit, context);
            visit_steps(content, step->branch.otherwise, visit, context);
            break;
        case STEP_table:
            FOR_NODES (row, content, step->branch.then)
                visit_steps(content, row->row.value, visit, context);
            break;
        default:
            break;
        }
    }
}

typedef struct {
    const Content *content;
    Rule rule;
    bool found;
} RuleSearch;

static void look_for_rule(void *context, const Node *step)
{
    RuleSearch *search = context;
    if (step->kind != STEP_effect && step->kind != STEP_condition)
        return;
    FOR_NODES (modifier, search->content, step->lasting.modifiers)
        search->found |= modifier->kind == MODIFIER_rule && modifier->modifier.value == (int32_t)search->rule;
}

bool lays_rule(const Content *content, NodeRef steps, Rule rule)
{
    RuleSearch search = {content, rule, false};
    visit_steps(content, steps, look_for_rule, &search);
    return search.found;
}

static void look_for_damage(void *context, const Node *step)
{
    bool *found = context;
    bool is_a_roll = step->kind == STEP_save || step->kind == STEP_check || step->kind == STEP_attack_roll ||
                     step->kind == STEP_spell_attack;
    *found |= step->kind == STEP_damage || (is_a_roll && step->test.damage);
}

bool triggers_deal_damage(const Content *content, NodeRef triggers)
{
    bool found = false;
    FOR_NODES (node, content, triggers)
        visit_steps(content, node->trigger.steps, look_for_damage, &found);
    return found;
}

MomentSet trigger_moments(const Content *content, NodeRef triggers, bool of_others)
{
    MomentSet moments = 0;
    FOR_NODES (node, content, triggers) {
        if (hears(node->trigger.others, of_others))
            moments |= node->trigger.moments;
    }
    return moments;
}

ModifierSet modifier_kinds(const Content *content, NodeRef modifiers)
{
    ModifierSet kinds = 0;
    FOR_NODES (node, content, modifiers)
        kinds |= BIT64(node->kind);
    return kinds;
}

WordSet bonus_rolls(const Content *content, NodeRef modifiers)
{
    enum { EVERY_ROLL = ~0 };
    WordSet rolls = 0;
    FOR_NODES (node, content, modifiers) {
        if (node->kind == MODIFIER_bonus)
            rolls |= node->modifier.rolls ? node->modifier.rolls : EVERY_ROLL;
    }
    return rolls;
}

static bool is_a_score_or_number(const Amount *amount)
{
    WordSet scores = BIT(OF_STR_SCORE) | BIT(OF_DEX_SCORE);
    if ((amount->of | amount->less) & ~scores)
        return false;
    return !amount->each && !amount->by && !amount->at_least && !amount->at_most;
}

bool asks_for(const Content *content, NodeRef predicates, int kind)
{
    FOR_NODES (predicate, content, predicates) {
        if (predicate->kind == kind ||
            (predicate->kind == PREDICATE_all && asks_for(content, predicate->value, kind)))
            return true;
    }
    return false;
}

bool is_private(const Content *content, NodeRef predicates)
{
    FOR_NODES (node, content, predicates) {
        switch (node->kind) {
        case PREDICATE_all:
        case PREDICATE_any:
        case PREDICATE_not:
        case PREDICATE_self:
            if (!is_private(content, node->value))
                return false;
            break;
        case PREDICATE_at_least:
            FOR_NODES (side, content, node->value) {
                if (!is_a_score_or_number(&side->amount))
                    return false;
            }
            break;
        case PREDICATE_option:
        case PREDICATE_bloodied:
        case PREDICATE_alive:
        case PREDICATE_type:
        case PREDICATE_has:
        case PREDICATE_under:
        case PREDICATE_can_move:
        case PREDICATE_rule:
        case PREDICATE_has_temp_hp:
        case PREDICATE_shifted:
        case PREDICATE_wears:
        case PREDICATE_in_hand:
        case PREDICATE_weapon_in_hand:
        case PREDICATE_weapon_kept:
        case PREDICATE_lacks_a_weapon:
            break;
        default:
            return false;
        }
    }
    return true;
}

typedef struct {
    StepKind kind;
    const Node *found;
} StepSearch;

static void note_if_first(void *context, const Node *step)
{
    StepSearch *search = context;
    if (!search->found && step->kind == (int32_t)search->kind)
        search->found = step;
}

const Node *find_step(const Content *content, NodeRef steps, StepKind kind)
{
    StepSearch search = {.kind = kind};
    visit_steps(content, steps, note_if_first, &search);
    return search.found;
}
