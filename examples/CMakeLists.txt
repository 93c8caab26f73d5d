add_executable(duel duel.c)
target_link_libraries(duel PRIVATE rulewright)
add_test(NAME examples/duel COMMAND duel)
set_tests_properties(examples/duel PROPERTIES PASS_REGULAR_EXPRESSION "Wolf [1-4] dies")
