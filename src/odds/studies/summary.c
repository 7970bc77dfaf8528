/* A report by typed calls. They read its JSON, so the two cannot differ. */
#include "fray/summary.h"

#include "engine/base/sized.h"
#include "odds/sim/report_json.h"

struct fray_summary {
    json_t *report;
    uint64_t seed;
};

/* A term such as 12 is a number in the JSON. */
static bool spell_out_terms(json_t *report)
{
    bool spelt = report != NULL;
    FOR_VALUES (fact, at(report, "facts")) {
        FOR_VALUES (term, at(fact, "fact")) {
            if (json_is_integer(term))
                spelt &= json_array_set_new(at(fact, "fact"), term_index,
                                            json_sprintf("%lld", (long long)json_integer_value(term))) == 0;
        }
    }
    return spelt;
}

fray_summary *fray_report_summary(const fray_report *report, fray_error *error)
{
    if (IS_MISSING(report, error))
        return NULL;
    fray_summary *summary = allocate(sizeof *summary);
    if (summary)
        *summary = (fray_summary){.report = report_json(report), .seed = report->seed};
    if (summary && spell_out_terms(summary->report))
        return summary;
    fray_summary_free(summary);
    out_of_memory(error);
    return NULL;
}

void fray_summary_free(fray_summary *summary)
{
    if (summary)
        json_decref(summary->report);
    deallocate(summary);
}

static const json_t *row_in(const json_t *json, const char *list, int index)
{
    return index < 0 ? NULL : json_array_get(at(json, list), (size_t)index);
}

static const json_t *row_of(const fray_summary *summary, const char *list, int index)
{
    return summary ? row_in(summary->report, list, index) : NULL;
}

static const char *word(const json_t *json, const char *path)
{
    return json_string_value(at(json, path));
}

static int number(const json_t *json, const char *path)
{
    return (int)json_integer_value(at(json, path));
}

static uint64_t count(const json_t *json, const char *path)
{
    return (uint64_t)json_integer_value(at(json, path));
}

static bool flag(const json_t *json, const char *path)
{
    return json_is_true(at(json, path));
}

static fray_chance chance(const json_t *json, const char *path)
{
    const json_t *interval = at(json, path);
    return (fray_chance){
        .p = real_at(interval, "p"), .low = real_at(interval, "low"), .high = real_at(interval, "high")};
}

static fray_square square(const json_t *json)
{
    return (fray_square){number(json, "at.0"), number(json, "at.1"), number(json, "at.2")};
}

bool fray_summary_overview(const fray_summary *summary, fray_overview *overview)
{
    if (!summary || !overview)
        return false;
    const json_t *json = summary->report, *ground = at(json, "ground");
    fray_overview told = {.name = word(json, "name"),
                          .seed = summary->seed,
                          .trials = count(json, "trials"),
                          .typical_trial = count(json, "typical_trial"),
                          .best_trial = count(json, "best_trial"),
                          .worst_trial = count(json, "worst_trial"),
                          .cancelled = flag(json, "cancelled"),
                          .lacks_magic_items = flag(json, "lacks_magic_items"),
                          .draw = chance(json, "draw"),
                          .stalemate = chance(json, "stalemate.fights"),
                          .stalemate_cause = word(json, "stalemate.cause"),
                          .mean_rounds = real_at(json, "rounds.mean"),
                          .round_limit = number(json, "rounds.limit"),
                          .knowledge = word(json, "knowledge"),
                          .likely_to_matter = number(json, "likely_to_matter"),
                          .xp = json_integer_value(at(json, "xp.total")),
                          .xp_rating = word(json, "xp.rating"),
                          .ground = word(ground, "name"),
                          .light = word(ground, "light"),
                          .width = number(ground, "size.0"),
                          .height = number(ground, "size.1"),
                          .ceiling = number(ground, "ceiling"),
                          .distance = number(ground, "distance"),
                          .ground_is_assumed = flag(ground, "assumed"),
                          .ground_is_open = flag(ground, "open"),
                          .underwater = flag(ground, "underwater")};
    return fill_sized(overview, &told, sizeof told);
}

bool fray_summary_side(const fray_summary *summary, int side, fray_side_odds *odds)
{
    const json_t *row = row_of(summary, "sides", side);
    fray_side_odds told = {.name = word(row, "name"),
                           .win = chance(row, "win"),
                           .any_down = chance(row, "any_down"),
                           .all_down = chance(row, "all_down"),
                           .any_death = chance(row, "any_death"),
                           .hp_lost = real_at(row, "hp_lost.mean"),
                           .hp = number(row, "hp_lost.of")};
    return row && odds && fill_sized(odds, &told, sizeof told);
}

