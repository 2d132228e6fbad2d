#include "class_fields.h"
#include "document/object_names.h"
#include "files/source_files.h"
#include "images/image_choice.h"
#include "sections.h"
#include "shell.h"

#include <kerf/level/edit/transform.h>
#include <kerf/level/groups.h>
#include <kerf/level/layers.h>

namespace kerf {
namespace {

// The level file has no way to say that there is none.
Values<std::string> required(const Values<std::string>& paths)
{
    return paths.derived<std::string>([](const std::string& path) { return path; },
                                      [](std::string& path, const std::string& entry) {
                                          if (!entry.empty())
                                              path = entry;
                                      });
}

// A whole group has one name, as in the outliner.
Values<std::string> namesOf(const SelectedObjects& subject, const Document& document)
{
    return {[&subject](const auto& read) {
                if (const Group* group = subject.wholeGroup())
                    read(group->name);
                else
                    subject.objects()[&Object::name].forEach(read);
            },
            [&subject, &document](Level& level, const auto& alter) {
                std::string name;
                alter(name);
                if (const Group* group = subject.wholeGroup())
                    renameGroup(level, group->id, name);
                else
                    renameObjects(level, document.selection(), name);
            }};
}

} // namespace

void addLevelSection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<LevelSettings> settings = settingsOf(sections.context().document);
    Form& form = sections.add("level", Sections::tr("Level"), [&subject] { return subject.isEmpty(); });
    form.point("gravity", Sections::tr("Gravity"), settings[&LevelSettings::gravity], {limits::coordinate, "m/s²", 1});
    form.number("pixelsPerMeter", Sections::tr("Pixels per meter"), settings[&LevelSettings::pixelsPerMeter],
                {limits::pixelsPerMeter, {}, 1})
        .tip(Sections::tr("For imports and exports that count in pixels."));
    form.flag("pixelArt", Sections::tr("Pixel art"), settings[&LevelSettings::pixelArt])
        .tip(Sections::tr("Images are enlarged without smoothing, in games too."));
    const Classed classed{settings[&LevelSettings::className], settings[&LevelSettings::properties]};
    addClassRow(form, classed);
    addClassFields(form, classed);
}

void addObjectSection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<Object> objects = subject.objects();
    Form& form = sections.add("object", Sections::tr("General"), [&subject] { return !subject.isEmpty(); });
    form.text("name", Sections::tr("Name"), namesOf(subject, form.context().document))
        .tip(Sections::tr("Several objects get the name with a number."));
    addClassRow(form, {objects[&Object::className], objects[&Object::properties]})
        .tip(Sections::tr("The game can look objects up by their class."));
    const auto layers = [&subject] {
        std::vector<Option> options;
        for (const Layer& layer : layersFromTop(subject.level()))
            options.push_back({layer.id.text, nameOf(layer)});
        return options;
    };
    const auto layerKeys = objects.derived<std::string>(
        [&subject](const Object& object) { return findLayer(subject.level(), object.layer) ? object.layer.text : ""; },
        [](Object& object, const std::string& key) { object.layer = {key}; });
    form.choice("layer", Sections::tr("Layer"), layerKeys, layers);
}

void addClassSection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Classed classed{subject.objects()[&Object::className], subject.objects()[&Object::properties]};
    const auto hasFields = [&subject, classed] { return !classed.sharedFields(subject.level()).empty(); };
    addClassFields(sections.add("class", Sections::tr("Fields of the class"), hasFields), classed);
}

void addMarkerSection(Sections& sections)
{
    Form& form = sections.addFor<Marker>("marker", Sections::tr("Marker"));
    form.pose(sections.subject().poses<Marker>());
    form.file("image", Sections::tr("Image"), sections.subject().markers()[&Marker::image], imageFileFilter());
}

void addImageSection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<Image> images = subject.images();
    Form& form = sections.addFor<Image>("image", Sections::tr("Image"));
    form.file("file", Sections::tr("File"), required(images[&Image::file]), imageFileFilter());
    form.pose(subject.poses<Image>());
    form.point("size", Sections::tr("Size"), images[&Image::size], {limits::coordinate, "m"})
        .tip(Sections::tr("A negative side mirrors the image."));
    const NumberFormat pixels{{0, limits::coordinate.max}, "px", 1};
    form.point("sourceOrigin", Sections::tr("Crop from"), images[&Image::sourceOrigin], pixels);
    form.point("sourceSize", Sections::tr("Crop size"), images[&Image::sourceSize], pixels)
        .tip(Sections::tr("Zero shows the whole image."));
    form.number("opacity", Sections::tr("Opacity"), images[&Image::opacity], {limits::share});
    form.number("drawOrder", Sections::tr("Draw order"), asNumbers(images[&Image::drawOrder]),
                {.step = 1, .isWhole = true})
        .tip(Sections::tr("Below zero is behind the bodies."));

    Values<std::string> carriers = images[&Image::body][&Id::text];
    carriers.change = [&subject](Level& level, const auto& alter) {
        for (const auto& image : subject.selected<Image>()) {
            Id carrier = image->body;
            alter(carrier.text);
            if (const std::optional<Pose> pose = poseOf(level, image->id); pose && carrier != image->body) {
                level.images.change(image->id, [&](Image& moved) { moved.body = carrier; });
                placeObject(level, image->id, *pose);
            }
        }
    };
    const QString label = Sections::tr("Rides on");
    form.add(label, referenceField(form.spec("body", label), carriers, Referable::Bodies, true));
}

void addInstanceSection(Sections& sections)
{
    Form& form = sections.addFor<Instance>("instance", Sections::tr("Instance"));
    const Values<std::string> sources = sections.subject().instances()[&Instance::source];
    form.file("source", Sections::tr("Source"), required(sources), Files::levelFilter());
    form.pose(sections.subject().poses<Instance>());
    addInstanceFormRows(form, sections.subject());
    form.button("edit", Sections::tr("Open Source"),
                [&context = form.context(), sources] { SourceFiles(context).open(sources.shared().value_or("")); })
        .when([sources] { return sources.shared().has_value(); });
}

void addCustomPropertiesSection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Document& document = sections.context().document;
    const Values<LevelSettings> settings = settingsOf(document);
    const Values<Object> objects = subject.objects();
    const auto ofLevel =
        propertiesBesideClass(document, {settings[&LevelSettings::className], settings[&LevelSettings::properties]});
    const auto ofObjects = propertiesBesideClass(document, {objects[&Object::className], objects[&Object::properties]});
    const Values<Properties> properties{
        [=, &subject](const auto& read) { (subject.isEmpty() ? ofLevel : ofObjects).forEach(read); },
        [=, &subject](Level& level, const auto& alter) {
            (subject.isEmpty() ? ofLevel : ofObjects).change(level, alter);
        }};
    const QString title = Sections::tr("Custom properties");
    Form& form = sections.add("custom", title, [] { return true; });
    form.add({}, propertiesField(form.spec("properties", title), properties));
}

} // namespace kerf
