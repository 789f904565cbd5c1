#include "editor/panels/Happenings.h"

#include "core/history/Picking.h"
#include "core/history/TrafficQueries.h"
#include "editor/inspector/Labels.h"
#include "viewer/Subject.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Icons.h"
#include "viewer/look/RunWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using Topic = HappeningFilter::Topic;

struct Happenings {
    Q_DECLARE_TR_FUNCTIONS(Happenings)
};

/// The states that the standard names. Any other is the user's own word.
QString appearanceWord(const std::string &value)
{
    const std::map<std::string_view, QString> words{{"visible", Happenings::tr("visible")},
                                                    {"hidden", Happenings::tr("hidden")},
                                                    {"on", Happenings::tr("on")},
                                                    {"off", Happenings::tr("off")},
                                                    {"flashing", Happenings::tr("flashing")}};
    const auto found = words.find(value);
    return found == words.end() ? toQt(value) : found->second;
}

QString sentenceOf(const StateChange &change)
{
    const QString name = toQt(change.name);
    const QString value = toQt(change.value);
    switch (change.topic) {
    case StateChange::Topic::Variable:
        return Happenings::tr("%1 becomes %2").arg(name, value);
    case StateChange::Topic::Signal:
        return Happenings::tr("Signal %1 shows %2").arg(name, value);
    case StateChange::Topic::Phase:
        return Happenings::tr("%1 enters phase %2").arg(name, value);
    case StateChange::Topic::Environment: // Named like "Fog.visualRange".
        return Happenings::tr("%1 · %2: %3", "a part of the environment, its property and the value")
            .arg(labelOf(name.section('.', 0, 0).toStdString()), labelOf(name.section('.', 1).toStdString()),
                 value);
    case StateChange::Topic::Appearance:
        return Happenings::tr("%1: %2", "a part of an entity and its state")
            .arg(labelOf(change.name), appearanceWord(change.value));
    case StateChange::Topic::Trailer:
        return value.isEmpty() ? Happenings::tr("Lets go of its trailer")
                               : Happenings::tr("Tows %1").arg(value);
    case StateChange::Topic::Component:
        return Happenings::tr("%1 is %2")
            .arg(AgentWords::library(change.name),
                 AgentWords::of(change.value == "Acting"  ? ComponentState::Acting
                                : change.value == "Armed" ? ComponentState::Armed
                                                          : ComponentState::Disabled));
    case StateChange::Topic::Control:
        return Happenings::tr("In control: %1").arg(AgentWords::controller(change.value));
    }
    return {};
}

/// Only the GUI thread can make them.
struct Icons {
    QIcon bookmark = icon("bookmark", Theme::current().accent);
    QIcon branch = icon("branch", Theme::current().onPanel(traffic::branch));
    QIcon block = icon("block", traffic::blockage);
    QIcon story = icon("story", Theme::current().muted);
    QIcon signal = icon("signal", Theme::current().muted);
    QIcon state = icon("parameters", Theme::current().muted);
    QIcon invalidated = icon("ring", Theme::current().onPanel(traffic::invalidation));
    QIcon released = icon("ring", Theme::current().onPanel(traffic::release));
    std::map<Incident::Kind, QIcon> incidents;
};

class Collector
{
    Q_DECLARE_TR_FUNCTIONS(Happenings)

public:
    Collector(const Playback &playback, const HappeningFilter &filter)
        : m_history(playback.history()),
          m_incidents(playback.findings().incidents),
          m_bookmarks(playback.bookmarks()),
          m_topic(filter.topic),
          m_words(filter.text.split(' ', Qt::SkipEmptyParts))
    {
        using enum Incident::Kind;
        for (const Incident::Kind kind : {Collision, CloseCall, Encroachment, HardBraking})
            m_icons.incidents[kind] = RunWords::iconOf({.kind = kind});
    }

