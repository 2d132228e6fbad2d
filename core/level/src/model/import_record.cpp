#include <kerf/level/import_snapshot.h>

#include <tuple>

namespace kerf {

bool ImportRecord::operator==(const ImportRecord& other) const
{
    const auto membersOf = [](const ImportRecord& record) {
        return std::tie(record.id, record.file, record.namedFiles, record.digest, record.options, record.offset,
                        record.unknown);
    };
    const ImportSnapshot empty;
    return membersOf(*this) == membersOf(other) &&
           (snapshot == other.snapshot || (snapshot ? *snapshot : empty) == (other.snapshot ? *other.snapshot : empty));
}

} // namespace kerf
