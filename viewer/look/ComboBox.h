#pragma once

#include <QComboBox>

namespace twinlane {

/// A combo box that never widens its panel. It shortens a choice that does not fit, and shows the whole in a
/// tool tip and in its list.
class ComboBox : public QComboBox
{
public:
    ComboBox();

    void showPopup() override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QString shownText() const;
};

} // namespace twinlane
