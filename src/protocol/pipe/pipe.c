#include "protocol/pipe/pipe.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "fray/json.h"
#include "fray/party.h"
#include "fray/screen.h"
#include "protocol/pipe/questions.h"

json_t *waiting_json(fray_encounter *encounter)
{
    const Question *question = &encounter->question;
    if (question->kind == ASK_NOTHING)
        return json_null();
    json_t *waiting =
        json_pack("{so ss so}", "actor", creature_json(&encounter->name_table, question->actor), "for",
                  question->kind == ASK_TURN ? "turn" : "choice", "options", options_json(encounter, NOBODY));
    if (question->kind == ASK_TURN)
        return waiting;
    put(&waiting, "question", word_json(&question_words, (int)question->kind));
    if (question->feature)
        put(&waiting, "with", json_string(feature_id(encounter->name_table.content, question->feature)));
    if (question->other)
        put(&waiting, "because_of", creature_json(&encounter->name_table, question->other));
    if (question->feet)
        put(&waiting, "feet", json_integer(question->feet));
    fray_question told = {.size = sizeof told};
    fray_encounter_question(encounter, &told);
    put(&waiting, "why", json_string(told.why));
    if (told.moment)
        put(&waiting, "moment", json_string(told.moment));
    if (told.cause)
        put(&waiting, "cause", json_string(told.cause));
    if (told.damage)
        put(&waiting, "damage", json_integer(told.damage));
    return waiting;
}

static json_t *rolled_json(const fray_encounter *encounter)
{
    json_t *rolled = json_object();
    for (int i = encounter->first_new_die; i < encounter->taped_dice.count; i++) {
        Die die = encounter->taped_dice.items[i];
        char key[16];
        snprintf(key, sizeof key, "d%d", die.sides);
        json_t *faces = json_object_get(rolled, key);
        faces = faces ? json_incref(faces) : json_array();
        push(&faces, json_integer(die.face));
        put(&rolled, key, faces);
    }
    return rolled;
}

static json_t *progress_json(fray_encounter *encounter)
{
    return json_pack("{sb so so so}", "ok", true, "events", events_json(encounter, NOBODY), "rolled",
                     rolled_json(encounter), "waiting", waiting_json(encounter));
}

/* 20 for "d20", and 0 for what names no die. */
static int sides_of(const char *key)
{
    if (key[0] != 'd' || key[1] < '1' || key[1] > '9')
        return 0;
    char *end;
    long sides = strtol(key + 1, &end, 10);
    return !*end && sides <= MAX_SIDES ? (int)sides : 0;
}

static bool read_faces(const char *key, const json_t *list, int *faces, fray_error *error)
{
    int sides = sides_of(key);
    if (!sides || !json_is_array(list) || json_array_size(list) > MAX_FORCED_DICE)
        return set_error(error, FRAY_BAD_INPUT, "bad_request",
                         "\"force\" holds lists of up to %d faces by die, as in {\"d20\": [12, 3]}",
                         MAX_FORCED_DICE);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_int_t face = json_integer_value(json_array_get(list, i));
        if (face < 1 || face > sides)
            return set_error(error, FRAY_BAD_INPUT, "bad_request",
                             "the faces of a %s are the whole numbers from 1 to %d", key, sides);
        faces[i] = (int)face;
    }
    return true;
}

/* All of it is checked before any of it replaces the last. */
static json_t *answer_force(fray_encounter *encounter, json_t *force, fray_error *error)
{
    const char *key;
    json_t *list;
    int faces[MAX_FORCED_DICE];
    if (!json_is_object(force))
        return bad_request(error, "\"force\" is a map such as {\"d20\": [12, 3]}");
    json_object_foreach (force, key, list) {
        if (!read_faces(key, list, faces, error))
            return NULL;
    }
    encounter->forced.count = 0;
    json_object_foreach (force, key, list) {
        if (!read_faces(key, list, faces, error) ||
            !fray_encounter_force(encounter, sides_of(key), faces, (int)json_array_size(list), error))
            return NULL;
    }
    return json_pack("{sb}", "ok", true);
}

