#include "viewer/flow/GraphLayout.h"

#include <numeric>
#include <span>

namespace twinlane {

namespace {

constexpr double nodeWidth = 122;
constexpr double columnGap = 26;
constexpr double rowGap = 7;
constexpr double margin = 10;

/// A node, or the passage of a long wire through a column.
struct Cell {
    std::size_t column = 0;
    double height = 0.0;
    double top = 0.0;
    /// The cells that it is wired to, each with how far below its own top that one's would be for a level
    /// wire.
    std::vector<std::pair<std::size_t, double>> ties;
};

double depthOfPin(std::size_t pin)
{
    return GraphLayout::headHeight + (static_cast<double>(pin) + 0.5) * GraphLayout::rowHeight;
}

/// Signals flow from higher priorities to lower, so that order has no loops. A source stands just before the
/// first that reads it.
std::vector<std::size_t> columnsOf(const Graph &graph)
{
    const auto rank = [&graph](std::size_t node) { return std::pair(-graph.nodes[node].priority, node); };
    std::vector<Graph::Wire> wires = graph.wires;
    std::erase_if(wires, [&](const Graph::Wire &wire) {
        return wire.isMinor || rank(wire.from.node) >= rank(wire.to.node);
    });
    std::ranges::sort(wires, {}, [&](const Graph::Wire &wire) { return rank(wire.from.node); });
    std::vector<std::size_t> columns(graph.nodes.size());
    for (const Graph::Wire &wire : wires)
        columns[wire.to.node] = std::max(columns[wire.to.node], columns[wire.from.node] + 1);
    std::map<std::size_t, std::size_t> firstReaders;
    for (const Graph::Wire &wire : wires) {
        std::size_t &first = firstReaders.try_emplace(wire.from.node, columns[wire.to.node]).first->second;
        first = std::min(first, columns[wire.to.node]);
    }
    for (const auto &[node, first] : firstReaders)
        columns[node] = columns[node] == 0 ? first - 1 : columns[node];
    return columns;
}

/// Each goes as near to the level of its neighbours as the others let it.
void settleColumn(std::vector<Cell> &cells, std::vector<std::size_t> &column)
{
    for (const std::size_t index : column) {
        Cell &cell = cells[index];
        double sum = 0.0;
        for (const auto &[other, below] : cell.ties)
            sum += cells[other].top - below;
        cell.top = cell.ties.empty() ? cell.top : sum / static_cast<double>(cell.ties.size());
    }
    std::ranges::stable_sort(column, {},
                             [&](std::size_t index) { return cells[index].top + cells[index].height / 2; });
    double floor = -infinity;
    double pushed = 0.0;
    for (const std::size_t index : column) {
        pushed += std::max(floor - cells[index].top, 0.0);
        cells[index].top = std::max(cells[index].top, floor);
        floor = cells[index].top + cells[index].height + rowGap;
    }
    for (const std::size_t index : column)
        cells[index].top -= pushed / static_cast<double>(column.size());
}

/// The panel is wide and low, so no column may reach beyond the fullest. Returns that one's height.
double arrange(std::vector<Cell> &cells, std::size_t columnCount)
{
    constexpr int rounds = 12;
    std::vector<std::vector<std::size_t>> columns(columnCount);
    std::vector<double> heights(columnCount, -rowGap);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        columns[cells[i].column].push_back(i);
        cells[i].top = heights[cells[i].column] + rowGap;
        heights[cells[i].column] += cells[i].height + rowGap;
    }
    const double height = std::ranges::max(heights);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < columnCount; ++i) {
            const std::size_t at = round % 2 == 0 ? i : columnCount - 1 - i;
            settleColumn(cells, columns[at]);
            double floor = 0.0;
            double rest = heights[at];
            for (const std::size_t index : columns[at]) {
                Cell &cell = cells[index];
                cell.top = std::max(std::min(cell.top, height - rest), floor);
                floor = cell.top + cell.height + rowGap;
                rest -= cell.height + rowGap;
            }
        }
    }
    return height;
}

