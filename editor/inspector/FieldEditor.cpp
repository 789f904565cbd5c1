#include "editor/inspector/FieldEditor.h"

#include "core/base/Text.h"
#include "editor/inspector/ChoiceWords.h"
#include "editor/inspector/Units.h"
#include "editor/inspector/ValueSlider.h"
#include "viewer/look/ComboBox.h"
#include "viewer/look/Words.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace twinlane {

namespace {

constexpr int mostDescribed = 600; ///< Characters of a description that are shown below its field.

bool isNumeric(const xml::Field &field)
{
    return field.type == xml::FieldType::Number || field.type == xml::FieldType::Integer;
}

/// Any other option is a name from the user's files, or is in words already.
QString wordFor(const xml::Field &field, const QString &option)
{
    const bool isFixed = field.type == xml::FieldType::Choice || field.type == xml::FieldType::Boolean;
    return isFixed ? wordForChoice(field.name, option.toStdString()) : option;
}

} // namespace

FieldEditor::FieldEditor(const FormRow &row, QWidget *parent)
    : RowView(row, parent),
      m_wholeText(new Label({}, "note")),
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
        control = m_options = new ComboBox;
        m_options->setSizePolicy(QSizePolicy::Ignored,
                                 QSizePolicy::Fixed); // A long value must not widen the form.
        m_options->setFocusPolicy(Qt::StrongFocus);
        connect(m_options, &QComboBox::activated, this, [this](int index) {
            emit entered(this->row().options.at(index).toStdString(), Writing::Value);
        });
    }
    control->setAccessibleName(row.label.trimmed());
    control->installEventFilter(this);
    control->setContextMenuPolicy(Qt::NoContextMenu); // The row's menu opens instead.
    setFocusProxy(control);
    menuButton()->setFocusPolicy(Qt::NoFocus); // Tab goes from field to field, and the Menu key opens it.

    m_expression->installEventFilter(this);
    m_expression->setCursor(Qt::PointingHandCursor);
    m_unlink->setText(tr("Unlink"));
    m_unlink->setToolTip(tr("Keep the value here, and stop following the parameter"));
    m_unlink->setProperty("role", "link");
    m_unlink->setFocusPolicy(Qt::TabFocus);
    connect(m_unlink, &QToolButton::clicked, this, [this] {
        const std::string value = this->row().value.value_or("");
        const std::optional<double> number = isNumeric(this->row().field) ? parseFinite(value) : std::nullopt;
        emit entered(number ? formatRounded(*number, 6) : value, Writing::Verbatim);
    });
    m_wholeText->setWordWrap(true);
    m_wholeText->setContentsMargins(0, 0, menuWidth + 3, 0);
    m_wholeText->hide();
    m_error->setWordWrap(true);

    if (row.slider)
        addSlider();
    arrange(new Label(row.label), control);
    FieldEditor::display(row);
}

FieldEditor::~FieldEditor()
{
    if (m_text) // It outlives this part of the object, and then loses the focus.
        m_text->disconnect(this);
}

void FieldEditor::addSlider()
{
    m_slider = new ValueSlider;
    m_slider->setAccessibleName(row().label);
    m_slider->setProperty("role", row().isShare ? "share" : "");
    connect(m_slider, &QSlider::sliderPressed, this, [this] {
        m_beforeDrag = row().value.value_or("");
        emit gripped();
    });
    connect(m_slider, &ValueSlider::slid, this, [this](double value) { emit slid(formatRounded(value, 6)); });
    connect(m_slider, &ValueSlider::cancelled, this, [this] { emit slid(m_beforeDrag); });
    connect(m_slider, &QSlider::sliderReleased, this, &FieldEditor::left);
}

