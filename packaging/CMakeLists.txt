# `cmake --install` installs both components. The .deb holds the programs.

include(CMakePackageConfigHelpers)

if(TARGET panelfall-cli)
  install(TARGETS panelfall-cli COMPONENT programs)
  install(FILES panelfall-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
endif()
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/panelfall)
install(FILES ../README.md ../LICENSE DESTINATION ${documents} COMPONENT programs)
install(DIRECTORY ../docs DESTINATION ${documents} COMPONENT programs)

if(PANELFALL_GAME)
  install(TARGETS panelfall COMPONENT programs)
  install(FILES panelfall.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
  install(FILES panelfall.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications
          COMPONENT programs)
  install(FILES panelfall.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
          COMPONENT programs)
  # The game embeds these fonts, and their licences ask to travel with them.
  foreach(font fonts-quicksand fonts-dejavu-core)
    install(FILES /usr/share/doc/${font}/copyright RENAME ${font}.copyright
            DESTINATION ${documents} COMPONENT programs OPTIONAL)
  endforeach()
endif()

get_target_property(libraries panelfall_engine INTERFACE_LINK_LIBRARIES)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Panelfall)
install(TARGETS panelfall_engine ${libraries} EXPORT PanelfallTargets COMPONENT library)
install(EXPORT PanelfallTargets NAMESPACE Panelfall:: DESTINATION ${package_folder}
        COMPONENT library)
install(DIRECTORY ../engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/panelfall COMPONENT library
        FILES_MATCHING PATTERN *.hpp PATTERN cli EXCLUDE)
write_basic_package_version_file(PanelfallConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES PanelfallConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PanelfallConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME panelfall)
set(CPACK_PACKAGE_CONTACT "The Panelfall contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Swap blocks, match three and chain the falls: alone, against the CPU or online.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Panelfall programs /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
