#pragma once

#include <QString>

#include <vector>

namespace twinlane {

/// A folder of resources/examples, which holds a project with its scenario and road, and a picture.
struct Example {
    QString name;
    QString title;
    QString roadTitle;
    QString road; ///< The resource's path.

    [[nodiscard]] QString picture() const { return ":/examples/" + name + "/picture.jpg"; }
};

[[nodiscard]] std::vector<Example> examples();

} // namespace twinlane
