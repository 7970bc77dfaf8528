/* Stat blocks as text: finds where each starts, and cuts it into a header and named entries. */
#include <string.h>

#include "formats/import/import.h"

#define KIND_LINE                                                                                            \
    "^(?:" SIZES ")(?:(?:,| or|, or| to) (?:" SIZES                                                          \
    "|smaller|larger))*,? (?:swarm\\b|[\\w-]+(?: or \\w+)? ?(?:[(,]|$))[^.]*\\.?$"
#define AC_LINE "^(?:armou?r class|ac)\\b[.:]? ?(?:\\d|$)"

enum {
    MOST_LINES_BEFORE_AC = 60,
    WIDEST_COLUMN = 130, /* a longer line was not wrapped, and so is a whole paragraph */
};

typedef struct {
    const char *text;
    const char *bold; /* the words in bold that start it, or "" */
    int number;
    bool heading, quoted, bullet, after_gap;
} Line;

typedef LIST_OF(Line) Lines;

static Lines lines_of(Job *job, const char *text)
{
    Lines lines = {0};
    bool after_gap = true;
    for (int number = 1; *text;) {
        size_t length = strcspn(text, "\r\n");
        const char *marked = slice(job, text, length);
        Line line = {.text = replaced(job, replaced(job, marked, ANY_MARK, ""), "^ +| +$", ""),
                     .bold = "",
                     .number = number,
                     .heading = strstr(marked, HEADING) != NULL,
                     .quoted = strstr(marked, QUOTED) != NULL,
                     .bullet = strstr(marked, BULLET) != NULL,
                     .after_gap = after_gap};
        if (strstr(marked, BOLD_END))
            line.bold = find(job, marked, "^(?: |" ANY_MARK ")*(.*?) *" BOLD_END).group[1];
        job->out_of_memory |= *line.text && !list_add(&lines, line);
        after_gap = !*line.text;
        number += text[length] == '\n';
        text += length + (text[length] != '\0');
    }
    return lines;
}

static bool is_followed_by_numbers(Job *job, const Lines *lines, int index)
{
    for (int i = index + 1; i < min_of(lines->count, index + 4); i++) {
        if (has(job, lines->items[i].text, "^(?:armou?r class|ac|hit points|hp|str|mod)\\b"))
            return true;
    }
    return false;
}

/* The line that names the next block, from `from` on. The line of its size and type comes next, or else its
 * AC. */
static int next_block(Job *job, const Lines *lines, int from)
{
    for (int i = from + 1; i < lines->count; i++) {
        const char *text = lines->items[i].text;
        if (has(job, text, KIND_LINE) && is_followed_by_numbers(job, lines, i))
            return i - 1;
        if (has(job, text, AC_LINE "[^.]*$") && is_followed_by_numbers(job, lines, i))
            return i - 1 - (i - 1 > from && has(job, lines->items[i - 1].text, "^(?:" SIZES ")\\b.*,"));
    }
    return lines->count;
}

static const char *section_of(Job *job, const char *text)
{
    static const char *const sections[][2] = {
        {"^(?:special )?(?:traits?|abilities|features)[.:]?$", "traits"},
        {"^actions?(?::|(?-i: for [A-Z].*))?$", "actions"},
        {"^bonus actions?:?$", "bonus_actions"},
        {"^reactions?:?$", "reactions"},
        {"^legendary actions?(?: \\(.*\\))?:?$", "legendary_actions"},
        {"^lair actions?:?$", "lair_actions"},
        {"^(?:(?:mythic|villain|epic) actions?|regional effects):?$", "other"},
    };
    return first_meaning(job, text, sections, COUNT_OF(sections));
}

/* Words that start a part of a feature, however they are printed. */
static bool is_part(Job *job, const char *name)
{
    return has(
        job, name,
        "^(?:hit|miss|hit or miss|(?:first |second |third )?failure.*|subsequent failures|success|trigger|"
        "response.*|at.will|cantrips.*|\\d.*|\\w+ saving throw|" ATTACK_START
        "|legendary action uses|dc \\d.*)[.:]?$");
}

/* Whether this line starts an entry: groups 1 and 2 are its name and the start of its text. A wrapped line
 * can look like one, so a name that is not bold needs the entry before it to have ended. */
static Match entry_start(Job *job, const Line *line, bool may_start)
{
    Match start;
    if (*line->bold && !is_part(job, line->bold) && !is_label(job, line->bold) &&
        (may_start || has(job, line->bold, "[.:)]$"))) {
        const char *rest = line->text + min_of((int)strlen(line->text), (int)strlen(line->bold));
        start = find(job, rest, "^ *(\\([^()]*\\))?[.:]? *(.*)");
        start.group[1] = text_from(job, "%s %s", replaced(job, line->bold, "[.:]$", ""), start.group[1]);
        return start;
    }
    start = find(job, line->text,
                 "^([^.:()]{1,50}(?: ?\\([^()]*\\))?)[.:] (" ATTACK_START "[:.].*|\\w+ saving throw:.*)");
    if (!start.found && may_start)
        start = find(job, line->text, "^(" TITLE "(?: ?\\([^()]*\\))*)(?:[.!?](?: |$)|: )(.*)");
    if (!start.found && may_start) /* other letter case */
        start = find(job, line->text,
                     "^(?!(?:the|it|an?|if|on|each|this) )([\\p{L}'-]+(?: [\\p{L}'-]+){0,3}(?: "
                     "?\\([^()]*\\))?)\\. (.+)");
    start.found = start.found && !is_part(job, start.group[1]) && !is_label(job, start.group[1]);
    return start;
}