    HappeningList collect() &&
    {
        addMarks();
        addIncidents();
        if (wants(Topic::Traffic) || wants(Topic::Interventions))
            addBlockages();
        if (wants(Topic::Story))
            addActions();
        if (wants(Topic::States))
            addStateChanges();
        if (wants(Topic::Traffic))
            addInvalidations();
        std::ranges::stable_sort(m_all, {}, &Happening::time);
        return {std::move(m_all), m_isCut};
    }

private:
    [[nodiscard]] bool wants(Topic topic) const { return m_topic == Topic::All || m_topic == topic; }

    /// One topic among all gets no more than half of the rows that are left.
    [[nodiscard]] std::size_t share() const
    {
        return m_topic == Topic::All ? (m_all.size() + mostHappenings) / 2 : mostHappenings;
    }

    [[nodiscard]] bool matches(const Happening &own) const
    {
        return std::ranges::all_of(m_words,
                                   [&](const QString &word) {
                                       return own.who.contains(word, Qt::CaseInsensitive)
                                              || own.what.contains(word, Qt::CaseInsensitive);
                                   })
               || std::ranges::any_of(own.consequences,
                                      [this](const Happening &inner) { return matches(inner); });
    }

    bool hasRoom(std::size_t rows, std::size_t limit)
    {
        m_isCut = m_isCut || rows >= limit;
        return rows < limit;
    }

    void add(Happening happening)
    {
        if (matches(happening) && hasRoom(m_all.size(), mostHappenings))
            m_all.push_back(std::move(happening));
    }

    void addMarks()
    {
        for (const Bookmark &bookmark : wants(Topic::Bookmarks) ? m_bookmarks : std::vector<Bookmark>())
            add({bookmark.time, {}, toQt(bookmark.name), {bookmark.origin.element}, m_icons.bookmark});
        if (!wants(Topic::Interventions))
            return;
        for (const UserAct &act : actsOf(m_history.inputs().interventions, *m_history.inputs().traffic))
            add({act.begin, toQt(act.agent), act.text, {act.element}, m_icons.branch});
    }

    void addIncidents()
    {
        const auto topicOf = [](const Incident &own) {
            return own.isNearMiss()                        ? Topic::NearMisses
                   : own.kind == Incident::Kind::Collision ? Topic::Collisions
                                                           : Topic::HardBraking;
        };
        // Collisions are known before the run has been searched.
        std::vector<Incident> incidents = consolidated({}, m_history.collisions());
        std::ranges::copy_if(m_incidents, std::back_inserter(incidents),
                             [&](const Incident &own) { return topicOf(own) != Topic::Collisions; });
        std::erase_if(incidents, [&](const Incident &own) { return !wants(topicOf(own)); });
        std::ranges::stable_sort(incidents, {}, &Incident::gravity);

        const std::size_t limit = share();
        for (auto own = incidents.begin(); own != incidents.end() && hasRoom(m_all.size(), limit); ++own) {
            add({own->time,
                 toQt(nameAt(m_history, own->first, own->time)),
                 RunWords::of(m_history, *own),
                 RunWords::agentsOf(m_history, *own),
                 m_icons.incidents[own->kind],
                 {},
                 own->place});
        }
    }

    void addBlockages()
    {
        for (const Blockage &blockage : m_history.inputs().traffic->blockages) {
            if (timeOf(blockage.period.from) <= m_history.end())
                add({timeOf(blockage.period.from),
                     {},
                     tr("%1 on road %2")
                         .arg(TrafficWords::of(blockage),
                              toQt(m_history.network().road(blockage.place.road).id)),
                     {blockage.origin.element},
                     m_icons.block});
        }
    }

    void addActions()
    {
        const Scenario &scenario = m_history.scenario();
        for (const ActionSpan &span : m_history.actionSpans()) {
            const StoryElement &action = scenario[span.action];
            if (!action.parent || !hasRoom(m_all.size(), mostHappenings))
                continue;
            QString what = tr("%1 (%2)").arg(toQt(action.name), Words::of(action.action));
            if (span.end > span.begin)
                what = (span.wasCutShort ? tr("%1, stopped at %2") : tr("%1, until %2"))
                           .arg(what, Words::time(span.end));
            add({span.begin,
                 span.actor ? toQt(scenario[span.actor].name) : QString(),
                 what,
                 {action.origin.element},
                 m_icons.story});
        }
    }

