/* The lists of definitions that a scenario or a file of content holds. */
#ifndef CONTENT_DEFINITIONS_H
#define CONTENT_DEFINITIONS_H

#include "formats/yaml/reader.h"

void read_definitions(Reader *reader, const Item *root); /* features, spells and creatures */
void read_core_rules(Reader *reader, const Item *root);  /* conditions, standard actions and gear */

#endif
