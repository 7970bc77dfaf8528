/* Takes typography, HTML, Markdown and Homebrewery's marks out of text. */
#include <stdlib.h>
#include <utf8proc.h>

#include "formats/import/import.h"

typedef struct {
    const char *pattern, *replacement;
} Rewrite;

static const char *rewritten(Job *job, const char *text, const Rewrite *rewrites, int count)
{
    for (int i = 0; i < count; i++)
        text = replaced(job, text, rewrites[i].pattern, rewrites[i].replacement);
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
    utf8proc_uint8_t *out = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)rewritten(job, text, before, COUNT_OF(before)), 0, &out,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                         UTF8PROC_IGNORE | UTF8PROC_NLF2LF | UTF8PROC_LUMP);
    job->out_of_memory |= length < 0;
    text = length < 0 ? "" : slice(job, (const char *)out, (size_t)length);
    free(out);
    return replaced(job, replaced(job, text, "\\r\\n?", "\n"), "[^\\P{Cc}\\n]", " ");
}

const char *marked_text(Job *job, const char *text)
{
    static const Rewrite marks[] = {
        {"(?m)^[ >]*>", ""},
        {"<h[1-6]\\b[^<>\\n]*>", "\r# "},
        {"</?(?:p|br|div|li|tr|h[1-6]|hr|section|table)\\b[^<>\\n]*>", "\r"},
        {"</?t[dh]\\b[^<>\\n]*>", " "},
        {"</?(?:strong|b)\\b[^<>\\n]*>", "**"},
        {"</?[a-z][^<>\\n]*>|<!--.*?-->", ""},
        {"!\\[[^\\]\\n]*\\]\\([^)\\n]*\\)(?: *\\{[^}\\n]*\\})?", ""},
        {"\\[([^\\]\\n]*)\\]\\([^)\\n]*\\)", "$1"},
        {"(?m)^ *(?:\\\\(?:page|column)\\w*|```.*|[-:|_*= ]+)$", ""},
        {"(?m)^ *\\}\\} *$", HEADING "-"},
        {"\\{\\{[\\w,:#%-]*|\\}\\}|::|\\||\\\\(?=[[:punct:]])", " "},
        {"(?<![^\\r\\n]) *#{1,6} *", HEADING},
        {"(?<![^\\r\\n]) *(?:[-+*] +|\u2022 *)(?!\\d+\\b[^/])", ""},
        {"(?<![^\\r\\n]) *[*_]{2,6}([^*_\\r\\n]{1,120})[*_]{2,6}([.:]?)", "$1$2" BOLD_END " "},
        {"[*_`]", ""},
        {"  +", " "},
    };
    return rewritten(job, without_typography(job, text), marks, COUNT_OF(marks));
}

const char *plain_text(Job *job, const char *text)
{
    static const Rewrite marks[] = {
        {"[" HEADING BOLD_END "]", ""}, {" *[\\r\\n]\\s*", "\n"}, {"^\\s+|\\s+$", ""}};
    return rewritten(job, marked_text(job, text), marks, COUNT_OF(marks));
}
