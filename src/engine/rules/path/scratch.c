#include "engine/rules/path/scratch.h"
#include "engine/rules/path/path.h"

PathSearch *path_search_new(void)
{
    return allocate_zeroed(1, sizeof(PathSearch));
}

void path_search_free(PathSearch *search)
{
    if (!search)
        return;
    deallocate(search->arrivals.items);
    deallocate(search->leads.items);
    deallocate(search->visits.items);
    deallocate(search->windows.items);
    deallocate(search->layers.items);
    deallocate(search->zone_shapes);
    deallocate(search->levels.items);
    deallocate(search);
}

bool path_search_failed(const PathSearch *search)
{
    return search->failed;
}
