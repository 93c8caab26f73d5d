include(CMakeDependentOption)
cmake_dependent_option(RULEWRIGHT_WITH_UNREAL "Read Unreal Blueprints (needs json-c)" ON
  RULEWRIGHT_WITH_REPORTS OFF)
option(RULEWRIGHT_WITH_ZSTD "Read packed .usmap files (needs zstd)" ON)

target_compile_definitions(rulewright PRIVATE RW_WITH_UNREAL=$<BOOL:${RULEWRIGHT_WITH_UNREAL}>)
if(RULEWRIGHT_WITH_UNREAL)
  rulewright_folders(unreal formats/unreal)
  target_sources(rulewright PRIVATE ${unreal} src/document/gzip.c src/document/zstandard.c)
  set_source_files_properties(src/document/zstandard.c
    PROPERTIES COMPILE_DEFINITIONS RW_WITH_ZSTD=$<BOOL:${RULEWRIGHT_WITH_ZSTD}>)
  if(RULEWRIGHT_WITH_ZSTD)
    pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
    target_link_libraries(rulewright PRIVATE PkgConfig::ZSTD)
  endif()
endif()
