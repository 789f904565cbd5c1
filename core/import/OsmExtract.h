#pragma once

#include "core/base/Files.h"
#include "core/base/Geometry.h"

#include <map>
#include <unordered_map>
#include <vector>

namespace twinlane::import {

using OsmId = std::int64_t;

struct Tags {
    std::map<std::string, std::string, std::less<>> all;

    /// Empty if it is absent.
    [[nodiscard]] std::string_view operator[](std::string_view key) const
    {
        const auto found = all.find(key);
        return found == all.end() ? std::string_view() : found->second;
    }
};

struct OsmWay {
    OsmId id = 0;
    std::vector<OsmId> nodes;
    Tags tags;
};

/// What an OpenStreetMap file has of roads and buildings.
struct OsmExtract {
    std::vector<OsmWay> highways;
    std::vector<OsmWay> buildings; ///< The outer ways of a building's relation have its tags.
    /// Longitude and latitude in degrees, and later the map's x and y. Those beyond the extract's edge are
    /// missing.
    std::unordered_map<OsmId, Vec2> places;
    std::map<OsmId, Tags> highwayNodes;
    std::size_t turnRestrictions = 0;
    std::size_t railways = 0;
};

/// Throws Refusal.
[[nodiscard]] OsmExtract readOsm(const Path &file);

} // namespace twinlane::import
