#include "editor/roads/ShapeTools.h"

#include "core/authoring/RoadChange.h"
#include "core/roadwork/Copying.h"
#include "core/roadwork/Ribbon.h"
#include "editor/session/LongEdit.h"
#include "viewer/look/Words.h"

namespace twinlane {

using namespace roadwork;

QString RoundaboutTool::usualHint() const
{
    return tr("Click a junction, a road or open ground for a roundabout · Drag outwards for its size · Esc "
              "to leave");
}

Vec3 RoundaboutTool::middleAt(const Pick &pick) const
{
    const std::optional<Located> found = snaps(pick) ? roadAt(pick) : std::nullopt;
    return found ? middleOfRoadAt(*found) : pointAt(pick);
}

double RoundaboutTool::radiusAt(const Pick &pick) const
{
    constexpr double usualRadius = 20.0;
    const double dragged = m_middle ? (pointAt(pick, m_middle->z) - *m_middle).length() : 0.0;
    return dragged < leastRingRadius ? usualRadius : std::min(std::round(dragged * 2) / 2, 500.0);
}

RoadEdit RoundaboutTool::building(Vec3 middle, double radius) const
{
    return [middle, radius, keepsLeft = m_drawing.keepsLeft()](Draft &draft) {
        return RoadSelection{{drawRoundabout(draft, middle, radius, keepsLeft)}};
    };
}

void RoundaboutTool::move(const Pick &pick)
{
    const Vec3 middle = m_middle.value_or(middleAt(pick));
    const double radius = radiusAt(pick);
    Polyline ring;
    for (int i = 0; i <= 48; ++i)
        ring.push_back(middle + withZ(direction(pi * i / 24) * radius, 0.2));
    preview(building(middle, radius), {ring},
            [middle, label = tr("radius %1 m").arg(Words::number(radius, 1))](Pen &pen) {
                drawHandle(pen, middle, roadToolColor, 11.0);
                pen.note(middle, label, roadToolColor);
            });
}

void RoundaboutTool::release(const Pick &pick)
{
    if (!m_middle)
        return;
    const RoadEdit edit = building(*m_middle, radiusAt(pick));
    cancel();
    editRoads(session(), tr("Draw a roundabout"), edit);
    emit finished();
}

bool RoundaboutTool::cancel()
{
    show({});
    return std::exchange(m_middle, std::nullopt).has_value();
}

QString SplitTool::usualHint() const
{
    return tr("Click a road to split it there · Esc to leave");
}

void SplitTool::move(const Pick &pick)
{
    const std::optional<Located> found = roadAt(pick);
    if (!found || !project().network->road(found->place.road).junction.empty()) {
        show({});
        return;
    }
    show([station = Ribbon::stationOf(project().network->road(found->place.road), found->place.s)](Pen &pen) {
        const double z = station.position.z + 0.25;
        pen.line(
            {withZ(station.at(station.surface.left + 1), z), withZ(station.at(station.surface.right - 1), z)},
            {0xffffff, 1.0F, 0.2, 3.0});
    });
}

void SplitTool::release(const Pick &pick)
{
    if (const std::optional<Located> found = roadAt(pick)) {
        editRoads(session(), tr("Split a road"),
                  [id = project().network->road(found->place.road).id,
                   s = std::round(found->place.s * 10) / 10](Draft &draft) {
                      return RoadSelection{{{split(draft, id, s).back()}}};
                  });
        emit finished();
    }
}

bool SplitTool::cancel()
{
    show({});
    return false;
}

QString PasteRoadsTool::usualHint() const
{
    return tr("Click to put the roads down · Esc to cancel");
}

bool PasteRoadsTool::carry(const std::string &text)
{
    Project copy;
    const auto read = [&](const ReportProgress &progress) {
        const Path name = "clipboard.xodr";
        DocumentSet documents;
        documents.put({text, name});
        copy = loadProject(name, std::move(documents));
        std::ignore = copy.network->index(); // For its middle.
        progress(1.0);
    };
    if (!doOrAwait(text.size() >= slowToLoad, tr("Reading the roads…"), *viewport().window(), read))
        return false;
    m_copy = std::move(copy);
    return true;
}

Vec2 PasteRoadsTool::shiftTo(const Pick &pick) const
{
    const Vec2 shift = (pointAt(pick) - m_copy.network->index().bounds().center()).xy();
    return snaps(pick) ? Vec2{std::round(shift.x), std::round(shift.y)} : shift;
}

RoadEdit PasteRoadsTool::pasting(Vec2 shift) const
{
    return [this, shift](Draft &draft) {
        return RoadSelection{{paste(draft, m_copy.documents.root(m_copy.roadFile), shift)}};
    };
}

void PasteRoadsTool::move(const Pick &pick)
{
    std::vector<const Road *> roads;
    for (const Road &road : m_copy.network->roads())
        roads.push_back(&road);
    preview(pasting(shiftTo(pick)), linesOf(roads, shiftTo(pick)));
}

void PasteRoadsTool::release(const Pick &pick)
{
    if (m_copy.network->roads().size() <= fewRoads)
        editRoads(session(), tr("Paste roads"), pasting(shiftTo(pick)));
    else if (!editManyRoads(session(), tr("Paste roads"), *viewport().window(), pasting(shiftTo(pick))))
        return;
    emit finished();
}

bool PasteRoadsTool::cancel()
{
    show({});
    return false;
}

} // namespace twinlane
