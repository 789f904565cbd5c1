#include "viewer/ReadingPace.h"

namespace twinlane {

void followAtReadingPace(const Playback &playback, QObject *reader, const std::function<void()> &refresh)
{
    auto *pending = new QTimer(reader);
    pending->setSingleShot(true);
    pending->setInterval(std::chrono::milliseconds(200));
    const auto catchUp = [pending, refresh] {
        pending->stop();
        refresh();
    };
    QObject::connect(pending, &QTimer::timeout, reader, refresh);
    QObject::connect(&playback, &Playback::timeChanged, reader, [&playback, pending, catchUp] {
        if (!playback.isPlaying())
            catchUp();
        else if (!pending->isActive())
            pending->start();
    });
    QObject::connect(&playback, &Playback::transportChanged, reader, [pending, catchUp] {
        if (pending->isActive())
            catchUp();
    });
}

} // namespace twinlane
