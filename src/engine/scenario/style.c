#include "engine/scenario/style.h"

VOCABULARY(tactics, "tactics", "smart", "simple", "random", "search", "casual", "cower");
VOCABULARY(prey, "way to pick a target", "best", "nearest", "weakest", "strongest", "casters");
VOCABULARY(spending, "way to spend", "freely", "sparingly", "nothing");
VOCABULARY(flight, "time to flee", "never", "bloodied", "near_death", "half_fallen");
