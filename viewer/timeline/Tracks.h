#pragma once

#include "core/history/History.h"
#include "viewer/look/EntityColors.h"

#include <QColor>
#include <QString>

namespace twinlane {

/// An action on a track. One that takes no time is drawn as a diamond.
struct Bar {
    Time begin{};
    Time end{};
    int row = 0;
    QString text;
    ElementRef element;
    bool isIgnored = false;
};

struct Track {
    QString title;
    QColor color;
    ElementRef element;
    AgentId agent; ///< Null for the track of global actions.
    bool plotsSpeed = false;
    int rows = 1;
    std::vector<Bar> bars;
    std::vector<Time> collisions;
};

/// A track per entity, followed by its speed if it is selected. Bars that overlap get rows of their own.
[[nodiscard]] std::vector<Track> tracksOf(const History &history, const EntityColors &colors,
                                          const std::vector<ElementRef> &selection);

} // namespace twinlane
