# The library for Windows. cmake/windows.cmake runs this under MinGW, and gives it the folder of the C libraries
# (UPSTREAM) and a file that lists the library's own sources, generated ones too (SOURCE_LIST).
cmake_minimum_required(VERSION 3.21)
project(fray_windows LANGUAGES C)
get_filename_component(checkout ../.. ABSOLUTE)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# With MinGW's own printf, numbers are written as C says. Windows 7 is the first with all that src/platform calls.
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _WIN32_WINNT=0x0601)
# Otherwise gcc reaches a global through a pointer that the linker merges by name, with a host's of that name too.
add_compile_options(-mcmodel=small)
include(../upstream/libraries.cmake)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SOURCE_LIST})
file(READ ${SOURCE_LIST} sources)
add_library(objects OBJECT ${sources})
target_include_directories(objects PRIVATE ${checkout}/include ${checkout}/src)
target_compile_definitions(objects PRIVATE FRAY_EXPORTS WIN32_LEAN_AND_MEAN)
include(../options.cmake)
# On Windows gcc does not align the stack for AVX, yet uses moves that need it to be.
target_compile_options(objects PRIVATE -std=c17 ${common_options} -Wa,-muse-unaligned-vector-move)
target_link_libraries(objects PRIVATE upstream)

# Both hold the C libraries, hidden, so a game needs nothing else and may have its own copies of them.
add_library(fray_shared SHARED $<TARGET_OBJECTS:objects>)
target_link_libraries(fray_shared PRIVATE ${upstream_libraries})
target_link_options(fray_shared PRIVATE -static-libgcc)
set_target_properties(fray_shared PROPERTIES OUTPUT_NAME fray PREFIX "")

include(../archive.cmake)
list(TRANSFORM upstream_libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE upstream_archives)
add_public_archive(fray_static OBJECTS $<TARGET_OBJECTS:objects> ${upstream_archives} DEPENDS objects)
set_target_properties(fray_static PROPERTIES OUTPUT_NAME fray)

install(TARGETS fray_shared fray_static RUNTIME DESTINATION bin ARCHIVE DESTINATION lib)
install(DIRECTORY ${checkout}/include/fray DESTINATION include)
install(FILES ${checkout}/LICENSE ${checkout}/NOTICE DESTINATION share/doc/fray)
foreach(licence libyaml/License jansson/LICENSE utf8proc/LICENSE.md md4c/LICENSE.md expat/expat/COPYING pcre2/LICENCE)
  string(REGEX MATCH "^[^/]+" library ${licence})
  install(FILES ${UPSTREAM}/${licence} DESTINATION share/doc/fray/third-party RENAME ${library}.txt)
endforeach()
