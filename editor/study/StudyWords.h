#pragma once

#include "core/study/Figures.h"

#include <QColor>
#include <QCoreApplication>

namespace twinlane {

/// A study's values in the user's language.
class StudyWords
{
    Q_DECLARE_TR_FUNCTIONS(StudyWords)

public:
    /// Of a Table's column, or of an outcome.
    [[nodiscard]] static QString column(const std::string &name);
    /// A parameter's name stays. A setting's begins with its key, since lists cut off the end.
    [[nodiscard]] static QString knob(const std::string &name);
    [[nodiscard]] static QString of(study::Verdict verdict);
    [[nodiscard]] static QString of(study::Factor::Kind kind);
    /// "3 of 10 fail: 30% (11% to 60%)"
    [[nodiscard]] static QString failures(std::uint64_t failed, std::uint64_t judged);
    [[nodiscard]] static QColor colorOf(study::Verdict verdict);
};

} // namespace twinlane
