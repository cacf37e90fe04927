set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                 $ENV{HOME}/Library/Fonts /Library/Fonts)
set(font_suffixes truetype/quicksand quicksand truetype/dejavu dejavu TTF)
find_file(PANELFALL_FONT_BOLD Quicksand-Bold.ttf PATHS ${font_folders}
          PATH_SUFFIXES ${font_suffixes} REQUIRED DOC "Quicksand Bold (fonts-quicksand)")
find_file(PANELFALL_FONT_MEDIUM Quicksand-Medium.ttf PATHS ${font_folders}
          PATH_SUFFIXES ${font_suffixes} REQUIRED DOC "Quicksand Medium (fonts-quicksand)")
find_file(PANELFALL_FONT_OTHER_SCRIPTS DejaVuSans-Bold.ttf PATHS ${font_folders}
          PATH_SUFFIXES ${font_suffixes} REQUIRED
          DOC "For names in scripts that Quicksand lacks (fonts-dejavu-core)")

set(data ${PROJECT_SOURCE_DIR}/data)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${data} ${data}/*)
list(TRANSFORM names PREPEND ${data}/ OUTPUT_VARIABLE files)
list(APPEND names fonts/bold.ttf fonts/medium.ttf fonts/other-scripts.ttf)
list(APPEND files ${PANELFALL_FONT_BOLD} ${PANELFALL_FONT_MEDIUM} ${PANELFALL_FONT_OTHER_SCRIPTS})

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.inc)
add_custom_command(OUTPUT ${embedded}
                   COMMAND ${CMAKE_COMMAND} "-DNAMES=${names}" "-DFILES=${files}"
                           -DOUTPUT=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
                   DEPENDS ${files} embed.cmake
                   COMMENT "Embedding fonts and data" VERBATIM)

panelfall_library(resources)
target_sources(panelfall_resources PRIVATE ${embedded})
target_include_directories(panelfall_resources SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(panelfall_resources PRIVATE -Wno-overlength-strings)
