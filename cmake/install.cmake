include(CMakePackageConfigHelpers)

install(TARGETS fray RUNTIME DESTINATION bin)
install(TARGETS fray_shared fray_static EXPORT fray LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
install(DIRECTORY include/fray DESTINATION include)
install(FILES README.md LICENSE NOTICE DESTINATION share/doc/fray)
install(DIRECTORY docs examples DESTINATION share/doc/fray)

configure_file(cmake/fray.pc.in fray.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/fray.pc DESTINATION lib/pkgconfig)

write_basic_package_version_file(fray-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT fray NAMESPACE fray:: FILE fray-targets.cmake DESTINATION lib/cmake/fray)
install(FILES cmake/fray-config.cmake ${PROJECT_BINARY_DIR}/fray-config-version.cmake DESTINATION lib/cmake/fray)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
