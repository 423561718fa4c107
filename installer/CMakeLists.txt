# What `cmake --install` puts under a prefix, and the .deb that `cpack` makes of it. Linux only.
include(GNUInstallDirs)

set(OHHELL_MAINTAINER "The Oh Hell authors <ohhell@example.org>" CACHE STRING "Who answers for the package")
set(app_id app.ohhell.OhHell)
set(release_day 2026-12-25)
set(release_time "Fri, 25 Dec 2026 12:00:00 +0000")
set(data ${CMAKE_INSTALL_DATADIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})

find_program(GZIP gzip REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

configure_file(metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
foreach(file ohhell.6 changelog)
    configure_file(${file}.in ${file} @ONLY)
    add_custom_command(OUTPUT ${file}.gz COMMAND ${GZIP} -9 --no-name --keep --force ${file} DEPENDS ${made}/${file})
    list(APPEND desktop_files ${file}.gz)
endforeach()

set(icon ${PROJECT_SOURCE_DIR}/icons/ohhell.svg)
foreach(size 16 24 32 48 64 128 256)
    add_custom_command(OUTPUT ${size}.png COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${icon}
        DEPENDS ${icon})
    list(APPEND desktop_files ${size}.png)
    install(FILES ${made}/${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME ohhell.png)
endforeach()

# With the program, so that a build by ./run can be installed.
add_custom_target(desktop_files DEPENDS ${desktop_files})
add_dependencies(ohhell desktop_files)

install(TARGETS ohhell)
install(DIRECTORY ${PROJECT_BINARY_DIR}/locale DESTINATION ${data})
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${made}/${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${made}/ohhell.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ohhell)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${made}/changelog.gz TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# The prefix is known only now, and need not be on the desktop's PATH.
install(CODE "
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE program)
    cmake_path(APPEND program ${CMAKE_INSTALL_BINDIR} ohhell)
    if(program MATCHES \" \")
        set(program \"\\\"\${program}\\\"\")
    endif()
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/ohhell.desktop.in\" \"${made}/ohhell.desktop\" @ONLY)")
install(FILES ${made}/ohhell.desktop DESTINATION ${data}/applications)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT ${OHHELL_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "score-keeper and referee for the card game Oh Hell")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "For a game played with real cards: it tracks the dealer and the hand sizes,
tells the dealer which bid is forbidden, scores by your own house rules and
keeps every game.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no library reveals: GTK's own icons are SVG, and the sheet needs ticks and suits.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "librsvg2-common, fonts-noto-core | fonts-dejavu-core")
include(CPack)
