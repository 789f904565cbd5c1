#include "editor/roads/PointsTool.h"

#include "viewer/look/Words.h"

#include <QKeyEvent>
#include <QMetaMethod>

namespace twinlane {

PointsTool::PointsTool(Session &session, Viewport &viewport) : RoadTool(session, viewport)
{
    viewport.installEventFilter(this);
    connect(&session, &Session::projectChanged, this, [this] {
        if (pointCount() > 0) // What they have snapped to may be gone.
            cancel();
    });
}

void PointsTool::move(const Pick &pick)
{
    m_pointer = pick;
    showWith(pick);
}

void PointsTool::release(const Pick &pick)
{
    m_pointer = pick;
    const std::size_t before = pointCount();
    if (before > 0 && isNear(pick, lastPoint(), 6.0)) {
        finish();
    } else if (addPoint(pick)) {
        try {
            finish();
        } catch (const Refusal &) {
            keepPoints(before);
            throw;
        }
    } else {
        showWith(pick);
    }
}

bool PointsTool::cancel()
{
    const bool hadPoints = pointCount() > 0;
    keepPoints(0);
    show({});
    return hadPoints;
}

void PointsTool::refresh()
{
    showWith(m_pointer);
    emit stepped();
}

void PointsTool::finish()
{
    commit();
    cancel();
}

bool PointsTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto *key = isKey && pointCount() > 0 ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (!key)
        return false;
    const bool finishes = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    const bool takesBack = key->key() == Qt::Key_Backspace || key->key() == Qt::Key_Delete;
    const bool isDigit = key->key() >= Qt::Key_0 && key->key() <= Qt::Key_9
                         && isSignalConnected(QMetaMethod::fromSignal(&PointsTool::typed));
    if (!finishes && !takesBack && !isDigit)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (isDigit) {
        emit typed(key->text());
    } else if (takesBack) {
        keepPoints(pointCount() - 1);
        refresh();
    } else {
        try {
            finish();
            emit stepped();
        } catch (const Refusal &refusal) {
            emit session().refused(Words::of(refusal.problem()));
        }
    }
    return true;
}

} // namespace twinlane
