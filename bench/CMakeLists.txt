file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(rulewright_bench ${sources})
target_link_libraries(rulewright_bench PRIVATE rulewright PkgConfig::EXPAT)
target_include_directories(rulewright_bench PRIVATE "${PROJECT_SOURCE_DIR}/src")
