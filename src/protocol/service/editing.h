/* The routes that an editor needs: a file's mistakes, a built-in creature as it is written, and the words
 * that a key takes. */
#ifndef SERVICE_EDITING_H
#define SERVICE_EDITING_H

#include "protocol/service/request.h"

Route route_check, route_definition, route_words;

#endif
