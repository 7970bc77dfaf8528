/* `fray test`: a line for each test in a file. */
#include "app.h"

static int run_tests(const Arguments *arguments)
{
    fray_error error;
    char *text = fray_test_file_json(arguments->subject, &error);
    if (!text)
        return report_file_error(arguments->subject, &error);
    json_t *results = json_loads(text, 0, NULL), *result;
    size_t index, failed = 0;
    json_array_foreach (results, index, result) {
        bool passed = json_is_true(json_object_get(result, "passed"));
        failed += !passed;
        if (arguments->json)
            continue;
        fputs(passed ? "pass  " : "FAIL  ", stdout);
        print_safely(stdout, text_at(result, "name"));
        fputs(passed ? "" : "\n      ", stdout);
        print_safely(stdout, text_at(result, "problem"));
        puts("");
    }
    if (arguments->json)
        puts(text);
    else
        printf("%zu passed, %zu failed\n", json_array_size(results) - failed, failed);
    int status = !results ? report_no_memory() : failed ? EXIT_FAILED : EXIT_DONE;
    json_decref(results);
    fray_free(text);
    return status;
}

const Command command_test = {
    .name = "test", .subject = "FILE", .summary = "run the scripted-dice tests in a file", .run = run_tests};
