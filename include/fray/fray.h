/* fray: combat by the SRD 5.2.1 rules. This header brings in the whole library. */
#ifndef FRAY_FRAY_H
#define FRAY_FRAY_H

#include "allocator.h"
#include "answers.h"
#include "base.h"
#include "check.h"
#include "content.h"
#include "dice.h"
#include "draft.h"
#include "encounter.h"
#include "facts.h"
#include "files.h"
#include "game.h"
#include "import.h"
#include "json.h"
#include "numeric.h"
#include "party.h"
#include "players.h"
#include "requests.h"
#include "rules.h"
#include "scenario.h"
#include "screen.h"
#include "sim.h"
#include "summary.h"
#include "world.h"

#endif
