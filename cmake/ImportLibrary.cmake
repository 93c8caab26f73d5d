# Writes the import library OUTPUT again, from DEFINITIONS, with DLLTOOL. After link-time
# optimisation MinGW's linker lists every export as data, and a program that calls one then fails to
# start. All that the public headers declare are functions.
file(STRINGS "${DEFINITIONS}" exports REGEX "^ *rw_[a-z0-9_]+ @")
list(TRANSFORM exports REPLACE " @.*" "")
list(JOIN exports "\n" exports)
file(WRITE "${DEFINITIONS}" "EXPORTS\n${exports}\n")
execute_process(COMMAND "${DLLTOOL}" -d "${DEFINITIONS}" -D "${DLL}" -l "${OUTPUT}"
  RESULT_VARIABLE failure)
if(failure)
  message(FATAL_ERROR "dlltool failed: ${failure}")
endif()
