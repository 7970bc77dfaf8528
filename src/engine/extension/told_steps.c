/* A statement that names a feature runs its steps, as a creature's use of it would but with no cost and no
 * range. Those that come with fray are in content/statements.yaml. */
#include <stdio.h>

#include "engine/base/names.h"
#include "engine/base/sized.h"
#include "engine/content/node_lists.h"
#include "engine/content/step_walk.h"
#include "engine/extension/story.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/targets.h"

FeatureRef feature_told(const Content *content, const char *kind)
{
    char built_in[NAME_BYTES];
    snprintf(built_in, sizeof built_in, "statement %s", kind);
    FeatureRef ref = find_shared(content, KIND_TRAIT, name_key(built_in));
    if (!ref)
        ref = find_shared(content, KIND_TRAIT, name_key(kind));
    return ref && can_be_told(content_feature(content, ref)) ? ref : 0;
}

/* What a feature's steps want of the statement. */
typedef struct {
    const Content *content;
    bool number, damage_type, doer;
} Wants;

static void note_amount(Wants *wants, NodeRef amount)
{
    wants->number |=
        amount > 0 && (content_node(wants->content, amount)->amount.of & (BIT(OF_DAMAGE) | BIT(OF_HEALING)));
}

static void note_wants(void *context, const Node *step)
{
    Wants *wants = context;
    StepKind kind = (StepKind)step->kind;
    wants->doer |= kind == STEP_summon || kind == STEP_expend || kind == STEP_slots ||
                   kind == STEP_recover_slots || kind == STEP_recover_pact_slots ||
                   kind == STEP_spend_pact_slot;
    for (const Key *key = step_family.forms[kind].keys; key->name; key++) {
        if (key->type == KEY_AMOUNT || key->type == KEY_FIXED_AMOUNT)
            note_amount(wants, node_at_key(step, key));
        FOR_NODES (part, wants->content, key->type == KEY_DAMAGE ? node_at_key(step, key) : 0) {
            note_amount(wants, part->part.amount);
            wants->damage_type |= part->part.type == DAMAGE_SAME;
        }
    }
}

static Wants wants_of(const Content *content, const Feature *feature)
{
    Wants wants = {.content = content};
    visit_steps(content, feature->steps, note_wants, &wants);
    return wants;
}

static bool refuse_words(const char *kind, const Feature *feature, Wants wants, fray_error *error)
{
    return bad_input(error, "\"%s\" takes [id%s%s%s%s%s]", kind, wants.number ? ", amount" : "",
                     wants.damage_type ? ", damage type" : "", feature->options.count > 1 ? ", option" : "",
                     feature->aiming.form ? ", creature" : "",
                     feature->aiming.kind == AIM_POINT ? ", x, y" : "");
}

static bool read_damage_type(const char *word, int *type, fray_error *error)
{
    *type = find_word(&damage_words, word);
    if (*type >= 0)
        return true;
    char problem[sizeof error->message];
    explain_unknown_word(&damage_words, word, problem, sizeof problem);
    return bad_input(error, "%s", problem);
}

static bool read_option(const Fight *fight, const char *word, Command *command, fray_error *error)
{
    const Feature *first = feature_at(fight, command->with);
    Suggestion suggestion;
    suggestion_start(&suggestion, word);
    for (int i = 0; i < first->options.count; i++) {
        const char *name = text_of(fight->content, feature_at(fight, command->with + i)->options.name);
        if (same_name(name, word)) {
            command->with += i;
            return true;
        }
        suggestion_offer(&suggestion, name);
    }
    return bad_input(error, "\"%s\" is not among its options%s", word, suggestion_hint(&suggestion));
}

static bool read_form(const Fight *fight, const char *word, Command *command, fray_error *error)
{
    command->form = find_block(fight->content, word);
    if (command->form)
        return true;
    char problem[sizeof error->message];
    explain_unknown_block(fight->content, word, problem, sizeof problem);
    return bad_input(error, "%s", problem);
}

