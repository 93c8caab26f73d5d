rulewright_folders(script script)
target_sources(rulewright PRIVATE ${script})
target_link_libraries(rulewright PRIVATE ${CMAKE_DL_LIBS})

# Emitted C starts with a copy of the kernel.
rulewright_embed(rw_script_kernel_files "${PROJECT_SOURCE_DIR}/src"
  "${PROJECT_SOURCE_DIR}/src/script/kernel.h")
