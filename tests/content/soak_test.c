/* Every creature, spell and default character fights, under `random` and under `smart`, and is saved and
 * reopened in mid-fight. What `smart` never uses must have its reason in unused.txt. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/base/names.h"
#include "engine/rules/movement/stride.h"
#include "odds/sim/trial.h"
#include "support.h"

typedef struct {
    const char *text;
    const Content *content;
    const Fight *fight;
    LIST_OF(int32_t) used; /* the keys of the features that the first side has used */
    int without_reason;
    bool saves_next_fight;
    fray_rng when_to_save;
} Soak;

static Soak soak;

static bool was_used(int32_t key)
{
    for (int i = 0; i < soak.used.count; i++) {
        if (soak.used.items[i] == key)
            return true;
    }
    return false;
}

static void note_use(const Feature *feature)
{
    if (!was_used(feature->key))
        assert_true(list_add(&soak.used, feature->key));
}

/* Only one that passes through walls, or tunnels under them, may be in one. */
static void assert_is_not_walled_in(const Creature *who)
{
    Ground ground = ground_of(soak.fight);
    if (is_present(who) && who->box.z >= 0 &&
        (cell_at(&ground, who->box.x, who->box.y) & solid_cells(who) & CELL_WALL))
        fail_msg("%s is in the wall at %d, %d\n%s", text_of(soak.content, who->id), who->box.x, who->box.y,
                 soak.text);
}

/* One who is down or gone keeps up no spell and no hold. */
static void assert_nothing_outlives_its_keeper(const World *world)
{
    FOR_EFFECTS (effect, world) {
        CreatureId keeper = effect->kind == EFFECT_GRAPPLE ? effect->source : effect->concentrator;
        if (keeper && !is_able(&world->creatures[keeper]))
            fail_msg("%s outlives %s\n%s",
                     text_of(soak.content, content_feature(soak.content, effect->feature)->name),
                     text_of(soak.content, world->creatures[keeper].id), soak.text);
    }
}

static void watch(void *context, const World *world, const Event *event)
{
    const Creature *who = &world->creatures[event->kind == EVENT_joins ? NOBODY : event->who];
    assert_in_range(who->hp, 0, who->max_hp);
    assert_true(who->temp_hp >= 0);
    for (int level = 0; level < SLOT_LEVELS; level++)
        assert_true(who->slots[level] >= 0);
    if (event->kind == EVENT_moves)
        assert_true(on_board(soak.fight->board, box_at(event->moves.to, 1)));
    if (event->kind == EVENT_turn_starts) {
        assert_true(is_present(who) || who->controlled);
        assert_roster_is_current(world);
        assert_is_not_walled_in(who);
        assert_nothing_outlives_its_keeper(world);
    }
    if (!who->home_side &&
        (event->kind == EVENT_uses || event->kind == EVENT_casts || event->kind == EVENT_attack_roll))
        note_use(content_feature(soak.content, event->with));
}

/* Saves at one decision, picked at random. One with more effects in play, or in mid-command, is likelier. */
static void save_in_mid_fight(const fray_scenario *scenario)
{
    enum { MOST_DECISIONS = 80, WEIGHT_OF_A_CHOICE = 8 };
    fray_encounter *encounter = begun(scenario, 1, 0), *picked = NULL;
    int total_weight = 0;
    for (int i = 0; i < MOST_DECISIONS && fray_encounter_waiting(encounter); i++) {
        int weight = 1 + effect_count(encounter->visible);
        if (fray_encounter_is_choice(encounter))
            weight += WEIGHT_OF_A_CHOICE;
        total_weight += weight;
        if (rng_roll(&soak.when_to_save, total_weight) <= weight) {
            fray_encounter_free(picked);
            picked = fray_encounter_copy(encounter, NULL);
        }
        step(encounter);
    }
    assert_reopens_the_same(picked ? picked : encounter);
    fray_encounter_free(picked);
    fray_encounter_free(encounter);
}

static void fight_it_out(const char *text, int trials)
{
    fray_scenario *scenario = scenario_of(text);
    Runner runner;
    fray_error error;
    assert_true(runner_init(&runner, scenario, NULL));
    soak.text = text;
    soak.content = content_of(scenario);
    soak.fight = &runner.fight;
    runner.fight.host.listen = watch;
    for (int trial = 0; trial < trials; trial++) {
        if (!play_trial(&runner, 1, (uint64_t)trial, &error))
            fail_msg("trial %d: %s\n%s", trial, error.message, text);
    }
    runner_free(&runner);
    if (soak.saves_next_fight)
        save_in_mid_fight(scenario);
    soak.saves_next_fight = false;
    fray_scenario_free(scenario);
}

