#pragma once

#include "core/xml/ElementPath.h"
#include "editor/panels/TrafficRows.h"

#include <unordered_map>

namespace twinlane {

/// The outline's rows for a map. An edit touches few of a city's roads, so it remembers the others' rows.
class RoadRows
{
public:
    void update(const Project &project);

    /// Without those inside junctions, which their junction stands for.
    [[nodiscard]] const std::vector<const OutlineRow *> &roads() const { return m_roads; }
    [[nodiscard]] const std::vector<const OutlineRow *> &junctions() const { return m_junctions; }

private:
    struct Entry {
        std::shared_ptr<const xml::Node> node; ///< So that no other takes its address.
        std::vector<const OutlineRow *> *list = nullptr;
        OutlineRow row;
        std::size_t seenIn = 0;
    };

    [[nodiscard]] Entry entryFor(const xml::Element &element, xml::PathCache *paths);

    std::unordered_map<const xml::Node *, Entry> m_entries;
    std::vector<const OutlineRow *> m_roads;
    std::vector<const OutlineRow *> m_junctions;
    std::size_t m_updates = 0;
    Path m_file;
    bool m_goesByIds = false; ///< Otherwise paths count positions, which any edit may shift.
};

} // namespace twinlane
