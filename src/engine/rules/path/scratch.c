#include "engine/rules/path/scratch.h"
#include "engine/rules/path/path.h"

PathSearch *path_search_new(void)
{
    return calloc(1, sizeof(PathSearch));
}

void path_search_free(PathSearch *search)
{
    if (!search)
        return;
    free(search->arrivals.items);
    free(search->leads.items);
    free(search->visits.items);
    free(search->windows.items);
    free(search->layers.items);
    free(search->zone_shapes);
    free(search->levels.items);
    free(search);
}

bool path_search_failed(const PathSearch *search)
{
    return search->failed;
}
