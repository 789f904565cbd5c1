#pragma once

#include "editor/tools/Tool.h"

namespace twinlane {

/// Adds an agent from the playhead on. A pedestrian walks across the road.
class EntranceTool : public Tool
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
    [[nodiscard]] std::optional<Entrance> entranceFor(const Pick &pick) const;

    AgentKind m_kind = AgentKind::Car;
};

} // namespace twinlane
