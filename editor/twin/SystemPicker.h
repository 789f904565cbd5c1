#pragma once

#include "core/geo/Register.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace twinlane {

/// Finds a coordinate system by any words of its code, name or area, or takes a typed definition.
class SystemPicker : public QDialog
{
    Q_OBJECT

public:
    /// Nothing if the user cancels. Systems that are meant for the geodetic place come first.
    [[nodiscard]] static std::optional<std::string>
    ask(QWidget *parent, const QString &title, std::optional<Vec2> place, const std::string &suggestion);

private:
    SystemPicker(QWidget *parent, std::optional<Vec2> place, std::string suggestion);
    void list();

    std::vector<geo::Entry> m_entries;
    std::string m_suggestion;
    QLineEdit *m_search;
    QTreeWidget *m_matches;
};

/// What the window calls a system, be it a named one or the map's own.
[[nodiscard]] QString systemTitle(const std::string &definition);

} // namespace twinlane
