rulewright_folders(script script formats/scripttext)
target_sources(rulewright PRIVATE ${script})

# Emitted C starts with a copy of the kernel, each file after the one that it includes.
set(kernel "${PROJECT_SOURCE_DIR}/src/script/kernel")
rulewright_embed(rw_script_kernel_files "${kernel}"
  "${kernel}/vm.h" "${kernel}/cells.h" "${kernel}/objects.h" "${kernel}/operations.h"
  "${kernel}/outlined.h")
