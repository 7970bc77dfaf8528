#include "odds/advice/turning_point.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "odds/sim/statistics.h"
#include "odds/sim/trial.h"
#include "odds/sim/workers.h"
#include "odds/studies/answer.h"

enum { FEWEST_OF_EACH_ENDING = 10 };

/* A moment is a CountKey of one of these kinds. Its number is how many, or for MEMBER_DROPS which one. Every
 * fight has ANY_FIGHT, which counts them. */
enum { ANY_FIGHT, FEATURE_HURTS, FEATURE_HINDERS, MEMBER_DROPS, SEVERAL_DROP };
enum { SOURCE_NAME, FEATURE_NAME, IN_ROUND, MOMENT_NUMBER };

/* In how many fights of each ending each moment came. Draws are left out. */
typedef struct {
    Counter defeats, wins;
} Moments;

/* The runner comes first, since it is what the fight's host is handed. */
typedef struct {
    Runner runner;
    int last_round;
} Observer;

/* Each blow is a moment whose number is the member that it befell. A member drops only the first time. */
static void note_once(Runner *runner, CountKey key)
{
    for (int i = 0; i < runner->blows.count; i++) {
        CountKey earlier = runner->blows.items[i].key;
        if (key.kind == MEMBER_DROPS)
            earlier.parts[IN_ROUND] = key.parts[IN_ROUND];
        if (memcmp(&earlier, &key, sizeof key) == 0)
            return;
    }
    Count blow = {.key = key};
    if (!list_add(&runner->blows, blow))
        fight_stop(&runner->fight, STOP_NO_MEMORY);
}

static bool is_about_a_feature(CountKey key)
{
    return key.kind == FEATURE_HURTS || key.kind == FEATURE_HINDERS;
}

/* A foe lays an effect on it. */
static bool hinders(const Fight *fight, const Event *event)
{
    return event->kind == EVENT_effect_begins && event->effect.kind < EFFECT_ZONE && event->other &&
           creature(fight, event->other)->home_side != 0;
}

/* It hears of each event before it is applied. */
static void observe(void *context, const World *before, const Event *event)
{
    Observer *observer = context;
    Runner *runner = &observer->runner;
    const Fight *fight = &runner->fight;
    if (event->kind != EVENT_damage && event->kind != EVENT_status && event->kind != EVENT_effect_begins)
        return;
    int round = max_of(1, fight->world->round);
    bool is_on_a_copy = before != runner->world;
    if (is_on_a_copy || !event->who || round > observer->last_round ||
        event->who > runner->scenario->members.count)
        return;
    const Creature *who = creature(fight, event->who);
    if (who->home_side != 0 || who->status != STATUS_UP)
        return;
    CountKey key = {.parts = {[IN_ROUND] = round, [MOMENT_NUMBER] = event->who}};
    bool hurts = event->kind == EVENT_damage && event->damage.amount > 0;
    if (event->kind == EVENT_status && event->value != STATUS_FLED) {
        key.kind = MEMBER_DROPS;
        note_once(runner, key);
    } else if (event->with && (hurts || hinders(fight, event))) {
        key.kind = hurts ? FEATURE_HURTS : FEATURE_HINDERS;
        key.parts[FEATURE_NAME] = (int32_t)feature_at(fight, event->with)->name;
        if (event->other)
            key.parts[SOURCE_NAME] = (int32_t)block_of(fight, event->other)->name;
        note_once(runner, key);
    }
}

static void count_moment(Counter *counter, CountKey key, uint64_t trial)
{
    counter_add(counter, (Count){.key = key, .count = 1, .first_trial = trial});
}

/* The third member that a feature hurts in a round makes the moment "three or more". */
static void count_hurt(Counter *counter, const Count *blows, int index, uint64_t trial)
{
    CountKey key = blows[index].key;
    int hurt = 0;
    for (int i = 0; i <= index; i++) {
        key.parts[MOMENT_NUMBER] = blows[i].key.parts[MOMENT_NUMBER];
        hurt += memcmp(&blows[i].key, &key, sizeof key) == 0;
    }
    key.parts[MOMENT_NUMBER] = hurt;
    count_moment(counter, key, trial);
}

static void count_by_each_round(Counter *counter, CountKey key, int last_round, uint64_t trial)
{
    for (; key.parts[IN_ROUND] <= last_round; key.parts[IN_ROUND]++)
        count_moment(counter, key, trial);
}

