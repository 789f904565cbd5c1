#pragma once

#include "editor/tools/Tool.h"

namespace twinlane {

/// Blocks a lane from the playhead on: a click puts an obstacle there, and a drag closes a stretch.
class BlockTool : public Tool
{
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

private:
    [[nodiscard]] std::optional<Blockage> blockageFor(const Pick &pick) const;

    std::optional<LanePlace> m_anchor;
};

} // namespace twinlane
