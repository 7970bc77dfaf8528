/* The fields of a save. Their names are part of the format, and their ranges keep a damaged file out. */
#include "formats/save/fields.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/language/steps.h"

#include "engine/rules/command.h"
#include "engine/world/last_seen.h"

enum { LARGE = 1 << 30, FAR = 100000, MOST = 1 << 20 };

/* clang-format off */
#define SAVED(key, field, kind, ...) {FIELD_AT(ROW, key, FIELD_##kind, field), __VA_ARGS__}
#define RANGE(key, field, least, most) SAVED(key, field, NUMBER, .low = (least), .high = (most))
#define MANY(key, field, number, least, most) SAVED(key, field, NUMBERS, .count = (number), .low = (least), .high = (most))
#define COUNT(field, most) RANGE(field, field, 0, most)
#define SIGNED(field) RANGE(field, field, -MOST, MOST)
#define FLAG(field) COUNT(field, 1)
#define SQUARE(key, field) {.name = #key, .type = FIELD_NUMBERS, .offset = offsetof(ROW, field), .size = sizeof(Point), .count = 3, .low = -FAR, .high = FAR}
#define ONE(key, field, kind) SAVED(key, field, kind, .words = NULL)
#define WORDED(key, field, kind, vocabulary) SAVED(key, field, kind, .words = &vocabulary##_words)
#define WHO(field) ONE(field, field, CREATURE)

#define ROW World
const Field world_fields[] = {
    COUNT(time, LARGE),
    COUNT(round, MAX_ROUND_LIMIT),
    FLAG(over),
    ONE(winner, winner, SIDE),
    FLAG(regrouped),
    FLAG(contested),
    FLAG(timed),
    FLAG(ticking),
    FLAG(settled),
    ONE(verdict, verdict, SIDE),
    WHO(turn),
    COUNT(last_serial, LARGE),
    FLAG(legends),
    FLAG(paid_for_a_turn),
    COUNT(watchful, LARGE),
    WORDED(hooks, hooks, WORDS, moment),
    WORDED(watches, watches, WORDS, moment),
    RANGE(attacks_made, attacks_made.total, 0, MOST),
    {0}};
#undef ROW

#define ROW Strikes
const Field strike_fields[] = {
    ONE(with, feature, FEATURE),
    COUNT(count, MOST),
    {0}};
#undef ROW

#define ROW Creature
const Field creature_fields[] = {
    ONE(id, id, ID),
    ONE(creature, block, BLOCK),
    ONE(true_form, true_block, BLOCK),
    ONE(side, side, SIDE),
    ONE(home_side, home_side, SIDE),
    SQUARE(at, box.x),
    RANGE(span, box.span, 1, 4),
    WORDED(size, size, WORD, size),
    WORDED(true_size, true_size, WORD, size),
    WORDED(mode, mode, WORD, mode),
    WORDED(status, status, WORD, status),
    WORDED(conditions, conditions, WORDS, condition),
    COUNT(hidden, MOST),
    COUNT(due, LARGE),
    SIGNED(rank),
    COUNT(hp, LARGE),
    COUNT(max_hp, LARGE),
    COUNT(temp_hp, LARGE),
    RANGE(ac, stats.ac, -LARGE, LARGE),
    MANY(speeds, stats.speeds, MODES, -LARGE, LARGE),
    ONE(rules, derived.rules, RULES),
    WORDED(immune_to, derived.condition_immunities, WORDS, condition),
    RANGE(borrows, derived.borrows, 0, 1),
    RANGE(beaten, derived.beaten, 0, 1),
    RANGE(plane, derived.plane, 0, PLANE_INSIDE + MAX_CREATURES),
    WHO(master),
    COUNT(drained, LARGE),
    RANGE(died_in, died_in, -LARGE, LARGE),
    FLAG(bodiless),
    COUNT(reactions_taken, MOST),
    FLAG(player),
    COUNT(successes, 10),
    COUNT(failures, 10),
    COUNT(exhaustion, DEADLY_EXHAUSTION),
    RANGE(initiative, initiative, -LARGE, LARGE),
    COUNT(turns, LARGE),
    FLAG(acting),
    COUNT(cooldown, MOST),
    WORDED(fate, fate, WORD, status),
    WHO(fate_by),
    ONE(first_hand, hands[0], FEATURE),
    ONE(second_hand, hands[1], FEATURE),
    SIGNED(swaps),
    COUNT(dropped, MOST),
    RANGE(temp_hp_from, temp_hp_from, FROM_NO_EFFECT, LARGE),
    COUNT(suppressed_hp, LARGE),
    SIGNED(spare_actions),
    WORDED(paid, paid, WORDS, cost),
    COUNT(legendary_spent, MOST),
    COUNT(lair_round, MOST),
    ONE(lair_action, lair_action, FEATURE),
    COUNT(feet_moved, MOST),
    COUNT(dashes, 10000),
    COUNT(diagonals, MOST),
    SQUARE(run_from, run.from),
    SQUARE(run_heading, run.heading),
    RANGE(run_steps, run.steps, 0, MOST),
    SQUARE(last_known, last_known),
    WHO(mount),
    WHO(rider),
    FLAG(controlled),
    ONE(concentrating, concentrating, FEATURE),
    RANGE(damage_seen, damage_seen, -LARGE, LARGE),
    WORDED(seen_resistant, seen_resistant, WORDS, damage),
    WORDED(seen_vulnerable, seen_vulnerable, WORDS, damage),
    WORDED(seen_immune, seen_immune, WORDS, damage),
    WORDED(seen_unaffected, seen_unaffected, WORDS, condition),
    MANY(saves_seen, saves_seen, ABILITIES, WORST_SAVES_SEEN, BEST_SAVES_SEEN),
    COUNT(hp_lost, LARGE),
    COUNT(hp_taken_from_others, LARGE),
    COUNT(drops, MOST),
    MANY(slots, slots, SLOT_LEVELS, 0, MOST),
    COUNT(slot_levels, SLOT_LEVELS),
    COUNT(pact_level, SLOT_LEVELS),
    COUNT(pact_slots, MOST),
    {0}};
