# An editor starts from a built-in creature as it is written, so the library holds the text of their files.
file(GLOB bestiary_files CONFIGURE_DEPENDS content/creatures/*.yaml)
foreach(file IN LISTS bestiary_files)
  get_filename_component(stem ${file} NAME_WE)
  string(MAKE_C_IDENTIFIER bestiary_${stem} name)
  list(APPEND bestiary_names ${name})
endforeach()
add_custom_command(OUTPUT bestiary_texts.c
  COMMAND ${CMAKE_COMMAND} -DOUT=bestiary_texts.c "-DNAMES=${bestiary_names}" "-DFILES=${bestiary_files}"
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${bestiary_files} VERBATIM)
list(JOIN bestiary_names "[], " declared)
list(JOIN bestiary_names ", " listed)
file(CONFIGURE OUTPUT bestiary_list.c
  CONTENT "extern const char @declared@[];\nconst char *const bestiary_texts[] = {@listed@, 0};\n" @ONLY)
target_sources(outer PRIVATE ${PROJECT_BINARY_DIR}/bestiary_texts.c ${PROJECT_BINARY_DIR}/bestiary_list.c)