/// The label stands beside the control, or above it if it is long. Notes have the whole width.
void FieldEditor::arrange(Label *label, QWidget *control)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    auto *line = new QHBoxLayout;
    line->setSpacing(3);
    if (!m_slider && fontMetrics().horizontalAdvance(label->text()) <= labelWidth - 4) {
        label->setFixedWidth(labelWidth);
        line->addWidget(label);
    } else if (m_slider) {
        // A table: the name and the value on one line, and the slider under both.
        line->addWidget(label, 1);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        control->setFixedWidth(96);
    } else {
        column->addWidget(label);
    }
    line->addWidget(control, 1);
    line->addWidget(menuButton());
    column->addLayout(line);
    if (m_slider) {
        auto *below = new QHBoxLayout;
        below->setContentsMargins(0, 0, menuWidth + 3, 0);
        below->addWidget(m_slider);
        column->addLayout(below);
    }

    auto *note = new QHBoxLayout;
    note->setContentsMargins(0, 0, menuWidth + 3, 0);
    m_expression->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note->addWidget(m_expression, 1);
    note->addWidget(m_unlink);
    column->addLayout(note);
    column->addWidget(m_wholeText);
    column->addWidget(m_error);
}

void FieldEditor::display(const FormRow &row)
{
    RowView::display(row);
    if (m_text)
        displayText();
    else
        displayOptions();
    if (m_slider)
        m_slider->display(parseFinite(row.value.value_or("")).value_or(0.0), row.field, *row.slider);
    m_expression->setText(toQt(row.expression));
    m_expression->setVisible(!row.expression.empty());
    m_unlink->setVisible(!row.expression.empty() && !row.writers.empty());

    // A value that is wrong in the file is explained just as a typed one is.
    xml::Field field = row.field;
    const std::string label = row.label.toStdString();
    field.name = label;
    const std::optional<Problem> problem =
        row.value && !row.value->empty() ? field.check(*row.value) : std::nullopt;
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
        m_text->setText(toQt(row().expression));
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
        display(FormRow(row()));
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
    } else if (!isNumeric(row().field) || typed.isEmpty()) {
        emit entered(m_text->text().toStdString(), Writing::Value);
    } else if (const std::optional<double> number = parseQuantity(typed, row().field.quantity)) {
        const bool isConverted =
            row().field.quantity == xml::Quantity::Speed || row().field.quantity == xml::Quantity::Angle;
        emit entered(formatRounded(*number, isConverted ? 6 : 10), Writing::Value);
    } else if (row().field.quantity == xml::Quantity::None) {
        showError(tr("Type a number or a $parameter."));
    } else {
        showError(tr("Type a number, with or without a unit (%1), or a $parameter.")
                      .arg(acceptedUnits(row().field.quantity).join(", ")));
    }
}

void FieldEditor::displayText()
{
    const std::string value = row().value.value_or("");
    const std::optional<double> number = isNumeric(row().field) ? parseFinite(value) : std::nullopt;
    m_text->setText(number ? showQuantity(*number, row().field.quantity) : toQt(value));
    m_text->setCursorPosition(0);
    const bool isLong = fontMetrics().horizontalAdvance(m_text->text().left(mostDescribed)) > labelWidth;
    m_text->setToolTip(isLong ? Words::asRichText(m_text->text().left(mostDescribed)) : QString());
    m_wholeText->setText(m_text->text().left(mostDescribed));
    m_wholeText->setVisible(isLong && row().attribute == "description");
    m_text->setPlaceholderText(row().value ? row().placeholder : tr("Mixed"));
    m_text->setReadOnly(row().writers.empty());
    m_unit->setText(shownUnit(row().field.quantity));
    m_text->setTextMargins(0, 0, m_unit->sizeHint().width() + 2, 0);
}

void FieldEditor::displayOptions()
{
    const QString value = toQt(row().value.value_or(""));
    m_options->clear();
    m_options->setPlaceholderText(row().value ? wordFor(row().field, value) : tr("Mixed"));
    for (const QString &option : row().options) {
        const QString word = wordFor(row().field, option);
        m_options->addItem(word);
        if (word != option) // For those who know the standard.
            m_options->setItemData(m_options->count() - 1, Words::asRichText(option), Qt::ToolTipRole);
    }
    m_options->setCurrentIndex(static_cast<int>(row().options.indexOf(value)));
    m_options->setEnabled(!row().writers.empty());
}

} // namespace twinlane
