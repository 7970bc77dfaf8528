/* Each fight is put together as a scenario from the file's own items, so that mistakes keep their places. */
#include "odds/day/day_file.h"

#include <string.h>

#include "engine/base/names.h"
#include "formats/json/documents.h"
#include "fray/answers.h"

typedef struct {
    Reader *reader;
    const Item *root;
    Day *day;
} DayFile;

void day_free(Day *day)
{
    for (int i = 0; i < day->fight_count; i++)
        fray_scenario_free(day->fights[i]);
    deallocate(day->name);
    deallocate(day->source);
}

bool looks_like_a_day(const Item *root)
{
    return item_at(root, "fights") || (item_at(root, "party") && !item_at(root, "sides"));
}

/* A list or a map made of copies of the file's items. */
typedef struct {
    Item item;
    Item children[MOST_KEYS];
} Assembly;

static void append(Assembly *assembly, const Item *child)
{
    Item *copy = &assembly->children[assembly->item.count];
    *copy = *child;
    copy->next = NULL;
    if (assembly->item.count == 0)
        assembly->item.first = copy;
    else
        copy[-1].next = copy;
    assembly->item.count++;
}

static bool has_key(const Item *item, const char *key)
{
    return same_name(item->key->text, key);
}

/* The day's facts are set only before its first fight. */
static bool serves_the_fight(const Item *item, bool is_first_fight)
{
    if (has_key(item, "facts"))
        return is_first_fight;
    return !has_key(item, "party") && !has_key(item, "fights") && !has_key(item, "name");
}

static bool check_fight(DayFile *file, const Item *fight)
{
    const Item *foes = item_at(fight, "foes");
    const Item *sides = item_at(fight, "sides");
    bool lists_sides = sides && sides->kind == ITEM_LIST && sides->count < MOST_KEYS;
    bool names_its_foes = foes ? !sides : lists_sides;
    if (!names_its_foes || fight->count + file->root->count >= MOST_KEYS)
        complain(
            file->reader, fight,
            "a fight needs \"foes\", which is one side, or \"sides\", a list of those against the party");
    else if (file->day->fight_count == 0 && item_at(file->root, "facts"))
        refuse_key(file->reader, fight, "facts",
                   "the day has facts of its own; put those of the first fight with them");
    return !file->reader->failed;
}

/* A fight's own keys win over the day's. */
static fray_scenario *assemble_fight(DayFile *file, const Item *fight)
{
    static const Item sides_key = {.kind = ITEM_TEXT, .text = "sides"};
    Assembly sides = {
        .item = {.kind = ITEM_LIST, .line = fight->line, .column = fight->column, .key = &sides_key}};
    append(&sides, item_at(file->root, "party"));
    if (item_at(fight, "foes")) {
        append(&sides, item_at(fight, "foes"));
    } else {
        FOR_ITEMS (side, item_at(fight, "sides"))
            append(&sides, side);
    }
    Assembly scenario = {.item = {.kind = ITEM_MAP, .line = fight->line, .column = fight->column}};
    append(&scenario, &sides.item);
    FOR_ITEMS (item, fight) {
        if (!has_key(item, "foes") && !has_key(item, "sides"))
            append(&scenario, item);
    }
    FOR_ITEMS (item, file->root) {
        if (serves_the_fight(item, file->day->fight_count == 0) && !item_at(fight, item->key->text))
            append(&scenario, item);
    }
    return read_scenario_within(file->reader, &scenario.item, READ_FIGHT);
}

/* A fight with mistakes keeps its place, so that the rest after it still follows a fight. */
static void read_fight(DayFile *file, const Item *fight)
{
    fray_scenario *scenario = check_fight(file, fight) ? assemble_fight(file, fight) : NULL;
    file->day->fights[file->day->fight_count++] = scenario;
}

