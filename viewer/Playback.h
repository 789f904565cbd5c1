#pragma once

#include "core/history/History.h"
#include "viewer/Findings.h"
#include "viewer/look/EntityColors.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace twinlane {

/// The playhead, and the history under it. It runs on the wall clock, whatever the simulation's step or
/// speed.
class Playback : public QObject
{
    Q_OBJECT

public:
    /// Whether an agent must be placed exactly.
    using Matters = std::function<bool(const AgentSample &)>;

    explicit Playback(QObject *parent = nullptr);

    [[nodiscard]] const History &history() const { return m_history; }
    [[nodiscard]] const EntityColors &colors() const { return m_colors; }
    [[nodiscard]] Time time() const { return m_time; }
    /// The agents at the playhead, looked up once for all views.
    [[nodiscard]] const Frame &frame() const;
    /// The same agents, quickly enough for every frame of a city. Only those are sure to be exact who matter
    /// to this call or an earlier one, and whoever is not scheduled.
    [[nodiscard]] const Frame &roughFrame(const Matters &matters = {}) const;
    [[nodiscard]] bool isPlaying() const { return m_ticker.isActive(); }
    /// Simulated seconds per real second. Infinity keeps up with the simulation.
    [[nodiscard]] double pace() const { return m_pace; }
    [[nodiscard]] static const std::vector<double> &paces();
    /// Whether the history is that of an earlier version of the project.
    [[nodiscard]] bool isStale() const { return m_stale; }

    [[nodiscard]] const Findings &findings() const { return m_findings; }
    /// Null unless two runs are compared.
    [[nodiscard]] const ReferenceRun *reference() const { return m_reference ? &*m_reference : nullptr; }
    /// The reference's agents at the playhead. Empty while no ghosts are shown, or the two runs are one. It
    /// is as rough as roughFrame().
    [[nodiscard]] const Frame &ghostFrame(const Matters &matters = {}) const;
    [[nodiscard]] bool showsGhosts() const { return m_showsGhosts; }
    [[nodiscard]] const std::vector<Bookmark> &bookmarks() const { return m_bookmarks; }
    /// The span that playing repeats.
    [[nodiscard]] const std::optional<std::pair<Time, Time>> &loop() const { return m_loop; }

    /// Starts over with another project.
    void reset(const RunInputs &inputs);
    /// The project has changed. The history stays on show until one is offered that reaches the playhead.
    void markStale(const Scenario &next);
    void offer(History history);

    void setFindings(Findings findings);
    void setReference(std::optional<ReferenceRun> reference);
    void setShowsGhosts(bool shows);
    void setBookmarks(std::vector<Bookmark> bookmarks);
    /// An empty span clears it.
    void setLoop(Time from, Time to);

    void setPlaying(bool playing);
    void setPace(double pace);
    /// Goes this many entries up or down the list of paces.
    void changePace(int by);
    /// Rounds to a step. The playhead may stand beyond what has been simulated so far.
    void seek(Time time);
    /// Pauses, and moves within the run.
    void skip(Time by);
    /// Pauses, and goes to the next (1) or previous (-1) start or end of an action or blockage, collision,
    /// intervention or bookmark.
    void skipToEvent(int direction);

Q_SIGNALS:
    void timeChanged(twinlane::Time previous);
    void historyChanged();
    void transportChanged();
    void findingsChanged();
    void referenceChanged();
    /// Bookmarks, or the loop.
    void marksChanged();

private:
    void tick();
    /// Goes there at once, or with a crowd when its rough frame has been looked up in the background.
    void playTo(Time time);
    void arrive(Time time, std::optional<Frame> roughFrame = {});
    void forgetFrames();
    void moveTo(Time time, std::optional<Frame> roughFrame = {});

    History m_history;
    EntityColors m_colors;
    bool m_stale = false;
    Time m_time{};
    mutable std::optional<Frame> m_frame;
    mutable std::optional<Frame> m_roughFrame;
    Findings m_findings;
    std::optional<ReferenceRun> m_reference;
    mutable std::optional<Frame> m_ghostFrame;
    bool m_showsGhosts = true;
    std::vector<Bookmark> m_bookmarks;
    std::optional<std::pair<Time, Time>> m_loop;
    double m_pace = 1.0;
    QTimer m_ticker;
    QElapsedTimer m_clock;
    std::optional<Time> m_nextTime; ///< That of the frame being looked up, for as long as it is wanted.
    QFutureWatcher<Frame> m_nextFrame;
    QThreadPool m_lookUps; ///< Its own, since long jobs may fill the global one.
};

} // namespace twinlane
