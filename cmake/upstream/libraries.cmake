# The C libraries that fray uses, from their sources in UPSTREAM. Their own builds would spend minutes asking the
# compiler questions whose answers are known for WebAssembly and for Windows.
set(headers ${PROJECT_BINARY_DIR}/include)
add_library(upstream INTERFACE)
target_include_directories(upstream SYSTEM INTERFACE ${headers} ${UPSTREAM}/libyaml/include ${UPSTREAM}/jansson/src
  ${UPSTREAM}/utf8proc ${UPSTREAM}/md4c/src ${UPSTREAM}/expat/expat/lib)
target_compile_definitions(upstream INTERFACE YAML_DECLARE_STATIC UTF8PROC_STATIC XML_STATIC PCRE2_STATIC)
set(upstream_libraries yaml jansson utf8proc md4c expat pcre2)

function(add_upstream name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "FILES;DEFINE")
  list(TRANSFORM the_FILES PREPEND ${UPSTREAM}/)
  file(GLOB files ${the_FILES})
  add_library(${name} STATIC ${files})
  target_compile_options(${name} PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2> -w)
  target_compile_definitions(${name} PRIVATE NDEBUG ${the_DEFINE})
  target_link_libraries(${name} PUBLIC upstream)
endfunction()

add_upstream(yaml FILES libyaml/src/*.c
  DEFINE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

set(json_inline inline)
set(json_have_long_long 1)
if(WIN32) # A host there may have threads, and a locale whose decimal point is a comma.
  set(json_have_localeconv 1)
  set(json_have_atomic_builtins 1)
  set(json_system HAVE_LOCALE_H HAVE_ATOMIC_BUILTINS USE_WINDOWS_CRYPTOAPI)
else()
  set(json_have_localeconv 0)
  set(json_have_atomic_builtins 0)
  set(json_system "")
endif()
set(json_have_sync_builtins 0)
configure_file(${UPSTREAM}/jansson/src/jansson_config.h.in ${headers}/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT ${headers}/jansson_private_config.h CONTENT "")
if(WIN32) # Formats are checked against MinGW's own printf, which is the one that is called.
  file(READ ${UPSTREAM}/jansson/src/jansson.h header)
  string(REPLACE "format(printf," "format(gnu_printf," header "${header}")
  file(CONFIGURE OUTPUT ${headers}/jansson.h CONTENT "${header}" @ONLY)
endif()
add_upstream(jansson FILES jansson/src/*.c DEFINE HAVE_STDINT_H HAVE_UNISTD_H ${json_system})

add_upstream(utf8proc FILES utf8proc/utf8proc.c)
add_upstream(md4c FILES md4c/src/md4c.c)

file(CONFIGURE OUTPUT ${headers}/expat_config.h CONTENT "")
add_upstream(expat FILES expat/expat/lib/xmlparse.c expat/expat/lib/xmlrole.c expat/expat/lib/xmltok.c
  DEFINE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_NS XML_POOR_ENTROPY)

configure_file(${UPSTREAM}/pcre2/src/pcre2.h.generic ${headers}/pcre2.h COPYONLY)
configure_file(${UPSTREAM}/pcre2/src/config.h.generic pcre2/config.h COPYONLY)
configure_file(${UPSTREAM}/pcre2/src/pcre2_chartables.c.dist pcre2/pcre2_chartables.c COPYONLY)
set(pcre2_files auto_possess compile config context error extuni find_bracket jit_compile match match_data newline
  ord2utf pattern_info script_run string_utils study substitute substring tables ucd valid_utf xclass)
list(TRANSFORM pcre2_files REPLACE ".+" "pcre2/src/pcre2_\\0.c")
add_upstream(pcre2 FILES ${pcre2_files} DEFINE HAVE_CONFIG_H HAVE_MEMMOVE PCRE2_CODE_UNIT_WIDTH=8 SUPPORT_UNICODE)
target_sources(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2/pcre2_chartables.c)
target_include_directories(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2 ${UPSTREAM}/pcre2/src)