static bool read_point(const Fight *fight, const char *const *words, Command *command, fray_error *error)
{
    Point *at = &command->point.at;
    command->point.given = true;
    return read_number_word(words[0], &at->x, error) && read_number_word(words[1], &at->y, error) &&
           (on_board(fight->board, box_at(*at, 1)) ||
            bad_input(error, "[%d, %d] is off the map", at->x, at->y));
}

bool read_told_steps(const Fight *fight, const char *kind, const char *const *words, int count,
                     ToldSteps *told, fray_error *error)
{
    *told = (ToldSteps){.command = {.verb = VERB_USE, .with = feature_told(fight->content, kind)}};
    Command *command = &told->command;
    const Feature *feature = feature_at(fight, command->with);
    Wants wants = wants_of(fight->content, feature);
    bool has_options = feature->options.count > 1, has_point = feature->aiming.kind == AIM_POINT;
    int needed =
        1 + wants.number + wants.damage_type + has_options + (feature->aiming.form != 0) + 2 * has_point;
    bool has_doer = count == needed + 2 && same_name(words[needed], "by");
    if (count != needed && !has_doer)
        return refuse_words(kind, feature, wants, error);
    if (!read_creature_word(fight, words[0], &told->target, error) ||
        (has_doer && !read_creature_word(fight, words[needed + 1], &told->source, error)))
        return false;
    command->actor = has_doer ? told->source : told->target;
    command->target = feature->aiming.area ? NOBODY : told->target;
    if (wants.doer)
        told->source = command->actor;
    const char *const *word = words + 1;
    return (!wants.number || read_number_word(*word++, &told->number, error)) &&
           (!wants.damage_type || read_damage_type(*word++, &told->damage_type, error)) &&
           (!has_options || read_option(fight, *word++, command, error)) &&
           (!feature->aiming.form || read_form(fight, *word++, command, error)) &&
           (!has_point || read_point(fight, word, command, error));
}

/* The statement's number is the damage at hand, and the healing. */
void run_told_steps(Fight *fight, const ToldSteps *told)
{
    const Command *command = &told->command;
    const Feature *feature = feature_at(fight, command->with);
    DamageByType damage = {.types = BIT(told->damage_type), .first_type = told->damage_type};
    damage.amounts[told->damage_type] = told->number;
    MomentDetails now = {.feature = command->with, .margin = told->number, .damage = &damage};
    Scope scope = {.self = command->actor,
                   .target = told->target,
                   .source = told->source,
                   .feature = command->with,
                   .now = &now,
                   .command = command,
                   .first = true,
                   .origin = creature(fight, command->actor)->box};
    bool is_built_in = command->with < builtin_content.feature_count;
    if (!is_built_in)
        EMIT_NOTE(fight, uses, .who = told->source, .other = told->target, .with = command->with,
                  .uses.point = command->point);
    if (is_built_in && !feature->derived.lays_effect && !feature->derived.lays_zone)
        scope.feature = now.feature = 0; /* Its name would say nothing. */
    if (scope.feature)
        run_on_aim(fight, scope, false);
    else
        run_in_scope(fight, scope, feature->steps);
}

void fray_statements_run(fray_statements *list, const fray_deed *deed)
{
    fray_deed given = {0};
    if (!deed)
        return;
    read_sized(&given, sizeof given, deed);
    char digits[3][sizeof "-2147483648"];
    snprintf(digits[0], sizeof *digits, "%d", given.amount);
    snprintf(digits[1], sizeof *digits, "%d", given.point.x);
    snprintf(digits[2], sizeof *digits, "%d", given.point.y);
    const char *parts[] = {given.target,
                           given.has_amount ? digits[0] : NULL,
                           given.damage_type,
                           given.option,
                           given.creature,
                           given.has_point ? digits[1] : NULL,
                           given.has_point ? digits[2] : NULL,
                           given.by ? "by" : NULL,
                           given.by};
    const char *words[COUNT_OF(parts) + 1] = {NULL};
    for (int i = 0, count = 0; i < COUNT_OF(parts); i++) {
        if (parts[i])
            words[count++] = parts[i];
    }
    fray_statements_say(list, given.what, words);
}
