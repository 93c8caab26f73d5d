# `cmake --install`: the command and its manual, the headers, and the library in both forms.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(staged "${PROJECT_BINARY_DIR}/package")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/rulewright")

add_library(rulewright_shared SHARED $<TARGET_OBJECTS:rulewright>)
target_link_libraries(rulewright_shared PRIVATE rulewright)
target_include_directories(rulewright_shared INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(rulewright_shared PROPERTIES OUTPUT_NAME rulewright EXPORT_NAME rulewright
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINKER_LANGUAGE C LIBRARY_OUTPUT_DIRECTORY "${staged}")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(rulewright_shared PRIVATE LINKER:-Bsymbolic LINKER:--no-undefined
    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map")
elseif(MINGW)
  target_link_options(rulewright_shared PRIVATE
    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map"
    "LINKER:--output-def,${staged}/rulewright.def")
  add_custom_command(TARGET rulewright_shared POST_BUILD
    COMMAND ${CMAKE_COMMAND} "-DDLLTOOL=${CMAKE_DLLTOOL}" "-DDEFINITIONS=${staged}/rulewright.def"
      "-DDLL=$<TARGET_FILE_NAME:rulewright_shared>"
      "-DOUTPUT=$<TARGET_LINKER_FILE:rulewright_shared>"
      -P "${PROJECT_SOURCE_DIR}/cmake/ImportLibrary.cmake" VERBATIM)
endif()

# What the static library needs, in words that outlast this build's imported targets.
# A self-contained build leaves that library out, since its dependencies are not installed with it.
if(NOT RULEWRIGHT_SELF_CONTAINED)
  install(TARGETS rulewright)
  get_target_property(dependencies rulewright LINK_LIBRARIES)
endif()
foreach(dependency IN LISTS dependencies)
  if(dependency MATCHES "^PkgConfig::(.+)")
    list(APPEND static_flags ${${CMAKE_MATCH_1}_LDFLAGS})
  elseif(dependency STREQUAL "ZLIB::ZLIB")
    list(APPEND static_flags ${ZLIB_LIBRARIES})
  elseif(dependency STREQUAL "Threads::Threads")
    list(APPEND static_flags ${CMAKE_THREAD_LIBS_INIT})
  elseif(IS_ABSOLUTE "${dependency}")
    list(APPEND static_flags "${dependency}")
  else()
    list(APPEND static_flags "-l${dependency}")
  endif()
endforeach()
list(JOIN static_flags " " static_words)

# The prefix is found from the file's own place, so an installed tree can be moved.
file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
  "${CMAKE_INSTALL_PREFIX}")
configure_file(cmake/rulewright.pc.in "${staged}/rulewright.pc" @ONLY)
configure_package_config_file(cmake/rulewrightConfig.cmake.in "${staged}/rulewrightConfig.cmake"
  INSTALL_DESTINATION "${package_folder}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file("${staged}/rulewrightConfigVersion.cmake"
  COMPATIBILITY SameMinorVersion)

install(TARGETS rulewright_shared EXPORT rulewrightTargets)
install(EXPORT rulewrightTargets NAMESPACE rulewright:: DESTINATION "${package_folder}")
install(FILES "${staged}/rulewrightConfig.cmake" "${staged}/rulewrightConfigVersion.cmake"
  DESTINATION "${package_folder}")
install(FILES "${staged}/rulewright.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(DIRECTORY include/rulewright TYPE INCLUDE)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

if(TARGET rulewright_command)
  install(TARGETS rulewright_command)
endif()
if(TARGET rulewright_command AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT "${staged}/rulewright.1" "${staged}/rulewright.bash"
    COMMAND rulewright_command reference --man > "${staged}/rulewright.1"
    COMMAND rulewright_command reference --completion > "${staged}/rulewright.bash"
    DEPENDS rulewright_command)
  add_custom_target(rulewright_manual ALL DEPENDS "${staged}/rulewright.1")
  install(FILES "${staged}/rulewright.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${staged}/rulewright.bash" RENAME rulewright
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()
