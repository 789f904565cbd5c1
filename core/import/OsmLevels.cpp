#include "core/import/OsmGraph.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Ribbon.h"

#include <queue>

#include <set>

namespace twinlane::import {

using namespace roadwork;

namespace {

constexpr double layerHeight = 6.0;
constexpr double grade = 0.08;
constexpr double plateau = 12.0; ///< On either side of a crossing.
constexpr double furthestRamp = plateau + 5 * layerHeight / grade;

/// A height that an edge must have at one s, or that reaches it from `behind` metres away through one of its
/// ends.
struct Anchor {
    double s = 0.0;
    double z = 0.0;
    double behind = 0.0;
};

class Leveller
{
public:
    explicit Leveller(std::vector<Edge> &edges) : m_edges(edges), m_anchors(edges.size())
    {
        for (std::size_t i = 0; i < edges.size(); ++i) {
            m_meetings[edges[i].nodes.front()].push_back(i);
            m_meetings[edges[i].nodes.back()].push_back(i);
        }
    }

    void level()
    {
        std::vector<Road> lines;
        lines.reserve(m_edges.size());
        for (const Edge &edge : m_edges)
            lines.push_back(
                {.length = edge.chain.length(), .planView = edge.chain.geometry(), .sections = {{}}});
        const std::vector<Ribbon> ribbons(lines.begin(), lines.end());
        for (std::size_t i = 0; i < m_edges.size(); ++i) {
            for (std::size_t k = 0; m_edges[i].design.layer != 0 && k < m_edges.size(); ++k) {
                if (m_edges[k].design.layer == 0 || m_edges[k].design.layer > m_edges[i].design.layer)
                    separate(i, k, ribbons[i].crossings(ribbons[k]));
            }
        }
        for (std::size_t i = 0; i < m_edges.size(); ++i)
            m_edges[i].heights = m_anchors[i].empty() ? Profile() : heightsOf(m_anchors[i], lines[i].length);
    }

private:
    void separate(std::size_t first, std::size_t second,
                  const std::vector<std::pair<double, double>> &crossings)
    {
        const auto isAtEnd = [this](std::size_t edge, double s) {
            return std::min(s, m_edges[edge].chain.length() - s) < 0.5;
        };
        for (const auto &[s, otherS] : crossings) {
            if (!isAtEnd(first, s) || !isAtEnd(second, otherS)) {
                spread(first, s);
                spread(second, otherS);
            }
        }
    }

    /// Dijkstra's search from a place that must be at its layer's height.
    void spread(std::size_t origin, double s)
    {
        const Edge &own = m_edges[origin];
        const double z = own.design.layer * layerHeight;
        m_anchors[origin].push_back({s, z});
        using Reached = std::pair<double, OsmId>;
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
        open.emplace(s, own.nodes.front());
        open.emplace(own.chain.length() - s, own.nodes.back());
        for (std::set<OsmId> done; !open.empty() && open.top().first < furthestRamp;) {
            const auto [distance, node] = open.top();
            open.pop();
            if (!done.insert(node).second)
                continue;
            for (const std::size_t index : m_meetings[node]) {
                const Edge &edge = m_edges[index];
                const bool isAtStart = edge.nodes.front() == node;
                m_anchors[index].push_back({isAtStart ? 0.0 : edge.chain.length(), z, distance});
                open.emplace(distance + edge.chain.length(),
                             isAtStart ? edge.nodes.back() : edge.nodes.front());
            }
        }
    }

    /// As near the ground as the anchors allow at the grade. Where they disagree it is steeper.
    static Profile heightsOf(const std::vector<Anchor> &anchors, double length)
    {
        const auto heightAt = [&](double s) {
            double low = -infinity;
            double high = infinity;
            double weights = 0.0;
            double weighted = 0.0;
            for (const Anchor &anchor : anchors) {
                const double run = std::max(anchor.behind + std::abs(s - anchor.s) - plateau, 0.0);
                low = std::max(low, anchor.z - grade * run);
                high = std::min(high, anchor.z + grade * run);
            }
            if (low <= high)
                return std::clamp(0.0, low, high);
            for (const double bound : {low, high}) {
                double nearest = infinity;
                for (const Anchor &anchor : anchors) {
                    if (bound == low ? anchor.z >= low : anchor.z <= high)
                        nearest = std::min(nearest,
                                           std::max(anchor.behind + std::abs(s - anchor.s) - plateau, 0.01));
                }
                weights += 1 / nearest;
                weighted += bound / nearest;
            }
            return weighted / weights;
        };
        const int pieces = std::clamp(static_cast<int>(length / 12), 1, 2000);
        const auto knotAt = [&](int i) {
            const double s = length * i / pieces;
            const double before = length * std::max(i - 1, 0) / pieces;
            const double after = length * std::min(i + 1, pieces) / pieces;
            const double z = heightAt(s);
            const bool isLevel = (before < s && heightAt(before) == z) || (after > s && heightAt(after) == z);
            return Knot{s, z, isLevel ? 0.0 : (heightAt(after) - heightAt(before)) / (after - before)};
        };
        Profile heights;
        for (int i = 0; i < pieces; ++i)
            heights.pieces.push_back(between(knotAt(i), knotAt(i + 1)));
        return heights;
    }

    std::vector<Edge> &m_edges;
    std::vector<std::vector<Anchor>> m_anchors;
    std::map<OsmId, std::vector<std::size_t>> m_meetings;
};

} // namespace

void levelEdges(std::vector<Edge> &edges)
{
    if (std::ranges::any_of(edges, [](const Edge &edge) { return edge.design.layer != 0; }))
        Leveller(edges).level();
}

} // namespace twinlane::import
