#include "core/base/Batches.h"
#include "core/streets/Survey.h"

namespace twinlane::survey {

namespace {

constexpr double finePiece = 1.5; ///< Near a corridor's ends and in bends.
constexpr double coarsePiece = 6.0;
constexpr double deepestCut =
    2.6; ///< A large vehicle cannot make a turn in which it would cut further inside.

/// How far a body's middle line strays from the corridor's, to the left and to the right.
struct Sweep {
    double left = 0.0;
    double right = 0.0;
};

class BandSurvey
{
public:
    explicit BandSurvey(Streets &streets) : m_streets(streets) {}

    std::vector<BandPiece> run()
    {
        for (Corridor &corridor : m_streets.corridors) {
            if (corridor.admits.has(Gauge::Large) && isTooTight(corridor))
                corridor.admits.set(Gauge::Large, false);
        }
        return gatherInBatches<BandPiece>(
            m_streets.corridors.size(), 64,
            [this](std::size_t i, auto &pieces) { BandSurvey(m_streets).addPieces(CorridorId(i), pieces); });
    }

private:
    [[nodiscard]] bool isTooTight(const Corridor &corridor)
    {
        const double length = corridor.line.length();
        const int samples = 1 + static_cast<int>(length / 3);
        for (int i = 0; i < samples; ++i) {
            const double along = length * (i + 0.5) / samples;
            if (corridor.kind == CorridorKind::Lane && !corridor.limitAt(toDistance(along)).isBend)
                continue;
            const Sweep sweep =
                sweepAt(corridor, along, direction(corridor.line.headingAt(along)), Gauge::Large);
            if (std::max(sweep.left, sweep.right) > deepestCut)
                return true;
        }
        return false;
    }

    /// Every point that lies this far along, on any way through the corridor that the gauge can take.
    void collectPoints(const Corridor &corridor, double along, Gauge gauge, std::vector<Vec2> &points,
                       int depth = 0) const
    {
        const std::size_t before = points.size();
        const bool isBehind = along < 0.0;
        if ((isBehind || along > corridor.line.length()) && depth < 6) {
            for (const CorridorId id : isBehind ? corridor.previous : corridor.next) {
                const Corridor &other = m_streets[id];
                if (other.admits.has(gauge))
                    collectPoints(other,
                                  isBehind ? along + other.line.length() : along - corridor.line.length(),
                                  gauge, points, depth + 1);
            }
        }
        if (points.size() == before)
            points.push_back(corridor.line.at(along).position.xy());
    }

    /// A body is a chord of its way. Three of the chords that pass the point come close enough to all.
    Sweep sweepAt(const Corridor &corridor, double along, Vec2 forward, Gauge gauge)
    {
        const double length = envelopeOf(gauge).length;
        const Vec2 here = corridor.line.at(along).position.xy();
        Sweep sweep;
        for (const double share : {0.25, 0.5, 0.75}) {
            m_rears.clear();
            m_fronts.clear();
            collectPoints(corridor, along - length * share, gauge, m_rears);
            collectPoints(corridor, along + length * (1 - share), gauge, m_fronts);
            for (const Vec2 rear : m_rears) {
                for (const Vec2 front : m_fronts) {
                    const double left = forward.cross(rear + (front - rear) * share - here);
                    sweep = {std::max(sweep.left, left), std::max(sweep.right, -left)};
                }
            }
        }
        return sweep;
    }

    Rectangle bandOf(const Corridor &corridor, double from, double to, Gauge gauge)
    {
        const Vec2 start = corridor.line.at(from).position.xy();
        const Vec2 chord = corridor.line.at(to).position.xy() - start;
        const Vec2 forward =
            chord.length() > 0.05 ? chord * (1 / chord.length()) : direction(corridor.line.headingAt(from));
        const Sweep cut = gauge == Gauge::Foot ? Sweep() : sweepAt(corridor, (from + to) / 2, forward, gauge);
        // A rigid body is longer than its chord, so its ends swing out a little on the other side.
        const double left = std::max(cut.left, 0.15 * cut.right);
        const double right = std::max(cut.right, 0.15 * cut.left);
        return {start + chord * 0.5 + forward.left() * ((left - right) / 2), forward,
                chord.length() / 2 + 0.1 * (left + right), (envelopeOf(gauge).width + left + right) / 2};
    }

    void addPieces(CorridorId id, std::vector<BandPiece> &pieces)
    {
        const Corridor &corridor = m_streets[id];
        const Centerline &line = corridor.line;
        const Gauge usual = corridor.isForWalking()
                                ? Gauge::Foot
                                : (corridor.admits.has(Gauge::Car) ? Gauge::Car : Gauge::Bicycle);
        for (double from = 0.0; from < line.length() || from == 0.0;) {
            const bool isCoarse =
                corridor.kind != CorridorKind::Connector && corridor.kind != CorridorKind::Crossing
                && from > 7.0 && from + coarsePiece + 7.0 < line.length()
                && std::abs(signedAngle(line.headingAt(from + coarsePiece) - line.headingAt(from))) < 0.05;
            const double to =
                std::max(std::min(from + (isCoarse ? coarsePiece : finePiece), line.length()), 0.01);
            const Rectangle narrow = bandOf(corridor, from, to, usual);
            pieces.push_back(
                {id,
                 {toDistance(from), std::max(toDistance(to), toDistance(from) + 1)},
                 line.at((from + to) / 2).position.z,
                 narrow,
                 corridor.admits.has(Gauge::Large) ? bandOf(corridor, from, to, Gauge::Large) : narrow});
            from = to;
        }
    }

    Streets &m_streets;
    /// These two only save allocations, but each thread needs its own.
    std::vector<Vec2> m_rears;
    std::vector<Vec2> m_fronts;
};

} // namespace

void surveyBands(Streets &streets)
{
    streets.bands = BandIndex(BandSurvey(streets).run());
}

} // namespace twinlane::survey
