#include "core/twin/Correction.h"

#include "core/twin/Vicinity.h"

#include <unordered_map>

namespace twinlane::twin {

Georeference corrected(const Survey &survey, const Analysis &analysis, const Frames &frames)
{
    if (!analysis.fit)
        throw Refusal(tooFewPairs(analysis.pairs().size(), survey.source.where));
    if (const Problem *mirrored = analysis.problems.find("twin.mirrored"))
        throw Refusal(*mirrored);
    const Similarity &motion = analysis.fit->motion;
    Georeference result = frames.map().georeference();
    result.offset = withZ(result.toSystem(motion.shift) * (1 / motion.scale), result.offset.z);
    result.heading = signedAngle(result.heading + motion.rotation);
    if (survey.criteria.fit == FitKind::Rigid)
        return result;
    // OpenDRIVE's offset has no scale, so the system's unit carries it.
    result.system = geo::withUnitScaled(result.system, motion.scale);
    const Vec2 probe = analysis.fit->middle;
    const std::optional<Vec2> before = frames.map().toGeodetic(motion(probe));
    const std::optional<Vec2> after =
        before ? MapProjection(result).toMap(before->y, before->x) : std::nullopt;
    if (!after || (*after - probe).length() > 0.01
        || std::ranges::any_of(survey.sets,
                               [](const PointSet &set) { return set.datum.system == localSystem; }))
        throw Refusal(Message("twin.no-scale", "a scale can be stored only in a geoReference, for points in "
                                               "a named coordinate system; use a rigid fit"),
                      frames.roadFile());
    return result;
}

std::pair<Georeference, Anchoring> georeferenceFrom(const Survey &survey, const RoadNetwork &network)
{
    const Georeference &old = network.map().georeference;
    const Frames frames(old, {});
    std::vector<std::pair<const Point *, Vec2>> geodetic;
    const PointSet *first = nullptr;
    for (const PointSet &set : survey.sets) {
        for (const Point &point : set.points) {
            if (const std::optional<Vec2> place = frames.system(set.datum.system).toGeodetic(point.at)) {
                geodetic.emplace_back(&point, *place);
                first = first ? first : &set;
            }
        }
    }
    if (!first)
        throw Refusal(
            Message("twin.no-points", "a georeference needs a surveyed point in a known coordinate system"),
            survey.source.where);

    Georeference result{geo::localSystemAt(geodetic.front().second), {.z = old.offset.z}};
    const geo::System local(result.system);
    std::unordered_map<std::string_view, Vec2> marks;
    for (const Mark &mark : survey.marks)
        marks.emplace(mark.id, mark.at);
    std::vector<Pair> pairs;
    std::vector<Vec2> places;
    for (const auto &[point, place] : geodetic) {
        places.push_back(local.fromGeodetic(place).value_or(Vec2{}));
        if (const auto mark = marks.find(point->id); mark != marks.end())
            pairs.push_back({mark->second, places.back()});
    }
    if (!pairs.empty()) {
        const Similarity motion =
            fitRobustly(pairs, FitKind::Rigid, std::min(survey.criteria.positionTolerance, 0.1)).motion;
        return {{result.system, withZ(motion.shift, old.offset.z), motion.rotation}, Anchoring::Marks};
    }
    if (!frames.system(first->datum.system).isGeographic()
        && Vicinity(network, frames).holds(old.toMap(geodetic.front().first->at)))
        return {{first->datum.system, old.offset, old.heading}, Anchoring::Coordinates};
    const Bounds &bounds = network.index().bounds();
    result.offset =
        withZ(spreadOf(places).middle - (bounds.isEmpty() ? Vec2{} : bounds.center().xy()), old.offset.z);
    return {result, Anchoring::Middle};
}

} // namespace twinlane::twin
