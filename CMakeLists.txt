cmake_minimum_required(VERSION 3.21)
file(STRINGS include/fray/base.h version_line REGEX "define FRAY_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(fray VERSION ${version} LANGUAGES C)

option(FRAY_TESTS "Build the tests" OFF)
option(FRAY_FUZZ "Build the fuzzers, with clang" OFF)
option(FRAY_WERROR "Treat warnings as errors" OFF)
set(FRAY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Vectorized copies of small structs stall on the stores just before them, and measure slower.
set(CMAKE_C_FLAGS_RELEASE "-O3 -fno-tree-vectorize")
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/options.cmake)
add_compile_options(${common_options})
include(CheckCCompilerFlag)
# Rules clear many small structs, which gcc on x86 would do with a string instruction that is slow to start.
check_c_compiler_flag(-mstringop-strategy=libcall CAN_CHOOSE_STRING_OPS)
add_compile_options($<$<AND:$<BOOL:${CAN_CHOOSE_STRING_OPS}>,$<CONFIG:Release>>:-mstringop-strategy=libcall>)
# The program, the tools and the tests may use POSIX. The library sees only ISO C, but for src/platform.
add_compile_definitions("$<$<NOT:$<BOOL:$<TARGET_PROPERTY:IS_LAYER>>>:_XOPEN_SOURCE=700;$<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>>")
if(FRAY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(FRAY_SANITIZE)
  add_compile_options(-g -fsanitize=${FRAY_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${FRAY_SANITIZE})
elseif(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  # Views and rules are small functions in many files. Fat objects let tests and the archive link without it.
  # The rules' loops are too short to gain by being turned into calls of memset.
  set(whole_program -flto=auto -ffat-lto-objects -fno-tree-loop-distribute-patterns --param=max-inline-insns-auto=100 --param=max-inline-insns-single=400 --param=inline-unit-growth=85 --param=large-stack-frame-growth=4000)
  if(SKBUILD) # which has no tests and no archive, and so need not compile everything twice
    list(REMOVE_ITEM whole_program -ffat-lto-objects)
  endif()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET libutf8proc libpcre2-8 md4c expat)
find_package(Iconv REQUIRED) # part of libc on Linux, and a library of its own on macOS

function(sources_in variable)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

function(add_layer name)
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} PUBLIC include src)
  target_compile_options(${name} PRIVATE ${whole_program} -Werror=implicit-function-declaration)
  set_target_properties(${name} PROPERTIES IS_LAYER ON)
endfunction()

# The content compiler is the ordinary loader, without the scenario's part.
sources_in(language_sources src/engine/base src/engine/dice src/engine/content)
list(APPEND language_sources ${PROJECT_SOURCE_DIR}/src/engine/rules/combat/roll_results.c)
add_executable(compile_letters tools/compile_letters.c)
target_link_libraries(compile_letters PRIVATE PkgConfig::TEXT)
add_custom_command(OUTPUT letter_rules.c COMMAND compile_letters letter_rules.c DEPENDS compile_letters
  COMMENT "Compiling the rules of letters")
add_layer(language ${language_sources} letter_rules.c)
sources_in(loader_sources src/formats/yaml src/formats/character src/formats/content)
list(APPEND loader_sources ${PROJECT_SOURCE_DIR}/src/platform/posix/convert.c ${PROJECT_SOURCE_DIR}/src/platform/posix/input.c)
add_layer(loader ${loader_sources})
target_link_libraries(loader PUBLIC PkgConfig::YAML Iconv::Iconv)
add_executable(compile_content tools/compile_content.c)
target_link_libraries(compile_content PRIVATE language loader)
target_link_options(compile_content PRIVATE $<IF:$<BOOL:${SKBUILD}>,-O0,-fno-lto>)

file(GLOB rules_content CONFIGURE_DEPENDS content/*.yaml)
file(GLOB spell_content CONFIGURE_DEPENDS content/spells/*.yaml)
file(GLOB creature_content CONFIGURE_DEPENDS content/creatures/*.yaml content/characters/*.yaml)
add_custom_command(OUTPUT builtin_content.c
  COMMAND compile_content builtin_content.c ${rules_content} ${spell_content} ${creature_content}
  DEPENDS compile_content ${rules_content} ${spell_content} ${creature_content}
  COMMENT "Compiling content")

sources_in(core_sources src/engine)
list(REMOVE_ITEM core_sources ${language_sources})
add_layer(core ${core_sources} builtin_content.c)
# Rules are given a const world. Writing through it, or casting the const away, is always an error.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(read_only_flags -Werror=cast-qual -Werror=discarded-qualifiers)
else()
  set(read_only_flags -Werror=cast-qual -Werror=incompatible-pointer-types-discards-qualifiers)
endif()
sources_in(rule_sources src/engine/rules src/engine/extension)
set_source_files_properties(${rule_sources} PROPERTIES COMPILE_OPTIONS "${read_only_flags}")
sources_in(outer_sources src/platform src/formats src/odds src/protocol)
sources_in(windows_sources src/platform/windows)
list(REMOVE_ITEM outer_sources ${loader_sources} ${windows_sources})
add_layer(outer ${outer_sources})
target_link_libraries(outer PUBLIC PkgConfig::JANSSON PkgConfig::YAML PkgConfig::TEXT)

# Reading and writing files is no part of a fight's cost, so that code is built small.
if(whole_program)
  sources_in(cold_sources src/formats src/protocol src/odds/advice src/odds/balance src/odds/day src/odds/studies
    src/odds/stalemate src/platform src/engine/encounter/screen src/engine/scenario)
  file(GLOB cold_files src/engine/content/describe*.c src/engine/content/schema*.c src/engine/content/finish*.c
    src/engine/content/builder.c src/engine/content/gaps.c src/engine/content/stat_block.c src/engine/tactics/explain.c
    src/odds/sim/report*.c src/odds/sim/verdict.c src/engine/world/narrate*.c src/engine/encounter/command_names.c
    src/engine/encounter/resume.c src/engine/dice/parse.c src/engine/dice/distribution.c
    src/engine/base/letters.c src/engine/content/support.c src/engine/encounter/record.c
    src/engine/tactics/assess/profile.c src/engine/tactics/plan/repertoire.c src/engine/content/offense.c
    src/engine/content/plain_attack.c src/engine/content/words.c src/engine/encounter/game.c src/engine/encounter/controllers.c
    src/engine/rules/turns/rests.c src/engine/rules/effects/breaches.c src/engine/rules/movement/jump.c
    src/engine/rules/movement/compel.c src/engine/rules/effects/summons.c)
  list(APPEND cold_sources ${cold_files})
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Os)
endif()

set(core_objects $<TARGET_OBJECTS:language> $<TARGET_OBJECTS:core>)
set(all_objects ${core_objects} $<TARGET_OBJECTS:loader> $<TARGET_OBJECTS:outer>)
set(outside_libraries ${YAML_LINK_LIBRARIES} ${JANSSON_LINK_LIBRARIES} ${TEXT_LINK_LIBRARIES} Threads::Threads m)
if(NOT Iconv_IS_BUILT_IN)
  list(APPEND outside_libraries ${Iconv_LIBRARIES})
endif()

add_library(fray_core STATIC ${core_objects})
add_library(fray_inside STATIC ${all_objects})

include(cmake/archive.cmake)
add_public_archive(fray_static OBJECTS ${all_objects} DEPENDS language core loader outer)
target_link_libraries(fray_inside PUBLIC ${outside_libraries})
add_library(fray_shared SHARED ${all_objects})
target_link_libraries(fray_static PUBLIC ${outside_libraries})
target_link_libraries(fray_shared PRIVATE ${outside_libraries})
target_link_options(fray_shared PRIVATE ${whole_program} $<$<BOOL:${whole_program}>:-Wl,--strip-all>)
set_target_properties(fray_static PROPERTIES OUTPUT_NAME fray EXPORT_NAME static)
set_target_properties(fray_shared PROPERTIES OUTPUT_NAME fray EXPORT_NAME fray VERSION ${version} SOVERSION 0)
foreach(library fray_core fray_inside fray_static fray_shared)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endforeach()

include(cmake/texts.cmake)
include(cmake/blocks.cmake)
include(cmake/bestiary.cmake)
include(cmake/saves.cmake)

if(SKBUILD) # The Python package holds the shared library, and needs nothing below.
  set_property(TARGET fray_shared PROPERTY VERSION)
  set_property(TARGET fray_shared PROPERTY SOVERSION)
  set_target_properties(fray_shared PROPERTIES SUFFIX .so)
  install(TARGETS fray_shared LIBRARY DESTINATION fray)
  install(FILES LICENSE NOTICE DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
  return()
endif()

pkg_check_modules(APP REQUIRED IMPORTED_TARGET popt libedit libutf8proc jansson)
find_library(CIVETWEB civetweb REQUIRED)
find_path(CIVETWEB_HEADERS civetweb.h REQUIRED)
sources_in(app_sources app)
add_library(app OBJECT ${app_sources})
target_include_directories(app PRIVATE app include ${CIVETWEB_HEADERS})
target_link_libraries(app PUBLIC PkgConfig::APP ${CIVETWEB} Threads::Threads m)
# The program takes the library's objects, so that they are optimized as a whole. A test links the same program
# to the shared library, which has only the public symbols.
add_executable(fray)
target_link_libraries(fray PRIVATE app fray_inside)
target_link_options(fray PRIVATE ${whole_program})

add_executable(tune EXCLUDE_FROM_ALL tools/tune/tune.c tools/tune/spread.c)
target_include_directories(tune PRIVATE src)
target_link_libraries(tune PRIVATE fray_inside)
target_link_options(tune PRIVATE ${whole_program})

add_executable(bench EXCLUDE_FROM_ALL bench/speed.c)
target_link_libraries(bench PRIVATE fray_inside)
target_link_options(bench PRIVATE ${whole_program})

include(cmake/schema.cmake)
include(cmake/web.cmake)
include(cmake/cross.cmake)
include(cmake/site.cmake)
include(cmake/windows.cmake)
include(cmake/install.cmake)
if(FRAY_FUZZ)
  add_executable(fuzz tests/fuzz/readers.c)
  target_link_libraries(fuzz PRIVATE fray_inside)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
if(FRAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
