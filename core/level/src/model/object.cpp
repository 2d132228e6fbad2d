#include <kerf/level/object.h>

#include <tuple>

namespace kerf {
namespace {

double shareOf(const Object& object)
{
    if (object.place.share >= 0)
        return object.place.share;
    return static_cast<double>(Digest().add(object.id.text).value()) * 0x1p-64;
}

// Among names that differ only in a final number, the shorter has the lower number.
std::tuple<std::string_view, size_t, std::string_view> naturalKey(std::string_view name)
{
    return {name.substr(0, name.find_last_not_of("0123456789") + 1), name.size(), name};
}

} // namespace

bool isListedBefore(const Object& a, const Object& b)
{
    if (const double first = shareOf(a), second = shareOf(b); first != second)
        return first < second;
    return a.name != b.name ? naturalKey(a.name) < naturalKey(b.name) : a.id < b.id;
}

bool comesBefore(const Object& a, const Object& b)
{
    return a.order != b.order ? a.order < b.order : isListedBefore(a, b);
}

} // namespace kerf