    void addStateChanges()
    {
        const std::size_t limit = share();
        for (const std::shared_ptr<const Chunk> &chunk : m_history.chunks()) {
            for (const StateChange &change : chunk->changes) {
                if (!hasRoom(m_all.size(), limit))
                    return;
                // Every spawned agent starts its components, which is no news.
                const bool isOfComponent = change.topic == StateChange::Topic::Component
                                           || change.topic == StateChange::Topic::Control;
                if (isOfComponent && m_history.isAmbient(change.agent)
                    && !m_history.cycleAt(change.agent, change.time - m_history.inputs().step))
                    continue;
                const bool isOfSignal =
                    change.topic == StateChange::Topic::Signal || change.topic == StateChange::Topic::Phase;
                Happening entry{
                    change.time, {}, sentenceOf(change), {}, isOfSignal ? m_icons.signal : m_icons.state};
                if (change.agent) {
                    const std::string name = nameAt(m_history, change.agent, change.time);
                    entry.who = toQt(name);
                    entry.elements = {agentRef(m_history.scenario(), name)};
                }
                add(std::move(entry));
            }
        }
    }

    /// One that was passed on by an agent which had just been invalidated itself goes under the row that
    /// began it all. They get the rows that are left, and those that the scenario or a blockage caused come
    /// first.
    void addInvalidations()
    {
        constexpr Tick memory = toTicks(4);
        std::vector<std::vector<const Invalidation *>> waves;
        std::map<AgentId, std::pair<Tick, std::size_t>>
            latest; // When each was last invalidated, and in which wave.
        for (const Invalidation *cut : invalidationsIn(m_history, -tickLength, m_history.end())) {
            const auto source = latest.find(cut->by);
            const bool spreads = source != latest.end() && cut->at - source->second.first <= memory;
            const std::size_t wave = spreads ? source->second.second : waves.size();
            waves.resize(std::max(waves.size(), wave + 1));
            waves[wave].push_back(cut);
            latest[cut->agent] = {cut->at, wave};
        }
        std::ranges::stable_partition(
            waves, [](const auto &wave) { return wave.front()->cause < InvalidationCause::Leader; });

        const auto entryOf = [&](const Invalidation &cut) {
            const std::string name = nameAt(m_history, cut.agent, timeOf(cut.at));
            return Happening{timeOf(cut.at),
                             toQt(name),
                             TrafficWords::of(m_history, cut),
                             {agentRef(m_history.scenario(), name)},
                             cut.cause == InvalidationCause::Release ? m_icons.released
                                                                     : m_icons.invalidated};
        };
        std::size_t rows = m_all.size();
        for (auto wave = waves.begin(); wave != waves.end() && hasRoom(rows, mostHappenings); ++wave) {
            Happening first = entryOf(*wave->front());
            for (std::size_t i = 1; i < std::min(wave->size(), mostHappenings); ++i)
                first.consequences.push_back(entryOf(*(*wave)[i]));
            rows += matches(first) ? wave->size() : 0;
            add(std::move(first));
        }
    }

    History m_history;
    std::vector<Incident> m_incidents;
    std::vector<Bookmark> m_bookmarks;
    Icons m_icons;
    Topic m_topic;
    QStringList m_words;
    std::vector<Happening> m_all;
    bool m_isCut = false;
};

} // namespace

std::function<HappeningList()> searchForHappenings(const Playback &playback, const HappeningFilter &filter)
{
    return [collector = Collector(playback, filter)] { return Collector(collector).collect(); };
}

std::optional<Incident> worstNearMissOrCollision(const Playback &playback)
{
    if (const Incident *worst = worstNearMiss(playback.findings().incidents))
        return *worst;
    const std::vector<Incident> collisions = consolidated({}, playback.history().collisions());
    return collisions.empty() ? std::nullopt : std::optional(collisions.front());
}

} // namespace twinlane
