/* A character's spell slots and spells. */
#include "formats/character/draft.h"

typedef enum { CASTS_FULL, CASTS_HALF, CASTS_PACT } Progression;
static const char *const progressions[] = {"full", "half", "pact"};
const Vocabulary progression_words = {"progression", COUNT_OF(progressions), progressions};

enum { HIGHEST_PACT_SLOT = 5 };

/* For each level of slot, the caster levels at which it gains one. */
static int slots_at(int caster_level, int slot_level)
{
    static const int gains[SLOT_LEVELS][4] = {{1, 1, 2, 3}, {3, 3, 4}, {5, 5, 6}, {7, 8, 9}, {9, 10, 18},
                                              {11, 19},     {13, 20},  {15},      {17}};
    int slots = 0;
    for (int i = 0; i < 4; i++)
        slots += gains[slot_level - 1][i] && gains[slot_level - 1][i] <= caster_level;
    return slots;
}

static Progression progression_of(Draft *draft, const Item *casting)
{
    return (Progression)read_word(draft->reader, item_at(casting, "progression"), &progression_words);
}

static int caster_level(Progression progression, int level)
{
    return progression == CASTS_HALF ? (level + 1) / 2 : level;
}

void add_class_source(Draft *draft, const ClassLevels *levels, Origin *origin)
{
    const Item *casting = item_at(levels->rules, "casting");
    if (!casting)
        return;
    Progression progression = progression_of(draft, casting);
    bool is_own_class = levels->rules == &draft->own_class.rules;
    origin->source = draft->source_count;
    origin->ability = read_word(draft->reader, item_at(casting, "ability"), &ability_words);
    draft->sources[draft->source_count++] = (SpellSource){
        .name = name_of(levels->rules),
        .group = "class_spells",
        .defaults = row_at(item_at(item_at(levels->rules, "defaults"), "spells"), levels->level),
        .lists =
            is_own_class ? 0 : BIT(read_word(draft->reader, item_at(levels->rules, "name"), &class_words)),
        .cantrips = number_at_level(draft, item_at(casting, "cantrips"), levels->level),
        .spells = number_at_level(draft, item_at(casting, "prepared"), levels->level),
        .lowest = 1,
        .highest = min_of((caster_level(progression, levels->level) + 1) / 2,
                          progression == CASTS_PACT ? HIGHEST_PACT_SLOT : SLOT_LEVELS),
        .ability = origin->ability};
    draft->sources[origin->source].class = draft->sources[origin->source].lists;
    if (draft->block.spellcasting.ability == UNSET)
        draft->block.spellcasting.ability = origin->ability;
}

void add_source(Draft *draft, const Item *learns, const char *name, Origin origin)
{
    static const Key keys[] = {OWN_READER(lists), OWN_READER(cantrips), OWN_READER(spells), OWN_READER(level),
                               OWN_READER(free),  OWN_READER(defaults), END_OF_KEYS};
    read_keys(draft->reader, learns, keys, NULL, NULL);
    int level = number_at_level(draft, item_at(learns, "level"), 1);
    if (draft->source_count < MOST_SOURCES - CLASSES && !draft->reader->failed)
        draft->sources[draft->source_count++] = (SpellSource){
            .name = name,
            .group = "learns",
            .defaults = item_at(learns, "defaults"),
            .free_use = item_at(learns, "free"),
            .lists = read_words(draft->reader, item_at(learns, "lists"), &class_words),
            .cantrips = number_at_level(draft, item_at(learns, "cantrips"), 1),
            .spells = number_at_level(draft, item_at(learns, "spells"), 1),
            .lowest = max_of(1, level),
            .highest = level || origin.source < 0 ? level : draft->sources[origin.source].highest,
            .ability = origin.ability,
            .class = origin.source < 0 ? 0 : draft->sources[origin.source].class};
}

