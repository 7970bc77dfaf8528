#include "odds/sim/report_json.h"

#include "engine/content/describe.h"
#include "engine/content/gaps.h"
#include "engine/content/offense.h"
#include "odds/sim/spreads.h"
#include "odds/sim/statistics.h"
#include "odds/sim/trial.h"
#include "odds/sim/verdict.h"
#include "odds/sim/xp.h"

json_t *interval_json(fray_chance chance)
{
    return json_pack("{sf sf sf}", "p", chance.p, "low", chance.low, "high", chance.high);
}

json_t *chance_json(const fray_report *report, uint64_t count)
{
    return interval_json(wilson(count, report->totals->trials));
}

json_t *mean_json(const fray_report *report, uint64_t total)
{
    return json_real(report->totals->trials ? (double)total / (double)report->totals->trials : 0);
}

static json_t *side_report_json(const fray_report *report, const NameTable *names, int side)
{
    const SideCounts *counts = &report->sides[side];
    json_t *json = json_object();
    put(&json, "name", side_json(names, side));
    put(&json, "win", chance_json(report, counts->wins));
    put(&json, "any_down", chance_json(report, counts->any_down));
    put(&json, "all_down", chance_json(report, counts->all_down));
    put(&json, "any_death", chance_json(report, counts->any_death));
    put(&json, "hp_lost", hp_lost_json(report, side));
    put(&json, "harm", harm_json(report, side));
    put(&json, "falls", falls_json(report, side));
    return json;
}

static const char *fate_at_zero(const Creature *who)
{
    if (has_rule(who, RULE_LINGERS))
        return "lingers";
    if (who->player)
        return "death_saves";
    return who->derived.hooks & BIT64(WHEN_DROPPING) ? "may_survive" : "dies";
}

static json_t *main_attack_json(const Content *content, const Block *block)
{
    MainAttack best = main_attack(content, block);
    if (!best.attack)
        return json_null();
    Writer out = {0};
    if (best.times > 1)
        write_text(&out, "%d x ", best.times);
    write_text(&out, "%s: ", text_of(content, best.attack->name));
    describe_attack(&out, content, block, best.attack);
    json_t *json = out.failed ? NULL : json_string(out.text);
    deallocate(out.text);
    return json;
}

static json_t *used_json(const fray_report *report, const NameTable *names, CreatureId id)
{
    const Content *content = names->content;
    const Creature *who = &names->world->creatures[id];
    json_t *slots = json_array();
    for (int level = 0; level < who->slot_levels; level++)
        push(&slots,
             json_pack("{si so si}", "level", level + 1, "mean",
                       mean_json(report, report->creatures[id].slots[level]), "of", who->slots[level]));
    json_t *uses = json_array();
    Counts counts = counts_with(counts_of_kind(&report->counter, COUNT_USE), USE_MEMBER, id);
    FOR_FEATURES (ref, content_block(content, who->true_block)) {
        uint64_t spent = sum_of_counts(counts_with(counts, USE_FEATURE, ref));
        if (spent)
            push(&uses,
                 json_pack("{ss so so si}", "id", feature_id(content, ref), "name",
                           text_json(content, content_feature(content, ref)->name), "mean",
                           mean_json(report, spent), "of", content_feature(content, ref)->limits.uses));
    }
    return json_pack("{so so}", "slots", slots, "uses", uses);
}

static json_t *precasts_json(const fray_scenario *scenario, CreatureId id)
{
    json_t *spells = json_array();
    for (const Command *cast = scenario->precasts.items; cast && cast->actor; cast++) {
        if (cast->actor == id && cast->verb == VERB_CAST)
            push(&spells,
                 text_json(content_of(scenario), content_feature(content_of(scenario), cast->with)->name));
    }
    return spells;
}

