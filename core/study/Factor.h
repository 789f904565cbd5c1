#pragma once

#include "core/base/Random.h"
#include "core/scenario/Scenario.h"
#include "core/xml/Tree.h"

namespace twinlane::study {

/// One of the distributions of an OpenSCENARIO ParameterValueDistribution.
struct Factor {
    /// The first three are swept, and the others drawn from.
    enum class Kind : std::uint8_t {
        Range,
        Set,
        Table,
        Uniform,
        Normal,
        LogNormal,
        Poisson,
        Weighted,
        Histogram
    };

    /// A value of a Set or Weighted, a row of a Table, or a bin of a Histogram.
    struct Option {
        std::vector<Parameter> values;
        double weight = 1.0;
        double low = 0.0;
        double high = 0.0;
    };

    Kind kind = Kind::Range;
    std::string parameter; ///< Empty for a Table, whose rows name theirs.
    double low = -infinity;
    double high = infinity;
    double step = 1.0;
    double mean = 0.0; ///< Of the values themselves, as is the next.
    double variance = 1.0;
    std::vector<Option> options;
    Origin origin;

    [[nodiscard]] bool isDrawn() const { return kind >= Kind::Uniform; }
    [[nodiscard]] std::vector<std::string> parameters() const;
    /// Reports why it has no values, if so. The rest expect that it has.
    void check(Problems &problems) const;

    /// Of one that is swept. It may be beyond any integer.
    [[nodiscard]] double size() const;
    [[nodiscard]] std::vector<Parameter> at(std::uint64_t index) const;
    [[nodiscard]] Parameter draw(Random &random) const;
};

/// Takes a child of <Deterministic> or <Stochastic>. Nothing, after a report, if it is of no known kind.
[[nodiscard]] std::optional<Factor> readFactor(const xml::Element &element, Problems &problems);
[[nodiscard]] xml::Tree treeOf(const Factor &factor);

/// Without the noise of sums of steps.
[[nodiscard]] std::string valueText(double value);

} // namespace twinlane::study
