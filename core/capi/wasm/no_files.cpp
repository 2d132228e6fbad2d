// The standard library prints a message before it aborts, for which it would import these three from WASI. With them
// defined here the module has no imports, and runs in a browser as it is.

#include <wasi/api.h>

#include <cstdint>

extern "C" {

std::int32_t __imported_wasi_snapshot_preview1_fd_close(std::int32_t)
{
    return __WASI_ERRNO_BADF;
}

std::int32_t __imported_wasi_snapshot_preview1_fd_seek(std::int32_t, std::int64_t, std::int32_t, std::int32_t)
{
    return __WASI_ERRNO_BADF;
}

std::int32_t __imported_wasi_snapshot_preview1_fd_write(std::int32_t, std::int32_t, std::int32_t, std::int32_t)
{
    return __WASI_ERRNO_BADF;
}
}
