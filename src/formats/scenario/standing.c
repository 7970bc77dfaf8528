/* A member's `standing`, read and written by one set of tables. docs/games.md has the format. */
#include "engine/rules/combat/dying.h"
#include "formats/json/values.h"
#include "formats/scenario/scenario_file.h"

enum { LARGE = 1 << 20 };

static const char *const step_list[] = {"condition", "effect", "zone", "summon"};
static const StepKind step_kinds[] = {STEP_condition, STEP_effect, STEP_zone, STEP_summon};
static const Vocabulary step_words = {"kind of step", COUNT_OF(step_list), step_list};

#define OWNER Standing
static const Key standing_keys[] = {KEY(creature, KEY_TEXT, creature),
                                    NUMBER(max_hp, max_hp, 1, MAX_AMOUNT),
                                    WORD(status, status, status),
                                    NUMBER(wounds, wounds, 0, MAX_AMOUNT),
                                    NUMBER(drained, drained, 0, MAX_AMOUNT),
                                    NUMBER(temp_hp, temp_hp, 0, MAX_AMOUNT),
                                    NUMBER(exhaustion, exhaustion, 0, DEADLY_EXHAUSTION),
                                    NUMBER(successes, successes, 0, DEATH_SAVES_NEEDED - 1),
                                    NUMBER(failures, failures, 0, DEATH_SAVES_NEEDED - 1),
                                    NUMBER(pact_slots_spent, pact_slots_spent, 0, LARGE),
                                    OWN_READER(slots_spent),
                                    OWN_READER(spent),
                                    OWN_READER(effects),
                                    OWN_READER(summons),
                                    END_OF_KEYS};
#undef OWNER

#define OWNER CarriedUses
static const Key spending_keys[] = {REQUIRED(feature, KEY_TEXT, feature), NUMBER(earlier, earlier, 0, LARGE),
                                    NUMBER(spent, spent, 0, MAX_AMOUNT), END_OF_KEYS};
#undef OWNER

#define OWNER CarriedEffect
static const Key effect_keys[] = {KEY(feature, KEY_TEXT, step.feature),
                                  KEY(owner, KEY_TEXT, step.owner),
                                  KEY(label, KEY_TEXT, step.label),
                                  NUMBER(option, step.option, 0, MAX_OPTIONS),
                                  NUMBER(earlier, step.earlier, 0, LARGE),
                                  KEY(source, KEY_TEXT, source),
                                  KEY(form, KEY_TEXT, form),
                                  KEY(about, KEY_TEXT, about),
                                  KEY(named_form, KEY_TEXT, named_form),
                                  NUMBER(rounds, rounds, 0, END_OF_TIME),
                                  WORDS(conditions, conditions, condition),
                                  WORDS(save, save_abilities, ability),
                                  NUMBER(dc, dc, -LARGE, LARGE),
                                  WORDS(skills, choice, skill),
                                  NUMBER(count, count, -MAX_AMOUNT, MAX_AMOUNT),
                                  KEY(concentration, FIELD_FLAG, concentration),
                                  KEY(gives_temp_hp, FIELD_FLAG, gives_temp_hp),
                                  KEY(lies_beside, FIELD_FLAG, lies_beside),
                                  NUMBER(east, aim.x, -MAX_FEET, MAX_FEET),
                                  NUMBER(south, aim.y, -MAX_FEET, MAX_FEET),
                                  NUMBER(up, aim.z, -MAX_FEET, MAX_FEET),
                                  KEY(spell, FIELD_FLAG, is_of_a_spell),
                                  NUMBER(level, casting.level, 0, 100),
                                  NUMBER(spell_dc, casting.dc, -LARGE, LARGE),
                                  NUMBER(to_hit, casting.to_hit, -LARGE, LARGE),
                                  NUMBER(modifier, casting.modifier, -LARGE, LARGE),
                                  WORDS(changed_types, casting.changed_types, damage),
                                  WORD(damage_as, casting.damage_as, damage),
                                  NUMBER(shortened_by, casting.shortened_by, 0, MAX_FEET),
                                  WORDS(types, casting.creature_types, type),
                                  OWN_READER(step),
                                  END_OF_KEYS};
#undef OWNER

static void read_effect(ScenarioFile *file, const Item *map, int holder)
{
    Reader *reader = &file->reader;
    CarriedEffect effect = {.holder = holder};
    read_keys(reader, map, effect_keys, NULL, &effect);
    if (item_at(map, "step"))
        effect.step.kind = (int32_t)step_kinds[read_word(reader, item_at(map, "step"), &step_words)];
    if (effect.step.feature ? !item_at(map, "step") : !effect.conditions || item_at(map, "step"))
        complain(reader, map, "an effect has a \"feature\" and a \"step\", or else only \"conditions\"");
    reader->builder->failed |= !reader->failed && !list_add(&file->scenario->standings.effects, effect);
}

