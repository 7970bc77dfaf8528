/* Stat blocks as text: finds where each starts, and cuts it into a header and named entries. */
#include <string.h>

#include "formats/import/import.h"

#define KIND_LINE                                                                                            \
    "^(?:" SIZES ")(?:(?:,| or|, or| to) (?:" SIZES                                                          \
    "|smaller|larger))*,? (?:swarm\\b|[\\w-]+(?: or \\w+)? ?(?:[(,]|$))[^.]*\\.?$"
#define AC_LINE "^(?:armou?r class|ac)\\b[.:]? ?(?:\\d|$)"

enum { MOST_LINES_BEFORE_AC = 60 };

typedef struct {
    const char *text;
    const char *bold; /* the words in bold that start it, or "" */
    int number;
    bool heading, after_gap;
} Line;

typedef LIST_OF(Line) Lines;

static Lines lines_of(Job *job, const char *text)
{
    Lines lines = {0};
    bool after_gap = true;
    for (int number = 1; *text;) {
        size_t length = strcspn(text, "\r\n");
        const char *marked = slice(job, text, length);
        Line line = {
            .text = replaced(job, marked, "^[ " HEADING "]+|[" HEADING BOLD_END "]|[ " BOLD_END "]+$", ""),
            .bold = strstr(marked, BOLD_END) ? find(job, marked, "^ *(.*?) *" BOLD_END).group[1] : "",
            .number = number,
            .heading = strstr(marked, HEADING) != NULL,
            .after_gap = after_gap};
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
        {"^(?:(?:lair|mythic|villain|epic) actions?|regional effects):?$", "other"},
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
        const char *rest = line->text + strnlen(line->text, strlen(line->bold));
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
    json_t *lines; /* of the entry being read */
    const char *section, *name;
} Reading;

static void close_entry(Job *job, Reading *reading)
{
    const char *text = replaced(job, joined(job, reading->lines, "\n"), "(?<=\\w-)\\n", "");
    if (reading->name)
        add_entry(job, reading->block, reading->section, reading->name, text);
    else if (strcmp(reading->section, "legendary_actions") == 0)
        set_text(job, reading->block, "legendary", text);
    else if (*text)
        add_entry(job, reading->block, reading->section, "Unnamed", text);
    reading->name = NULL;
    reading->lines = new_list(job);
}

static bool has_ended(Job *job, const Reading *reading, const Line *line)
{
    size_t count = json_array_size(reading->lines);
    const char *last = count ? text_at(json_array_get(reading->lines, count - 1), "") : "";
    if (!count || has(job, last, "[.:!?][\")]*$"))
        return !reading->name || count;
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

static void read_block(Job *job, const Line *line, const Line *end, json_t *blocks)
{
    Reading reading = {
        .block = new_map(job), .header = new_list(job), .lines = new_list(job), .section = "traits"};
    bool in_header = true, in_other = false;
    set_text(job, reading.block, "name", line->text);
    set_number(job, reading.block, "line", line->number);
    if (++line < end && !starts_with_label(job, line->text))
        set_text(job, reading.block, "kind", line++->text);
    for (; line < end; line++) {
        Line whole = *line;
        if (!in_header && line + 1 < end && wraps(job, line))
            whole.text = text_from(job, "%s %s", whole.text, (++line)->text);
        const char *section = section_of(job, whole.text);
        Match start = entry_start(job, &whole, in_header || has_ended(job, &reading, &whole));
        start.found = start.found && !in_other &&
                      !(in_header && !*start.group[2] && !*whole.bold && starts_with_label(job, whole.text));
        if (!section && whole.heading && !in_header)
            break;
        if (section || start.found)
            close_entry(job, &reading);
        in_header = in_header && !section && !start.found;
        if (section) {
            in_other = strcmp(section, "other") == 0;
            reading.section = in_other ? "traits" : section;
            reading.name = in_other ? whole.text : NULL;
            if (strchr(whole.text, '('))
                add_text_to(job, reading.lines, whole.text);
        } else {
            reading.name = start.found ? start.group[1] : reading.name;
            add_text_to(job, in_header ? reading.header : reading.lines,
                        start.found ? start.group[2] : whole.text);
        }
    }
    close_entry(job, &reading);
    read_header(job, joined(job, reading.header, "\n"), reading.block);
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
    free(lines.items);
}