static bool read_statements(const json_t *statements, fray_statements *batch)
{
    for (size_t i = 0; i < json_array_size(statements); i++) {
        char **words = terms_from_json(json_array_get(statements, i), NULL);
        bool has_kind = words && words[0];
        if (has_kind)
            fray_statements_say(batch, words[0], (const char *const *)words + 1);
        free_terms(words);
        if (!has_kind)
            return false;
    }
    return json_is_array(statements);
}

static bool apply_told(fray_encounter *encounter, const json_t *statements, fray_error *error)
{
    fray_statements batch = {0};
    bool applied = false;
    if (read_statements(statements, &batch))
        applied = fray_encounter_apply(encounter, &batch, error);
    else
        set_error(error, FRAY_BAD_INPUT, "bad_request",
                  "\"tell\" is a list of statements, as in [[\"add_fact\", \"gate\", \"open\"]]");
    release_statements(&batch);
    return applied;
}

static bool submit_request(fray_encounter *encounter, json_t *request, fray_error *error)
{
    NamedCommand named;
    return command_from_json(request, &named, error) &&
           fray_encounter_submit(encounter, &named.command, error);
}

static bool recover(fray_encounter *encounter, const json_t *request, fray_error *error)
{
    static const char *const rests[] = {
        [FRAY_NO_REST] = "none", [FRAY_SHORT_REST] = "short", [FRAY_LONG_REST] = "long"};
    int rest = find_word(&(Vocabulary){"rest", COUNT_OF(rests), rests}, text_at(request, "recover"));
    const json_t *mend = json_object_get(request, "mend");
    if (rest < 0 || (mend && !json_is_boolean(mend)))
        return set_error(error, FRAY_BAD_INPUT, "bad_request",
                         "\"recover\" is none, short or long, and \"mend\" is true or false");
    return fray_encounter_recover(encounter, (fray_rest)rest, !json_is_false(mend), error);
}

static json_t *answer(fray_encounter *encounter, json_t *request, fray_error *error)
{
    json_t *command = json_object_get(request, "do");
    json_t *ask = json_object_get(request, "ask");
    json_t *force = json_object_get(request, "force");
    json_t *tell = json_object_get(request, "tell");
    bool undo = json_is_true(json_object_get(request, "undo"));
    bool step = json_is_true(json_object_get(request, "step"));
    bool recovers = json_object_get(request, "recover") != NULL;
    if ((command != NULL) + (ask != NULL) + (force != NULL) + (tell != NULL) + undo + step + recovers != 1)
        return bad_request(error, "a request has one of the keys \"do\", \"ask\", \"force\", \"tell\", "
                                  "\"step\", \"undo\" and \"recover\"");
    if (ask)
        return answer_ask(encounter, request, error);
    if (force)
        return answer_force(encounter, force, error);
    bool played;
    if (command)
        played = submit_request(encounter, request, error);
    else if (tell)
        played = apply_told(encounter, tell, error);
    else if (recovers)
        played = recover(encounter, request, error);
    else if (undo)
        played = fray_encounter_undo(encounter, error);
    else
        played = fray_encounter_step(encounter, error);
    return played ? progress_json(encounter) : NULL;
}

json_t *refusal_json(const fray_error *error)
{
    return json_pack("{sb s{ss ss}}", "ok", false, "error", "code", error->code, "message", error->message);
}

json_t *pipe_reply_json(fray_encounter *encounter, json_t *request)
{
    fray_error error = {.status = FRAY_OK};
    json_t *reply = answer(encounter, request, &error);
    if (!reply && error.status != FRAY_OK)
        return refusal_json(&error);
    return reply;
}

char *fray_pipe_progress(fray_encounter *encounter)
{
    if (!encounter)
        return NULL;
    return dump_line(progress_json(encounter));
}

char *fray_pipe_reply(fray_encounter *encounter, const char *line, size_t size)
{
    if (!encounter || !line)
        return NULL;
    fray_error error;
    json_t *request = size > FRAY_MAX_REQUEST_BYTES ? bad_request(&error, "the line is longer than 1 MB")
                                                    : parse_line(line, size, &error);
    json_t *reply = request ? pipe_reply_json(encounter, request) : refusal_json(&error);
    json_decref(request);
    return dump_line(reply);
}
