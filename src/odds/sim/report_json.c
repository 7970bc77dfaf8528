/* A simulation's report. docs/reports.md explains each key. */
#include "odds/sim/report_json.h"
#include "engine/content/describe.h"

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

static json_t *sides_json(const fray_report *report, const NameTable *name_table)
{
    json_t *sides = json_array();
    for (int i = 0; i < name_table->side_count; i++) {
        SideCounts counts = report->sides[i];
        push(&sides,
             json_pack("{so so so so so so so so}", "name", side_json(name_table, i), "win",
                       chance_json(report, counts.wins), "any_down", chance_json(report, counts.any_down),
                       "all_down", chance_json(report, counts.all_down), "any_death",
                       chance_json(report, counts.any_death), "hp_lost", hp_lost_json(report, i), "harm",
                       harm_json(report, i), "falls", falls_json(report, i)));
    }
    return sides;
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
    free(out.text);
    return json;
}

static json_t *used_json(const fray_report *report, const NameTable *name_table, CreatureId id)
{
    const Creature *who = &name_table->world->creatures[id];
    const Block *block = content_block(name_table->content, who->true_block);
    json_t *slots = json_array(), *uses = json_array();
    for (int level = 0; level < who->slot_levels; level++)
        push(&slots,
             json_pack("{si so si}", "level", level + 1, "mean",
                       mean_json(report, report->creatures[id].slots[level]), "of", who->slots[level]));
    Counts counts = counts_with(counts_of_kind(&report->counter, COUNT_USE), 0, id);
    FOR_FEATURES (ref, block) {
        uint64_t spent = sum_of_counts(counts_with(counts, 1, ref));
        if (spent)
            push(&uses, json_pack("{ss so si}", "id", feature_id(name_table->content, ref), "mean",
                                  mean_json(report, spent), "of",
                                  content_feature(name_table->content, ref)->limits.uses));
    }
    return json_pack("{so so}", "slots", slots, "uses", uses);
}

static json_t *creatures_json(const fray_report *report, const NameTable *name_table)
{
    json_t *creatures = json_array();
    FOR_CREATURES (id, name_table->world) {
        const Creature *who = &name_table->world->creatures[id];
        const Block *block = content_block(name_table->content, who->block);
        CreatureCounts counts = report->creatures[id];
        push(&creatures,
             json_pack("{so so so so so si si si so sb ss so so so so so}", "id",
                       creature_json(name_table, id), "side", side_json(name_table, who->side), "creature",
                       text_json(name_table->content, block->id), "at", point_json(corner_of(who->box)),
                       "tactics",
                       word_json(&tactics_words, report->scenario->members.items[id - 1].style.tactics), "ac",
                       who->stats.ac, "hp", who->hp, "max_hp", who->max_hp, "main_attack",
                       main_attack_json(name_table->content, block), "death_saves", who->player, "at_zero",
                       fate_at_zero(who), "damage_dealt", mean_json(report, counts.dealt), "damage_taken",
                       mean_json(report, counts.taken), "drop", chance_json(report, counts.drops), "death",
                       chance_json(report, counts.deaths), "used", used_json(report, name_table, id)));
    }
    return creatures;
}

static int nearest_foes_feet(const fray_scenario *scenario)
{
    Fight fight = fight_for(scenario);
    fight.world = scenario->start;
    int least = INT32_MAX;
    FOR_CREATURES (a, fight.world) {
        FOR_CREATURES (b, fight.world)
            least = are_enemies(&fight, a, b) ? min_of(least, feet_apart(&fight, a, b)) : least;
    }
    return least;
}

static json_t *ground_json(const fray_scenario *scenario)
{
    const Board *board = &scenario->board;
    return json_pack("{s[ii] sb sb so so sb si}", "size", board->width, board->height, "assumed",
                     !scenario->map_stated, "open", !(board->kinds & CELL_TERRAIN), "light",
                     word_json(&light_words, (int)board->light), "ceiling",
                     board->roofed ? json_integer((json_int_t)board->ceiling * FEET_PER_SQUARE) : json_null(),
                     "underwater", board->flooded, "distance", nearest_foes_feet(scenario));
}

static json_t *house_rules_json(const Settings *settings)
{
    static const char *const names[] = {"rolled_hp", "diagonals_5_10_5", "flanking"};
    return words_json(&(Vocabulary){"", COUNT_OF(names), names},
                      settings->rolled_hp | settings->long_diagonals << 1 | settings->flanking << 2);
}

json_t *unmodelled_json(const fray_scenario *scenario)
{
    json_t *lines = json_array();
    for (int i = 0; i < scenario->unmodelled.count; i++)
        push(&lines, text_json(content_of(scenario), scenario->unmodelled.items[i]));
    return lines;
}

static json_t *fact_chances_json(const fray_report *report)
{
    const fray_facts *named = &report->scenario->story.named;
    Counts counts = counts_of_kind(&report->counter, COUNT_FACT);
    json_t *facts = json_array();
    for (int i = 0; i < named->count; i++)
        push(&facts, json_pack("{so so}", "fact", fact_json(named->items[i].text, named->items[i].size),
                               "holds", chance_json(report, sum_of_counts(counts_with(counts, 0, i)))));
    return facts;
}

json_t *report_json(const fray_report *report)
{
    const fray_scenario *scenario = report->scenario;
    NameTable name_table = name_table_of(scenario, scenario->start);
    json_t *json = json_pack(
        "{ss so so so so ss so so so so so so so so so so}", "version", fray_version(), "name",
        text_json(name_table.content, scenario->name), "seed", seed_json(report->seed), "trials",
        count_json(report->totals->trials), "ground", ground_json(scenario), "knowledge",
        scenario->settings.knows_stat_blocks ? "stat_blocks" : "observed", "house_rules",
        house_rules_json(&scenario->settings), "sides", sides_json(report, &name_table), "draw",
        chance_json(report, report->totals->draws), "rounds", rounds_json(report), "creatures",
        creatures_json(report, &name_table), "typical_trial", count_json(typical_trial(report)), "best_trial",
        count_json(report->best.trial), "worst_trial", count_json(report->worst.trial), "play",
        play_json(report), "unmodelled", unmodelled_json(scenario));
    put(&json, "facts", fact_chances_json(report));
    int64_t total;
    const char *rating;
    if (rate_by_xp(scenario, &total, &rating))
        put(&json, "xp", json_pack("{sI ss}", "total", (json_int_t)total, "rating", rating));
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