void settle_slots(Draft *draft)
{
    Block *block = &draft->block;
    int level = 0;
    for (int i = 0; i < draft->class_count; i++) {
        const Item *casting = item_at(draft->classes[i].rules, "casting");
        int own = draft->classes[i].level;
        if (casting && progression_of(draft, casting) == CASTS_PACT) {
            block->spellcasting.pact_level = min_of((own + 1) / 2, HIGHEST_PACT_SLOT);
            block->slots[block->spellcasting.pact_level - 1] = block->spellcasting.pact_slots =
                1 + (own >= 2) + (own >= 11) + (own >= 17);
            write_text(&draft->sheet, "Pact slots: %d of level %d, which a Short Rest restores\n",
                       block->spellcasting.pact_slots, block->spellcasting.pact_level);
        } else if (casting) {
            level += caster_level(progression_of(draft, casting), own);
        }
    }
    for (int slot = 1; slot <= SLOT_LEVELS; slot++) {
        block->slots[slot - 1] += slots_at(level, slot);
        if (slots_at(level, slot))
            write_text(&draft->sheet, "%s%d",
                       slot > 1 ? ", " : "Slots from level 1: ", slots_at(level, slot));
    }
    if (level)
        write_text(&draft->sheet, " (a caster of level %d)\n", level);
}

static bool knows(const Draft *draft, int32_t key)
{
    for (int i = 0; i < draft->features.count; i++) {
        const Feature *spell = &draft->features.items[i];
        if (spell->kind == KIND_SPELL && spell->key == key && !spell->spell.parent_distance &&
            (!spell->spell.slotless || !spell->spell.level))
            return true;
    }
    return false;
}

static bool has_slot_for(const Draft *draft, int level)
{
    while (level <= SLOT_LEVELS && !draft->block.slots[level - 1])
        level++;
    return level <= SLOT_LEVELS;
}

/* One with only Pact slots casts at their level. */
static void learn(Draft *draft, const Item *entry, int ability, int class)
{
    const Block *block = &draft->block;
    int first = draft->features.count, other_slots = -block->spellcasting.pact_slots;
    for (int level = 0; level < SLOT_LEVELS; level++)
        other_slots += block->slots[level];
    read_known_spell(draft->reader, entry, -1, &draft->features);
    for (int i = first; i < draft->features.count; i++) {
        Feature *spell = &draft->features.items[i];
        spell->spell.classes = class;
        spell->gear.abilities = ability < 0 ? 0 : BIT(ability);
        if (block->spellcasting.pact_level && !other_slots && spell->spell.level && !spell->spell.slotless)
            spell->spell.slot = (int16_t)max_of(spell->spell.level, block->spellcasting.pact_level);
    }
}

/* The free casting comes first, so that it is the one meant when no slot is named. */
static void learn_through(Draft *draft, SpellSource *source, const Item *name, const Feature *spell)
{
    int level = spell->spell.level;
    --*(level ? &source->spells : &source->cantrips);
    if (level && source->free_use) {
        Item key = {.kind = ITEM_TEXT, .text = "spell"}, value = *name, entry = *source->free_use;
        value.key = &key;
        value.next = entry.first;
        entry.first = &value;
        learn(draft, &entry, source->ability, source->class);
    }
    if (!level || !source->free_use || has_slot_for(draft, level))
        learn(draft, name, source->ability, source->class);
}

static bool has_room(const SpellSource *source, const Feature *spell)
{
    return (source->lists & spell->spell.classes) &&
           (spell->spell.level ? source->spells > 0 && spell->spell.level >= source->lowest &&
                                     spell->spell.level <= source->highest
                               : source->cantrips > 0);
}

/* Nothing says which spells a custom thing grants, so it may be any that the character can cast. */
static void check_granted_spell(Draft *draft, const Item *name, int level)
{
    if (level && !has_slot_for(draft, level) && !item_at(draft->map, "slots"))
        break_rule(draft, name, "%s needs a slot of level %d; give \"slots\", or write {spell: %s, uses: 1}",
                   name->text, level, name->text);
}

static void explain_no_room(Draft *draft, const Item *name, const Feature *spell)
{
    /* A part with a mistake may have granted a low spell without a slot, or any spell to a Pact caster. */
    enum { HIGHEST_SPELL_OF_AN_ORIGIN = 2 };
    if (draft->lacks_grants &&
        (spell->spell.level <= HIGHEST_SPELL_OF_AN_ORIGIN || draft->block.spellcasting.pact_level))
        return;
    if (draft->has_custom_grants || draft->lacks_grants) {
        check_granted_spell(draft, name, spell->spell.level);
        return;
    }
    int lists = 0, highest = 0;
    for (int i = 0; i < draft->source_count; i++) {
        lists |= draft->sources[i].lists;
        highest =
            max_of(highest, draft->sources[i].lists & spell->spell.classes ? draft->sources[i].highest : 0);
    }
    if (!(lists & spell->spell.classes))
        break_rule(draft, name, "%s is not on a spell list that it can choose from", name->text);
    else if (spell->spell.level > highest)
        break_rule(draft, name, "%s is of level %d, and it can prepare spells up to level %d", name->text,
                   spell->spell.level, highest);
    else
        break_rule(draft, name, "with %s it has more %s than it can prepare", name->text,
                   spell->spell.level ? "spells" : "cantrips");
}