#undef ROW

#define ROW Effect
const Field effect_fields[] = {
    COUNT(serial, LARGE),
    WORDED(kind, kind, WORD, effect),
    WHO(bearer),
    WHO(source),
    ONE(feature, feature, FEATURE),
    ONE(step, node, STEP),
    WORDED(conditions, conditions, WORDS, condition),
    WORDED(until, until, WORD, until),
    WHO(anchor),
    RANGE(anchor_turn, anchor_turn, -1, LARGE),
    COUNT(expires, LARGE),
    RANGE(expires_rank, expires_rank, -LARGE, LARGE),
    WORDED(save_abilities, save_abilities, WORDS, ability),
    RANGE(dc, dc, -LARGE, LARGE),
    COUNT(range, MOST),
    COUNT(choice, LARGE),
    WORDED(cue, cue, WORD, cue),
    WHO(watched),
    SQUARE(at, at),
    SQUARE(aim, aim),
    COUNT(plane, PLANE_INSIDE + MAX_CREATURES),
    RANGE(count, count, -LARGE, LARGE),
    WHO(concentrator),
    ONE(form, form, BLOCK),
    ONE(about, about, FEATURE),
    RANGE(known_to, known_to, 0, INT32_MAX),
    ONE(spell, casting.spell, FEATURE),
    ONE(caster, casting.caster, CREATURE),
    RANGE(casting, casting.serial, 0, LARGE),
    RANGE(level, casting.level, 0, 100),
    RANGE(spell_dc, casting.dc, -MOST, MOST),
    RANGE(to_hit, casting.to_hit, -MOST, MOST),
    RANGE(modifier, casting.modifier, -MOST, MOST),
    RANGE(rounds, casting.rounds, -LARGE, LARGE),
    RANGE(spell_expires, casting.expires, 0, LARGE),
    RANGE(concentration, casting.concentration, 0, 1),
    WORDED(changed_types, casting.changed_types, WORDS, damage),
    WORDED(damage_as, casting.damage_as, WORD, damage),
    RANGE(shortened_by, casting.shortened_by, 0, MAX_FEET),
    WORDED(creature_types, casting.creature_types, WORDS, type),
    ONE(named_form, casting.named_form, BLOCK),
    {0}};
#undef ROW

#define ROW SpentUses
const Field tally_fields[] = {
    WHO(who),
    ONE(feature, feature, FEATURE),
    SIGNED(spent),
    FLAG(recharging),
    {0}};
#undef ROW

#define ROW Thing
const Field thing_fields[] = {
    WHO(owner),
    WHO(carrier),
    ONE(weapon, weapon, FEATURE),
    SQUARE(at, at),
    {0}};
#undef ROW

#define ROW LastSeen
const Field last_seen_fields[] = {
    WHO(who),
    ONE(side, side, SIDE),
    ONE(creature, looks.block, BLOCK),
    WORDED(size, looks.size, WORD, size),
    WORDED(status, looks.status, WORD, status),
    WORDED(conditions, looks.conditions, WORDS, condition),
    RANGE(bloodied, looks.bloodied, 0, 1),
    RANGE(damage, looks.damage, 0, LARGE),
    WORDED(resistant, looks.resistant, WORDS, damage),
    WORDED(vulnerable, looks.vulnerable, WORDS, damage),
    WORDED(immune, looks.immune, WORDS, damage),
    WORDED(unaffected, looks.unaffected, WORDS, condition),
    {0}};
#undef ROW

/* Its creatures may have joined after the world that is saved, and are checked as it is played again. */
#define ROW Command
const Field command_fields[] = {
    WORDED(do, verb, WORD, verb),
    COUNT(actor, MAX_CREATURES),
    COUNT(target, MAX_CREATURES),
    ONE(with, with, FEATURE),
    WORDED(cost, cost, WORD, cost),
    SQUARE(point, point.at),
    RANGE(has_point, point.given, 0, 1),
    COUNT(direction, DIRECTIONS),
    WORDED(skill, skills, WORDS, skill),
    COUNT(dc, MOST),
    COUNT(amount, INT32_MAX),
    ONE(then, readied, FEATURE),
    WORDED(cue, cue, WORD, cue),
    COUNT(slot, SLOT_LEVELS),
    WORDED(pay, slot_kind, WORD, slot_kind),
    COUNT(size, MAX_FEET),
    WORDED(types, creature_types, WORDS, type),
    ONE(form, form, BLOCK),
    {0}};
/* clang-format on */

FieldType type_in_row(const Field *field, const Field *fields, const void *row)
{
    if (fields == effect_fields && field->offset == offsetof(Effect, choice) &&
        ((const Effect *)row)->kind == EFFECT_READIED)
        return FIELD_FEATURE;
    return field->type;
}
