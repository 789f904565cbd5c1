#include "editor/roads/CrossSectionView.h"

#include "core/road/CrossSection.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"
#include "viewer/scenery/StreetColors.h"

#include <QMouseEvent>
#include <QPainter>

namespace twinlane {

namespace {

constexpr double top = 30.0;
constexpr double labelHeight = 22.0;

QColor colorOf(const Lane &lane)
{
    switch (lane.type) {
    case LaneType::Driving:
    case LaneType::Bidirectional:
        return street::asphalt;
    case LaneType::Sidewalk:
        return street::sidewalk;
    case LaneType::Biking:
        return 0x7a4a44;
    case LaneType::Median:
    case LaneType::None:
        return street::grass;
    default:
        return 0x555a63;
    }
}

} // namespace

CrossSectionView::CrossSectionView(Session &session) : m_session(session)
{
    setAccessibleName(tr("Cross-section"));
    setMouseTracking(true);
}

void CrossSectionView::setRoad(std::shared_ptr<const Road> road, double s, std::optional<int> selectedLane)
{
    if (road != m_road)
        m_drag.reset();
    m_road = std::move(road);
    m_s = s;
    m_selected = selectedLane;
    const CrossSection cut(*m_road, s);
    m_middle = (cut.edge(1) + cut.edge(-1)) / 2;
    m_span = std::max((cut.edge(1) - cut.edge(-1)) * 1.15, 10.0);
    update();
}

std::vector<LaneSpan> CrossSectionView::spans() const
{
    const CrossSection cut(*m_road, m_s);
    std::vector<LaneSpan> all;
    for (const int side : {1, -1}) {
        double inner = cut.span(0).inner;
        for (const Lane &lane : m_road->sectionAt(m_s).sideOf(side)) {
            all.push_back({&lane, inner,
                           inner
                               + side
                                     * (m_drag && m_drag->first == lane.id ? m_drag->second
                                                                           : cut.span(lane.id).width())});
            inner = all.back().outer;
        }
    }
    all.push_back(cut.span(0));
    return all;
}

std::optional<LaneSpan> CrossSectionView::borderAt(double x) const
{
    const LaneSpan nearest =
        std::ranges::min(spans(), {}, [&](const LaneSpan &span) { return std::abs(xOf(span.outer) - x); });
    return std::abs(xOf(nearest.outer) - x) < 5.0 ? std::optional(nearest) : std::nullopt;
}

void CrossSectionView::paintLane(QPainter &painter, const LaneSpan &span) const
{
    const Theme theme = Theme::current();
    const QRectF box =
        QRectF(QPointF(xOf(span.inner), top), QPointF(xOf(span.outer), height() - labelHeight)).normalized();
    painter.fillRect(box, colorOf(*span.lane));
    if (span.lane->id == m_selected) {
        painter.setPen({theme.accent, 2.0});
        painter.drawRect(box.adjusted(span.lane->id == 0 ? -5 : 2, 1, span.lane->id == 0 ? 5 : -2, -1));
    }
    if (span.lane->carriesCars() || span.lane->type == LaneType::Biking) {
        const double sense = m_road->runsAlongS(*span.lane) ? -1.0 : 1.0;
        const QPointF tip = box.center() + QPointF(0, 14 * sense);
        painter.setPen({QColor(0xdfe3ea), 2.0});
        painter.drawLine(box.center() - QPointF(0, 14 * sense), tip);
        painter.drawPolyline(QPolygonF({tip + QPointF(-5, -7 * sense), tip, tip + QPointF(5, -7 * sense)}));
    }
    painter.setPen(span.lane->id == m_selected ? theme.text : theme.muted);
    if (const QString text = Words::fixed(span.width(), 2);
        box.width() > fontMetrics().horizontalAdvance(text) + 2)
        painter.drawText(QRectF(box.left() - 5, box.bottom(), box.width() + 10, labelHeight), Qt::AlignCenter,
                         text);
}

void CrossSectionView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().muted);
    painter.drawText(QPointF(12, 15), tr("Cross-section at s = %1 m").arg(Words::number(m_s, 0)));
    for (const LaneSpan &span : spans())
        paintLane(painter, span);
    for (const LaneSpan &span : spans()) {
        const RoadMark *mark = recordAt(span.lane->marks, m_s);
        if (!mark || mark->type == MarkType::None || mark->type == MarkType::Curb)
            continue;
        const bool isDouble = mark->type >= MarkType::SolidSolid && mark->type <= MarkType::BrokenBroken;
        painter.setPen({QColor(street::marking(mark->color).color), 2.0,
                        mark->type == MarkType::Broken || mark->type == MarkType::BrokenBroken
                            ? Qt::DashLine
                            : Qt::SolidLine});
        for (const double aside : isDouble ? std::vector{-2.0, 2.0} : std::vector{0.0})
            painter.drawLine(QLineF(xOf(span.outer) + aside, top + 1, xOf(span.outer) + aside,
                                    height() - labelHeight - 1));
    }
}

void CrossSectionView::mousePressEvent(QMouseEvent *event)
{
    const double x = event->position().x();
    const std::optional<LaneSpan> border = borderAt(x);
    const LaneSpan span =
        border.value_or(CrossSection(*m_road, m_s).spanAt(m_middle + (width() / 2.0 - x) / pixelsPerMetre()));
    m_session.selection().set(elementsOf(m_session.project(), {.lanes = {refTo(span.lane->id)}}));
    if (border && span.lane->id != 0 && event->button() == Qt::LeftButton)
        m_drag = {span.lane->id, span.width()};
}

void CrossSectionView::mouseMoveEvent(QMouseEvent *event)
{
    const std::optional<LaneSpan> border = borderAt(event->position().x());
    setCursor(m_drag || (border && border->lane->id != 0) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (!m_drag)
        return;
    const double dragged = (xOf(CrossSection(*m_road, m_s).span(m_drag->first).inner) - event->position().x())
                           / pixelsPerMetre() * (m_drag->first > 0 ? 1 : -1);
    m_drag->second = std::max(std::round(dragged * 20) / 20, 0.1);
    update();
}

void CrossSectionView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const std::optional<std::pair<int, double>> drag = std::exchange(m_drag, std::nullopt);
    if (drag && std::abs(drag->second - CrossSection(*m_road, m_s).span(drag->first).width()) > 1e-6) {
        tryRoadEdit(m_session, tr("Change a lane's width"),
                    [lane = refTo(drag->first), wanted = drag->second](roadwork::Draft &draft) {
                        setLaneWidth(draft, lane, wanted);
                        return RoadSelection();
                    });
    }
    update();
}

} // namespace twinlane
