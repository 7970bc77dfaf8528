/* Takes typography, HTML, Markdown and Homebrewery's marks out of text. */
#include <md4c.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "engine/base/writer.h"
#include "formats/import/import.h"

/* utf8proc_map would do this in one call, but with memory from malloc. */
static const char *normalized(Job *job, const char *text)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                      UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_NLF2LF | UTF8PROC_LUMP;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, 0, NULL, 0, options);
    utf8proc_int32_t *letters = count < 0 ? NULL : allocate(((size_t)count + 1) * sizeof *letters);
    if (!letters) {
        job->out_of_memory = true;
        return "";
    }
    utf8proc_decompose(bytes, 0, letters, count, options);
    utf8proc_ssize_t length = utf8proc_reencode(letters, count, options);
    text = slice(job, (const char *)letters, (size_t)length);
    deallocate(letters);
    return text;
}

static const char *without_typography(Job *job, const char *text)
{
    static const Rewrite before[] = {
        {"&amp;", "&"},
        {"&(?:nbsp|emsp|ensp|thinsp|#160|#xa0);", " "},
        {"&(?:[lr]squo|apos|#0?39|#x27|#821[67]);", "'"},
        {"&(?:[lr]dquo|quot|#34|#822[01]);|[\u201C\u201D]", "\""},
        {"&(?:ndash|minus|#8211|#8722);", "-"},
        {"&(?:mdash|#8212);|\u2014", " -- "},
        {"(?<=\\d) +-- +(?=\\d)", "-"},
        {"\u00AD\\R", ""},
    };
    if (!has(job, text, "[^\\n -%'-~]"))
        return text;
    text = normalized(job, rewritten(job, text, before, COUNT_OF(before)));
    return replaced(job, replaced(job, text, "\\r\\n?", "\n"), "[^\\P{Cc}\\n]", " ");
}

/* Leaves only Markdown. A break that the text did not have is \r, so that its lines keep their numbers. */
static const char *without_html_or_homebrewery(Job *job, const char *text)
{
    static const Rewrite marks[] = {
        {"<div\\b[^<>\\n]*(?:footnote|pageNumber)[^<>\\n]*>[^<>\\n]*</div>|<!--.*?-->|"
         "\\{\\{(?:footnote|pageNumber|watermark|artist)\\b[^{}\\n]*\\}\\}",
         ""},
        {"<h[1-6]\\b[^<>\\n]*>", "\r# "},
        {"<li\\b[^<>\\n]*>", "\r* "},
        {"</?(?:p|br|div|li|tr|h[1-6]|hr|section|table)\\b[^<>\\n]*> *(\\n)?", "${1:+\n:\r}"},
        {"</?t[dh]\\b[^<>\\n]*>", " "},
        {"</?(?:strong|b)\\b[^<>\\n]*>", "**"},
        {"</?[a-z][^<>\\n]*>|(?<=\\)) *\\{[^{}\\n]*:[^{}\\n]*\\}", ""},
        {"(?m)^([ >]*+)(?:\\\\(?:page|column)\\w*|```.*|[-:|_*= ]+)$", "$1"},
        {"(?m)^ *\\}\\} *$", "# -"},
        {"\\{\\{[\\w,:#%-]*|\\}\\}|::|\\|", " "},
        {"(?<![^\\r\\n])([ >]*)\u2022 *", "$1* "},
        {"(?<![^\\r\\n])([ >]*#{1,6})(?=[^# ])", "$1 "},
        /* A line that wraps within "(1d6 + 2)" is no item of a list. */
        {"(?<![^\\r\\n])([ >]*)(\\d+(?=[.)])|(?=[-+] +\\d+\\b[^/]|\\+ +(?-i)[a-z]))", "$1$2\\\\"},
    };
    return rewritten(job, text, marks, COUNT_OF(marks));
}

/* Markdown being written out as marked text. */
typedef struct {
    Writer out;
    const char *source, *source_end;
    const char *copied_to; /* The line breaks of the source have been written up to here. */
    bool line_started;
    bool in_heading, starts_item;
    bool bold_starts_line;
    int quotes, images, bolds; /* how many of each are open */
} Marking;

