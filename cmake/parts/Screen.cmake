option(RULEWRIGHT_WITH_SCREEN "Play games in the terminal (needs ncursesw, except on Windows)" ON)

if(TARGET rulewright_command AND NOT WIN32)
  target_compile_definitions(rulewright_command
    PRIVATE RW_WITH_SCREEN=$<BOOL:${RULEWRIGHT_WITH_SCREEN}>)
  if(RULEWRIGHT_WITH_SCREEN)
    pkg_check_modules(CURSES REQUIRED IMPORTED_TARGET ncursesw)
    if(RULEWRIGHT_SELF_CONTAINED)
      target_link_libraries(rulewright_command PRIVATE -l:libncursesw.a -l:libtinfo.a)
    else()
      target_link_libraries(rulewright_command PRIVATE PkgConfig::CURSES)
    endif()
  endif()
endif()
