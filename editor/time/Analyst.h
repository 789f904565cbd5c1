#pragma once

#include "viewer/Playback.h"

#include <QFutureWatcher>

namespace twinlane {

/// Looks through the run on show in the background, and the one that it is compared with, and gives the
/// playback what it finds.
class Analyst : public QObject
{
    Q_OBJECT

public:
    explicit Analyst(Playback &playback);

private:
    struct Work;

    void noteChange();
    void startSlice();
    void publish();

    Playback &m_playback;
    std::shared_ptr<Work> m_work;  ///< It belongs to the slice while one runs.
    bool m_isSliceRunning = false; ///< The future's own state would not make the slice's writes visible.
    bool m_hasNews = false;
    QTimer m_pause; ///< An edit's result comes first.
    QFutureWatcher<void> m_slice;
};

} // namespace twinlane
