#pragma once

#include "editor/tools/Tool.h"
#include "editor/twin/SurveyModel.h"

namespace twinlane {

/// What the Twin workspace's tools share: finding the survey's items, and places that snap.
class SurveyTool : public Tool
{
    Q_OBJECT

public:
    SurveyTool(SurveyModel &model, Viewport &viewport) : Tool(model.session(), viewport), m_model(model) {}

    void press(const Pick & /*pick*/) override {}
    bool cancel() override;

protected:
    struct Hit {
        twin::Source source;
        std::string id; ///< Empty for a distance.
        Vec3 place;
        std::optional<twin::Mark> mark;
    };
    struct Spot {
        Vec3 place;
        bool hasHeight = false; ///< Off the roads, the map has none.
        bool isSnapped = false;
    };

    [[nodiscard]] SurveyModel &model() const { return m_model; }
    /// The nearest mark or point, or else a distance's line.
    [[nodiscard]] std::optional<Hit> hitAt(const Pick &pick) const;
    /// On a corner or an object's foot if one is near, unless Ctrl is held.
    [[nodiscard]] Spot spotAt(const Pick &pick);
    void showSpot(const Spot &spot) const;

private:
    SurveyModel &m_model;
    std::shared_ptr<const RoadNetwork> m_network; ///< The one whose corners are known.
    std::vector<Vec3> m_corners;
};

/// Selects items, and drags marks.
class SurveySelectTool : public SurveyTool
{
    Q_OBJECT

public:
    SurveySelectTool(SurveyModel &model, Viewport &viewport);

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

private:
    std::optional<Hit> m_grabbed;
    QPointF m_pressedAt;
    QPointF m_grip; ///< From the pointer to the mark.
    bool m_isDragging = false;
};

/// Places landmarks, or the selected point's mark.
class MarkTool : public SurveyTool
{
    Q_OBJECT

public:
    using SurveyTool::SurveyTool;

    [[nodiscard]] QString hint() const override;
    void move(const Pick &pick) override { showSpot(spotAt(pick)); }
    void release(const Pick &pick) override;

private:
    /// Null unless one point is selected.
    [[nodiscard]] const twin::PointResult *selectedPoint() const;
};

/// Places reference points.
class PointTool : public SurveyTool
{
    Q_OBJECT

public:
    using SurveyTool::SurveyTool;

    [[nodiscard]] QString hint() const override;
    void move(const Pick &pick) override { showSpot(spotAt(pick)); }
    void release(const Pick &pick) override;
};

/// Joins two points or marks, and asks what the tape read.
class TapeTool : public SurveyTool
{
    Q_OBJECT

public:
    using SurveyTool::SurveyTool;

    [[nodiscard]] QString hint() const override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;
    void leave() override {}

private:
    std::optional<Hit> m_from;
};

// Each is one undo step, and selects what it adds.
void addSurveyMark(SurveyModel &model, const twin::Mark &mark);
/// In the coordinate system of the latest points, if there are any. It has no height, since one taken from
/// the map would vouch for the map.
void addSurveyPoint(SurveyModel &model, Vec2 place);
void addSurveyTape(SurveyModel &model, const twin::Tape &tape);

} // namespace twinlane
