#pragma once

#include "editor/tools/ActorTool.h"

namespace twinlane {

/// Gives an entity a route from its start, through the lanes that are clicked.
class RouteTool : public ActorTool
{
    Q_OBJECT

public:
    using ActorTool::ActorTool;

    [[nodiscard]] QString hint() const override;
    void press(const Pick & /*pick*/) override {}

private:
    /// A waypoint, with the way to it from the one before. That is empty if there is none.
    struct Leg {
        LanePlace end;
        Vec3 clicked;
        Polyline course;
    };

    [[nodiscard]] bool isUnderWay() const override { return !m_legs.empty(); }
    void preview(const Pick *pick) override;
    void click(const Pick &pick) override;
    void finish() override;
    void takeBack() override { m_legs.pop_back(); }
    void reset() override { m_legs.clear(); }

    [[nodiscard]] LanePlace start() const;
    [[nodiscard]] std::optional<Leg> legTo(const Pick &pick) const;

    std::vector<Leg> m_legs;
};

} // namespace twinlane
