/* Foundry's formulas, such as "(floor(@details.level / 2))d6 + @mod". A term that cannot be worked out counts
 * as 0 and joins the actor's `unread`. */
#include <math.h>
#include <string.h>

#include "formats/import/formats/foundry/foundry.h"

enum { LONGEST_FORMULA = 400, LARGEST_VALUE = 1000000, MOST_UNREAD = 20 };

typedef struct {
    const Use *use;
    Job *job;
    const char *rest;
} Parser;

static const Sum nothing = {.dice = ""};

static Sum flat_sum(double value)
{
    return (Sum){.flat = fmax(-LARGEST_VALUE, fmin(LARGEST_VALUE, value)), .dice = ""};
}

static Sum leave_out(const Actor *actor, const char *term)
{
    if (!lists(actor->unread, term) && json_array_size(actor->unread) < MOST_UNREAD)
        add_text_to(actor->job, actor->unread, term);
    return nothing;
}

static Sum leave_out_from(const Parser *parser, const char *start)
{
    return leave_out(parser->use->actor, slice(parser->job, start, (size_t)(parser->rest - start)));
}

const char *take_unread(const Actor *actor)
{
    const char *terms = joined(actor->job, actor->unread, ", ");
    json_array_clear(actor->unread);
    return terms;
}

static bool skip(Parser *parser, char symbol)
{
    bool found = *parser->rest == symbol;
    parser->rest += found;
    return found;
}

static Match take(Parser *parser, const char *pattern)
{
    Match match = find(parser->job, parser->rest, pattern);
    if (match.found)
        parser->rest += match.end;
    return match;
}

json_t *roll_data(const Use *use, const char *path)
{
    Job *job = use->actor->job;
    if (strcmp(path, "mod") == 0)
        return use->activity ? new_number(job, use_modifier(use)) : NULL;
    if (strcmp(path, "magicalBonus") == 0)
        return new_number(job, magic_bonus(use));
    if (strcmp(path, "name") == 0)
        return at(use->actor->root, "name");
    if (strcmp(path, "item.name") == 0)
        return at(use->item, "name");
    if (strcmp(path, "item.range.reach") == 0)
        return new_number(
            job, number_at(use->item, "system.range.reach") ? number_at(use->item, "system.range.reach") : 5);
    if (strncmp(path, "item.", strlen("item.")) == 0)
        return at(at(use->item, "system"), path + strlen("item."));
    return at(strncmp(path, "flags.", strlen("flags.")) == 0 ? use->actor->root : use->actor->system, path);
}

static Sum read_reference(Parser *parser, Match reference)
{
    const json_t *value = roll_data(parser->use, reference.group[1]);
    Match dice = find(parser->job, text_at(value, ""), "^(\\d*)d\\d+$");
    if (json_is_number(value))
        return flat_sum(json_number_value(value));
    if (dice.found)
        return (Sum){.dice = text_from(parser->job, "+%s%s", *dice.group[1] ? "" : "1", dice.group[0])};
    if (json_is_boolean(value) ||
        (json_is_string(value) && has(parser->job, text_at(value, ""), "^[+-]?\\d*$")))
        return flat_sum(number_at(value, ""));
    return leave_out(parser->use->actor, reference.group[0]);
}

static Sum read_sum(Parser *parser);

/* After its opening parenthesis. */
static Sum read_call(Parser *parser, const char *name, const char *start)
{
    static const struct {
        const char *name;
        double (*of)(double);
    } functions[] = {{"floor", floor}, {"ceil", ceil}, {"round", round}, {"abs", fabs}, {"trunc", trunc}};
    bool is_min = strcmp(name, "min") == 0, is_max = strcmp(name, "max") == 0;
    Sum first = read_sum(parser);
    bool has_dice = *first.dice;
    while (skip(parser, ',')) {
        Sum next = read_sum(parser);
        has_dice |= *next.dice != '\0';
        first.flat = is_min ? fmin(first.flat, next.flat) : fmax(first.flat, next.flat);
    }
    skip(parser, ')');
    if (!*name || (!has_dice && (is_min || is_max)))
        return first;
    for (int i = 0; !has_dice && i < COUNT_OF(functions); i++) {
        if (strcmp(name, functions[i].name) == 0)
            return flat_sum(functions[i].of(first.flat));
    }
    return leave_out_from(parser, start);
}

