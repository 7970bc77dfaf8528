#include "app.h"

static int refuse(const Arguments *arguments)
{
    return report_problem(EXIT_FAILED, "fray balance", "this version does not have that command");
}

const Command command_balance = {
    .name = "balance", .subject = "FILE", .summary = "not in this version", .run = refuse};
