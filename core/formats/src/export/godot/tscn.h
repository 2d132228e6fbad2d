#pragma once

#include <kerf/runtime/layout.h>

#include <functional>
#include <map>
#include <set>

namespace kerf {

class Fields;
class ObjectNotes;

enum class GodotVersion { Three, Four };

/// Builds the text of a Godot scene. Values are given as Godot's text for them.
class Tscn {
public:
    using Values = std::vector<std::pair<std::string, std::string>>;

    Tscn(GodotVersion version, ObjectNotes& notes) : m_version(version), m_notes(notes) {}

    bool isFour() const { return m_version == GodotVersion::Four; }
    const char* pick(const char* three, const char* four) const { return isFour() ? four : three; }

    static std::string number(double value);
    static std::string vector(Vec2 value);
    /// From "#rrggbb" or "#rrggbbaa"; gray if it is empty.
    static std::string color(const std::string& hex);
    static Values placed(const Pose& pose);
    static std::string dictionary(const std::function<void(Fields&)>& describe);
    std::string vectors(const std::vector<Vec2>& values) const;
    /// With what Godot would refuse turned into text, and noted.
    Properties readable(Properties properties);

    /// From the project's folder. The two versions differ, so that both can be exported to one place.
    std::string addOnFolder() const { return pick("addons/kerf3", "addons/kerf"); }

    /// These three give a reference to the resource, which is written once however often it is asked for.
    std::string resource(const std::string& type, const Values& values);
    std::string texture(const std::string& file);
    /// One of the add-on's.
    std::string script(const std::string& name);

    /// Gives the node's path. The first is the root, ".". The name is changed as far as Godot demands.
    std::string addNode(const std::string& parent, const std::string& name, const std::string& type, Values values = {},
                        const Tags& tags = {}, Values meta = {});

    std::string text() const;

private:
    std::string idText(size_t id) const;
    std::string freePath(const std::string& parent, const std::string& name);
    std::string external(const std::string& path, const char* type);
    Values metaOf(const Tags& tags);

    GodotVersion m_version;
    ObjectNotes& m_notes;
    std::map<std::string, size_t> m_externalIds;
    std::map<std::string, size_t> m_resourceIds;
    std::set<std::string> m_paths;
    std::map<std::string, int> m_lastNumbers;
    std::string m_externals;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace kerf
