#include "core/recording/StreetCoding.h"

#include "core/recording/Vocabulary.h"

#include <span>

namespace twinlane::recording {

namespace {

enum Columns : Column { Counts, Traits, Lengths, Limits, Links, Lanes, Directions, X, Y, Z, S, Offset, Roll };

constexpr Range itemCount{0, 10'000'000};

template <class Coder>
class StreetCoder
{
public:
    /// `lanes` is needed only for reading.
    StreetCoder(Coder &coder, std::size_t laneCount, std::span<const LaneId> lanes = {})
        : m_coder(coder), m_laneIndices(below(laneCount)), m_lanes(lanes)
    {
    }

    void code(auto &streets)
    {
        m_coder.list(Counts, streets.corridors, itemCount,
                     [&](auto &corridor, std::size_t) { codeCorridor(corridor); });
        const Range corridors = below(streets.corridors.size());
        for (auto &corridor : streets.corridors) {
            m_coder.list(Counts, corridor.next, anyLength,
                         [&](auto &next, std::size_t) { codeNearby(Links, next, corridors, m_lastLink); });
        }
        m_coder.list(Counts, streets.bays, itemCount, [&](auto &bay, std::size_t) {
            codeNearby(Links, bay.lane, corridors, m_lastLink);
            m_coder.integer(Lengths, bay.swept.from, odometer);
            m_coder.integer(Lengths, bay.swept.to, odometer);
            codeLine(bay.wayIn);
            bool hasWayOut = !bay.isLeftBackwards();
            m_coder.choice(Traits, hasWayOut, flags);
            if (hasWayOut)
                codeLine(bay.wayOut);
        });
    }

private:
    void codeCorridor(auto &corridor)
    {
        m_coder.choice(Traits, corridor.kind, corridorKinds);
        m_coder.choice(Traits, corridor.turn, turns);
        m_coder.choice(Traits, corridor.keepsLeft, flags);
        m_coder.natural(Lengths, corridor.length, {0, unbounded});
        m_coder.list(Counts, corridor.limits, {1, anyLength.most}, [&](auto &step, std::size_t index) {
            m_coder.natural(Limits, step.from, {0, index == 0 ? 0 : unbounded});
            m_coder.natural(Limits, step.limit, anySpeed);
            m_coder.choice(Limits, step.isBend, flags);
        });
        codeLine(corridor.line);
    }

    void codeLine(auto &line)
    {
        const auto codePoints = [this](auto &points) {
            m_coder.list(Counts, points, {2, anyLength.most},
                         [this](auto &point, std::size_t) { this->codePoint(point); });
        };
        if constexpr (Coder::isReading) {
            std::vector<LinePoint> points;
            codePoints(points);
            for (LinePoint &point : points)
                point.lane = m_lanes[point.lane.index()];
            line = Centerline(std::move(points));
        } else {
            codePoints(line.points());
        }
    }

    void codePoint(auto &point)
    {
        m_coder.real(X, point.position.x, m_series[X]);
        m_coder.real(Y, point.position.y, m_series[Y]);
        m_coder.real(Z, point.position.z, m_series[Z]);
        m_coder.real(S, point.s, m_series[S]);
        m_coder.real(Offset, point.offset, m_series[Offset]);
        m_coder.real(Roll, point.roll, m_series[Roll]);
        codeNearby(Lanes, point.lane, m_laneIndices, m_lastLane);
        m_coder.choice(Directions, point.runsAlongS, flags);
    }

    /// An id that is likely to be near the last of its kind.
    template <class AnyId>
    void codeNearby(Column column, AnyId &id, Range indices, std::int64_t &last)
    {
        auto index = static_cast<std::int64_t>(id.index());
        m_coder.integer(column, index, indices, last);
        m_coder.implied(id, AnyId(static_cast<std::size_t>(index)));
        last = index;
    }

    Coder &m_coder;
    Range m_laneIndices;
    std::span<const LaneId> m_lanes;
    std::array<Series, Roll + 1> m_series;
    std::int64_t m_lastLane = 0;
    std::int64_t m_lastLink = 0;
};

} // namespace

void encodeStreets(Encoder &encoder, const Streets &streets, std::size_t laneCount)
{
    StreetCoder(encoder, laneCount).code(streets);
}

Streets decodeStreets(Decoder &decoder, const std::vector<LaneId> &lanes)
{
    Streets streets;
    StreetCoder(decoder, lanes.size(), lanes).code(streets);
    return streets;
}

} // namespace twinlane::recording
