#include "editor/source/SourcePane.h"

#include "core/authoring/Parts.h"
#include "core/xml/ElementPath.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QToolButton>

namespace twinlane {

namespace {

constexpr std::chrono::milliseconds typingPause{400};

/// A file is saved in the encoding that it came in, whatever its declaration has been made to say.
void requireReadable(xml::Document document, const xml::Splice &splice)
{
    if (splice.offset >= document.root().begin())
        return;
    const auto declarationOf = [](std::string_view text) {
        const std::string_view head = text.substr(0, text.starts_with("<?xml") ? text.find("?>") : 0);
        const std::string_view rest = head.substr(std::min(head.find("encoding"), head.size()));
        return std::string(rest.substr(0, rest.find_first_of("\"'", rest.find_first_of("\"'") + 1)));
    };
    const std::string before = declarationOf(document.text());
    document.apply({splice});
    if (declarationOf(document.text()) != before)
        throw Refusal(Message("edit.encoding", "a file keeps the encoding that it came in"),
                      {document.path().string(), 1});
}

} // namespace

SourcePane::SourcePane(Session &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_file(new Label({}, "muted")),
      m_edit(new SourceEdit),
      m_refusal(new QWidget),
      m_reason(new Label({}, "error")),
      m_typing(session.newGesture())
{
    setMinimumWidth(240);
    setFocusProxy(m_edit);
    m_edit->setAccessibleName(tr("Source"));
    m_edit->installEventFilter(this);
    m_file->setContentsMargins(14, 0, 14, 0);
    m_reason->setWordWrap(true);
    auto *bar = new QHBoxLayout(m_refusal);
    bar->setContentsMargins(14, 0, 14, 8);
    bar->addWidget(m_reason, 1);
    const auto offer = [&](const QString &text, const std::function<void()> &run) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setProperty("role", "link");
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, run);
        bar->addWidget(button);
    };
    offer(tr("Go there"), [this] { m_edit->goToLine(m_edit->markedLine()); });
    offer(tr("Discard"), [this] { discard(); });
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_file);
    column->addWidget(m_edit, 1);
    column->addWidget(m_refusal);
    m_refusal->hide();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &SourcePane::commit);
    connect(m_edit, &QPlainTextEdit::textChanged, this, [this] { m_pause.start(typingPause); });
    connect(m_edit, &SourceEdit::pointed, this, &SourcePane::selectAtCursor);
    connect(&session, &Session::opened, this, &SourcePane::discard);
    connect(&session, &Session::projectChanged, this, &SourcePane::refresh);
    connect(&session.selection(), &Selection::changed, this, &SourcePane::showSelection);
}

SourcePane::~SourcePane()
{
    m_edit->removeEventFilter(this); // It outlives this part of the object, and then loses the focus.
    m_edit->disconnect(this);
}

bool SourcePane::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut) {
        commit();
        m_typing = m_session.newGesture();
    }
    auto *key = dynamic_cast<QKeyEvent *>(event);
    if (key && key->key() == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            emit left();
        return true;
    }
    if (!key || event->type() != QEvent::ShortcutOverride || !key->modifiers().testFlag(Qt::ControlModifier))
        return false;
    commit(); // Saving, or undoing, must see what has just been typed.
    if (key->matches(QKeySequence::Undo))
        finishReadingRoads(m_session);
    // Undo takes a draft back bit by bit. Without one it is the project's.
    const bool isRedo = key->matches(QKeySequence::Redo) || key->key() == Qt::Key_Y;
    return (key->matches(QKeySequence::Undo) && !m_edit->document()->isUndoAvailable())
           || (isRedo && !m_edit->document()->isRedoAvailable());
}

void SourcePane::showEvent(QShowEvent * /*event*/)
{
    refresh();
    QMetaObject::invokeMethod(this, &SourcePane::showSelection, Qt::QueuedConnection); // Once it has a size.
}

TextChange SourcePane::draft() const
{
    return m_excerpt ? TextChange::between(m_excerpt->text(), m_edit->text()) : TextChange();
}

std::vector<xml::Element> SourcePane::selectedElements() const
{
    std::vector<xml::Element> elements;
    const Project &project = m_session.project();
    for (const ElementRef &subject : m_session.selection().elements()) {
        const xml::Element element = subjectOf(subject) == Subject::Element
                                         ? authoring::find(project, subject)
                                         : project.documents.root(project.mainFile).child("Traffic");
        if (element)
            elements.push_back(element);
    }
    return elements;
}

std::optional<Excerpt> SourcePane::wantedExcerpt() const
{
    const Project &project = m_session.project();
    // Typing holds the pane where it is.
    const xml::Document *held = m_excerpt && (m_isLeading || !draft().isEmpty())
                                    ? project.documents.find(m_excerpt->document().path())
                                    : nullptr;
    if (held)
        return Excerpt(*held, m_excerpt->offsetOf(0));
    if (const std::vector<xml::Element> selected = selectedElements(); !selected.empty())
        return Excerpt(*project.documents.find(selected.front().file()), selected.front().begin());
    const xml::Document *document =
        project.documents.find(project.scenarioFile.empty() ? project.mainFile : project.scenarioFile);
    return document ? std::optional(Excerpt(*document, 0)) : std::nullopt;
}

