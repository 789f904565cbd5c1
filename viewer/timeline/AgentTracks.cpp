#include "core/history/Picking.h"
#include "viewer/Subject.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/Tracks.h"

namespace twinlane {

namespace {

constexpr std::size_t maxSensorTracks = 6;
constexpr std::size_t maxNamedRows = 3;

class AgentTracks
{
    Q_DECLARE_TR_FUNCTIONS(AgentTracks)

public:
    AgentTracks(const History &history, AgentId agent, const AgentSpec &spec, QColor color)
        : m_history(history), m_spec(spec), m_color(color)
    {
        for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
            for (const Cycle &cycle : chunk->agents.cycles) {
                if (cycle.agent == agent)
                    m_cycles.push_back(&cycle);
            }
        }
    }

    [[nodiscard]] Track control() const
    {
        Track track{
            .title = tr("In control"), .color = m_color, .picture = icon("wheel", Theme::current().muted)};
        for (std::size_t i = 0; i < m_cycles.size(); ++i) {
            const std::int16_t index = m_cycles[i]->inControl;
            if (index < 0)
                continue;
            const AgentSpec::Part &part = m_spec.parts[static_cast<std::size_t>(index)];
            const QColor color = part.kind->role >= agents::Role::Safety    ? QColor(traffic::intervention)
                                 : part.kind->role == agents::Role::Comfort ? QColor(traffic::schedule)
                                                                            : QColor();
            if (i == 0 || m_cycles[i - 1]->inControl != index)
                track.bars.push_back({m_cycles[i]->time,
                                      {},
                                      0,
                                      AgentWords::controller(part.library),
                                      part.profileOrigin.element,
                                      false,
                                      color});
            track.bars.back().end = endOf(i);
        }
        return track;
    }

    /// A row for each of the first entities that it sees, and one that counts all else.
    [[nodiscard]] Track detections(std::size_t sensor) const
    {
        std::vector<AgentId> named;
        std::array<std::vector<Bar>, maxNamedRows + 1> rows;
        for (std::size_t i = 0; i < m_cycles.size(); ++i) {
            int others = 0;
            for (const Sighting &sighting : m_cycles[i]->sightings) {
                if (sighting.sensor != sensor)
                    continue;
                const auto row =
                    static_cast<std::size_t>(std::ranges::find(named, sighting.object) - named.begin());
                if (m_history.isAmbient(sighting.object) || row == maxNamedRows) {
                    others += sighting.status == Sighting::Status::Detected ? 1 : 0;
                    continue;
                }
                if (row == named.size())
                    named.push_back(sighting.object);
                const Entity &object = m_history.scenario()[sighting.object];
                extend(rows.at(row), i, AgentWords::of(sighting.status, toQt(object.name)),
                       object.origin.element, sighting.status);
            }
            if (others > 0)
                extend(rows.back(), i, tr("Other objects detected"), {}, Sighting::Status::Detected);
        }
        const QColor blue = Theme::current().onPanel(traffic::sensor);
        Track track{.title = AgentWords::of(m_spec.sensors[sensor]),
                    .color = blue,
                    .element = m_spec.sensors[sensor].mount.origin.element,
                    .picture = icon("sensor", Theme::current().muted)};
        int row = 0;
        for (std::vector<Bar> &bars : rows) {
            for (Bar &bar : bars)
                track.bars.emplace_back(std::move(bar)).row = row;
            row += bars.empty() ? 0 : 1;
        }
        track.rows = std::max(row, 1);
        return track;
    }

private:
    /// A vehicle that is handed over twice has a gap between its cycles.
    [[nodiscard]] Time endOf(std::size_t cycle) const
    {
        const Time time = m_cycles[cycle]->time;
        const bool goesOn =
            cycle + 1 < m_cycles.size() && m_cycles[cycle + 1]->time - time <= std::chrono::seconds(2);
        return goesOn ? m_cycles[cycle + 1]->time : time + Time(1);
    }

    void extend(std::vector<Bar> &bars, std::size_t cycle, const QString &text, const ElementRef &element,
                Sighting::Status status) const
    {
        const Theme theme = Theme::current();
        if (bars.empty() || bars.back().end != m_cycles[cycle]->time || bars.back().text != text)
            bars.push_back({m_cycles[cycle]->time,
                            {},
                            0,
                            text,
                            element,
                            false,
                            status == Sighting::Status::Hidden ? mix(theme.panel, theme.muted, 0.7F)
                                                               : theme.onPanel(traffic::colorOf(status))});
        bars.back().end = endOf(cycle);
    }

    const History &m_history;
    const AgentSpec &m_spec;
    QColor m_color;
    std::vector<const Cycle *> m_cycles;
};

} // namespace

std::vector<Track> componentTracksOf(const History &history, AgentId agent, const QColor &color,
                                     bool isSelected)
{
    const CastMember *member = history.castOf(agent);
    if (!member || !member->spec || (!isSelected && member->spec->sensors.empty()))
        return {};
    const AgentTracks maker(history, agent, *member->spec, color);
    std::vector<Track> tracks{maker.control()};
    for (std::size_t i = 0; i < std::min(member->spec->sensors.size(), maxSensorTracks); ++i)
        tracks.push_back(maker.detections(i));
    return tracks;
}

std::vector<Track> guestTracksOf(const History &history, const Highlight &selected)
{
    std::vector<Track> tracks;
    const QColor color = Theme::current().onPanel(traffic::schedule);
    for (const std::string &name : selected.agents) {
        const AgentId agent = agentNamed(history, name);
        if (isSpawned(agent))
            tracks.push_back({toQt(name), color, subjectRef(Subject::Agent, name), agent, true, 2});
        if (history.isAmbient(agent))
            std::ranges::move(componentTracksOf(history, agent, color, true), std::back_inserter(tracks));
    }
    return tracks;
}

} // namespace twinlane
