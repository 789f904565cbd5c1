#include "editor/story/Slots.h"

#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "editor/inspector/Units.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QKeyEvent>

namespace twinlane {

TypedSlot::TypedSlot(Session &session, QWidget *parent) : QLineEdit(parent), m_session(session)
{
    setProperty("role", "slot");
    setAlignment(Qt::AlignCenter);
    connect(this, &QLineEdit::editingFinished, this, &TypedSlot::commit);
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
}

QSize TypedSlot::sizeHint() const
{
    return {std::max(fontMetrics().horizontalAdvance(text()), 16) + 16, QLineEdit::sizeHint().height()};
}

void TypedSlot::display(const Phrase &phrase)
{
    m_phrase = phrase;
    setText(phrase.text);
    setAccessibleName(phrase.name);
    const std::string_view written =
        authoring::find(m_session.project(), phrase.element).value(phrase.attribute);
    const bool isLinked = written.starts_with('$');
    setToolTip(Words::asRichText(isLinked ? tr("%1, which follows %2").arg(phrase.name, toQt(written))
                                          : phrase.name));
    setStyleFlag(*this, "linked", isLinked);
    setStyleFlag(*this, "invalid", false);
}

bool TypedSlot::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn) // After the click, which would deselect.
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (key && event->type() == QEvent::ShortcutOverride) {
        // With nothing typed, undo and redo are the project's. Esc is always the slot's.
        const bool isUndo = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        event->setAccepted(key->key() == Qt::Key_Escape);
        return key->key() == Qt::Key_Escape || (isUndo && !isModified()) || QLineEdit::event(event);
    }
    const bool isEnter = key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (!key || event->type() != QEvent::KeyPress || (!isEnter && key->key() != Qt::Key_Escape))
        return QLineEdit::event(event);
    if (isEnter)
        commit();
    if (!isEnter || !isModified()) {
        display(Phrase(m_phrase));
        emit refused({});
        emit left();
    }
    return true;
}

void TypedSlot::commit()
{
    const xml::Element element =
        isModified() ? authoring::find(m_session.project(), m_phrase.element) : xml::Element();
    if (!element)
        return;
    const auto refuse = [this](const QString &reason) {
        setStyleFlag(*this, "invalid", true);
        emit refused(reason);
    };
    const xml::Field field = authoring::describe(element, m_phrase.attribute);
    const bool isLinked = text().trimmed().startsWith('$');
    std::string value = text().trimmed().toStdString();
    if (!isLinked && field.type == xml::FieldType::Number) {
        const std::optional<double> number = parseQuantity(text(), field.quantity);
        if (!number) {
            refuse(tr("Type a number, with or without a unit (%1), or a $parameter.")
                       .arg(acceptedUnits(field.quantity).join(", ")));
            return;
        }
        value = formatRounded(*number, 6);
    }
    try {
        const authoring::Change change =
            (isLinked ? authoring::setText : authoring::setValue)(element, m_phrase.attribute, value);
        setModified(false);
        m_session.edit(tr("Change a trigger"), change);
    } catch (const Refusal &refusal) {
        Problem problem = refusal.problem();
        if (problem.code().starts_with(
                "value.")) // These begin with the attribute, which the user knows by its label.
            problem.arguments.front() = m_phrase.name.toStdString();
        refuse(Words::of(problem));
    }
}

ChosenSlot::ChosenSlot(Session &session, QWidget *parent) : QToolButton(parent), m_session(session)
{
    setProperty("role", "slot");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(this, &QToolButton::clicked, this, &ChosenSlot::open, Qt::QueuedConnection);
}

void ChosenSlot::display(const Phrase &phrase)
{
    m_phrase = phrase;
    setText(QString(phrase.text).replace('&', "&&"));
    setAccessibleName(phrase.name);
    setToolTip(Words::asRichText(phrase.name));
}

bool ChosenSlot::event(QEvent *event)
{
    const auto *key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (!key || key->key() != Qt::Key_Space) // Elsewhere it plays.
        return QToolButton::event(event);
    event->accept();
    return true;
}

void ChosenSlot::open()
{
    // The menu would take the focus from a field, whose edit would then pull the project from under the
    // options.
    if (auto *field = qobject_cast<QLineEdit *>(QApplication::focusWidget()))
        field->clearFocus();
    if (!authoring::find(m_session.project(), m_phrase.element))
        return;
    if (m_phrase.kind == Phrase::Kind::Link) {
        m_session.selection().set({m_phrase.element});
        return;
    }
    QMenu menu(window()); // The edit may do away with this slot.
    fillMenu(menu, m_session, tr("Change a trigger"), m_phrase.options(m_session));
    menu.exec(mapToGlobal(rect().bottomLeft()));
}

} // namespace twinlane
