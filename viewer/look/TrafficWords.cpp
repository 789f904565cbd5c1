#include "viewer/look/TrafficWords.h"

#include "core/history/Picking.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

/// Within a junction the connecting road tells lanes apart, and elsewhere the lane's id. Empty for a
/// crossing.
QString laneIdAt(const History &history, CorridorPlace place)
{
    const Streets &streets = *history.traffic()->streets;
    const Corridor &corridor = streets[place.corridor];
    const LaneId lane = corridor.line.at(toMetres(place.offset)).lane;
    if (!lane || corridor.kind == CorridorKind::Crossing)
        return {};
    const LaneNode &node = history.network().lanes()[lane];
    return streets[corridor.segment].isJunction ? toQt(node.road->id) : Words::number(node.lane->id, 0);
}

} // namespace

QString TrafficWords::of(Light light)
{
    const std::array names{tr("red"), tr("amber"), tr("green")};
    return names.at(static_cast<std::size_t>(light));
}

QString TrafficWords::of(Turn turn)
{
    const std::array names{tr("Straight on"), tr("Round the kerb"), tr("Across traffic")};
    return names.at(static_cast<std::size_t>(turn));
}

QString TrafficWords::of(Precedence precedence)
{
    const std::array names{tr("Stop"), tr("Yield"), tr("No sign"), tr("Priority")};
    return names.at(static_cast<std::size_t>(precedence));
}

QString TrafficWords::of(CorridorKind kind)
{
    const std::array names{tr("Lane"), tr("Connector"), tr("Sidewalk"), tr("Crossing")};
    return names.at(static_cast<std::size_t>(kind));
}

QString TrafficWords::of(const SignalGroupName &group)
{
    const std::array names{tr("Road %1 · ahead"), tr("Road %1 · across traffic"), tr("Road %1 · walk")};
    return names.at(static_cast<std::size_t>(group.movement)).arg(toQt(group.road));
}

QString TrafficWords::of(const Blockage &blockage)
{
    return blockage.isClosure ? tr("Closure") : tr("Obstacle");
}

QString TrafficWords::of(const History &history, const Decision &decision)
{
    const std::array reasons{tr("Free to go"),
                             tr("Following"),
                             tr("Signal"),
                             tr("Stop sign"),
                             tr("Waiting for a lock"),
                             tr("Giving way"),
                             tr("No room beyond the junction"),
                             tr("Obstacle"),
                             tr("Must change lanes"),
                             tr("Parking"),
                             tr("Crashed")};
    const QString &reason = reasons.at(static_cast<std::size_t>(decision.hindrance));
    const std::string other = nameAt(history, decision.other, timeOf(decision.at));
    return other.empty() || decision.hindrance == Hindrance::None ? reason
                                                                  : tr("%1: %2").arg(reason, toQt(other));
}

QString TrafficWords::of(const History &history, const Invalidation &invalidation)
{
    if (invalidation.cause == InvalidationCause::Blockage)
        return tr("Invalidated by a blockage");
    if (invalidation.cause == InvalidationCause::Intervention)
        return tr("Invalidated by an intervention");
    const std::array reasons{tr("Invalidated: %1 is in the way"),
                             QString(),
                             tr("Invalidated: %1 has crashed"),
                             QString(),
                             tr("Invalidated: %1 brakes or merges ahead"),
                             tr("Invalidated: %1 holds a lock longer"),
                             tr("Plans again: %1 released a lock")};
    const std::string other = nameAt(history, invalidation.by, timeOf(invalidation.at));
    return reasons.at(static_cast<std::size_t>(invalidation.cause))
        .arg(other.empty() ? tr("another") : toQt(other));
}

QString TrafficWords::lane(const History &history, CorridorId corridor)
{
    const Streets &streets = *history.traffic()->streets;
    const Segment &segment = streets[streets[corridor].segment];
    const QString id = laneIdAt(history, {corridor, streets[corridor].length / 2});
    if (id.isEmpty())
        return (segment.isJunction ? tr("Junction %1, crossing") : tr("Road %1, crossing"))
            .arg(toQt(segment.id));
    return (segment.isJunction ? tr("Junction %1, road %2") : tr("Road %1, lane %2"))
        .arg(toQt(segment.id), id);
}

QString TrafficWords::shortLane(const History &history, CorridorPlace place)
{
    const Streets &streets = *history.traffic()->streets;
    const Segment &segment = streets[streets[place.corridor].segment];
    const QString id = laneIdAt(history, place);
    return (segment.isJunction ? tr("J%1 · %2") : tr("%1 · %2"))
        .arg(toQt(segment.id), id.isEmpty() ? tr("walk") : id);
}

} // namespace twinlane
