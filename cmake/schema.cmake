# The JSON Schema of fray's files, for editors.
add_executable(write_schema tools/schema/write_schema.c)
target_include_directories(write_schema PRIVATE src)
target_link_libraries(write_schema PRIVATE fray_inside)
target_link_options(write_schema PRIVATE -fno-lto)
add_custom_command(OUTPUT fray.schema.json
  COMMAND write_schema ${PROJECT_SOURCE_DIR}/tools/schema/shapes.yaml fray.schema.json
  DEPENDS write_schema tools/schema/shapes.yaml
  COMMENT "Writing the schema")
add_custom_target(schema ALL DEPENDS fray.schema.json)
install(FILES ${PROJECT_BINARY_DIR}/fray.schema.json DESTINATION share/fray)