typedef struct {
    const char *map;
    int distance;
    const char *foe_keys;
    int save_dc;
} Setting;

/* The member and a hurt friend, against soldiers and a mage who are about a match for so many Hit Points. */
static void fight_in(Setting setting, const char *member, int hp, const char *tactics, int trials)
{
    char text[2048];
    snprintf(text, sizeof text,
             "map: {size: [28, 18], %s}\ndistance: %d\nround_limit: 12\n"
             "creatures:\n"
             "- {id: soldier, ac: 13, hp: %d, player: true, speed: {walk: 30, swim: 30}, armor: chain-mail, "
             "actions: [{id: longsword, attack: melee, to_hit: %d, damage: 1d8+%d slashing}, "
             "{id: shortbow, attack: ranged, to_hit: 6, range: 80, damage: 1d6+%d piercing}]}\n"
             "sides:\n"
             "- {tactics: %s, members: [%s, {creature: soldier, current_hp: 1}]}\n"
             "- {tactics: %s, members: [{creature: soldier, count: 3, %s}, {creature: soldier, level: 9, "
             "slots: [4, 3, 2, 0, 2], actions: [], "
             "spellcasting: {dc: %d}, spells: [fire-bolt, sacred-flame, bless, hold-person, lightning-bolt, "
             "hold-monster]}]}\n",
             setting.map, setting.distance, 5 + hp / 3, 4 + hp / 30, hp / 25, hp / 30, tactics, member,
             tactics, setting.foe_keys, setting.save_dc);
    fight_it_out(text, trials);
}

static const Setting settings[] = {{"light: bright", 15, "", 10},
                                   {"light: dim", 80, "size: small", 24},
                                   {"underwater: true", 10, "type: undead", 10}};

static void fight_everywhere(const char *member, int hp)
{
    soak.saves_next_fight = true;
    for (int i = 0; i < COUNT_OF(settings); i++)
        fight_in(settings[i], member, hp, "random", 1);
    soak.used.count = 0;
    soak.saves_next_fight = true;
    for (int i = 0; i < COUNT_OF(settings); i++)
        fight_in(settings[i], member, hp, "smart", i ? 1 : 2);
}

enum { MOST_EXCUSED = 128, ENTRY_BYTES = 2 * NAME_BYTES };

/* unused.txt: a line is a reason, and the indented lines after it name what it is for, as OWNER:FEATURE. */
static struct {
    int count;
    char entries[MOST_EXCUSED][ENTRY_BYTES];
    bool needed[MOST_EXCUSED];
} excused;

static void read_excuses(bool of_spells)
{
    char line[256];
    FILE *file = fopen("content/unused.txt", "r");
    assert_non_null(file);
    excused.count = soak.without_reason = 0;
    while (fgets(line, sizeof line, file)) {
        char *rest;
        for (char *word = line[0] == ' ' ? strtok_r(line, " \n", &rest) : NULL; word;
             word = strtok_r(NULL, " \n", &rest)) {
            if ((strncmp(word, "spell:", strlen("spell:")) == 0) != of_spells)
                continue;
            assert_in_range(excused.count, 0, MOST_EXCUSED - 1);
            excused.needed[excused.count] = false;
            snprintf(excused.entries[excused.count++], ENTRY_BYTES, "%s", word);
        }
    }
    fclose(file);
}

static void expect_a_reason(const char *owner, const char *id)
{
    char entry[ENTRY_BYTES];
    snprintf(entry, sizeof entry, "%s:%s", owner, id);
    for (int i = 0; i < excused.count; i++) {
        if (strcmp(excused.entries[i], entry) == 0) {
            excused.needed[i] = true;
            return;
        }
    }
    printf("unused, with no reason: %s\n", entry);
    soak.without_reason++;
}

static void expect_the_list_to_be_exact(void)
{
    for (int i = 0; i < excused.count; i++) {
        if (!excused.needed[i])
            printf("used after all: %s\n", excused.entries[i]);
        soak.without_reason += !excused.needed[i];
    }
    assert_int_equal(soak.without_reason, 0);
}

/* A feature may go unused only because others of its cost do more. It must then be used once they are
 * forbidden. */
