#pragma once

#include "editor/inspector/RowView.h"
#include "viewer/look/Label.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace twinlane {

class ValueSlider;

/// The label and control of one FormRow, with the expression behind its value and the reason why a value was
/// refused.
class FieldEditor : public RowView
{
    Q_OBJECT

public:
    explicit FieldEditor(const FormRow &row, QWidget *parent = nullptr);
    ~FieldEditor() override;
    Q_DISABLE_COPY_MOVE(FieldEditor)

    void display(const FormRow &row) override;
    void showError(const QString &text);

Q_SIGNALS:
    /// Numbers are in SI units, spelled as XML wants them.
    void entered(const std::string &text, twinlane::Writing writing);
    /// The slider was taken hold of. Each slid() until the next time is part of one drag.
    void gripped();
    void slid(const std::string &text);
    /// Enter or Esc was pressed, and the keyboard is free for something else.
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange(Label *label, QWidget *control);
    void addSlider();
    void commitText();
    void displayText();
    void displayOptions();

    QLineEdit *m_text = nullptr; ///< Either this or m_options.
    QComboBox *m_options = nullptr;
    ValueSlider *m_slider = nullptr;
    std::string m_beforeDrag;
    Label *m_unit = nullptr;
    Label *m_wholeText; ///< Of a description, which is longer than any field.
    Label *m_expression;
    QToolButton *m_unlink;
    Label *m_error;
};

} // namespace twinlane
