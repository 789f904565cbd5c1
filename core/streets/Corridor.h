#pragma once

#include "core/streets/Centerline.h"
#include "core/streets/Units.h"

#include <array>
#include <string>

namespace twinlane {

using CorridorId = Id<struct CorridorTag>;
using SegmentId = Id<struct SegmentTag>;
using SignalGroupId = Id<struct SignalGroupTag>;
using BayId = Id<struct BayTag>;

/// The size classes for which the streets are surveyed.
enum class Gauge : std::uint8_t { Foot, Bicycle, Car, Large };

struct Envelope {
    double length = 0.0;
    double width = 0.0;
};

/// The largest body of a gauge, in metres.
[[nodiscard]] constexpr Envelope envelopeOf(Gauge gauge)
{
    constexpr std::array<Envelope, 4> envelopes{{{0.8, 0.8}, {2.5, 0.9}, {5.6, 2.05}, {12.0, 2.6}}};
    return envelopes.at(static_cast<std::size_t>(gauge));
}

/// What it takes to stand in a lane, and then move over to the next.
[[nodiscard]] constexpr Distance roomToChange(Gauge gauge)
{
    return toDistance(3 * envelopeOf(gauge).length + 20);
}

class GaugeSet
{
public:
    [[nodiscard]] bool has(Gauge gauge) const { return (m_bits & bitOf(gauge)) != 0; }
    [[nodiscard]] bool isEmpty() const { return m_bits == 0; }
    void set(Gauge gauge, bool isIn = true)
    {
        m_bits = static_cast<std::uint8_t>(isIn ? m_bits | bitOf(gauge) : m_bits & ~bitOf(gauge));
    }

private:
    static unsigned bitOf(Gauge gauge) { return 1U << static_cast<unsigned>(gauge); }

    std::uint8_t m_bits = 0;
};

enum class CorridorKind : std::uint8_t { Lane, Connector, Sidewalk, Crossing };

/// Across is the turn through oncoming traffic: to the left, where traffic keeps right.
enum class Turn : std::uint8_t { Ahead, Kerbside, Across };

enum class Precedence : std::uint8_t { Stop, Yield, Unsigned, Priority };

/// Where a corridor and another are too close for two agents at once.
struct Conflict {
    Stretch own;
    CorridorId other;
    Stretch theirs;
    bool onlyIfLarge = false; ///< It matters only if one of the two is of Gauge::Large.
    bool merges = false;      ///< Both lead into the same corridor.
    bool yields = false;      ///< The other has the right of way.
};

/// A stretch on which agents may change to a corridor that runs beside it.
struct Side {
    Stretch own;
    CorridorId other;
    bool isKerbside = false;
    bool isSolid = false; ///< The line between them is crossed only by those who must.
};

/// It holds up to the next.
struct SpeedStep {
    Distance from = 0;
    Speed limit = 0;
    bool isBend = false; ///< Set by curvature, so that even the assertive keep to it.
};

/// A one-way strip that agents follow in single file. Offsets count along its own centre line.
struct Corridor {
    Distance length = 0;
    /// For this far beyond its end, its branches are still too close to each other to pass.
    Distance forkExtent = 0;
    CorridorKind kind = CorridorKind::Lane;
    Turn turn = Turn::Ahead;
    Precedence precedence = Precedence::Unsigned;
    GaugeSet admits;
    /// For each gauge, how often it must change lanes to go on from here.
    std::array<std::uint8_t, 4> changesToGoOn{};
    bool isExit = false; ///< It leads off the map.
    bool isRoundabout = false;
    bool keepsLeft = false;
    SignalGroupId signal; ///< It stands at the corridor's start.
    SegmentId segment;
    float appeal = 1.0F; ///< How likely a wanderer is to choose it, by its rank and where it leads.

    std::vector<SpeedStep> limits;  ///< The first is from zero.
    std::vector<Stretch> keepClear; ///< Where nobody plans to stop. Sorted and apart.
    std::vector<CorridorId> next;
    std::vector<Conflict> conflicts; ///< Sorted by where they begin.
    std::vector<Side> sides;
    std::vector<BayId> bays;
    std::vector<CorridorId> previous;
    Centerline line;

    [[nodiscard]] int changesNeeded(Gauge gauge) const
    {
        return changesToGoOn.at(static_cast<std::size_t>(gauge));
    }
    /// The step in force at an offset.
    [[nodiscard]] const SpeedStep &limitAt(Distance offset) const
    {
        return *std::prev(std::ranges::upper_bound(limits, std::max(offset, 0), {}, &SpeedStep::from));
    }
    [[nodiscard]] bool isForWalking() const { return kind >= CorridorKind::Sidewalk; }
    [[nodiscard]] Vec3 pointAt(double offset) const { return line.at(toMetres(offset)).position; }
};

/// A road or a junction. Lights in mid-block have one too, without corridors, for a name and a place.
struct Segment {
    std::string id; ///< The file's.
    bool isJunction = false;
    Bounds bounds;
    std::vector<CorridorId> corridors;
};

/// A place to park a car, beside a lane. Both ways are for the middle of the car.
struct Bay {
    CorridorId lane;
    Stretch swept; ///< The part of the lane that a car needs to itself while it pulls in or out.
    Centerline wayIn;
    Centerline wayOut; ///< Without points if the car backs out along its way in.

    [[nodiscard]] bool isLeftBackwards() const { return wayOut.points().empty(); }
};

} // namespace twinlane
