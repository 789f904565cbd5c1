#include "core/twin/Analysis.h"

#include "core/twin/Verdict.h"
#include "core/twin/Vicinity.h"

#include <unordered_map>

namespace twinlane::twin {

namespace {

class Analyst
{
public:
    Analyst(const Survey &survey, const RoadNetwork &network, const Frames &frames)
        : m_survey(survey),
          m_network(network),
          m_frames(frames),
          m_vicinity(network, frames),
          m_result{.criteria = survey.criteria, .problems = survey.problems}
    {
    }

    Analysis analyse() &&
    {
        for (std::size_t set = 0; set < m_survey.sets.size(); ++set)
            addPoints(set);
        for (const Mark &mark : m_survey.marks)
            addMark(mark);
        for (const Tape &tape : m_survey.tapes)
            addTape(tape);
        fit();
        for (PointResult &point : m_result.points) {
            locateByTape(point);
            grade(point);
        }
        m_result.verdict = verdictOn(m_result);
        return std::move(m_result);
    }

private:
    using Ids = std::unordered_map<std::string, std::size_t>;

    /// One end of a distance.
    struct End {
        Vec3 place;
        bool hasHeight = false;
    };

    void report(const Problem &problem)
    {
        // A wrong system would otherwise be reported for each of thousands of rows.
        constexpr int mostAlike = 5;
        if (++m_reported[problem.code()] <= mostAlike)
            m_result.problems.add(problem);
    }

    /// Returns whether the id was free.
    template <class Results, class Item>
    bool claim(Ids &ids, const Results &earlier, Item Results::value_type::*item, const Item &newest)
    {
        const auto [entry, isNew] = ids.try_emplace(newest.id, earlier.size());
        if (!isNew)
            report({Severity::Blocking,
                    Message("twin.duplicate-id", "duplicate id: %1 is used on line %2 already"),
                    newest.source.where,
                    {newest.id, std::to_string((earlier[entry->second].*item).source.where.line)}});
        return isNew;
    }

    void addPoints(std::size_t index)
    {
        const PointSet &set = m_survey.sets[index];
        const std::optional<Problem> fault = m_frames.faultOf(set.datum.system, set.source.where);
        if (fault && !set.points.empty())
            report(*fault);
        else if (set.datum.system != localSystem
                 && geo::givesOnlyOrigin(m_frames.map().georeference().system))
            report({Severity::Warning,
                    Message("twin.assumed-projection",
                            "the map's geoReference gives only an origin, so transverse Mercator is assumed"),
                    m_frames.roadFile()});
        for (const Point &point : set.points) {
            const bool isFree = claim(m_pointIds, m_result.points, &PointResult::point, point);
            PointResult &result = m_result.points.emplace_back(PointResult{point, index});
            if (isFree && !fault)
                place(result, set);
        }
    }

    void place(PointResult &result, const PointSet &set)
    {
        const Point &point = result.point;
        const std::optional<Vec2> at = m_frames.toMap(set.datum.system, point.at);
        if (!at || !m_vicinity.holds(at)) {
            report(m_vicinity.whyFar(point.id, set.datum.system, point.at, point.source.where));
            return;
        }
        if (!point.height) {
            result.place = withZ(*at, levelNear(m_network, *at));
            return;
        }
        const Frames::Heights heights = m_frames.heightsAt(set.datum, *at, set.source.where);
        if (heights.doubt)
            report(*heights.doubt);
        const double z = *point.height * heights.scale + heights.shift;
        result.place = withZ(*at, z);
        constexpr double edge = 0.001;
        if (const std::optional<Located> below = m_network.index().locate(*at, {.z = z}, edge))
            result.heightError = z - below->surface.z;
    }

    void addMark(const Mark &mark)
    {
        const bool isFree = claim(m_markIds, m_result.marks, &MarkResult::mark, mark);
        const bool isNear = m_vicinity.holds(mark.at);
        MarkResult &result = m_result.marks.emplace_back(MarkResult{
            mark, withZ(mark.at, mark.z || !isNear ? mark.z.value_or(0.0) : levelNear(m_network, mark.at))});
        if (!isNear)
            report(m_vicinity.whyFar(mark.id, {}, mark.at, mark.source.where));
        const auto named = m_pointIds.find(mark.id);
        if (!isFree || named == m_pointIds.end())
            return;
        result.point = named->second;
        PointResult &point = m_result.points[named->second];
        point.mark = m_result.marks.size() - 1;
        if (point.place && isNear)
            point.before = point.place->xy() - mark.at;
    }

    /// Where the map has it: at its mark, or else at its surveyed coordinates.
    std::optional<End> endNamed(const std::string &id, const SourceLocation &where)
    {
        if (const auto named = m_markIds.find(id); named != m_markIds.end()) {
            const MarkResult &mark = m_result.marks[named->second];
            const PointResult *point = mark.point ? &m_result.points[*mark.point] : nullptr;
            if (!mark.mark.z && point && point->place && point->point.height)
                return End{withZ(mark.mark.at, point->place->z), true};
            return End{mark.place, mark.mark.z.has_value()};
        }
        if (const auto named = m_pointIds.find(id); named != m_pointIds.end()) {
            const PointResult &point = m_result.points[named->second];
            return point.place ? std::optional(End{*point.place, point.point.height.has_value()})
                               : std::nullopt;
        }
        report({Severity::Blocking,
                Message("twin.unknown-landmark", "unknown landmark: no mark or point has the id %1"),
                where,
                {id}});
        return std::nullopt;
    }

