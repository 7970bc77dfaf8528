/* Reads `tactics`: a word, or a map of settings. */
#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"

#define OWNER Style
const Key style_keys[] = {
    WORD(play, tactics, tactics),
    WORD(target, prey, prey),
    OWN_READER(focus),
    OWN_READER(guard),
    KEY(never, KEY_NAMES, never),
    KEY(open_with, KEY_NAMES, open_with),
    FEET(keep_away, keep_away_feet),
    KEY(finish_dying, FIELD_FLAG, finishes_dying),
    WORD(spend, spending, spending),
    WORD(flee, flight, flight),
    NUMBER(rollouts, rollouts, 1, MAX_ROLLOUTS),
    END_OF_KEYS,
};

/* The names of `own` must be newly read, so that no other list holds them. */
static void add_names_after(ScenarioFile *file, NodeRef own, NodeRef inherited)
{
    Builder *builder = file->reader.builder;
    while (edit_node(builder, own)->next)
        own = edit_node(builder, own)->next;
    edit_node(builder, own)->next = inherited;
}

/* `style` comes with the side's settings. Each key replaces the side's, but `never` adds to it. */
void read_style(ScenarioFile *file, const Item *owner, Style *style)
{
    const Item *item = item_at(owner, "tactics");
    NodeRef forbidden = style->never;
    if (item && item->kind == ITEM_MAP)
        read_keys(&file->reader, item, style_keys, NULL, style);
    else if (item)
        style->tactics = read_word(&file->reader, item, &tactics_words);
    if (style->never && style->never != forbidden && !file->reader.failed)
        add_names_after(file, style->never, forbidden);
}

static const Item *setting_of(const Item *owner, const char *key)
{
    return item_at(item_at(owner, "tactics"), key);
}

static void read_focus(ScenarioFile *file, const Item *side, CreatureId id)
{
    const Item *own = setting_of(file->members[id], "focus"), *focus = own ? own : setting_of(side, "focus");
    Member *members = file->scenario->members.items;
    CreatureId marked = members[id - 1].style.marked = focus ? read_member_id(file, focus) : NOBODY;
    if (marked && members[marked - 1].side == members[id - 1].side)
        complain(&file->reader, focus, "\"%s\" is on the same side; the focus is a foe", focus->text);
}

/* When a whole side guards one of its members, that one is left to fight as it likes. */
static void read_guard(ScenarioFile *file, const Item *side, CreatureId id)
{
    const Item *own = setting_of(file->members[id], "guard"), *guard = own ? own : setting_of(side, "guard");
    Member *members = file->scenario->members.items;
    CreatureId guarded = guard ? read_member_id(file, guard) : NOBODY;
    if (!guarded)
        return;
    if (members[guarded - 1].side != members[id - 1].side)
        complain(&file->reader, guard, "\"%s\" is on another side; \"guard\" names a friend", guard->text);
    else if (guarded == id && own)
        complain(&file->reader, guard, "a creature cannot guard itself; name a friend");
    else if (guarded != id)
        members[id - 1].style.guarded = guarded;
}

/* One of the members from `first` to `last` must have it. */
static void check_feature_name(ScenarioFile *file, const Item *name, CreatureId first, CreatureId last)
{
    const Content *content = content_of(file->scenario);
    Suggestion suggestion;
    suggestion_start(&suggestion, name->text);
    for (CreatureId id = first; id <= last; id++) {
        const Block *block = content_block(content, file->scenario->members.items[id - 1].block);
        if (file->is_stand_in[id] || find_feature(content, block, name_key(name->text)))
            return;
        FOR_FEATURES (ref, block)
            suggestion_offer(&suggestion, feature_id(content, ref));
    }
    complain(&file->reader, name, "%s feature or spell named \"%s\"%s",
             first == last ? "this member has no" : "no member of this side has a", name->text,
             suggestion.best ? suggestion_hint(&suggestion)
                             : "; `fray show` lists a monster's, and `fray character` a character's");
}

static void check_feature_names(ScenarioFile *file, const Item *owner, CreatureId first, CreatureId last)
{
    static const char *const lists[] = {"never", "open_with"};
    Parts parts = begin_parts(&file->reader);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const Item *names = setting_of(owner, lists[i]);
        FOR_MANY (name, names) {
            if (name->kind == ITEM_TEXT)
                check_feature_name(file, name, first, last);
            next_part(&parts);
        }
    }
    end_parts(&parts);
}

static void check_openers_are_allowed(ScenarioFile *file, const Item *owner, CreatureId id)
{
    NodeRef never = file->scenario->members.items[id - 1].style.never;
    const Item *names = setting_of(owner, "open_with");
    FOR_MANY (name, names) {
        if (name->kind == ITEM_TEXT && names_include(content_of(file->scenario), never, name_key(name->text)))
            complain(&file->reader, name, "\"%s\" is also under \"never\"; take it out of one of them",
                     name->text);
    }
}

void read_style_ties(ScenarioFile *file, const Item *side, CreatureId id)
{
    const fray_scenario *scenario = file->scenario;
    const Member *members = scenario->members.items;
    Parts parts = begin_parts(&file->reader);
    read_focus(file, side, id);
    next_part(&parts);
    read_guard(file, side, id);
    next_part(&parts);
    if (members[id - 1].entry == id)
        check_feature_names(file, file->members[id], id, id);
    next_part(&parts);
    if (members[id - 1].entry == id)
        check_openers_are_allowed(file, file->members[id], id);
    next_part(&parts);
    if (id == 1 || members[id - 2].side != members[id - 1].side) {
        CreatureId last = id;
        while (last < scenario->members.count && members[last].side == members[id - 1].side)
            last++;
        check_feature_names(file, side, id, last);
    }
    end_parts(&parts);
}
