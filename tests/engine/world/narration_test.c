/* Narration, read as a person reads it: by its words and numbers alone. */
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

enum { MOST_OPEN_ROLLS = 256 };

/* The damage that has been told of this turn, in the order told. Rolls nest, as when a Reaction answers a
 * hit, and one roll serves all in an area, so a line of damage must be the sum of some run of them. */
typedef struct {
    struct {
        int amount;
        bool is_of_the_last_attack;
    } parts[MOST_OPEN_ROLLS];
    int count, checked, hits_checked;
} Tally;

static int last_number_in(const char *line)
{
    const char *space = strrchr(line, ' ');
    return (int)strtol(space + 1, NULL, 10);
}

/* A line says what was dealt in brackets, unless that is just what was taken. */
static int dealt_according_to(const char *line)
{
    const char *dealt = strstr(line, " dealt");
    if (!dealt)
        return (int)strtol(strstr(line, " takes ") + strlen(" takes "), NULL, 10);
    while (dealt[-1] != '(')
        dealt--;
    return (int)strtol(dealt, NULL, 10);
}

static bool some_run_adds_up_to(const Tally *tally, int dealt)
{
    for (int first = 0; first < tally->count; first++) {
        int sum = 0;
        for (int last = first; last < tally->count; last++) {
            sum += tally->parts[last].amount;
            if (max_of(0, sum) == dealt)
                return true;
        }
    }
    return dealt == 0;
}

static int sum_of_last_attack(const Tally *tally)
{
    int sum = 0;
    for (int i = 0; i < tally->count; i++) {
        if (tally->parts[i].is_of_the_last_attack)
            sum += tally->parts[i].amount;
    }
    return max_of(0, sum);
}

typedef struct {
    Tally tally;
    bool in_attack; /* an attack has been rolled, and no damage has been taken since */
} Audit;

static void read_damage(Audit *audit, const fray_event *event, const char *line)
{
    Tally *tally = &audit->tally;
    int dealt = dealt_according_to(line);
    if (audit->in_attack && fray_event_number(event, "hit")) {
        if (sum_of_last_attack(tally) != dealt)
            fail_msg("%d was told before \"%s\"", sum_of_last_attack(tally), line);
        tally->hits_checked++;
    } else if (!fray_event_number(event, "hit") && fray_event_word(event, "with") &&
               !strstr(line, " from ")) {
        fail_msg("\"%s\" names no source", line);
    } else if (!strstr(line, "; halved") && !some_run_adds_up_to(tally, dealt)) {
        fail_msg("no rolls add up to \"%s\"", line);
    }
    tally->checked++;
    audit->in_attack = false;
}

static void read_line(void *context, const fray_event *event)
{
    Audit *audit = context;
    Tally *tally = &audit->tally;
    const char *kind = fray_event_kind(event);
    char *line = fray_event_narrate(event, NULL);
    if (strcmp(kind, "turn_starts") == 0)
        tally->count = 0;
    if (strcmp(kind, "attack_roll") == 0) {
        for (int i = 0; i < tally->count; i++)
            tally->parts[i].is_of_the_last_attack = false;
        audit->in_attack = true;
    } else if (strcmp(kind, "dice") == 0 && fray_event_word(event, "types")) {
        assert_true(tally->count < MOST_OPEN_ROLLS);
        tally->parts[tally->count].amount = last_number_in(line);
        tally->parts[tally->count++].is_of_the_last_attack = audit->in_attack;
    } else if (strcmp(kind, "damage") == 0 && fray_event_word(event, "types")) {
        read_damage(audit, event, line);
    }
    fray_free(line);
}

