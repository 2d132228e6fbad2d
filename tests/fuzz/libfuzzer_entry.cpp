#include "fuzz/target.h"

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    kerf::fuzz::run({reinterpret_cast<const char*>(data), size});
    return 0;
}
