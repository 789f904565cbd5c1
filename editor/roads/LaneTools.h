#pragma once

#include "core/roadwork/junction/Turns.h"
#include "editor/roads/RoadTool.h"

namespace twinlane {

/// Selects a lane, and drags its outer border to change its width.
class LaneTool : public RoadTool
{
    Q_OBJECT

public:
    LaneTool(Session &session, Viewport &viewport);

    void press(const Pick &pick) override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

protected:
    [[nodiscard]] QString usualHint() const override;

private:
    struct Grip {
        roadwork::LaneRef lane;
        Vec3 border; ///< The outer one, beside the pointer.
        Vec2 outward;
        double width = 0.0;
        bool isOnBorder = false;
        QPointF pixel;
    };

    [[nodiscard]] std::optional<Grip> gripAt(const Pick &pick) const;
    /// Nothing until the pointer has moved.
    [[nodiscard]] std::optional<double> widthAt(const Pick &pick) const;

    std::optional<Grip> m_grip;
};

/// Allows and forbids turns: first a lane that enters a junction is clicked, and then those that leave it.
class TurnTool : public RoadTool
{
    Q_OBJECT

public:
    TurnTool(Session &session, Viewport &viewport);

    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

protected:
    [[nodiscard]] QString usualHint() const override;

private:
    struct Gate {
        roadwork::LaneMouth mouth;
        std::string junction;
        bool isEntry = false;
    };

    /// The lane under the pointer, at the nearer of its junctions.
    [[nodiscard]] std::optional<Gate> gateAt(const Pick &pick) const;
    void showTurns(const std::optional<Gate> &hovered);

    std::optional<Gate> m_entry;
};

} // namespace twinlane
