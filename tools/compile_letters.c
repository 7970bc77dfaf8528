/* The build step that turns Unicode's rules of case and composition into constant tables, so that the engine
 * can compare names with libc alone. Usage: compile_letters OUT.c */
#include <stdbool.h>
#include <stdio.h>
#include <utf8proc.h>

enum { FIRST_WIDE = 0x80, LETTER_END = 0x30000, LONGEST = 16, FIRST_HANGUL = 0xAC00, LAST_HANGUL = 0xD7A3 };

static bool starts_a_pair[LETTER_END], ends_a_pair[LETTER_END];

static int decompose(int32_t letter, int32_t *parts)
{
    return (int)utf8proc_decompose_char(letter, parts, LONGEST, UTF8PROC_DECOMPOSE, NULL);
}

/* The one letter that these make in composed form, or 0. */
static int32_t compose(const int32_t *letters, int count)
{
    utf8proc_uint8_t text[LONGEST];
    int32_t parts[2 * LONGEST];
    utf8proc_ssize_t size = 0;
    for (int i = 0; i < count; i++)
        size += utf8proc_encode_char(letters[i], text + size);
    utf8proc_option_t options = UTF8PROC_COMPOSE | UTF8PROC_STABLE;
    utf8proc_ssize_t length = utf8proc_decompose(text, size, parts, sizeof parts / sizeof *parts, options);
    return length > 0 && utf8proc_normalize_utf32(parts, length, options) == 1 ? parts[0] : 0;
}

/* By way of the capital, so that the two small sigmas are one letter. */
static int32_t fold(int32_t letter)
{
    int32_t usual = compose(&letter, 1);
    return utf8proc_tolower(utf8proc_toupper(usual ? usual : letter));
}

static void write_single_letters(FILE *out)
{
    for (int32_t letter = FIRST_WIDE; letter < LETTER_END; letter++) {
        if (!utf8proc_codepoint_valid(letter) || (letter >= FIRST_HANGUL && letter <= LAST_HANGUL))
            continue;
        if (fold(letter) != letter)
            fprintf(out, "{0, %d, %d},\n", letter, fold(letter));
        int32_t parts[LONGEST];
        int count = decompose(letter, parts);
        if (count > 1)
            starts_a_pair[letter] = starts_a_pair[parts[0]] = true;
        for (int i = 1; i < count; i++)
            ends_a_pair[parts[i]] = true;
    }
}

static void write_pairs(FILE *out)
{
    static int32_t marks[LETTER_END];
    int mark_count = 0;
    for (int32_t mark = FIRST_WIDE; mark < LETTER_END; mark++) {
        if (ends_a_pair[mark])
            marks[mark_count++] = mark;
    }
    for (int32_t base = 1; base < LETTER_END; base++) {
        if (!starts_a_pair[base] || fold(base) != base)
            continue;
        for (int i = 0; i < mark_count; i++) {
            int32_t whole = compose((int32_t[]){base, marks[i]}, 2);
            if (whole)
                fprintf(out, "{%d, %d, %d},\n", base, marks[i], fold(whole));
        }
    }
}

int main(int argc, char **argv)
{
    FILE *out = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!out) {
        fputs("usage: compile_letters OUT.c, where OUT.c can be written\n", stderr);
        return 2;
    }
    fputs("/* Generated from utf8proc's tables. */\n#include \"engine/base/letters.h\"\n"
          "const LetterRule letter_rules[] = {\n",
          out);
    write_single_letters(out);
    write_pairs(out);
    fputs("};\nconst size_t letter_rule_count = sizeof letter_rules / sizeof *letter_rules;\n", out);
    return fclose(out) != 0;
}
