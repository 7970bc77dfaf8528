#ifndef JSON_LOG_H
#define JSON_LOG_H

#define LOG_FORMAT "fray-log"
enum { LOG_VERSION = 1 };

#endif
