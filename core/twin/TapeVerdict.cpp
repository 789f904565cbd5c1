// The part of a verdict that asks whose fault a wrong distance is: the map's, a point's, a landmark's or the
// tape's.

#include "core/base/Text.h"
#include "core/twin/Verdict.h"

#include <unordered_map>
#include <utility>

namespace twinlane::twin {

namespace {

class TapeJudge
{
public:
    TapeJudge(const Analysis &analysis, Findings &findings)
        : m_analysis(analysis), m_criteria(analysis.criteria), m_findings(findings)
    {
        for (const TapeResult &tape : analysis.tapes) {
            for (const std::string *id : {&tape.tape.from, &tape.tape.to})
                m_ends[*id].add(tape, otherEnd(tape, *id));
            m_checked += tape.grade == Grade::Unchecked ? 0 : 1;
            if (tape.grade == Grade::Fail)
                m_failing.push_back(&tape);
        }
        std::ranges::stable_sort(m_failing, std::greater(), [](const TapeResult *tape) {
            return std::abs(tape->error().value_or(0.0));
        });
    }

    void judge()
    {
        if (m_failing.empty()) {
            if (m_checked > 0)
                m_findings.add(Outcome::Aligned,
                               Message("verdict.tapes-pass",
                                       "every taped distance matches the map's within %1; distances: %2"),
                               {lengthText(m_criteria.distanceTolerance), std::to_string(m_checked)});
            return;
        }
        const TapeResult &worst = *m_failing.front();
        m_findings.add(Outcome::SingleFaults,
                       worst.error() > 0.0
                           ? Message("verdict.worst-long", "%1 to %2 is %3 longer in the map than on the "
                                                           "tape; distances beyond the tolerance: %4 of %5")
                           : Message("verdict.worst-short", "%1 to %2 is %3 shorter in the map than on the "
                                                            "tape; distances beyond the tolerance: %4 of %5"),
                       {worst.tape.from, worst.tape.to, lengthText(worst.error().value_or(0.0)),
                        std::to_string(m_failing.size()), std::to_string(m_checked)},
                       worst.tape.source);
        if (judgeScale())
            return;
        judgeWholeMap();
        std::unordered_map<std::string_view, const PointResult *> points;
        for (const PointResult &point : m_analysis.points)
            points.emplace(point.point.id, &point);
        for (const TapeResult *tape : m_failing) {
            if (m_explained.contains(tape->tape.from) || m_explained.contains(tape->tape.to))
                continue;
            const std::string &station = points.contains(tape->tape.to) && !points.contains(tape->tape.from)
                                             ? tape->tape.to
                                             : tape->tape.from;
            judge(*tape, station, points.contains(station) ? points.at(station) : nullptr);
        }
    }

private:
    /// The other ends of the distances at one point or landmark.
    struct Partners {
        std::set<std::string_view> passing;
        std::map<std::string_view, const TapeResult *> failing;
        /// The columns of the passing distances' normal matrix.
        Vec2 firstColumn{1e-6, 0.0};
        Vec2 secondColumn{0.0, 1e-6};
        std::optional<std::size_t> accusers;

        void add(const TapeResult &tape, std::string_view other)
        {
            if (tape.grade == Grade::Fail)
                failing.emplace(other, &tape);
            if (tape.grade != Grade::Pass || !passing.insert(other).second)
                return;
            const Vec2 along = directionOf(tape);
            firstColumn = firstColumn + along * along.x;
            secondColumn = secondColumn + along * along.y;
        }

        /// Whether the passing distances hold this end in place along the tape. Two in a line leave it free
        /// to move across them.
        [[nodiscard]] bool pin(const TapeResult &tape) const
        {
            constexpr double mostDilution = 3.0;
            const Vec2 across = directionOf(tape).left();
            const double variance = across.dot(firstColumn * across.x + secondColumn * across.y)
                                    / firstColumn.cross(secondColumn);
            return passing.size() >= 2 && variance <= mostDilution * mostDilution;
        }
    };

    static Vec2 directionOf(const TapeResult &tape) { return direction((tape.to - tape.from).xy().angle()); }

    static const std::string &otherEnd(const TapeResult &tape, const std::string &id)
    {
        return tape.tape.from == id ? tape.tape.to : tape.tape.from;
    }

