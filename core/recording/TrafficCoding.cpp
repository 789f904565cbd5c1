#include "core/recording/TrafficCoding.h"

#include "core/base/Crew.h"
#include "core/recording/StreetCoding.h"
#include "core/recording/Vocabulary.h"

namespace twinlane::recording {

namespace {

// clang-format off
enum Columns : Column {
    Counts = firstTrafficColumn, Agents, Archetypes, Periods, Bays,
    KeyframeCounts, FirstTicks, FirstDistances, FirstSpeeds, Durations, Accelerations,
    LegCounts, Branches, Corridors, Origins, LegStarts,
    DecisionCounts, DecisionTicks, Horizons, Hindrances, OtherKinds, Others,
    Causes, Reaches,
    Indicators, IndicatorStarts, IndicatorEnds,
};
// clang-format on
static_assert(IndicatorEnds < firstColumnAfterTraffic);

constexpr Range anyTick{-(1 << 24), never};
constexpr Range anyAcceleration{-anySpeed.most, anySpeed.most};
constexpr Range anyBlend{0, 1 << 25};
/// A leg's origin lies behind the odometer's zero when a trip begins far along a corridor.
constexpr Range anyOrigin{-(1 << 27), unbounded};
constexpr Range someItems{1, anyLength.most};

/// Who hinders an agent, given who did so last.
enum class Other : std::uint8_t { Nobody, Same, New };
constexpr std::array otherKinds{Other::Nobody, Other::Same, Other::New};

/// Keyframe::at(), for values that cannot be trusted not to overflow.
inline Keyframe following(const Keyframe &before, Tick tick, std::int16_t acceleration)
{
    const std::int64_t elapsed = std::int64_t{tick} - before.tick;
    const std::int64_t speed = before.speed + before.acceleration * elapsed;
    require(anySpeed.contains(speed));
    const std::int64_t distance = before.distance + (before.speed + speed) * elapsed;
    require(odometer.contains(distance));
    return {tick, static_cast<Distance>(distance), static_cast<std::int16_t>(speed), acceleration};
}

template <class Coder>
class TrafficCoder
{
public:
    TrafficCoder(Coder &coder, Tick begin, const TrafficTables &tables)
        : m_coder(coder), m_tables(tables), m_begin(begin), m_hasAnnouncements(coder.holds(Indicators, true))
    {
    }

    /// All of a trail but its lists. Trails come in the order of their agents.
    void codeHead(auto &trail)
    {
        m_coder.id(Agents, trail.agent, m_agents);
        m_agents.least = static_cast<std::int64_t>(trail.agent.index());
        m_coder.natural(Archetypes, trail.archetype, below(m_tables.archetypes));
        m_coder.integer(Periods, trail.present.from, anyTick);
        m_coder.integer(Periods, trail.present.until, anyTick, never);
        m_coder.integer(Periods, trail.parksAt, anyTick, never);
        m_coder.optionalId(Bays, trail.fromBay, m_tables.bays);
        m_coder.optionalId(Bays, trail.toBay, m_tables.bays);
    }

    void codeSchedule(auto &schedule, Tick near)
    {
        codeKeyframes(schedule.keyframes, near);
        codeLegs(schedule.legs, schedule.keyframes.front().distance);
    }

    /// `near` is about when it begins.
    void codeKeyframes(auto &keyframes, Tick near)
    {
        m_coder.list(KeyframeCounts, keyframes, someItems, [&](auto &keyframe, std::size_t index) {
            m_coder.integer(Accelerations, keyframe.acceleration, anyAcceleration);
            if (index == 0) {
                m_coder.integer(FirstTicks, keyframe.tick, anyTick, near);
                m_coder.integer(FirstDistances, keyframe.distance, odometer);
                m_coder.natural(FirstSpeeds, keyframe.speed, anySpeed);
            } else {
                const Keyframe &before = keyframes[index - 1];
                m_coder.natural(Durations, keyframe.tick, {before.tick, never});
                m_coder.implied(keyframe, following(before, keyframe.tick, keyframe.acceleration));
            }
        });
        require(keyframes.back().acceleration == 0);
    }

    /// `near` is the first keyframe's distance.
    void codeLegs(auto &legs, Distance near)
    {
        m_coder.list(LegCounts, legs, someItems, [&](auto &leg, std::size_t index) {
            if (index == 0)
                codeFreeLeg(leg, near);
            else
                codeNextLeg(leg, legs[index - 1]);
        });
    }

