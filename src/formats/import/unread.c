/* Names the formats that fray does not read. */
#include <string.h>

#include "formats/import/import.h"

#define PASTE "copy the stat block's text out of it, and import that"
#define PICTURE                                                                                              \
    "this is a picture, which fray does not read; type the stat block out or use text recognition, "         \
    "and export a map as Universal VTT"

typedef struct {
    size_t offset;
    const char *bytes, *advice;
} Signature;

const char *advice_on_bytes(const char *bytes, size_t size)
{
    /* An OpenDocument or EPUB archive starts with a file that holds its type. */
    static const Signature signatures[] = {
        {0, "%PDF-", "this is a PDF, which fray does not read; " PASTE},
        {0, "{\\rtf", "this is an RTF document, which fray does not read; save it as plain text"},
        {0, "\xD0\xCF\x11\xE0", "this is a Word or Excel document, which fray does not read; " PASTE},
        {38, "application/vnd.oasis", "this is an OpenDocument file, which fray does not read; " PASTE},
        {38, "application/epub", "this is an EPUB book, which fray does not read; " PASTE},
        {0, "PK\x03\x04",
         "this is a ZIP archive or a Word or Excel document, which fray does not read; unpack an archive, "
         "or " PASTE},
        {0, "\x1F\x8B", "this is a gzip archive, which fray does not read; unpack it first"},
        {0, "7z\xBC\xAF", "this is a 7-Zip archive, which fray does not read; unpack it first"},
        {0, "Rar!\x1A", "this is a RAR archive, which fray does not read; unpack it first"},
        {0, "SQLite format 3",
         "this is an SQLite database, which fray does not read; export its creatures as JSON"},
        {0, "\x89PNG", PICTURE " (this one is a PNG image)"},
        {0, "\xFF\xD8\xFF", PICTURE " (this one is a JPEG image)"},
        {0, "GIF8", PICTURE " (this one is a GIF image)"},
        {8, "WEBPVP8", PICTURE " (this one is a WebP image)"},
        {4, "ftypheic", PICTURE " (this one is a HEIC image)"},
    };
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        const Signature *signature = &signatures[i];
        size_t length = strlen(signature->bytes);
        if (size >= signature->offset + length &&
            memcmp(bytes + signature->offset, signature->bytes, length) == 0)
            return signature->advice;
    }
    return NULL;
}

const char *advice_on_text(Job *job, const char *text)
{
    static const char *const formats[][2] = {
        {"\"attribs\"\\s*:\\s*\\[|\"name\"\\s*:\\s*\"npc_(?:ac|type|challenge)\"",
         "this is a Roll20 export, which fray does not read; copy the stat block's text from its sheet, and "
         "import that"},
        {"\"build\"\\s*:\\s*\\{\\s*\"name\"",
         "this is a Pathbuilder character, and fray runs only D&D's fifth edition"},
        {"\"hitDieSize\"\\s*:",
         "this is a CritterDB export, which fray does not read; export it as Markdown, and import that"},
        {"^\\s*\\{\\s*\"(?:_meta|\\$schema)\"[\\s\\S]{0,2000}?(?:\"sources\"|5etools)",
         "this 5etools file has no \"monster\" list, and fray reads only its creatures"},
        {"^\\s*(?:<\\?xml[^>]*>\\s*)?<root\\b[^>]*\\b(?:version|release)=",
         "this is a Fantasy Grounds file, which fray does not read; " PASTE},
        {"^\\s*(?:<\\?xml[^>]*>\\s*)?<(?:pc|campaign|characters|data) version=",
         "this is a Fight Club 5 character or campaign, and fray reads only compendiums; export the "
         "creatures "
         "as a compendium"},
        {"^\\s*(?:<\\?xml[^>]*>\\s*)?<svg\\b", PICTURE " (this one is an SVG image)"},
        {"^\\s*<\\?xml", "this XML is no Fight Club 5 compendium, the only kind that fray reads; " PASTE},
        {"^\\s*```\\w*\\s+[\\[{<]",
         "this is data within a Markdown fence; take away the lines with ``` and try again"},
        {"^\\s*https?://\\S+\\s*$",
         "this is a link, and fray opens none; copy the stat block's text from the "
         "page, and import that"},
        {"^(?=.{0,500}\\bname\\b)(?=.{0,500}\\b(?:ac|armor class)\\b)(?=.{0,500}\\b(?:hp|hit "
         "points)\\b)(?:[\\w "
         "\"]*[,;\\t]){2}",
         "this is a spreadsheet (CSV), which fray does not read; write each creature as a stat block or in "
         "fray's YAML"},
    };
    return first_meaning(job, text, formats, COUNT_OF(formats));
}
