# The toolchain for kerf.wasm: Debian's clang 19 with WASI. The preset `wasm` uses it.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
# The libraries that the core needs are only headers, so the system's own serve.
set(CMAKE_SYSTEM_PREFIX_PATH /usr/local /usr)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Every current browser has these two extensions. The second makes a cast of a double to an integer one instruction.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -mbulk-memory -mnontrapping-fptoint")