    /// Where its distances put it, if they agree on one place.
    [[nodiscard]] std::optional<Pair> agreedPlaceOf(const PointResult &point) const
    {
        if (!point.fix || !point.place || point.fix->isWeak
            || point.fix->misfit > m_criteria.distanceTolerance)
            return std::nullopt;
        return Pair{point.fix->place, point.place->xy()};
    }

    /// Returns whether one factor explains every distance.
    bool judgeScale()
    {
        double products = 0.0;
        double squares = 0.0;
        for (const TapeResult &tape : m_analysis.tapes) {
            products += tape.error().value_or(0.0) * tape.tape.length;
            squares += tape.inMap ? tape.tape.length * tape.tape.length : 0.0;
        }
        const double excess = products / squares;
        const auto isExplained = [&](const TapeResult &tape) {
            return !tape.inMap
                   || std::abs(tape.error().value_or(0.0) - excess * tape.tape.length)
                          <= m_criteria.distanceTolerance / 2;
        };
        if (m_failing.size() < 3 || !std::ranges::all_of(m_analysis.tapes, isExplained))
            return false;
        m_findings.add(Outcome::Undecided,
                       Message("verdict.tape-scale",
                               "every distance is off by the same %1%; the data cannot tell "
                               "whether the map's scale is wrong, or the tape's length or unit"),
                       {formatRounded(std::abs(excess) * 100, 2)});
        return true;
    }

    /// A displaced map moves every point's taped place alike.
    void judgeWholeMap()
    {
        std::vector<Pair> pairs;
        std::vector<std::string_view> ids;
        for (const PointResult &point : m_analysis.points) {
            // A marked point's distances run from its mark, which moves with the map.
            if (const std::optional<Pair> pair = point.mark ? std::nullopt : agreedPlaceOf(point)) {
                pairs.push_back(*pair);
                ids.emplace_back(point.point.id);
            }
        }
        if (pairs.size() < 2)
            return;
        const Fit fit = fitRobustly(pairs, FitKind::Rigid, m_analysis.harmless());
        std::size_t moved = 0;
        std::set<std::string_view> landmarks; // One alone may simply be misplaced.
        for (std::size_t i = 0; i < ids.size(); ++i) {
            if (fit.isOutlier[i] || m_ends[ids[i]].failing.empty())
                continue;
            ++moved;
            for (const auto &[landmark, tape] : m_ends[ids[i]].failing)
                landmarks.insert(landmark);
        }
        if (moved < 2 || landmarks.size() < 2 || fit.maxBefore <= m_criteria.positionTolerance
            || fit.max > std::max(m_criteria.positionTolerance, m_criteria.distanceTolerance)
            || fit.rms > fit.rmsBefore / 3)
            return;
        if (!m_analysis.fit || m_analysis.fit->maxBefore <= m_criteria.positionTolerance)
            describeMotion(fit, m_criteria.positionTolerance, m_findings);
        else
            m_findings.add(
                Outcome::Displaced,
                Message("verdict.tapes-displaced", "the distances of %1 points also show a displaced map"),
                {std::to_string(moved)});
        for (std::size_t i = 0; i < ids.size(); ++i) {
            if (!fit.isOutlier[i])
                m_explained.insert(ids[i]);
        }
        m_soundPoints = fit.inliers;
    }

    /// Whether the rest of the map is known to be right, or known to be off in another way.
    [[nodiscard]] bool hasWitnesses()
    {
        if (!m_soundPoints) {
            m_soundPoints = std::ranges::count_if(m_analysis.points, [this](const PointResult &point) {
                const Partners &partners = m_ends[point.point.id];
                return gradeOf(point.offset(), m_criteria.positionTolerance) == Grade::Pass
                       || (partners.passing.size() >= 2 && partners.failing.empty());
            });
        }
        return *m_soundPoints >= 2;
    }

