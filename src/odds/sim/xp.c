#include "odds/sim/xp.h"

enum { LOW, MODERATE, HIGH, BUDGETS };

/* For one character, by level. */
static const int budgets[][BUDGETS] = {
    {50, 75, 100},      {100, 150, 200},     {150, 225, 400},     {250, 375, 500},      {500, 750, 1100},
    {600, 1000, 1400},  {750, 1300, 1700},   {1000, 1700, 2100},  {1300, 2000, 2600},   {1600, 2300, 3100},
    {1900, 2900, 4100}, {2200, 3700, 4700},  {2600, 4200, 5400},  {2900, 4900, 6200},   {3300, 5400, 7800},
    {3800, 6100, 9800}, {4500, 7200, 11700}, {5000, 8700, 14200}, {5500, 10700, 17200}, {6400, 13200, 22000}};

static const char *rating_of(int64_t total, const int64_t budget[BUDGETS])
{
    if (2 * total < budget[LOW])
        return "trivial";
    if (total <= budget[LOW])
        return "low";
    if (total <= budget[MODERATE])
        return "moderate";
    return total <= budget[HIGH] ? "high" : "beyond";
}

XpRating rate_by_xp(const fray_scenario *scenario)
{
    int64_t total = 0;
    int64_t budget[BUDGETS] = {0};
    for (int i = 0; i < scenario->members.count; i++) {
        const Member *member = &scenario->members.items[i];
        const Block *block = content_block(content_of(scenario), member->block);
        if (member->side != 0) {
            total += block_xp(block);
        } else if (block->level) {
            for (int band = LOW; band < BUDGETS; band++)
                budget[band] += budgets[block->level - 1][band];
        }
    }
    return (XpRating){
        .total = total, .high_budget = budget[HIGH], .rating = budget[LOW] ? rating_of(total, budget) : NULL};
}
