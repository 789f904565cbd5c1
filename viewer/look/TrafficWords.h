#pragma once

#include "core/history/History.h"

#include <QCoreApplication>
#include <QString>

namespace twinlane {

/// Traffic's values in the user's language.
class TrafficWords
{
    Q_DECLARE_TR_FUNCTIONS(TrafficWords)

public:
    [[nodiscard]] static QString of(Light light);
    [[nodiscard]] static QString of(Turn turn);
    [[nodiscard]] static QString of(Precedence precedence);
    [[nodiscard]] static QString of(CorridorKind kind);
    [[nodiscard]] static QString of(const SignalGroupName &group);
    [[nodiscard]] static QString of(const Blockage &blockage);
    /// What hinders an agent, and who if it is somebody.
    [[nodiscard]] static QString of(const History &history, const Decision &decision);
    /// Why a schedule was cut short.
    [[nodiscard]] static QString of(const History &history, const Invalidation &invalidation);

    /// "Road 7, lane −1" or "Junction 4, road 51". Expects a history with traffic.
    [[nodiscard]] static QString lane(const History &history, CorridorId corridor);
    /// The same for a table: "7 · −1" or "J4 · 51".
    [[nodiscard]] static QString shortLane(const History &history, CorridorPlace place);
};

} // namespace twinlane
