/* Reads `tactics`. */
#include "scenario/scenario_file.h"

void read_style(ScenarioFile *file, const Item *owner, Style *style)
{
    const Item *item = item_at(owner, "tactics");
    if (item)
        style->tactics = read_word(&file->reader, item, &tactics_words);
}
