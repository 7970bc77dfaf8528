#include "engine/tactics/assess/weights.h"

const Weights smart_weights = {
#define WEIGHT(name, value, ...) .name = (value),
#include "engine/tactics/assess/weights.def"
#undef WEIGHT
};

Weights casual_weights(const Weights *smart)
{
    Weights casual = *smart;
    casual.whim = 0.95F;
    casual.oversight = 0.5F;
    casual.spread = 0.4F;
    casual.caution *= 0.3F;
    casual.restlessness *= 3;
    casual.dodging *= 0.5F;
    casual.huddle = 0;
    casual.slot *= 3;
    return casual;
}
