# What `cmake --install` and `cpack` put on a machine. The page and campaign are in the program.

if(SAMBIKI_DOWNLOAD)
  include(Download.cmake)
  return()
endif()

include(GNUInstallDirs)

add_custom_command(OUTPUT sambiki.1.gz
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-manual $<TARGET_FILE:sambiki> sambiki.1.gz
  DEPENDS sambiki make-manual help-to-roff.awk sambiki.1.in
  VERBATIM)
add_custom_target(manual ALL DEPENDS sambiki.1.gz)

install(TARGETS sambiki)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sambiki.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES sambiki.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/web/public/icon.svg RENAME sambiki.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES third-party.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/web/dist/licences.txt RENAME third-party-page.txt
  DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
  ${PROJECT_SOURCE_DIR}/scenarios DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sambiki contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "cooperative trick-taking game of tumbling monkeys")
set(CPACK_PACKAGE_DESCRIPTION "\
An unofficial edition of the board game Sambiki Saru, for three players who win
or lose together. Play it in a browser or a terminal, alone with two bots or
with other people on a home network.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS www-browser)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
