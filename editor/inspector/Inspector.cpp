#include "editor/inspector/Inspector.h"

#include "viewer/look/Words.h"

#include <QApplication>
#include <QVBoxLayout>

namespace twinlane {

namespace {

constexpr int margin = 14;

QStringList describe(const History &history, AgentId agent, Time time)
{
    const AgentSample sample = history.sampleAt(agent, time);
    if (sample.status == AgentStatus::Absent)
        return {Inspector::tr("Not in the scene"), {}, {}};
    QStringList actions;
    for (const ActionSpan &span : history.actionSpans()) {
        if (span.actor == agent && span.begin <= time && time < span.end)
            actions.append(Words::of(history.scenario()[span.action].action));
    }
    const LanePlace &place = sample.place;
    return {Inspector::tr("%1 km/h, %2 m/s²")
                .arg(Words::fixed(sample.speed * 3.6, 1), Words::fixed(sample.acceleration, 1)),
            place.road ? Inspector::tr("Road %1, lane %2, s %3 m")
                             .arg(toQt(history.network().road(place.road).id), Words::number(place.lane, 0),
                                  Words::fixed(place.s, 1))
                       : Inspector::tr("Off the road"),
            actions.isEmpty() ? Inspector::tr("No action is running")
                              : Inspector::tr("Running: %1").arg(actions.join(", "))};
}

} // namespace

Inspector::Inspector(Session &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_title(new Label({}, "title")),
      m_kind(new Label({}, "muted")),
      m_problems(new Label({}, "error")),
      m_scroll(new QScrollArea),
      m_momentHeading(new Label({}, "heading")),
      m_moment(new Label({}, "card"))
{
    setMinimumWidth(260);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_moment->setWordWrap(true);
    m_problems->setWordWrap(true);
    m_problems->setContentsMargins(margin, 0, margin, 0);
    m_kind->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(margin, 0, margin, 0);
    header->addWidget(m_title, 1);
    header->addWidget(m_kind);
    auto *footer = new QVBoxLayout;
    footer->setContentsMargins(margin, 6, margin, 10);
    footer->addWidget(m_momentHeading);
    footer->addWidget(m_moment);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_problems);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(footer);

    connect(&session, &Session::projectChanged, this, &Inspector::refresh);
    connect(&session.selection(), &Selection::changed, this, &Inspector::refresh);
    connect(&session.playback(), &Playback::timeChanged, this, &Inspector::showMoment);
    connect(&session.playback(), &Playback::historyChanged, this, &Inspector::showMoment);
    connect(&session.playback(), &Playback::historyChanged, this, &Inspector::showProblems);
}

void Inspector::refresh()
{
    const Form form = formFor(m_session.project(), m_session.selection().elements());
    m_title->setText(form.title);
    m_kind->setText(form.kind);
    // Keeping the controls keeps the focus, so that Tab goes on to the next field after an edit.
    if (std::ranges::equal(m_editors, form.rows, &FieldEditor::fits)) {
        for (std::size_t i = 0; i < m_editors.size(); ++i)
            m_editors[i]->display(form.rows[i]);
    } else {
        rebuild(form);
    }
    m_sources = form.sources;
    showMoment();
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
        authoring::Change change;
        for (const FormRow::Writer &writer : row.writers)
            change.add(writer(m_session.project(), text, writing));
        m_session.edit(tr("Change %1").arg(row.label), change);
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

void Inspector::showMoment()
{
    const std::vector<AgentId> entities = m_session.selectedEntities();
    const Playback &playback = m_session.playback();
    const AgentId agent =
        entities.size() == 1
            ? playback.history().scenario().findEntity((*m_session.project().scenario)[entities.front()].name)
            : AgentId();
    m_momentHeading->setVisible(entities.size() == 1);
    m_moment->setVisible(entities.size() == 1);
    if (agent) {
        m_momentHeading->setText(tr("AT %1").arg(Words::time(playback.time())));
        m_moment->setText(describe(playback.history(), agent, playback.time()).join('\n'));
    }
}

} // namespace twinlane
