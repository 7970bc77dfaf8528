# The building blocks are filled in as a file is read, so the loader holds their text.
foreach(group attacks reactions defenses support spells monsters)
  list(APPEND block_names blocks_${group})
  list(APPEND block_files ${PROJECT_SOURCE_DIR}/content/blocks/${group}.yaml)
endforeach()
add_custom_command(OUTPUT block_texts.c
  COMMAND ${CMAKE_COMMAND} -DOUT=block_texts.c "-DNAMES=${block_names}" "-DFILES=${block_files}"
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${block_files} VERBATIM)
target_sources(loader PRIVATE ${PROJECT_BINARY_DIR}/block_texts.c)
