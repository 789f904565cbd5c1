#include "core/twin/Fit.h"

#include "core/base/Random.h"

#include <Eigen/Eigenvalues>

#include <numeric>

namespace twinlane::twin {

namespace {

/// How often good data may have some pair flagged.
constexpr double falseAlarmRate = 0.01;
constexpr std::size_t mostTrials = 300;

Eigen::Vector2d toEigen(Vec2 point)
{
    return {point.x, point.y};
}

/// The sums from which a least-squares fit follows, so that a pair is added or left out in constant time.
class Moments
{
public:
    /// Sums are taken about `origin`, which keeps them precise far from the map's.
    Moments(const Pair &origin, FitKind kind) : m_origin(origin), m_kind(kind) {}

    /// A weight of -1 takes it out again.
    void add(const Pair &pair, double weight = 1.0)
    {
        const Eigen::Vector2d mark = toEigen(pair.mark - m_origin.mark);
        const Eigen::Vector2d surveyed = toEigen(pair.surveyed - m_origin.surveyed);
        m_count += weight;
        m_marks += weight * mark;
        m_surveyed += weight * surveyed;
        m_squares += weight * mark.squaredNorm();
        m_products += weight * surveyed * mark.transpose();
    }

    [[nodiscard]] Vec2 middle() const
    {
        return m_origin.mark + Vec2{m_marks.x(), m_marks.y()} * (1 / m_count);
    }

    [[nodiscard]] Similarity solve() const
    {
        const Eigen::Matrix2d covariance = m_products - m_surveyed * m_marks.transpose() / m_count;
        const Vec2 turn{covariance.trace(), covariance(1, 0) - covariance(0, 1)};
        Similarity motion;
        if (scatter() > 1e-6) {
            motion.rotation = turn.angle();
            motion.scale = m_kind == FitKind::Similarity ? turn.length() / scatter() : 1.0;
        }
        motion.shift =
            m_origin.surveyed + Vec2{m_surveyed.x(), m_surveyed.y()} * (1 / m_count) - motion(middle());
        return motion;
    }

    /// The variance of the fit at a mark, in units of one measurement's.
    [[nodiscard]] double leverageAt(Vec2 mark) const
    {
        return 1 / m_count + std::pow((mark - middle()).length(), 2) / std::max(scatter(), 1e-6);
    }

    [[nodiscard]] double freedom() const { return 2 * m_count - (m_kind == FitKind::Rigid ? 3 : 4); }

private:
    [[nodiscard]] double scatter() const { return m_squares - m_marks.squaredNorm() / m_count; }

