option(RULEWRIGHT_WITH_SCREEN "Play games in the terminal (needs ncursesw)" ON)

if(TARGET rulewright_command)
  target_compile_definitions(rulewright_command
    PRIVATE RW_WITH_SCREEN=$<BOOL:${RULEWRIGHT_WITH_SCREEN}>)
  if(RULEWRIGHT_WITH_SCREEN)
    pkg_check_modules(CURSES REQUIRED IMPORTED_TARGET ncursesw)
    target_link_libraries(rulewright_command PRIVATE PkgConfig::CURSES)
  endif()
endif()
