#include "editor/inspector/Inspector.h"

#include "core/authoring/CatalogFiles.h"
#include "core/project/ReadSurvey.h"
#include "editor/inspector/Offers.h"
#include "editor/inspector/ScheduleTables.h"
#include "editor/inspector/StructureRows.h"
#include "editor/profiles/CurveRow.h"
#include "editor/session/LongEdit.h"
#include "editor/session/Operations.h"
#include "editor/session/RoadSwitch.h"
#include "editor/story/TriggerEditor.h"
#include "editor/why/WhyPanel.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QScrollBar>
#include <QVBoxLayout>

namespace twinlane {

namespace {

constexpr int margin = 14;

/// Each writer sees what those before it have written.
authoring::Change writtenInTurn(const Project &project, const FormRow &row, const std::string &text,
                                Writing writing, const ReportProgress &progress)
{
    Project draft = project;
    double done = 0;
    for (const FormRow::Writer &writer : row.writers) {
        progress(done++ / static_cast<double>(row.writers.size()));
        DocumentSet documents = draft.documents;
        authoring::apply(writer(draft, text, writing), documents);
        if (row.isSequential)
            draft = authoring::loadForEditing(draft.mainFile, std::move(documents), &draft);
        else
            draft.documents = std::move(documents);
    }
    return authoring::difference(project.documents, draft.documents);
}

/// Each writer of a sequence loads the project again.
bool isSlowToWrite(const Project &project, const FormRow &row)
{
    const xml::Document *road = project.documents.find(project.roadFile);
    return row.isSequential && row.writers.size() > 1 && road
           && road->text().size() * row.writers.size() > 30 * slowToLoad;
}

/// Throws Refusal at once if the text will not do. The rest follows once the field has returned, since the
/// form may be made anew during the wait.
void writeAtLength(Session &session, QWidget &inspector, const QString &name, const FormRow &row,
                   const std::string &text, Writing writing)
{
    std::ignore = row.writers.front()(session.project(), text, writing);
    const LongAuthoring author = [row, text, writing](const Project &project,
                                                      const ReportProgress &progress) {
        return writtenInTurn(project, row, text, writing, progress);
    };
    const auto write = [&session, &inspector, name, author] {
        try {
            awaitEdit(session, name, *inspector.window(), author);
        } catch (const Refusal &refusal) {
            emit session.refused(Words::of(refusal.problem()));
        }
    };
    QMetaObject::invokeMethod(&inspector, write, Qt::QueuedConnection);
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
      m_column(new QVBoxLayout(new QWidget)),
      m_back(new QToolButton),
      m_buttons(new QGridLayout)
{
    setMinimumWidth(260);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_column->setContentsMargins(margin, 4, 2, 8);
    m_column->setSpacing(5);
    m_column->addStretch();
    auto *triggers = new TriggerEditor(session);
    connect(triggers, &TriggerEditor::left, this, &Inspector::left);
    auto *page = new QVBoxLayout(new QWidget);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(triggers);
    page->addWidget(m_column->parentWidget(), 1);
    m_scroll->setWidget(page->parentWidget());
    m_back->setProperty("role", "link");
    m_back->setFocusPolicy(Qt::TabFocus);
    connect(m_back, &QToolButton::clicked, this, [this] { m_session.selection().set({m_above}); });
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
    auto *trail = new QHBoxLayout;
    trail->setContentsMargins(margin - 4, 0, margin, 0);
    trail->addWidget(m_back, 0, Qt::AlignLeft);
    layout->addLayout(trail);
    layout->addLayout(header);
    layout->addWidget(m_note);
    layout->addWidget(m_problems);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(new WhyPanel(session, commands));
    layout->addWidget(new ScheduleTables(session), 1);
    layout->addStretch();

    m_laterForm.setInterval(1);
    connect(&m_laterForm, &QTimer::timeout, this, &Inspector::showForm);
    connect(&session, &Session::projectChanged, this, &Inspector::refresh);
    connect(&session, &Session::workspaceChanged, this, &Inspector::refresh);
    connect(&session.selection(), &Selection::changed, this, &Inspector::refresh);
    connect(&session, &Session::streetsChanged, this, [this] {
        if (!isAncestorOf(QApplication::focusWidget())) // It would wipe what is being typed.
            refresh();
    });
    connect(&session.playback(), &Playback::historyChanged, this, &Inspector::showProblems);
    connect(&session, &Session::roadsChecked, this, &Inspector::showProblems);
}

void Inspector::focusFirstField()
{
    const auto first =
        std::ranges::find(m_views, RowStyle::Value, [](const RowView *view) { return view->row().style; });
    if (first != m_views.end())
        (*first)->setFocus();
}

/// The form of a great many things takes a turn of its own, after all else that follows the selection.
void Inspector::refresh()
{
    constexpr std::size_t greatMany = 500;
    if (m_session.selection().elements().size() >= greatMany)
        m_laterForm.start();
    else
        showForm();
}

void Inspector::showForm()
{
    m_laterForm.stop();
    std::vector<ElementRef> subjects = m_session.selection().elements();
    if (const xml::Element survey = surveyElement(m_session.project());
        survey && subjects.empty() && m_session.workspace() == Workspace::Twin)
        subjects = {authoring::refTo(survey)};
    const Form form = formFor(m_session.project(), m_session.playback().history(), subjects);
    m_title->setText(form.title);
    m_kind->setText(form.kind);
    m_note->setText(form.note);
    m_note->setVisible(!form.note.isEmpty());
    m_scroll->setVisible(!form.rows.empty() || m_session.selectedAgents().empty());
    // Where roads are edited a junction gets lights in the map, and elsewhere only a plan in the project.
    const bool editsRoads = m_session.workspace() == Workspace::Roads;
    QStringList commands = form.commands;
    commands.removeIf([editsRoads](const QString &name) {
        return editsRoads ? name == "signals.on" : name.startsWith("junction.");
    });
    showCommands(commands);
    m_above = form.above;
    m_back->setText(fontMetrics().elidedText("‹ " + form.aboveTitle, Qt::ElideRight, 240).replace('&', "&&"));
    m_back->setVisible(!form.aboveTitle.isEmpty());
    showRows(form.rows);
    m_sources = form.sources;
    showProblems();
}

/// Keeping the leading controls that still fit keeps the focus and the scroll position, so that Tab goes on
/// to the next field after an edit.
void Inspector::showRows(const std::vector<FormRow> &rows)
{
    std::size_t kept = 0;
    for (; kept < std::min(rows.size(), m_views.size()) && m_views[kept]->fits(rows[kept]); ++kept)
        m_views[kept]->display(rows[kept]);
    for (; m_views.size() > kept; m_views.pop_back()) {
        RowView *view = m_views.back();
        view->disconnect(this); // Losing the focus would write to what is no longer selected.
        if (view->isAncestorOf(QApplication::focusWidget()))
            emit left();
        m_column->removeWidget(view);
        view->hide();
        view->deleteLater(); // It may be what caused this.
    }
    if (kept == 0)
        m_scroll->verticalScrollBar()->setValue(0);
    for (std::size_t i = kept; i < rows.size(); ++i) {
        RowView *view = m_views.emplace_back(makeView(rows[i]));
        m_column->insertWidget(static_cast<int>(i), view);
        view->show();
        if (i > 0)
            setTabOrder(m_views[i - 1], view);
    }
}

RowView *Inspector::makeView(const FormRow &row)
{
    RowView *view = nullptr;
    if (row.style == RowStyle::Value) {
        auto *editor = new FieldEditor(row);
        connect(editor, &FieldEditor::entered, this,
                [this, editor](const std::string &text, Writing writing) { write(*editor, text, writing); });
        connect(editor, &FieldEditor::gripped, this, [this] { m_drag = m_session.newGesture(); });
        connect(editor, &FieldEditor::slid, this,
                [this, editor](const std::string &text) { write(*editor, text, Writing::Value, m_drag); });
        connect(editor, &FieldEditor::left, this, &Inspector::left);
        view = editor;
    } else if (row.style == RowStyle::Curve) {
        view = new CurveRow(row, m_session);
    } else {
        view = makeStructureRow(row, m_session);
    }
    connect(view, &RowView::menuRequested, this, [this, view](QPoint at) {
        const FormRow &shown = view->row();
        const xml::Element element = authoring::find(m_session.project(), shown.element);
        showOffers(!shown.offers.empty()     ? shown.offers
                   : shown.attribute.empty() ? elementOffers(element)
                                             : fieldOffers(m_session.project(), element, shown.attribute),
                   m_session, *this, at);
    });
    return view;
}

void Inspector::write(FieldEditor &editor, const std::string &text, Writing writing, Session::Gesture gesture)
{
    const FormRow row = editor.row();
    try {
        const QString name = tr("Change %1").arg(row.label.trimmed());
        const auto inTurn = [&](const Project &project) {
            return writtenInTurn(project, row, text, writing, [](double) {});
        };
        if (row.needsProfiles) {
            m_session.editProfiles(name, inTurn);
        } else if (row.needsProjectFile) {
            m_session.editTraffic(name, inTurn);
        } else if (isSlowToWrite(m_session.project(), row)) {
            writeAtLength(m_session, *this, name, row, text, writing);
        } else if (row.isSequential && row.writers.size() > 1) {
            m_session.edit(name, inTurn(m_session.project()));
        } else {
            authoring::Change change;
            for (const FormRow::Writer &writer : row.writers)
                change.add(writer(m_session.project(), text, writing));
            if (!switchRoadLater(m_session, name, change))
                m_session.edit(name, change, gesture);
            remarkOnCatalogs(m_session, change, row.element.file);
        }
    } catch (const Refusal &refusal) {
        Problem problem = refusal.problem();
        if (problem.code().starts_with(
                "value.")) // These begin with the attribute, which the user knows by its label.
            problem.arguments.front() = row.label.toStdString();
        editor.showError(Words::of(problem));
        return;
    }
    if (editor.isVisible()
        && editor.row().value == row.value) // Nothing has changed, so nothing has redrawn it.
        refresh();
}

/// Those that concern the elements on show, other than bad values, which their own fields explain.
void Inspector::showProblems()
{
    constexpr int maxShown = 3;
    QStringList texts;
    const Problems problems = m_session.problemsAt(m_sources);
    for (const Problem &problem : problems.list()) {
        if (!problem.code().starts_with("value.") && texts.size() < maxShown)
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
