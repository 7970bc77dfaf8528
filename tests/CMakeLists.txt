pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Tests lie in folders named after the source that they test, and are found by their names:
# NAME_test.c is a cmocka program, NAME.sh a shell test, and a YAML file with "tests:" a script for `fray test`.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.c)
add_library(test_support OBJECT support.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC fray_inside PkgConfig::CMOCKA)
foreach(source ${suites})
  get_filename_component(suite ${source} NAME_WE)
  add_executable(${suite} ${source})
  target_link_libraries(${suite} PRIVATE test_support)
  target_link_options(${suite} PRIVATE -fno-lto)
  add_test(NAME ${suite} COMMAND ${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

target_link_options(requests_test PRIVATE LINKER:--wrap=pthread_create,--wrap=fopen)

# It links only if the core and its content need nothing but libc.
add_executable(core_alone engine/core_alone.c)
target_link_libraries(core_alone PRIVATE fray_core)
target_link_options(core_alone PRIVATE -fno-lto)
add_test(NAME core_alone COMMAND core_alone)

add_test(NAME read_only_world WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND bash tests/engine/world/read_only.bash ${CMAKE_C_COMPILER} ${read_only_flags})
# It links only if the program uses nothing but what the installed library exports.
add_executable(app_on_public_symbols)
target_link_libraries(app_on_public_symbols PRIVATE app fray_shared)
add_test(NAME app_on_public_symbols COMMAND app_on_public_symbols sim ${PROJECT_SOURCE_DIR}/examples/ambush.yaml --trials 2)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.yaml)
list(FILTER scripts EXCLUDE REGEX "(^|/)(stored|samples)/")
foreach(script ${scripts})
  file(STRINGS ${script} has_tests REGEX "^tests:")
  if(has_tests)
    add_test(NAME ${script} COMMAND fray test ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
endforeach()

if(NOT FRAY_SANITIZE) # it is slow, and the same in every build
  add_test(NAME schema_slow COMMAND python3 tests/formats/schema.py ${PROJECT_BINARY_DIR}/fray.schema.json $<TARGET_FILE:fray>
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()

file(GLOB_RECURSE shell_tests CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.sh)
list(FILTER shell_tests EXCLUDE REGEX "^tests/(deep|fuzz)/") # These have make targets of their own.
if(FRAY_SANITIZE) # a plain compiler cannot link a sanitized library, and a sanitizer cannot run under a cap on memory
  list(REMOVE_ITEM shell_tests tests/library/installed.sh tests/app/limits.sh tests/app/memory.sh)
endif()
foreach(script ${shell_tests})
  add_test(NAME ${script} COMMAND bash ${script} $<TARGET_FILE:fray> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
