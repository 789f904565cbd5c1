#include "core/project/Lookup.h"

#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadConfiguration.h"
#include "core/openscenario/Scope.h"

#include <algorithm>
#include <iterator>

namespace twinlane {

namespace {

/// The names in a folder, with those of the folders that lead to a sealed set's files.
std::set<Path> namesIn(const DocumentSet &documents, const Path &folder)
{
    std::set<Path> names;
    for (const Path &file : documents.filesAt(folder))
        names.insert(file.filename());
    for (const auto &[file, document] : documents) {
        if (const Path below = file.lexically_relative(folder); !below.empty())
            names.insert(*below.begin());
    }
    return names;
}

/// Each part that only one name in its folder matches is spelled as that name is.
Path respelled(const DocumentSet &documents, const Path &path)
{
    Path found;
    for (const Path &part : path) {
        std::vector<Path> alike;
        std::ranges::copy_if(namesIn(documents, found), std::back_inserter(alike), [&](const Path &name) {
            return asciiLowercase(name.string()) == asciiLowercase(part.string());
        });
        found /= alike.size() == 1 ? alike.front() : part;
    }
    return found;
}

} // namespace

std::vector<Path> placesToLook(const DocumentSet &documents, const Path &file, std::string_view written,
                               std::span<const Path> searchPaths)
{
    const Path beside = resolveReference(file, written);
    std::vector<Path> places{beside};
    for (const Path &folder : searchPaths) {
        places.push_back(resolveReference(folder / "", written));
        places.push_back(folder / beside.filename());
    }
    if (!trimmed(written).empty() && !documents.canOpen(beside))
        places.push_back(respelled(documents, resolveReference(file, trimmed(written))));
    return places;
}

std::optional<Path> findNamed(const DocumentSet &documents, const Path &file, std::string_view written,
                              std::span<const Path> searchPaths)
{
    const std::vector<Path> candidates =
        placesToLook(documents, file, written, searchPaths.empty() ? documents.searchPaths() : searchPaths);
    const auto found =
        std::ranges::find_if(candidates, [&](const Path &path) { return documents.canOpen(path); });
    return found == candidates.end() || written.empty() ? std::nullopt : std::optional(*found);
}

Path roadFileOf(const Path &file, DocumentSet documents)
{
    xml::Element root = documents.open(file).root();
    const auto named = [&](std::string_view written) {
        return findNamed(documents, root.file(), written).value_or(Path());
    };
    const auto follow = [&](std::string_view written) {
        const Path next = named(written);
        root = next.empty() ? xml::Element() : documents.open(next).root();
    };
    if (root.name() == "OpenDRIVE")
        return file;
    if (root.name() == "Twinlane") {
        const xml::Element part =
            root.child("Experiment") ? root.child("Experiment") : root.child("Scenario");
        if (!part)
            return named(root.child("Road").value("file"));
        follow(part.value("file"));
    }
    if (root && openpass::isConfiguration(root))
        follow(openpass::textIn(openpass::ConfigurationParts(root).scenarioFile));
    if (!root)
        return {};
    const xml::Element network = root.child("RoadNetwork");
    if (const xml::Element legacy = network.child("Logics"))
        return named(legacy.value("filepath"));
    Problems ignored;
    return named(
        openscenario::Scope(root, nullptr, ignored).fields(network.child("LogicFile")).text("filepath"));
}

} // namespace twinlane
