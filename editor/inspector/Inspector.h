#pragma once

#include "editor/inspector/FieldEditor.h"
#include "editor/session/Session.h"
#include "editor/shell/Commands.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QTimer>

namespace twinlane {

/// Shows and edits the selection, and explains it at the playhead.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    Inspector(Session &session, const Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {340, 400}; }

    void focusFirstField();

Q_SIGNALS:
    /// The user is done with a field.
    void left();

private:
    void refresh();
    void showForm();
    void showRows(const std::vector<FormRow> &rows);
    [[nodiscard]] RowView *makeView(const FormRow &row);
    void write(FieldEditor &editor, const std::string &text, Writing writing, Session::Gesture gesture = {});
    void showCommands(const QStringList &commands);
    void showProblems();

    Session &m_session;
    const Commands &m_commands;
    Label *m_title;
    Label *m_kind;
    Label *m_note;
    Label *m_problems;
    std::set<SourceLocation> m_sources;
    QScrollArea *m_scroll;
    QVBoxLayout *m_column;
    std::vector<RowView *> m_views;
    QToolButton *m_back;
    ElementRef m_above;
    Session::Gesture m_drag;
    QGridLayout *m_buttons;
    QStringList m_shownCommands;
    QTimer m_laterForm;
};

} // namespace twinlane
