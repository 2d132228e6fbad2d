# The toolchain for libkerf.dll: Debian's MinGW-w64 for 64-bit Windows. The preset `windows` uses it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# The libraries that the core needs are only headers, so the system's own serve.
set(CMAKE_SYSTEM_PREFIX_PATH /usr/local /usr)
# nlohmann/json lies in /usr/include, among the headers of Linux's C library, so that folder must be searched last.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
# This compiler takes the contents of an empty std::optional for a value that is read.
string(APPEND CMAKE_CXX_FLAGS_INIT " -Wno-maybe-uninitialized")
