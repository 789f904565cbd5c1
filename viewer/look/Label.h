#pragma once

#include <QLabel>

namespace twinlane {

/// A label for any text, the user's included: it is never read as HTML. Unless it wraps, it shortens what
/// does not fit instead of widening its panel, and then shows the whole in a tool tip.
class Label : public QLabel
{
    Q_OBJECT

public:
    /// `role` picks its look in resources/theme.qss.
    explicit Label(const QString &text = {}, const char *role = "", QWidget *parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QString shownText() const;
};

/// Sets a property that the style sheet selects by, and has the widget styled again.
void setStyleFlag(QWidget &widget, const char *name, bool value);

} // namespace twinlane
