add_executable(duel duel.c)
target_link_libraries(duel PRIVATE rulewright)
add_test(NAME examples/duel COMMAND duel)
set_tests_properties(examples/duel PROPERTIES PASS_REGULAR_EXPRESSION "Wolf [1-4] dies")

add_executable(arena arena.c)
target_link_libraries(arena PRIVATE rulewright)
add_test(NAME examples/arena COMMAND arena)
set_tests_properties(examples/arena PROPERTIES PASS_REGULAR_EXPRESSION
  "for 30\n.* 70 life at x = 12\n.* for 45\n.* 55 life at x = 12")
