#include "tactics/mind.h"

#include "tactics/tactics.h"

VOCABULARY(tactics, "tactics", "smart", "simple", "random");

void decide(Mind *mind, const Fight *fight, const Question *question, Command *command)
{
    View view = {fight, question->actor};
    const Style *style = &member_behind(mind->scenario, fight->world, question->actor)->style;
    all_tactics[style->tactics](&view, question, &mind->rng, command);
}

void mind_free(Mind *mind)
{
    free(mind->scratch);
}
