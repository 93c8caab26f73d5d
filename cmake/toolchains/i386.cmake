# 32-bit x86, with whichever compiler CC names. An x86-64 machine runs its programs as they are.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR i386)
set(CMAKE_C_FLAGS_INIT -m32)
set(CMAKE_CROSSCOMPILING_EMULATOR env)
