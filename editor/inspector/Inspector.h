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

    [[nodiscard]] QSize sizeHint() const override { return {340, 400}; }

Q_SIGNALS:
    /// The user is done with a field.
    void left();

private:
    void refresh();
    void rebuild(const Form &form);
    void write(FieldEditor &editor, const std::string &text, Writing writing);
    void showMoment();
    void showProblems();

    Session &m_session;
    Label *m_title;
    Label *m_kind;
    Label *m_problems;
    std::set<SourceLocation> m_sources;
    QScrollArea *m_scroll;
    std::vector<FieldEditor *> m_editors;
    Label *m_momentHeading;
    Label *m_moment;
};

} // namespace twinlane
