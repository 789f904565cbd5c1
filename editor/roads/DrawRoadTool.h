#pragma once

#include "core/roadwork/Drawing.h"
#include "editor/roads/PointsTool.h"

namespace twinlane {

/// Draws a road through clicked points.
class DrawRoadTool : public PointsTool
{
    Q_OBJECT

public:
    /// Of the next leg, in SI units. What is typed takes the place of what the pointer says.
    struct Measures {
        std::optional<double> length;
        std::optional<double> heading;
        std::optional<double> radius; ///< Of the bend at its start.
        std::optional<double> height; ///< Of its end.
    };

    using PointsTool::PointsTool;

    void setPreset(roadwork::Preset preset) { m_sketch.design = designOf(preset); }
    void setPassing(roadwork::Passing passing) { m_sketch.passing = passing; }
    /// It counts only while the map has no road to tell.
    void setKeepsLeft(bool keepsLeft) { m_sketch.keepsLeft = keepsLeft; }
    [[nodiscard]] bool keepsLeft() const;
    void setTyped(const Measures &measures);
    /// Adds the point that the typed values give.
    void acceptTyped();

Q_SIGNALS:
    void measured(const twinlane::DrawRoadTool::Measures &measures);
    void pointAdded();

protected:
    [[nodiscard]] QString usualHint() const override;
    [[nodiscard]] std::size_t pointCount() const override { return m_sketch.points.size(); }
    [[nodiscard]] Vec3 lastPoint() const override;
    bool addPoint(const Pick &pick) override;
    void keepPoints(std::size_t count) override;
    void showWith(const Pick &pick) override;
    void commit() override;

private:
    [[nodiscard]] std::optional<roadwork::RoadEnd> freeEndAt(const Pick &pick) const;
    [[nodiscard]] std::optional<Vec3> placeOnRoadAt(const Pick &pick) const;
    [[nodiscard]] Vec2 legTo(const Pick &pick) const;
    [[nodiscard]] roadwork::Sketch sketchWith(const Pick &pick) const;
    [[nodiscard]] Measures measuresOf(const roadwork::Sketch &sketch, const roadwork::Chain &chain) const;

    roadwork::Sketch m_sketch;
    roadwork::Sketch m_shown;
    Measures m_typed;
    double m_ground = 0.0; ///< The height at which the pointer is read.
};

} // namespace twinlane
