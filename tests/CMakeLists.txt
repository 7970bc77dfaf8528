pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB suites CONFIGURE_DEPENDS *_test.c)
add_library(test_support OBJECT support.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC fray_inside PkgConfig::CMOCKA)
foreach(source ${suites})
  get_filename_component(suite ${source} NAME_WE)
  add_executable(${suite} ${source})
  target_link_libraries(${suite} PRIVATE test_support)
  target_link_options(${suite} PRIVATE -fno-lto)
  add_test(NAME ${suite} COMMAND ${suite} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

target_link_options(allocation_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup)
target_link_options(requests_test PRIVATE LINKER:--wrap=pthread_create,--wrap=fopen)

# It links only if the core and its content need nothing but libc.
add_executable(core_alone core_alone.c)
target_link_libraries(core_alone PRIVATE fray_core)
target_link_options(core_alone PRIVATE -fno-lto)
add_test(NAME core_alone COMMAND core_alone)

add_test(NAME read_only_world WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND bash tests/engine/world/read_only.bash ${CMAKE_C_COMPILER} ${read_only_flags})
# It links only if the program uses nothing but what the installed library exports.
add_executable(app_on_public_symbols)
target_link_libraries(app_on_public_symbols PRIVATE app fray_shared)
add_test(NAME app_on_public_symbols COMMAND app_on_public_symbols sim ${PROJECT_SOURCE_DIR}/examples/ambush.yaml --trials 2)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rules/*.yaml creatures/*.yaml spells/*.yaml classes/*.yaml)
foreach(script ${scripts})
  add_test(NAME ${script} COMMAND fray test ${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

add_test(NAME schema_slow COMMAND python3 tests/schema.py ${PROJECT_BINARY_DIR}/fray.schema.json $<TARGET_FILE:fray>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

file(GLOB shell_tests CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.sh)
if(FRAY_SANITIZE) # a plain compiler cannot link a sanitized library, and a sanitizer cannot run under a cap on memory
  list(REMOVE_ITEM shell_tests tests/installed.sh tests/limits.sh)
endif()
foreach(script ${shell_tests})
  add_test(NAME ${script} COMMAND bash ${script} $<TARGET_FILE:fray> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
