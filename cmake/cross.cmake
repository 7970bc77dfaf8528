# What the builds for WebAssembly and Windows share. Each is a project of its own, run with another compiler. This
# build gives it the sources of the C libraries, and a list of the library's own, some of which it has generated.
set(layers language loader core outer)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

# `system` is the folder of src/platform to take.
function(write_source_list file system)
  set(paths "")
  foreach(layer ${layers})
    get_target_property(sources ${layer} SOURCES)
    foreach(source ${sources})
      get_source_file_property(path ${source} LOCATION)
      list(APPEND paths ${path})
    endforeach()
  endforeach()
  sources_in(posix_sources src/platform/posix)
  sources_in(system_sources src/platform/${system})
  list(REMOVE_ITEM paths ${posix_sources})
  list(APPEND paths ${system_sources})
  file(CONFIGURE OUTPUT ${file} CONTENT "${paths}")
endfunction()

add_custom_command(OUTPUT upstream/fetched
  COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-sources upstream
  COMMAND ${CMAKE_COMMAND} -E touch upstream/fetched
  DEPENDS cmake/upstream/sources.sha256
  COMMENT "Fetching the sources of the C libraries" VERBATIM)
add_custom_target(upstream_sources DEPENDS upstream/fetched)
