/* The feats that a character takes, and whether it may. */
#include "formats/character/draft.h"

static const char *const feat_kinds[] = {"origin", "style", "boon", "general"};
static const Vocabulary feat_kind_words = {"kind of feat", FEAT_KINDS, feat_kinds};

static FeatKind kind_of(const Draft *draft, const Item *feat)
{
    return (FeatKind)read_word(draft->reader, item_at(feat, "category"), &feat_kind_words);
}

static bool can_take_again(const Draft *draft, const Item *feat)
{
    for (int i = 0; i < draft->taken.count; i++) {
        if (draft->taken.items[i] == feat)
            return item_at(feat, "repeatable");
    }
    return true;
}

static void take(Draft *draft, const Item *feat, Writer *names)
{
    draft->reader->builder->failed |= !list_add(&draft->taken, feat);
    write_id(names, names->length ? ", " : "", name_of(feat));
    collect(draft, item_at(feat, "with"),
            (Origin){.level = draft->block.level, .ability = -1, .source = -1, .kept = true});
}

static bool has_custom_source_of_feats(const Draft *draft)
{
    const Item *species = item_at(draft->map, "species");
    return is_custom(item_at(draft->map, "class")) || (species && is_custom(species));
}

/* A feat that a class level gives can be of any kind that the character qualifies for. */
static void take_chosen(Draft *draft, const Item *name, bool has_styles, Writer *names)
{
    const Item *feat = add_if_custom(draft, name, CUSTOM_FEAT) ? NULL : read_entry(draft, "feats", name);
    end_granting_part(draft);
    if (!feat)
        return;
    FeatKind kind = kind_of(draft, feat), paid = kind;
    if (draft->feats[kind] <= 0)
        paid = draft->feats[FEAT_GENERAL] > 0 ? FEAT_GENERAL : FEAT_BOON;
    bool is_counted = !draft->lacks_grants && !has_custom_source_of_feats(draft);
    int level = number_at_level(draft, item_at(feat, "from_level"), 1);
    if (draft->block.level < level)
        break_rule(draft, name, "%s needs level %d", name_of(feat), level);
    else if (kind == FEAT_STYLE && !has_styles && is_counted)
        break_rule(draft, name, "%s needs the Fighting Style feature", name_of(feat));
    else if (!can_take_again(draft, feat))
        break_rule(draft, name, "%s can be taken only once", name_of(feat));
    else if (draft->feats[paid] <= 0 && is_counted)
        break_rule(draft, name, "its background, species and classes give it no feat to spend on %s",
                   name_of(feat));
    draft->feats[paid]--;
    take(draft, feat, names);
}

static void take_usual(Draft *draft, const Item *feat, Writer *names)
{
    for (bool first = true; feat && draft->feats[kind_of(draft, feat)] > 0 && can_take_again(draft, feat) &&
                            (first || kind_of(draft, feat) == FEAT_GENERAL);
         first = false) {
        draft->feats[kind_of(draft, feat)]--;
        note_default(draft, "feats", "feats", name_of(feat));
        take(draft, feat, names);
    }
}

/* The first of its class's `styles` whose property the weapon in hand has, or NULL. */
static const Item *style_for_weapon(Draft *draft)
{
    const Item *styles = item_at(draft->defaults, "styles");
    int properties = styles ? properties_in_hand(draft) : 0;
    FOR_ITEMS (style, styles) {
        if (properties & read_words(draft->reader, style->key, &property_words))
            return read_entry(draft, "feats", style);
    }
    return NULL;
}

void take_feats(Draft *draft)
{
    const Item *chosen = item_at(draft->map, "feats"), *usual = item_at(draft->defaults, "feats");
    const Item *own_name = item_at(draft->background, "feat"),
               *own = own_name ? read_entry(draft, "feats", own_name) : NULL;
    bool has_styles = draft->feats[FEAT_STYLE];
    Writer names = {0};
    if (chosen) {
        FOR_MANY (name, chosen)
            take_chosen(draft, name, has_styles, &names);
    } else {
        take_usual(draft, own, &names);
        take_usual(draft, style_for_weapon(draft), &names);
        FOR_MANY (name, usual) {
            const Item *feat = read_entry(draft, "feats", name);
            take_usual(draft, feat == own ? NULL : feat, &names);
        }
        FOR_ENTRIES (feat, draft->book, "feats")
            take_usual(draft, feat == own ? NULL : feat, &names);
    }
    write_text(&draft->choices, "feats: [%s]\n", names.text ? names.text : "");
    write_text(&draft->sheet, "Feats: %s\n", names.text ? names.text : "none");
    end_writing(draft, &names);
}

void check_feats(Draft *draft)
{
    enum { NEEDED = 13 };
    for (int i = 0; i < draft->taken.count; i++) {
        const Item *feat = draft->taken.items[i], *scores = item_at(feat, "needs_score");
        int best = scores ? 0 : NEEDED;
        FOR_BITS (ability, scores ? read_words(draft->reader, scores, &ability_words) : 0)
            best = max_of(best, draft->block.abilities[ability]);
        if (best < NEEDED)
            break_rule(draft, item_at(draft->map, "feats"),
                       "%s needs a score of 13 in one of the abilities that it raises", name_of(feat));
        if (item_at(feat, "needs_spells") && !draft->block.slots[0] && !draft->block.spellcasting.pact_level)
            break_rule(draft, item_at(draft->map, "feats"), "%s needs the Spellcasting feature",
                       name_of(feat));
    }
}