typedef struct {
    json_t *block, *header;
    json_t *lines;    /* of the entry being read */
    json_t *left_out; /* the numbers of the lines that are taken for no part of it */
    const char *section, *name;
    bool in_header;
    bool in_other; /* a section that fray has no place for, which is kept whole as one trait */
    bool in_lore;
    bool lore_is_a_guess; /* nothing marks it, so a further entry ends it */
    int lair_actions;
} Reading;

static bool in_section(const Reading *reading, const char *section)
{
    return strcmp(reading->section, section) == 0;
}

static void close_entry(Job *job, Reading *reading)
{
    const char *text =
        replaced(job, joined(job, reading->lines, "\n"), "(?<=\\w-)\\n(?!(?-i)[a-z])|(?<=\\d-)\\n", "");
    /* Lair Actions start with a sentence that says what holds for all of them. */
    bool is_preamble =
        in_section(reading, "lair_actions") && has(job, text, "^[^.]*initiative count 20[^.]*[.:]?$");
    if (reading->name)
        add_entry(job, reading->block, reading->section, reading->name, text);
    else if (in_section(reading, "legendary_actions"))
        set_text(job, reading->block, "legendary", text);
    else if (*text && !is_preamble)
        add_entry(job, reading->block, reading->section, "Unnamed", text);
    reading->name = NULL;
    reading->lines = new_list(job);
}

static bool has_ended(Job *job, const Reading *reading, const Line *line)
{
    size_t count = json_array_size(reading->lines);
    const char *last = count ? text_at(json_array_get(reading->lines, count - 1), "") : "";
    /* A name with only a limit after it is the heading of its options. */
    if (!count && reading->name)
        return has(job, reading->name, USES) && has(job, line->text, "^" TITLE "\\. \\S");
    if (!count || has(job, last, "[.:!?][\")]*$"))
        return true;
    /* The full stop may have been forgotten. */
    if (has(job, line->text, "^" TITLE "(?: \\([^()]*\\))?\\. (?-i)(?:The|If|When|While|As|An?) ") &&
        (strlen(last) > WIDEST_COLUMN ||
         strlen(last) + strcspn(line->text, " ") < strlen(line->text) * 3 / 4))
        return true;
    /* A list of spells has no full stop. */
    return has(job, line->text, "[.:] \\S") && !has(job, last, ",$") &&
           (line->after_gap ||
            has(job, joined(job, reading->lines, " "), "(?:at will|/day|slots?)\\b[^.]*:[^.]*$"));
}

/* A name's parenthesis can wrap. */
static bool wraps(Job *job, const Line *line)
{
    return has(job, line->text, "^" TITLE " \\([^()]*$");
}

/* A page's number or running title, which a PDF puts in the middle of whatever crosses the page. */
static bool is_page_furniture(Job *job, const Reading *reading, const Line *line)
{
    if (has(job, line->text,
            "^(?:page \\d+(?: of \\d+)?$|(?:\\d+ )?(?:chapter|part|appendix) \\w+ ?[:-][^.]*$)|"
            "\u00A9|not for resale|permission granted to"))
        return true;
    return !reading->in_header && !line->heading &&
           has(job, line->text, "^(?:\\d{1,3}|(?-i)(?:\\d+ )?[\\p{Lu}][\\p{Lu}\\d' &:-]{7,}(?<!DC \\d\\d))$");
}

/* A paragraph after the actions that holds no word of the rules. */
static bool is_lore(Job *job, const Reading *reading, const Line *line, const Line *end)
{
    if (!line->after_gap || in_section(reading, "traits") || !reading->name || *line->bold || line->bullet ||
        !has_ended(job, reading, line) || has(job, line->text, "^" TITLE "(?: ?\\(.*)?[.:]"))
        return false;
    do {
        if (has(job, line->text,
                "\\d|:$|\\b(?:damage|target|attacks?|saves?|saving|turns?|action|reaction|hit "
                "points|spells?|conditions?|effects?|(?:dis)?advantage|speed|form|ends|can't)\\b"))
            return false;
    } while (++line < end && !line->after_gap);
    return true;
}

static void start_section(Job *job, Reading *reading, const char *section, const Line *line)
{
    close_entry(job, reading);
    reading->in_header = false;
    reading->in_lore = reading->lore_is_a_guess = false;
    reading->in_other = strcmp(section, "other") == 0;
    reading->section = reading->in_other ? "traits" : section;
    reading->name = reading->in_other ? line->text : NULL;
    if (strchr(line->text, '('))
        add_text_to(job, reading->lines, line->text);
}

