#include "core/recording/ReasonCoding.h"

#include "core/agents/Signals.h"
#include "core/recording/StreetCoding.h"
#include "core/recording/Vocabulary.h"

namespace twinlane::recording {

namespace {

// clang-format off
enum Columns : Column {
    Draws = firstColumnAfterTraffic + 2,
    Conditions, ConditionValues,
    Cycles, Dashboards, ReadingKinds, ReadingValues, Sightings, Shares, Claims, Rationales,
};
// clang-format on
static_assert(Rationales < maxColumns);

constexpr std::size_t anyAgent = AgentId().index();
constexpr Range anyPart{-1, std::numeric_limits<std::int16_t>::max()};
constexpr Range someFew{0, 100'000};

template <class Coder>
class ReasonCoder
{
public:
    ReasonCoder(Coder &coder, const TrafficTables &tables) : m_coder(coder), m_tables(tables) {}

    void code(auto &chunk)
    {
        if (m_coder.holds(Draws, !chunk.agents.cast.empty())) {
            for (auto &member : chunk.agents.cast) {
                m_coder.text(Draws, member.profile);
                m_coder.bits(Draws, member.seed);
            }
        }
        Time latest = chunk.begin;
        if (m_coder.holds(Conditions, !chunk.conditions.empty())) {
            m_coder.list(Conditions, chunk.conditions, anyLength, [&](auto &sample, std::size_t) {
                codeTime(Conditions, sample.time, latest, {0, chunk.last.count()});
                codeSample(sample);
            });
        }
        latest = chunk.begin;
        if (m_coder.holds(Cycles, !chunk.agents.cycles.empty())) {
            m_coder.list(Cycles, chunk.agents.cycles, anyLength, [&](auto &cycle, std::size_t) {
                codeTime(Cycles, cycle.time, latest, {latest.count(), chunk.last.count()});
                codeCycle(cycle);
            });
        }
    }

private:
    void codeTime(Column column, auto &time, Time &latest, Range range)
    {
        Time::rep microseconds = time.count();
        m_coder.integer(column, microseconds, range, latest.count());
        latest = Time(microseconds);
        m_coder.implied(time, latest);
    }

    /// Its bit pattern, since it may be infinite.
    void codeFloat(Column column, auto &value)
    {
        auto pattern = std::bit_cast<std::uint32_t>(value);
        m_coder.natural(column, pattern, {0, std::numeric_limits<std::uint32_t>::max()});
        if constexpr (Coder::isReading)
            value = std::bit_cast<float>(pattern);
    }

    void codeSample(auto &sample)
    {
        m_coder.id(Conditions, sample.condition, below(someFew.most * 100));
        for (auto *flag : {&sample.holds, &sample.passes, &sample.isFirst})
            m_coder.choice(Conditions, *flag, flags);
        bool hasValue = sample.value.has_value();
        float value = sample.value.value_or(0.0F);
        m_coder.choice(Conditions, hasValue, flags);
        if (hasValue)
            codeFloat(ConditionValues, value);
        if constexpr (Coder::isReading)
            sample.value = hasValue ? std::optional(value) : std::nullopt;
    }

    void codeCycle(auto &cycle)
    {
        m_coder.id(Cycles, cycle.agent, below(anyAgent));
        m_coder.natural(Cycles, cycle.inControl, anyPart);
        auto &board = cycle.dashboard;
        for (auto *value : {&board.accelerator, &board.brake, &board.engineTorque, &board.steeringWheel,
                            &board.yawRate, &board.distance})
            codeFloat(Dashboards, *value);
        m_coder.integer(Cycles, board.gear, {-1000, 1000});
        m_coder.choice(Cycles, board.brakeLight, flags);
        m_coder.optionalId(Cycles, board.inFront, anyAgent);
        m_coder.list(Cycles, cycle.readings, someFew,
                     [this](auto &reading, std::size_t) { this->codeReading(reading); });
        m_coder.list(Cycles, cycle.sightings, anyLength,
                     [this](auto &sighting, std::size_t) { this->codeSighting(sighting); });
        m_coder.list(Cycles, cycle.claims, someFew, [this](auto &claim, std::size_t) {
            m_coder.id(Claims, claim.corridor, below(m_tables.corridors.size()));
            m_coder.integer(Claims, claim.stretch.from, odometer);
            m_coder.integer(Claims, claim.stretch.to, odometer);
            m_coder.choice(Claims, claim.isPrimary, flags);
        });
        m_coder.list(Cycles, cycle.rationales, someFew, [this](auto &rationale, std::size_t) {
            m_coder.natural(Rationales, rationale.part, {0, anyPart.most});
            m_coder.choice(Rationales, rationale.ground, grounds);
            m_coder.optionalId(Rationales, rationale.object, anyAgent);
            this->codeFloat(Rationales, rationale.value);
            this->codeFloat(Rationales, rationale.limit);
        });
    }

    void codeReading(auto &reading)
    {
        m_coder.natural(ReadingKinds, reading.type, {0, static_cast<int>(agents::SignalType::Twist)});
        m_coder.choice(ReadingKinds, reading.state, componentStates);
        m_coder.natural(ReadingKinds, reading.winner, anyPart);
        m_coder.natural(ReadingKinds, reading.origin, anyPart);
        for (auto &value : reading.values)
            codeFloat(ReadingValues, value);
        require(static_cast<agents::SignalType>(reading.type) != agents::SignalType::Indicator
                || (reading.values[0] >= 0.0F && reading.values[0] < static_cast<float>(indicators.size())));
    }

    void codeSighting(auto &sighting)
    {
        m_coder.id(Sightings, sighting.object, below(anyAgent));
        m_coder.optionalId(Sightings, sighting.occluder, anyAgent);
        m_coder.natural(Sightings, sighting.sensor, {0, 255});
        m_coder.choice(Sightings, sighting.status, sightingStatuses);
        m_coder.choice(Sightings, sighting.isInSight, flags);
        codeFloat(Shares, sighting.share);
    }

    Coder &m_coder;
    const TrafficTables &m_tables;
};

} // namespace

void encodeReasons(Encoder &encoder, const Chunk &chunk, const TrafficTables &tables)
{
    ReasonCoder(encoder, tables).code(chunk);
}

void decodeReasons(Decoder &decoder, Chunk &chunk, const TrafficTables &tables)
{
    ReasonCoder(decoder, tables).code(chunk);
}

} // namespace twinlane::recording
