/* Where to stand: out of reach, in cover, off hazards, and still able to fight. */
#include "engine/tactics/tactics.h"

enum { MOST_SPOTS = 96, MOST_THREATS = 12, MOST_TRIED = 4, GUESSED_SPEED = 30, WORTH_A_MOVE = 3 };

typedef struct {
    Box box;
    int reach;
} Threat;

typedef struct {
    const View *view;
    int feet, threat_count, spot_count;
    Threat threats[MOST_THREATS]; /* the nearest first */
    Box friend;                   /* the nearest ally, or its own square */
    struct {
        Box box;
        int score;
    } spots[MOST_SPOTS];
} Survey;

static void note_threat(Survey *survey, Threat threat)
{
    const View *view = survey->view;
    Box own = view_self(view)->box;
    int feet = view_feet_between(view, own, threat.box), at = survey->threat_count;
    survey->threat_count = min_of(MOST_THREATS, at + 1);
    for (; at > 0 && view_feet_between(view, own, survey->threats[at - 1].box) > feet; at--) {
        if (at < MOST_THREATS)
            survey->threats[at] = survey->threats[at - 1];
    }
    if (at < MOST_THREATS)
        survey->threats[at] = threat;
}

static void start_survey(Survey *survey, const View *view, int feet)
{
    int nearest = MAX_FEET;
    survey->view = view;
    survey->feet = feet;
    survey->threat_count = survey->spot_count = 0;
    survey->friend = view_self(view)->box;
    FOR_FOES (id, view) {
        Sighting foe = view_sighting(view, id);
        note_threat(survey,
                    (Threat){foe.box, foe.conditions & BIT(INCAPACITATED) ? 0 : view_reach_of(view, id)});
    }
    FOR_KNOWN (id, view) {
        const Creature *ally = view_ally(view, id);
        if (ally && id != view->self && view_feet_to(view, id) < nearest) {
            nearest = view_feet_to(view, id);
            survey->friend = ally->box;
        }
    }
}

/* From distances alone, which is quick. */
static int rough_score(const Survey *survey, Box box)
{
    const View *view = survey->view;
    int score = 0, nearest = MAX_FEET, apart = view_feet_between(view, box, survey->friend);
    for (const Threat *threat = survey->threats; threat < survey->threats + survey->threat_count; threat++) {
        int feet = view_feet_between(view, box, threat->box);
        bool overhead = RARELY(box.z > 0) && !threat->box.z &&
                        (box.z - threat->box.span + 1) * FEET_PER_SQUARE > threat->reach;
        nearest = min_of(nearest, feet);
        if (threat->reach && !overhead)
            score -= feet <= threat->reach                   ? 30
                     : feet <= threat->reach + GUESSED_SPEED ? 14 - feet / FEET_PER_SQUARE
                     : feet < 2 * GUESSED_SPEED ? 2 - (feet >= GUESSED_SPEED + 4 * FEET_PER_SQUARE)
                                                : 0;
    }
    score -= nearest > survey->feet ? 8 + (nearest - survey->feet) / FEET_PER_SQUARE : 0;
    return score - (box.z > 0) - max_of(0, apart - 2 * GUESSED_SPEED) / FEET_PER_SQUARE;
}

/* Never more than BEST_SHELTER. */
enum { BEST_SHELTER = 8 };

static int shelter_score(const Survey *survey, Box box)
{
    const View *view = survey->view;
    int score = view_is_hazardous(view, box) ? -60 : 0;
    if (!survey->threat_count || !(view_board(view)->kinds & (CELL_OPAQUE | CELL_LOW | CELL_SLIT)))
        return score;
    int cover = (int)view_cover(view, survey->threats[0].box, box);
    return score + (cover == COVER_TOTAL
                        ? (survey->feet > 2 * FEET_PER_SQUARE && view_own_block(view)->derived.has_grants
                               ? BEST_SHELTER
                               : -WORTH_A_MOVE)
                        : BEST_SHELTER / 2 * cover);
}

