# The library for Windows. cmake/windows.cmake runs this under MinGW, and gives it the folder of the C libraries
# (UPSTREAM) and a file that lists the library's own sources, generated ones too (SOURCE_LIST).
cmake_minimum_required(VERSION 3.21)
project(fray_windows LANGUAGES C)
get_filename_component(checkout ../.. ABSOLUTE)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# With MinGW's own printf, numbers are written as C says. Windows 7 is the first with all that src/platform calls.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _WIN32_WINNT=0x0601)
include(../upstream/libraries.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SOURCE_LIST})
file(READ ${SOURCE_LIST} sources)
add_library(fray_shared SHARED ${sources})
target_include_directories(fray_shared PRIVATE ${checkout}/include ${checkout}/src)
target_compile_definitions(fray_shared PRIVATE FRAY_EXPORTS WIN32_LEAN_AND_MEAN)
include(../options.cmake)
# On Windows gcc does not align the stack for AVX, yet uses moves that need it to be.
target_compile_options(fray_shared PRIVATE -std=c17 ${common_options} -Wa,-muse-unaligned-vector-move)

# It holds the C libraries, hidden, so a game needs nothing else and may have its own copies of them.
target_link_libraries(fray_shared PRIVATE ${upstream_libraries})
target_link_options(fray_shared PRIVATE -static-libgcc)
set_target_properties(fray_shared PROPERTIES OUTPUT_NAME fray PREFIX "")

install(TARGETS fray_shared RUNTIME DESTINATION bin ARCHIVE DESTINATION lib)
install(DIRECTORY ${checkout}/include/fray DESTINATION include)
install(FILES ${checkout}/LICENSE ${checkout}/NOTICE DESTINATION share/doc/fray)
foreach(licence libyaml/License jansson/LICENSE utf8proc/LICENSE.md md4c/LICENSE.md expat/expat/COPYING pcre2/LICENCE)
  string(REGEX MATCH "^[^/]+" library ${licence})
  install(FILES ${UPSTREAM}/${licence} DESTINATION share/doc/fray/third-party RENAME ${library}.txt)
endforeach()
