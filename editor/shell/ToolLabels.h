#pragma once

#include <QToolBar>
#include <QToolButton>

namespace twinlane {

/// Shows the texts of a tool bar's buttons as far as there is room, so that nothing on the bar is pushed out
/// of sight. The last buttons lose theirs first.
class ToolLabels : public QObject
{
public:
    /// The bar owns it.
    ToolLabels(QToolBar &bar, QList<QToolButton *> buttons);

    /// To be called when buttons have come or gone.
    void fit();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QToolBar &m_bar;
    QList<QToolButton *> m_buttons;
};

} // namespace twinlane
