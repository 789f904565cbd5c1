#pragma once

#include "core/analysis/Incidents.h"

#include <QCoreApplication>
#include <QIcon>

namespace twinlane {

/// Incidents and interventions in the user's language.
class RunWords
{
    Q_DECLARE_TR_FUNCTIONS(RunWords)

public:
    /// What the first agent has, such as "Near miss with car#3: TTC 0.8 s".
    [[nodiscard]] static QString of(const History &history, const Incident &incident);
    /// "TTC 0.8 s", or what else its value is.
    [[nodiscard]] static QString measureOf(const Incident &incident);
    [[nodiscard]] static QIcon iconOf(const Incident &incident);
    [[nodiscard]] static QColor colorOf(const Incident &incident);
    [[nodiscard]] static std::vector<ElementRef> agentsOf(const History &history, const Incident &incident);
};

/// One element of the project's interventions.
struct UserAct {
    Time begin{};
    std::optional<Time> end; ///< Nothing if it lasts. It is the beginning for what takes no time.
    std::string agent;
    QString text;
    ElementRef element;
};

/// In the order of their beginnings.
[[nodiscard]] std::vector<UserAct> actsOf(const std::vector<Intervention> &interventions,
                                          const TrafficSettings &traffic);

} // namespace twinlane