TEST(the_numbers_told_add_up_to_the_damage_dealt)
{
    static const char *const classes[] = {"barbarian", "bard",   "cleric", "druid",    "fighter", "monk",
                                          "paladin",   "ranger", "rogue",  "sorcerer", "warlock", "wizard"};
    static const char *const foes[] = {"{creature: ogre, count: 4}",
                                       "{creature: young-red-dragon}, {creature: shadow, count: 2}",
                                       "{creature: mage}, {creature: troll}, {creature: azer-sentinel}",
                                       "{creature: vampire-spawn, count: 2}, {creature: priest}"};
    enum { FIGHTS = 48 };
    Audit audit = {0};
    for (int fight = 0; fight < FIGHTS; fight++) {
        char text[512];
        snprintf(
            text, sizeof text,
            "round_limit: 5\ndistance: 10\nmap: {size: [14, 14]}\nsides:\n"
            "- [{class: %s, level: %d, tactics: %s}, {class: %s, level: 7, weapons: [scimitar +1, dagger]}]\n"
            "- [%s]\n",
            classes[fight % COUNT_OF(classes)], 3 + fight / 3, fight % 5 ? "smart" : "random",
            classes[fight * 5 % COUNT_OF(classes)], foes[fight / 3 % COUNT_OF(foes)]);
        fray_scenario *scenario = scenario_of(text);
        fray_encounter *encounter = begun(scenario, (uint64_t)fight, 0);
        assert_true(fray_encounter_run(encounter, read_line, &audit, NULL));
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
    assert_true(audit.tally.hits_checked > FIGHTS);
    assert_true(audit.tally.checked > audit.tally.hits_checked);
}

/* The narration of the last of these lines of the pipe, for the caller to free. */
static char *told_of(const char *scenario_text, const char *const *requests, int count)
{
    fray_scenario *scenario = scenario_of(scenario_text);
    fray_encounter *encounter = begun(scenario, 1, 0);
    for (int i = 0; i < count; i++) {
        char *reply = fray_pipe_reply(encounter, requests[i], strlen(requests[i]));
        assert_contains(reply, "\"ok\":true");
        fray_free(reply);
    }
    Writer told = {0};
    for (int i = 0; i < fray_encounter_event_count(encounter); i++) {
        char *line = fray_event_narrate(fray_encounter_event(encounter, i), NULL);
        write_text(&told, "%s\n", line);
        fray_free(line);
    }
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return writer_finish(&told);
}

static const char casters_fight[] =
    "order: [ada, goblin-warrior-1, goblin-warrior-2]\nsides:\n"
    "- [{name: Ada, class: wizard, level: 7, species: human, precast: [], at: [0, 5], weapons: [dagger +1],\n"
    "    abilities: {dex: 14}, feats: [], spells: [magic-missile, wall-of-fire]}]\n"
    "- [{creature: goblin-warrior, count: 2, hp: 90, at: [[1, 5], [6, 5]]}]\n";

TEST(every_target_is_named)
{
    const char *cast = "{\"do\": \"cast\", \"actor\": \"ada\", \"with\": \"magic-missile\", "
                       "\"targets\": [\"goblin-warrior-1\", \"goblin-warrior-2\", \"goblin-warrior-1\"]}";
    char *told = told_of(casters_fight, &cast, 1);
    assert_contains(told, "Ada casts Magic Missile on Goblin Warrior 1 and Goblin Warrior 2\n");
    free(told);
}

TEST(a_wall_is_told_once_and_named_as_the_source_of_its_damage)
{
    const char *requests[] = {
        "{\"force\": {\"d20\": [1], \"d8\": [8, 8, 8, 8, 8]}}",
        "{\"do\": \"cast\", \"actor\": \"ada\", \"with\": \"wall-of-fire\", \"point\": [6, 5]}"};
    char *told = told_of(casters_fight, requests, COUNT_OF(requests));
    assert_contains(told, "Goblin Warrior 2 takes 40 fire damage from Ada's Wall of Fire");
    assert_contains(told, "Wall of Fire lies at");
    assert_null(strstr(strstr(told, " lies at") + 1, " lies at"));
    free(told);
}

TEST(a_reroll_says_that_it_hit_and_a_magic_bonus_is_in_the_sum)
{
    const char *requests[] = {
        "{\"force\": {\"d20\": [2, 15], \"d4\": [4]}}",
        "{\"do\": \"attack\", \"actor\": \"ada\", \"with\": \"dagger\", \"target\": \"goblin-warrior-1\"}",
        "{\"do\": \"use\", \"actor\": \"ada\", \"with\": \"heroic-inspiration\"}"};
    char *told = told_of(casters_fight, requests, COUNT_OF(requests));
    assert_contains(told, "Ada's roll is changed by Heroic Inspiration: d20 [15] + 6 = 21: hit\n");
    assert_contains(told, "1d4+3 piercing: [4] + 3 = 7\n");
    free(told);
}

TEST(names_tell_creatures_apart)
{
    fray_scenario *scenario = scenario_of("sides:\n- [{id: p1, name: Dame d'Arcy, class: fighter, level: 1}, "
                                          "{id: hero, class: rogue, level: 1},\n"
                                          "   {class: wizard, level: 1}, {id: a, name: Bob, creature: "
                                          "guard}, {id: b, name: Bob, creature: guard}]\n"
                                          "- [{creature: will-o-wisp, count: 2}, {id: boss, creature: ogre, "
                                          "hp: 99}, {id: g, name: Grik, creature: ogre}]\n");
    static const char *const names[][2] = {{"p1", "Dame d'Arcy"},
                                           {"hero", "Hero"},
                                           {"wizard", "Wizard"},
                                           {"a", "A"},
                                           {"b", "B"},
                                           {"will-o-wisp-2", "Will-o'-Wisp 2"},
                                           {"boss", "Boss"},
                                           {"g", "Grik"}};
    fray_encounter *encounter = begun(scenario, 1, 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *name = fray_world_name(fray_encounter_view(encounter, NULL, NULL), names[i][0]);
        assert_string_equal(name, names[i][1]);
        fray_free(name);
    }
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_numbers_told_add_up_to_the_damage_dealt),
        cmocka_unit_test(every_target_is_named),
        cmocka_unit_test(a_wall_is_told_once_and_named_as_the_source_of_its_damage),
        cmocka_unit_test(a_reroll_says_that_it_hit_and_a_magic_bonus_is_in_the_sum),
        cmocka_unit_test(names_tell_creatures_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
