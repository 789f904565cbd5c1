#include "core/import/OsmGraph.h"

#include <utility>

namespace twinlane::import {

namespace {

std::vector<Edge> cutAtMeetings(const std::vector<Edge> &ways)
{
    std::unordered_map<OsmId, int> uses;
    for (const Edge &way : ways) {
        for (const OsmId node : way.nodes)
            ++uses[node];
    }
    std::vector<Edge> edges;
    for (const Edge &way : ways) {
        auto first = way.nodes.begin();
        for (auto node = first + 1; node != way.nodes.end(); ++node) {
            if (uses[*node] > 1 || node + 1 == way.nodes.end())
                edges.push_back({way.design, {std::exchange(first, node), node + 1}});
        }
    }
    return edges;
}

bool isReversible(const Edge &edge)
{
    return !edge.design.isOneWay && edge.design.road.forward == edge.design.road.backward;
}

/// Makes the second part of the first if it only carries that on from the node.
bool absorb(Edge &first, Edge &second, OsmId node)
{
    if (&first == &second || first.design != second.design)
        return false;
    if (isReversible(first) && first.nodes.front() == node)
        std::ranges::reverse(first.nodes);
    if (isReversible(second) && second.nodes.back() == node)
        std::ranges::reverse(second.nodes);
    if (first.nodes.back() != node || second.nodes.front() != node)
        return false;
    first.nodes.insert(first.nodes.end(), second.nodes.begin() + 1, second.nodes.end());
    second.nodes.clear();
    return true;
}

} // namespace

std::vector<Edge> edgesOf(std::vector<Edge> ways)
{
    std::vector<Edge> edges = cutAtMeetings(ways);
    std::map<OsmId, std::vector<Edge *>> meetings;
    for (Edge &edge : edges) {
        edge.design.runsBackwards = false;
        meetings[edge.nodes.front()].push_back(&edge);
        meetings[edge.nodes.back()].push_back(&edge);
    }
    for (auto &[node, at] : meetings) {
        for (std::size_t i = 0; at.size() == 2 && i < 2; ++i) {
            Edge *first = at[i];
            Edge *second = at[1 - i];
            if (absorb(*first, *second, node)) {
                std::ranges::replace(meetings[first->nodes.back()], second, first);
                break;
            }
        }
    }
    ways.clear();
    for (Edge &edge : edges) {
        if (edge.nodes.size() > 3 && edge.nodes.front() == edge.nodes.back()) {
            const auto middle = edge.nodes.begin() + std::ssize(edge.nodes) / 2;
            ways.push_back({edge.design, {middle, edge.nodes.end()}});
            edge.nodes.erase(middle + 1, edge.nodes.end());
        }
        if (!edge.nodes.empty() && edge.nodes.front() != edge.nodes.back())
            ways.push_back(std::move(edge));
    }
    return ways;
}

} // namespace twinlane::import
