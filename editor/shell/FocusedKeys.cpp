#include "editor/shell/FocusedKeys.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace twinlane {

namespace {

bool isOnScene(const QObject *object)
{
    return object && (object->inherits("QQuickWidget") || isOnScene(object->parent()));
}

} // namespace

bool FocusedKeys::eventFilter(QObject *watched, QEvent *event)
{
    // A QQuickWidget would swallow its children's Tab, and so trap the focus.
    if (const auto *widget = qobject_cast<QWidget *>(watched); event->type() == QEvent::KeyPress
                                                               && m_isTabbing && widget && !widget->isWindow()
                                                               && isOnScene(widget))
        return QCoreApplication::sendEvent(widget->window(), event);
    if (event->type() == QEvent::MouseButtonPress)
        m_isTabbing = false;
    if (event->type() == QEvent::FocusIn && watched->isWidgetType())
        m_tabbedTo = std::exchange(m_isTabbing, false) ? watched : nullptr;
    const auto *key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (!key)
        return false;
    m_isTabbing = key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab;
    const bool movesInList =
        (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)
        && (qobject_cast<QAbstractItemView *>(watched) || qobject_cast<QComboBox *>(watched));
    const bool pressesButton = key->keyCombination() == QKeyCombination(Qt::Key_Space)
                               && watched == m_tabbedTo && qobject_cast<QAbstractButton *>(watched);
    const bool closesList = key->key() == Qt::Key_Escape && QApplication::activePopupWidget();
    if (movesInList || pressesButton || closesList)
        event->accept();
    return false;
}

} // namespace twinlane
