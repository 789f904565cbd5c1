#pragma once

#include "core/history/History.h"
#include "viewer/look/EntityColors.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace twinlane {

/// The playhead, and the history under it. It runs on the wall clock, whatever the simulation's step or
/// speed.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(QObject *parent = nullptr);

    [[nodiscard]] const History &history() const { return m_history; }
    [[nodiscard]] const EntityColors &colors() const { return m_colors; }
    [[nodiscard]] Time time() const { return m_time; }
    /// The agents at the playhead, looked up once for all views.
    [[nodiscard]] const Frame &frame() const;
    [[nodiscard]] bool isPlaying() const { return m_ticker.isActive(); }
    /// Simulated seconds per real second. Infinity keeps up with the simulation.
    [[nodiscard]] double pace() const { return m_pace; }
    [[nodiscard]] static const std::vector<double> &paces();
    /// Whether the history is that of an earlier version of the project.
    [[nodiscard]] bool isStale() const { return m_stale; }

    /// Starts over with another project.
    void reset(const RunInputs &inputs);
    /// The project has changed. The history stays on show until one is offered that reaches the playhead.
    void markStale(const Scenario &next);
    void offer(History history);

    void setPlaying(bool playing);
    void setPace(double pace);
    /// Goes this many entries up or down the list of paces.
    void changePace(int by);
    /// Rounds to a step. The playhead may stand beyond what has been simulated so far.
    void seek(Time time);
    /// Pauses, and moves within the run.
    void skip(Time by);
    /// Pauses, and goes to the next (1) or previous (-1) start or end of an action or blockage, or collision.
    void skipToEvent(int direction);

Q_SIGNALS:
    void timeChanged(twinlane::Time previous);
    void historyChanged();
    void transportChanged();

private:
    void tick();
    void moveTo(Time time);

    History m_history;
    EntityColors m_colors;
    bool m_stale = false;
    Time m_time{};
    mutable std::optional<Frame> m_frame;
    double m_pace = 1.0;
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace twinlane