static int first_side_size(const fray_scenario *scenario)
{
    int size = 0;
    while (scenario->members.items[size].side == 0)
        size++;
    return size;
}

/* That the whole side drops is the defeat itself, and no moment of it. */
static void count_fight(Counter *counter, const Observer *observer, uint64_t trial)
{
    const Runner *runner = &observer->runner;
    int side_size = first_side_size(runner->scenario);
    int dropped = 0;
    count_moment(counter, (CountKey){.kind = ANY_FIGHT}, trial);
    for (int i = 0; i < runner->blows.count; i++) {
        CountKey key = runner->blows.items[i].key;
        if (is_about_a_feature(key)) {
            count_hurt(counter, runner->blows.items, i, trial);
            continue;
        }
        if (side_size > 1)
            count_by_each_round(counter, key, observer->last_round, trial);
        key.kind = SEVERAL_DROP;
        key.parts[MOMENT_NUMBER] = ++dropped;
        if (dropped < side_size)
            count_by_each_round(counter, key, observer->last_round, trial);
    }
}

static void free_observer(void *state)
{
    Observer *observer = state;
    runner_free(&observer->runner);
    deallocate(observer);
}

static void *new_observer(void *context, Interrupt *interrupt)
{
    const MomentSearch *search = context;
    Observer *observer = allocate_zeroed(1, sizeof *observer);
    if (!observer)
        return NULL;
    if (!runner_init(&observer->runner, search->scenario, interrupt)) {
        free_observer(observer);
        return NULL;
    }
    observer->runner.fight.host.harmed = NULL;
    observer->runner.fight.host.listen = observe;
    observer->last_round = search->last_round;
    return observer;
}

static bool observe_trial(void *context, void *state, uint64_t trial, void *tally, fray_error *error)
{
    const MomentSearch *search = context;
    Observer *observer = state;
    Moments *moments = tally;
    if (!play_trial(&observer->runner, search->options->seed, trial, error))
        return false;
    int winner = observer->runner.world->winner;
    if (winner != NO_SIDE)
        count_fight(winner == 0 ? &moments->wins : &moments->defeats, observer, trial);
    return true;
}

static void *new_moments(void *context)
{
    return allocate_zeroed(1, sizeof(Moments));
}

static void add_moments(void *into, const void *from)
{
    Moments *total = into;
    const Moments *more = from;
    counter_merge(&total->defeats, &more->defeats);
    counter_merge(&total->wins, &more->wins);
}

static void free_moments(void *tally)
{
    Moments *moments = tally;
    if (!moments)
        return;
    deallocate(moments->defeats.slots);
    deallocate(moments->wins.slots);
    deallocate(moments);
}

/* Pass 0 is the trials that a simulation plays, and pass 1 as many after them. NULL on failure. */
static Moments *play_pass(MomentSearch search, uint64_t pass, fray_error *error)
{
    Job job = {.context = &search,
               .new_state = new_observer,
               .free_state = free_observer,
               .play = observe_trial,
               .new_tally = new_moments,
               .add_tally = add_moments,
               .free_tally = free_moments};
    uint64_t first = pass * search.options->trials;
    TrialRange range = {.first = first,
                        .end = first + search.options->trials,
                        .done_before = search.done_before + first,
                        .total = search.total};
    Moments *moments = new_moments(NULL);
    if (!moments) {
        out_of_memory(error);
        return NULL;
    }
    bool cancelled = false;
    bool played = share_out(&job, search.options, range, moments, &cancelled, error);
    if (played && cancelled)
        played = fail_as_cancelled(error);
    if (played && (moments->defeats.failed || moments->wins.failed))
        played = out_of_memory(error);
    if (!played) {
        free_moments(moments);
        return NULL;
    }
    counter_sort(&moments->defeats);
    counter_sort(&moments->wins);
    return moments;
}

static Count count_of(const Counter *sorted, CountKey key)
{
    Counts counts = counts_of_kind(sorted, key.kind);
    for (int part = 0; part < KEY_PARTS; part++)
        counts = counts_with(counts, part, key.parts[part]);
    return counts.first == counts.end ? (Count){0} : *counts.first;
}

static uint64_t fights_in(const Counter *sorted)
{
    return count_of(sorted, (CountKey){.kind = ANY_FIGHT}).count;
}

static fray_chance share_with(const Counter *sorted, CountKey moment)
{
    return wilson(count_of(sorted, moment).count, fights_in(sorted));
}

