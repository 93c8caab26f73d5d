option(RULEWRIGHT_WITH_ZSTD "Read packed .usmap files (needs zstd)" ON)

# Dumps and the values that the tools take are JSON, so both come with the reports.
target_compile_definitions(rulewright PRIVATE RW_WITH_UNREAL=$<BOOL:${RULEWRIGHT_WITH_REPORTS}>)
if(RULEWRIGHT_WITH_REPORTS)
  rulewright_folders(unreal formats/unreal)
  target_sources(rulewright PRIVATE ${unreal} src/document/gzip.c src/document/json_nodes.c
    src/document/zstandard.c)
  set_source_files_properties(src/document/zstandard.c
    PROPERTIES COMPILE_DEFINITIONS RW_WITH_ZSTD=$<BOOL:${RULEWRIGHT_WITH_ZSTD}>)
  if(RULEWRIGHT_WITH_ZSTD)
    pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
    target_link_libraries(rulewright PRIVATE PkgConfig::ZSTD)
  endif()
else()
  rulewright_folders(script_tools tools/script)
  set_source_files_properties(${script_tools} PROPERTIES HEADER_FILE_ONLY ON)
endif()
