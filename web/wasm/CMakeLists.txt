# The library as WebAssembly. cmake/site.cmake runs this under Emscripten, and gives it the folder of the C
# libraries (UPSTREAM) and a file that lists the library's own sources, generated ones too (SOURCE_LIST).
cmake_minimum_required(VERSION 3.21)
project(fray_wasm LANGUAGES C)
include(../../cmake/upstream/libraries.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SOURCE_LIST})
file(READ ${SOURCE_LIST} sources)
add_executable(fray exports.c ${sources})
target_include_directories(fray PRIVATE ../../include ../../src)
target_compile_options(fray PRIVATE -std=gnu17 -O2 -ffp-contract=off -msimd128 -msse2)

# What is no part of a fight's cost is built small.
list(FILTER sources EXCLUDE REGEX "/src/(engine/(base|board|dice|rules|tactics|view|world)|odds/sim)/")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)
set_property(SOURCE ../../src/protocol/service/work.c PROPERTY COMPILE_DEFINITIONS LONGEST_WORK_MINUTES=60)

target_link_libraries(fray PRIVATE ${upstream_libraries})
target_link_options(fray PRIVATE -Os --no-entry -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sASSERTIONS=0
  -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8)
