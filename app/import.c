#include "app.h"

static int refuse(const Arguments *arguments)
{
    return report_problem(EXIT_FAILED, "fray import", "this version does not have that command");
}

const Command command_import = {
    .name = "import", .subject = "FILE", .summary = "not in this version", .run = refuse};