/// A node without a major wire goes where there is most room before those who read it.
void spreadLoners(const Graph &graph, std::vector<Cell> &cells, std::size_t columnCount)
{
    std::vector<double> heights(columnCount);
    for (const Cell &cell : cells)
        heights[cell.column] += cell.ties.empty() ? 0.0 : cell.height + rowGap;
    std::vector<std::size_t> choices(cells.size(), columnCount);
    for (const Graph::Wire &wire : graph.wires) {
        if (const Cell &reader = cells[wire.to.node]; !reader.ties.empty())
            choices[wire.from.node] =
                std::min(choices[wire.from.node], std::max<std::size_t>(reader.column, 1));
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (Cell &cell = cells[i]; cell.ties.empty()) {
            const std::span open(heights.data(), choices[i]);
            cell.column = static_cast<std::size_t>(std::ranges::min_element(open) - open.begin());
            heights[cell.column] += cell.height + rowGap;
        }
    }
}

} // namespace

GraphLayout::GraphLayout(const Graph &graph)
{
    if (graph.nodes.empty())
        return;
    const std::vector<std::size_t> columns = columnsOf(graph);
    std::vector<Cell> cells;
    cells.reserve(graph.nodes.size());
    for (const Graph::Node &node : graph.nodes)
        cells.push_back(
            {columns[cells.size()],
             headHeight + 3
                 + rowHeight * static_cast<double>(std::max(node.inputs.size(), node.outputs.size()))});

    std::vector<std::vector<std::size_t>> passages(graph.wires.size());
    for (std::size_t i = 0; i < graph.wires.size(); ++i) {
        const Graph::Wire &wire = graph.wires[i];
        if (wire.isMinor || columns[wire.to.node] <= columns[wire.from.node])
            continue;
        std::pair last(wire.from.node, depthOfPin(wire.from.pin));
        const auto tie = [&](std::size_t cell, double depth) {
            cells[last.first].ties.emplace_back(cell, last.second - depth);
            cells[cell].ties.emplace_back(last.first, depth - last.second);
            last = {cell, depth};
        };
        for (std::size_t column = columns[wire.from.node] + 1; column < columns[wire.to.node]; ++column) {
            cells.push_back({column});
            tie(passages[i].emplace_back(cells.size() - 1), 0.0);
        }
        tie(wire.to.node, depthOfPin(wire.to.pin));
    }
    const std::size_t columnCount =
        std::max(std::ranges::max(columns) + 1, std::min<std::size_t>(columns.size(), 6));
    spreadLoners(graph, cells, columnCount);
    const double height = arrange(cells, columnCount);

    const auto rectOf = [&cells](std::size_t index) {
        const Cell &cell = cells[index];
        return QRectF(margin + static_cast<double>(cell.column) * (nodeWidth + columnGap),
                      margin + std::round(cell.top), nodeWidth, cell.height);
    };
    for (std::size_t i = 0; i < graph.nodes.size(); ++i)
        m_nodes.push_back(rectOf(i));
    for (std::size_t i = 0; i < graph.wires.size(); ++i) {
        std::vector<QPointF> points{pin(graph.wires[i].from, false)};
        for (const std::size_t passage : passages[i])
            points.insert(points.end(), {rectOf(passage).topLeft(), rectOf(passage).topRight()});
        points.push_back(pin(graph.wires[i].to, true));
        m_wires.push_back(curveThrough(points));
    }
    m_size = {static_cast<double>(columnCount) * (nodeWidth + columnGap) - columnGap + 2 * margin,
              height + 2 * margin};
}

QPointF GraphLayout::pin(Graph::End end, bool isInput) const
{
    const QRectF &rect = m_nodes[end.node];
    return {isInput ? rect.left() : rect.right(), rect.top() + depthOfPin(end.pin)};
}

QPainterPath GraphLayout::curveThrough(const std::vector<QPointF> &points)
{
    QPainterPath path(points.front());
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QPointF lead(std::max(std::abs(points[i].x() - points[i - 1].x()) / 2, columnGap / 2), 0);
        path.cubicTo(points[i - 1] + lead, points[i] - lead, points[i]);
    }
    return path;
}

} // namespace twinlane
