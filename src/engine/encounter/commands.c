/* From the public command, made of names, to the engine's. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/sized.h"
#include "engine/encounter/encounter.h"
#include "engine/rules/actions/explain.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/plan.h"

#define bad_request(error, ...) set_error(error, FRAY_BAD_INPUT, "bad_request", __VA_ARGS__)

/* Leaves `*index` alone when there is no word. */
static bool resolve_word(const Vocabulary *vocabulary, const char *word, int *index, fray_error *error)
{
    if (!word || (*index = find_word(vocabulary, word)) >= 0)
        return true;
    char problem[sizeof error->message];
    explain_unknown_word(vocabulary, word, problem, sizeof problem);
    return bad_request(error, "%s", problem);
}

CreatureId resolve_creature(const fray_encounter *encounter, const char *id, fray_error *error)
{
    CreatureId found = find_creature(&encounter->name_table, id);
    if (found)
        return found;
    Suggestion suggestion;
    suggestion_start(&suggestion, id);
    FOR_CREATURES (each, encounter->visible) {
        if (!encounter->visible->creatures[each].hidden)
            suggestion_offer(&suggestion, creature_id(&encounter->name_table, each));
    }
    return set_error(error, FRAY_REFUSED, "unknown_creature", "no creature in this fight is named \"%s\"%s",
                     id, suggestion_hint(&suggestion));
}

static bool is_called(const Content *content, FeatureRef ref, const char *name)
{
    const Feature *feature = content_feature(content, ref),
                  *parent = feature - feature->spell.parent_distance;
    return same_name(feature_id(content, ref), name) || same_name(text_of(content, feature->name), name) ||
           (feature->spell.parent_distance && !parent->steps &&
            same_name(text_of(content, parent->id), name));
}

/* A name that is spelled as the id is, as in a listed option, is found without comparing loosely. */
static FeatureRef standard_called(const Content *content, const char *name)
{
    FeatureRange standard = content->index.standard;
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        const char *id = feature_id(content, ref);
        if (id[0] == name[0] && strcmp(id, name) == 0)
            return ref;
    }
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        if (is_called(content, ref, name))
            return ref;
    }
    return 0;
}

/* The next feature of that name: its own, and then a standard one. */
static FeatureRef next_called(const Fight *fight, CreatureId actor, const char *name, FeatureRef after)
{
    for (FeatureRef ref = after; (ref = own_feature_after(fight, actor, ref));) {
        if (is_called(fight->content, ref, name) &&
            (!feature_at(fight, ref)->spell.child_count || feature_at(fight, ref)->steps))
            return ref;
    }
    return after ? 0 : standard_called(fight->content, name);
}

static FeatureRef resolve_feature(const fray_encounter *encounter, CreatureId actor, const char *name,
                                  fray_error *error)
{
    const Content *content = encounter->name_table.content;
    FeatureRef found = next_called(&encounter->fight, actor, name, 0);
    if (found)
        return found;
    Suggestion suggestion;
    suggestion_start(&suggestion, name);
    FOR_OWN (ref, &encounter->fight, actor)
        suggestion_offer(&suggestion, feature_id(content, ref));
    for (int i = 0; i < content->index.standard.count; i++)
        suggestion_offer(&suggestion, feature_id(content, content->index.standard.first + i));
    return set_error(error, FRAY_REFUSED, "unknown_action", "%s has no action named \"%s\"%s",
                     creature_id(&encounter->name_table, actor), name, suggestion_hint(&suggestion));
}