static void catch_up(Marking *marking, const char *place)
{
    for (; marking->copied_to < place; marking->copied_to++) {
        if (*marking->copied_to != '\n' && *marking->copied_to != '\r')
            continue;
        write_text(&marking->out, "%c", *marking->copied_to);
        marking->line_started = false;
        marking->bold_starts_line = false;
    }
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context)
{
    Marking *marking = context;
    if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR || marking->images || (size == 1 && *text == '\n'))
        return 0;
    if ((uintptr_t)text >= (uintptr_t)marking->source && (uintptr_t)text < (uintptr_t)marking->source_end)
        catch_up(marking, text);
    if (!marking->line_started) {
        write_text(&marking->out, "%s%s%s", marking->quotes ? QUOTED : "", marking->in_heading ? HEADING : "",
                   marking->starts_item ? BULLET : "");
        marking->bold_starts_line = marking->bolds > 0;
        marking->line_started = true;
        marking->starts_item = false;
    }
    write_text(&marking->out, "%.*s", (int)size, text);
    return 0;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Marking *marking = context;
    marking->quotes += type == MD_BLOCK_QUOTE;
    marking->in_heading = type == MD_BLOCK_H;
    marking->starts_item |= type == MD_BLOCK_LI;
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Marking *marking = context;
    marking->quotes -= type == MD_BLOCK_QUOTE;
    marking->in_heading = false;
    return 0;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    Marking *marking = context;
    marking->images += type == MD_SPAN_IMG;
    marking->bolds += type == MD_SPAN_STRONG;
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    Marking *marking = context;
    marking->images -= type == MD_SPAN_IMG;
    marking->bolds -= type == MD_SPAN_STRONG;
    if (marking->bold_starts_line && !marking->bolds) {
        write_text(&marking->out, BOLD_END);
        marking->bold_starts_line = false;
    }
    return 0;
}

static const char *without_markdown(Job *job, const char *text)
{
    static const MD_PARSER parser = {.flags =
                                         MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_WIKILINKS,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = enter_span,
                                     .leave_span = leave_span,
                                     .text = take_text};
    size_t length = strlen(text);
    Marking marking = {.source = text, .source_end = text + length, .copied_to = text};
    job->out_of_memory |= md_parse(text, (MD_SIZE)length, &parser, &marking) != 0 || marking.out.failed;
    text = marking.out.text ? slice(job, marking.out.text, (size_t)marking.out.length) : "";
    deallocate(marking.out.text);
    return text;
}

/* A star after a spell's name would be lost as Markdown. This one footnote changes how a fight starts. */
static const char *with_starred_spells(Job *job, const char *text)
{
    if (!strstr(text, " before combat"))
        return text;
    /* The first choice passes over what is in italics. */
    return replaced(job, text,
                    "(?<![\\w\\\\*,])(\\*+)\\w[^*\\n]*\\1(*SKIP)(*FAIL)|(?<=[a-z*_])(,?)\\\\?\\*(?=[,\\s])"
                    "(?=[^.]{0,1200}?\\*[^*\\n]{0,60} casts these spells on \\w+ before combat)",
                    " (cast before combat)$2");
}

const char *marked_text(Job *job, const char *text)
{
    static const Rewrite tidying[] = {{"[*_`]", ""}, {BOLD_END "([.:]?)", "$1" BOLD_END " "}, {"  +", " "}};
    text = with_starred_spells(job, without_typography(job, text));
    if (has(job, text, "[<{}|\\\\\u2022]|::|(?<![^\\n]) *[-+>#:=\\d`*_]"))
        text = without_html_or_homebrewery(job, text);
    return rewritten(job, without_markdown(job, text), tidying, COUNT_OF(tidying));
}

const char *plain_text(Job *job, const char *text)
{
    static const Rewrite marks[] = {{ANY_MARK, ""}, {" *[\\r\\n]\\s*", "\n"}, {"^\\s+|\\s+$", ""}};
    /* Most text of a database is plain already. */
    if (!*text || !has(job, text, "[^\\w !\"%'-),-;?]|_|  |::|^[- +]| $"))
        return slice(job, text, strlen(text));
    return rewritten(job, marked_text(job, text), marks, COUNT_OF(marks));
}
