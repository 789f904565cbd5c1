#pragma once

#include "core/openpass/Directory.h"

#include <QCoreApplication>
#include <QIcon>

namespace twinlane {

/// What the window calls profiles and their parts.
class ProfileWords
{
    Q_DECLARE_TR_FUNCTIONS(ProfileWords)

public:
    /// Such as "Driver" or "Emergency brake".
    [[nodiscard]] static QString type(const std::string &type);
    [[nodiscard]] static QString plural(openpass::ProfileKind kind);
    [[nodiscard]] static QIcon picture(openpass::ProfileKind kind);
    /// Of a <Sensor> on a vehicle.
    [[nodiscard]] static QString sensor(const xml::Element &sensor);
    [[nodiscard]] static QString list(const xml::Element &shares);
};

} // namespace twinlane
