#pragma once

#include "editor/tools/Tool.h"

namespace twinlane {

/// Paints the heat map, one stroke to an undo step. The brush keeps its size on the screen.
class HeatTool : public Tool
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
    [[nodiscard]] HeatSpot dabAt(const Pick &pick) const;

    std::vector<HeatSpot> m_stroke;
};

} // namespace twinlane