void SourcePane::refresh()
{
    if (!isVisible() && !m_isLeading) // Its own edit may arrive after it has been hidden.
        return;
    const TextChange typed = draft();
    std::optional<Excerpt> next = wantedExcerpt();
    const QString wanted = next ? next->text() : QString();
    TextChange outside = TextChange::between(m_excerpt ? m_excerpt->text() : QString(), wanted);
    const bool isBefore = outside.position + outside.length < typed.position;
    const bool isAfter = outside.position > typed.position + typed.length;
    if (!typed.isEmpty() && !m_isLeading && (outside.isEmpty() || isBefore || isAfter)) {
        // The draft stays, and the other edit goes in beside it.
        outside.position += isAfter ? typed.text.size() - typed.length : 0;
        m_edit->apply(outside);
        if (!outside.isEmpty())
            m_edit->document()->clearUndoRedoStacks();
    } else {
        if (!typed.isEmpty() && !m_isLeading)
            emit m_session.remarked(tr("The unfinished text in the source pane gave way to this edit."));
        m_edit->apply(TextChange::between(m_edit->text(), wanted));
        m_edit->document()->clearUndoRedoStacks();
        showRefusal({});
    }
    m_excerpt = std::move(next);
    if (!m_excerpt)
        return;
    const QString name = toQt(m_excerpt->document().path().filename().string());
    m_file->setText(m_excerpt->isWhole() ? name : tr("%1, in part").arg(name));
    m_edit->setFirstLine(m_excerpt->firstLine());
    m_edit->setReadOnly(wanted.isEmpty());
    m_edit->setPlaceholderText(wanted.isEmpty() ? tr("The file is too long to show. Select a part of it.")
                                                : QString());
    std::vector<std::pair<int, int>> ranges;
    for (const xml::Element &element : draft().isEmpty() ? selectedElements() : std::vector<xml::Element>()) {
        if (element.file() == m_excerpt->document().path() && element.parent())
            ranges.emplace_back(m_excerpt->positionOf(element.begin()), m_excerpt->positionOf(element.end()));
    }
    m_edit->shade(ranges);
}

void SourcePane::showSelection()
{
    refresh();
    if (isVisible() && !m_isLeading)
        m_edit->reveal();
}

void SourcePane::commit()
{
    m_pause.stop();
    const TextChange typed = draft();
    if (typed.isEmpty() || m_isLeading) {
        showRefusal({});
        return;
    }
    if (m_isReadingRoad)
        return;
    const QScopedValueRollback leading(m_isLeading, true);
    const xml::Document document = m_excerpt->document();
    const xml::Document *current = m_session.project().documents.find(document.path());
    if (!current || current->text() != document.text())
        return; // The pane was hidden while the file changed. Showing it brings it up to date.
    try {
        const xml::Splice splice = m_excerpt->spliceFor(typed);
        requireReadable(document, splice);
        authoring::Change change;
        change.add(document.root(), splice);
        m_isReadingRoad =
            readRoadLater(m_session, change, *this,
                          [this, change, document, text = m_edit->text()](const SwitchedRoad &read) {
                              m_isReadingRoad = false;
                              if (text == m_edit->text()
                                  && m_session.project().documents.root(document.path()) == document.root())
                                  takeRoad(change, read);
                              else
                                  commit(); // Whatever the draft has become meanwhile.
                          });
        if (!m_isReadingRoad)
            m_session.edit(tr("Edit the source"), change, m_typing);
    } catch (const Refusal &refusal) {
        showRefusal(refusal.problem());
    }
}

void SourcePane::takeRoad(const authoring::Change &change, const SwitchedRoad &read)
{
    const QScopedValueRollback leading(m_isLeading, true);
    if (const auto *problem = std::get_if<Problem>(&read))
        showRefusal(*problem);
    else
        m_session.editLoaded(tr("Edit the source"), change, std::get<Project>(read));
}

bool SourcePane::keepsDraft()
{
    commit();
    return !draft().isEmpty();
}

void SourcePane::discard()
{
    m_edit->apply(TextChange::between(m_edit->text(), m_excerpt ? m_excerpt->text() : QString()));
    showRefusal({});
    refresh();
}

void SourcePane::selectAtCursor()
{
    commit();
    m_typing = m_session.newGesture();
    if (!m_excerpt || !draft().isEmpty() || m_edit->isReadOnly())
        return;
    const QScopedValueRollback leading(m_isLeading, true);
    // In a line's indentation, what follows is meant.
    const std::size_t offset = m_excerpt->document().text().find_first_not_of(
        " \t", m_excerpt->offsetOf(m_edit->textCursor().position()));
    m_session.selection().set(
        {authoring::refTo(authoring::partAround(xml::elementAt(m_excerpt->document().root(), offset)))});
}

void SourcePane::showRefusal(const std::optional<Problem> &problem)
{
    if (!problem && m_refusal->isHidden())
        return;
    m_refusal->setVisible(problem.has_value());
    if (!problem) {
        m_edit->markLine(0);
        return;
    }
    const bool isHere = problem->where.file == m_excerpt->document().path() && problem->where.line > 0;
    m_edit->markLine(isHere ? problem->where.line
                            : m_excerpt->firstLine() + m_edit->textCursor().blockNumber());
    m_reason->setText(
        tr("Not applied. Line %1: %2.").arg(QString::number(m_edit->markedLine()), Words::of(*problem)));
}

} // namespace twinlane
