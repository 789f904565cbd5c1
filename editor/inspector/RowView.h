#pragma once

#include "editor/inspector/Form.h"

#include <QToolButton>

namespace twinlane {

/// The widget of one FormRow. A row that stands for an element has a menu, which a right-click opens, or a
/// button that shows while the pointer is on the row.
class RowView : public QWidget
{
    Q_OBJECT

public:
    static constexpr int labelWidth = 122;
    static constexpr int menuWidth = 16;

    explicit RowView(FormRow row, QWidget *parent = nullptr);

    [[nodiscard]] const FormRow &row() const { return m_row; }
    /// Whether the row can be shown without other controls.
    [[nodiscard]] bool fits(const FormRow &row) const;
    virtual void display(const FormRow &row);

Q_SIGNALS:
    void menuRequested(QPoint onScreen);

protected:
    /// For the end of the row.
    [[nodiscard]] QToolButton *menuButton() const { return m_menu; }
    bool event(QEvent *event) override;

private:
    [[nodiscard]] bool hasMenu() const;

    FormRow m_row;
    QToolButton *m_menu;
};

} // namespace twinlane
