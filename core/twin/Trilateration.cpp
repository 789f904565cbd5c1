#include "core/twin/Trilateration.h"

#include "core/twin/Fit.h"

#include <Eigen/Eigenvalues>

namespace twinlane::twin {

namespace {

/// Chi-squared with two degrees of freedom, at 95%.
constexpr double confidence = 5.991;
/// A layout is weak if it magnifies a distance's error more than this.
constexpr double mostDilution = 4.0;

/// The normal equations at one place.
struct Trial {
    Trial(std::span<const Range> ranges, Vec2 at) : place(at)
    {
        for (const Range &range : ranges) {
            const Vec2 away = place - range.landmark;
            const Eigen::Vector2d unit = Eigen::Vector2d(away.x, away.y) / std::max(away.length(), 1e-9);
            const double error = range.length - away.length();
            normal += unit * unit.transpose();
            pull += unit * error;
            squares += error * error;
            misfit = std::max(misfit, std::abs(error));
        }
    }

    Vec2 place;
    Eigen::Matrix2d normal = Eigen::Matrix2d::Zero();
    Eigen::Vector2d pull = Eigen::Vector2d::Zero();
    double squares = 0.0;
    double misfit = 0.0;
};

/// Levenberg and Marquardt's descent.
Trial descend(std::span<const Range> ranges, Vec2 start)
{
    Trial best(ranges, start);
    double damping = 1e-3;
    for (int round = 0; round < 100; ++round) {
        const Eigen::Vector2d step =
            (best.normal + damping * Eigen::Matrix2d::Identity()).inverse() * best.pull;
        if (step.norm() < 1e-7)
            break;
        const Trial next(ranges, best.place + Vec2{step.x(), step.y()});
        damping *= next.squares < best.squares ? 0.3 : 5.0;
        best = next.squares < best.squares ? next : best;
    }
    return best;
}

} // namespace

Fix trilaterate(std::span<const Range> ranges, Vec2 expected, double precision)
{
    std::vector<Vec2> landmarks;
    std::ranges::transform(ranges, std::back_inserter(landmarks), &Range::landmark);
    const Spread layout = spreadOf(landmarks);
    const Vec2 across = layout.direction.left();

    Trial best = descend(ranges, expected);
    Trial mirrored = descend(ranges, best.place - across * (2 * across.dot(best.place - layout.middle)));
    const double variance = std::max(precision * precision, std::min(best.squares, mirrored.squares)
                                                                / static_cast<double>(ranges.size() - 2));
    const bool areEqual = std::abs(best.squares - mirrored.squares) < confidence * variance;
    if (!areEqual && mirrored.squares < best.squares)
        std::swap(best, mirrored);

    Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> axes;
    axes.computeDirect(best.normal);
    const Eigen::Vector2d dilution = axes.eigenvalues().cwiseMax(1e-6).cwiseSqrt().cwiseInverse();
    const double radius = std::sqrt(confidence * variance);
    const bool isAmbiguous = areEqual && (mirrored.place - best.place).length() > radius * dilution[0];
    return {best.place,           radius * dilution[0],
            radius * dilution[1], std::atan2(axes.eigenvectors()(1, 0), axes.eigenvectors()(0, 0)),
            best.misfit,          dilution[0] > mostDilution || isAmbiguous};
}

} // namespace twinlane::twin
