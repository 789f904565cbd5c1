#pragma once

#include "viewer/flow/Graph.h"

#include <QPainterPath>

namespace twinlane {

/// Where a graph's parts go, in pixels: in columns along the flow of the signals, with few crossings, and
/// with long wires led between the nodes.
class GraphLayout
{
public:
    static constexpr double headHeight = 31;
    static constexpr double rowHeight = 13;

    GraphLayout() = default;
    explicit GraphLayout(const Graph &graph);

    [[nodiscard]] QSizeF size() const { return m_size; }
    [[nodiscard]] const QRectF &node(std::size_t index) const { return m_nodes[index]; }
    [[nodiscard]] const QPainterPath &wire(std::size_t index) const { return m_wires[index]; }
    [[nodiscard]] QPointF pin(Graph::End end, bool isInput) const;

    /// A wire's shape through these points, level at each.
    [[nodiscard]] static QPainterPath curveThrough(const std::vector<QPointF> &points);

private:
    std::vector<QRectF> m_nodes;
    std::vector<QPainterPath> m_wires;
    QSizeF m_size;
};

} // namespace twinlane
