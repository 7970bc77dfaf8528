/* Plays a test's script: forces its dice, sends its commands and answers the choices that come up. */
#include <string.h>

#include "engine/base/names.h"
#include "protocol/script/script.h"

const Key script_step_keys[] = {OWN_READER(until),       OWN_READER(dice),    OWN_READER(other_dice),
                                OWN_READER(take),        OWN_READER(refused), OWN_READER(expect),
                                OWN_READER(state),       OWN_READER(view),    OWN_READER(begin),
                                OWN_READER(not_offered), END_OF_KEYS};

typedef struct {
    Script *script;
    const Item *step;
    const Item *next_take;
    int drawn;    /* dice */
    Writer sizes; /* of the dice drawn, for a message */
} Play;

static bool has_failed(const Script *script)
{
    return script->reader->failed || script->verdict.failed;
}

/* "3", or "3x8" for eight threes. */
static int force_faces(Script *script, const Item *item, int sides)
{
    char *end;
    long face = strtol(item->text, &end, 10);
    long count = 1;
    if (*end == 'x')
        count = strtol(end + 1, &end, 10);
    if (*end || face < 1 || face > sides || count < 1 || count > MAX_DICE)
        return complain(script->reader, item,
                        "expected a face from 1 to %d, or one with a count, such as 1x8", sides);
    for (long i = 0; i < count; i++) {
        Die die = {.sides = sides, .face = (int)face};
        if (!list_add(&script->encounter->forced, die))
            return complain(script->reader, item, "out of memory");
    }
    return (int)count;
}

static int force_dice(Script *script, const Item *dice)
{
    int count = 0;
    script->encounter->forced.count = 0;
    if (!dice || !expect_kind(script->reader, dice, ITEM_MAP, "faces by die, such as {d20: [12, 3]}"))
        return 0;
    FOR_ITEMS (faces, dice) {
        Item size = *faces->key;
        if (size.text[0] == 'd')
            size.text++;
        int sides = read_number(script->reader, &size, 1, MAX_SIDES);
        FOR_MANY (face, faces)
            count += force_faces(script, face, sides);
    }
    return count;
}

static void count_dice(Play *play)
{
    const fray_encounter *encounter = play->script->encounter;
    for (int i = encounter->first_new_die; i < encounter->taped_dice.count; i++)
        write_text(&play->sizes, "%sd%d", play->drawn++ ? " " : "", encounter->taped_dice.items[i].sides);
}

static bool submit(Play *play, const fray_command *command, fray_error *error)
{
    bool accepted = fray_encounter_submit(play->script->encounter, command, error);
    if (accepted)
        count_dice(play);
    return accepted;
}

static bool submit_written(Play *play, const Item *map, fray_error *error)
{
    json_t *request = item_json(map);
    for (const Key *key = script_step_keys; key->name; key++)
        json_object_del(request, key->name);
    NamedCommand named;
    bool accepted = command_from_json(request, &named, error);
    const char *waiting = fray_encounter_waiting(play->script->encounter);
    if (!named.command.actor)
        named.command.actor = waiting ? waiting : creature_id(&play->script->encounter->name_table, 1);
    accepted = accepted && submit(play, &named.command, error);
    json_decref(request);
    return accepted;
}

static void submit_bare(Play *play, const char *verb)
{
    fray_error error;
    fray_command command = FRAY_COMMAND_INIT;
    command.verb = verb;
    command.actor = fray_encounter_waiting(play->script->encounter);
    if (!submit(play, &command, &error))
        complain(&play->script->verdict, play->step, "%s", error.message);
}

/* A name takes the first option with it, and a whole command is taken where it is legal. */
static bool take(Play *play, const Item *wanted)
{
    fray_encounter *encounter = play->script->encounter;
    if (wanted->kind == ITEM_MAP)
        return submit_written(play, wanted, NULL);
    int count = fray_encounter_list_options(encounter, NULL);
    for (int i = 0; i < count; i++) {
        const fray_command *option = fray_encounter_option(encounter, i);
        if (option->with && same_name(option->with, wanted->text))
            return submit(play, option, NULL);
    }
    return false;
}

