#pragma once

#include "viewer/Playback.h"

#include <QIcon>

namespace twinlane {

/// A row of the event list.
struct Happening {
    Time time{};
    QString who;
    QString what;
    std::vector<ElementRef> elements;
    QIcon picture;
    std::vector<Happening> consequences;
    std::optional<Vec3> place;
};

struct HappeningFilter {
    enum class Topic : std::uint8_t {
        All,
        Collisions,
        NearMisses,
        HardBraking,
        Story,
        States,
        Traffic,
        Interventions,
        Bookmarks
    };

    Topic topic = Topic::All;
    QString text; ///< Each of its words must be in the row.
};

inline constexpr std::size_t mostHappenings = 2000;

struct HappeningList {
    std::vector<Happening> rows; ///< In the order of time.
    bool isCut = false; ///< There may be more. The gravest incidents stay, and the earliest of the rest.
};

/// Returns the search, which any thread may run. A rare word makes it read the whole run.
[[nodiscard]] std::function<HappeningList()> searchForHappenings(const Playback &playback,
                                                                 const HappeningFilter &filter);

/// The worst near miss that has been found or, without any, the first collision.
[[nodiscard]] std::optional<Incident> worstNearMissOrCollision(const Playback &playback);

} // namespace twinlane
