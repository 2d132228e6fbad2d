#include "fuzz/formats/import_run.h"

bool kerf::fuzz::run(std::string_view input)
{
    return runImport("LDtk", input);
}
