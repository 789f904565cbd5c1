#pragma once

#include "core/road/RoadNetwork.h"
#include "core/twin/Fit.h"
#include "core/twin/Frames.h"
#include "core/twin/Trilateration.h"

// A survey held against a map. Places are in the map's frame, and lengths in metres.

namespace twinlane::twin {

enum class Grade : std::uint8_t { Unchecked, Pass, Fail };

[[nodiscard]] inline Grade gradeOf(std::optional<double> error, double tolerance)
{
    return !error ? Grade::Unchecked : std::abs(*error) <= tolerance ? Grade::Pass : Grade::Fail;
}

struct PointResult {
    Point point;
    std::size_t set = 0;
    /// Nothing if it cannot be placed. Without a height of its own it lies on the nearest road's level.
    std::optional<Vec3> place;
    std::optional<double> heightError; ///< Above the map's surface. Nothing off the roads.
    std::optional<std::size_t> mark;
    std::optional<Vec2> before; ///< From its mark to it.
    std::optional<Vec2> after;  ///< The same under the fit.
    std::optional<double> leftOut;
    bool isOutlier = false;
    std::vector<std::size_t> tapes; ///< Those that end at it, and can be compared.
    std::optional<Fix> fix;
    Grade grade = Grade::Unchecked; ///< By its height, its mark and its distances.

    [[nodiscard]] std::optional<double> offset() const
    {
        return before ? std::optional(before->length()) : std::nullopt;
    }
    [[nodiscard]] std::optional<double> residual() const
    {
        return after ? std::optional(after->length()) : std::nullopt;
    }
};

struct MarkResult {
    Mark mark;
    Vec3 place;
    std::optional<std::size_t> point; ///< Nothing for a landmark.
};

struct TapeResult {
    Tape tape;
    Vec3 from;
    Vec3 to;
    std::optional<double> inMap; ///< Nothing if an end is unknown.
    double level = 0.0;          ///< The taped length as seen from above.
    Grade grade = Grade::Unchecked;

    [[nodiscard]] std::optional<double> error() const
    {
        return inMap ? std::optional(*inMap - tape.length) : std::nullopt;
    }
};

/// The later ones take precedence.
enum class Outcome : std::uint8_t { NoData, Aligned, SingleFaults, Undecided, Displaced };

/// One sentence of a verdict.
struct Finding {
    Outcome outcome = Outcome::Aligned;
    Problem words;
    std::string subject; ///< The path of what it is about, if that is one thing.
};

struct Verdict {
    Outcome outcome = Outcome::NoData;
    std::vector<Finding> findings;

    [[nodiscard]] Problem headline() const;
};

/// Its lists hold every item of the survey, in order, even those that a problem keeps from being compared.
struct Analysis {
    Criteria criteria;
    std::vector<PointResult> points;
    std::vector<MarkResult> marks;
    std::vector<TapeResult> tapes;
    std::optional<Fit> fit; ///< With three or more marked points. It lists them in their order.
    Verdict verdict;
    Problems problems;

    [[nodiscard]] bool passes() const { return verdict.outcome == Outcome::Aligned; }
    /// Of the points that have a mark.
    [[nodiscard]] std::vector<Pair> pairs() const;
    /// A residual up to this is never called a blunder.
    [[nodiscard]] double harmless() const { return std::min(criteria.positionTolerance, 0.1); }
};

[[nodiscard]] Problem tooFewPairs(std::size_t count, const SourceLocation &where);

/// `frames` are those of the network. Faults of the data become problems.
[[nodiscard]] Analysis analyse(const Survey &survey, const RoadNetwork &network, const Frames &frames);

} // namespace twinlane::twin
