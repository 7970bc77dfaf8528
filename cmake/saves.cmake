# What the migrations of saves need to know of earlier versions goes into the library as text.
set(version_1 ${PROJECT_SOURCE_DIR}/src/formats/save/version_1)
set(version_1_files ${version_1}/defaults.json ${version_1}/steps.json ${version_1}/renamed.json)
add_custom_command(OUTPUT save_version_1.c
  COMMAND ${CMAKE_COMMAND} -DOUT=save_version_1.c "-DNAMES=version_1_defaults;version_1_steps;version_1_renamed"
    "-DFILES=${version_1_files}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${version_1_files} VERBATIM)
target_sources(outer PRIVATE ${PROJECT_BINARY_DIR}/save_version_1.c)
