#include "editor/twin/SurveyTools.h"

#include "core/authoring/Surveys.h"
#include "core/twin/Corners.h"
#include "editor/inspector/Units.h"
#include "editor/session/Questions.h"
#include "viewer/look/Words.h"
#include "viewer/overlays/SurveyMarks.h"

#include <QApplication>
#include <QLineF>

namespace twinlane {

namespace {

constexpr double reach = 10.0; // Pixels.

/// Measures how far from the pointer things appear, without projecting each.
class Aim
{
public:
    Aim(const Camera &camera, QPointF pixel)
        : m_ray(camera.rayThrough(pixel)), m_pixelAngle(camera.pixelAngle())
    {
    }

    [[nodiscard]] double pixelsTo(Vec3 place) const
    {
        const double depth = (place - m_ray.origin).dot(m_ray.direction);
        return depth > 0.0 ? (place - m_ray.at(depth)).length() / depth / m_pixelAngle : infinity;
    }

    /// Where the pointer meets this level.
    [[nodiscard]] std::optional<Vec3> at(double z) const
    {
        const double distance = (z - m_ray.origin.z) / m_ray.direction.z;
        return distance > 0.0 && distance < 1e5 ? std::optional(m_ray.at(distance)) : std::nullopt;
    }

private:
    Ray m_ray;
    double m_pixelAngle;
};

bool isKnown(const twin::Analysis &analysis, const std::string &id)
{
    return std::ranges::any_of(analysis.marks,
                               [&](const twin::MarkResult &mark) { return mark.mark.id == id; })
           || std::ranges::any_of(analysis.points,
                                  [&](const twin::PointResult &point) { return point.point.id == id; });
}

} // namespace

bool SurveyTool::cancel()
{
    viewport().setSketch({});
    return false;
}

std::optional<SurveyTool::Hit> SurveyTool::hitAt(const Pick &pick) const
{
    const twin::Analysis &analysis = m_model.analysis();
    const Aim aim(viewport().camera(), pick.pixel);
    std::optional<Hit> best;
    double nearest = reach;
    const auto consider = [&](const twin::Source &source, const std::string &id, Vec3 place, double handicap,
                              const twin::Mark *mark) {
        if (const double pixels = aim.pixelsTo(place) + handicap; pixels < nearest) {
            nearest = pixels;
            best = {source, id, place, mark ? std::optional(*mark) : std::nullopt};
        }
    };
    // Where a mark and its point coincide, the mark is what can be moved.
    for (const twin::MarkResult &result : analysis.marks)
        consider(result.mark.source, result.mark.id, result.place, 0.0, &result.mark);
    for (const twin::PointResult &point : analysis.points) {
        if (point.place)
            consider(point.point.source, point.point.id, signPlaceOf(point), 1.0, nullptr);
    }
    if (best)
        return best;
    for (const twin::TapeResult &tape : analysis.tapes) {
        const Vec3 run = tape.to - tape.from;
        if (const std::optional<Vec3> beside = tape.inMap ? aim.at(tape.from.z + run.z / 2) : std::nullopt)
            consider(tape.tape.source, {},
                     lerp(tape.from, tape.to,
                          std::clamp((*beside - tape.from).dot(run) / (run.dot(run) + 1e-9), 0.0, 1.0)),
                     reach / 2, nullptr);
    }
    return best;
}

SurveyTool::Spot SurveyTool::spotAt(const Pick &pick)
{
    if (std::exchange(m_network, session().project().network) != session().project().network)
        m_corners = twin::cornersOf(*m_network);
    const Aim aim(viewport().camera(), pick.pixel);
    const auto corner =
        std::ranges::min_element(m_corners, {}, [&](Vec3 place) { return aim.pixelsTo(place); });
    if (corner != m_corners.end() && aim.pixelsTo(*corner) < reach
        && !pick.modifiers.testFlag(Qt::ControlModifier))
        return {*corner, true, true};
    if (pick.road)
        return {pick.point, true};
    return {aim.at(twin::levelNear(*m_network, pick.point.xy())).value_or(pick.point)};
}

void SurveyTool::showSpot(const Spot &spot) const
{
    viewport().setSketch([spot](Pen &pen) {
        const Vec3 place = spot.place + Vec3{.z = 0.05};
        pen.dot(place, {0xffffff, 1.0F, 0.0, 5.0});
        if (spot.isSnapped)
            pen.ring(place, 9 * pen.view().pixelAt(place), {survey::residualColor, 1.0F, 0.0, 2.0});
    });
}

SurveySelectTool::SurveySelectTool(SurveyModel &model, Viewport &viewport) : SurveyTool(model, viewport)
{
    connect(&session(), &Session::projectChanged, this, [this] { // The mark may be gone.
        m_grabbed.reset();
        m_isDragging = false;
    });
}

QString SurveySelectTool::hint() const
{
    return m_isDragging ? tr("Release to leave the mark here · Ctrl stops snapping · Esc to cancel")
                        : tr("Click a point, mark or distance · Drag a mark to move it · Ctrl+V pastes rows "
                             "from a spreadsheet");
}

void SurveySelectTool::press(const Pick &pick)
{
    // What is on show may be gone or have another place in the file, and a held button cannot wait for that.
    if (!model().isCurrent())
        return;
    const std::optional<Hit> hit = hitAt(pick);
    if (hit)
        session().selection().pick(SurveyModel::refTo(hit->source), pick.modifiers);
    else if (!pick.modifiers.testFlag(Qt::ShiftModifier))
        session().selection().set({});
    m_grabbed = hit && hit->mark ? hit : std::nullopt;
    m_pressedAt = pick.pixel;
    m_grip = hit ? viewport().camera().project(hit->place).value_or(pick.pixel) - pick.pixel : QPointF();
}

void SurveySelectTool::move(const Pick &pick)
{
    m_isDragging =
        m_grabbed
        && (m_isDragging
            || QLineF(m_pressedAt, pick.pixel).length() >= QApplication::startDragDistance() / 2.0);
    if (!m_isDragging || !m_grabbed || !m_grabbed->mark)
        return;
    Pick gripped = viewport().pickAt(pick.pixel + m_grip);
    gripped.modifiers = pick.modifiers;
    Spot spot = spotAt(gripped);
    twin::Mark &mark = *m_grabbed->mark;
    if (!spot.isSnapped) // It may be high on a wall, so it keeps its level.
        spot.place = Aim(viewport().camera(), gripped.pixel).at(m_grabbed->place.z).value_or(spot.place);
    mark.at = spot.place.xy();
    mark.z = mark.z ? std::optional(spot.place.z) : std::nullopt;
    showSpot(spot);
    model().preview(mark);
}

void SurveySelectTool::release(const Pick & /*pick*/)
{
    if (!m_isDragging || !m_grabbed || !m_grabbed->mark) {
        cancel();
        return;
    }
    const twin::Mark mark = *m_grabbed->mark;
    session().tryEdit(tr("Move %1").arg(toQt(mark.id)),
                      [&](const Project &project) { return authoring::moveMark(project, mark); });
    cancel();
}

bool SurveySelectTool::cancel()
{
    SurveyTool::cancel();
    m_grabbed.reset();
    if (!std::exchange(m_isDragging, false))
        return false;
    model().endPreview();
    return true;
}

const twin::PointResult *MarkTool::selectedPoint() const
{
    const std::vector<twin::PointResult> &points = model().analysis().points;
    const auto found = std::ranges::find_if(points, [this](const twin::PointResult &point) {
        return model().selection().contains(point.point.source.path);
    });
    return found == points.end() || model().selection().size() != 1 ? nullptr : &*found;
}

QString MarkTool::hint() const
{
    const twin::PointResult *point = selectedPoint();
    return point ? tr("Click where the map shows %1 · It snaps to corners and objects unless Ctrl is held · "
                      "Esc to leave")
                       .arg(toQt(point->point.id))
                 : tr("Click to place a landmark, or first select the point to mark · It snaps to corners "
                      "and objects unless Ctrl is held · Esc to leave");
}

void MarkTool::release(const Pick &pick)
{
    if (!model().catchUp(*viewport().window()))
        return;
    const Spot spot = spotAt(pick);
    const twin::PointResult *point = selectedPoint();
    const twin::Analysis &analysis = model().analysis();
    std::string id = point ? point->point.id : authoring::freeSurveyId(model().survey(), "L");
    // A selected distance may name a landmark that is yet to be placed.
    for (const twin::Tape &tape : model().survey().tapes) {
        if (model().selection().contains(tape.source.path)
            && !(isKnown(analysis, tape.from) && isKnown(analysis, tape.to)))
            id = isKnown(analysis, tape.to) ? tape.from : tape.to;
    }
    const twin::Mark mark{id, spot.place.xy(), spot.hasHeight ? std::optional(spot.place.z) : std::nullopt};
    if (!point) {
        addSurveyMark(model(), mark);
        return;
    }
    // The next point that has no mark takes its turn.
    const std::span rest =
        std::span(analysis.points).subspan(static_cast<std::size_t>(point - analysis.points.data()) + 1);
    const auto next = std::ranges::find_if(rest, [](const twin::PointResult &each) { return !each.mark; });
    const ElementRef chosen = SurveyModel::refTo((next == rest.end() ? *point : *next).point.source);
    if (model().add(SurveyTool::tr("Mark %1").arg(toQt(id)), {.marks = {mark}}))
        session().selection().set({chosen});
}

QString PointTool::hint() const
{
    return tr("Click to place a reference point, then type its surveyed coordinates · Esc to leave");
}

void PointTool::release(const Pick &pick)
{
    if (!model().catchUp(*viewport().window()))
        return;
    addSurveyPoint(model(), spotAt(pick).place.xy());
}

QString TapeTool::hint() const
{
    return m_from ? tr("Click the landmark that was taped from %1 · Esc to start from another")
                        .arg(toQt(m_from->id))
                  : tr("Click the point that the tape was held at · Esc to leave");
}

void TapeTool::move(const Pick &pick)
{
    const std::optional<Hit> hit = hitAt(pick);
    const Spot spot = hit && !hit->id.empty() ? Spot{hit->place, true, true} : spotAt(pick);
    const QString name = hit && !hit->id.empty() ? toQt(hit->id) : m_from ? tr("New landmark") : QString();
    viewport().setSketch([from = m_from, spot, name](Pen &pen) {
        if (from) {
            pen.line({from->place + Vec3{.z = 0.05}, spot.place + Vec3{.z = 0.05}},
                     {0xffffff, 0.9F, 0.0, 1.5});
            pen.note(
                spot.place,
                tr("%1, %2 m in the map").arg(name, Words::fixed((spot.place - from->place).length(), 3)),
                0xffffff);
        } else if (!name.isEmpty()) {
            pen.ring(spot.place + Vec3{.z = 0.05}, 16 * pen.view().pixelAt(spot.place),
                     {0xffffff, 1.0F, 0.0, 2.0});
        }
    });
}

void TapeTool::release(const Pick &pick)
{
    if (!model().catchUp(*viewport().window()))
        return;
    std::optional<Hit> hit = hitAt(pick);
    hit = hit && hit->id.empty() ? std::nullopt : hit;
    if (!m_from || !isKnown(model().analysis(), m_from->id)
        || (hit && hit->id == m_from->id)) { // It may have been undone.
        m_from = hit;
        return;
    }
    // A click on bare map makes a landmark there.
    const Spot spot = spotAt(pick);
    twin::Survey additions{
        .tapes = {{m_from->id, hit ? hit->id : authoring::freeSurveyId(model().survey(), "L")}}};
    twin::Tape &tape = additions.tapes.front();
    if (!hit)
        additions.marks = {
            {tape.to, spot.place.xy(), spot.hasHeight ? std::optional(spot.place.z) : std::nullopt}};
    askUntilTaken(
        tr("Add a Distance"), {},
        [&](const QString &text) {
            tape.length = parseQuantity(text, xml::Quantity::Length).value_or(0.0);
            if (tape.length < 1e-4 || tape.length > 1e6)
                throw Refusal(
                    Message("survey.typed-length", "type a positive length, such as 12.34 or 1234 cm"), {});
            model().add(tr("Add a distance"), additions);
        },
        tr("Taped from %1 to %2, in metres").arg(toQt(tape.from), toQt(tape.to)));
}

bool TapeTool::cancel()
{
    SurveyTool::cancel();
    return std::exchange(m_from, std::nullopt).has_value();
}

void addSurveyMark(SurveyModel &model, const twin::Mark &mark)
{
    if (model.add(SurveyTool::tr("Mark %1").arg(toQt(mark.id)), {.marks = {mark}}))
        model.session().selection().set({SurveyModel::refTo(model.survey().marks.back().source)});
}

void addSurveyPoint(SurveyModel &model, Vec2 place)
{
    const twin::Survey &survey = model.survey();
    twin::PointSet set = survey.sets.empty()
                             ? twin::PointSet{"placed"}
                             : twin::PointSet{survey.sets.back().name, survey.sets.back().datum};
    if (!model.frames().fromMap(set.datum.system, place))
        set = {"placed", {model.frames().map().isUsable() ? geo::wgs84 : twin::localSystem}};

    const std::string id = authoring::freeSurveyId(survey, "P");
    set.points = {{id, model.frames().fromMap(set.datum.system, place).value_or(place)}};
    if (!model.add(SurveyTool::tr("Add %1").arg(toQt(id)), {.sets = {set}}))
        return;
    const std::vector<twin::PointResult> &points = model.analysis().points;
    if (const auto added =
            std::ranges::find(points, id, [](const twin::PointResult &point) { return point.point.id; });
        added != points.end())
        model.session().selection().set({SurveyModel::refTo(added->point.source)});
}

void addSurveyTape(SurveyModel &model, const twin::Tape &tape)
{
    if (model.add(SurveyTool::tr("Add a distance"), {.tapes = {tape}}))
        model.session().selection().set({SurveyModel::refTo(model.survey().tapes.back().source)});
}

} // namespace twinlane
