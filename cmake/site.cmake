# `make site` and `make npm`: the library as WebAssembly, and what is made of it. web/wasm is the build proper.
if(NOT TARGET page)
  add_custom_target(site COMMAND ${CMAKE_COMMAND} -E echo "This needs npm, and FRAY_PAGE=ON" COMMAND false VERBATIM)
  add_custom_target(npm DEPENDS site)
  return()
endif()

write_source_list(wasm-sources posix)
file(READ ${PROJECT_BINARY_DIR}/wasm-sources wasm_sources)
add_custom_command(OUTPUT wasm/CMakeCache.txt
  COMMAND emcmake ${CMAKE_COMMAND} -S ${web}/wasm -B wasm -G ${CMAKE_GENERATOR} --log-level=WARNING
    -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}
    -DUPSTREAM=${PROJECT_BINARY_DIR}/upstream -DSOURCE_LIST=${PROJECT_BINARY_DIR}/wasm-sources
  DEPENDS upstream_sources VERBATIM)

# Debian's Emscripten finds its own packages only under Debian's Node, unless it is told where they are.
add_custom_target(wasm
  COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS NODE_PATH=/usr/share/nodejs
    ${CMAKE_COMMAND} --build wasm --parallel ${cores}
  DEPENDS wasm/CMakeCache.txt ${wasm_sources} USES_TERMINAL VERBATIM)
# Of the native library it needs only the sources that are generated, and the layers that generate them.
add_dependencies(wasm language loader)

foreach(product site npm)
  add_custom_target(${product}
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/pack.js page
    COMMAND node page/pack.js ${product} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${version}
    COMMENT "Packing ${PROJECT_BINARY_DIR}/${product}" VERBATIM)
  add_dependencies(${product} wasm page)
endforeach()