static bool resolve_words(const fray_command *named, Command *command, fray_error *error)
{
    int verb = 0, direction = -1, cost = COST_USUAL, skill = -1, cue = CUE_IN_RANGE;
    if (!named->verb || !named->actor)
        return bad_request(error, "a command needs \"%s\"", named->verb ? "actor" : "do");
    if (!resolve_word(&verb_words, named->verb, &verb, error) ||
        !resolve_word(&direction_words, named->direction, &direction, error) ||
        !resolve_word(&cost_words, named->cost, &cost, error) ||
        !resolve_word(&skill_words, named->skill, &skill, error) ||
        !resolve_word(&cue_words, named->cue, &cue, error))
        return false;
    *command = (Command){.verb = (Verb)verb,
                         .cost = (Cost)cost,
                         .point = {{named->point.x, named->point.y, named->point.z}, named->has_point},
                         .direction = direction + 1,
                         .skills = skill < 0 ? 0 : BIT(skill),
                         .dc = named->dc,
                         .slot = named->slot,
                         .amount = max_of(0, named->amount),
                         .cue = (Cue)cue,
                         .knock_out = named->knock_out};
    return true;
}

static bool uses_a_feature(Verb verb)
{
    return verb == VERB_ATTACK || verb == VERB_USE || verb == VERB_CAST;
}

static bool check_shape(const fray_command *named, const Command *command, fray_error *error)
{
    enum { FARTHEST = 100000, HIGHEST_DC = 1000 };
    Point at = command->point.at;
    if (command->verb == VERB_MOVE && !named->direction == !named->has_point)
        return bad_request(error, "a move needs either \"direction\" or \"to\"");
    if (uses_a_feature(command->verb) && !named->with)
        return bad_request(error, "\"%s\" needs \"with\"", named->verb);
    if (command->verb == VERB_ATTACK && !named->target && !named->target_count && !named->has_point)
        return bad_request(error, "an attack needs a \"target\" or a \"point\"");
    if (named->target_count < 0 || named->target_count > MAX_TARGETS)
        return bad_request(error, "a command names %d targets at most", MAX_TARGETS);
    if (named->slot < 0 || named->slot > SLOT_LEVELS)
        return bad_request(error, "\"slot\" is from 1 to %d", SLOT_LEVELS);
    if (named->more_point_count < 0 || named->more_point_count >= MAX_POINTS ||
        (named->more_point_count && (named->target_count || !named->has_point)))
        return bad_request(error, "\"points\" are %d at most, and cannot go with \"targets\"", MAX_POINTS);
    if (named->dc < 0 || named->dc > HIGHEST_DC)
        return bad_request(error, "\"dc\" is from 1 to %d", HIGHEST_DC);
    if (min_of(min_of(at.x, at.y), at.z) < -FARTHEST || max_of(max_of(at.x, at.y), at.z) > FARTHEST)
        return set_error(error, FRAY_REFUSED, refusal_code(REFUSED_off_map), "%s",
                         refusal_reason(REFUSED_off_map));
    return true;
}

static bool resolve_targets(const fray_encounter *encounter, const fray_command *named, Command *command,
                            fray_error *error)
{
    if (named->target && !(command->target = resolve_creature(encounter, named->target, error)))
        return false;
    for (; command->target_count < named->target_count; command->target_count++) {
        command->targets[command->target_count] =
            (uint16_t)resolve_creature(encounter, named->targets[command->target_count], error);
        if (!command->targets[command->target_count])
            return false;
    }
    for (; command->point_count < named->more_point_count; command->point_count++) {
        fray_square at = named->more_points[command->point_count];
        command->more_points[command->point_count].x = (int16_t)clamp(at.x, INT16_MIN, INT16_MAX);
        command->more_points[command->point_count].y = (int16_t)clamp(at.y, INT16_MIN, INT16_MAX);
        command->more_points[command->point_count].z = (int16_t)clamp(at.z, INT16_MIN, INT16_MAX);
    }
    if (named->form && !(command->form = find_block(encounter->name_table.content, named->form)))
        return set_error(error, FRAY_REFUSED, "unknown_creature", "no creature is named \"%s\"", named->form);
    return true;
}