static json_t *member_report_json(const fray_report *report, const NameTable *names, CreatureId id)
{
    const Creature *who = &names->world->creatures[id];
    const Block *block = content_block(names->content, who->block);
    const CreatureCounts *counts = &report->creatures[id];
    const Member *member = &report->scenario->members.items[id - 1];
    json_t *json = json_object();
    put(&json, "id", creature_json(names, id));
    put(&json, "name", name_json(names, id));
    put(&json, "side", side_json(names, who->side));
    put(&json, "creature", text_json(names->content, block->id));
    put(&json, "at", point_json(corner_of(who->box)));
    if (report->player_names && *report->player_names[id - 1])
        put(&json, "tactics", json_string(report->player_names[id - 1]));
    else
        put(&json, "tactics", word_json(&tactics_words, member->style.tactics));
    put(&json, "ac", json_integer(member->ac_once_prepared ? member->ac_once_prepared : who->stats.ac));
    put(&json, "precast", precasts_json(report->scenario, id));
    put(&json, "hp", json_integer(who->hp));
    put(&json, "max_hp", json_integer(who->max_hp));
    put(&json, "main_attack", main_attack_json(names->content, block));
    put(&json, "death_saves", json_boolean(who->player));
    put(&json, "at_zero", json_string(fate_at_zero(who)));
    put(&json, "damage_dealt", mean_json(report, counts->dealt));
    put(&json, "damage_taken", mean_json(report, counts->taken));
    put(&json, "drop", chance_json(report, counts->drops));
    put(&json, "death", chance_json(report, counts->deaths));
    put(&json, "used", used_json(report, names, id));
    return json;
}

static int nearest_foes_feet(const fray_scenario *scenario)
{
    Fight fight = fight_for(scenario);
    fight.world = scenario->start;
    int least = INT32_MAX;
    FOR_CREATURES (a, fight.world) {
        FOR_CREATURES (b, fight.world) {
            if (are_enemies(&fight, a, b))
                least = min_of(least, feet_apart(&fight, a, b));
        }
    }
    return least;
}

static json_t *ground_json(const fray_scenario *scenario)
{
    const Board *board = &scenario->board;
    json_t *json = json_pack("{s[ii]}", "size", board->width, board->height);
    put(&json, "name", scenario->ground ? text_json(content_of(scenario), scenario->ground) : json_null());
    put(&json, "assumed", json_boolean(!scenario->map_stated));
    put(&json, "open", json_boolean(!(board->kinds & CELL_TERRAIN)));
    put(&json, "light", word_json(&light_words, (int)board->light));
    put(&json, "ceiling",
        board->roofed ? json_integer((json_int_t)board->ceiling * FEET_PER_SQUARE) : json_null());
    put(&json, "underwater", json_boolean(board->flooded));
    put(&json, "distance", json_integer(nearest_foes_feet(scenario)));
    return json;
}

static json_t *house_rules_json(const Settings *settings)
{
    json_t *rules = json_array();
    if (settings->rolled_hp)
        push(&rules, json_string("rolled_hp"));
    if (settings->long_diagonals)
        push(&rules, json_string("diagonals_5_10_5"));
    if (settings->flanking)
        push(&rules, json_string("flanking"));
    return rules;
}

/* Walls part the sides in every trial or in none, so a report has only one cause. */
json_t *stalemate_json(const fray_report *report)
{
    Counts counts = counts_of_kind(&report->counter, COUNT_STALEMATE);
    if (counts.first == counts.end)
        return json_null();
    bool walled_off = counts.first->key.parts[STALEMATE_CAUSE] == STALEMATE_WALLED_OFF;
    return json_pack("{ss so}", "cause", walled_off ? "walled_off" : "deadlocked", "fights",
                     chance_json(report, sum_of_counts(counts)));
}

json_t *unmodelled_json(const fray_scenario *scenario)
{
    json_t *lines = json_array();
    for (int i = 0; i < scenario->unmodelled.count; i++)
        push(&lines, text_json(content_of(scenario), scenario->unmodelled.items[i].text));
    return lines;
}

