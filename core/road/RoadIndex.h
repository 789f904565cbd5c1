#pragma once

#include "core/base/SharedList.h"
#include "core/road/Road.h"

#include <functional>
#include <memory>
#include <optional>

namespace twinlane {

/// Surfaces that are further apart in height than this are on different levels.
inline constexpr double levelTolerance = 1.5;

struct LocateHints {
    std::optional<double> z;       ///< Tells a bridge from the road below.
    std::optional<double> heading; ///< Tells overlapping junction roads apart, by their direction of travel.
    /// If set, only these lanes count.
    std::function<bool(const LaneSpan &)> accepts;
};

struct Located {
    LanePlace place;
    Vec3 surface;          ///< The lane's nearest point.
    double distance = 0.0; ///< To that point, seen from above. Zero on the lane.
};

/// From world space to road space, on an R-tree of short slices of the roads.
class RoadIndex
{
public:
    /// Refers to the roads, which must outlive it.
    explicit RoadIndex(const SharedList<Road> &roads);
    ~RoadIndex();
    RoadIndex(const RoadIndex &) = delete;
    RoadIndex(RoadIndex &&) = delete;
    RoadIndex &operator=(const RoadIndex &) = delete;
    RoadIndex &operator=(RoadIndex &&) = delete;

    /// The lane that holds the point, or else the nearest within `reach`.
    [[nodiscard]] std::optional<Located> locate(Vec2 point, const LocateHints &hints = {},
                                                double reach = infinity) const;
    /// Where the ray first meets a lane.
    [[nodiscard]] std::optional<Located> cast(const Ray &ray) const;

    /// Around every lane, with a small margin.
    [[nodiscard]] const Bounds &bounds() const { return m_bounds; }
    [[nodiscard]] const Bounds &bounds(RoadId road) const { return m_roadBounds[road.index()]; }

private:
    struct Slice {
        RoadId road;
        double from = 0.0;
        double to = 0.0;
        Bounds bounds;
    };
    struct Tree;

    void addSlices(RoadId id);
    [[nodiscard]] std::vector<const Slice *> slicesIn(const Bounds &area) const;
    [[nodiscard]] std::optional<Located> project(const Slice &slice, Vec2 point,
                                                 const LocateHints &hints) const;
    [[nodiscard]] double cost(const Located &candidate, const LocateHints &hints) const;

    const SharedList<Road> &m_roads;
    std::vector<Slice> m_slices;
    std::vector<Bounds> m_roadBounds;
    Bounds m_bounds;
    std::unique_ptr<const Tree> m_tree;
};

} // namespace twinlane
