/* Requests to the library, on a system that has no threads to give and no files. */
#include <errno.h>
#include <stdio.h>

#include "support.h"

static int files_opened;

int __wrap_pthread_create(void *thread, const void *attributes, void *(*run)(void *), void *argument)
{
    return EAGAIN;
}

FILE *__wrap_fopen(const char *path, const char *mode)
{
    files_opened++;
    errno = ENOSYS;
    return NULL;
}

#define DUEL "\"scenario\": \"sides: [[{creature: guard}], [{creature: wolf}]]\""
#define DAY "\"day\": \"{party: [{creature: guard}], fights: [{foes: [{creature: wolf}]}]}\""

/* The guard goes first. The mage's first decision would take minutes. */
#define SLOW_FOE                                                                                             \
    "\"scenario\": \"{order: [guard, mage], sides: [[{creature: guard, hp: 900}], "                          \
    "{tactics: {play: search, rollouts: 100000}, members: [{creature: mage}]}]}\""
#define END_TURN "\"request\": {\"do\": \"end_turn\", \"actor\": \"guard\"}"

static fray_service *service;

static int start_service(void **state)
{
    service = fray_service_new(NULL);
    return service == NULL;
}

static int end_service(void **state)
{
    fray_service_free(service);
    return files_opened;
}

static void assert_reply_with(fray_progress *progress, void *context, const char *route, const char *body,
                              const char *part)
{
    char *reply = fray_request(service, route, body, strlen(body), progress, context, NULL);
    assert_contains(reply, part);
    fray_free(reply);
}

static void assert_reply(const char *route, const char *body, const char *part)
{
    assert_reply_with(NULL, NULL, route, body, part);
}

TEST(every_route_answers)
{
    assert_reply("list", "{\"kind\": \"skills\"}", "stealth");
    assert_reply("show", "{\"id\": \"wolf\"}", "Bite");
    assert_reply("layout", "{" DUEL "}", "\"creatures\":[{\"id\":\"guard\"");
    assert_reply("read", "{\"text\": \"a: [1]\"}", "\"value\":{\"a\":[1]}");
    assert_reply("write", "{\"value\": {\"a\": [1]}}", "a: [1]");
    assert_reply("character", "{\"choices\": {\"class\": \"cleric\", \"level\": 1}}", "\"sheet\"");
    assert_reply("import",
                 "{\"text\": \"Blob\\nMedium Ooze, Unaligned\\nAC 8\\nHP 9 (2d8)\\nSpeed 10 ft.\\n"
                 "STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\\nCR 1\\n\"}",
                 "\"id\":\"blob\"");
    assert_reply("sim", "{" DUEL ", \"trials\": 50}", "\"trials\":50,");
    assert_reply("balance", "{" DUEL ", \"trials\": 200, \"win\": 0.5}", "\"confirmed\"");
    assert_reply("advise", "{" DUEL ", \"trials\": 10}", "\"edits\":[{");
    assert_reply("day", "{" DAY ", \"trials\": 10}", "\"completed\"");
    assert_reply("balance", "{" DAY ", \"trials\": 100, \"win\": 0.5}", "\"day\":{");
    assert_reply("shard", "{" DUEL ", \"trials\": 10, \"shard\": 2, \"shards\": 2}", "fray-shard");
    assert_reply("shard", "{" DUEL ", \"shard\": 3, \"shards\": 2}", "from 1 to 2");
    assert_reply("merge", "{\"shards\": [\"{}\"]}", "not a whole shard");
    assert_reply("merge", "{\"shards\": [1]}", "bad_request");
    assert_reply("progress", "{\"channel\": \"a\"}", "\"share\":null");
    assert_reply("cancel", "{\"channel\": \"a\"}", "\"ok\":true");
    assert_reply("watch", "{" DUEL "}", "\"whole\":true");
    assert_reply("open", "{" DUEL "}", "\"fight\":1,");
    assert_reply("play", "{\"fight\": 1, " END_TURN "}", "\"view\"");
    assert_reply("close", "{\"fight\": 1}", "\"ok\":true");
    assert_reply("close", "{\"fight\": 1}", "no_such_fight");
}

