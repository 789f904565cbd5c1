#include "core/recording/ChunkCoding.h"

#include "core/recording/ReasonCoding.h"
#include "core/recording/RobotCoding.h"
#include "core/recording/Vocabulary.h"

namespace twinlane::recording {

namespace {

/// Column 0 is for the totals so far.
enum Columns : Column { Events = 1, States, Places, FirstMeasure };

constexpr std::size_t measureCount = 10;
constexpr Column looksColumn = FirstMeasure + measureCount;
constexpr Column changesColumn = looksColumn + 1;
static_assert(changesColumn < firstTrafficColumn);

constexpr Column castColumn = firstColumnAfterTraffic;
constexpr Column guestsColumn = castColumn + 1;
constexpr std::size_t anyAgent = AgentId().index();
constexpr std::int64_t maxSteps = 1'000'000;
constexpr Range anyLane{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

void codeTime(auto &coder, auto &time, Time least, Time most)
{
    Time::rep microseconds = time.count();
    coder.natural(Events, microseconds, {least.count(), most.count()});
    coder.implied(time, Time(microseconds));
}

void codeSample(auto &coder, auto &sample, std::span<Series> series, const RunInputs &inputs)
{
    coder.choice(States, sample.status, statuses);
    coder.choice(States, sample.indicator, indicators);
    coder.optionalId(Places, sample.place.road, inputs.network->roads().size());
    coder.integer(Places, sample.place.lane, anyLane);
    auto &pose = sample.pose;
    const std::array<decltype(&sample.speed), measureCount> measures{
        &pose.position.x, &pose.position.y, &pose.position.z,     &pose.heading, &pose.pitch,
        &pose.roll,       &sample.place.s,  &sample.place.offset, &sample.speed, &sample.acceleration};
    for (std::size_t i = 0; i < measureCount; ++i)
        coder.real(static_cast<Column>(FirstMeasure + i), *measures[i], series[i]);
}

void codeSamples(auto &coder, auto &samples, std::int64_t steps, const RunInputs &inputs)
{
    const std::size_t entities = inputs.scenario->entities.size();
    const std::int64_t count = steps * static_cast<std::int64_t>(entities);
    std::vector<Series> series(entities * measureCount, {.isSmooth = true});
    coder.list(Events, samples, {count, count}, [&](auto &sample, std::size_t index) {
        const std::size_t entity = index % entities;
        coder.implied(sample.id, AgentId(entity));
        codeSample(coder, sample, std::span(series).subspan(entity * measureCount), inputs);
    });
}

/// The bodies that profiles have drawn, and the samples of those who are stepped but no entities.
void codeGuests(auto &coder, auto &chunk, std::int64_t steps, const RunInputs &inputs)
{
    if (coder.holds(castColumn, !chunk.agents.cast.empty())) {
        coder.list(castColumn, chunk.agents.cast, anyLength, [&](auto &member, std::size_t) {
            coder.id(castColumn, member.agent, below(anyAgent));
            coder.choice(castColumn, member.body.kind, agentKinds);
            auto &box = member.body.box;
            for (auto *value :
                 {&box.center.x, &box.center.y, &box.center.z, &box.length, &box.width, &box.height}) {
                Series alone;
                coder.real(castColumn, *value, alone);
            }
        });
    }
    if (!coder.holds(guestsColumn, !chunk.guests.empty()))
        return;
    std::map<AgentId, std::vector<Series>> series;
    coder.list(guestsColumn, chunk.guests, {steps, steps}, [&](auto &guests, std::size_t) {
        auto least = static_cast<std::int64_t>(inputs.scenario->entities.size());
        coder.list(guestsColumn, guests, anyLength, [&](auto &guest, std::size_t) {
            coder.id(guestsColumn, guest.id, {least, below(firstRoadObject.index()).most});
            least = static_cast<std::int64_t>(guest.id.index()) + 1;
            coder.natural(guestsColumn, guest.archetype, below(inputs.traffic->archetypes.size()));
            coder.natural(guestsColumn, guest.looks, {0, 255});
            codeSample(coder, guest,
                       series.try_emplace(guest.id, measureCount, Series{.isSmooth = true}).first->second,
                       inputs);
        });
    });
}

void codeChanges(auto &coder, auto &chunk, auto &samples, Time begin, Time latest)
{
    if (coder.holds(looksColumn, std::ranges::any_of(samples, &AgentSample::looks))) {
        for (auto &sample : samples)
            coder.natural(looksColumn, sample.looks, {0, 255});
    }
    if (!coder.holds(changesColumn, !chunk.changes.empty()))
        return;
    coder.list(changesColumn, chunk.changes, anyLength, [&](auto &change, std::size_t) {
        codeTime(coder, change.time, begin, latest);
        coder.choice(changesColumn, change.topic, topics);
        coder.optionalId(changesColumn, change.agent, anyAgent);
        coder.text(changesColumn, change.name);
        coder.text(changesColumn, change.value);
    });
}

void codeSteps(auto &coder, auto &chunk, auto &samples, Time begin, const RunInputs &inputs,
               const TrafficTables &tables)
{
    codeTime(coder, chunk.begin, Time(), inputs.until);
    require(chunk.begin == begin, "a chunk is missing or out of order");
    std::int64_t steps = (chunk.last - begin) / inputs.step + 1;
    coder.natural(Events, steps, {1, std::min(maxSteps, (inputs.until - begin) / inputs.step + 1)});
    coder.implied(chunk.last, begin + (steps - 1) * inputs.step);
    codeSamples(coder, samples, steps, inputs);

    // What ends while the agents move on from the last step is dated to the step after it.
    const Time latest = chunk.last + inputs.step;
    coder.list(Events, chunk.storyEvents, anyLength, [&](auto &event, std::size_t) {
        codeTime(coder, event.time, begin, latest);
        coder.id(Events, event.element, below(inputs.scenario->elements.size()));
        coder.choice(Events, event.transition, transitions);
        coder.optionalId(Events, event.actor, tables.entities);
    });
    coder.list(Events, chunk.collisions, anyLength, [&](auto &collision, std::size_t) {
        codeTime(coder, collision.time, begin, latest);
        coder.id(Events, collision.first, below(anyAgent));
        coder.id(Events, collision.second, below(anyAgent));
        auto &place = collision.place;
        for (auto *value : {&place.x, &place.y, &place.z, &collision.relativeSpeed}) {
            Series alone;
            coder.real(Events, *value, alone);
        }
    });
    codeChanges(coder, chunk, samples, begin, latest);
    codeGuests(coder, chunk, steps, inputs);
}

} // namespace

void encodeChunk(Encoder &encoder, const Chunk &chunk, Time begin, const RunInputs &inputs,
                 const TrafficTables &tables)
{
    const std::vector<AgentSample> samples(chunk.samples.items().begin(), chunk.samples.items().end());
    codeSteps(encoder, chunk, samples, begin, inputs, tables);
    encodeTraffic(encoder, {}, chunk.invalidations, tickAt(begin), tables);
    encodeReasons(encoder, chunk, tables);
    encodeRobots(encoder, chunk, inputs.scenario->entities.size());
}

Chunk decodeChunk(Decoder &decoder, Time begin, const RunInputs &inputs, const TrafficTables &tables)
{
    Chunk chunk;
    std::vector<AgentSample> samples;
    codeSteps(decoder, chunk, samples, begin, inputs, tables);
    chunk.samples = Stored(std::move(samples));
    TrafficLog log = decodeTraffic(decoder, tickAt(begin), tables);
    chunk.trails = LazyTrails(std::move(log.trails));
    chunk.invalidations = std::move(log.invalidations);
    decodeReasons(decoder, chunk, tables);
    decodeRobots(decoder, chunk, inputs.scenario->entities.size());
    return chunk;
}

} // namespace twinlane::recording
