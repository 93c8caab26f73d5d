pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Optimising the whole library again for each test would take minutes.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  add_link_options(-fno-lto)
endif()

add_subdirectory(same_bits)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC rulewright PkgConfig::CMOCKA m)

# Each test_*.c is a program, and each test_*.py drives the command or, in python/, the package.
# All exit with 77 to skip.
file(GLOB_RECURSE tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS test_*.c test_*.py)
if(NOT RULEWRIGHT_PYTHON)
  list(FILTER tests EXCLUDE REGEX "^python/")
endif()
foreach(test IN LISTS tests)
  set(imports "${CMAKE_CURRENT_SOURCE_DIR}/support")
  string(REGEX REPLACE "test_|\\.(c|py)$" "" name "${test}")
  if(test MATCHES "\\.c$")
    string(REPLACE "/" "_" program "test_${name}")
    add_executable(${program} "${test}")
    target_link_libraries(${program} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${program})
  elseif(test MATCHES "^python/")
    string(APPEND imports ":${PROJECT_BINARY_DIR}/python")
    add_test(NAME ${name} COMMAND "${RULEWRIGHT_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${test}")
  else()
    add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${test}")
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT
    "RULEWRIGHT=$<TARGET_FILE:rulewright_command>;PYTHONPATH=${imports}")
endforeach()

# It builds the whole library again, so it starts first and may take long.
if(TEST python/install)
  set_tests_properties(python/install PROPERTIES COST 1000 TIMEOUT 2400)
endif()

# The fuzzer links only under clang with the sanitizer fuzzer-no-link. It always compiles.
file(GLOB fuzz CONFIGURE_DEPENDS fuzz/*.c)
if(RULEWRIGHT_SANITIZE MATCHES "fuzzer")
  add_executable(rulewright_fuzzer ${fuzz})
  target_link_options(rulewright_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(rulewright_fuzzer OBJECT ${fuzz})
endif()
target_include_directories(rulewright_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(rulewright_fuzzer PRIVATE rulewright)