static bool resolve_choices(const fray_encounter *encounter, const fray_command *named, Command *command,
                            fray_error *error)
{
    if (named->feet < 0 || named->feet > MAX_FEET)
        return bad_request(error, "\"size\" is from 5 to %d feet", MAX_FEET);
    if (named->spared_count < 0 || named->spared_count > MAX_SPARED)
        return bad_request(error, "a command spares %d creatures at most", MAX_SPARED);
    command->size = (int16_t)named->feet;
    if (named->pay)
        command->slot_kind = (int16_t)max_of(SLOT_PACT_FIRST, find_word(&slot_kind_words, named->pay));
    for (int i = 0; i < named->type_count; i++) {
        int type = 0;
        if (!resolve_word(&type_words, named->types[i], &type, error))
            return false;
        command->creature_types = (int16_t)(command->creature_types | BIT(type));
    }
    command->names_spared = named->spared;
    for (int i = 0; named->spared && i < named->spared_count; i++) {
        command->spared[i] = (uint16_t)resolve_creature(encounter, named->spared[i], error);
        if (!command->spared[command->spared_count++])
            return false;
    }
    return true;
}

/* A point can be given as a creature, and a spell that names no one is for its caster. */
static Command with_aim_filled_in(const Fight *fight, Command command, FeatureRef with)
{
    const Feature *feature = feature_at(fight, with);
    command.with = with;
    if (command.target_count == 1 && !command.target) {
        command.target = command.targets[0];
        command.target_count = 0;
    }
    if (feature->aiming.kind == AIM_POINT && (feature->aiming.area || feature->derived.lays_zone) &&
        named_count(&command) && !command.point.given &&
        knows_of(fight, command.actor, named_target(&command, 0))) {
        command.point = (MaybePoint){nearest_square(creature(fight, named_target(&command, 0))->box,
                                                    corner_of(creature(fight, command.actor)->box)),
                                     true};
        if (!feature->aiming.choose)
            command.target = NOBODY;
    }
    if (feature->aiming.kind == AIM_ANY && !named_count(&command) && !command.point.given &&
        !feature->derived.hostile)
        command.target = command.actor;
    return command;
}

static bool spends_a_slot(const Feature *feature)
{
    return feature->kind == KIND_SPELL && feature->spell.level && !feature->spell.slotless;
}

/* Has it the option, and is it paid for in the way, that the command names? */
static bool is_as_named(const Content *content, const Feature *feature, const fray_command *named)
{
    if (named->option && !same_name(text_of(content, feature->options.name), named->option))
        return false;
    if (!named->pay)
        return true;
    if (find_word(&slot_kind_words, named->pay) >= 0)
        return spends_a_slot(feature);
    return feature->spell.parent_distance &&
           same_name(text_of(content, parent_feature(feature)->id), named->pay);
}

/* Options of one feature, and one spell cast in several ways, share a name. The first that is legal is meant,
 * but with a `slot`, the first that spends one. */
static bool resolve_use(const fray_encounter *encounter, const fray_command *named, Command *command,
                        fray_error *error)
{
    const Fight *fight = &encounter->fight;
    const Command given = *command;
    bool found = false;
    Refusal closest = ACCEPTED;
    for (FeatureRef ref = given.with; ref; ref = next_called(fight, given.actor, named->with, ref)) {
        if (!is_as_named(fight->content, feature_at(fight, ref), named))
            continue;
        Plan plan;
        Command candidate = with_aim_filled_in(fight, given, ref);
        Refusal refusal = check_command(fight, &encounter->question, &candidate, &plan);
        if (refusal == ACCEPTED && (!given.slot || spends_a_slot(feature_at(fight, ref)))) {
            *command = candidate;
            return true;
        }
        bool says_little = closest == REFUSED_not_now || closest == REFUSED_through_parent ||
                           closest == REFUSED_choice_pending;
        if (!found || says_little || (refusal == ACCEPTED && closest != ACCEPTED)) {
            *command = candidate;
            closest = refusal;
        }
        found = true;
    }
    if (!found && named->pay)
        return bad_request(error, "\"%s\" cannot be paid for with \"%s\"; the options list the ways",
                           named->with, named->pay);
    return found || bad_request(error, "\"%s\" has no option \"%s\"; `fray show` lists them", named->with,
                                named->option);
}

