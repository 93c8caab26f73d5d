rulewright_folders(cards cards formats/cards)
target_sources(rulewright PRIVATE ${cards})

# The scripts of @frontier become C, through a tool that runs on the machine that builds. It is a
# part of the library compiled once more, without optimisation since it runs for a moment.
set(RULEWRIGHT_TRANSPILER "" CACHE FILEPATH "That tool from another build of the same sources")

function(rulewright_transpiler_sources variable)
  if(CMAKE_HOST_WIN32)
    set(other_system posix)
  else()
    set(other_system windows)
  endif()
  rulewright_folders(sources transpiler base platform script formats/scripttext cards/host
    cards/rules)
  set(${variable} ${sources} "${PROJECT_SOURCE_DIR}/src/cards/events.c"
    "${PROJECT_SOURCE_DIR}/src/cards/set.c" "${PROJECT_SOURCE_DIR}/src/document/utf8.c"
    "${PROJECT_BINARY_DIR}/rw_script_kernel_files.c" PARENT_SCOPE)
endfunction()

rulewright_transpiler_sources(transpiler)
if(RULEWRIGHT_TRANSPILER)
  set(transpiler_program "${RULEWRIGHT_TRANSPILER}")
elseif(CMAKE_CROSSCOMPILING)
  set(RULEWRIGHT_BUILD_CC cc CACHE STRING "A C compiler for the machine that runs the build")
  set(transpiler_program "${PROJECT_BINARY_DIR}/rulewright_transpiler")
  file(GLOB_RECURSE transpiler_headers "${PROJECT_SOURCE_DIR}/src/*.h"
    "${PROJECT_SOURCE_DIR}/include/*.h")
  add_custom_command(OUTPUT "${transpiler_program}"
    COMMAND ${RULEWRIGHT_BUILD_CC} -std=c11 -D_GNU_SOURCE -ffp-contract=off
      "-I${PROJECT_SOURCE_DIR}/include" "-I${PROJECT_SOURCE_DIR}/src"
      -idirafter "${XXHASH_INCLUDE_DIR}" ${transpiler} -pthread -lm -o "${transpiler_program}"
    DEPENDS ${transpiler} ${transpiler_headers} VERBATIM)
else()
  set(transpiler_program rulewright_transpiler)
  add_executable(rulewright_transpiler ${transpiler})
  target_include_directories(rulewright_transpiler PRIVATE include src)
  target_include_directories(rulewright_transpiler SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
  target_link_libraries(rulewright_transpiler PRIVATE ${system_libraries})
  # Left out of the compile commands, or clang-tidy would go over the library's files twice.
  set_target_properties(rulewright_transpiler PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF
    EXPORT_COMPILE_COMMANDS OFF)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(rulewright_transpiler PRIVATE -O0)
  endif()
endif()

file(GLOB frontier_scripts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packs/frontier/*.rws")
set(frontier_code "${PROJECT_BINARY_DIR}/rw_frontier_native.c")
add_custom_command(OUTPUT "${frontier_code}"
  COMMAND ${transpiler_program} "${frontier_code}" rw_frontier_native ${frontier_scripts}
  DEPENDS ${transpiler_program} ${frontier_scripts} VERBATIM)
target_sources(rulewright PRIVATE "${frontier_code}")