/* ANY_FIGHT if none is commoner in defeats. Of two that tell as much, the one that hurts more says more. */
static CountKey most_telling(const Moments *moments)
{
    CountKey best = {.kind = ANY_FIGHT};
    double widest = 0;
    for (int i = 0; i < moments->defeats.used; i++) {
        CountKey key = moments->defeats.slots[i].key;
        double gap = share_with(&moments->defeats, key).p - share_with(&moments->wins, key).p;
        bool hurts_more = is_about_a_feature(key) && best.kind == key.kind &&
                          key.parts[MOMENT_NUMBER] > best.parts[MOMENT_NUMBER];
        if (key.kind != ANY_FIGHT && (gap > widest || (gap == widest && hurts_more))) {
            best = key;
            widest = gap;
        }
    }
    return best;
}

static void write_moment(Writer *out, const fray_scenario *scenario, CountKey moment)
{
    const Content *content = content_of(scenario);
    const char *side = text_of(content, scenario->sides.items[0]);
    int number = moment.parts[MOMENT_NUMBER], round = moment.parts[IN_ROUND];
    if (is_about_a_feature(moment)) {
        if (moment.parts[SOURCE_NAME])
            write_text(out, "%s's ", text_of(content, (TextRef)moment.parts[SOURCE_NAME]));
        write_text(out, "%s %s %d or more of %s", text_of(content, (TextRef)moment.parts[FEATURE_NAME]),
                   moment.kind == FEATURE_HURTS ? "hurts" : "takes hold of", number, side);
    } else if (moment.kind == MEMBER_DROPS) {
        NameTable names = name_table_of(scenario, scenario->start);
        char name[CREATURE_NAME_BYTES];
        creature_name(&names, (CreatureId)number, name);
        write_text(out, "%s drops", name);
    } else {
        write_text(out, "%d or more of %s drop", number, side);
    }
    write_text(out, " %s round %d", is_about_a_feature(moment) || round == 1 ? "in" : "by", round);
}

/* Rounding never turns "nearly all" into all, or "a few" into none. */
static int whole_percent(double share)
{
    int percent = (int)lround(100 * share);
    return share > 0 && share < 1 ? clamp(percent, 1, 99) : percent;
}

static json_t *moment_json(const MomentSearch *search, const Moments *moments, CountKey moment)
{
    uint64_t defeats = fights_in(&moments->defeats), wins = fights_in(&moments->wins);
    fray_chance in_defeats = share_with(&moments->defeats, moment),
                in_wins = share_with(&moments->wins, moment);
    bool can_compare = defeats >= FEWEST_OF_EACH_ENDING && wins >= FEWEST_OF_EACH_ENDING;
    bool found = can_compare && in_defeats.low > in_wins.high;
    json_t *json =
        json_pack("{sb sI sI}", "found", found, "defeats", (json_int_t)defeats, "wins", (json_int_t)wins);
    Writer text = {0};
    if (found) {
        write_text(&text, "In %d%% of defeats ", whole_percent(in_defeats.p));
        write_moment(&text, search->scenario, moment);
        write_text(&text, ". That happens in %d%% of wins.", whole_percent(in_wins.p));
        put(&json, "in_defeats", interval_json(in_defeats));
        put(&json, "in_wins", interval_json(in_wins));
        put(&json, "trial", count_json(count_of(&moments->defeats, moment).first_trial));
    } else if (can_compare) {
        write_text(&text, "No early moment is clearly more common in defeats than in wins.");
    } else {
        write_text(
            &text, "There are too few %s to tell what decides a loss: %" PRIu64 " in %" PRIu64 " fights.",
            defeats <= wins ? "defeats" : "wins", defeats <= wins ? defeats : wins, search->options->trials);
    }
    put(&json, "text", text.failed ? NULL : json_string(text.text));
    deallocate(text.text);
    return json;
}

/* The best of many moments looks better than it is, so it is chosen on other trials than it is counted on. */
json_t *turning_point_json(const MomentSearch *search, fray_error *error)
{
    Moments *counted = play_pass(*search, 0, error);
    Moments *chosen_from = counted ? play_pass(*search, 1, error) : NULL;
    json_t *json = NULL;
    if (chosen_from) {
        json = moment_json(search, counted, most_telling(chosen_from));
        if (!json)
            out_of_memory(error);
    }
    free_moments(counted);
    free_moments(chosen_from);
    return json;
}
