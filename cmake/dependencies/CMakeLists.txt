# Builds the libraries that Rulewright needs as static ones, for another platform or for the
# self-contained archives. SOURCES holds Debian's source packages, each in a folder of its name.
cmake_minimum_required(VERSION 3.18)
project(dependencies LANGUAGES C)

option(ONLY_REQUIRED "Only libyaml and xxHash" OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_LIBDIR lib)
add_compile_options(-w)

# For a library that has no CMake build, or one that makes far more than is needed. It is installed
# with a file for pkg-config, under the name `module`.
function(add_plain_library name module folder)
  cmake_parse_arguments(PARSE_ARGV 3 given "" "" "FILES;HEADERS;DEFINITIONS")
  list(TRANSFORM given_FILES PREPEND "${folder}/")
  list(TRANSFORM given_HEADERS PREPEND "${folder}/")
  file(GLOB files ${given_FILES})
  add_library(${name} STATIC ${files})
  target_compile_definitions(${name} PRIVATE ${given_DEFINITIONS})
  file(WRITE "${PROJECT_BINARY_DIR}/${module}.pc" "Name: ${module}\nDescription:\nVersion: 0\n"
    "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
  install(TARGETS ${name})
  install(FILES ${given_HEADERS} TYPE INCLUDE)
  install(FILES "${PROJECT_BINARY_DIR}/${module}.pc" DESTINATION lib/pkgconfig)
endfunction()

install(FILES "${SOURCES}/xxhash/xxhash.h" TYPE INCLUDE)

# Nothing here asks libyaml for its version.
add_plain_library(yaml yaml-0.1 "${SOURCES}/libyaml" FILES src/*.c HEADERS include/yaml.h
  DEFINITIONS YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="0")
target_include_directories(yaml PRIVATE "${SOURCES}/libyaml/include")

if(ONLY_REQUIRED)
  return()
endif()

add_plain_library(z zlib "${SOURCES}/zlib" HEADERS zlib.h zconf.h
  FILES adler32.c crc32.c deflate.c inf*.c trees.c *compr*.c zutil.c)

add_plain_library(bz2 bzip2 "${SOURCES}/bzip2" HEADERS bzlib.h DEFINITIONS BZ_STRICT_ANSI
  FILES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)

add_plain_library(zstd libzstd "${SOURCES}/libzstd/lib" FILES common/*.c decompress/*.c
  HEADERS zstd.h zstd_errors.h DEFINITIONS ZSTD_DISABLE_ASM)

add_plain_library(nettle nettle "${SOURCES}/nettle"
  FILES base64-encode.c sha1.c sha1-compress.c write-be32.c)
install(DIRECTORY "${SOURCES}/nettle/" DESTINATION include/nettle
  FILES_MATCHING REGEX "/(base64|sha1|nettle-types)\\.h$")

# Debian's patches break expat's own CMake build. These are the settings of Debian's.
add_plain_library(expat expat "${SOURCES}/expat/expat/lib" FILES xmlparse.c xmlrole.c xmltok.c
  HEADERS expat.h expat_external.h
  DEFINITIONS XML_STATIC XML_DTD XML_GE XML_NS XML_CONTEXT_BYTES=1024
    $<$<NOT:$<BOOL:${WIN32}>>:HAVE_GETRANDOM>)
file(CONFIGURE OUTPUT expat/expat_config.h CONTENT "")
target_include_directories(expat PRIVATE "${PROJECT_BINARY_DIR}/expat")

set(BUILD_SHARED_LIBS OFF CACHE BOOL "")
set(BUILD_TESTING OFF CACHE BOOL "")
set(DISABLE_WERROR ON CACHE BOOL "")
add_subdirectory("${SOURCES}/json-c" json-c)
