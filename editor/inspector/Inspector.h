#pragma once

#include "editor/inspector/FieldEditor.h"
#include "editor/session/Session.h"

#include <QScrollArea>

namespace twinlane {

/// Shows and edits the selection, and says what a selected entity is doing at the playhead.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Session &session, QWidget *parent = nullptr);

Q_SIGNALS:
    /// The user is done with a field.
    void left();

private:
    void refresh();
    void rebuild(const Form &form);
    void write(FieldEditor &editor, const std::string &text, Writing writing);
    void showMoment();

    Session &m_session;
    Label *m_title;
    Label *m_kind;
    QScrollArea *m_scroll;
    std::vector<FieldEditor *> m_editors;
    Label *m_momentHeading;
    Label *m_moment;
};

} // namespace twinlane