static void check_standing(Reader *reader, const Item *map, const Standing *standing, bool is_summoned)
{
    if (is_summoned != (standing->creature != 0) || is_summoned != (standing->max_hp != 0))
        complain(reader, map,
                 "\"creature\" and \"max_hp\" are for each of the \"summons\", and only for those");
    if (standing->status == STATUS_RESERVE)
        complain(reader, item_at(map, "status"), "give the member \"reserve: true\" instead");
    if (standing->exhaustion == DEADLY_EXHAUSTION && standing->status != STATUS_DEAD)
        complain(reader, item_at(map, "exhaustion"), "so much Exhaustion is death; add \"status: dead\"");
    if (is_summoned)
        refuse_key(reader, map, "summons", "only a member brings its summons along");
}

/* One that has made more slots than it has spent has a number below 0. */
static void read_slots_spent(Reader *reader, const Item *list, Standing *standing)
{
    if (list->kind != ITEM_LIST || list->count > SLOT_LEVELS) {
        complain(reader, list, "expected a list of up to %d numbers, such as [2, 0, 1]", SLOT_LEVELS);
        return;
    }
    int32_t *spent = standing->slots_spent;
    FOR_ITEMS (item, list)
        *spent++ = read_number(reader, item, -LARGE, LARGE);
}

static void read_one_standing(ScenarioFile *file, CreatureId id, const Item *map, bool is_summoned)
{
    Reader *reader = &file->reader;
    Standings *standings = &file->scenario->standings;
    Standing standing = {.member = id};
    int holder = standings->creatures.count;
    if (holder == MAX_CREATURES)
        complain(reader, map, "a fight holds %d creatures at most", MAX_CREATURES);
    read_keys(reader, map, standing_keys, NULL, &standing);
    if (item_at(map, "slots_spent"))
        read_slots_spent(reader, item_at(map, "slots_spent"), &standing);
    check_standing(reader, map, &standing, is_summoned);
    reader->builder->failed |= !reader->failed && !list_add(&standings->creatures, standing);
    reader->failed |= reader->builder->failed;
    FOR_MANY (item, item_at(map, "spent")) {
        CarriedUses spending = {.holder = holder};
        read_keys(reader, item, spending_keys, NULL, &spending);
        reader->builder->failed |= !reader->failed && !list_add(&standings->spendings, spending);
    }
    FOR_MANY (item, item_at(map, "effects"))
        read_effect(file, item, holder);
    FOR_MANY (item, item_at(map, "summons")) {
        if (!reader->failed)
            read_one_standing(file, id, item, true);
    }
}

void read_standing(ScenarioFile *file, CreatureId id, const Item *member)
{
    static const char *const replaced[] = {"current_hp", "temp_hp", "exhaustion", "spent", "current_slots"};
    for (int i = 0; i < COUNT_OF(replaced); i++)
        refuse_key(&file->reader, member, replaced[i], "its \"standing\" says this; leave one of them out");
    read_one_standing(file, id, item_at(member, "standing"), false);
}

/* What is zero is left out. */
static json_t *keys_json(const Content *names, const Key *keys, const void *row)
{
    json_t *json = json_object();
    for (const Key *key = keys; key->name; key++) {
        int value = key->type == KEY_OWN_READER ? 0 : (int)field_value(key, row);
        if (!value)
            continue;
        if (key->type == KEY_TEXT)
            put(&json, key->name, text_json(names, value));
        else if (key->type == FIELD_WORD)
            put(&json, key->name, word_json(key->words, value));
        else if (key->type == FIELD_WORDS)
            put(&json, key->name, words_json(key->words, value));
        else
            put(&json, key->name, key->type == FIELD_FLAG ? json_true() : json_integer(value));
    }
    return json;
}

static void put_unless_empty(json_t **json, const char *key, json_t *list)
{
    if (list && !json_array_size(list))
        json_decref(list);
    else
        put(json, key, list);
}

static json_t *effect_json(const Content *names, const CarriedEffect *effect)
{
    json_t *json = keys_json(names, effect_keys, effect);
    for (int i = 0; effect->step.feature && i < COUNT_OF(step_kinds); i++) {
        if ((int)step_kinds[i] == effect->step.kind)
            put(&json, "step", json_string(step_list[i]));
    }
    return json;
}

static json_t *one_standing_json(const Standings *standings, int holder)
{
    const Standing *standing = &standings->creatures.items[holder];
    json_t *json = keys_json(standings->names, standing_keys, standing), *spent = json_array(),
           *effects = json_array();
    int levels = SLOT_LEVELS;
    while (levels && !standing->slots_spent[levels - 1])
        levels--;
    for (int i = 0; i < standings->spendings.count; i++) {
        if (standings->spendings.items[i].holder == holder)
            push(&spent, keys_json(standings->names, spending_keys, &standings->spendings.items[i]));
    }
    for (int i = 0; i < standings->effects.count; i++) {
        if (standings->effects.items[i].holder == holder)
            push(&effects, effect_json(standings->names, &standings->effects.items[i]));
    }
    put_unless_empty(&json, "slots_spent", numbers_json(standing->slots_spent, levels));
    put_unless_empty(&json, "spent", spent);
    put_unless_empty(&json, "effects", effects);
    return json;
}

json_t *standing_json(const Standings *standings)
{
    json_t *json = one_standing_json(standings, 0), *summons = json_array();
    for (int holder = 1; holder < standings->creatures.count; holder++)
        push(&summons, one_standing_json(standings, holder));
    put_unless_empty(&json, "summons", summons);
    return json;
}
