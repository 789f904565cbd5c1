#pragma once

#include "core/authoring/Meeting.h"
#include "editor/tools/ActorTool.h"

namespace twinlane {

/// Synchronizes an entity with another, so that the two reach a place together: who, whom, and where.
class MeetTool : public ActorTool
{
    Q_OBJECT

public:
    using ActorTool::ActorTool;

    [[nodiscard]] QString hint() const override;
    void press(const Pick & /*pick*/) override {}

private:
    [[nodiscard]] bool isUnderWay() const override { return static_cast<bool>(m_master); }
    [[nodiscard]] bool takesActor(const Pick & /*pick*/) const override { return false; }
    void preview(const Pick *pick) override;
    void click(const Pick &pick) override;
    void takeBack() override { reset(); }
    void reset() override { m_master = {}; }

    /// Throws Refusal.
    [[nodiscard]] authoring::Meeting meetingAt(const Pick &pick) const;

    AgentId m_master;
};

} // namespace twinlane
