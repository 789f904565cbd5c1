#include "editor/roads/LaneTools.h"

#include "core/authoring/RoadChange.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/junction/Connectors.h"
#include "viewer/look/Words.h"

namespace twinlane {

using namespace roadwork;

namespace {

constexpr QRgb allowedColor = 0x4cd38a;

RoadEdit widening(const LaneRef &lane, double width)
{
    return [lane, width](Draft &draft) {
        setLaneWidth(draft, lane, width);
        return RoadSelection{.lanes = {lane}};
    };
}

Vec3 placeOf(const Road &road, const LaneMouth &mouth)
{
    return portOf(road, mouth.end.end, mouth.lane, true, 1).middle(1);
}

/// In the direction of its traffic.
Polyline wayThrough(const Road &connector, const BuiltTurn &turn)
{
    Polyline line =
        lineOf(connector,
               {connector.id, turn.entry == End::Start ? 0 : connector.sections.size() - 1, turn.firstLane});
    if (turn.entry == End::Finish)
        std::ranges::reverse(line);
    return line;
}

} // namespace

LaneTool::LaneTool(Session &session, Viewport &viewport) : RoadTool(session, viewport)
{
    connect(&session, &Session::projectChanged, this, [this] {
        if (m_grip) // An undo in mid-drag.
            cancel();
    });
}

QString LaneTool::usualHint() const
{
    return tr("Click a lane to edit it in the inspector · Drag its outer border for its width · Delete to "
              "remove it · Esc to leave");
}

std::optional<LaneTool::Grip> LaneTool::gripAt(const Pick &pick) const
{
    const Vec3 point = pointAt(pick);
    const std::optional<Located> found = project().network->index().locate(point.xy(), {.z = point.z}, 1.0);
    if (!found || found->place.lane == 0)
        return std::nullopt;
    const Road &road = project().network->road(found->place.road);
    const CrossSection cut(road, found->place.s);
    const int side = found->place.lane > 0 ? 1 : -1;
    const auto gripOf = [&](int lane) {
        const Vec3 border = cut.planePoint(cut.span(lane).outer);
        const LaneRef ref{road.id, road.sectionIndexAt(found->place.s), lane};
        const bool isOnBorder = lane != 0 && isNear(pick, border, 5.0)
                                && (point - border).xy().length() < cut.span(lane).width() / 4;
        return Grip{
            ref,        border,    direction(cut.reference().heading).left() * side, widthOf(road, ref),
            isOnBorder, pick.pixel};
    };
    // A lane's inner border is its neighbour's outer one.
    const int inner = found->place.lane - side;
    return cut.span(inner).lane && gripOf(inner).isOnBorder ? gripOf(inner) : gripOf(found->place.lane);
}

std::optional<double> LaneTool::widthAt(const Pick &pick) const
{
    if (!m_grip || (pick.pixel - m_grip->pixel).manhattanLength() < 4)
        return std::nullopt;
    const double width =
        m_grip->width
        + (pointAt(pick, m_grip->border.z) - pointAt(viewport().pickAt(m_grip->pixel), m_grip->border.z))
              .xy()
              .dot(m_grip->outward);
    const double step = snaps(pick) ? 0.05 : 0.001;
    return std::clamp(std::round(width / step) * step, 0.1, 50.0);
}

void LaneTool::press(const Pick &pick)
{
    m_grip = gripAt(pick);
    const std::vector<ElementRef> lanes =
        m_grip ? elementsOf(project(), {.lanes = {m_grip->lane}}) : std::vector<ElementRef>();
    if (lanes.empty()) {
        m_grip.reset();
        session().selection().set({});
    } else {
        session().selection().pick(lanes.front(), pick.modifiers);
    }
}

void LaneTool::move(const Pick &pick)
{
    if (const std::optional<double> width = widthAt(pick)) {
        const Vec3 place = m_grip->border + withZ(m_grip->outward * (*width - m_grip->width), 0.0);
        preview(widening(m_grip->lane, *width),
                {lineOf(roadNamed(project(), m_grip->lane.road), m_grip->lane)},
                [place, label = tr("%1 m").arg(Words::fixed(*width, 2))](Pen &pen) {
                    drawHandle(pen, place, roadToolColor);
                    pen.note(place, label, roadToolColor);
                });
    } else if (const std::optional<Grip> grip = gripAt(pick)) {
        show([grip = *grip, line = lineOf(roadNamed(project(), grip->lane.road), grip->lane)](Pen &pen) {
            pen.line(line, {0xffffff, 0.18F, grip.width, 2.0});
            drawHandle(pen, grip.border, roadToolColor, grip.isOnBorder ? 16.0 : 10.0);
        });
    } else {
        show({});
    }
}

void LaneTool::release(const Pick &pick)
{
    const std::optional<double> width = widthAt(pick);
    const std::optional<Grip> grip = m_grip;
    cancel();
    if (width)
        editRoads(session(), tr("Change a lane's width"), widening(grip->lane, *width));
}

bool LaneTool::cancel()
{
    show({});
    return std::exchange(m_grip, std::nullopt).has_value();
}

TurnTool::TurnTool(Session &session, Viewport &viewport) : RoadTool(session, viewport)
{
    connect(&session, &Session::projectChanged, this, [this] {
        if (m_entry) // Its lane may be gone.
            cancel();
    });
}

QString TurnTool::usualHint() const
{
    return m_entry ? tr("Click a lane that leaves the junction to allow or forbid the turn into it · Esc to "
                        "choose another")
                   : tr("Click a lane that enters a junction to see its turns · Esc to leave");
}

std::optional<TurnTool::Gate> TurnTool::gateAt(const Pick &pick) const
{
    const Vec3 point = pointAt(pick);
    const std::optional<Located> found = project().network->index().locate(point.xy(), {.z = point.z}, 3.0);
    if (!found)
        return std::nullopt;
    const Road &road = project().network->road(found->place.road);
    const auto isAtJunction = [&road](End end) { return road.linkAt(end).kind == RoadLink::Kind::Junction; };
    const End end =
        isAtJunction(End::Start) && (!isAtJunction(End::Finish) || found->place.s < road.length / 2)
            ? End::Start
            : End::Finish;
    const std::string junction = !road.junction.empty() ? road.junction
                                 : isAtJunction(end)    ? road.linkAt(end).id
                                                        : std::string();
    const Draft draft = authoring::draftOf(project());
    if (!draft.has(Part::Junction, junction))
        return std::nullopt;
    // On an arm it is the lane that this one becomes, and within the junction the nearest.
    int wanted = found->place.lane;
    if (road.junction.empty() && wanted != 0) {
        const std::vector<LaneRef> run = runOf(road, {road.id, road.sectionIndexAt(found->place.s), wanted});
        wanted = (end == End::Start ? run.front() : run.back()).lane;
    }
    std::optional<Gate> nearest;
    double least = 3.0;
    for (const Mouth &mouth : mouthsOf(draft, junction)) {
        for (const Mouth::Lanes *lanes : {&mouth.entries, &mouth.exits}) {
            for (const int lane : lanes->cars) {
                const bool isIt = mouth.end == RoadEnd{road.id, end} && lane == wanted;
                if (const double distance =
                        isIt ? 0.0 : (placeOf(*mouth.road, {mouth.end, lane}) - point).length();
                    distance < least) {
                    least = distance;
                    nearest = Gate{{mouth.end, lane}, junction, lanes == &mouth.entries};
                }
            }
        }
    }
    return nearest;
}

void TurnTool::showTurns(const std::optional<Gate> &hovered)
{
    const std::optional<Gate> &entry = m_entry || !hovered || !hovered->isEntry ? m_entry : hovered;
    if (!entry) {
        show({});
        return;
    }
    const Draft draft = authoring::draftOf(project());
    std::vector<Polyline> ways;
    std::set<LaneMouth> allowed;
    for (const BuiltTurn &built : turnsOf(draft, entry->junction)) {
        if (built.turn.from == entry->mouth) {
            ways.push_back(wayThrough(draft.road(built.connector), built));
            allowed.insert(built.turn.to);
        }
    }
    std::vector<std::tuple<Vec3, QRgb, double>> dots{
        {placeOf(draft.road(entry->mouth.end.road), entry->mouth), roadToolColor, 18.0}};
    std::optional<Note> note;
    for (const Mouth &mouth : m_entry ? mouthsOf(draft, entry->junction) : std::vector<Mouth>()) {
        for (const int lane : mouth.exits.cars) {
            const LaneMouth exit{mouth.end, lane};
            const bool isHovered = hovered && hovered->mouth == exit;
            const auto [color, verb] = allowed.contains(exit) ? std::pair(allowedColor, tr("Forbid"))
                                                              : std::pair(refusalColor, tr("Allow"));
            dots.emplace_back(placeOf(*mouth.road, exit), color, isHovered ? 20.0 : 14.0);
            if (isHovered)
                note = Note{placeOf(*mouth.road, exit), verb, color};
        }
    }
    show([ways, dots, note](Pen &pen) {
        for (const Polyline &way : ways) {
            pen.line(way, {allowedColor, 0.9F, 0.5, 3.0});
            pen.arrowHead(way.back(), direction((way.back() - way[way.size() - 2]).xy().angle()),
                          {allowedColor, 1.0F, 2.5, 12.0});
        }
        for (const auto &[place, color, size] : dots)
            drawHandle(pen, place, color, size);
        if (note)
            pen.note(note->place, note->text, note->color);
    });
}

void TurnTool::move(const Pick &pick)
{
    showTurns(gateAt(pick));
}

void TurnTool::release(const Pick &pick)
{
    const std::optional<Gate> gate = gateAt(pick);
    if (gate && !gate->isEntry && m_entry && m_entry->junction == gate->junction) {
        const Gate entry = *m_entry;
        editRoads(session(), tr("Change a turn"), [&](Draft &draft) {
            toggleTurn(draft, entry.junction, {entry.mouth, gate->mouth});
            return RoadSelection();
        });
        m_entry = entry;
    } else {
        m_entry = gate && gate->isEntry ? gate : std::nullopt;
    }
    showTurns(gate);
}

bool TurnTool::cancel()
{
    show({});
    return std::exchange(m_entry, std::nullopt).has_value();
}

} // namespace twinlane
