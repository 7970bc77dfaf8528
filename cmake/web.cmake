# The page goes into the program. It is built in a copy, which keeps the checkout clean.
find_program(NPM npm)
option(FRAY_PAGE "Build the web page, where there is Node" ON)
set(web ${PROJECT_SOURCE_DIR}/web)
if(NPM AND FRAY_PAGE)
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/src/*)
  set(page_files ${web}/index.html ${PROJECT_BINARY_DIR}/page/page.js ${PROJECT_BINARY_DIR}/page/page.css)
  add_custom_command(OUTPUT page/node_modules/.package-lock.json
    COMMAND ${CMAKE_COMMAND} -E make_directory page
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/package.json ${web}/package-lock.json ${web}/tsconfig.json page
    COMMAND ${NPM} ci --prefix page --omit=dev --no-audit --no-fund --loglevel=error
    DEPENDS ${web}/package-lock.json
    COMMENT "Fetching the page's packages; -DFRAY_PAGE=OFF builds without the page")
  add_custom_command(OUTPUT page/page.js page/page.css
    COMMAND ${CMAKE_COMMAND} -E rm -rf page/src
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${web}/src page/src
    COMMAND ${NPM} run --prefix page --silent build
    DEPENDS ${page_sources} page/node_modules/.package-lock.json
    COMMENT "Building the page")
  add_custom_target(page DEPENDS page/page.js page/page.css)
  add_dependencies(app page)
else()
  file(CONFIGURE OUTPUT empty CONTENT "")
  set(page_files ${web}/no-page.html ${PROJECT_BINARY_DIR}/empty ${PROJECT_BINARY_DIR}/empty)
endif()
add_custom_command(OUTPUT page.c
  COMMAND ${CMAKE_COMMAND} -DOUT=page.c "-DNAMES=page_html;page_script;page_style" "-DFILES=${page_files}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${page_files} VERBATIM)
target_sources(app PRIVATE ${PROJECT_BINARY_DIR}/page.c)
