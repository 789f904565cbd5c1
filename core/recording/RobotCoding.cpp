#include "core/recording/RobotCoding.h"

#include "core/recording/TrafficCoding.h"
#include "core/recording/Vocabulary.h"

namespace twinlane::recording {

namespace {

enum Columns : Column { Scans = firstColumnAfterTraffic + 13, Ranges, Inputs, Values };
static_assert(Values < maxColumns - 1);

template <class Coder>
class RobotCoder
{
public:
    RobotCoder(Coder &coder, std::size_t entities) : m_coder(coder), m_entities(entities) {}

    void code(auto &chunk)
    {
        const auto codeList = [&](Column column, auto &items, const auto &timeOf, const auto &codeItem) {
            if (!m_coder.holds(column, !items.empty()))
                return;
            Time latest = chunk.begin;
            m_coder.list(column, items, anyLength, [&](auto &item, std::size_t) {
                this->codeTime(column, timeOf(item), {latest.count(), chunk.last.count()});
                latest = timeOf(item);
                m_coder.id(column, item.agent, below(m_entities));
                codeItem(item);
            });
        };
        codeList(
            Scans, chunk.agents.scans, [](auto &logged) -> auto & { return logged.scan.time; },
            [this](auto &logged) { this->codeScan(logged.scan); });
        codeList(
            Inputs, chunk.inputs, [](auto &input) -> auto & { return input.time; },
            [this](auto &input) { this->codeInput(input.what); });
    }

private:
    void codeTime(Column column, auto &time, Range range)
    {
        Time::rep microseconds = time.count();
        m_coder.natural(column, microseconds, range);
        m_coder.implied(time, Time(microseconds));
    }

    /// Each group of values is predicted from the last of its own.
    void codeReals(std::size_t group, auto &...values)
    {
        std::size_t index = 0;
        (m_coder.real(Values, values, m_series.at(group).at(index++)), ...);
    }

    void codePose(std::size_t group, auto &pose, auto &...more)
    {
        codeReals(group, pose.position.x, pose.position.y, pose.position.z, pose.heading, pose.pitch,
                  pose.roll, more...);
    }

    void codeScan(auto &scan)
    {
        codePose(0, scan.origin, scan.firstAngle, scan.angleStep, scan.minRange, scan.maxRange, scan.period);
        m_coder.list(Scans, scan.elevations, {1, 64},
                     [this](auto &elevation, std::size_t) { this->codeReals(1, elevation); });
        std::int64_t last = 0;
        m_coder.list(Scans, scan.ranges, {1, 1'000'000}, [&](auto &range, std::size_t) {
            constexpr Range upToAKilometre{0, std::bit_cast<std::int32_t>(1000.0F)};
            auto pattern = std::bit_cast<std::int32_t>(range);
            m_coder.integer(Ranges, pattern, upToAKilometre, last);
            m_coder.implied(range, std::bit_cast<float>(pattern));
            last = pattern;
        });
        require(scan.ranges.size() % scan.elevations.size() == 0);
    }

    void codeInput(auto &what)
    {
        std::size_t index = what.index();
        m_coder.natural(Inputs, index, below(std::variant_size_v<ExternalInput::What>));
        if constexpr (Coder::isReading)
            what = std::array<ExternalInput::What, 5>{Twist(), GivenPose(), Release(), Ghost(), Delay()}.at(
                index);
        if (auto *twist = std::get_if<Twist>(&what)) {
            codeReals(2, twist->linear, twist->angular);
        } else if (auto *given = std::get_if<GivenPose>(&what)) {
            codePose(3, given->pose);
            m_coder.choice(Inputs, given->hasHeight, flags);
            codeTime(Inputs, given->within, {0, fromSeconds(1e9).count()});
        } else if (auto *ghost = std::get_if<Ghost>(&what)) {
            codePose(4, ghost->pose, ghost->speed, ghost->orderedSpeed);
        } else if (auto *delay = std::get_if<Delay>(&what)) {
            m_coder.choice(Inputs, delay->hop, hops);
            codeReals(5, delay->seconds);
        }
    }

    Coder &m_coder;
    std::size_t m_entities;
    std::array<std::array<Series, 11>, 6> m_series{};
};

} // namespace

void encodeRobots(Encoder &encoder, const Chunk &chunk, std::size_t entities)
{
    RobotCoder(encoder, entities).code(chunk);
}

void decodeRobots(Decoder &decoder, Chunk &chunk, std::size_t entities)
{
    RobotCoder(decoder, entities).code(chunk);
}

} // namespace twinlane::recording
