#include <kerf/level/object.h>

#include <cmath>
#include <tuple>

namespace kerf {
namespace {

double shareOf(const Object& object)
{
    if (object.place.share >= 0)
        return object.place.share;
    return std::ldexp(static_cast<double>(Digest().add(object.id.text).value()), -64);
}

// Among names that differ only in a final number, the shorter has the lower number.
std::tuple<std::string_view, size_t, std::string_view> naturalKey(std::string_view name)
{
    return {name.substr(0, name.find_last_not_of("0123456789") + 1), name.size(), name};
}

} // namespace

bool isListedBefore(const Object& a, const Object& b)
{
    if (shareOf(a) != shareOf(b))
        return shareOf(a) < shareOf(b);
    return a.name != b.name ? naturalKey(a.name) < naturalKey(b.name) : a.id < b.id;
}

bool comesBefore(const Object& a, const Object& b)
{
    return a.order != b.order ? a.order < b.order : isListedBefore(a, b);
}

} // namespace kerf
