#pragma once

#include "editor/roads/PointsTool.h"

namespace twinlane {

/// Places signs and objects: with a click, in a row with a drag, or corner by corner.
class FurnishTool : public PointsTool
{
    Q_OBJECT

public:
    using PointsTool::PointsTool;

    void setKind(roadwork::Furnishing kind);
    void press(const Pick &pick) override;
    void release(const Pick &pick) override;

protected:
    [[nodiscard]] QString usualHint() const override;
    [[nodiscard]] std::size_t pointCount() const override { return m_points.size(); }
    [[nodiscard]] Vec3 lastPoint() const override { return m_points.back(); }
    bool addPoint(const Pick &pick) override;
    void keepPoints(std::size_t count) override { m_points.resize(count); }
    void showWith(const Pick &pick) override;
    void commit() override;

private:
    [[nodiscard]] RoadEdit placing(const Polyline &points) const;

    roadwork::Furnishing m_kind = roadwork::Furnishing::SpeedLimit;
    Polyline m_points;
};

} // namespace twinlane
