#include "support/measure.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local bool isCounting = false;
long long heldBytes = 0;
long long peakBytes = 0;

long long sizeOf(void* block)
{
    return static_cast<long long>(malloc_usable_size(block));
}

} // namespace

void* operator new(size_t size)
{
    void* block = std::malloc(size);
    if (!block)
        throw std::bad_alloc();
    if (isCounting)
        peakBytes = std::max(peakBytes, heldBytes += sizeOf(block));
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept
{
    if (isCounting)
        heldBytes -= sizeOf(block);
    std::free(block);
}

void operator delete(void* block, size_t /*size*/) noexcept
{
    operator delete(block);
}

double kerf::bench::peakBytesOf(const std::function<void()>& work)
{
    heldBytes = peakBytes = 0;
    isCounting = true;
    work();
    isCounting = false;
    return static_cast<double>(peakBytes);
}
