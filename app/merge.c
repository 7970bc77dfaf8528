#include "report.h"

static int merge(const Arguments *arguments)
{
    fray_error error;
    char *title, *report = fray_merge_json(arguments->words, &title, &error);
    int status = report ? print_report_json(report, arguments, title ? title : "") : report_error(&error);
    fray_free(title);
    return status;
}

const Command command_merge = {.name = "merge",
                               .subject = "SHARD...",
                               .summary = "join the shards of a sim into its report",
                               .run = merge,
                               .options = TAKES(MARKDOWN),
                               .many_words = true};