static void fight_without_its_rivals(const Block *block, const Feature *feature)
{
    enum { HP_TO_LAST = 100, TRIALS = 6 };
    const Content *content = &builtin_content;
    Writer member = {0};
    write_text(&member, "{creature: %s, hp: %d, tactics: {never: [", text_of(content, block->id),
               block->hp + HP_TO_LAST);
    FOR_FEATURES (ref, block) {
        const Feature *rival = content_feature(content, ref);
        bool is_needed_first = !rival->derived.hostile && feature->requirement;
        if (rival->derived.usable && rival->cost == feature->cost && rival->key != feature->key &&
            !rival->options.index && parent_feature(rival)->key != feature->key && !is_needed_first)
            write_text(&member, "%s, ", text_of(content, rival->id));
    }
    write_text(&member, "]}}");
    char *text = writer_finish(&member);
    assert_non_null(text);
    for (int i = 0; i < COUNT_OF(settings) && !was_used(feature->key); i++)
        fight_in(settings[i], text, block->hp, "smart", TRIALS);
    free(text);
}

static bool is_active(const Feature *feature)
{
    return (feature->derived.usable || feature->timing.moments) && !feature->options.index &&
           feature->support != SUPPORT_NO_COMBAT_EFFECT && !feature->spell.precast;
}

TEST(every_creature_fights)
{
    const Content *content = &builtin_content;
    read_excuses(false);
    for (BlockRef block_ref = 1; block_ref < content->block_count; block_ref++) {
        const Block *block = content_block(content, block_ref);
        char member[NAME_BYTES + 32];
        if (block->unlisted)
            continue;
        snprintf(member, sizeof member, "{creature: %s}", text_of(content, block->id));
        fight_everywhere(member, block->hp);
        FOR_FEATURES (ref, block) {
            const Feature *feature = content_feature(content, ref);
            if (!is_active(feature) || feature->kind == KIND_SPELL || was_used(feature->key))
                continue;
            fight_without_its_rivals(block, feature);
            if (!was_used(feature->key))
                expect_a_reason(text_of(content, block->id), text_of(content, feature->id));
        }
    }
    expect_the_list_to_be_exact();
}

/* Each is its caster's only spell, so it is cast if it is worth anything. */
TEST(every_spell_is_cast)
{
    const Content *content = &builtin_content;
    read_excuses(true);
    for (int i = 0; i < content->shared_count; i++) {
        const Feature *spell = content_feature(content, shared_feature(content, i));
        char member[512];
        if (spell->kind != KIND_SPELL || !is_active(spell) ||
            spell->spell.casting_rounds) /* those are precast */
            continue;
        snprintf(member, sizeof member,
                 "{creature: soldier, hp: 150, armor: none, level: 17, abilities: {int: 18}, slots: [1, 1, "
                 "1, 1, 1, 1, 1, 1, 1], "
                 "weapons: [club], spells: [%s]}",
                 text_of(content, spell->id));
        fight_everywhere(member, 90);
        for (int setting = 0; setting < COUNT_OF(settings) && !was_used(spell->key); setting++)
            fight_in(settings[setting], member, 90, "smart", 5);
        if (!was_used(spell->key))
            expect_a_reason("spell", text_of(content, spell->id));
    }
    expect_the_list_to_be_exact();
}

static const struct {
    const char *id, *main_features[5];
} classes[] = {
    {"barbarian", {"rage", "reckless-attack"}},
    {"bard", {"bardic-inspiration", "cutting-words"}},
    {"cleric", {"healing-word", "spirit-guardians", "preserve-life", "divine-intervention"}},
    {"druid", {"wild-shape", "lands-aid"}},
    {"fighter", {"second-wind", "action-surge"}},
    {"monk", {"flurry-of-blows", "stunning-strike", "deflect-attacks"}},
    {"paladin", {"divine-smite", "lay-on-hands"}},
    {"ranger", {"hunters-mark"}},
    {"rogue", {"sneak-attack", "steady-aim", "uncanny-dodge"}},
    {"sorcerer", {"innate-sorcery"}},
    {"warlock", {"eldritch-blast", "hex"}},
    {"wizard", {"shield", "fireball"}},
};

static void fight_at_level(const char *class, int level)
{
    char member[128], alone[128];
    snprintf(member, sizeof member, "{class: %s, level: %d}", class, level);
    snprintf(alone, sizeof alone, "sides: [[{class: %s, level: %d}], [{creature: ogre}]]", class, level);
    fray_scenario *scenario = scenario_of(alone);
    for (int i = 0; i < fray_scenario_unmodelled_count(scenario); i++) {
        const char *line = fray_scenario_unmodelled(scenario, i);
        if (!strstr(line, "(missing: part of ")) /* A feature may only lack what its spells do. */
            fail_msg("%s: %s", member, line);
    }
    fray_scenario_free(scenario);
    soak.saves_next_fight = true;
    fight_in((Setting){"light: bright", 30, "", 12}, member, 9 * level, "smart", 2);
    snprintf(member, sizeof member, "{class: %s, level: %d, current_slots: [0, 0, 0, 0, 0, 0, 0, 0, 0]}",
             class, level);
    fight_in((Setting){"light: bright", 30, "", 12}, member, 9 * level, "smart", 1);
}

