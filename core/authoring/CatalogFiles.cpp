#include "core/authoring/CatalogFiles.h"

#include "core/authoring/Files.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Values.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Editing.h"
#include "core/xml/Validity.h"

namespace twinlane::authoring {

using xml::Element;

Project loadForEditing(const Path &file, DocumentSet documents, const Project *previous)
{
    const xml::Document document = documents.open(file);
    const Element root = document.root();
    if (root.name() != "OpenSCENARIO" || !root.child("Catalog"))
        return loadProject(file, std::move(documents), {}, previous);
    Project project{std::move(documents), file};
    project.catalogs.add(document);
    project.problems = xml::structuralFaults(root, openscenario::schema(), versionOf(root));
    if (previous && previous->roadFile.empty()) {
        project.network = previous->network;
        project.streets = previous->streets;
    }
    return project;
}

std::vector<Element> catalogsOf(const Project &project)
{
    std::vector<Element> catalogs;
    for (const auto &[path, document] : project.documents) {
        if (const Element root = document.root(); root.name() == "OpenSCENARIO" && root.child("Catalog"))
            catalogs.push_back(root.child("Catalog"));
    }
    return catalogs;
}

Element entryAround(const Element &element)
{
    const Element catalog = rootOf(element).child("Catalog");
    return contains(catalog, element) ? catalog.childAt(element.begin()) : Element();
}

std::string newCatalogText(const std::string &name, int minorVersion, const std::string &date)
{
    const xml::NewElement header = fileHeader(minorVersion, date);
    return xml::newDocumentText({"OpenSCENARIO", {}, {header, {"Catalog", {{"name", name}}}}});
}

Change nameCatalogFolder(const Element &root, const std::string &kind, const Path &folder)
{
    const Element locations = root.child("CatalogLocations");
    const std::string name = kind + "Catalog";
    Change change;
    if (const Element directory = locations.child(name).child("Directory")) {
        const std::string written = Surroundings(directory).valueOf("path");
        if ((resolveReference(root.file(), written) / "").lexically_normal()
            != (folder / "").lexically_normal())
            throw Refusal(
                Message("edit.catalog-folder", "the scenario keeps such catalogs in the folder '%1'"),
                directory.location(), {written});
        return change;
    }
    const xml::NewElement directory{"Directory", {{"path", referenceTo(folder, root.file())}}};
    change.add(root, locations
                         ? xml::insertChild(locations, xml::nested({name}, directory), openscenario::schema())
                         : xml::insertChild(root, xml::nested({"CatalogLocations", name}, directory),
                                            openscenario::schema()));
    return change;
}

} // namespace twinlane::authoring
