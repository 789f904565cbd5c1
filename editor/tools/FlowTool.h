#pragma once

#include "editor/tools/Tool.h"

namespace twinlane {

/// Adds a flow with two clicks: its origin, then its destination.
class FlowTool : public Tool
{
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override { move(pick); }
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;
    /// The origin stays, since the way to the destination may lead over other panels.
    void leave() override { viewport().setSketch({}); }

private:
    std::optional<LanePlace> m_origin;
};

} // namespace twinlane
