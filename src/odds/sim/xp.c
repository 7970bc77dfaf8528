/* The SRD's rating of a fight by experience points. */
#include "odds/sim/report.h"

/* The low, moderate and high budgets for one character, by level. */
static const int budgets[][3] = {
    {50, 75, 100},      {100, 150, 200},     {150, 225, 400},     {250, 375, 500},      {500, 750, 1100},
    {600, 1000, 1400},  {750, 1300, 1700},   {1000, 1700, 2100},  {1300, 2000, 2600},   {1600, 2300, 3100},
    {1900, 2900, 4100}, {2200, 3700, 4700},  {2600, 4200, 5400},  {2900, 4900, 6200},   {3300, 5400, 7800},
    {3800, 6100, 9800}, {4500, 7200, 11700}, {5000, 8700, 14200}, {5500, 10700, 17200}, {6400, 13200, 22000}};

bool rate_by_xp(const fray_scenario *scenario, int64_t *total, const char **rating)
{
    static const char *const ratings[] = {"low", "moderate", "high", "beyond"};
    int64_t budget[3] = {0};
    *total = 0;
    for (int i = 0; i < scenario->members.count; i++) {
        const Member *member = &scenario->members.items[i];
        const Block *block = content_block(content_of(scenario), member->block);
        *total += member->side ? block_xp(block) : 0;
        for (int band = 0; band < 3 && !member->side && block->level; band++)
            budget[band] += budgets[block->level - 1][band];
    }
    int band = (*total > budget[0]) + (*total > budget[1]) + (*total > budget[2]);
    *rating = 2 * *total < budget[0] ? "trivial" : ratings[band];
    return budget[0] > 0;
}
