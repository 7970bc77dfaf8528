/* A stat block laid out for reading. */
#include <stdlib.h>
#include <string.h>

#include "engine/content/describe.h"

void describe_speeds(Writer *out, const Block *block)
{
    write_text(out, "%d ft", block->speeds[MODE_WALK]);
    for (int mode = MODE_WALK + 1; mode < MODES; mode++) {
        if (block->speeds[mode])
            write_text(out, ", %s %d ft%s", mode_words.words[mode], block->speeds[mode],
                       mode == MODE_FLY && block->hover ? " (hover)" : "");
    }
}

static void describe_heading(Writer *out, const Content *content, const Block *block)
{
    write_text(out, "%s (%s)\n", text_of(content, block->name), text_of(content, block->id));
    write_title(out, size_words.words[block->size]);
    write_text(out, " %s%s", type_words.words[block->type], block->tags ? " (" : "");
    describe_names(out, content, block->tags, ", ");
    write_if(out, block->tags, ")");
    if (block->cr != UNSET) {
        char cr[CR_TEXT_BYTES];
        format_cr(block->cr, cr);
        write_text(out, ", CR %s (%d XP)", cr, block_xp(block));
    }
    write_text(out, ", Proficiency Bonus %+d\n\nAC %d   HP %d", block_proficiency(block), block->ac,
               block->hp);
    if (block->hit_dice) {
        write_text(out, " (");
        describe_amount(out, content, block->hit_dice);
        write_text(out, ")");
    }
    write_text(out, "   Initiative %+d   Speed ", block_initiative(block));
    describe_speeds(out, block);
}

static void describe_abilities(Writer *out, const Block *block)
{
    write_text(out, "\n\n     ");
    for (int ability = 0; ability < ABILITIES; ability++)
        write_text(out, "%6s", ability_words.words[ability]);
    write_text(out, "\nscore");
    for (int ability = 0; ability < ABILITIES; ability++)
        write_text(out, "%6d", block->abilities[ability]);
    write_text(out, "\nsave ");
    for (int ability = 0; ability < ABILITIES; ability++)
        write_text(out, "%+6d", block_save(block, ability));
    write_text(out, "\n\n");
}

static void describe_set(Writer *out, const char *label, const Vocabulary *vocabulary, int set)
{
    if (!set)
        return;
    write_text(out, "%s: ", label);
    describe_words(out, vocabulary, set, ", ");
    write_text(out, "\n");
}

static void describe_skills_and_senses(Writer *out, const Block *block)
{
    int listed = 0;
    for (int skill = 0; skill < SKILLS; skill++) {
        if (block->skills[skill] != UNSET)
            write_text(out, "%s%s %+d", listed++ ? ", " : "Skills: ", skill_words.words[skill],
                       block->skills[skill]);
    }
    write_text(out, "%sSenses: ", listed ? "\n" : "");
    for (int sense = 0; sense < SENSES; sense++) {
        if (block->senses[sense])
            write_text(out, "%s %d ft, ", sense_words.words[sense], block->senses[sense]);
    }
    write_text(out, "passive Perception %d\n", block_passive_perception(block));
}

/* An option in words. */
typedef struct {
    const char *name;
    Writer text;
} Option;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Do two options read the same, but that each has its own name where the other has its? */
static bool differ_only_by_name(const Option *first, const Option *second)
{
    const char *a = first->text.text, *b = second->text.text;
    bool differ = false;
    while (a && b && *a) {
        if (starts_with(a, first->name) && starts_with(b, second->name)) {
            a += strlen(first->name);
            b += strlen(second->name);
            differ = true;
        } else if (*a++ != *b++) {
            return false;
        }
    }
    return differ && !*b;
}

/* How much the two texts end with in common, from the start of a step. */
static int common_ending(const Writer *first, const Writer *second)
{
    int length = 0;
    while (length < min_of(first->length, second->length) &&
           first->text[first->length - 1 - length] == second->text[second->length - 1 - length])
        length++;
    const char *step = length ? strstr(second->text + second->length - length, "; then ") : NULL;
    return step ? (int)strlen(step) : 0;
}

static void write_option(Writer *out, const Option *option, const Option *earlier)
{
    enum { LONG_ENDING = 300 };
    int ending = common_ending(&earlier->text, &option->text);
    write_text(out, "\n    %s: ", option->name);
    if (ending >= LONG_ENDING)
        write_text(out, "%.*s; then as %s ends.", option->text.length - ending, option->text.text,
                   earlier->name);
    else if (option->text.length)
        write_text(out, "%s", option->text.text);
}

