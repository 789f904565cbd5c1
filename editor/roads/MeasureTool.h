#pragma once

#include "editor/roads/PointsTool.h"

namespace twinlane {

/// Measures along clicked points. It changes nothing.
class MeasureTool : public PointsTool
{
    Q_OBJECT

public:
    using PointsTool::PointsTool;

protected:
    [[nodiscard]] QString usualHint() const override;
    [[nodiscard]] std::size_t pointCount() const override { return m_points.size(); }
    [[nodiscard]] Vec3 lastPoint() const override { return m_points.back(); }
    bool addPoint(const Pick &pick) override;
    void keepPoints(std::size_t count) override;
    void showWith(const Pick &pick) override;
    void commit() override {}

private:
    [[nodiscard]] Vec3 snapped(const Pick &pick) const;

    Polyline m_points;
    QString m_reading;
};

} // namespace twinlane
