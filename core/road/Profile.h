#pragma once

#include <algorithm>
#include <vector>

namespace twinlane {

/// The index of the record in force at s, among records sorted by their member `s`: the last that starts at
/// or before it, or else the first. Expects at least one.
template <class Record>
[[nodiscard]] std::size_t recordIndexAt(const std::vector<Record> &records, double s)
{
    const auto after = std::ranges::upper_bound(records, s, {}, &Record::s);
    return static_cast<std::size_t>(std::max(after - records.begin() - 1, std::ptrdiff_t{0}));
}

/// The record in force at s, or null before the first.
template <class Record>
[[nodiscard]] const Record *recordAt(const std::vector<Record> &records, double s)
{
    return records.empty() || s < records.front().s ? nullptr : &records[recordIndexAt(records, s)];
}

struct Cubic {
    double a = 0.0;
    double b = 0.0;
    double c = 0.0;
    double d = 0.0;

    [[nodiscard]] double value(double x) const { return a + x * (b + x * (c + x * d)); }
    [[nodiscard]] double slope(double x) const { return b + x * (2 * c + x * 3 * d); }
    [[nodiscard]] double bend(double x) const { return 2 * c + x * 6 * d; }
};

/// A piecewise cubic of the road's s. It is zero before its first piece.
struct Profile {
    struct Piece {
        double s = 0.0; ///< The cubic counts from here.
        Cubic cubic;
    };
    std::vector<Piece> pieces;

    [[nodiscard]] double value(double s) const
    {
        const Piece *piece = recordAt(pieces, s);
        return piece ? piece->cubic.value(s - piece->s) : 0.0;
    }

    [[nodiscard]] double slope(double s) const
    {
        const Piece *piece = recordAt(pieces, s);
        return piece ? piece->cubic.slope(s - piece->s) : 0.0;
    }
};

} // namespace twinlane