/* What options have in common is said once. */
static void describe_options(Writer *out, const Content *content, const Feature *feature)
{
    const char *ruling = text_of(content, feature->ruling);
    Option earlier = {.name = ""};
    bool in_a_run = false;
    for (int i = 0; i < feature->options.count; i++) {
        Feature own = feature[i];
        if (strcmp(text_of(content, own.ruling), ruling) == 0)
            own.ruling = 0;
        Option option = {.name = text_of(content, own.options.name)};
        describe_feature(&option.text, content, &own);
        out->failed |= option.text.failed;
        bool is_alike = i && differ_only_by_name(&earlier, &option);
        if (is_alike)
            write_text(out, in_a_run ? ", %s" : "\n    and likewise: %s", option.name);
        else
            write_option(out, &option, &earlier);
        in_a_run = is_alike;
        deallocate(earlier.text.text);
        earlier = option;
    }
    deallocate(earlier.text.text);
    if (*ruling)
        write_text(out, "\n    Ruling: %s%s", ruling, ruling[strlen(ruling) - 1] == '.' ? "" : ".");
}

void describe_named_feature(Writer *out, const Content *content, const Feature *feature)
{
    static const char *const labels[] = {[SUPPORT_FULL] = "",
                                         [SUPPORT_PARTIAL] = " [partly run]",
                                         [SUPPORT_NONE] = " [not run]",
                                         [SUPPORT_NO_COMBAT_EFFECT] = " [no effect on a fight]"};
    write_text(out, "%s%s", text_of(content, feature->name), labels[feature->support]);
    bool is_run = feature->support == SUPPORT_FULL || feature->support == SUPPORT_PARTIAL;
    if ((is_run || feature->kind == KIND_SPELL) && feature->options.name) {
        describe_options(out, content, feature);
    } else if (is_run || feature->kind == KIND_SPELL) {
        write_text(out, ": ");
        describe_feature(out, content, feature);
    }
    if (feature->missing)
        write_text(out, " Missing: %s.", text_of(content, feature->missing));
    write_text(out, "\n");
}

/* In a stat block a spell is only named, with how this creature casts it. */
static void describe_known_spell(Writer *out, const Content *content, const Feature *spell)
{
    write_text(out, "%s%s", spell->spell.parent_distance ? "    " : "  ", text_of(content, spell->name));
    if (spell->spell.slot)
        write_text(out, ", at level %d", spell->spell.slot);
    if (spell->limits.uses && spell->limits.recovers == RECOVERS_NEVER)
        write_text(out, ", %d in all", spell->limits.uses);
    else if (spell->limits.uses)
        write_text(out, ", %d/day", spell->limits.uses);
    if (spell->spell.dc)
        write_text(out, ", DC %d", spell->spell.dc);
    write_text(out, "%s%s\n", spell->spell.precast ? ", cast before the fight" : "",
               spell->support == SUPPORT_PARTIAL ? " [partly run]" : "");
}

static void describe_section(Writer *out, const Content *content, const Block *block, FeatureKind kind)
{
    static const char *const headings[] = {
        "Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Lair Actions", "Spells"};
    bool has_heading = false;
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (parent_feature(feature)->kind != kind || feature->options.index)
            continue;
        if (!has_heading) {
            write_text(out, "\n%s", headings[kind]);
            if (kind == KIND_LEGENDARY_ACTION)
                write_text(out, " (%d a round)", block->legendary_uses);
            write_text(out, "\n");
            has_heading = true;
        }
        if (feature->kind == KIND_SPELL) {
            describe_known_spell(out, content, feature);
            continue;
        }
        write_text(out, "  ");
        describe_named_feature(out, content, feature);
    }
}

void describe_block(Writer *out, const Content *content, const Block *block)
{
    describe_heading(out, content, block);
    describe_abilities(out, block);
    write_text(out, "%s", text_of(content, block->sheet));
    describe_set(out, "Resistances", &damage_words, block->resistances);
    describe_set(out, "Vulnerabilities", &damage_words, block->vulnerabilities);
    describe_set(out, "Damage immunities", &damage_words, block->damage_immunities);
    describe_set(out, "Condition immunities", &condition_words, block->condition_immunities);
    describe_skills_and_senses(out, block);
    if (block->armor || block->shield)
        write_text(out, "Wears: %s%s%s\n", text_of(content, content_feature(content, block->armor)->name),
                   block->armor && block->shield ? ", " : "", block->shield ? "Shield" : "");
    if (block->derived.has_spells && !block->character)
        write_text(out, "Spellcasting: %s, DC %d, %+d to hit\n",
                   ability_words.words[block_spell_ability(block)], block_spell_dc(block),
                   block_spell_attack(block));
    if (block->trained)
        write_text(out, "Trained: a rider controls it.\n");
    for (FeatureKind kind = KIND_TRAIT; kind <= KIND_SPELL; kind++)
        describe_section(out, content, block, kind);
}