/* The name of each stat block in the fight that has nothing of its own to harm a foe with. */
static json_t *unarmed_json(const fray_scenario *scenario)
{
    const Content *content = content_of(scenario);
    json_t *names = json_array();
    for (int i = 0; i < scenario->members.count; i++) {
        const Block *block = content_block(content, scenario->members.items[i].block);
        bool is_new = true;
        for (int before = 0; before < i && is_new; before++)
            is_new = content_block(content, scenario->members.items[before].block)->key != block->key;
        if (is_new && !block->object && !block->character && !has_working_attack(content, block))
            push(&names, text_json(content, block->name));
    }
    return names;
}

static json_t *fact_chances_json(const fray_report *report)
{
    const fray_facts *named = &report->scenario->story.named;
    Counts counts = counts_of_kind(&report->counter, COUNT_FACT);
    json_t *facts = json_array();
    for (int i = 0; i < named->count; i++)
        push(&facts,
             json_pack("{so so}", "fact", fact_json(named->items[i].text, named->items[i].size), "holds",
                       chance_json(report, sum_of_counts(counts_with(counts, FACT_NUMBER, i)))));
    return facts;
}

/* Whether the first side has characters who are past level 1, and not one magic item among its characters. */
static bool lacks_magic_items(const fray_scenario *scenario)
{
    bool any_is_due_some = false;
    for (int i = 0; i < scenario->members.count && scenario->members.items[i].side == 0; i++) {
        const Block *block = content_block(content_of(scenario), scenario->members.items[i].block);
        if (block->has_magic_items)
            return false;
        any_is_due_some |= block->character && block->level > 1;
    }
    return any_is_due_some;
}

json_t *report_json(const fray_report *report)
{
    const fray_scenario *scenario = report->scenario;
    NameTable names = name_table_of(scenario, scenario->start);
    json_t *sides = json_array();
    for (int side = 0; side < names.side_count; side++)
        push(&sides, side_report_json(report, &names, side));
    json_t *creatures = json_array();
    for (CreatureId id = 1; id <= scenario->members.count; id++)
        push(&creatures, member_report_json(report, &names, id));

    json_t *json = json_object();
    put(&json, "version", json_string(fray_version()));
    put(&json, "name", text_json(names.content, scenario->name));
    put(&json, "seed", seed_json(report->seed));
    put(&json, "trials", count_json(report->totals->trials));
    put(&json, "ground", ground_json(scenario));
    put(&json, "knowledge", json_string(scenario->settings.knows_stat_blocks ? "stat_blocks" : "observed"));
    put(&json, "house_rules", house_rules_json(&scenario->settings));
    put(&json, "lacks_magic_items", json_boolean(lacks_magic_items(scenario)));
    put(&json, "sides", sides);
    put(&json, "draw", chance_json(report, report->totals->draws));
    put(&json, "stalemate", stalemate_json(report));
    put(&json, "rounds", rounds_json(report));
    put(&json, "creatures", creatures);
    put(&json, "typical_trial", count_json(typical_trial(report)));
    put(&json, "best_trial", count_json(report->best.trial));
    put(&json, "worst_trial", count_json(report->worst.trial));
    put(&json, "play", play_json(report));
    put(&json, "room", room_json(report));
    put(&json, "unmodelled", unmodelled_json(scenario));
    put(&json, "likely_to_matter", json_integer(scenario->serious_gaps));
    put(&json, "no_working_attack", unarmed_json(scenario));
    put(&json, "facts", fact_chances_json(report));
    XpRating xp = rate_by_xp(scenario);
    if (xp.rating)
        put(&json, "xp", json_pack("{sI ss}", "total", (json_int_t)xp.total, "rating", xp.rating));
    if (report->cancelled)
        put(&json, "cancelled", json_true());
    put(&json, "verdict", verdict_json(json));
    return json;
}

char *fray_report_json(const fray_report *report)
{
    if (!report)
        return NULL;
    return dump_line(report_json(report));
}
