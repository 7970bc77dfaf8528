/* How many actions and observations there are, and their names. */
#include "engine/base/sized.h"
#include "engine/encounter/numeric/observation.h"

enum { MOST_FEATURES = 1024, LARGEST_MAP_SIDE = 63 };

int fray_numeric_version(void)
{
    return FRAY_NUMERIC_VERSION;
}

static bool count_numbers(fray_layout *layout, fray_error *error)
{
    if (min_of(layout->allies, layout->foes) < 1 || max_of(layout->allies, layout->foes) > MAX_CREATURES)
        return bad_input(error, "a layout has from 1 to %d allies, and as many foes", MAX_CREATURES);
    if (layout->features < 1 || layout->features > MOST_FEATURES)
        return bad_input(error, "a layout has from 1 to %d features", MOST_FEATURES);
    if (layout->map_side < 1 || layout->map_side > LARGEST_MAP_SIDE || layout->map_side % 2 == 0)
        return bad_input(error, "a layout's map_side is an odd number from 1 to %d", LARGEST_MAP_SIDE);
    layout->actions = first_feature_action(layout) + layout->features;
    layout->observations = observation_count(layout);
    return true;
}

bool read_layout(fray_layout *layout, const fray_layout *given, fray_error *error)
{
    *layout = (fray_layout){0};
    read_sized(layout, sizeof *layout, given);
    layout->size = sizeof *layout;
    return count_numbers(layout, error);
}

/* Enough for every side, with some room for those whom spells and features may call. */
static fray_layout layout_suiting(const fray_scenario *scenario)
{
    enum { ROOM_FOR_SUMMONS = 4, ROOM_FOR_LENT_FEATURES = 2, USUAL_MAP_SIDE = 7 };
    const Content *content = content_of(scenario);
    fray_layout layout = {.map_side = USUAL_MAP_SIDE};
    int room = 0, on_side = 0, fewest = MAX_CREATURES, members = scenario->members.count;
    for (int i = 0; i < members; i++) {
        const Member *member = &scenario->members.items[i];
        int features = ROOM_FOR_LENT_FEATURES;
        FOR_FEATURES (ref, content_block(content, member->block)) {
            features += is_choosable(content_feature(content, ref));
            if (content_feature(content, ref)->derived.lays_zone)
                room = ROOM_FOR_SUMMONS;
        }
        layout.features = clamp(features, layout.features, MOST_FEATURES);
        layout.allies = max_of(layout.allies, ++on_side);
        if (i + 1 == members || member[1].side != member->side) {
            fewest = min_of(fewest, on_side);
            on_side = 0;
        }
    }
    layout.allies = clamp(layout.allies + room, 1, MAX_CREATURES);
    layout.foes = clamp(members - fewest + room, 1, MAX_CREATURES);
    return layout;
}

bool fray_layout_finish(fray_layout *layout, const fray_scenario *scenario, fray_error *error)
{
    if (IS_MISSING(layout, error) || IS_MISSING(scenario, error))
        return false;
    if (!scenario->start)
        return bad_input(error, "the scenario is not finished");
    if (layout->size < sizeof *layout)
        return bad_input(error, "a layout's `size` must be set to its sizeof");
    fray_layout usual = layout_suiting(scenario);
    layout->allies = layout->allies ? layout->allies : usual.allies;
    layout->foes = layout->foes ? layout->foes : usual.foes;
    layout->features = layout->features ? layout->features : usual.features;
    layout->map_side = layout->map_side ? layout->map_side : usual.map_side;
    return count_numbers(layout, error);
}

static void write_standard(Writer *out, int place)
{
    FeatureRange standard = builtin_content.index.standard;
    if (place < standard.count)
        write_text(out, "standard.%s", feature_id(&builtin_content, standard.first + place));
    else
        write_text(out, "standard.unused%d", place);
}