TEST(a_refusal_is_a_reply_and_an_error)
{
    fray_error error;
    char *reply = fray_request(service, "dance", "{}", 2, NULL, NULL, &error);
    assert_contains(reply, "{\"ok\":false,\"error\":{\"code\":\"not_found\"");
    assert_string_equal(error.code, "not_found");
    fray_free(reply);
    fray_free(fray_request(service, "cancel", "{}", 2, NULL, NULL, &error));
    assert_int_equal(error.status, FRAY_OK);
    assert_reply("sim", "[]", "bad_request");
    assert_reply("layout", "{\"scenario\": {\"include\": [\"a.yaml\"]}}", "cannot include");
}

/* Stands for another client, whose request comes while the work is under way. */
typedef struct {
    const char *route, *body;
    int calls, calls_to_wait;
} Intruder;

static bool intrude(void *context, uint64_t finished, uint64_t total)
{
    Intruder *intruder = context;
    if (++intruder->calls < intruder->calls_to_wait)
        return true;
    if (!intruder->route)
        return false;
    assert_reply(intruder->route, intruder->body, "\"ok\":true");
    return true;
}

/* The work must not come back to its host even once more. */
static void assert_stopped_by(Intruder intruder, const char *route, const char *body)
{
    intruder.calls_to_wait = 5;
    assert_reply_with(intrude, &intruder, route, body, "\"code\":\"cancelled\"");
    assert_int_equal(intruder.calls, intruder.calls_to_wait);
}

static void assert_all_work_is_stopped_by(Intruder intruder)
{
    assert_stopped_by(intruder, "sim", "{" SLOW_FOE ", \"channel\": \"a\"}");
    assert_stopped_by(intruder, "balance", "{" SLOW_FOE ", \"channel\": \"a\", \"win\": 0.5}");
    assert_stopped_by(intruder, "advise", "{" SLOW_FOE ", \"channel\": \"a\"}");
    assert_stopped_by(intruder, "watch", "{" SLOW_FOE ", \"channel\": \"a\"}");
    assert_reply("open", "{" SLOW_FOE "}", "\"fight\":1,");
    assert_stopped_by(intruder, "play", "{\"fight\": 1, \"channel\": \"a\", " END_TURN "}");
}

TEST(the_host_stops_work_inside_a_fight)
{
    assert_all_work_is_stopped_by((Intruder){0});
}

TEST(cancel_stops_work_inside_a_fight)
{
    assert_all_work_is_stopped_by((Intruder){.route = "cancel", .body = "{\"channel\": \"a\"}"});
}

TEST(newer_work_stops_older_inside_a_fight)
{
    assert_all_work_is_stopped_by(
        (Intruder){.route = "sim", .body = "{" DUEL ", \"trials\": 1, \"channel\": \"a\"}"});
}

TEST(a_deadline_stops_work_inside_a_fight)
{
    assert_reply("sim", "{" SLOW_FOE ", \"within_ms\": 1}", "\"trials\":0,");
    assert_reply("balance", "{" SLOW_FOE ", \"within_ms\": 1, \"win\": 0.5}", "its time ran out");
    assert_reply("watch", "{" SLOW_FOE ", \"within_ms\": 1}", "\"whole\":false");
}

TEST(a_play_that_is_stopped_leaves_the_fight_as_it_was)
{
    static const char save[] = "{\"fight\": 1, \"request\": {\"ask\": \"save\"}}";
    assert_reply("open", "{" SLOW_FOE "}", "\"fight\":1,");
    char *before = fray_request(service, "play", save, strlen(save), NULL, NULL, NULL);
    assert_contains(before, "fray-save");
    assert_stopped_by((Intruder){0}, "play", "{\"fight\": 1, " END_TURN "}");
    assert_same_text(before, fray_request(service, "play", save, strlen(save), NULL, NULL, NULL));
}

