# `make site` and `make npm`: the library as WebAssembly, and what is made of it. web/wasm is the build proper.
if(NOT TARGET page)
  add_custom_target(site COMMAND ${CMAKE_COMMAND} -E echo "This needs npm, and FRAY_PAGE=ON" COMMAND false VERBATIM)
  add_custom_target(npm DEPENDS site)
  return()
endif()

set(layers language loader core outer)
set(wasm_sources "")
foreach(layer ${layers})
  get_target_property(sources ${layer} SOURCES)
  foreach(source ${sources})
    get_source_file_property(path ${source} LOCATION)
    list(APPEND wasm_sources ${path})
  endforeach()
endforeach()
file(CONFIGURE OUTPUT wasm-sources CONTENT "${wasm_sources}")

add_custom_command(OUTPUT wasm/CMakeCache.txt
  COMMAND ${PROJECT_SOURCE_DIR}/tools/fetch-sources upstream
  COMMAND emcmake ${CMAKE_COMMAND} -S ${web}/wasm -B wasm -G ${CMAKE_GENERATOR} --log-level=WARNING
    -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}
    -DUPSTREAM=${PROJECT_BINARY_DIR}/upstream -DSOURCE_LIST=${PROJECT_BINARY_DIR}/wasm-sources
  DEPENDS ${web}/wasm/sources.sha256
  COMMENT "Fetching the sources of the C libraries" VERBATIM)

# Debian's Emscripten finds its own packages only under Debian's Node, unless it is told where they are.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
add_custom_target(wasm
  COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS NODE_PATH=/usr/share/nodejs
    ${CMAKE_COMMAND} --build wasm --parallel ${cores}
  DEPENDS wasm/CMakeCache.txt USES_TERMINAL VERBATIM)
add_dependencies(wasm ${layers})

foreach(product site npm)
  add_custom_target(${product}
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/pack.js page
    COMMAND node page/pack.js ${product} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${version}
    COMMENT "Packing ${PROJECT_BINARY_DIR}/${product}" VERBATIM)
  add_dependencies(${product} wasm page)
endforeach()