    void codeDecisions(auto &decisions)
    {
        AgentId lastOther;
        m_coder.list(DecisionCounts, decisions, someItems, [&](auto &decision, std::size_t index) {
            if (index == 0)
                m_coder.integer(DecisionTicks, decision.at, anyTick, m_begin);
            else
                m_coder.natural(DecisionTicks, decision.at, {decisions[index - 1].at, never});
            m_coder.integer(Horizons, decision.firmUntil, anyTick, decision.at);
            m_coder.choice(Hindrances, decision.hindrance, hindrances);
            Other other = !decision.other               ? Other::Nobody
                          : decision.other == lastOther ? Other::Same
                                                        : Other::New;
            m_coder.choice(OtherKinds, other, otherKinds);
            if (other == Other::New) {
                m_coder.id(Others, decision.other, below(m_tables.agents));
                lastOther = decision.other;
            } else if (other == Other::Same) {
                m_coder.implied(decision.other, lastOther);
            }
            if (m_hasAnnouncements)
                codeAnnouncement(decision.announcement);
        });
    }

    void codeInvalidations(auto &invalidations)
    {
        Range ticks{0, never};
        m_coder.list(Counts, invalidations, anyLength, [&](auto &cut, std::size_t) {
            m_coder.natural(Causes, cut.at, ticks);
            ticks.least = cut.at;
            m_coder.choice(Causes, cut.cause, invalidationCauses);
            m_coder.id(Others, cut.agent, ambient());
            m_coder.optionalId(Others, cut.by, m_tables.agents);
            codeSchedule(cut.before, cut.at);
            m_coder.integer(Reaches, cut.reach, odometer, cut.before.keyframes.front().distance);
        });
    }

private:
    [[nodiscard]] Range ambient() const
    {
        return {static_cast<std::int64_t>(m_tables.entities), below(m_tables.agents).most};
    }

    /// Most legs begin where the one before ends, and then only the branch that they take is stored.
    void codeNextLeg(auto &leg, const Leg &before)
    {
        const auto &[length, next] = m_tables.corridors[before.corridor.index()];
        const std::int64_t end = std::int64_t{before.origin} + length;
        std::size_t branch = next.size();
        if (!Coder::isReading && leg.origin == end && leg.start == end && leg.blend == 0)
            branch = static_cast<std::size_t>(std::ranges::find(next, leg.corridor) - next.begin());
        m_coder.natural(Branches, branch, below(next.size() + 1));
        if (branch == next.size()) {
            codeFreeLeg(leg, before.origin);
            return;
        }
        require(next[branch] && anyOrigin.contains(end));
        m_coder.implied(leg, Leg{next[branch], static_cast<Distance>(end), static_cast<Distance>(end)});
    }

    void codeFreeLeg(auto &leg, Distance near)
    {
        m_coder.id(Corridors, leg.corridor, below(m_tables.corridors.size()));
        m_coder.integer(Origins, leg.origin, anyOrigin, near);
        m_coder.integer(LegStarts, leg.start, anyOrigin, leg.origin);
        m_coder.natural(LegStarts, leg.blend, anyBlend);
    }

    void codeAnnouncement(auto &announcement)
    {
        m_coder.choice(Indicators, announcement.side, indicators);
        if (announcement.side == Indicator::Off)
            return;
        m_coder.natural(IndicatorStarts, announcement.from, {0, Announcement::open});
        m_coder.natural(IndicatorEnds, announcement.until, {0, Announcement::open});
    }

    Coder &m_coder;
    const TrafficTables &m_tables;
    Tick m_begin;
    bool m_hasAnnouncements; ///< Format version 1 has no columns for them.
    Range m_agents = ambient();
};

template <class Item>
Stored<Item> kept(std::vector<Item> items, const Store *store)
{
    Stored stored(std::move(items));
    if (store)
        store->keep(stored);
    return stored;
}

/// One list of each trail, all in one array.
template <class Item>
struct Lists {
    /// `most` is how many items there can be, and `readNext` fills in the next list.
    void read(std::size_t count, std::size_t most, const Store *store, const auto &readNext)
    {
        std::vector<Item> all;
        all.reserve(most);
        slices.reserve(count);
        for (std::vector<Item> own; slices.size() < count;) {
            readNext(own);
            slices.push_back(Slice::append(all, own));
        }
        items = kept(std::move(all), store);
    }

