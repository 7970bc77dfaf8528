/* Gathers what a character's classes, species, feats and items grant, following its picks. */
#include "formats/character/draft.h"

static const Key grant_keys[] = {OWN_READER(gives),        OWN_READER(pick),
                                 OWN_READER(count),        OWN_READER(from),
                                 OWN_READER(with),         OWN_READER(from_level),
                                 OWN_READER(after),        OWN_READER(wearing),
                                 OWN_READER(not_wearing),  OWN_READER(carrying),
                                 OWN_READER(with_mastery), OWN_READER(untrained_armor),
                                 OWN_READER(with_item),    OWN_READER(class_levels),
                                 OWN_READER(trained_with), OWN_READER(category),
                                 OWN_READER(needs_score),  OWN_READER(needs_spells),
                                 OWN_READER(repeatable),   OWN_READER(attunes),
                                 OWN_READER(also),         END_OF_KEYS};

static const Key gift_keys[] = {OWN_READER(skills),
                                OWN_READER(skill_list),
                                OWN_READER(proficient),
                                OWN_READER(expertise),
                                OWN_READER(expertise_list),
                                OWN_READER(melee_masteries),
                                OWN_READER(saves),
                                OWN_READER(armor),
                                OWN_READER(weapons),
                                OWN_READER(masteries),
                                OWN_READER(origin_feats),
                                OWN_READER(styles),
                                OWN_READER(boons),
                                OWN_READER(feats),
                                OWN_READER(attacks),
                                OWN_READER(attacks_with),
                                OWN_READER(spells),
                                OWN_READER(learns),
                                OWN_READER(lists),
                                OWN_READER(hp),
                                OWN_READER(ac),
                                OWN_READER(base_ac),
                                OWN_READER(initiative),
                                OWN_READER(speed),
                                OWN_READER(size),
                                OWN_READER(senses),
                                OWN_READER(tags),
                                OWN_READER(raises),
                                OWN_READER(raises_one),
                                OWN_READER(improves),
                                OWN_READER(up_to),
                                OWN_READER(sets),
                                OWN_READER(bonded_attacks),
                                OWN_READER(attunements),
                                OWN_READER(resistances),
                                OWN_READER(adds_senses),
                                OWN_READER(named_weapons),
                                OWN_READER(any_scroll),
                                END_OF_KEYS};

const Item *gift_of(const Grant *grant, const char *key)
{
    const Item *gives = item_at(grant->item, "gives");
    return gives ? item_at(gives, key) : NULL;
}

/* It can be an amount, so the abilities that it reads must be settled. */
int number_given(Draft *draft, const Grant *grant, const char *key)
{
    draft->reader->class_level = grant->origin.level;
    return gift_of(grant, key) ? read_owners_number(draft->reader, gift_of(grant, key), -MAX_HP, MAX_HP) : 0;
}

static int words_given(Draft *draft, const Grant *grant, const char *key, const Vocabulary *vocabulary)
{
    return gift_of(grant, key) ? read_words(draft->reader, gift_of(grant, key), vocabulary) : 0;
}

static void count_training(Draft *draft, const Grant *grant)
{
    static const char *const feats[] = {"origin_feats", "styles", "boons", "feats"};
    const Item *weapons = gift_of(grant, "weapons");
    for (int kind = 0; kind < FEAT_KINDS; kind++)
        draft->feats[kind] += number_given(draft, grant, feats[kind]);
    draft->skills += number_given(draft, grant, "skills");
    if (gift_of(grant, "skill_list"))
        draft->skill_list |= words_given(draft, grant, "skill_list", &skill_words);
    else if (gift_of(grant, "skills"))
        draft->skill_list = ~0; /* A grant that names no list allows any skill. */
    draft->known_skills |= words_given(draft, grant, "proficient", &skill_words);
    draft->expertise += number_given(draft, grant, "expertise");
    draft->expertise_list |= words_given(draft, grant, "expertise_list", &skill_words);
    draft->free_expertise += gift_of(grant, "expertise_list") ? 0 : number_given(draft, grant, "expertise");
    draft->ranged_masteries += number_given(draft, grant, "masteries");
    draft->masteries +=
        number_given(draft, grant, "masteries") + number_given(draft, grant, "melee_masteries");
    draft->attacks = max_of(draft->attacks, number_given(draft, grant, "attacks"));
    draft->saves |= words_given(draft, grant, "saves", &ability_words);
    draft->armor_training |= words_given(draft, grant, "armor", &property_words);
    for (const Item *kind = first_child(weapons); kind && draft->weapon_trainings < MOST_TRAININGS;
         kind = kind->next)
        draft->weapon_training[draft->weapon_trainings++] = read_words(draft->reader, kind, &property_words);
}

