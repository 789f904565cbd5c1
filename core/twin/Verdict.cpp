#include "core/twin/Verdict.h"

#include "core/base/Text.h"

namespace twinlane::twin {

namespace {

constexpr int mostAlike = 5;

using Points = std::vector<const PointResult *>;

/// Those that have the error, the worst first.
Points rankedBy(const Analysis &analysis,
                const std::function<std::optional<double>(const PointResult &)> &errorOf)
{
    Points points;
    for (const PointResult &point : analysis.points) {
        if (errorOf(point))
            points.push_back(&point);
    }
    std::ranges::stable_sort(points, std::greater(), [&](const PointResult *point) {
        return std::abs(errorOf(*point).value_or(0.0));
    });
    return points;
}

void judgeFewMarks(const Points &marked, double tolerance, Findings &findings)
{
    const PointResult &worst = *marked.front();
    if (gradeOf(worst.offset(), tolerance) == Grade::Pass)
        findings.add(Outcome::Aligned,
                     Message("verdict.few-marks-pass", "the map shows every marked point within %1, but they "
                                                       "are too few to vouch for the rest of it"),
                     {lengthText(tolerance)});
    else
        findings.add(Outcome::Undecided,
                     Message("verdict.few-marks",
                             "the map shows %1 %2 from where it was surveyed; with fewer than three marked "
                             "points the data cannot tell a shifted map from a bad point"),
                     {worst.point.id, lengthText(worst.offset().value_or(0.0))}, worst.point.source);
}

/// For inliers that the fit does not bring within the tolerance.
void judgeScatter(const Analysis &analysis, const Fit &fit, Findings &findings)
{
    const double tolerance = analysis.criteria.positionTolerance;
    const Fit scaled = fitRobustly(analysis.pairs(), FitKind::Similarity, analysis.harmless());
    if (scaled.max <= tolerance && scaled.inliers >= fit.inliers)
        findings.add(
            Outcome::Displaced,
            Message(
                "verdict.needs-scale",
                "the map's scale is off by %1 ppm, which a rigid fit cannot mend; choose a similarity fit"),
            {formatRounded(std::abs(scaled.motion.scale - 1) * 1e6, 0)});
    else
        findings.add(Outcome::Undecided,
                     Message("verdict.scatter",
                             "even after the fit, marked points are up to %1 off; the data cannot tell "
                             "whether the map is distorted or several points are bad, so mark more"),
                     {lengthText(fit.max)});
}

void judgeOutliers(const Analysis &analysis, Findings &findings)
{
    const double tolerance = analysis.criteria.positionTolerance;
    Points outliers = rankedBy(analysis, &PointResult::residual);
    std::erase_if(outliers, [](const PointResult *point) { return !point->isOutlier; });
    std::vector<Pair> pairs;
    for (const PointResult *point : outliers) {
        const Vec2 surveyed = point->place.value_or(Vec3{}).xy();
        pairs.push_back({surveyed - point->before.value_or(Vec2{}), surveyed});
    }
    const Fit own = pairs.size() < 3 ? Fit() : fitRobustly(pairs, FitKind::Rigid, analysis.harmless());
    const bool areAlike = own.inliers >= 3 && own.max <= tolerance && own.rmsLeftOut < own.rmsBefore / 5;
    if (areAlike) {
        const PointResult &first = *outliers[static_cast<std::size_t>(std::ranges::find(own.isOutlier, false)
                                                                      - own.isOutlier.begin())];
        findings.add(
            Outcome::Undecided,
            Message("verdict.part",
                    "%1 points, such as %2, are about %3 off the others, all alike; the data cannot tell a "
                    "displaced part of the map from points that were surveyed from another base"),
            {std::to_string(own.inliers), first.point.id, lengthText(first.residual().value_or(0.0))},
            first.point.source);
    }
    for (std::size_t i = 0; i < outliers.size(); ++i) {
        if (!areAlike || own.isOutlier[i])
            findings.add(gradeOf(outliers[i]->offset(), tolerance) == Grade::Fail ? Outcome::SingleFaults
                                                                                  : Outcome::Aligned,
                         Message("verdict.blunder",
                                 "%1 is a blunder, %2 from where the other points put it: its mark "
                                 "or its coordinates are wrong, and the fit leaves it out"),
                         {outliers[i]->point.id, lengthText(outliers[i]->residual().value_or(0.0))},
                         outliers[i]->point.source);
    }
}

/// A pass says nothing of what was never compared.
void noteUnchecked(const Analysis &analysis, Findings &findings)
{
    const auto isIdle = [](const PointResult &point) {
        return point.place && point.grade == Grade::Unchecked;
    };
    if (const auto first = std::ranges::find_if(analysis.points, isIdle); first != analysis.points.end())
        findings.add(Outcome::NoData,
                     Message("verdict.unchecked", "points that were not checked, having no mark, no distance "
                                                  "and no height over a road: %1, such as %2"),
                     {std::to_string(std::ranges::count_if(analysis.points, isIdle)), first->point.id},
                     first->point.source);
    const auto isOffRoad = [](const PointResult &point) {
        return point.grade != Grade::Unchecked && point.place && point.point.height && !point.heightError;
    };
    if (const auto first = std::ranges::find_if(analysis.points, isOffRoad); first != analysis.points.end())
        findings.add(Outcome::NoData,
                     Message("verdict.off-road", "heights that were not checked, since the map has no "
                                                 "surface off its roads: %1, such as that of %2"),
                     {std::to_string(std::ranges::count_if(analysis.points, isOffRoad)), first->point.id},
                     first->point.source);
    const auto tellsPosition = [](const PointResult &point) { return point.before || !point.tapes.empty(); };
    if (std::ranges::any_of(analysis.points,
                            [](const PointResult &point) { return point.heightError.has_value(); })
        && std::ranges::none_of(analysis.points, tellsPosition))
        findings.add(
            Outcome::NoData,
            Message("verdict.no-positions", "positions were not checked; that needs marks or distances"), {});
}

} // namespace

Problem Verdict::headline() const
{
    constexpr std::array headlines{
        Message("verdict.no-data", "there is nothing to compare yet"),
        Message("verdict.aligned", "the map matches the site wherever the two were compared"),
        Message("verdict.single-faults",
                "single points or landmarks are off, while the others agree with the map"),
        Message("verdict.undecided", "the map and the site disagree, and the data cannot tell why"),
        Message("verdict.displaced", "the map as a whole is out of place")};
    return {Severity::Warning, headlines.at(static_cast<std::size_t>(outcome))};
}

void Findings::add(Outcome outcome, Message message, std::vector<std::string> arguments,
                   const Source &subject)
{
    m_verdict.outcome = std::max(m_verdict.outcome, outcome);
    if (++m_counts[message.code] <= mostAlike)
        m_verdict.findings.push_back(
            {outcome, {Severity::Warning, message, subject.where, std::move(arguments)}, subject.path});
}

Verdict Findings::take() &&
{
    for (const auto &[code, count] : m_counts) {
        std::vector<Finding> &all = m_verdict.findings;
        const auto isAlike = [wanted = code](const Finding &finding) {
            return finding.words.code() == wanted;
        };
        const auto after = std::find_if_not(std::ranges::find_if(all, isAlike), all.end(), isAlike);
        if (count > mostAlike)
            all.insert(after, {(after - 1)->outcome,
                               {Severity::Warning,
                                Message("verdict.more", "more like these: %1"),
                                {},
                                {std::to_string(count - mostAlike)}}});
    }
    return std::move(m_verdict);
}

void describeMotion(const Fit &fit, double tolerance, Findings &findings)
{
    const Vec2 shift = fit.middle - fit.motion(fit.middle);
    const bool isTurned = std::abs(fit.motion.rotation) * fit.radius > tolerance / 4;
    const bool isScaled = std::abs(fit.motion.scale - 1) * fit.radius > tolerance / 4;
    std::vector<std::string> arguments{lengthText(shift.length()),
                                       formatRounded(std::abs(fit.motion.rotation) * 180 / pi, 3),
                                       std::to_string(fit.inliers), lengthText(fit.max)};
    if (isTurned && shift.length() > tolerance / 4)
        findings.add(
            Outcome::Displaced,
            Message(
                "verdict.shifted-turned",
                "the map is shifted by %1 and turned by %2°; allowing for that, %3 points agree within %4"),
            std::move(arguments));
    else if (isTurned)
        findings.add(Outcome::Displaced,
                     Message("verdict.turned", "the map is turned by %2° about the points' middle, which is "
                                               "%1 off; allowing for that, %3 points agree within %4"),
                     std::move(arguments));
    else if (shift.length() > tolerance / 4 || !isScaled)
        findings.add(Outcome::Displaced,
                     Message("verdict.shifted", "the map is shifted by %1, and hardly turned (%2°); allowing "
                                                "for that, %3 points agree within %4"),
                     std::move(arguments));
    if (isScaled)
        findings.add(Outcome::Displaced, Message("verdict.scaled", "the map's scale is off by %1 ppm"),
                     {formatRounded(std::abs(fit.motion.scale - 1) * 1e6, 0)});
}

void judgeMarks(const Analysis &analysis, Findings &findings)
{
    const double tolerance = analysis.criteria.positionTolerance;
    if (!analysis.fit) {
        if (const Points marked = rankedBy(analysis, &PointResult::offset); !marked.empty())
            judgeFewMarks(marked, tolerance, findings);
        return;
    }
    const Fit &fit = *analysis.fit;
    // With three points, a fit spreads one blunder over all. It counts only if it leaves next to nothing.
    const bool explains = fit.max <= tolerance && (fit.inliers > 3 || fit.maxLeftOut < fit.maxBefore / 2);
    if (fit.maxBefore <= tolerance)
        findings.add(Outcome::Aligned,
                     Message("verdict.marks-pass",
                             "the map shows %1 marked points within %2 of where they were surveyed"),
                     {std::to_string(fit.inliers), lengthText(fit.maxBefore)});
    else if ((explains && fit.rms < fit.rmsBefore * 0.8)
             || (fit.inliers > 3 && fit.rmsLeftOut < fit.rmsBefore / 2))
        describeMotion(fit, tolerance, findings);
    else if (fit.max <= tolerance)
        findings.add(Outcome::Undecided,
                     Message("verdict.borderline",
                             "marked points are up to %1 off; the data cannot tell a slightly "
                             "displaced map from a bad point or the marks' own scatter"),
                     {lengthText(fit.maxBefore)});
    if (fit.maxBefore > tolerance && fit.max > tolerance)
        judgeScatter(analysis, fit, findings);
    judgeOutliers(analysis, findings);
}

void judgeHeights(const Analysis &analysis, Findings &findings)
{
    const double tolerance = analysis.criteria.heightTolerance;
    const Points points = rankedBy(analysis, &PointResult::heightError);
    if (points.empty())
        return;
    std::vector<double> errors;
    for (const PointResult *point : points)
        errors.push_back(point->heightError.value_or(0.0));
    if (std::abs(errors.front()) <= tolerance) {
        findings.add(Outcome::Aligned,
                     Message("verdict.heights-pass",
                             "every height is within %1 of the map's surface; points on it: %2"),
                     {lengthText(errors.front()), std::to_string(errors.size())});
        return;
    }
    const auto countNear = [&](double level) {
        return static_cast<std::size_t>(std::ranges::count_if(
            errors, [&](double error) { return std::abs(error - level) <= tolerance; }));
    };
    std::vector<double> sorted = errors;
    std::ranges::sort(sorted);
    const double median = sorted[sorted.size() / 2];
    const bool isLifted = std::abs(median) > tolerance && countNear(median) >= 3
                          && countNear(median) > 2 * countNear(0.0) && 2 * countNear(median) > errors.size();
    if (isLifted)
        findings.add(
            Outcome::Displaced,
            median > 0.0
                ? Message("verdict.map-low", "%1 points lie about %2 above the map's surface: the map is too "
                                             "low as a whole, or its heights count from another level")
                : Message("verdict.map-high", "%1 points lie about %2 below the map's surface: the map is "
                                              "too high as a whole, or its heights count from another level"),
            {std::to_string(countNear(median)), lengthText(median)});
    const double level = isLifted ? median : 0.0;
    const std::size_t agreeing = countNear(level);
    const bool othersAgree = agreeing >= 2 && 2 * agreeing > errors.size();
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (std::abs(errors[i] - level) <= tolerance || std::abs(errors[i]) <= tolerance)
            continue;
        const std::array messages{
            Message("verdict.below-alone", "%1 lies %2 below the map's surface; too few other heights agree "
                                           "to tell whether the map or the point is wrong"),
            Message("verdict.above-alone", "%1 lies %2 above the map's surface; too few other heights agree "
                                           "to tell whether the map or the point is wrong"),
            Message("verdict.below", "%1 lies %2 below the map's surface while %3 other heights agree: the "
                                     "surface is wrong just there, or that one height is"),
            Message("verdict.above", "%1 lies %2 above the map's surface while %3 other heights agree: the "
                                     "surface is wrong just there, or that one height is")};
        findings.add(othersAgree ? Outcome::SingleFaults : Outcome::Undecided,
                     messages.at((othersAgree ? 2U : 0U) + (errors[i] > 0.0 ? 1U : 0U)),
                     {points[i]->point.id, lengthText(errors[i]), std::to_string(agreeing)},
                     points[i]->point.source);
    }
}

Verdict verdictOn(const Analysis &analysis)
{
    Findings findings;
    judgeMarks(analysis, findings);
    judgeHeights(analysis, findings);
    judgeTapes(analysis, findings);
    noteUnchecked(analysis, findings);
    return std::move(findings).take();
}

std::string lengthText(double metres)
{
    return std::abs(metres) < 0.9995 ? formatRounded(std::abs(metres) * 100, 1) + " cm"
                                     : formatRounded(std::abs(metres), 3) + " m";
}

} // namespace twinlane::twin
