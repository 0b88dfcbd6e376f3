# What a download holds: one folder, with the program and the licences.

if(APPLE)
  # macOS links nothing statically, so conda-forge's libraries travel beside the program.
  set_target_properties(sambiki PROPERTIES INSTALL_RPATH @executable_path/lib)
  install(TARGETS sambiki RUNTIME_DEPENDENCY_SET libraries DESTINATION .)
  install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib
    DIRECTORIES $ENV{CMAKE_PREFIX_PATH}/lib PRE_EXCLUDE_REGEXES "^/usr/lib/" "^/System/")
else()
  install(TARGETS sambiki DESTINATION .)
  set(CPACK_STRIP_FILES ON)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME sambiki.txt DESTINATION licences)
install(FILES third-party.txt DESTINATION licences)
install(FILES ${PROJECT_SOURCE_DIR}/web/dist/licences.txt RENAME third-party-page.txt
  DESTINATION licences)

if(WIN32)
  install(FILES /usr/share/doc/mingw-w64-common/copyright RENAME mingw-w64.txt DESTINATION licences)
elseif(NOT APPLE)
  install(FILES /usr/share/common-licenses/LGPL-2.1 RENAME glibc.txt DESTINATION licences)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME sambiki_${PROJECT_VERSION}_${SAMBIKI_DOWNLOAD})
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
