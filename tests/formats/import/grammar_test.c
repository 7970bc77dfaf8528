/* A rule is compiled only when some text first needs it, so this compiles them all. */
#include "formats/import/prose/rules.h"
#include "support.h"

static void every_rule_of_the_grammar_compiles(void **state)
{
    Job job = start_job("grammar");
    Rulebook book = {0};
    const char *name;
    json_t *rules;
    int compiled = 0;
    assert_true(load_rules(&job, &book));
    json_object_foreach (book.source, name, rules) {
        if (!json_is_array(at(rules, "0")) || strcmp(name, "spellings") == 0)
            continue;
        PhraseKind *kind = kind_named(&job, &book, name);
        for (int i = 0; i < kind->rules.count; i++, compiled++) {
            assert_int_equal(json_array_size(json_array_get(rules, (size_t)i)), 2);
            assert_true(compile_rule(&job, &book, &kind->rules.items[i]));
        }
    }
    assert_true(compiled > 0);
    free_rules(&book);
    end_job(&job);
}

static void a_search_that_is_given_up_is_no_mere_miss(void **state)
{
    Job job = start_job("search");
    assert_false(has(&job, "aaaaaaaaaaaaaaaaaaaaaaaa!", "(*LIMIT_MATCH=10)^(a|aa)+$"));
    assert_true(job.search_failed);
    end_job(&job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_rule_of_the_grammar_compiles),
                                       cmocka_unit_test(a_search_that_is_given_up_is_no_mere_miss)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
