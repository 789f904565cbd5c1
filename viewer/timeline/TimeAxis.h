#pragma once

#include "core/base/Time.h"

namespace twinlane {

/// The stretch of time that a stretch of pixels shows.
struct TimeAxis {
    double left = 0.0;
    double width = 1.0;
    double begin = 0.0; ///< Seconds.
    double span = 1.0;  ///< Seconds.

    [[nodiscard]] double xOf(Time time) const { return left + (toSeconds(time) - begin) / span * width; }
    [[nodiscard]] Time timeAt(double x) const { return fromSeconds(begin + (x - left) / width * span); }

    /// The round number of seconds that is next above this many pixels.
    [[nodiscard]] double tickSeconds(double pixels) const
    {
        const double least = pixels / width * span;
        const double decade = std::pow(10.0, std::floor(std::log10(least)));
        for (const double factor : {1.0, 2.0, 5.0}) {
            if (decade * factor >= least)
                return decade * factor;
        }
        return decade * 10;
    }
};

} // namespace twinlane
