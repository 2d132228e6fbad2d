#include "fuzz/formats/import_run.h"

bool kerf::fuzz::run(std::string_view input)
{
    writeImportFile("art.aseprite", input);
    const std::string folder = importFolder().path().toStdString();
    const std::string map = writeImportFile("source", "<map orientation='orthogonal' tilewidth='8' tileheight='8'>"
                                                      "<imagelayer><image source='art.aseprite'/></imagelayer></map>");
    FixtureCache fixtures;
    try {
        return !importLevel(openImport(map, folder), {}, {.folder = folder}, fixtures).madeFiles.empty();
    } catch (const Error& error) {
        require(error.message().text().find("limit") != std::string::npos, "only a limit stops the map's import");
        return false;
    }
}
