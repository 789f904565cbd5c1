#pragma once

#include <QString>

#include <vector>

namespace twinlane {

class FileFlow;

/// A folder of resources/examples, which holds a project with its scenario and road, and a picture.
struct Example {
    QString name;
    QString title;

    [[nodiscard]] QString picture() const { return ":/examples/" + name + "/picture.jpg"; }
};

/// What a new project can start from: a new map, an empty road, or a file of resources/templates on its road.
struct Starter {
    QString name;
    QString title;
    QString description;
    QString road; ///< The resource's path. Without one, the user chooses a file.
    bool isTemplate = false;
    void (FileFlow::*makeMap)() = nullptr; ///< Set for a new map, which has no scenario yet.

    [[nodiscard]] QString picture() const { return ":/cards/" + name + ".svg"; }
    /// The template's resource, if it is one.
    [[nodiscard]] QString pattern() const { return isTemplate ? ":/templates/" + name + ".xosc" : QString(); }
};

[[nodiscard]] std::vector<Example> examples();
[[nodiscard]] std::vector<Starter> starters();

} // namespace twinlane