/* A spell of the user's own that names no class is on every list. */
static void prepare_chosen(Draft *draft, const Item *entry)
{
    const Item *custom = item_at(entry, "custom");
    if (custom && find_shared(draft_content(draft), KIND_SPELL, name_key(custom->text))) {
        learn(draft, custom, -1, draft->sources[0].class); /* The file has written it. */
        return;
    }
    if (add_if_custom(draft, entry, CUSTOM_SPELL))
        return;
    Feature spell =
        *content_feature(draft_content(draft),
                         entry->kind == ITEM_MAP ? 0 : read_shared_name(draft->reader, entry, KIND_SPELL));
    if (!spell.spell.classes)
        spell.spell.classes = ~0;
    if (knows(draft, spell.key) || draft->reader->failed)
        return;
    for (int i = 0; entry->kind != ITEM_MAP && i < draft->source_count; i++) {
        if (has_room(&draft->sources[i], &spell)) {
            learn_through(draft, &draft->sources[i], entry, &spell);
            return;
        }
    }
    if (entry->kind != ITEM_MAP)
        explain_no_room(draft, entry, &spell);
    learn(draft, entry, -1, draft->sources[0].class);
}

static void prepare_usual(Draft *draft, SpellSource *source, Writer *names)
{
    const Item *usual = usual_options(draft, source->group, source->name, source->defaults);
    FOR_ITEMS (name, usual) {
        Feature spell =
            *content_feature(draft_content(draft), read_shared_name(draft->reader, name, KIND_SPELL));
        if (has_room(source, &spell) && !knows(draft, spell.key)) {
            write_id(names, names->length ? ", " : "", name->text);
            note_default(draft, source->group, source->name, name->text);
            learn_through(draft, source, name, &spell);
        }
    }
}

static void learn_those_given(Draft *draft)
{
    Reader *reader = draft->reader;
    FOR_GRANTS (grant, draft) {
        const Item *spells = gift_of(grant, "spells");
        reader->chosen = grant->origin.chosen;
        reader->class_level = grant->origin.level;
        FOR_ITEMS (entry, spells) {
            const Feature *spell =
                content_feature(draft_content(draft),
                                entry->kind == ITEM_MAP ? 0 : read_shared_name(reader, entry, KIND_SPELL));
            if (entry->kind == ITEM_MAP || (!knows(draft, spell->key) &&
                                            (!spell->spell.level || has_slot_for(draft, spell->spell.level))))
                learn(draft, entry, grant->origin.ability,
                      grant->origin.source < 0 ? 0 : draft->sources[grant->origin.source].class);
        }
    }
    reader->chosen = NULL;
}

static int ability_of_source(const Draft *draft, const SpellSource *source)
{
    return source->ability < 0 ? block_spell_ability(&draft->block) : source->ability;
}

static void note_source(Draft *draft, const SpellSource *source, int ability)
{
    const Block *block = &draft->block;
    int modifier = block_modifier(block, ability);
    write_text(&draft->sheet, "%s spells: DC %d = 8 + %d proficiency + %d from %s; %+d to hit\n",
               source->name, 8 + block_proficiency(block) + modifier, block_proficiency(block), modifier,
               ability_words.words[ability], block_proficiency(block) + modifier);
}

void prepare_spells(Draft *draft)
{
    const Item *chosen = item_at(draft->map, "spells");
    Writer names = {0};
    int noted = 0;
    learn_those_given(draft);
    for (int i = 0; i < draft->source_count; i++) {
        int ability = ability_of_source(draft, &draft->sources[i]);
        if (!(noted & BIT(ability)))
            note_source(draft, &draft->sources[i], ability);
        noted |= BIT(ability);
        if (!chosen)
            prepare_usual(draft, &draft->sources[i], &names);
    }
    FOR_MANY (entry, chosen) {
        prepare_chosen(draft, entry);
        next_part(&draft->parts);
    }
    if (names.length)
        write_text(&draft->choices, "spells: [%s]\n", names.text);
    end_writing(draft, &names);
}
