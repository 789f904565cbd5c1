#include "viewer/plots/TraversalPicture.h"

#include "core/history/Picking.h"
#include "core/history/TrafficQueries.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/timeline/TimeAxis.h"

#include <QPainter>

#include <set>

namespace twinlane {

TraversalPicture drawTraversals(const History &history, const TraversalPicture::Request &request)
{
    const Corridor &lane = (*history.traffic()->streets)[request.lane];
    const std::vector<Traversal> traversals = traversalsOf(history, request.lane, fromSeconds(request.begin),
                                                           fromSeconds(request.begin + request.span));
    std::set<AgentId> selected;
    for (const std::string &name : request.agents)
        selected.insert(agentNamed(history, name));
    const TimeAxis axis{0.0, 1.0 * request.size.width(), request.begin, request.span};
    const auto pixelOf = [&](const Traversal::Point &point) {
        return QPointF(axis.xOf(point.time),
                       (1 - point.offset / toMetres(std::max(lane.length, 1))) * request.size.height());
    };

    QImage image(request.size * request.pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(request.pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Traversal &traversal : traversals) {
        const bool isSelected = selected.contains(traversal.agent);
        for (std::size_t i = 1; i < traversal.points.size(); ++i) {
            const Traversal::Point &to = traversal.points[i];
            const QColor color =
                request.theme.onPanel(traffic::speedColor(to.speed / limitAt(lane, to.offset)));
            painter.setPen(isSelected ? QPen(request.theme.text, 2.5) : QPen(color, 1.4));
            painter.drawLine(pixelOf(traversal.points[i - 1]), pixelOf(to));
        }
    }
    painter.end();
    return {request, image, traversals.size()};
}

double limitAt(const Corridor &corridor, double offset)
{
    constexpr double walkingPace = 1.2;
    if (corridor.isForWalking())
        return walkingPace;
    Speed limit = 1;
    for (const SpeedStep &step : corridor.limits) {
        if (step.from <= std::max(toDistance(offset), 0))
            limit = std::max(step.limit, 1);
    }
    return toMetresPerSecond(limit);
}

} // namespace twinlane