    Pair m_origin;
    FitKind m_kind;
    double m_count = 0.0;
    Eigen::Vector2d m_marks = Eigen::Vector2d::Zero();
    Eigen::Vector2d m_surveyed = Eigen::Vector2d::Zero();
    double m_squares = 0.0;
    Eigen::Matrix2d m_products = Eigen::Matrix2d::Zero();
};

/// It turns once for all marks, where Similarity would for each.
std::vector<double> residualsOf(std::span<const Pair> pairs, const Similarity &motion)
{
    const Vec2 turn = direction(motion.rotation) * motion.scale;
    std::vector<double> residuals;
    residuals.reserve(pairs.size());
    for (const Pair &pair : pairs)
        residuals.push_back(
            (pair.surveyed - turn * pair.mark.x - turn.left() * pair.mark.y - motion.shift).length());
    return residuals;
}

/// Least median of squares: the smallest majority that lies nearest to a motion through two pairs.
std::vector<bool> outsideBestMajority(std::span<const Pair> pairs, FitKind kind)
{
    const std::size_t count = pairs.size();
    const std::size_t majority = count / 2 + 1;
    const bool triesAll = count * count <= 4 * mostTrials;
    Random random(1, count);
    Similarity best;
    double bestMedian = infinity;
    for (std::size_t trial = 0; trial < (triesAll ? count * count : mostTrials); ++trial) {
        const std::size_t first = triesAll ? trial / count : random.below(count);
        const std::size_t second = triesAll ? trial % count : random.below(count);
        Moments two(pairs[first], kind);
        two.add(pairs[first]);
        two.add(pairs[second]);
        std::vector<double> residuals = residualsOf(pairs, two.solve());
        const auto median = residuals.begin() + static_cast<std::ptrdiff_t>(majority - 1);
        std::ranges::nth_element(residuals, median);
        if (*median < bestMedian) {
            bestMedian = *median;
            best = two.solve();
        }
    }
    std::vector<bool> isOutside;
    for (const double residual : residualsOf(pairs, best))
        isOutside.push_back(residual > bestMedian);
    return isOutside;
}

Moments momentsOf(std::span<const Pair> pairs, const std::vector<bool> &isOutlier, FitKind kind)
{
    Moments moments(pairs[static_cast<std::size_t>(std::ranges::find(isOutlier, false) - isOutlier.begin())],
                    kind);
    for (std::size_t i = 0; i < pairs.size(); ++i)
        moments.add(pairs[i], isOutlier[i] ? 0.0 : 1.0);
    return moments;
}

/// Takes in every outlier whose residual the inliers' scatter explains. Returns whether there was any.
bool admit(std::span<const Pair> pairs, std::vector<bool> &isOutlier, FitKind kind, double harmless)
{
    const Moments moments = momentsOf(pairs, isOutlier, kind);
    const std::vector<double> residuals = residualsOf(pairs, moments.solve());
    double squares = 0.0;
    for (std::size_t i = 0; i < pairs.size(); ++i)
        squares += isOutlier[i] ? 0.0 : residuals[i] * residuals[i];
    // The quantile of Fisher's distribution with two degrees of freedom above has this closed form.
    const double limit =
        squares * (std::pow(falseAlarmRate / static_cast<double>(pairs.size()), -2 / moments.freedom()) - 1);
    bool admitsAny = false;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (isOutlier[i]
            && residuals[i]
                   <= std::max(harmless, std::sqrt(limit * (1 + moments.leverageAt(pairs[i].mark))))) {
            isOutlier[i] = false;
            admitsAny = true;
        }
    }
    return admitsAny;
}

std::pair<double, double> rmsAndMax(const std::vector<double> &values, const Fit &fit)
{
    double squares = 0.0;
    double largest = 0.0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double value = fit.isOutlier[i] ? 0.0 : values[i];
        squares += value * value;
        largest = std::max(largest, value);
    }
    return {std::sqrt(squares / static_cast<double>(fit.inliers)), largest};
}

} // namespace

Fit fitRobustly(std::span<const Pair> pairs, FitKind kind, double harmless)
{
    Fit fit{.isOutlier =
                pairs.size() < 4 ? std::vector(pairs.size(), false) : outsideBestMajority(pairs, kind)};
    while (admit(pairs, fit.isOutlier, kind, harmless)) {
    }
    const Moments moments = momentsOf(pairs, fit.isOutlier, kind);
    fit.motion = moments.solve();
    fit.middle = moments.middle();
    fit.inliers = static_cast<std::size_t>(std::ranges::count(fit.isOutlier, false));
    fit.leftOut = residualsOf(pairs, fit.motion);
    std::tie(fit.rms, fit.max) = rmsAndMax(fit.leftOut, fit);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (fit.isOutlier[i] || fit.inliers < 2)
            continue;
        Moments others = moments;
        others.add(pairs[i], -1.0);
        fit.leftOut[i] = (pairs[i].surveyed - others.solve()(pairs[i].mark)).length();
        fit.radius = std::max(fit.radius, (pairs[i].mark - fit.middle).length());
    }
    std::tie(fit.rmsLeftOut, fit.maxLeftOut) = rmsAndMax(fit.leftOut, fit);
    std::tie(fit.rmsBefore, fit.maxBefore) = rmsAndMax(residualsOf(pairs, {}), fit);
    return fit;
}

Spread spreadOf(std::span<const Vec2> places)
{
    const auto count = static_cast<double>(places.size());
    const Vec2 middle = std::accumulate(places.begin(), places.end(), Vec2{}) * (1 / count);
    Eigen::Matrix2d covariance = Eigen::Matrix2d::Zero();
    for (const Vec2 place : places)
        covariance += toEigen(place - middle) * toEigen(place - middle).transpose() / count;
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> axes;
    axes.computeDirect(covariance);
    const Eigen::Vector2d sizes = axes.eigenvalues().cwiseMax(0.0).cwiseSqrt();
    return {middle, {axes.eigenvectors()(0, 1), axes.eigenvectors()(1, 1)}, sizes[1], sizes[0]};
}

} // namespace twinlane::twin