static Sum read_atom(Parser *parser)
{
    const char *start = parser->rest;
    Match match;
    if ((match = take(parser, "^\\d+(?:\\.\\d+)?")).found) {
        const char *point = strchr(match.group[0], '.');
        return flat_sum(number_in(match.group[0]) +
                        (point ? number_in(point + 1) / pow(10, (double)strlen(point + 1)) : 0));
    }
    if ((match = take(parser, "^@\\{?(\\w+(?:(?:\\.|-(?=[a-z])(?!d\\d))\\w+)*)\\}?")).found)
        return read_reference(parser, match);
    if (has(parser->job, parser->rest, "^d[\\d(@]"))
        return flat_sum(1);
    if ((match = take(parser, "^(?:Math\\.)?([a-z]*)\\(")).found)
        return read_call(parser, match.group[1], start);
    take(parser, "^[^-+*/,)]*");
    return leave_out_from(parser, start);
}

static Sum read_dice(Parser *parser)
{
    const char *start = parser->rest;
    Sum count = read_atom(parser);
    if (!take(parser, "^d(?=[\\d(@])").found)
        return count;
    Sum sides = read_atom(parser);
    if (*count.dice || *sides.dice || count.flat < 0 || sides.flat < 1)
        return leave_out_from(parser, start);
    Match rerolls = take(parser, "^[a-z][a-z\\d<>=]*");
    if (rerolls.found)
        leave_out(parser->use->actor, text_from(parser->job, "the \"%s\" of its dice", rerolls.group[0]));
    if (count.flat < 1)
        return nothing;
    return (Sum){.dice = text_from(parser->job, "+%dd%d", (int)count.flat, (int)sides.flat)};
}

static Sum read_signed(Parser *parser)
{
    bool negative = false;
    for (; *parser->rest == '+' || *parser->rest == '-'; parser->rest++)
        negative ^= *parser->rest == '-';
    Sum sum = read_dice(parser);
    if (negative)
        sum = (Sum){.flat = -sum.flat, .dice = replaced(parser->job, sum.dice, "(\\+)|-", "${1:+-:+}")};
    return sum;
}

static Sum read_product(Parser *parser)
{
    const char *start = parser->rest;
    Sum product = read_signed(parser);
    while (*parser->rest == '*' || *parser->rest == '/') {
        bool divides = *parser->rest++ == '/';
        Sum factor = read_signed(parser);
        if (*product.dice || *factor.dice || (divides && factor.flat == 0))
            product = leave_out_from(parser, start);
        else
            product = flat_sum(divides ? product.flat / factor.flat : product.flat * factor.flat);
    }
    return product;
}

static Sum read_sum(Parser *parser)
{
    Sum sum = read_product(parser);
    while (*parser->rest == '+' || *parser->rest == '-') {
        Sum term = read_product(parser);
        sum.flat = flat_sum(sum.flat + term.flat).flat;
        sum.dice = text_from(parser->job, "%s%s", sum.dice, term.dice);
    }
    return sum;
}

Sum sum_of(const Use *use, const char *formula)
{
    Job *job = use->actor->job;
    if (!*formula)
        return nothing;
    if (strlen(formula) > LONGEST_FORMULA)
        return leave_out(use->actor, "a formula of over 400 characters");
    /* A label in brackets adds nothing. A spaced minus must not join the hyphenated name before it. */
    Parser parser = {
        .use = use, .job = job, .rest = replaced(job, formula, "\\[[^\\]]*\\]|\\s+(-)?", "${1:++-}")};
    Sum sum = read_sum(&parser);
    leave_out(use->actor, parser.rest);
    return sum;
}

int total_of(const Use *use, const char *formula)
{
    Sum sum = sum_of(use, formula);
    leave_out(use->actor, sum.dice + (*sum.dice == '+'));
    return (int)floor(sum.flat);
}

const char *formula_at(Job *job, const json_t *map, const char *path)
{
    const json_t *value = at(map, path);
    return json_is_number(value) ? text_from(job, "%d", number_at(value, "")) : text_at(value, "");
}

int total_at(const Actor *actor, const json_t *map, const char *path)
{
    return total_of(&(Use){.actor = actor}, formula_at(actor->job, map, path));
}

const char *sum_text(Job *job, Sum sum)
{
    int flat = (int)floor(sum.flat);
    const char *dice = sum.dice + (*sum.dice == '+');
    if (!*dice)
        return text_from(job, "%d", flat);
    return flat ? text_from(job, "%s%+d", dice, flat) : dice;
}
