#pragma once

#include <QObject>
#include <QPointer>

namespace twinlane {

/// Leaves to the focused widget those keys that would otherwise control the playback: Up and Down in a list,
/// and Space on a button that Tab has led to. A click or a vanishing field moves the focus too, but then
/// Space still plays.
class FocusedKeys : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool m_isTabbing = false;
    QPointer<QObject> m_tabbedTo;
};

} // namespace twinlane
