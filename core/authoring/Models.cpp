#include "core/authoring/Models.h"

#include "core/authoring/Dialect.h"
#include "core/base/Text.h"
#include "core/openscenario/Scope.h"

namespace twinlane::authoring {

namespace {

using xml::Element;

Element builtInCatalog()
{
    static const xml::Document document(std::string(builtInCatalogText()), "built-in.xosc");
    return document.root().child("Catalog");
}

/// Nothing for an entry that is no entity, such as a route.
std::optional<Body> bodyOf(const Element &entry)
{
    if (!entry.child("BoundingBox"))
        return std::nullopt;
    Problems ignored; // They are reported once an entity uses the entry.
    const openscenario::Scope scope(entry, nullptr, ignored);
    Body body{AgentKind::Object};
    if (entry.name() == "Vehicle")
        body.kind = scope.fields(entry).choice<AgentKind>("vehicleCategory");
    else if (entry.name() == "Pedestrian")
        body.kind = scope.fields(entry).choice<AgentKind>("pedestrianCategory");
    const xml::Fields center = scope.fields(entry.child("BoundingBox").child("Center"));
    const xml::Fields size = scope.fields(entry.child("BoundingBox").child("Dimensions"));
    body.box = {{center.number("x"), center.number("y"), center.number("z")},
                size.number("length"),
                size.number("width"),
                size.number("height")};
    body.performance.maxSpeed =
        scope.fields(entry.child("Performance")).optionalNumber("maxSpeed").value_or(infinity);
    return body;
}

std::vector<Model> readBuiltIn()
{
    std::vector<Model> models;
    for (const Element &entry : builtInCatalog().children()) {
        const Element speed = entry.child("Properties").child("Property", "name", "usualSpeedKph");
        models.push_back({{},
                          std::string(entry.value("name")),
                          bodyOf(entry).value(),
                          parseFinite(speed.value("value")).value_or(0.0) / 3.6});
        if (entry.child("Properties")
                .child("Property", "name", "robot")) // OpenSCENARIO has no such category.
            models.back().body.kind = AgentKind::Robot;
    }
    return models;
}

} // namespace

const std::vector<Model> &builtInModels()
{
    static const std::vector<Model> models = readBuiltIn();
    return models;
}

const Model &modelOf(AgentKind kind)
{
    const std::vector<Model> &models = builtInModels();
    const auto found = std::ranges::find(models, kind, [](const Model &model) { return model.body.kind; });
    return found == models.end() ? models.front() : *found;
}

std::vector<Model> catalogModels(const Project &project)
{
    std::vector<Model> models;
    for (const auto &[path, document] : project.documents) {
        const Element catalog = document.root().child("Catalog");
        const std::string catalogName =
            catalog.value("name").empty() ? path.stem().string() : std::string(catalog.value("name"));
        for (const Element &entry : catalog.children()) {
            const std::string name(entry.value("name"));
            // A reference must lead to this very entry, and not to a namesake in another file.
            if (project.catalogs.find(catalogName, name) != entry)
                continue;
            if (const std::optional<Body> body = bodyOf(entry))
                models.push_back({catalogName, name, *body, modelOf(body->kind).usualSpeed});
        }
    }
    return models;
}

xml::NewElement definitionOf(const Model &model)
{
    if (!model.isBuiltIn())
        return {"CatalogReference", {{"catalogName", model.catalog}, {"entryName", model.name}}};
    const std::vector<Element> entries = builtInCatalog().children();
    const auto entry =
        std::ranges::find(entries, model.name, [](const Element &each) { return each.value("name"); });
    xml::NewElement definition = copyOf(entry == entries.end() ? entries.front() : *entry);
    // Its properties are for the palette alone.
    std::erase_if(definition.children,
                  [](const xml::NewElement &child) { return child.name == "Properties"; });
    return definition;
}

} // namespace twinlane::authoring
