#pragma once

#include "editor/safety/AutosaveSlot.h"
#include "editor/session/Opener.h"

#include <QThreadPool>
#include <QTimer>

namespace twinlane {

/// Keeps a copy of the session's unsaved changes for as long as there are any, and brings back those of
/// windows that have died. Only the program's entry point makes one, so a window by itself writes nothing.
class Autosave : public QObject
{
    Q_OBJECT

public:
    Autosave(Session &session, Path folder);
    /// It removes the copy: a window closes only once its changes are saved or given up.
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// In the user's folder for programs' state.
    [[nodiscard]] static Path usualFolder();

    /// Asks about each dead window's work until the user recovers one, and returns whether that is being
    /// opened. Given a main file, it asks only about work on that.
    bool offerRecovery(Opener &opener, QWidget &window, const Path &mainFile = {});

private:
    void follow();
    void write();
    void discard();
    void takeOverRecovered();

    Session &m_session;
    Path m_folder;
    QTimer m_pause;
    std::shared_ptr<AutosaveSlot> m_recovering; ///< It stays on the disk if its project does not open.
    Path m_recoveringProject;
    std::atomic<std::uint64_t> m_orders = 0; ///< Only the latest write is worth making.
    // Only the writer's thread uses these two.
    std::shared_ptr<AutosaveSlot> m_slot;
    bool m_hasFailed = false;
    QThreadPool m_writer; ///< One thread, so that writes and removals keep their order.
};

} // namespace twinlane
