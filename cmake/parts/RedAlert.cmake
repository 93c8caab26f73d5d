option(RULEWRIGHT_WITH_DIGESTS "Check the digests of Red Alert maps (needs nettle)" ON)

rulewright_folders(redalert formats/redalert)
target_sources(rulewright PRIVATE ${redalert})
target_compile_definitions(rulewright PRIVATE RW_WITH_DIGESTS=$<BOOL:${RULEWRIGHT_WITH_DIGESTS}>)
if(RULEWRIGHT_WITH_DIGESTS)
  pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET nettle)
  target_link_libraries(rulewright PRIVATE PkgConfig::NETTLE)
endif()