static void read_line(Job *job, Reading *reading, const Line *line)
{
    bool may_start = reading->in_header || has_ended(job, reading, line);
    Match start = entry_start(job, line, may_start);
    bool is_field =
        reading->in_header && !*start.group[2] && !*line->bold && starts_with_label(job, line->text);
    if (start.found && !reading->in_other && !is_field) {
        close_entry(job, reading);
        reading->in_header = false;
        reading->name = start.group[1];
        add_text_to(job, reading->lines, start.group[2]);
        return;
    }
    /* Lair Actions are mostly a list with no names. */
    if (in_section(reading, "lair_actions") && at(reading->lines, "0") &&
        (line->bullet || (line->after_gap && may_start))) {
        close_entry(job, reading);
        reading->name = text_from(job, "Lair Action %d", ++reading->lair_actions);
    }
    add_text_to(job, reading->in_header ? reading->header : reading->lines, line->text);
}

/* Some books print the Challenge Rating, and perhaps a role, after the name. */
static void read_name(Job *job, const Line *line, json_t *block)
{
    Match rated = find(job, line->text, "^(.+?)[ ,(-]+(?:(?-i)CR|Challenge) (\\d+(?:/\\d)?)\\b");
    set_text(job, block, "name", rated.found ? rated.group[1] : line->text);
    if (!at(block, "cr"))
        set_text(job, block, "cr", rated.group[2]);
}

static void read_block(Job *job, const Line *first, const Line *end, json_t *blocks)
{
    Reading reading = {.block = new_map(job),
                       .header = new_list(job),
                       .lines = new_list(job),
                       .left_out = new_list(job),
                       .section = "traits",
                       .in_header = true};
    const Line *line = first + 1;
    set_text(job, reading.block, "name", first->text);
    set_number(job, reading.block, "line", first->number);
    if (line < end && !starts_with_label(job, line->text))
        set_text(job, reading.block, "kind", line++->text);
    bool quoted = line < end && line->quoted;
    for (; line < end; line++) {
        Line whole = *line;
        if (!reading.in_header && line + 1 < end && wraps(job, line))
            whole.text = text_from(job, "%s %s", whole.text, (++line)->text);
        if (!*whole.bold)
            whole.text = with_limit_in_parentheses(job, whole.text);
        const char *section = section_of(job, whole.text);
        /* The Lair Actions may well follow some lore. */
        if (section && (!reading.in_lore || strcmp(section, "traits") != 0)) {
            start_section(job, &reading, section, &whole);
            quoted = quoted && whole.quoted;
            continue;
        }
        bool marked_as_over =
            !reading.in_header && (whole.heading || (quoted && !whole.quoted && whole.after_gap));
        if (!reading.in_lore && !marked_as_over && is_lore(job, &reading, line, end)) {
            add_text_to(job, reading.left_out, text_from(job, "%d and on", whole.number));
            reading.in_lore = reading.lore_is_a_guess = true;
        }
        reading.in_lore |= marked_as_over;
        reading.lore_is_a_guess &= !marked_as_over;
        if (reading.lore_is_a_guess && entry_start(job, &whole, whole.after_gap).found &&
            has(job, whole.text, ATTACK_START ":|\\bDC \\d|\\dd\\d|\\((?:recharge|\\d/day)"))
            reading.in_lore = reading.lore_is_a_guess = false;
        if (reading.in_lore && has(job, whole.text, ATTACK_START ":|\\bDC \\d"))
            add_text_to(job, reading.left_out, text_from(job, "%d", whole.number));
        if (reading.in_lore)
            continue;
        if (is_page_furniture(job, &reading, &whole))
            add_text_to(job, reading.left_out, text_from(job, "%d", whole.number));
        else
            read_line(job, &reading, &whole);
    }
    close_entry(job, &reading);
    read_header(job, joined(job, reading.header, "\n"), reading.block);
    read_name(job, first, reading.block);
    if (at(reading.left_out, "0"))
        note_on(job, reading.block, "these lines are taken for lore or a page's furniture, and left out: %s",
                joined(job, reading.left_out, ", "));
    add(job, blocks, reading.block);
}

/* The next block starts no sooner than after this one's AC. */
static int past_ac(Job *job, const Lines *lines, int start)
{
    for (int i = start + 1; i < min_of(lines->count, start + MOST_LINES_BEFORE_AC); i++) {
        if (has(job, lines->items[i].text, AC_LINE))
            return i;
        if (i > start + 1 && has(job, lines->items[i].text, KIND_LINE))
            break;
    }
    return start + 1;
}

void read_text_blocks(Job *job, const char *text, json_t *blocks)
{
    Lines lines = lines_of(job, marked_text(job, text));
    for (int start = next_block(job, &lines, 0), end; start < lines.count; start = end) {
        size_t mark = pool_mark(job);
        end = next_block(job, &lines, past_ac(job, &lines, start) + 1);
        read_block(job, lines.items + start, lines.items + end, blocks);
        release_to(job, mark);
    }
    deallocate(lines.items);
}
