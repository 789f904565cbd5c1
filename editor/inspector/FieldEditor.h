#pragma once

#include "editor/inspector/Form.h"
#include "viewer/look/Label.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace twinlane {

/// The label and control of one FormRow, with the expression behind its value and the reason why a value was
/// refused.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    explicit FieldEditor(const FormRow &row, QWidget *parent = nullptr);
    ~FieldEditor() override;
    Q_DISABLE_COPY_MOVE(FieldEditor)

    [[nodiscard]] const FormRow &row() const { return m_row; }
    /// Whether the row can be shown without other controls.
    [[nodiscard]] bool fits(const FormRow &row) const;
    void display(const FormRow &row);
    void showError(const QString &text);

Q_SIGNALS:
    /// Numbers are in SI units, spelled as XML wants them.
    void entered(const std::string &text, twinlane::Writing writing);
    /// Enter or Esc was pressed, and the keyboard is free for something else.
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange(Label *label, QWidget *control);
    void commitText();
    void displayText();
    void displayOptions();

    FormRow m_row;
    QLineEdit *m_text = nullptr; ///< Either this or m_options.
    QComboBox *m_options = nullptr;
    Label *m_unit = nullptr;
    Label *m_expression;
    QToolButton *m_unlink;
    Label *m_error;
};

} // namespace twinlane
