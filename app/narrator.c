/* Events as lines on a terminal. */
#include <string.h>

#include "app.h"

void release_held(Narrator *narrator)
{
    if (narrator->held) {
        fputs("    ", stdout);
        print_safely(stdout, narrator->held);
        puts("");
    }
    fray_free(narrator->held);
    narrator->held = NULL;
}

static bool continues_move(const char *held, const char *line)
{
    const char *square = strrchr(line, '[');
    return held && square && strncmp(held, line, (size_t)(square - line)) == 0;
}

void narrate(Narrator *narrator, const fray_event *event)
{
    if (narrator->silent)
        return;
    const char *kind = fray_event_kind(event);
    char *line = fray_event_narrate(event, narrator->viewer);
    narrator->failed |= !line;
    if (line && *line && strcmp(kind, "moves") == 0) {
        if (!continues_move(narrator->held, line))
            release_held(narrator);
        fray_free(narrator->held);
        narrator->held = line;
        return;
    }
    if (line && *line) {
        release_held(narrator);
        if (strcmp(kind, "round") == 0 || strcmp(kind, "fight_ends") == 0) {
            puts("");
            print_heading(line);
        } else {
            fputs(strcmp(kind, "turn_starts") == 0 ? "  " : "    ", stdout);
            print_safely(stdout, line);
            puts("");
        }
    }
    fray_free(line);
}
