/* From dice notation to terms. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/numbers.h"
#include "engine/base/util.h"
#include "engine/dice/dice.h"

typedef struct {
    const char *text, *at;
    bool word_may_follow;
    fray_error *error;
} Parser;

static bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* Takes `token`, in either case. Letters that begin a longer word are left alone. */
static bool take(Parser *parser, const char *token)
{
    skip_spaces(&parser->at);
    size_t length = strlen(token);
    for (size_t i = 0; i < length; i++) {
        if ((is_letter(parser->at[i]) ? parser->at[i] | 0x20 : parser->at[i]) != token[i])
            return false;
    }
    if (parser->word_may_follow && is_letter(token[0]) && is_letter(parser->at[length]))
        return false;
    parser->at += length;
    return true;
}

static bool complain(const Parser *parser, const char *problem)
{
    int character = 1;
    for (const char *at = parser->text; at < parser->at; at++)
        character += ((unsigned char)*at & 0xC0) != 0x80;
    return bad_input(parser->error, "%s at character %d of \"%s\"", problem, character, parser->text);
}

/* A number too large for any limit reads as MAX_FLAT + 1. */
static bool take_number(Parser *parser, int *number)
{
    skip_spaces(&parser->at);
    if (*parser->at < '0' || *parser->at > '9')
        return false;
    for (*number = 0; *parser->at >= '0' && *parser->at <= '9'; parser->at++)
        *number = min_of(*number * 10 + (*parser->at - '0'), MAX_FLAT + 1);
    return true;
}

static int take_sign(Parser *parser)
{
    if (take(parser, "+"))
        return 1;
    return take_dash(&parser->at) ? -1 : 0;
}

static bool parse_keep(Parser *parser, Term *term, int direction)
{
    int kept = 1;
    take_number(parser, &kept);
    if (term->keep)
        return complain(parser, "a term can have only one kh or kl");
    if (kept < 1 || kept > term->count)
        return complain(parser, "the number kept must be from 1 to the number rolled");
    term->keep = direction * kept;
    return true;
}

static bool parse_reroll(Parser *parser, Term *term)
{
    if (term->reroll_below)
        return complain(parser, "a term can have only one ro");
    if (!take(parser, "<") || !take_number(parser, &term->reroll_below))
        return complain(parser, "expected a reroll such as ro<3");
    if (term->reroll_below < 1 || term->reroll_below > term->sides + 1)
        return complain(parser, "the reroll's bound is not on the die");
    return true;
}

static bool parse_dice(Parser *parser, Term *term)
{
    if (take(parser, "%"))
        term->sides = 100;
    else if (!take_number(parser, &term->sides))
        return complain(parser, "expected the number of sides");
    if (term->count < 1 || term->count > MAX_DICE)
        return complain(parser, "a term rolls 1 to 1000 dice");
    if (term->sides < 1 || term->sides > MAX_SIDES)
        return complain(parser, "a die has 1 to 1000 sides");
    for (bool valid = true; valid;) {
        if (take(parser, "kh"))
            valid = parse_keep(parser, term, 1);
        else if (take(parser, "kl"))
            valid = parse_keep(parser, term, -1);
        else if (take(parser, "ro"))
            valid = parse_reroll(parser, term);
        else
            return true;
    }
    return false;
}

static bool parse_term(Parser *parser, int sign, Expression *expression)
{
    int number = 1;
    bool has_number = take_number(parser, &number);
    if (take(parser, "d")) {
        if (expression->term_count == MAX_TERMS)
            return complain(parser, "more than 32 terms");
        Term *term = &expression->terms[expression->term_count++];
        *term = (Term){.sign = sign, .count = number};
        return parse_dice(parser, term);
    }
    if (!has_number)
        return complain(parser, "expected a number or dice such as 2d6");
    expression->flat += sign * number;
    if (number > MAX_FLAT || abs(expression->flat) > MAX_FLAT)
        return complain(parser, "a number over 1,000,000");
    return true;
}

bool parse_expression(const char *text, Expression *expression, const char **rest, fray_error *error)
{
    Parser parser = {.text = text, .at = text, .word_may_follow = rest != NULL, .error = error};
    expression->term_count = expression->flat = 0;
    int sign = take_sign(&parser) < 0 ? -1 : 1;
    for (; sign; sign = take_sign(&parser)) {
        if (!parse_term(&parser, sign, expression))
            return false;
    }
    if (rest)
        *rest = parser.at;
    return !*parser.at || (rest && is_letter(*parser.at)) || complain(&parser, "expected + or -");
}

void write_term(Writer *out, Term term, bool first)
{
    if (term.sign < 0)
        write_text(out, "-");
    else if (!first)
        write_text(out, "+");
    write_text(out, "%dd%d", term.count, term.sides);
    if (term.reroll_below)
        write_text(out, "ro<%d", term.reroll_below);
    if (term.keep)
        write_text(out, "%s%d", term.keep > 0 ? "kh" : "kl", abs(term.keep));
}

fray_dice *fray_dice_parse(const char *expression, fray_error *error)
{
    if (IS_MISSING(expression, error))
        return NULL;
    Expression parsed;
    if (!parse_expression(expression, &parsed, NULL, error))
        return NULL;
    Writer out = {0};
    for (int i = 0; i < parsed.term_count; i++)
        write_term(&out, parsed.terms[i], i == 0);
    if (parsed.flat || !parsed.term_count)
        write_text(&out, parsed.term_count ? "%+d" : "%d", parsed.flat);
    char *text = writer_finish(&out);
    fray_dice *dice = text ? allocate(sizeof *dice) : NULL;
    if (!dice) {
        deallocate(text);
        out_of_memory(error);
        return NULL;
    }
    *dice = (fray_dice){parsed, text};
    return dice;
}

void fray_dice_free(fray_dice *dice)
{
    if (dice)
        deallocate(dice->text);
    deallocate(dice);
}

const char *fray_dice_text(const fray_dice *dice)
{
    if (!dice)
        return "";
    return dice->text;
}
