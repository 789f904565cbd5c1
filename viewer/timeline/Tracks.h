#pragma once

#include "core/history/History.h"
#include "viewer/Highlight.h"
#include "viewer/look/EntityColors.h"

#include <QColor>
#include <QIcon>
#include <QString>

namespace twinlane {

/// What set an event off: an entity, another part of the story, or else the storyboard.
struct Cause {
    Time time{}; ///< When the condition was met, which is before its delay.
    ElementRef source;
};

/// An action, lock, light or blockage on a track. One that takes no time is drawn as a diamond.
struct Bar {
    Time begin{};
    Time end{};
    int row = 0;
    QString text;
    ElementRef element;
    bool isIgnored = false;
    QColor color;           ///< In place of the track's.
    bool isUnfired = false; ///< It stands for an action that never began, and its times mean nothing.

    // These are for whoever edits to fill in.
    bool isMovable = false;
    bool isStretchable = false;
    QString trigger; ///< As a sentence.
    std::vector<Cause> causes;
};

struct Track {
    QString title;
    QColor color;
    ElementRef element;
    AgentId agent; ///< Null for a track that is not an agent's.
    bool plotsSpeed = false;
    int rows = 1;
    std::vector<Bar> bars;
    std::vector<Time> collisions;
    QIcon picture;
    QString hint;                              ///< Shown while it has no bars.
    std::optional<std::pair<Time, Time>> span; ///< Its speed is plotted only within this.
};

/// Adds bars, which must come in the order of their beginnings, each in the first row that is free.
class RowPacker
{
public:
    /// It keeps to the rows from `first` on. When `most` of them are taken, bars overlap in the last.
    explicit RowPacker(int first = 0, std::size_t most = 1000) : m_first(first), m_most(most) {}

    void add(Track &track, Bar bar);

private:
    int m_first;
    std::size_t m_most;
    std::vector<Time> m_ends;
};

/// A track per entity, followed by its speed if it is selected, and one for the scenario's global actions.
/// Bars that overlap get rows of their own.
[[nodiscard]] std::vector<Track> tracksOf(const History &history, const EntityColors &colors,
                                          const std::vector<ElementRef> &selection);

/// Who is in control of a profile-driven agent, and what each of its sensors sees. One without sensors has
/// them only while it is selected.
[[nodiscard]] std::vector<Track> componentTracksOf(const History &history, AgentId agent, const QColor &color,
                                                   bool isSelected);
/// The same for the highlighted agents that are no entities.
[[nodiscard]] std::vector<Track> guestTracksOf(const History &history, const Highlight &selected);

/// Tracks for the highlighted ambient agents, lanes and signals, and one for the blockages. Agents'
/// hindrances and lanes' locks are those within the span.
[[nodiscard]] std::vector<Track> trafficTracksOf(const History &history, const Highlight &selected,
                                                 std::pair<Time, Time> span);

/// One, if the run has any.
[[nodiscard]] std::vector<Track> interventionTracksOf(const History &history);

} // namespace twinlane
