#include "editor/shell/ToolLabels.h"

#include <QEvent>
#include <QLayout>

namespace twinlane {

ToolLabels::ToolLabels(QToolBar &bar, QList<QToolButton *> buttons)
    : QObject(&bar), m_bar(bar), m_buttons(std::move(buttons))
{
    bar.installEventFilter(this);
}

bool ToolLabels::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::Resize && event->type() != QEvent::Show)
        return false;
    for (QToolButton *button : m_buttons)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (auto button = m_buttons.rbegin(); button != m_buttons.rend(); ++button) {
        m_bar.layout()->invalidate();
        if (m_bar.sizeHint().width() <= m_bar.width())
            break;
        (*button)->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    return false;
}

} // namespace twinlane