    void judge(const TapeResult &tape, const std::string &station, const PointResult *point)
    {
        const std::string &landmark = otherEnd(tape, station);
        const Partners &here = m_ends[station];
        Partners &there = m_ends[landmark];
        if (!there.accusers)
            there.accusers = std::ranges::count_if(
                there.failing, [this](const auto &other) { return m_ends[other.first].pin(*other.second); });
        const std::string error = lengthText(tape.error().value_or(0.0));
        const bool isAlone = here.failing.size() == 1 && there.failing.size() == 1;
        if (*there.accusers >= 2 && !there.pin(tape)) {
            m_explained.insert(landmark);
            m_findings.add(Outcome::SingleFaults,
                           Message("verdict.landmark", "the landmark %1 is misplaced in the map: it is wrong "
                                                       "from %2 points whose other distances are right"),
                           {landmark, std::to_string(*there.accusers)}, tape.tape.source);
        } else if (here.passing.contains(landmark) || (isAlone && here.pin(tape) && there.pin(tape))) {
            m_findings.add(
                Outcome::SingleFaults,
                Message(
                    "verdict.reading",
                    "the tape reading from %1 to %2 is wrong by %3: other distances confirm both its ends"),
                {station, landmark, error}, tape.tape.source);
        } else if (here.pin(tape) && here.failing.size() < here.passing.size()) {
            m_findings.add(
                Outcome::SingleFaults,
                Message(
                    "verdict.landmark-or-reading",
                    "%1 is confirmed by its other distances, so the %3 are the fault of the landmark %2 or "
                    "of that one reading; the data cannot tell which until %2 is taped from more points"),
                {station, landmark, error}, tape.tape.source);
        } else if (here.failing.size() == 1) {
            m_findings.add(
                Outcome::Undecided,
                Message("verdict.unconfirmed",
                        "no other distance confirms %1 in the direction of %2, so the data cannot tell "
                        "whether the %3 are the fault of the map, the point, the landmark or the tape"),
                {station, landmark, error}, tape.tape.source);
        } else {
            m_explained.insert(station);
            judgeStation(tape, station, point);
        }
    }

    void judgeStation(const TapeResult &tape, const std::string &station, const PointResult *point)
    {
        if (!point || !point->fix || point->fix->isWeak) {
            m_findings.add(Outcome::Undecided,
                           Message("verdict.few-tapes",
                                   "the distances from %1 are too few, or too weakly laid out, to "
                                   "tell whether the map, the point or the tape is wrong"),
                           {station}, tape.tape.source);
            return;
        }
        const std::optional<Pair> agreed = agreedPlaceOf(*point);
        if (!agreed && std::exchange(m_hasInconsistent, true)) {
            m_findings.add(
                Outcome::Undecided,
                Message("verdict.inconsistent-too", "nor does any place fit those from %1, by up to %2"),
                {station, lengthText(point->fix->misfit)}, point->point.source);
            return;
        }
        if (!agreed) {
            m_findings.add(Outcome::Undecided,
                           Message("verdict.inconsistent",
                                   "no place fits all the distances from %1, by up to %2, so neither a "
                                   "shifted map nor a bad point explains them: landmarks or readings are "
                                   "wrong, and the data cannot tell which"),
                           {station, lengthText(point->fix->misfit)}, point->point.source);
            return;
        }
        const std::string distance =
            lengthText((agreed->surveyed - point->before.value_or(Vec2{}) - agreed->mark).length());
        if (hasWitnesses())
            m_findings.add(Outcome::SingleFaults,
                           Message("verdict.point",
                                   "the distances from %1 agree on a place %2 away, unlike other points': "
                                   "the tape is right, and that point is wrong, or all its landmarks alike"),
                           {station, distance}, point->point.source);
        else
            m_findings.add(
                Outcome::Undecided,
                Message("verdict.point-or-map",
                        "the distances from %1 agree on a place %2 away, so the tape is right; the data "
                        "cannot tell a shifted map from a bad point until more points are taped"),
                {station, distance}, point->point.source);
    }

    const Analysis &m_analysis;
    const Criteria &m_criteria;
    Findings &m_findings;
    std::unordered_map<std::string_view, Partners> m_ends;
    std::vector<const TapeResult *> m_failing; ///< The worst first.
    std::size_t m_checked = 0;
    bool m_hasInconsistent = false;
    std::set<std::string_view> m_explained;
    std::optional<std::size_t> m_soundPoints;
};

} // namespace

void judgeTapes(const Analysis &analysis, Findings &findings)
{
    TapeJudge(analysis, findings).judge();
}

} // namespace twinlane::twin
