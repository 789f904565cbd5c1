#pragma once

#include "viewer/plots/CurveChart.h"

namespace twinlane {

/// Something to plot, or a group of such things.
struct Plottable {
    QString text;
    std::optional<Measurand> measurand;
    std::vector<Plottable> members;
};

/// An agent's own signals, and those of its components.
[[nodiscard]] std::vector<Plottable> plottablesOf(const History &history, const std::string &agent);

inline constexpr std::chrono::seconds plotDetail(150);

/// With its title and unit, over the whole run and any other. It has at least ten points a second, except
/// that beyond `plotDetail` from a focus it has only what a screen can show.
[[nodiscard]] TimeCurve plotOf(const Measurand &what, const History &history, const History *reference,
                               std::optional<Time> focus);

/// A column for each curve and run, and a row for each time.
[[nodiscard]] std::string csvOf(const std::vector<TimeCurve> &curves, const QString &referenceName);

} // namespace twinlane