static void check_not_offered(Play *play)
{
    const Item *names = item_at(play->step, "not_offered");
    if (!names)
        return;
    fray_encounter *encounter = play->script->encounter;
    int count = fray_encounter_list_options(encounter, NULL);
    for (int i = 0; i < count; i++) {
        const char *with = fray_encounter_option(encounter, i)->with;
        FOR_MANY (name, names) {
            if (with && same_name(with, name->text))
                complain(&play->script->verdict, name, "this choice is offered");
        }
    }
}

static void answer_choices(Play *play)
{
    while (fray_encounter_is_choice(play->script->encounter) && !has_failed(play->script)) {
        check_not_offered(play);
        if (!play->next_take || !take(play, play->next_take)) {
            submit_bare(play, "pass");
            continue;
        }
        /* A lone choice is the step's own value, so what follows it is the step's next key. */
        bool is_in_a_list = play->next_take->key == NULL;
        play->next_take = is_in_a_list ? play->next_take->next : NULL;
    }
}

static void end_turns_until(Play *play, const Item *who)
{
    fray_encounter *encounter = play->script->encounter;
    fray_error error;
    CreatureId wanted = resolve_creature(encounter, read_name(play->script->reader, who), &error);
    if (!wanted)
        complain(play->script->reader, who, "%s", error.message);
    while (!has_failed(play->script) && fray_encounter_waiting(encounter)) {
        submit_bare(play, "end_turn");
        answer_choices(play);
        if (encounter->question.actor == wanted)
            return;
    }
    complain(&play->script->verdict, who, "the fight ends before the turn of %s", who->text);
}

static void send_command(Play *play)
{
    Script *script = play->script;
    const Item *refused = item_at(play->step, "refused");
    fray_error error;
    bool accepted = submit_written(play, play->step, &error);
    if (refused)
        script->checks++;
    if (accepted && refused)
        complain(&script->verdict, refused, "the command is accepted");
    else if (!accepted && !(refused && same_name(refused->text, error.code)))
        complain(&script->verdict, play->step, "refused (%s): %s", error.code, error.message);
}

static void check_dice(Play *play, int forced)
{
    const Item *others = item_at(play->step, "other_dice");
    bool others_allowed = others && read_flag(play->script->reader, others);
    int unused = play->script->encounter->forced.count;
    if (unused || (play->drawn > forced && !others_allowed))
        complain(&play->script->verdict, play->step, "the dice given are not those drawn, which are: %s",
                 play->drawn && play->sizes.text ? play->sizes.text : "none");
}

static void begin(Play *play)
{
    fray_error error;
    if (!fray_encounter_begin(play->script->encounter, &error))
        complain(&play->script->verdict, play->step, "%s", error.message);
    count_dice(play);
}

static void play_step(Script *script, const Item *step)
{
    const Item *takes = item_at(step, "take");
    const Item *until = item_at(step, "until");
    Play play = {.script = script, .step = step, .next_take = takes ? first_of_many(takes) : NULL};
    int forced = force_dice(script, item_at(step, "dice"));
    if (item_at(step, "not_offered"))
        script->checks++;
    if (item_at(step, "begin"))
        begin(&play);
    if (item_at(step, "do"))
        send_command(&play);
    answer_choices(&play);
    if (until)
        end_turns_until(&play, until);
    if (play.next_take)
        complain(&script->verdict, play.next_take, "this choice is never offered");
    check_dice(&play, forced);
    deallocate(play.sizes.text);
    check_expectations(script, step);
}

void check_script(Reader *reader, const Item *steps)
{
    if (!expect_kind(reader, steps, ITEM_LIST, "a list of steps"))
        return;
    Parts parts = begin_parts(reader);
    FOR_ITEMS (step, steps) {
        if (expect_kind(reader, step, ITEM_MAP, "a step such as {do: attack, with: bite, target: ada}") &&
            !item_at(step, "do"))
            read_keys(reader, step, script_step_keys, NULL, NULL);
        next_part(&parts);
    }
    end_parts(&parts);
}

void play_script(Script *script, const Item *steps)
{
    if (script->reader->failed)
        return;
    if (!steps->first || !item_at(steps->first, "begin")) {
        Play play = {.script = script, .step = steps};
        begin(&play);
        answer_choices(&play);
        deallocate(play.sizes.text);
    }
    for (const Item *step = steps->first; step && !has_failed(script); step = step->next)
        play_step(script, step);
    if (!script->checks && !has_failed(script))
        complain(script->reader, steps, "this test checks nothing; add \"expect\" or \"refused\" to a step");
}
