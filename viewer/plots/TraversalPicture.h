#pragma once

#include "core/history/History.h"
#include "viewer/look/Theme.h"

#include <QImage>

namespace twinlane {

/// The lines of a time-space diagram. A long span has too many to find, or to draw, on the GUI thread.
struct TraversalPicture {
    struct Request {
        CorridorId lane;
        double begin = 0.0; ///< Seconds.
        double span = 1.0;  ///< Seconds.
        QSize size;
        double pixelRatio = 1.0;
        std::vector<std::string> agents; ///< Their lines stand out.
        Theme theme;

        bool operator==(const Request &) const = default;
    };

    Request request;
    QImage image;
    std::size_t lines = 0;
};

/// Expects the history to have the lane.
[[nodiscard]] TraversalPicture drawTraversals(const History &history,
                                              const TraversalPicture::Request &request);

/// The speed that a line's colour is a share of, in m/s, at some metres along the lane.
[[nodiscard]] double limitAt(const Corridor &corridor, double offset);

} // namespace twinlane