static void count_gifts(Draft *draft, const Grant *grant)
{
    Reader *reader = draft->reader;
    Block *block = &draft->block;
    read_keys(reader, item_at(grant->item, "gives"), gift_keys, NULL, NULL);
    count_training(draft, grant);
    block->speeds[MODE_WALK] += number_given(draft, grant, "speed");
    block->resistances |= words_given(draft, grant, "resistances", &damage_words);
    if (gift_of(grant, "size"))
        block->size = read_word(reader, gift_of(grant, "size"), &size_words);
    if (gift_of(grant, "tags"))
        read_value(reader, gift_of(grant, "tags"), &(Key){.type = KEY_NAMES}, &block->tags);
    FOR_ITEMS (sense, gift_of(grant, "senses")) {
        int32_t *feet = &block->senses[read_word(reader, sense->key, &sense_words)];
        *feet = max_of(*feet, read_feet(reader, sense));
    }
    FOR_ITEMS (sense, gift_of(grant, "adds_senses"))
        block->senses[read_word(reader, sense->key, &sense_words)] += read_feet(reader, sense);
    if (grant->origin.source >= 0)
        draft->sources[grant->origin.source].lists |= words_given(draft, grant, "lists", &class_words);
    if (gift_of(grant, "learns"))
        add_source(draft, gift_of(grant, "learns"), name_of(grant->item), grant->origin);
}

static bool has_taken(const Draft *draft, const char *name)
{
    for (int i = 0; i < draft->taken.count; i++) {
        if (same_name(name_of(draft->taken.items[i]), name))
            return true;
    }
    return false;
}

static bool has_weapon_for(const Draft *draft, const Item *grant)
{
    const Item *carrying = item_at(grant, "carrying"), *mastery = item_at(grant, "with_mastery");
    for (int i = 0; i < draft->features.count; i++) {
        const Feature *weapon = &draft->features.items[i];
        if (carrying ? weapon->attack.kind &&
                           (weapon->gear.properties & read_words(draft->reader, carrying, &property_words))
                     : weapon->gear.mastered &&
                           content_node(draft_content(draft), weapon->gear.mastery)->name.key ==
                               name_key(mastery->text))
            return true;
    }
    return false;
}

/* Each word is a kind of armor, such as "heavy", or the name of one. */
static bool wears_one_of(const Draft *draft, const Item *words)
{
    const Feature *armor = content_feature(draft_content(draft), draft->block.armor);
    WordSet worn = (armor->gear.properties & ~BIT(GEAR_METAL)) | (draft->block.shield ? BIT(GEAR_SHIELD) : 0);
    bool found = false;
    FOR_MANY (word, words) {
        int property = find_word(&property_words, read_name(draft->reader, word));
        if (property >= 0) {
            found |= (worn & BIT(property)) != 0;
        } else {
            FeatureRef named = read_shared_name(draft->reader, word, KIND_ARMOR);
            found |= named && named == draft->block.armor;
        }
    }
    return found;
}

bool has_one_of_items(const Draft *draft, const Item *names)
{
    const Item *items = item_at(draft->map, "items");
    bool found = false;
    FOR_MANY (name, names) {
        const Item *rules = find_entry(draft->book, "items", name->text);
        FOR_MANY (item, items)
            found |= rules && item->kind == ITEM_TEXT && goes_by(rules, item->text);
    }
    return found;
}

static bool has_class_levels(const Draft *draft, const Item *wanted)
{
    bool found = false;
    FOR_ITEMS (least, wanted) {
        for (int i = 0; i < draft->class_count; i++)
            found |= same_name(name_of(draft->classes[i].rules), least->key->text) &&
                     draft->classes[i].level >= read_number(draft->reader, least, 1, MOST_LEVEL);
    }
    return found;
}

bool is_trained_in(const Draft *draft, WordSet properties)
{
    bool trained = false;
    for (int i = 0; i < draft->weapon_trainings; i++)
        trained |= (properties & draft->weapon_training[i]) == draft->weapon_training[i];
    return trained;
}

/* What an item can ask of its bearer. */
static bool suits_bearer(const Draft *draft, const Item *grant)
{
    const Item *items = item_at(grant, "with_item"), *levels = item_at(grant, "class_levels"),
               *weapon = item_at(grant, "trained_with");
    if ((items && !has_one_of_items(draft, items)) || (levels && !has_class_levels(draft, levels)))
        return false;
    if (!weapon)
        return true;
    FeatureRef ref = read_shared_name(draft->reader, weapon, KIND_WEAPON);
    return is_trained_in(draft, content_feature(draft_content(draft), ref)->gear.properties);
}

