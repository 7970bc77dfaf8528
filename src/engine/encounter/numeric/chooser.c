/* Going from stage to stage. */
#include "engine/encounter/numeric/chooser.h"

#include <string.h>

static const struct {
    void (*offer)(fray_chooser *chooser);
    Stage (*take)(fray_chooser *chooser, int action, int meaning);
} stages[] = {
#define STAGE(name) {offer_##name, take_##name},
    STAGES(STAGE)
#undef STAGE
};

fray_chooser *fray_chooser_new(const fray_layout *layout, fray_error *error)
{
    fray_layout own;
    if (IS_MISSING(layout, error) || !read_layout(&own, layout, error))
        return NULL;
    fray_chooser *chooser = allocate_zeroed(1, sizeof *chooser);
    if (chooser) {
        chooser->layout = own;
        chooser->places = allocate_zeroed((size_t)place_count(&own), sizeof(Place));
        chooser->mask = allocate_zeroed((size_t)own.actions, 1);
    }
    if (chooser && chooser->places && chooser->mask)
        return chooser;
    fray_chooser_free(chooser);
    out_of_memory(error);
    return NULL;
}

void fray_chooser_free(fray_chooser *chooser)
{
    if (!chooser)
        return;
    deallocate(chooser->places);
    deallocate(chooser->mask);
    deallocate(chooser->features.items);
    deallocate(chooser->numbers.items);
    deallocate(chooser->ways.items);
    deallocate(chooser->squares.items);
    deallocate(chooser);
}

/* Keeps the places in order, and drops the last if there is no room. */
static void add_place(Place *places, int room, Place place)
{
    int at = room;
    for (; at > 0 && (!places[at - 1].id || places[at - 1].order > place.order); at--) {
        if (at < room)
            places[at] = places[at - 1];
    }
    if (at < room)
        places[at] = place;
}

/* The viewer first, and then the nearest. Those who are lost from sight come after them, and the dead last.
 */
static void place_creatures(fray_chooser *chooser)
{
    enum { LOST = 2 * MAX_FEET, DEAD = 2 * LOST };
    const Fight *fight = chooser->fight;
    const fray_layout *layout = &chooser->layout;
    Box own = creature(fight, chooser->viewer)->box;
    memset(chooser->places, 0, (size_t)place_count(layout) * sizeof(Place));
    chooser->places[0] = (Place){.id = chooser->viewer, .box = own};
    FOR_CREATURES (id, fight->world) {
        const Creature *who = creature(fight, id);
        Place place = {.id = id, .box = who->box, .is_lost = !knows_of(fight, chooser->viewer, id)};
        if (id == chooser->viewer || who->status > STATUS_DEAD || (place.is_lost && who->last_known.x < 0))
            continue;
        if (place.is_lost)
            place.box = box_at(who->last_known, 1);
        place.order = feet_between(fight, own, place.box) + place.is_lost * LOST + !is_present(who) * DEAD;
        if (are_enemies(fight, chooser->viewer, id))
            add_place(chooser->places + layout->allies, layout->foes, place);
        else
            add_place(chooser->places + 1, layout->allies - 1, place);
    }
}

static void clear_mask(fray_chooser *chooser)
{
    if (chooser->offered)
        memset(chooser->mask, 0, (size_t)chooser->layout.actions);
    chooser->offered = chooser->latest_offer = ACTION_DONE;
}

static int action_of_number(const fray_chooser *chooser, Number number)
{
    return ACTION_ZERO + clamp(number.number - chooser->number_base, -LARGEST_NUMBER, LARGEST_NUMBER);
}

static void allow_numbers(fray_chooser *chooser)
{
    for (int i = 0; i < chooser->numbers.count; i++)
        allow(chooser, action_of_number(chooser, chooser->numbers.items[i]));
}

static void open_stage(fray_chooser *chooser, Stage stage)
{
    clear_mask(chooser);
    chooser->stage = stage;
    chooser->numbers.count = chooser->number_base = 0;
    if (stage == STAGE_WHOLE)
        return;
    stages[stage].offer(chooser);
    allow_numbers(chooser);
}

/* Keeps only the numbers that the action stands for. */
static void narrow_numbers(fray_chooser *chooser, int action)
{
    int kept = 0;
    for (int i = 0; i < chooser->numbers.count; i++) {
        if (action_of_number(chooser, chooser->numbers.items[i]) == action)
            chooser->numbers.items[kept++] = chooser->numbers.items[i];
    }
    chooser->numbers.count = kept;
    chooser->number_base += action - ACTION_ZERO;
}

static void take_action(fray_chooser *chooser, int action)
{
    int meaning = 0;
    if (action >= ACTION_NUMBER && action < ACTION_STANDARD) {
        narrow_numbers(chooser, action);
        if (chooser->numbers.count > 1) {
            clear_mask(chooser);
            allow_numbers(chooser);
            return;
        }
        meaning = chooser->numbers.items[0].meaning;
    }
    open_stage(chooser, stages[chooser->stage].take(chooser, action, meaning));
}

