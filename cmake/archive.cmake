# add_public_archive(NAME OBJECTS ... DEPENDS ...): an archive of one object, in which only the public names are left
# global, so that none of the others can clash with a host's.
function(add_public_archive name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "OBJECTS;DEPENDS")
  if(APPLE) # Its linker makes hidden names local as it joins the objects.
    set(hide_names ${CMAKE_COMMAND} -E true)
  else()
    set(hide_names ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=fray_* --remove-section=.gnu.lto_*
      fray.o)
  endif()
  add_custom_command(OUTPUT fray.o
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -fno-lto -o fray.o ${the_OBJECTS}
    COMMAND ${hide_names}
    DEPENDS ${the_DEPENDS} ${the_OBJECTS} COMMAND_EXPAND_LISTS VERBATIM)
  add_library(${name} STATIC ${PROJECT_BINARY_DIR}/fray.o)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
endfunction()
