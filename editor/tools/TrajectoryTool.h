#pragma once

#include "editor/tools/ActorTool.h"

namespace twinlane {

/// Draws a trajectory from where an entity is at the playhead: point by point, or freehand.
class TrajectoryTool : public ActorTool
{
    Q_OBJECT

public:
    using ActorTool::ActorTool;

    /// Whether the points get times, or the entity follows them at whatever speed it has.
    void setTimed(bool isTimed) { m_isTimed = isTimed; }

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override;

private:
    [[nodiscard]] bool isUnderWay() const override { return !m_points.empty() || !m_stroke.empty(); }
    void preview(const Pick *pick) override;
    void click(const Pick &pick) override;
    void finish() override;
    void takeBack() override;
    void reset() override;

    [[nodiscard]] AgentSample origin() const;
    /// The speed that the entity has, or its kind's usual one if it stands.
    [[nodiscard]] double speed() const;

    bool m_isTimed = true;
    Polyline m_points; ///< Those after the origin.
    Polyline m_stroke; ///< Where the pointer has been since the button went down.
};

} // namespace twinlane
