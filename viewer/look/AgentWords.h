#pragma once

#include "core/agents/AgentSpec.h"
#include "core/agents/Signals.h"
#include "core/history/History.h"

#include <QCoreApplication>

namespace twinlane {

/// The values of profile-driven agents in the user's language.
class AgentWords
{
    Q_DECLARE_TR_FUNCTIONS(AgentWords)

public:
    /// By any of a library's names. One without a word of ours keeps its name.
    [[nodiscard]] static QString library(std::string_view name);
    [[nodiscard]] static QString of(const AgentSpec::Sensor &sensor);
    [[nodiscard]] static QString of(ComponentState state);
    [[nodiscard]] static QString of(agents::SignalType type);
    [[nodiscard]] static QString of(const Reading &reading);
    /// Such as "Walker hidden".
    [[nodiscard]] static QString of(Sighting::Status status, const QString &object);
    /// Who has control, as a StateChange's value gives it.
    [[nodiscard]] static QString controller(std::string_view libraryName);
};

} // namespace twinlane
