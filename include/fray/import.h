/* Other tools' creatures, characters and maps as fray files. */
#ifndef FRAY_IMPORT_H
#define FRAY_IMPORT_H

#include "base.h"

#endif
