#include "core/streets/BandIndex.h"

#include "core/base/Batches.h"

namespace twinlane {

namespace {

constexpr double cellSize = 12.0;
constexpr double headroom = 3.0; ///< Bands that are further apart in height pass over each other.

struct Extent {
    Vec2 low;
    Vec2 high;

    explicit Extent(const Rectangle &area)
    {
        const Vec2 half{area.reachAlong({1, 0}), area.reachAlong({0, 1})};
        low = area.center - half;
        high = area.center + half;
    }

    [[nodiscard]] bool overlaps(const Extent &other) const
    {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
    }
};

std::int64_t lineOf(double coordinate)
{
    return static_cast<std::int64_t>(std::floor(std::clamp(coordinate / cellSize, -1e9, 1e9)));
}

std::uint64_t cellAt(std::int64_t column, std::int64_t row)
{
    return static_cast<std::uint64_t>(column) << 32U | static_cast<std::uint32_t>(row);
}

template <class Visitor>
void forEachCell(const Extent &extent, const Visitor &visit)
{
    for (std::int64_t column = lineOf(extent.low.x); column <= lineOf(extent.high.x); ++column) {
        for (std::int64_t row = lineOf(extent.low.y); row <= lineOf(extent.high.y); ++row)
            visit(cellAt(column, row));
    }
}

/// Of all the cells that two extents share, the one in which they count as meeting.
std::uint64_t meetingCell(const Extent &a, const Extent &b)
{
    return cellAt(lineOf(std::max(a.low.x, b.low.x)), lineOf(std::max(a.low.y, b.low.y)));
}

} // namespace

bool Rectangle::overlaps(const Rectangle &other) const
{
    const auto separates = [&](Vec2 axis) {
        return std::abs((other.center - center).dot(axis)) >= reachAlong(axis) + other.reachAlong(axis);
    };
    return !separates(forward.left()) && !separates(other.forward.left()) && !separates(forward)
           && !separates(other.forward);
}

BandIndex::BandIndex(std::vector<BandPiece> pieces) : m_pieces(std::move(pieces))
{
    for (std::uint32_t i = 0; i < m_pieces.size(); ++i)
        forEachCell(Extent(m_pieces[i].wide), [&](std::uint64_t cell) { m_entries.push_back({cell, i}); });
    std::ranges::stable_sort(m_entries, {}, &Entry::cell);
}

std::vector<const BandPiece *> BandIndex::near(const Rectangle &area) const
{
    const Extent wanted(area);
    std::vector<const BandPiece *> found;
    if (const Vec2 size = wanted.high - wanted.low;
        size.x * size.y > cellSize * cellSize * static_cast<double>(m_pieces.size())) {
        for (const BandPiece &piece : m_pieces) { // That is quicker than so many cells.
            if (Extent(piece.wide).overlaps(wanted))
                found.push_back(&piece);
        }
        return found;
    }
    forEachCell(wanted, [&](std::uint64_t cell) {
        for (const Entry &entry : std::ranges::equal_range(m_entries, cell, {}, &Entry::cell)) {
            const Extent extent(m_pieces[entry.piece].wide);
            if (extent.overlaps(wanted) && meetingCell(extent, wanted) == cell)
                found.push_back(&m_pieces[entry.piece]);
        }
    });
    return found;
}

void BandIndex::forEachOverlap(const std::function<void(const BandPiece &, const BandPiece &)> &visit) const
{
    using Pair = std::pair<const BandPiece *, const BandPiece *>;
    const auto addPairsOfCell = [this](std::size_t first, std::vector<Pair> &pairs) {
        const std::uint64_t cell = m_entries[first].cell;
        if (first > 0 && m_entries[first - 1].cell == cell)
            return;
        std::vector<std::pair<Extent, const BandPiece *>> inCell;
        inCell.reserve(64);
        for (std::size_t i = first; i < m_entries.size() && m_entries[i].cell == cell; ++i) {
            const BandPiece &piece = m_pieces[m_entries[i].piece];
            const Extent extent(piece.wide);
            for (const auto &[theirs, other] : inCell) {
                if (extent.overlaps(theirs) && other->corridor != piece.corridor
                    && std::abs(other->z - piece.z) < headroom && meetingCell(extent, theirs) == cell
                    && piece.wide.overlaps(other->wide))
                    pairs.emplace_back(other, &piece);
            }
            inCell.emplace_back(extent, &piece);
        }
    };
    for (const auto &[one, other] : gatherInBatches<Pair>(m_entries.size(), 2048, addPairsOfCell))
        visit(*one, *other);
}

} // namespace twinlane
