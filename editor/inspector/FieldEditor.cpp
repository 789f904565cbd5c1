#include "editor/inspector/FieldEditor.h"

#include "core/base/Text.h"
#include "editor/inspector/Units.h"
#include "viewer/look/Words.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace twinlane {

namespace {

bool isNumeric(const xml::Field &field)
{
    return field.type == xml::FieldType::Number || field.type == xml::FieldType::Integer;
}

} // namespace

FieldEditor::FieldEditor(const FormRow &row, QWidget *parent)
    : QWidget(parent),
      m_expression(new Label({}, "note")),
      m_unlink(new QToolButton),
      m_error(new Label({}, "error"))
{
    QWidget *control = nullptr;
    if (row.options.isEmpty()) {
        control = m_text = new QLineEdit;
        m_unit = new Label({}, "muted");
        auto *inside = new QHBoxLayout(m_text);
        inside->setContentsMargins(0, 0, 8, 0);
        inside->addWidget(m_unit, 0, Qt::AlignRight);
        connect(m_text, &QLineEdit::editingFinished, this, &FieldEditor::commitText);
    } else {
        control = m_options = new QComboBox;
        m_options->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_options->setFocusPolicy(Qt::StrongFocus);
        connect(m_options, &QComboBox::textActivated, this,
                [this](const QString &text) { emit entered(text.toStdString(), Writing::Value); });
    }
    control->setAccessibleName(row.label);
    control->installEventFilter(this);
    setFocusProxy(control);

    m_expression->installEventFilter(this);
    m_expression->setCursor(Qt::PointingHandCursor);
    m_unlink->setText(tr("Unlink"));
    m_unlink->setToolTip(tr("Keep the value here, and stop following the parameter"));
    m_unlink->setProperty("role", "link");
    m_unlink->setFocusPolicy(Qt::NoFocus);
    connect(m_unlink, &QToolButton::clicked, this, [this] {
        const std::string value = m_row.value.value_or("");
        const std::optional<double> number = isNumeric(m_row.field) ? parseFinite(value) : std::nullopt;
        emit entered(number ? formatRounded(*number, 6) : value, Writing::Verbatim);
    });
    m_error->setWordWrap(true);

    arrange(new Label(row.label), control);
    display(row);
}

FieldEditor::~FieldEditor()
{
    if (m_text) // It outlives this part of the object, and then loses the focus.
        m_text->disconnect(this);
}

/// The label stands beside the control, or above it if it is long. Notes have the whole width.
void FieldEditor::arrange(Label *label, QWidget *control)
{
    constexpr int labelWidth = 118;
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    const bool isShort = fontMetrics().horizontalAdvance(label->text()) <= labelWidth;
    auto *line = new QBoxLayout(isShort ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    line->setSpacing(3);
    if (isShort)
        label->setFixedWidth(labelWidth + 4);
    line->addWidget(label);
    line->addWidget(control, 1);
    column->addLayout(line);

    auto *note = new QHBoxLayout;
    m_expression->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note->addWidget(m_expression, 1);
    note->addWidget(m_unlink);
    column->addLayout(note);
    column->addWidget(m_error);
}

bool FieldEditor::fits(const FormRow &row) const
{
    return row.section == m_row.section && row.label == m_row.label
           && row.options.isEmpty() == m_row.options.isEmpty();
}

void FieldEditor::display(const FormRow &row)
{
    m_row = row;
    if (m_text)
        displayText();
    else
        displayOptions();
    m_expression->setText(toQt(m_row.governor.empty() ? m_row.expression : '$' + m_row.governor));
    m_expression->setVisible(!m_row.expression.empty());
    m_unlink->setVisible(!m_row.expression.empty() && !m_row.writers.empty());

    // A value that is wrong in the file is explained just as a typed one is.
    xml::Field field = m_row.field;
    const std::string label = m_row.label.toStdString();
    field.name = label;
    const std::optional<Problem> problem =
        m_row.value && !m_row.value->empty() ? field.check(*m_row.value) : std::nullopt;
    showError(problem ? Words::of(*problem) : QString());
}

void FieldEditor::showError(const QString &text)
{
    m_error->setText(text);
    m_error->setVisible(!text.isEmpty());
    if (m_text)
        setStyleFlag(*m_text, "invalid", !text.isEmpty());
}

bool FieldEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_expression && event->type() == QEvent::MouseButtonPress && m_text) {
        m_text->setText(toQt(m_row.expression));
        m_text->setFocus();
        return true;
    }
    if (watched == m_options && event->type() == QEvent::Wheel) { // Scrolling the form must not edit it.
        event->ignore();
        return true;
    }
    if (watched == m_text && event->type() == QEvent::FocusIn) // After the click, which would deselect.
        QMetaObject::invokeMethod(m_text, &QLineEdit::selectAll, Qt::QueuedConnection);
    auto *key = watched == m_text ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (!key)
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        // With nothing typed, undo and redo are the project's. Esc is always the field's.
        const bool isUndo = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        event->setAccepted(key->key() == Qt::Key_Escape);
        return key->key() == Qt::Key_Escape || (isUndo && !m_text->isModified());
    }
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (event->type() != QEvent::KeyPress || (!isEnter && key->key() != Qt::Key_Escape))
        return false;
    if (isEnter)
        commitText();
    else
        display(FormRow(m_row));
    if (!m_text->isModified())
        emit left();
    return true;
}

void FieldEditor::commitText()
{
    if (!m_text->isModified())
        return;
    const QString typed = m_text->text().trimmed();
    if (typed.startsWith('$')) {
        emit entered(typed.toStdString(), Writing::Verbatim);
    } else if (!isNumeric(m_row.field) || typed.isEmpty()) {
        emit entered(m_text->text().toStdString(), Writing::Value);
    } else if (const std::optional<double> number = parseQuantity(typed, m_row.field.quantity)) {
        const bool isConverted =
            m_row.field.quantity == xml::Quantity::Speed || m_row.field.quantity == xml::Quantity::Angle;
        emit entered(formatRounded(*number, isConverted ? 6 : 10), Writing::Value);
    } else if (m_row.field.quantity == xml::Quantity::None) {
        showError(tr("Type a number or a $parameter."));
    } else {
        showError(tr("Type a number, with or without a unit (%1), or a $parameter.")
                      .arg(acceptedUnits(m_row.field.quantity).join(", ")));
    }
}

void FieldEditor::displayText()
{
    const std::string value = m_row.value.value_or("");
    const std::optional<double> number = isNumeric(m_row.field) ? parseFinite(value) : std::nullopt;
    m_text->setText(number ? showQuantity(*number, m_row.field.quantity) : toQt(value));
    m_text->setCursorPosition(0);
    m_text->setPlaceholderText(m_row.value ? m_row.placeholder : tr("Mixed"));
    m_text->setReadOnly(m_row.writers.empty());
    m_unit->setText(shownUnit(m_row.field.quantity));
    m_text->setTextMargins(0, 0, m_unit->sizeHint().width() + 2, 0);
}

void FieldEditor::displayOptions()
{
    const QString value = toQt(m_row.value.value_or(""));
    m_options->clear();
    m_options->setPlaceholderText(m_row.value ? value : tr("Mixed"));
    m_options->addItems(m_row.options);
    m_options->setCurrentIndex(static_cast<int>(m_row.options.indexOf(value)));
    m_options->setEnabled(!m_row.writers.empty());
}

} // namespace twinlane
