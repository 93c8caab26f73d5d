rulewright_folders(script script formats/scripttext)
target_sources(rulewright PRIVATE ${script})

# Emitted C starts with a copy of the kernel.
rulewright_embed(rw_script_kernel_files "${PROJECT_SOURCE_DIR}/src"
  "${PROJECT_SOURCE_DIR}/src/script/kernel.h")
