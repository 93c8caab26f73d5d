option(RULEWRIGHT_WITH_MPI "Share long jobs among the ranks of mpirun (needs MPI)" OFF)

if(TARGET rulewright_command)
  set(assets "${PROJECT_SOURCE_DIR}/src/report/web/assets")
  file(GLOB web_files CONFIGURE_DEPENDS "${assets}/*")
  rulewright_embed(rw_web_files "${assets}" ${web_files})

  set(cluster "${PROJECT_SOURCE_DIR}/src/cli/cluster.c")
  target_compile_definitions(rulewright_command PRIVATE RW_WITH_MPI=$<BOOL:${RULEWRIGHT_WITH_MPI}>)
  if(RULEWRIGHT_WITH_MPI)
    find_package(MPI REQUIRED COMPONENTS C)
    target_link_libraries(rulewright_command PRIVATE MPI::MPI_C)
  elseif(RULEWRIGHT_TESTS)
    find_package(MPI QUIET COMPONENTS C)
  endif()

  # Only one file knows of MPI, so the tests get a second command for the price of linking it.
  if(RULEWRIGHT_TESTS AND MPI_C_FOUND)
    add_executable(rulewright_mpi "${cluster}"
      "$<FILTER:$<TARGET_OBJECTS:rulewright_command>,EXCLUDE,/cluster\\.c\\.>")
    add_dependencies(rulewright_mpi rulewright_command)
    target_include_directories(rulewright_mpi PRIVATE src)
    target_compile_definitions(rulewright_mpi PRIVATE RW_WITH_MPI=1)
    target_link_libraries(rulewright_mpi
      PRIVATE MPI::MPI_C "$<TARGET_PROPERTY:rulewright_command,LINK_LIBRARIES>")
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
      set_target_properties(rulewright_mpi PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
      target_link_options(rulewright_mpi PRIVATE -fno-lto)
    endif()
  endif()
endif()
