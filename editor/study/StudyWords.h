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
    /// Of a Table's column, or of an outcome, with its unit.
    [[nodiscard]] static QString column(const study::Plan &plan, const std::string &name);
    /// A parameter's name stays. A setting's begins with its key, since lists cut off the end.
    [[nodiscard]] static QString knob(const std::string &name);
    /// The same without whose setting it is.
    [[nodiscard]] static QString key(const std::string &name);
    /// "Range, in m"
    [[nodiscard]] static QString inUnit(const QString &title, std::string_view unit);
    /// Of a cell or a tick in that column.
    [[nodiscard]] static QString value(const std::string &column, const std::string &text);
    /// Why the trial did not pass.
    [[nodiscard]] static QString reason(const study::Plan &plan, const study::Result &result);
    [[nodiscard]] static QString of(study::Verdict verdict);
    [[nodiscard]] static QString of(study::Factor::Kind kind);
    /// "3 of 10 fail: 30% (11% to 60%)"
    [[nodiscard]] static QString failures(std::uint64_t failed, std::uint64_t judged);
    [[nodiscard]] static QColor colorOf(study::Verdict verdict);
};

} // namespace twinlane
