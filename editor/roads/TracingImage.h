#pragma once

#include "editor/session/Session.h"
#include "viewer/scene/Viewport.h"

#include <QFutureWatcher>

namespace twinlane {

/// Shows the project's <Image> under the roads, and edits where it lies. Its file is read in the background.
class TracingImage : public QObject
{
    Q_OBJECT

public:
    enum class Handle : std::uint8_t { Middle, Corner };

    TracingImage(Session &session, Viewport &viewport);

    [[nodiscard]] const Underlay::Picture &picture() const { return m_picture; }
    /// None unless it is selected.
    [[nodiscard]] std::vector<std::pair<Handle, Vec3>> handles() const;
    /// Its middle moves it. Its corner scales and turns it.
    [[nodiscard]] Underlay::Picture draggedTo(Handle handle, Vec2 point) const;
    /// One undo step. Throws Refusal.
    void place(const Underlay::Picture &picture) const;

private:
    void refresh();

    Session &m_session;
    Viewport &m_viewport;
    Underlay::Picture m_picture;
    Path m_file;
    QFutureWatcher<QImage> m_loading;
};

/// Null without one.
[[nodiscard]] xml::Element tracingImageOf(const Project &project);
/// Lays the image across the view, in place of any other, and selects it.
void setTracingImage(Session &session, const QString &path, const Camera &camera);

} // namespace twinlane