bool fray_summary_harm(const fray_summary *summary, int side, int index, fray_harm *harm)
{
    const json_t *row = row_in(row_of(summary, "sides", side), "harm", index);
    fray_harm told = {.side = word(row, "side"),
                      .creature = word(row, "creature"),
                      .with = word(row, "with"),
                      .creature_name = word(row, "creature_name"),
                      .with_name = word(row, "with_name"),
                      .mean = real_at(row, "mean"),
                      .share = real_at(row, "share")};
    return row && harm && fill_sized(harm, &told, sizeof told);
}

bool fray_summary_fall(const fray_summary *summary, int side, int index, fray_fall *fall)
{
    const json_t *row = row_in(row_of(summary, "sides", side), "falls", index);
    fray_fall told = {.at = square(row), .count = count(row, "count")};
    return row && fall && fill_sized(fall, &told, sizeof told);
}

bool fray_summary_hp_lost(const fray_summary *summary, int side, int index, fray_bar *bar)
{
    const json_t *row = row_in(row_of(summary, "sides", side), "hp_lost.histogram", index);
    fray_bar told = {.from = number(row, "from"), .to = number(row, "to"), .fights = count(row, "fights")};
    return row && bar && fill_sized(bar, &told, sizeof told);
}

bool fray_summary_rounds(const fray_summary *summary, int index, fray_bar *bar)
{
    const json_t *row = row_of(summary, "rounds.histogram", index);
    fray_bar told = {
        .from = number(row, "rounds"), .to = number(row, "rounds"), .fights = count(row, "fights")};
    return row && bar && fill_sized(bar, &told, sizeof told);
}

bool fray_summary_creature(const fray_summary *summary, int creature, fray_creature_odds *odds)
{
    const json_t *row = row_of(summary, "creatures", creature);
    fray_creature_odds told = {.id = word(row, "id"),
                               .name = word(row, "name"),
                               .side = word(row, "side"),
                               .creature = word(row, "creature"),
                               .tactics = word(row, "tactics"),
                               .main_attack = word(row, "main_attack"),
                               .at_zero = word(row, "at_zero"),
                               .at = square(row),
                               .ac = number(row, "ac"),
                               .hp = number(row, "hp"),
                               .max_hp = number(row, "max_hp"),
                               .death_saves = flag(row, "death_saves"),
                               .damage_dealt = real_at(row, "damage_dealt"),
                               .damage_taken = real_at(row, "damage_taken"),
                               .drop = chance(row, "drop"),
                               .death = chance(row, "death")};
    return row && odds && fill_sized(odds, &told, sizeof told);
}

bool fray_summary_use(const fray_summary *summary, int creature, int index, fray_use *use)
{
    const json_t *used = at(row_of(summary, "creatures", creature), "used");
    int levels = (int)json_array_size(at(used, "slots"));
    const json_t *row = index < levels ? row_in(used, "slots", index) : row_in(used, "uses", index - levels);
    fray_use told = {.slot_level = number(row, "level"),
                     .id = word(row, "id"),
                     .name = word(row, "name"),
                     .mean = real_at(row, "mean"),
                     .of = number(row, "of")};
    return row && use && fill_sized(use, &told, sizeof told);
}

bool fray_summary_variant(const fray_summary *summary, int index, fray_variant *variant)
{
    bool is_the_room = summary && (size_t)index == json_array_size(at(summary->report, "play"));
    const json_t *row = is_the_room ? at(summary->report, "room") : row_of(summary, "play", index);
    fray_variant told = {.play = is_the_room ? "room" : word(row, "play"),
                         .tactics = word(row, "tactics"),
                         .trials = count(row, "trials"),
                         .win = chance(row, "win"),
                         .any_death = chance(row, "any_death"),
                         .all_down = chance(row, "all_down"),
                         .change = chance(row, "change")};
    return row && variant && fill_sized(variant, &told, sizeof told);
}

bool fray_summary_fact(const fray_summary *summary, int fact, fray_chance *holds)
{
    const json_t *row = row_of(summary, "facts", fact);
    if (row && holds)
        *holds = chance(row, "holds");
    return row && holds;
}

const char *fray_summary_line(const fray_summary *summary, fray_lines lines, int index)
{
    static const char *const keys[] = {[FRAY_VERDICT] = "verdict",
                                       [FRAY_UNMODELLED] = "unmodelled",
                                       [FRAY_HOUSE_RULES] = "house_rules",
                                       [FRAY_NO_WORKING_ATTACK] = "no_working_attack"};
    return (unsigned)lines < COUNT_OF(keys) ? json_string_value(row_of(summary, keys[lines], index)) : NULL;
}

const char *fray_summary_precast(const fray_summary *summary, int creature, int index)
{
    return json_string_value(row_in(row_of(summary, "creatures", creature), "precast", index));
}

const char *fray_summary_fact_term(const fray_summary *summary, int fact, int position)
{
    return json_string_value(row_in(row_of(summary, "facts", fact), "fact", position));
}