    void addTape(const Tape &tape)
    {
        TapeResult &result = m_result.tapes.emplace_back(TapeResult{tape});
        const std::optional<End> from = endNamed(tape.from, tape.source.where);
        const std::optional<End> to = endNamed(tape.to, tape.source.where);
        if (tape.from == tape.to)
            report({Severity::Blocking,
                    Message("twin.same-ends", "the distance runs from %1 to itself"),
                    tape.source.where,
                    {tape.from}});
        if (!from || !to || tape.from == tape.to)
            return;
        const bool slopes = m_survey.criteria.tape == TapeKind::Slope && from->hasHeight && to->hasHeight;
        const double rise = slopes ? to->place.z - from->place.z : 0.0;
        result.from = from->place;
        result.to = to->place;
        result.inMap = std::hypot((to->place - from->place).xy().length(), rise);
        result.level = std::sqrt(std::max(tape.length * tape.length - rise * rise, 0.0));
        result.grade = gradeOf(result.error(), m_survey.criteria.distanceTolerance);
        for (const std::string *id : {&tape.from, &tape.to}) {
            if (const auto point = m_pointIds.find(*id); point != m_pointIds.end())
                m_result.points[point->second].tapes.push_back(m_result.tapes.size() - 1);
        }
    }

    void fit()
    {
        const std::vector<Pair> pairs = m_result.pairs();
        if (pairs.empty())
            return;
        const Mark &first = std::ranges::find_if(m_result.marks, [](const MarkResult &mark) {
                                return mark.point.has_value();
                            })->mark;
        if (pairs.size() < 3) {
            report(tooFewPairs(pairs.size(), first.source.where));
            return;
        }
        const Fit &fit = m_result.fit.emplace(fitRobustly(pairs, m_survey.criteria.fit, m_result.harmless()));
        std::vector<Vec2> inliers;
        std::size_t next = 0;
        for (PointResult &point : m_result.points) {
            if (!point.before)
                continue;
            point.after = pairs[next].surveyed - fit.motion(pairs[next].mark);
            point.leftOut = fit.leftOut[next];
            point.isOutlier = fit.isOutlier[next];
            if (!point.isOutlier)
                inliers.push_back(pairs[next].mark);
            ++next;
        }
        if (spreadOf(inliers).isCollinear())
            report({Severity::Warning,
                    Message("twin.collinear", "the marked points, from %1 on, are collinear, so the fit says "
                                              "little about the map away from their line; mark one off it"),
                    first.source.where,
                    {first.id}});
        else if (fit.rms > m_survey.criteria.positionTolerance && mirroredRms(pairs) < fit.rms / 10)
            report({Severity::Blocking,
                    Message("twin.mirrored", "the marks, from %1 on, are a mirror image of their points, so "
                                             "their x and y look swapped"),
                    first.source.where,
                    {first.id}});
    }

    [[nodiscard]] double mirroredRms(std::vector<Pair> pairs) const
    {
        for (Pair &pair : pairs)
            pair.mark = swapped(pair.mark);
        return fitRobustly(pairs, m_survey.criteria.fit, m_result.harmless()).rms;
    }

    void locateByTape(PointResult &point)
    {
        std::vector<Range> ranges;
        std::set<std::string_view> landmarks;
        for (const std::size_t index : point.tapes) {
            const TapeResult &tape = m_result.tapes[index];
            const bool startsHere = tape.tape.from == point.point.id;
            ranges.push_back({(startsHere ? tape.to : tape.from).xy(), tape.level});
            landmarks.insert(startsHere ? tape.tape.to : tape.tape.from);
        }
        if (landmarks.size() < 3 || !point.place)
            return;
        point.fix = trilaterate(ranges, point.place->xy() - point.before.value_or(Vec2{}),
                                m_survey.criteria.tapePrecision);
        if (point.fix->isWeak)
            report({Severity::Warning,
                    Message("twin.weak-layout",
                            "the layout of the landmarks of %1 is too weak to tell where it is: they are "
                            "nearly collinear, or all lie in one direction; tape one from another side"),
                    m_result.tapes[point.tapes.front()].tape.source.where,
                    {point.point.id},
                    point.place});
    }

    void grade(PointResult &point) const
    {
        point.grade = std::max(gradeOf(point.heightError, m_survey.criteria.heightTolerance),
                               gradeOf(point.offset(), m_survey.criteria.positionTolerance));
        for (const std::size_t tape : point.tapes)
            point.grade = std::max(point.grade, m_result.tapes[tape].grade);
    }

    const Survey &m_survey;
    const RoadNetwork &m_network;
    const Frames &m_frames;
    Vicinity m_vicinity;
    Analysis m_result;
    Ids m_pointIds;
    Ids m_markIds;
    std::map<std::string_view, int> m_reported;
};

} // namespace

std::vector<Pair> Analysis::pairs() const
{
    std::vector<Pair> all;
    for (const PointResult &point : points) {
        if (point.before && point.place && point.mark)
            all.push_back({marks[*point.mark].mark.at, point.place->xy()});
    }
    return all;
}

Problem tooFewPairs(std::size_t count, const SourceLocation &where)
{
    return {Severity::Warning,
            Message("twin.too-few", "too few points for a fit: it needs at least three that have a mark of "
                                    "the same id, and there are %1"),
            where,
            {std::to_string(count)}};
}

Analysis analyse(const Survey &survey, const RoadNetwork &network, const Frames &frames)
{
    return Analyst(survey, network, frames).analyse();
}

} // namespace twinlane::twin
