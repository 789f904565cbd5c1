#include "editor/inspector/Inspector.h"

#include "editor/inspector/Moment.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QVBoxLayout>

namespace twinlane {

namespace {

constexpr int margin = 14;

/// Each writer sees what those before it have written.
authoring::Change writtenInTurn(const Project &project, const FormRow &row, const std::string &text,
                                Writing writing)
{
    Project draft = project;
    for (const FormRow::Writer &writer : row.writers)
        authoring::apply(writer(draft, text, writing), draft.documents);
    return authoring::difference(project.documents, draft.documents);
}

} // namespace

Inspector::Inspector(Session &session, const Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_commands(commands),
      m_title(new Label({}, "title")),
      m_kind(new Label({}, "muted")),
      m_note(new Label({}, "muted")),
      m_problems(new Label({}, "error")),
      m_scroll(new QScrollArea),
      m_buttons(new QGridLayout)
{
    setMinimumWidth(260);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_note->setWordWrap(true);
    m_note->setContentsMargins(margin, 0, margin, 2);
    m_problems->setWordWrap(true);
    m_problems->setContentsMargins(margin, 0, margin, 0);
    m_kind->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(margin, 0, margin, 0);
    header->addWidget(m_title, 1);
    header->addWidget(m_kind);
    m_buttons->setSpacing(6);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_note);
    layout->addWidget(m_problems);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(new Moment(session));

    connect(&session, &Session::projectChanged, this, &Inspector::refresh);
    connect(&session.selection(), &Selection::changed, this, &Inspector::refresh);
    connect(&session, &Session::streetsChanged, this, [this] {
        if (!isAncestorOf(QApplication::focusWidget())) // It would wipe what is being typed.
            refresh();
    });
    connect(&session.playback(), &Playback::historyChanged, this, &Inspector::showProblems);
}

void Inspector::focusFirstField()
{
    if (!m_editors.empty())
        m_editors.front()->setFocus();
}

void Inspector::refresh()
{
    const Form form =
        formFor(m_session.project(), m_session.playback().history(), m_session.selection().elements());
    m_title->setText(form.title);
    m_kind->setText(form.kind);
    m_note->setText(form.note);
    m_note->setVisible(!form.note.isEmpty());
    m_scroll->setVisible(!m_session.selectedAmbientAgent());
    showCommands(form.commands);
    // Keeping the controls keeps the focus, so that Tab goes on to the next field after an edit.
    if (std::ranges::equal(m_editors, form.rows, &FieldEditor::fits)) {
        for (std::size_t i = 0; i < m_editors.size(); ++i)
            m_editors[i]->display(form.rows[i]);
    } else {
        rebuild(form);
    }
    m_sources = form.sources;
    showProblems();
}

void Inspector::rebuild(const Form &form)
{
    for (FieldEditor *editor : std::exchange(m_editors, {}))
        editor->disconnect(this); // Losing the focus would write to what is no longer selected.
    if (isAncestorOf(QApplication::focusWidget()))
        emit left();
    if (QWidget *old = m_scroll->takeWidget())
        old->deleteLater(); // One of its editors may be what caused this.

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(margin, 4, margin, 8);
    column->setSpacing(5);
    QString section;
    for (const FormRow &row : form.rows) {
        if (std::exchange(section, row.section) != row.section) {
            column->addSpacing(column->isEmpty() ? 0 : 8);
            column->addWidget(new Label(section.toUpper(), "heading"));
        }
        FieldEditor *editor = m_editors.emplace_back(new FieldEditor(row));
        column->addWidget(editor);
        connect(editor, &FieldEditor::entered, this,
                [this, editor](const std::string &text, Writing writing) { write(*editor, text, writing); });
        connect(editor, &FieldEditor::left, this, &Inspector::left);
    }
    column->addStretch();
    m_scroll->setWidget(page);
}

void Inspector::write(FieldEditor &editor, const std::string &text, Writing writing)
{
    const FormRow row = editor.row();
    const std::vector<AgentId> entities = m_session.selectedEntities();
    try {
        const QString name = tr("Change %1").arg(row.label);
        if (row.needsProjectFile) {
            m_session.editTraffic(
                name, [&](const Project &project) { return writtenInTurn(project, row, text, writing); });
        } else {
            authoring::Change change;
            for (const FormRow::Writer &writer : row.writers)
                change.add(writer(m_session.project(), text, writing));
            m_session.edit(name, change);
        }
    } catch (const Refusal &refusal) {
        Problem problem = refusal.problem();
        if (problem.code().starts_with(
                "value.")) // These begin with the attribute, which the user knows by its label.
            problem.arguments.front() = row.label.toStdString();
        editor.showError(Words::of(problem));
        return;
    }
    // Renaming changes how an entity is found, but not its id.
    const Scenario &scenario = *m_session.project().scenario;
    if (m_session.selection().elements().empty() && entities.size() == 1
        && entities.front().index() < scenario.entities.size())
        m_session.selection().set({scenario[entities.front()].origin.element});
    refresh();
}

/// Those that concern the elements on show, other than bad values, which their own fields explain.
void Inspector::showProblems()
{
    constexpr int maxShown = 3;
    QStringList texts;
    const Problems problems = m_session.problems();
    for (const Problem &problem : problems.list()) {
        if (m_sources.contains(problem.where) && !problem.code().starts_with("value.")
            && texts.size() < maxShown)
            texts.append(Words::of(problem) + '.');
    }
    m_problems->setText(texts.join('\n'));
    m_problems->setVisible(!texts.isEmpty());
}

void Inspector::showCommands(const QStringList &commands)
{
    if (std::exchange(m_shownCommands, commands) == commands)
        return;
    while (const QLayoutItem *item = m_buttons->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater(); // Its click may be what caused this.
        delete item;
    }
    m_buttons->setContentsMargins(margin, 0, margin, commands.isEmpty() ? 0 : 10);
    for (int i = 0; i < commands.size(); ++i) {
        auto *button = new QToolButton;
        button->setDefaultAction(&m_commands[commands[i]]);
        button->setProperty("role", "button");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        // An odd one has the top row, so that the others stay put when it comes or goes.
        const int odd = static_cast<int>(commands.size() % 2);
        m_buttons->addWidget(button, (i + odd) / 2, i < odd ? 0 : (i + odd) % 2, 1, i < odd ? 2 : 1);
    }
}

} // namespace twinlane
