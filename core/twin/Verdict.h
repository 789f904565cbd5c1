#pragma once

#include "core/twin/Analysis.h"

namespace twinlane::twin {

/// Reads everything of the analysis but its verdict.
[[nodiscard]] Verdict verdictOn(const Analysis &analysis);

/// Collects the sentences of a verdict.
class Findings
{
public:
    /// Of many that are alike, only the first few are spelled out.
    void add(Outcome outcome, Message message, std::vector<std::string> arguments,
             const Source &subject = {});
    [[nodiscard]] Verdict take() &&;

private:
    Verdict m_verdict;
    std::map<std::string_view, int> m_counts;
};

void judgeMarks(const Analysis &analysis, Findings &findings);
void judgeHeights(const Analysis &analysis, Findings &findings);
void judgeTapes(const Analysis &analysis, Findings &findings);

/// Says how the fit moves the map, leaving out what is too slight to matter.
void describeMotion(const Fit &fit, double tolerance, Findings &findings);
/// With its unit, and without its sign: "78 cm", "5.241 m".
[[nodiscard]] std::string lengthText(double metres);

} // namespace twinlane::twin