static bool qualifies(const Draft *draft, const Item *grant, Origin origin)
{
    const Item *wearing = item_at(grant, "wearing"), *not_wearing = item_at(grant, "not_wearing"),
               *after = item_at(grant, "after"), *level = item_at(grant, "from_level");
    int armor = content_feature(draft_content(draft), draft->block.armor)->gear.properties & ~BIT(GEAR_METAL);
    return suits_bearer(draft, grant) &&
           (!level || origin.level >= read_number(draft->reader, level, 1, MOST_LEVEL)) &&
           (!after || has_taken(draft, after->text)) && (!wearing || wears_one_of(draft, wearing)) &&
           (!not_wearing || !wears_one_of(draft, not_wearing)) &&
           (!item_at(grant, "untrained_armor") || (armor & ~draft->armor_training)) &&
           ((!item_at(grant, "carrying") && !item_at(grant, "with_mastery")) || has_weapon_for(draft, grant));
}

static void collect_one(Draft *draft, const Item *item, Origin origin);

static void take_option(Draft *draft, const Item *pick, const Item *option, Origin origin)
{
    draft->reader->builder->failed |= !list_add(&draft->taken, option);
    if (option->kind == ITEM_TEXT)
        origin.chosen = option->text;
    if (option->kind == ITEM_MAP)
        collect_one(draft, option, origin);
    collect(draft, item_at(pick, "with"), origin);
}

static void explain_prerequisite(Draft *draft, const Item *option, const Item *name)
{
    const Item *level = item_at(option, "from_level"), *after = item_at(option, "after");
    const char *level_text = level ? level->text : "1";
    if (after)
        break_rule(draft, name, "\"%s\" has a prerequisite: level %s, and before it %s", name->text,
                   level_text, after->text);
    else
        break_rule(draft, name, "\"%s\" has a prerequisite: level %s", name->text, level_text);
}

static const Item *read_option(Draft *draft, const Item *pick, const Item *name, Origin origin)
{
    Writer known = {0};
    FOR_ITEMS (option, item_at(pick, "from")) {
        write_id(&known, known.length ? ", " : "", name_of(option));
        if (!goes_by(option, read_name(draft->reader, name)))
            continue;
        end_writing(draft, &known);
        if (!qualifies(draft, option, origin))
            explain_prerequisite(draft, option, name);
        return option;
    }
    complain(draft->reader, name, "\"%s\" is not a choice of %s; those are: %s", name->text,
             item_at(pick, "pick")->text, known.text ? known.text : "");
    end_writing(draft, &known);
    end_granting_part(draft);
    return NULL;
}

static const Item *option_named(const Item *pick, const char *name)
{
    FOR_ITEMS (option, item_at(pick, "from")) {
        if (same_name(name_of(option), name))
            return option;
    }
    return NULL;
}

static const Item *choice_in(const Item *map, const char *name)
{
    return map && item_at(map, "choices") ? item_at(item_at(map, "choices"), name) : NULL;
}

/* The option that a name such as "wood elf" picks, or NULL. Each serves once. */
static const Item *take_implied(Draft *draft, const Item *pick, const Item *own)
{
    for (int i = 0; i < draft->implied.count; i++) {
        ImpliedChoice *implied = &draft->implied.items[i];
        if (implied->pick != pick)
            continue;
        implied->pick = NULL;
        if (!own)
            return implied->option;
        bool agrees = false;
        FOR_MANY (name, own)
            agrees |= goes_by(implied->option, name->text);
        if (!agrees)
            complain(draft->reader, own, "\"%s\" has made this choice already; leave one of them out",
                     implied->name->text);
        end_granting_part(draft);
        break;
    }
    return NULL;
}

/* The user's choice; or its background's or its class's; or the first that it qualifies for. */
static void collect_pick(Draft *draft, const Item *pick, Origin origin)
{
    const char *name = item_at(pick, "pick")->text;
    const Item *own = choice_in(draft->map, name), *named = own ? own : choice_in(draft->background, name);
    int left = item_at(pick, "count") ? number_at_level(draft, item_at(pick, "count"), origin.level) : 1,
        first = draft->taken.count;
    if (!named)
        named = choice_in(draft->defaults, name);
    int times_before = -1; /* A pick that comes again takes other options. */
    FOR_GRANTS (grant, draft)
        times_before += grant->item == pick;
    if (times_before)
        first = 0;
    if (times_before && !own)
        named = NULL;
    const Item *implied = take_implied(draft, pick, own);
    Item implied_name = {.kind = ITEM_TEXT, .text = implied ? name_of(implied) : ""};
    if (implied)
        named = &implied_name;
    if (own && own->count > left && !item_at(pick, "repeatable"))
        break_rule(draft, own, "at this level it chooses %d for %s", left, name);
    Writer line = {0};
    const Item *options = named ? named : usual_options(draft, "picks", name, item_at(pick, "from"));
    for (const Item *each = first_of_many(options);
         each && ((own && !item_at(pick, "repeatable")) || left > 0); each = next_of_many(named, each)) {
        const Item *option =
            named ? read_option(draft, pick, each, origin) : option_named(pick, name_of(each));
        bool again = false;
        for (int i = first; i < draft->taken.count; i++)
            again |= draft->taken.items[i] == option;
        if (again && own && !times_before)
            break_rule(draft, each, "\"%s\" is chosen twice", each->text);
        if (!option || (again && times_before) || (!own && !qualifies(draft, option, origin)))
            continue;
        write_id(&line, line.length ? ", " : "", name_of(option));
        if (!named)
            note_default(draft, "picks", name, name_of(option));
        take_option(draft, pick, option, origin);
        left--;
    }
    if (!times_before) {
        write_id(&draft->picks, draft->picks.length ? ", " : "", name);
        write_text(&draft->picks, ": [%s]", line.text ? line.text : "");
    }
    end_writing(draft, &line);
}