static void add_spot(Survey *survey, Box box)
{
    if (survey->spot_count < MOST_SPOTS && on_board(view_board(survey->view), box)) {
        survey->spots[survey->spot_count].box = box;
        survey->spots[survey->spot_count++].score = rough_score(survey, box);
    }
}

static bool is_screened(const Survey *survey, int x, int y)
{
    const Board *board = view_board(survey->view);
    Box foe = survey->threats[0].box;
    x += sign_of(foe.x - x) * (2 * abs(foe.x - x) >= abs(foe.y - y));
    y += sign_of(foe.y - y) * (2 * abs(foe.y - y) >= abs(foe.x - x));
    return on_board(board, (Box){x, y, 0, 1}) &&
           (board->cells[y * board->width + x] & (CELL_LOW | CELL_SLIT | CELL_WALL));
}

/* Near and far in each direction, up in the air, and behind whatever gives cover. */
static void list_spots(Survey *survey, int squares)
{
    enum { SAFE_HEIGHT = 4 };
    const Creature *self = view_self(survey->view);
    Box own = self->box;
    int height = self->stats.speeds[MODE_FLY] ? min_of(min_of(SAFE_HEIGHT, own.z + squares),
                                                       view_board(survey->view)->ceiling - own.span)
                                              : own.z;
    height = max_of(height, own.z);
    if (height > own.z)
        add_spot(survey, (Box){own.x, own.y, height, own.span});
    for (int far = squares; far > 0; far = far > 3 ? far / 2 : far > 1) {
        for (int i = 0; i < 8; i++)
            add_spot(survey, (Box){own.x + far * direction_steps[i].x, own.y + far * direction_steps[i].y,
                                   min_of(height, own.z + far), own.span});
    }
    int around =
        view_board(survey->view)->kinds & (CELL_LOW | CELL_SLIT | CELL_WALL) && survey->threat_count && !own.z
            ? min_of(squares, 4)
            : -1;
    for (int y = own.y - around; y <= own.y + around; y++) {
        for (int x = own.x - around; x <= own.x + around; x++) {
            if (is_screened(survey, x, y))
                add_spot(survey, (Box){x, y, 0, own.span});
        }
    }
}

/* The dear tests are made only of spots that could beat the best so far. */
static int best_spot(Survey *survey, int to_beat)
{
    int best = -1, bonus = view_board(survey->view)->kinds & CELL_TERRAIN ? BEST_SHELTER : 0;
    for (int i = survey->spot_count - 1; i >= 0; i--) {
        if (survey->spots[i].score + bonus <= to_beat ||
            !view_could_stand(survey->view, survey->spots[i].box))
            continue;
        int score = survey->spots[i].score + shelter_score(survey, survey->spots[i].box);
        best = score > to_beat ? i : best;
        to_beat = max_of(to_beat, score);
    }
    return best;
}

bool try_keeping_away(const View *view, const Question *question, int feet, Command *command)
{
    const Creature *self = view_self(view);
    int squares = self->mount ? 0 : view_feet_left(view, question) / FEET_PER_SQUARE;
    if (!squares)
        return false;
    Survey survey;
    start_survey(&survey, view, feet);
    int to_beat = rough_score(&survey, self->box) + shelter_score(&survey, self->box) + WORTH_A_MOVE;
    if (to_beat >= (view_board(view)->kinds & CELL_TERRAIN ? BEST_SHELTER : 0))
        return false;
    list_spots(&survey, squares);
    for (int tried = 0, spot; tried < MOST_TRIED && (spot = best_spot(&survey, to_beat)) >= 0; tried++) {
        *command = (Command){
            .verb = VERB_MOVE, .actor = view->self, .point = {corner_of(survey.spots[spot].box), true}};
        if (view_accepts(view, question, command))
            return because(view, "it is safer there, and can still fight");
        survey.spots[spot].score = INT32_MIN;
    }
    return false;
}

bool try_leaving_a_hazard(const View *view, const Question *question, Command *command)
{
    return view_is_hazardous(view, view_self(view)->box) && !view_is_engaged(view) &&
           try_keeping_away(view, question, 2 * GUESSED_SPEED, command) &&
           because(view, "it stands in something harmful");
}