static void resolve_readied(const fray_encounter *encounter, const char *name, Command *command)
{
    Plan plan;
    for (Command candidate = *command; candidate.readied;
         candidate.readied = next_called(&encounter->fight, command->actor, name, candidate.readied)) {
        if (check_command(&encounter->fight, &encounter->question, &candidate, &plan) == ACCEPTED) {
            *command = candidate;
            return;
        }
    }
}

/* `then` is what Ready prepares, the weapon to draw or stow, or a spell that a feature stores or copies. */
static bool resolve_then(const fray_encounter *encounter, const char *then, bool readies, Command *command,
                         fray_error *error)
{
    if (!then)
        return true;
    if (!readies)
        command->readied = find_shared(encounter->name_table.content, KIND_SPELL, name_key(then));
    if (command->readied || same_name(then, "move"))
        return true;
    command->readied = resolve_feature(encounter, command->actor, then, error);
    return command->readied != 0;
}

static bool resolve_with(const fray_encounter *encounter, const char *with, Command *command,
                         fray_error *error)
{
    command->with = resolve_feature(encounter, command->actor, with, error);
    if (!command->with)
        return false;
    const Feature *feature = feature_at(&encounter->fight, command->with);
    if (command->verb == VERB_CAST && !feature->magical && !feature->spell.child_count)
        return set_error(error, FRAY_REFUSED, "unknown_action",
                         "\"%s\" is not a spell; send it with \"use\" or \"attack\"", with);
    return true;
}

bool resolve_command(const fray_encounter *encounter, const fray_command *given, Command *command,
                     fray_error *error)
{
    fray_command named = FRAY_COMMAND_INIT;
    memcpy(&named, given, given->size < sizeof named ? given->size : sizeof named);
    if (!resolve_words(&named, command, error) || !check_shape(&named, command, error))
        return false;
    command->actor = resolve_creature(encounter, named.actor, error);
    if (!command->actor)
        return false;
    if (uses_a_feature(command->verb) && !resolve_with(encounter, named.with, command, error))
        return false;
    bool readies = feature_at(&encounter->fight, command->with)->aiming.needs == NEEDS_PLAN;
    if (!resolve_then(encounter, named.then, readies, command, error) ||
        !resolve_targets(encounter, &named, command, error) ||
        !resolve_choices(encounter, &named, command, error))
        return false;
    if (uses_a_feature(command->verb) && !resolve_use(encounter, &named, command, error))
        return false;
    if (readies && command->readied)
        resolve_readied(encounter, named.then, command);
    return true;
}

bool explain_refusal(const fray_encounter *encounter, const Command *command, Refusal refusal,
                     fray_error *error)
{
    const char *code = refusal_code(refusal), *actor = creature_id(&encounter->name_table, command->actor);
    const char *with = command->with ? feature_id(encounter->name_table.content, command->with) : "";
    fray_status status = strcmp(code, "bad_request") == 0 ? FRAY_BAD_INPUT : FRAY_REFUSED;
    char reason[REASON_BYTES];
    explain_reason(&encounter->fight, command, refusal, reason);
    const char *joint = "";
    if (command->with)
        joint = command->verb == VERB_ATTACK ? " with " : " ";
    return set_error(error, status, code, "%s cannot %s%s%s: %s", actor, verb_words.words[command->verb],
                     joint, with, reason);
}

void fray_command_init(fray_command *command, size_t size)
{
    fray_command usual = FRAY_COMMAND_INIT;
    start_sized(command, size, &usual, sizeof usual);
}
