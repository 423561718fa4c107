# The icon, the version information, the program for the Start menu, and what `cmake --install` puts in a folder.
# installer/windows/build makes the installer and the zip of that folder.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(icon ${PROJECT_SOURCE_DIR}/icons/ohhell.svg)
foreach(size 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT ${size}.png COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${icon}
        DEPENDS ${icon})
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT ohhell.ico COMMAND ${ICOTOOL} --create --output ohhell.ico ${pictures} DEPENDS ${pictures})

configure_file(ohhell.rc.in ohhell.rc @ONLY)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/ohhell.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
target_include_directories(resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/ohhell.rc PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/ohhell.ico)
target_link_libraries(ohhell PRIVATE resources)

# The same program again. A program for Windows either always gets a console, which the commands need, or never.
add_executable(ohhell_window WIN32 ${PROJECT_SOURCE_DIR}/app/main.cpp)
set_target_properties(ohhell_window PROPERTIES OUTPUT_NAME "Oh Hell")
target_link_libraries(ohhell_window PRIVATE ohhell_cli ohhell_web ohhell_ui manifest resources)

# Those that app/draw/windows/fonts.cpp loads.
foreach(font noto/NotoSans-Regular noto/NotoSans-Bold dejavu/DejaVuSans dejavu/DejaVuSans-Bold)
    file(COPY /usr/share/fonts/truetype/${font}.ttf DESTINATION ${PROJECT_BINARY_DIR}/fonts)
endforeach()

install(TARGETS ohhell ohhell_window DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/locale ${PROJECT_BINARY_DIR}/fonts DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME "Oh Hell.txt")
install(DIRECTORY ${OHHELL_LIBRARIES}/licences DESTINATION .)
install(FILES libraries.txt DESTINATION licences RENAME README.txt)
