#pragma once

#include "core/project/Project.h"

#include <QIcon>
#include <QString>

namespace twinlane {

/// A row of the outline.
struct OutlineRow {
    QString text;
    ElementRef subject;
    QIcon picture;
    std::vector<OutlineRow> children;
    QString kind; ///< For the tool tip.
};

/// The project's traffic, which has its row even while there is none.
[[nodiscard]] OutlineRow trafficRowsOf(const Project &project);

/// A heading for the interventions and one for the bookmarks, where there are any.
[[nodiscard]] std::vector<OutlineRow> interventionRowsOf(const Project &project);

} // namespace twinlane