static void collect_one(Draft *draft, const Item *item, Origin origin)
{
    Grant grant = {item, origin};
    draft->reader->chosen = origin.chosen;
    draft->reader->builder->failed |= !list_add(&draft->grants, grant);
    if (item_at(item, "gives"))
        count_gifts(draft, &grant);
    if (item_at(item, "pick"))
        collect_pick(draft, item, origin);
    else
        collect(draft, item_at(item, "with"), origin);
    draft->reader->chosen = NULL;
}

void collect(Draft *draft, const Item *grants, Origin origin)
{
    for (const Item *item = first_of_many(grants); item && !draft->reader->failed;
         item = next_of_many(grants, item)) {
        Grant grant = {item, origin};
        if (qualifies(draft, item, origin))
            collect_one(draft, item, origin);
        else if (item_at(item, "not_wearing") && !item_at(item, "from_level"))
            draft->reader->builder->failed |= !list_add(&draft->hindered, grant);
    }
}

void check_choices(Draft *draft)
{
    const Item *choices = item_at(draft->map, "choices");
    if (choices)
        expect_kind(draft->reader, choices, ITEM_MAP, "a map such as {divine-order: protector}");
    if (!next_part(&draft->parts) || !choices || draft->lacks_grants)
        return;
    FOR_ITEMS (choice, choices) {
        bool asked = false;
        FOR_GRANTS (grant, draft)
            asked |= item_at(grant->item, "pick") &&
                     same_name(item_at(grant->item, "pick")->text, choice->key->text);
        if (!asked)
            complain(draft->reader, choice->key, "this character has no choice named \"%s\"; it has {%s}",
                     choice->key->text, draft->picks.text ? draft->picks.text : "");
        next_part(&draft->parts);
    }
}

static bool is_feature(const Item *item, const Item *rest)
{
    return item->kind == ITEM_TEXT ||
           rest->count > (item_at(rest, "name") != NULL) + (item_at(rest, "id") != NULL);
}

/* A later feature of the same name takes the place of an earlier one. */
static bool is_replaced(const Draft *draft, const Grant *grant)
{
    for (const Grant *later = grant + 1; later < draft->grants.items + draft->grants.count; later++) {
        Item entries[MOST_KEYS];
        if (!*name_of(grant->item) || !same_name(name_of(later->item), name_of(grant->item)))
            continue;
        Item rest = without_keys(later->item, grant_keys, entries);
        if (is_feature(later->item, &rest) && !item_at(&rest, "when") == !item_at(grant->item, "when"))
            return true;
    }
    return false;
}

void add_granted_features(Draft *draft)
{
    Reader *reader = draft->reader;
    FOR_GRANTS (grant, draft) {
        Item entries[MOST_KEYS], rest = without_keys(grant->item, grant_keys, entries);
        int first = draft->features.count;
        reader->chosen = grant->origin.chosen;
        reader->class_level = grant->origin.level;
        if (is_feature(grant->item, &rest) && !is_replaced(draft, grant))
            read_feature(reader, &rest, KIND_TRAIT, &draft->features);
        int copies = 0; /* of an item that it has several of */
        FOR_GRANTS (other, draft)
            copies += other->item == grant->item;
        for (Feature *feature = draft->features.items + first; first < draft->features.count;
             first++, feature++) {
            feature->kept_in_other_forms = grant->origin.kept;
            feature->of_item = grant->origin.of_item;
            feature->needs_hand = grant->origin.held;
            feature->is_staff = grant->origin.is_staff;
            feature->works_by_itself = grant->origin.magical && !feature->magical && !feature->attack.kind;
            feature->magical |= feature->works_by_itself;
            if (grant->origin.weapon)
                feature->gear.about = grant->origin.weapon;
            if (feature->of_item && feature->kind == KIND_SPELL)
                fit_item_spell(draft, feature);
            feature->limits.uses *= copies;
            if (!feature->gear.abilities && !feature->attack.kind && grant->origin.ability >= 0)
                feature->gear.abilities = BIT(grant->origin.ability);
        }
    }
    reader->chosen = NULL;
}
