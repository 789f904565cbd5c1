#pragma once

#include <QFrame>
#include <QToolButton>

namespace twinlane {

/// Checkable actions as chips in one row over the viewport. Those for which there is no room move to a menu
/// at its end.
class ChipRow : public QFrame
{
    Q_OBJECT

public:
    ChipRow(const QList<QAction *> &actions, bool isExclusive, QWidget *parent = nullptr);

    /// Offers only these of its actions, within `width` pixels.
    void arrange(const QList<QAction *> &offered, int width);

private:
    QList<QToolButton *> m_chips;
    QToolButton *m_more;
};

} // namespace twinlane
