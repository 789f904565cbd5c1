#pragma once

#include "editor/tools/Tool.h"

namespace twinlane {

/// Drops a new vehicle or pedestrian on a lane.
class PlaceTool : public Tool
{
    Q_OBJECT

public:
    using Tool::Tool;

    void setKind(AgentKind kind) { m_kind = kind; }

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override { move(pick); }
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

private:
    [[nodiscard]] std::optional<LanePlace> placeFor(const Pick &pick) const;
    [[nodiscard]] double speedAt(const LanePlace &place) const;

    AgentKind m_kind = AgentKind::Car;
};

} // namespace twinlane
