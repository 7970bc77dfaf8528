# `make windows`: the library for 64-bit Windows, built with MinGW. cmake/windows is the build proper.
set(FRAY_WINDOWS_FLAGS -O2 CACHE STRING "How to optimize the library for Windows")
write_source_list(windows-sources windows)

add_custom_target(windows
  COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR}/cmake/windows -B windows-objects -G ${CMAKE_GENERATOR}
    --log-level=WARNING -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER} -DCMAKE_C_FLAGS=${FRAY_WINDOWS_FLAGS}
    -DFRAY_WERROR=${FRAY_WERROR} -DCMAKE_INSTALL_PREFIX=${PROJECT_BINARY_DIR}/windows -DCMAKE_INSTALL_MESSAGE=NEVER
    -DUPSTREAM=${PROJECT_BINARY_DIR}/upstream -DSOURCE_LIST=${PROJECT_BINARY_DIR}/windows-sources
  COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS
    ${CMAKE_COMMAND} --build windows-objects --parallel ${cores} --target install
  COMMENT "Building ${PROJECT_BINARY_DIR}/windows" USES_TERMINAL VERBATIM)
add_dependencies(windows upstream_sources ${layers})
