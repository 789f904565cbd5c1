#pragma once

#include "editor/roads/DrawRoadTool.h"

namespace twinlane {

// The tools that make their edit with one click or drag.

class RoundaboutTool : public RoadTool
{
    Q_OBJECT

public:
    /// `drawing` knows which side traffic keeps to.
    RoundaboutTool(Session &session, Viewport &viewport, const DrawRoadTool &drawing)
        : RoadTool(session, viewport), m_drawing(drawing)
    {
    }

    void press(const Pick &pick) override { m_middle = middleAt(pick); }
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

protected:
    [[nodiscard]] QString usualHint() const override;

private:
    [[nodiscard]] Vec3 middleAt(const Pick &pick) const;
    [[nodiscard]] double radiusAt(const Pick &pick) const;
    [[nodiscard]] RoadEdit building(Vec3 middle, double radius) const;

    const DrawRoadTool &m_drawing;
    std::optional<Vec3> m_middle;
};

class SplitTool : public RoadTool
{
    Q_OBJECT

public:
    using RoadTool::RoadTool;

    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

protected:
    [[nodiscard]] QString usualHint() const override;
};

/// Carries copied roads at the pointer until they are put down.
class PasteRoadsTool : public RoadTool
{
    Q_OBJECT

public:
    using RoadTool::RoadTool;

    /// The text of an OpenDRIVE file. Returns false if the user cancels. Throws Refusal.
    [[nodiscard]] bool carry(const std::string &text);
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

protected:
    [[nodiscard]] QString usualHint() const override;

private:
    [[nodiscard]] Vec2 shiftTo(const Pick &pick) const;
    [[nodiscard]] RoadEdit pasting(Vec2 shift) const;

    Project m_copy;
};

} // namespace twinlane
