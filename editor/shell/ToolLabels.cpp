#include "editor/shell/ToolLabels.h"

#include <QEvent>
#include <QLayout>

#include <ranges>

namespace twinlane {

ToolLabels::ToolLabels(QToolBar &bar, QList<QToolButton *> buttons)
    : QObject(&bar), m_bar(bar), m_buttons(std::move(buttons))
{
    bar.installEventFilter(this);
}

bool ToolLabels::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        fit();
    return false;
}

void ToolLabels::fit()
{
    for (QToolButton *button : m_buttons)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton *button : std::views::reverse(m_buttons)) {
        m_bar.layout()->invalidate();
        if (m_bar.sizeHint().width() <= m_bar.width())
            break;
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace twinlane
