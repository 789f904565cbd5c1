#pragma once

#include "editor/roads/RoadOperations.h"
#include "editor/tools/Tool.h"

namespace twinlane {

inline constexpr QRgb roadToolColor = 0x4c9aff;
inline constexpr QRgb refusalColor = 0xff5a52;

using Marks = std::function<void(Pen &)>;

/// A tool of the Roads workspace. Its preview is the edit itself, made on a draft.
class RoadTool : public Tool
{
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const final { return m_reason.isEmpty() ? usualHint() : m_reason; }
    void press(const Pick & /*pick*/) override {}
    void leave() override {}

protected:
    [[nodiscard]] virtual QString usualHint() const = 0;
    [[nodiscard]] const Project &project() const { return session().project(); }
    /// On the roads as they are now, which may be ahead of the run on show.
    [[nodiscard]] std::optional<Located> roadAt(const Pick &pick) const;
    /// On such a road, or else on the ground at the height of the nearest.
    [[nodiscard]] Vec3 pointAt(const Pick &pick) const;
    /// Where the pointer's ray is at this height.
    [[nodiscard]] Vec3 pointAt(const Pick &pick, double z) const;
    /// The middle of the road there, or of its junction.
    [[nodiscard]] Vec3 middleOfRoadAt(const Located &found) const;
    [[nodiscard]] bool isNear(const Pick &pick, Vec3 place, double pixels = 11.0) const;
    [[nodiscard]] static bool snaps(const Pick &pick)
    {
        return !pick.modifiers.testFlag(Qt::ControlModifier);
    }

    /// Shows what the edit would build. If it cannot be built, `outline` shows red with the reason instead.
    /// Of more than a few roads it shows only the outline.
    void preview(const RoadEdit &edit, const std::vector<Polyline> &outline, const Marks &marks = {});
    void show(const Marks &marks);

private:
    QString m_reason;
};

[[nodiscard]] Polyline lineOf(const Road &road, Vec2 shift = {});
/// The same, but coarser where they are many.
[[nodiscard]] std::vector<Polyline> linesOf(const std::vector<const Road *> &roads, Vec2 shift);
/// The middle of a lane, along its run.
[[nodiscard]] Polyline lineOf(const Road &road, const roadwork::LaneRef &lane);
/// Around a sign or object. Empty if there is none of that id.
[[nodiscard]] std::vector<Polyline> outlinesOf(const Road &road, const roadwork::FurnitureRef &item);
void drawHandle(Pen &pen, Vec3 place, QRgb color, double pixels = 14.0);

} // namespace twinlane