TEST(every_default_character_fights_and_uses_its_main_features)
{
    for (int i = 0; i < COUNT_OF(classes); i++) {
        soak.used.count = 0;
        for (int level = 1; level <= 20; level++)
            fight_at_level(classes[i].id, level);
        for (const char *const *id = classes[i].main_features; *id; id++) {
            for (int level = 1; level <= 20 && !was_used(name_key(*id)); level++) {
                char duel[128];
                snprintf(duel, sizeof duel, "sides: [[{class: %s, level: %d}], [{creature: ogre, hp: 200}]]",
                         classes[i].id, level);
                fight_it_out(duel, 3);
            }
            if (!was_used(name_key(*id)))
                fail_msg("no %s used %s", classes[i].id, *id);
        }
        for (int level = 1; level <= 20; level++) {
            char member[64];
            snprintf(member, sizeof member, "{class: %s, level: %d}", classes[i].id, level);
            fight_in((Setting){"light: bright", 30, "", 12}, member, 9 * level, "random", 1);
        }
    }
}

static void write_random_member(Writer *text, fray_rng *rng)
{
    const Content *content = &builtin_content;
    if (rng_roll(rng, 3) == 1) {
        write_text(text, "{class: %s, level: %d}, ", classes[rng_roll(rng, COUNT_OF(classes)) - 1].id,
                   rng_roll(rng, 20));
        return;
    }
    const Block *block;
    do
        block = content_block(content, rng_roll(rng, content->block_count - 1));
    while (block->unlisted);
    const Feature *spell;
    do
        spell = content_feature(content, shared_feature(content, rng_roll(rng, content->shared_count) - 1));
    while (spell->kind != KIND_SPELL);
    write_text(text, "{creature: %s", text_of(content, block->id));
    if (rng_roll(rng, 3) == 1)
        write_text(text, ", slots: [1, 1, 1, 1, 1, 1, 1, 1, 1], spells: [%s]", text_of(content, spell->id));
    write_text(text, "}, ");
}

static int number_from_environment(const char *name, int usual)
{
    const char *given = getenv(name);
    return given ? (int)strtol(given, NULL, 10) : usual;
}

/* SOAK_FIGHTS asks for a longer run, and SOAK_SEED for another. */
TEST(random_line_ups_fight)
{
    enum { TRIALS = 10 };
    static const char *const tactics[] = {"random", "simple", "smart", "smart"};
    static const char *const grounds[] = {"{size: [24, 16], light: bright}",
                                          "{size: [24, 16], light: dark}",
                                          "{size: [24, 16], underwater: true}",
                                          "{size: [24, 16], ceiling: 20}",
                                          "{size: [24, 16], walls: [[[12, 4], [12, 12]]]}",
                                          "cavern",
                                          "hall",
                                          "forest"};
    fray_rng rng = {(uint64_t)number_from_environment("SOAK_SEED", 1)};
    for (int left = number_from_environment("SOAK_FIGHTS", 1000); left > 0; left -= TRIALS) {
        Writer text = {0};
        write_text(&text, "map: %s\nround_limit: 8\nsides:\n",
                   grounds[rng_roll(&rng, COUNT_OF(grounds)) - 1]);
        for (int side = 0; side < 2; side++) {
            write_text(&text, "- {tactics: %s, members: [", tactics[rng_roll(&rng, COUNT_OF(tactics)) - 1]);
            for (int members = rng_roll(&rng, 3); members > 0; members--)
                write_random_member(&text, &rng);
            write_text(&text, "]}\n");
        }
        assert_false(text.failed);
        soak.used.count = 0;
        soak.saves_next_fight = true;
        fight_it_out(text.text, TRIALS);
        free(text.text);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creature_fights), cmocka_unit_test(every_spell_is_cast),
        cmocka_unit_test(random_line_ups_fight),
        cmocka_unit_test(every_default_character_fights_and_uses_its_main_features)};
    soak.when_to_save.state = (uint64_t)number_from_environment("SOAK_SEED", 1);
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(soak.used.items);
    return failures;
}
