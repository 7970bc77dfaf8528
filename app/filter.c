/* The filters of `fray list`. */
#include <stdlib.h>
#include <string.h>

#include "app.h"

/* "3", "0.5" or "1/2". Returns -1 if it is none of those. */
static double read_cr(const char *text, char **rest)
{
    double cr, divisor;
    if (!take_decimal(text, &cr, rest))
        return -1;
    if (**rest != '/')
        return cr;
    return take_decimal(*rest + 1, &divisor, rest) && divisor > 0 ? cr / divisor : -1;
}

static bool has_type(const json_t *entries, const char *type)
{
    for (size_t i = 0; i < json_array_size(entries); i++) {
        if (fray_same_name(text_at(json_array_get(entries, i), "type"), type))
            return true;
    }
    return false;
}

int filter_entries(const Arguments *arguments, json_t *entries)
{
    char *rest = "";
    double low = arguments->cr ? read_cr(arguments->cr, &rest) : 0,
           high = *rest == '-' ? read_cr(rest + 1, &rest) : low;
    if ((arguments->cr || arguments->type) && !json_object_get(json_array_get(entries, 0), "cr"))
        return report_problem(EXIT_BAD_INPUT, arguments->subject, "--cr and --type are for creatures");
    if (low < 0 || !(high >= low) || *rest)
        return report_problem(EXIT_BAD_INPUT, arguments->cr,
                              "--cr takes a CR such as 1/4 or 5, or a range such as 1/2-3");
    if (arguments->type && !has_type(entries, arguments->type))
        return report_problem(EXIT_BAD_INPUT, arguments->type,
                              "no creature has this type; `fray list creatures` shows them");
    for (size_t i = json_array_size(entries); i-- > 0;) {
        const json_t *entry = json_array_get(entries, i);
        double cr = read_cr(text_at(entry, "cr"), &rest);
        if ((arguments->cr && (cr < low || cr > high)) ||
            (arguments->type && !fray_same_name(text_at(entry, "type"), arguments->type)) ||
            (arguments->name && !fray_name_contains(text_at(entry, "name"), arguments->name) &&
             !fray_name_contains(text_at(entry, "id"), arguments->name)))
            json_array_remove(entries, i);
    }
    return EXIT_DONE;
}
