#pragma once

#include "core/scenario/Scenario.h"

#include <QCoreApplication>
#include <QString>

namespace twinlane {

[[nodiscard]] inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Core's values in the user's language.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// With at most this many decimals, the locale's separator and a true minus sign.
    [[nodiscard]] static QString number(double value, int decimals);
    /// With exactly this many decimals.
    [[nodiscard]] static QString fixed(double value, int decimals);
    [[nodiscard]] static QString time(Time time, int decimals = 2);
    [[nodiscard]] static QString speed(double metresPerSecond);

    [[nodiscard]] static QString of(AgentKind kind);
    [[nodiscard]] static QString of(StoryLevel level);
    [[nodiscard]] static QString of(const Action &action);
    [[nodiscard]] static QString of(const Problem &problem);
    /// With a full stop.
    [[nodiscard]] static QString sentence(const Problem &problem);
    /// "file:line"
    [[nodiscard]] static QString of(const SourceLocation &location);

    /// Users' text for a place that would otherwise guess whether it is HTML, such as a tool tip.
    [[nodiscard]] static QString asRichText(const QString &text);
};

} // namespace twinlane
