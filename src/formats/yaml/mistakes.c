#include "formats/yaml/mistakes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/writer.h"

static bool lies_at(const Mistake *mistake, const char *file, const Item *place)
{
    return mistake->shown.line == place->line && mistake->shown.column == place->column &&
           strcmp(mistake->shown.file, file) == 0;
}

bool has_mistake_at(const Mistakes *mistakes, const char *file, const Item *place)
{
    for (int i = 0; i < mistakes->list.count; i++) {
        if (lies_at(&mistakes->list.items[i], file, place) && mistakes->list.items[i].kind == place->kind)
            return true;
    }
    return false;
}

bool can_take_more(const Mistakes *mistakes)
{
    return mistakes->list.count < FRAY_MAX_MISTAKES && !mistakes->out_of_memory;
}

/* A message quotes the user's text, which must not break its line. */
static char *copy_as_one_line(const char *text)
{
    char *line = copy_text(text);
    for (char *at = line; at && (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    return line;
}

static bool comes_after(const fray_mistake *a, const fray_mistake *b)
{
    int files = strcmp(a->file, b->file);
    if (files)
        return files > 0;
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

static void release_mistake(const fray_mistake *mistake)
{
    for (int i = 0; i < mistake->path_length; i++)
        deallocate((void *)mistake->path[i].key);
    deallocate((void *)mistake->path);
    deallocate((void *)mistake->file);
    deallocate((void *)mistake->message);
}

static bool is_listed(const Mistakes *mistakes, const Item *place, const fray_mistake *wanted)
{
    for (int i = 0; i < mistakes->list.count; i++) {
        const Mistake *listed = &mistakes->list.items[i];
        if (lies_at(listed, wanted->file, place) && strcmp(listed->shown.message, wanted->message) == 0)
            return true;
    }
    return false;
}

void add_mistake(Mistakes *mistakes, const char *file, const Item *place, const char *message)
{
    if (!can_take_more(mistakes))
        return;
    fray_mistake shown = {.file = copy_text(file),
                          .line = place->line,
                          .column = place->column,
                          .message = copy_as_one_line(message)};
    mistakes->out_of_memory =
        !shown.file || !shown.message || !list_reserve(&mistakes->list, mistakes->list.count + 1);
    if (mistakes->out_of_memory || is_listed(mistakes, place, &shown)) {
        release_mistake(&shown);
        return;
    }
    int at = mistakes->list.count++;
    for (; at > 0 && comes_after(&mistakes->list.items[at - 1].shown, &shown); at--)
        mistakes->list.items[at] = mistakes->list.items[at - 1];
    mistakes->list.items[at] = (Mistake){.shown = shown, .kind = place->kind};
}

static bool is_its_item(const Mistake *mistake, const Item *item)
{
    return item && item->line == mistake->shown.line && item->column == mistake->shown.column &&
           item->kind == mistake->kind;
}

/* Returns the length of the path to the mistake's item or to its key, or -1 if neither is under `item`. */
static int find_path(const Mistake *mistake, const Item *item, fray_path_step *path, int depth)
{
    if (is_its_item(mistake, item) || is_its_item(mistake, item->key))
        return depth;
    int index = 0;
    FOR_ITEMS (child, item) {
        path[depth] =
            child->key ? (fray_path_step){.key = child->key->text} : (fray_path_step){.index = index++};
        int length = find_path(mistake, child, path, depth + 1);
        if (length >= 0)
            return length;
    }
    return -1;
}

static bool keep_path(fray_mistake *mistake, const fray_path_step *path, int length)
{
    fray_path_step *kept = allocate_zeroed((size_t)length, sizeof *kept);
    if (!kept)
        return false;
    mistake->path = kept;
    mistake->path_length = length;
    for (int i = 0; i < length; i++) {
        kept[i] =
            (fray_path_step){.key = path[i].key ? copy_text(path[i].key) : NULL, .index = path[i].index};
        if (path[i].key && !kept[i].key)
            return false;
    }
    return true;
}

void locate_mistakes(Mistakes *mistakes, const Document *document)
{
    for (int i = 0; document->root && i < mistakes->list.count; i++) {
        Mistake *mistake = &mistakes->list.items[i];
        if (mistake->is_located || strcmp(mistake->shown.file, document->name) != 0)
            continue;
        fray_path_step path[MAX_NESTING + 1];
        int length = find_path(mistake, document->root, path, 0);
        mistake->is_located = true;
        if (length > 0 && !keep_path(&mistake->shown, path, length))
            mistakes->out_of_memory = true;
    }
}

static void describe_mistake(const fray_mistake *mistake, fray_error *line)
{
    if (mistake->line)
        bad_input(line, "%s:%d:%d: %s", mistake->file, mistake->line, mistake->column, mistake->message);
    else
        bad_input(line, "%s: %s", mistake->file, mistake->message);
}

bool report_mistakes(const Mistakes *mistakes, fray_error *error)
{
    enum { ROOM_FOR_THE_LAST_LINE = 64 };
    if (mistakes->out_of_memory)
        return out_of_memory(error);
    if (!mistakes->list.count)
        return true;
    fray_error all, next;
    describe_mistake(&mistakes->list.items[0].shown, &all);
    for (int i = 1; i < mistakes->list.count; i++) {
        size_t length = strlen(all.message), room = sizeof all.message - length;
        describe_mistake(&mistakes->list.items[i].shown, &next);
        if (strlen(next.message) + ROOM_FOR_THE_LAST_LINE > room) {
            snprintf(all.message + length, room, "\nand %d more, which `fray check` lists",
                     mistakes->list.count - i);
            break;
        }
        all.message[length] = '\n';
        memcpy(all.message + length + 1, next.message, strlen(next.message) + 1);
    }
    if (error)
        *error = all;
    return false;
}

static void number_from(Item *item, int *next)
{
    item->line = (*next)++;
    if (item->key)
        ((Item *)item->key)->line = item->line;
    for (Item *child = item->first; child; child = child->next)
        number_from(child, next);
}

void number_items(Document *document)
{
    number_from((Item *)document->root, &(int){1});
}

bool report_mistakes_by_path(Mistakes *mistakes, const Document *document, fray_error *error)
{
    locate_mistakes(mistakes, document);
    for (int i = 0; i < mistakes->list.count; i++) {
        fray_mistake *mistake = &mistakes->list.items[i].shown;
        Writer place = {0};
        write_text(&place, "%s", document->name);
        for (const fray_path_step *step = mistake->path; step && step < mistake->path + mistake->path_length;
             step++) {
            if (step->key)
                write_text(&place, ".%s", step->key);
            else
                write_text(&place, "[%d]", step->index);
        }
        deallocate((void *)mistake->file);
        mistake->file = writer_finish(&place);
        mistake->line = 0;
        mistakes->out_of_memory |= !mistake->file;
    }
    return report_mistakes(mistakes, error);
}

void release_mistakes(Mistakes *mistakes)
{
    for (int i = 0; i < mistakes->list.count; i++)
        release_mistake(&mistakes->list.items[i].shown);
    deallocate(mistakes->list.items);
    deallocate(mistakes->broken_names.items);
    *mistakes = (Mistakes){0};
}