static void read_rest(DayFile *file, const Item *item)
{
    static const char *const words[] = {"short", "long"};
    static const Vocabulary kinds = {.what = "kind of rest", .count = COUNT_OF(words), .words = words};
    Day *day = file->day;
    if (item->count > 1 || day->fight_count == 0 || day->rests[day->fight_count - 1] != NO_REST)
        complain(file->reader, item, "a rest stands alone after a fight, as in {rest: short}");
    else
        day->rests[day->fight_count - 1] =
            (Rest)(SHORT_REST + read_word(file->reader, item_at(item, "rest"), &kinds));
}

static const Block *block_of_member(const fray_scenario *scenario, int member)
{
    return content_block(content_of(scenario), scenario->members.items[member].block);
}

/* What is spent is carried over feature by feature, so each fight must have the same party. */
static void check_party(DayFile *file, const Item *fights)
{
    Day *day = file->day;
    while (day->fights[0]->members.items[day->party_size].side == 0)
        day->party_size++;
    for (int fight = 1; fight < day->fight_count; fight++) {
        for (int member = 0; member < day->party_size; member++) {
            const Block *first = block_of_member(day->fights[0], member);
            const Block *later = block_of_member(day->fights[fight], member);
            if (first->feature_count != later->feature_count || first->hp != later->hp)
                complain(file->reader, fights,
                         "fight %d defines a member of the party differently; define it once, for the day",
                         fight + 1);
        }
    }
}

static void keep_source(Reader *reader, const Item *root, Day *day)
{
    json_t *source = item_json(root);
    day->source = ascii_json(source);
    json_decref(source);
    reader->mistakes->out_of_memory |= !day->source;
    reader->failed |= !day->source;
}

void read_day(Reader *reader, const Item *root, Day *day)
{
    DayFile file = {.reader = reader, .root = root, .day = day};
    const Item *fights = item_at(root, "fights");
    if (!item_at(root, "party") || !fights || fights->kind != ITEM_LIST || item_at(root, "sides")) {
        complain(reader, root, "a day has a \"party\", which is one side, and a list of \"fights\"");
        return;
    }
    const Item *name = item_at(root, "name");
    Parts parts = begin_parts(reader);
    day->name = copy_text(name ? read_text(reader, name) : "");
    reader->mistakes->out_of_memory |= !day->name;
    next_part(&parts);
    for (const Item *item = fights->first; item && !reader->failed; item = item->next) {
        if (item_at(item, "rest")) {
            read_rest(&file, item);
        } else if (day->fight_count < MAX_FIGHTS) {
            read_fight(&file, item);
        } else {
            complain(reader, item, "a day holds %d fights at most", MAX_FIGHTS);
            break;
        }
        next_part(&parts);
    }
    end_parts(&parts);
    if (day->fight_count == 0)
        complain(reader, fights, "a day needs a fight");
    else if (!reader->failed)
        check_party(&file, fights);
    if (!reader->failed)
        keep_source(reader, root, day);
}

static void read_root(Reader *reader, const Item *root, void *day)
{
    read_day(reader, root, day);
}

bool day_read(Day *day, Source source, fray_error *error)
{
    *day = (Day){0};
    return read_source(source, read_root, day, error);
}

bool fray_file_is_day(const char *path)
{
    Document document = {0};
    bool is_day = path && document_load(&document, path, NULL) && looks_like_a_day(document.root);
    document_free(&document);
    return is_day;
}

void fray_day_free(fray_day *day)
{
    if (day)
        day_free(day);
    deallocate(day);
}

static Day *new_day(Source source, fray_error *error)
{
    Day *day = allocate(sizeof *day);
    if (!day) {
        out_of_memory(error);
        return NULL;
    }
    if (day_read(day, source, error))
        return day;
    fray_day_free(day);
    return NULL;
}

fray_day *fray_day_load(const char *path, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    return new_day((Source){.name = path}, error);
}

fray_day *fray_day_parse(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(name, error) || IS_MISSING(text, error))
        return NULL;
    return new_day(text_source(name, text, size), error);
}

const fray_scenario *fray_day_fight(const fray_day *day, int index)
{
    return day && index >= 0 && index < day->fight_count ? day->fights[index] : NULL;
}
