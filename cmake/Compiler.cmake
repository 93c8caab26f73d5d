# How all of the project's code is compiled and linked.
include(CheckSymbolExists)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # For the Python package, and for engines' plug-ins.
add_compile_definitions(_GNU_SOURCE)
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  add_compile_definitions(_FILE_OFFSET_BITS=64)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
    -Wmissing-prototypes -Wno-missing-field-initializers)

  # For the same bits everywhere, each operation on a real is rounded, and to its own width.
  add_compile_options(-ffp-contract=off -fno-math-errno)
  check_symbol_exists(__i386__ stddef.h RULEWRIGHT_IS_I386)
  if(RULEWRIGHT_IS_I386)
    add_compile_options(-msse2 -mfpmath=sse)
  endif()

  if(NOT APPLE AND NOT WIN32)
    add_compile_options(-fno-semantic-interposition)
  endif()
  if(RULEWRIGHT_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

if(MINGW)
  # The stack that the limits on nesting are set for, and none of the compiler's own DLLs.
  add_link_options(LINKER:--stack,8388608 -static)
  # Its isnan and the like mention a call for floats, whatever they are given.
  add_compile_options(-Wno-float-conversion)
  add_compile_options(-include "${PROJECT_SOURCE_DIR}/src/platform/windows/square_root.h")
elseif(RULEWRIGHT_SELF_CONTAINED)
  add_link_options(-static-libgcc)
endif()

if(RULEWRIGHT_SANITIZE)
  add_compile_options(-fsanitize=${RULEWRIGHT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${RULEWRIGHT_SANITIZE})
  if(RULEWRIGHT_SANITIZE MATCHES "address")
    set_source_files_properties(src/base/memory.c PROPERTIES COMPILE_DEFINITIONS RW_POISONS_ARENAS)
  endif()
elseif(is_top_level AND CMAKE_BUILD_TYPE STREQUAL "Release")
  # The engine is many small files, so most of its inlining happens when linking.
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND NOT SKBUILD AND NOT RULEWRIGHT_SELF_CONTAINED)
    # Ordinary code too, so that the static library also links without that.
    add_compile_options(-ffat-lto-objects)
  endif()
endif()
