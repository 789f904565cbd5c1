#include "core/streets/Survey.h"

// In real files linked lanes may miss each other by metres, sideways or by overlapping.

namespace twinlane::survey {

namespace {

constexpr double unnoticeable = 0.05;
constexpr double bendLength = 20.0;

/// A lane on the inside of a sharp bend folds over itself, and so may one that is bent. This cuts the folds
/// off.
Centerline unfolded(const Centerline &line)
{
    std::vector<LinePoint> kept;
    for (const LinePoint &point : line.points()) {
        while (kept.size() > 1) {
            const Vec2 before = (kept.back().position - kept[kept.size() - 2].position).xy();
            const Vec2 after = (point.position - kept.back().position).xy();
            const double shorter = std::min(before.length(), after.length());
            if (shorter > 2.0 || shorter < 1e-3 || before.dot(after) > 0.4 * before.length() * after.length())
                break;
            kept.pop_back();
        }
        kept.push_back(point);
    }
    return Centerline(std::move(kept));
}

void setLine(Corridor &corridor, const Centerline &line)
{
    corridor.line = unfolded(line);
    corridor.length = std::max(toDistance(corridor.line.length()), 1);
}

Vec2 leaving(const Corridor &corridor)
{
    return direction(corridor.line.headingAt(corridor.line.length()));
}

void unlink(Streets &streets, CorridorId from, CorridorId to)
{
    std::erase(streets[from].next, to);
    std::erase(streets[to].previous, from);
}

bool isSimpleConnector(const Corridor &corridor)
{
    return corridor.kind == CorridorKind::Connector && corridor.previous.size() == 1
           && corridor.next.size() == 1;
}

/// Shortens the lanes on either side of a connector that goes on ahead, until one can drive from the one to
/// the other without doubling back or stepping sideways.
void makeRoomFor(Streets &streets, CorridorId id)
{
    Corridor &from = streets[streets[id].previous.front()];
    Corridor &to = streets[streets[id].next.front()];
    const Vec2 forward = leaving(from);
    const Vec2 span = (to.line.front() - from.line.back()).xy();
    const double lacking = 2 * std::abs(forward.cross(span)) - forward.dot(span);
    if (forward.dot(direction(entryHeading(to))) < 0.9 || lacking < unnoticeable || span.length() > 8.0)
        return;
    const double spareBefore = std::max(from.line.length() - 0.2, 0.0);
    const double spareAfter = std::max(to.line.length() - 0.2, 0.0);
    const double share = std::min(lacking / std::max(spareBefore + spareAfter, 1e-9), 1.0);
    setLine(from, from.line.part(0.0, from.line.length() - spareBefore * share));
    setLine(to, to.line.part(spareAfter * share, to.line.length()));
}

/// Draws a connector anew if it misses its lanes by too much to be bent, and unlinks one that nobody could
/// drive.
void redraw(Streets &streets, CorridorId id)
{
    Corridor &connector = streets[id];
    const Corridor &from = streets[connector.previous.front()];
    const Corridor &to = streets[connector.next.front()];
    const double missed = (connector.line.front() - from.line.back()).length()
                          + (connector.line.back() - to.line.front()).length();
    const Vec2 span = (to.line.front() - from.line.back()).xy();
    const Vec2 arriving = direction(entryHeading(to));
    const bool doublesBack = span.dot(leaving(from)) < -0.3 && span.dot(arriving) < -0.3;
    const bool turnsOnItself = leaving(from).dot(arriving) < -0.7 && std::abs(leaving(from).cross(span)) < 2.0
                               && connector.line.length() < 10.0;
    if (doublesBack || turnsOnItself) {
        unlink(streets, connector.previous.front(), id);
    } else if (missed > unnoticeable && missed * 5 > connector.line.length()) {
        std::vector<Vec3> positions{from.line.back()};
        appendCurve(positions, leaving(from), to.line.front(), arriving);
        setLine(connector, connector.line.movedOnto(positions));
    }
}

/// Bends an end that no other link shares, a connector's rather than a lane's.
void closeGap(Streets &streets, CorridorId fromId, CorridorId toId)
{
    Corridor &from = streets[fromId];
    Corridor &to = streets[toId];
    const double gap = (to.line.front() - from.line.back()).length();
    const bool canBendFrom = from.next.size() == 1;
    if (gap < unnoticeable)
        return;
    if (to.previous.size() == 1
        && (to.kind == CorridorKind::Connector || from.kind != CorridorKind::Connector || !canBendFrom))
        setLine(to, to.line.bentTo(End::Start, from.line.back(), bendLength));
    else if (canBendFrom)
        setLine(from, from.line.bentTo(End::Finish, to.line.front(), bendLength));
    else if (gap > 0.3)
        unlink(streets, fromId, toId);
}

} // namespace

void closeGaps(Streets &streets)
{
    for (Corridor &corridor : streets.corridors)
        setLine(corridor, corridor.line);
    for (const auto step : {makeRoomFor, redraw}) {
        for (std::size_t i = 0; i < streets.corridors.size(); ++i) {
            if (isSimpleConnector(streets.corridors[i]))
                step(streets, CorridorId(i));
        }
    }
    for (std::size_t i = 0; i < streets.corridors.size(); ++i) {
        for (const CorridorId next : std::vector(streets.corridors[i].next))
            closeGap(streets, CorridorId(i), next);
    }
}

} // namespace twinlane::survey
