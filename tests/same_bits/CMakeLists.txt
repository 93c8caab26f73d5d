add_library(same_bits_checks STATIC checks.c any_game.c)
target_include_directories(same_bits_checks PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(same_bits_checks PUBLIC TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(same_bits_checks PUBLIC rulewright)

# In a build for another platform, both programs run through its emulator.
add_executable(same_bits_emit emit.c)
target_link_libraries(same_bits_emit PRIVATE same_bits_checks)
add_custom_command(OUTPUT reals.c COMMAND same_bits_emit reals.c
  DEPENDS same_bits_emit fixtures/reals.rws VERBATIM)

add_executable(same_bits main.c ../support/hills.c "${CMAKE_CURRENT_BINARY_DIR}/reals.c")
target_link_libraries(same_bits PRIVATE same_bits_checks)
add_test(NAME same_bits COMMAND same_bits)
add_custom_target(same_bits_run COMMAND same_bits)
