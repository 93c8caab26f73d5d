cmake_minimum_required(VERSION 3.18)
project(rulewright VERSION 0.1.0 LANGUAGES C)

include(CMakeDependentOption)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(RULEWRIGHT_WITH_TOOLS "Build the jobs of the command, such as rw_fight and rw_solve" ON)
cmake_dependent_option(RULEWRIGHT_WITH_REPORTS "Build the reports and the command (needs json-c)" ON
  RULEWRIGHT_WITH_TOOLS OFF)
option(RULEWRIGHT_SELF_CONTAINED "Link every dependency into the command and the shared library" OFF)
option(RULEWRIGHT_TESTS "Build the tests (needs cmocka) and benchmarks" OFF)
option(RULEWRIGHT_WERROR "Treat warnings as errors" ${is_top_level})
set(RULEWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(RULEWRIGHT_PYTHON "" CACHE STRING "A Python with cffi, for which to build the package")
if(SKBUILD)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  set(RULEWRIGHT_PYTHON "${Python_EXECUTABLE}")
endif()

if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
include(cmake/Compiler.cmake)

# The C files in these folders of src, less those for the kind of system that is not being built for.
if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()
function(rulewright_folders variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/${other_system}/[^/]+$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Copies files into the library as the array `symbol`, each under its path below `root`.
function(rulewright_embed symbol root)
  set(output "${PROJECT_BINARY_DIR}/${symbol}.c")
  string(REPLACE ";" "|" files "${ARGN}")
  add_custom_command(OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DOUTPUT=${output}" -DSYMBOL=${symbol} "-DROOT=${root}"
      "-DFILES=${files}" -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake" VERBATIM)
  target_sources(rulewright PRIVATE "${output}")
endfunction()

find_package(PkgConfig REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)

rulewright_folders(core base catalog game platform battle run formats/yaml load)
add_library(rulewright STATIC ${core} src/document/utf8.c src/document/yaml.c
  src/document/yaml_writer.c)
add_library(rulewright::rulewright ALIAS rulewright)
target_include_directories(rulewright PUBLIC include PRIVATE src)
target_include_directories(rulewright SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(rulewright PRIVATE PkgConfig::YAML)
if(NOT WIN32)
  find_package(Threads REQUIRED)
  set(system_libraries Threads::Threads m ${CMAKE_DL_LIBS})
  target_link_libraries(rulewright PRIVATE ${system_libraries})
endif()

file(GLOB packs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packs/*/*.yaml"
  "${PROJECT_SOURCE_DIR}/packs/*/*.rws")
rulewright_embed(rw_pack_files "${PROJECT_SOURCE_DIR}/packs" ${packs})

if(RULEWRIGHT_WITH_TOOLS)
  rulewright_folders(tools tools)
  target_sources(rulewright PRIVATE ${tools})
  file(GLOB manuals CONFIGURE_DEPENDS docs/diagnostics.md docs/redalert.md docs/messages/*.md)
  rulewright_embed(rw_code_manuals "${PROJECT_SOURCE_DIR}/docs" ${manuals})
endif()

if(RULEWRIGHT_WITH_REPORTS)
  pkg_check_modules(JSON REQUIRED IMPORTED_TARGET json-c)
  rulewright_folders(report report)
  target_sources(rulewright PRIVATE ${report} src/document/json.c)
  target_link_libraries(rulewright PRIVATE PkgConfig::JSON)

  rulewright_folders(cli cli)
  add_executable(rulewright_command ${cli})
  set_target_properties(rulewright_command PROPERTIES OUTPUT_NAME rulewright)
  target_include_directories(rulewright_command PRIVATE src)
  target_link_libraries(rulewright_command PRIVATE rulewright)
endif()

if(RULEWRIGHT_TESTS)
  enable_testing()
endif()

# Each part beyond the battle engine adds its own folders, libraries and options.
file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/parts/*.cmake")
foreach(part IN LISTS parts)
  include("${part}")
endforeach()

if(is_top_level AND NOT SKBUILD AND NOT RULEWRIGHT_SANITIZE)
  include(cmake/Install.cmake)
endif()

if(RULEWRIGHT_PYTHON)
  add_subdirectory(python)
endif()

if(RULEWRIGHT_TESTS)
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(examples)
elseif(is_top_level)
  # This one test needs nothing but the library, so it can be built for any platform.
  add_subdirectory(tests/same_bits EXCLUDE_FROM_ALL)
endif()
