# The package is put together in this folder of the build, where the tests import it from.
set(package "${CMAKE_CURRENT_BINARY_DIR}/rulewright")
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")

file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/rulewright/*.h")
add_custom_command(OUTPUT "${generated}/_ffi.py" "${generated}/layout.c" "${generated}/exports.map"
  COMMAND "${RULEWRIGHT_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/generate_binding.py"
    "${CMAKE_C_COMPILER}" "${PROJECT_SOURCE_DIR}/include" "${generated}"
    "${CMAKE_CURRENT_SOURCE_DIR}/watch.h"
  DEPENDS generate_binding.py watch.h ${headers} VERBATIM)

add_library(rulewright_python MODULE watch.c "${generated}/layout.c" $<TARGET_OBJECTS:rulewright>)
set_target_properties(rulewright_python PROPERTIES PREFIX "" OUTPUT_NAME librulewright SUFFIX .so
  LIBRARY_OUTPUT_DIRECTORY "${package}")
target_link_libraries(rulewright_python PRIVATE rulewright)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # What is not exported can be inlined, as it is in the command.
  target_link_options(rulewright_python PRIVATE
    "LINKER:--version-script=${generated}/exports.map" LINKER:-Bsymbolic LINKER:--no-undefined)
endif()

if(SKBUILD)
  install(TARGETS rulewright_python DESTINATION rulewright COMPONENT python)
  install(FILES "${generated}/_ffi.py" DESTINATION rulewright COMPONENT python)
  install(TARGETS rulewright_command DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT python)
else()
  add_custom_target(rulewright_package ALL
    COMMAND ${CMAKE_COMMAND} -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/rulewright" "${package}"
    COMMAND ${CMAKE_COMMAND} -E copy "${generated}/_ffi.py" "${package}" VERBATIM)
  add_dependencies(rulewright_package rulewright_python)
endif()