    alignas(64) Stored<Item> items; ///< On cache lines of its own, as each is filled by another thread.
    std::vector<Slice> slices;
};

/// A seek may be waiting for this. So each array is allocated once, and since each has columns of its own, a
/// city's are read side by side.
TrailTable decodeTable(Decoder &decoder, Tick begin, const TrafficTables &tables, const Store *store)
{
    std::size_t count = 0;
    decoder.natural(Counts, count, below(decoder.valuesLeftIn(Agents) + 1));
    const bool isCity = count >= 4000;
    std::vector<TrailTable::Head> heads;
    Lists<Keyframe> keyframes;
    Lists<Leg> legs;
    Lists<Decision> decisions;

    const auto readHeads = [&](Decoder &, TrafficCoder<Decoder> &coder) {
        heads.reserve(count);
        while (heads.size() < count)
            coder.codeHead(heads.emplace_back());
    };
    const auto readDecisions = [&](Decoder &source, TrafficCoder<Decoder> &coder) {
        decisions.read(count, source.valuesLeftIn(Hindrances), store,
                       [&](auto &own) { coder.codeDecisions(own); });
    };
    const auto readLegs = [&](Decoder &source, TrafficCoder<Decoder> &coder) {
        // They look corridors up in no order, and fetching all in order is quicker than waiting for each.
        for (std::size_t i = 0; isCity && i < tables.corridors.size(); i += 3)
            __builtin_prefetch(&tables.corridors[i]);
        legs.read(count, source.valuesLeftIn(Branches) + count, store, [&](auto &own) {
            Distance near = 0;
            source.integer(FirstDistances, near, odometer);
            coder.codeLegs(own, near);
        });
    };
    const auto readKeyframes = [&](Decoder &source, TrafficCoder<Decoder> &coder) {
        keyframes.read(count, source.valuesLeftIn(Accelerations), store,
                       [&](auto &own) { coder.codeKeyframes(own, begin); });
    };
    struct Part {
        std::function<void(Decoder &, TrafficCoder<Decoder> &)> read;
        Column first;
        Column last;
    };
    const std::array<Part, 4> parts{{{readHeads, Agents, Bays},
                                     {readDecisions, DecisionCounts, IndicatorEnds},
                                     {readLegs, LegCounts, LegStarts},
                                     {readKeyframes, KeyframeCounts, Accelerations}}};
    const Decoder start = decoder;
    Crew(isCity ? 2 : 1).run(parts.size(), [&](std::size_t i) {
        Decoder source = start;
        TrafficCoder coder(source, begin, tables);
        parts.at(i).read(source, coder);
        decoder.catchUpWith(source, parts.at(i).first, parts.at(i).last);
    });

    for (std::size_t i = 0; i < count; ++i) {
        heads[i].keyframes = keyframes.slices[i];
        heads[i].legs = legs.slices[i];
        heads[i].decisions = decisions.slices[i];
    }
    return {kept(std::move(heads), store), keyframes.items, legs.items, decisions.items};
}

} // namespace

TrafficTables::TrafficTables(const RunInputs &inputs, const Streets *streets)
    : entities(inputs.scenario->entities.size()),
      agents(entities),
      archetypes(inputs.traffic->archetypes.size())
{
    if (!streets || archetypes == 0)
        return;
    agents = AgentId().index();
    bays = streets->bays.size();
    for (const Corridor &corridor : streets->corridors) {
        Onward &onward = corridors.emplace_back(Onward{corridor.length});
        std::copy_n(corridor.next.begin(), std::min(corridor.next.size(), onward.next.size()),
                    onward.next.begin());
    }
}

void encodeTraffic(Encoder &encoder, const TrailTable &trails, const std::vector<Invalidation> &invalidations,
                   Tick begin, const TrafficTables &tables)
{
    TrafficCoder coder(encoder, begin, tables);
    encoder.natural(Counts, trails.heads().size(), anyLength);
    trails.forEach([&coder, begin](const Trail &trail) {
        coder.codeHead(trail);
        coder.codeSchedule(trail.schedule, begin);
        coder.codeDecisions(trail.decisions);
    });
    coder.codeInvalidations(invalidations);
}

TrafficLog decodeTraffic(Decoder &decoder, Tick begin, const TrafficTables &tables, const Store *store)
{
    TrafficLog log{decodeTable(decoder, begin, tables, store)};
    TrafficCoder(decoder, begin, tables).codeInvalidations(log.invalidations);
    return log;
}

void encodeTrails(Encoder &encoder, const TrailTable &trails, Tick begin, const TrafficTables &tables)
{
    encoder.natural(0, begin, {0, never});
    encodeTraffic(encoder, trails, {}, begin, tables);
}

TrailTable decodeTrails(Decoder &decoder, Tick begin, const TrafficTables &tables, const Store *store)
{
    Tick stored = 0;
    decoder.natural(0, stored, {0, never});
    require(stored == begin, "a block is out of order");
    return decodeTraffic(decoder, begin, tables, store).trails;
}

} // namespace twinlane::recording
