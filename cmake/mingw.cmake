# The toolchain that builds for 64-bit Windows on Debian. scripts/windows installs it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GNU's archiver and linker take a minute over a batch's many sections, where LLVM's take a second.
set(CMAKE_AR /usr/bin/llvm-ar-16)
set(CMAKE_RANLIB /usr/bin/llvm-ranlib-16)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/../scripts/wine)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# A batch of sources has more sections than a plain object file can hold.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# Debian's MinGW ignores -fuse-ld, so a specs file chooses LLD. The compiler's own libraries go into each binary, which holds no date.
set(CMAKE_SHARED_LINKER_FLAGS_INIT "\"-specs=${CMAKE_CURRENT_LIST_DIR}/mingw.specs\" -static -s -Wl,--no-insert-timestamp")
# Threads get the 8 MiB of stack that they have on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "${CMAKE_SHARED_LINKER_FLAGS_INIT} -Wl,--stack,8388608")
