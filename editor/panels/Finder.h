#pragma once

#include "editor/session/Session.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace twinlane {

/// Finds any command, named part of the scenario or its catalogs, or road by part of its name.
class Finder : public QLineEdit
{
    Q_OBJECT

public:
    /// `commands` is the widget whose actions can be found.
    Finder(Session &session, const QWidget &commands, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Something in the project was found, and is now selected.
    void found();
    void left();

protected:
    bool event(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void collect();
    void choose(const QModelIndex &match);

    Session &m_session;
    const QWidget &m_commands;
    QStandardItemModel m_names;
    QCompleter m_completer;
    std::vector<std::function<void()>> m_choices; ///< By row of m_names.
};

} // namespace twinlane
