option(RULEWRIGHT_WITH_ZLIB "Read the levels of Baba Is You (needs zlib)" ON)

rulewright_folders(puzzles puzzle formats/levels)
target_sources(rulewright PRIVATE ${puzzles})
target_compile_definitions(rulewright PRIVATE RW_WITH_ZLIB=$<BOOL:${RULEWRIGHT_WITH_ZLIB}>
  RW_WITH_JSON=$<BOOL:${RULEWRIGHT_WITH_REPORTS}>)
if(RULEWRIGHT_WITH_ZLIB)
  find_package(ZLIB REQUIRED)
  target_link_libraries(rulewright PRIVATE ZLIB::ZLIB)
endif()

file(GLOB level_packs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/packs/*/*.levels")
rulewright_embed(rw_level_pack_files "${PROJECT_SOURCE_DIR}/packs" ${level_packs})