static void write_place(Writer *out, const fray_layout *layout, int place)
{
    if (place < layout->allies)
        write_text(out, "ally%d", place);
    else
        write_text(out, "foe%d", place - layout->allies);
}

char *fray_layout_action_name(const fray_layout *given, int action)
{
    static const char *const singles[] = {"move", "for_mount", "more", "knock_out", "height", "square"};
    fray_layout layout;
    if (!given || !read_layout(&layout, given, NULL) || action < 0 || action >= layout.actions)
        return NULL;
    Writer out = {0};
    if (action == ACTION_DONE)
        write_text(&out, "done");
    else if (action < ACTION_MOVE)
        write_text(&out, "step.%s", direction_words.words[action - ACTION_STEP]);
    else if (action < ACTION_NUMBER)
        write_text(&out, "%s", singles[action - ACTION_MOVE]);
    else if (action < ACTION_STANDARD)
        write_text(&out, "number.%d", action - ACTION_ZERO);
    else if (action < ACTION_CREATURE)
        write_standard(&out, action - ACTION_STANDARD);
    else if (action < first_feature_action(&layout))
        write_place(&out, &layout, action - ACTION_CREATURE);
    else
        write_text(&out, "feature%d", action - first_feature_action(&layout));
    return writer_finish(&out);
}

/* The names of a row lie in one text, each after the end of the one before. */
#define NAME(name) #name "\0"

static const char *nth_name(const char *names, int index)
{
    while (index-- > 0)
        names += strlen(names) + 1;
    return names;
}

/* Is `*index` among the next so many? If not, it counts on from after them. */
static bool is_among_next(int *index, int count)
{
    if (*index < count)
        return true;
    *index -= count;
    return false;
}

static void write_scene_name(Writer *out, int index)
{
    if (is_among_next(&index, STAGE_WHOLE))
        write_text(out, "stage.%s", nth_name(STAGES(NAME), index));
    else if (is_among_next(&index, QUESTIONS_ASKED))
        write_text(out, "question.%s", question_words.words[index]);
    else if (is_among_next(&index, SLOT_LEVELS))
        write_text(out, "slots.%d", index + 1);
    else if (is_among_next(&index, STANDARD_PLACES))
        write_standard(out, index);
    else
        write_text(out, "%s", nth_name(SCENE_NUMBERS(NAME), index));
}

static void write_creature_name(Writer *out, const fray_layout *layout, int index)
{
    write_place(out, layout, index / NUMBERS_IN(CreatureRow));
    index %= NUMBERS_IN(CreatureRow);
    if (is_among_next(&index, NUMBERS_IN(CreatureRow) - CONDITIONS))
        write_text(out, ".%s", nth_name(CREATURE_NUMBERS(NAME), index));
    else
        write_text(out, ".%s", condition_words.words[index]);
}

char *fray_layout_observation_name(const fray_layout *given, int index)
{
    fray_layout layout;
    if (!given || !read_layout(&layout, given, NULL) || index < 0 || index >= layout.observations)
        return NULL;
    Writer out = {0};
    if (is_among_next(&index, NUMBERS_IN(SceneRow))) {
        write_scene_name(&out, index);
    } else if (is_among_next(&index, place_count(&layout) * NUMBERS_IN(CreatureRow))) {
        write_creature_name(&out, &layout, index);
    } else if (is_among_next(&index, layout.features * NUMBERS_IN(FeatureRow))) {
        write_text(&out, "feature%d.%s", index / NUMBERS_IN(FeatureRow),
                   nth_name(FEATURE_NUMBERS(NAME), index % NUMBERS_IN(FeatureRow)));
    } else {
        int square = index / NUMBERS_IN(SquareRow), side = layout.map_side;
        write_text(&out, "map[%d,%d].%s", square % side - side / 2, square / side - side / 2,
                   nth_name(SQUARE_NUMBERS(NAME), index % NUMBERS_IN(SquareRow)));
    }
    return writer_finish(&out);
}