bool start_choosing(fray_chooser *chooser, const fray_encounter *encounter, CreatureId viewer)
{
    chooser->encounter = encounter;
    chooser->fight = &encounter->fight;
    chooser->question = encounter->question;
    if (chooser->question.kind == ASK_NOTHING)
        chooser->question = (Question){.actor = viewer};
    chooser->viewer = chooser->actor = viewer;
    chooser->chosen = 0;
    chooser->failed = false;
    place_creatures(chooser);
    list_features(chooser);
    open_stage(chooser, STAGE_what);
    return !chooser->failed;
}

/* A stage with only one answer is not asked. */
bool choose(fray_chooser *chooser, int action)
{
    take_action(chooser, action);
    while (chooser->stage != STAGE_WHOLE && chooser->offered < 2 && !chooser->failed)
        take_action(chooser, chooser->latest_offer);
    return !chooser->failed;
}

bool check_action(const fray_chooser *chooser, int action, fray_error *error)
{
    if (action < 0 || action >= chooser->layout.actions)
        return bad_input(error, "there is no action %d; they are from 0 to %d", action,
                         chooser->layout.actions - 1);
    if (chooser->mask[action])
        return true;
    char *name = fray_layout_action_name(&chooser->layout, action);
    set_error(error, FRAY_REFUSED, "masked_action", "the mask does not allow action %d (%s) now", action,
              name ? name : "?");
    fray_free(name);
    return false;
}

static bool is_choosing(const fray_chooser *chooser)
{
    return chooser && chooser->encounter && chooser->stage != STAGE_WHOLE && !chooser->failed;
}

bool fray_chooser_start(fray_chooser *chooser, const fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(chooser, error) || IS_MISSING(encounter, error))
        return false;
    chooser->encounter = NULL;
    if (!is_playable(encounter, error))
        return false;
    if (encounter->question.kind == ASK_NOTHING)
        return set_error(error, FRAY_REFUSED, refusal_code(REFUSED_fight_over), "%s",
                         refusal_reason(REFUSED_fight_over));
    return start_choosing(chooser, encounter, encounter->question.actor) || out_of_memory(error);
}

bool fray_chooser_observe(const fray_chooser *chooser, float *observation, uint8_t *mask)
{
    if (!is_choosing(chooser))
        return false;
    if (observation)
        write_observation(chooser, observation);
    if (mask)
        memcpy(mask, chooser->mask, (size_t)chooser->layout.actions);
    return true;
}

bool fray_chooser_act(fray_chooser *chooser, int action, const fray_command **command, fray_error *error)
{
    if (IS_MISSING(chooser, error) || IS_MISSING(command, error))
        return false;
    *command = NULL;
    if (!is_choosing(chooser))
        return bad_input(error, "the chooser has no command under way; start it");
    if (!check_action(chooser, action, error))
        return false;
    if (!choose(chooser, action))
        return out_of_memory(error);
    if (chooser->stage == STAGE_WHOLE) {
        name_command(chooser->encounter, &chooser->command, &chooser->named);
        *command = &chooser->named.command;
    }
    return true;
}

static const char *word_for_number(const fray_chooser *chooser, int meaning)
{
    const Content *content = chooser->fight->content;
    switch (chooser->stage) {
    case STAGE_cost:
        return cost_words.words[meaning];
    case STAGE_pay:
        return slot_kind_words.words[meaning];
    case STAGE_cue:
        return cue_words.words[meaning];
    case STAGE_skill:
        return skill_words.words[meaning];
    case STAGE_type:
        return type_words.words[meaning];
    case STAGE_named_spell:
        return feature_id(content, meaning);
    case STAGE_form:
        return meaning ? text_of(content, content_block(content, meaning)->id) : "";
    default:
        return "";
    }
}

const char *fray_chooser_meaning(const fray_chooser *chooser, int action)
{
    if (!is_choosing(chooser) || action < 0 || action >= chooser->layout.actions)
        return "";
    if (is_creature_action(chooser, action)) {
        CreatureId id = chooser->places[action - ACTION_CREATURE].id;
        return id ? creature_id(&chooser->encounter->name_table, id) : "";
    }
    FeatureRef feature = feature_of_action(chooser, action);
    if (feature)
        return feature_id(chooser->fight->content, feature);
    for (int i = 0; abs(action - ACTION_ZERO) < LARGEST_NUMBER && i < chooser->numbers.count; i++) {
        if (action_of_number(chooser, chooser->numbers.items[i]) == action)
            return word_for_number(chooser, chooser->numbers.items[i].meaning);
    }
    return "";
}