TEST(closing_a_fight_stops_its_tactics)
{
    assert_reply("open", "{" SLOW_FOE "}", "\"fight\":1,");
    assert_stopped_by((Intruder){.route = "close", .body = "{\"fight\": 1}"}, "play",
                      "{\"fight\": 1, " END_TURN "}");
    assert_reply("play", "{\"fight\": 1, " END_TURN "}", "no_such_fight");
}

#define ASK_FOR_A_SAVE "\"request\": {\"ask\": \"save\"}"

TEST(the_fight_that_was_left_longest_gives_up_its_place)
{
    for (int i = 0; i < 16; i++)
        assert_reply("open", "{" DUEL "}", "\"waiting\"");
    assert_reply("play", "{\"fight\": 1, " ASK_FOR_A_SAVE "}", "fray-save");
    assert_reply("open", "{\"scenario\": \"sides: []\"}", "\"ok\":false");
    assert_reply("open", "{" DUEL "}", "\"fight\":17,");
    assert_reply("play", "{\"fight\": 2, " ASK_FOR_A_SAVE "}", "no_such_fight");
    assert_reply("play", "{\"fight\": 1, " ASK_FOR_A_SAVE "}", "fray-save");
    assert_reply("play", "{\"fight\": 3, " ASK_FOR_A_SAVE "}", "fray-save");
}

TEST(a_fight_with_the_same_number_and_another_ticket_is_not_the_same)
{
    assert_reply("open", "{" DUEL ", \"ticket\": 7}", "\"fight\":1,");
    assert_reply("play", "{\"fight\": 1, \"ticket\": 8, " ASK_FOR_A_SAVE "}", "no_such_fight");
    assert_reply("close", "{\"fight\": 1, \"ticket\": 8}", "no_such_fight");
    assert_reply("play", "{\"fight\": 1, \"ticket\": 7, " ASK_FOR_A_SAVE "}", "fray-save");
}

TEST(an_evoker_is_told_how_many_it_may_spare)
{
    assert_reply("open",
                 "{\"scenario\": \"{order: [wizard, wolf], sides: [[{class: wizard, level: 6, "
                 "spells: [fireball]}], [{creature: wolf}]]}\"}",
                 "\"spare\":4");
}

/* Each edit comes before the simulation of the last has ended. */
static bool edit_again(void *context, uint64_t finished, uint64_t total)
{
    int *edits_left = context;
    if (--*edits_left > 0)
        assert_reply_with(edit_again, edits_left, "sim", "{" DUEL ", \"channel\": \"a\"}", "\"cancelled\"");
    return false;
}

TEST(a_run_of_edits_never_makes_the_service_busy)
{
    int edits_left = 12;
    edit_again(&edits_left, 0, 1);
    assert_int_equal(edits_left, 0);
}

#define ON_A_NEW_SERVICE(test) cmocka_unit_test_setup_teardown(test, start_service, end_service)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NEW_SERVICE(every_route_answers),
        ON_A_NEW_SERVICE(a_refusal_is_a_reply_and_an_error),
        ON_A_NEW_SERVICE(the_host_stops_work_inside_a_fight),
        ON_A_NEW_SERVICE(cancel_stops_work_inside_a_fight),
        ON_A_NEW_SERVICE(newer_work_stops_older_inside_a_fight),
        ON_A_NEW_SERVICE(a_deadline_stops_work_inside_a_fight),
        ON_A_NEW_SERVICE(a_play_that_is_stopped_leaves_the_fight_as_it_was),
        ON_A_NEW_SERVICE(closing_a_fight_stops_its_tactics),
        ON_A_NEW_SERVICE(the_fight_that_was_left_longest_gives_up_its_place),
        ON_A_NEW_SERVICE(a_fight_with_the_same_number_and_another_ticket_is_not_the_same),
        ON_A_NEW_SERVICE(an_evoker_is_told_how_many_it_may_spare),
        ON_A_NEW_SERVICE(a_run_of_edits_never_makes_the_service_busy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
