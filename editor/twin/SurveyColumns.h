#pragma once

#include "core/twin/Analysis.h"

#include <QString>

namespace twinlane {

enum class SurveyList : std::uint8_t { Points, MapMarks, Distances };

struct SurveyCell {
    QString text;
    std::optional<double> rank; ///< What it sorts by, if not its text. An error sorts by its size.
    twin::Grade grade = twin::Grade::Unchecked;
    bool isBlunder = false;
};

struct SurveyColumn {
    QString title;
    QString explanation;
    std::function<SurveyCell(const twin::Analysis &, std::size_t row)> cell;
    const char *attribute = nullptr; ///< What typing into it changes.
};

/// The first is the result.
[[nodiscard]] std::vector<SurveyColumn> columnsOf(SurveyList list);
[[nodiscard]] std::size_t rowCountOf(const twin::Analysis &analysis, SurveyList list);
[[nodiscard]] const twin::Source &sourceOf(const twin::Analysis &analysis, SurveyList list, std::size_t row);

} // namespace twinlane
