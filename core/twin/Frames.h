#pragma once

#include "core/road/Georeference.h"
#include "core/twin/Survey.h"

#include <map>

namespace twinlane::twin {

/// Takes coordinates between any system and one map's frame, by way of geodetic ones. It keeps the systems
/// that it has met, since each takes milliseconds to set up, and so serves one thread at a time.
class Frames
{
public:
    /// `roadFile` is for messages.
    Frames(const Georeference &georeference, SourceLocation roadFile)
        : m_map(georeference), m_roadFile(std::move(roadFile))
    {
    }

    [[nodiscard]] const MapProjection &map() const { return m_map; }
    [[nodiscard]] const SourceLocation &roadFile() const { return m_roadFile; }
    [[nodiscard]] const geo::System &system(const std::string &definition) const;

    /// Why nothing in this system can be placed, if so.
    [[nodiscard]] std::optional<Problem> faultOf(const std::string &system,
                                                 const SourceLocation &where) const;
    [[nodiscard]] std::optional<Vec2> toMap(const std::string &system, Vec2 coordinates) const;
    [[nodiscard]] std::optional<Vec2> fromMap(const std::string &system, Vec2 inMap) const;

    /// The map's z is `scale` times a height, plus `shift`.
    struct Heights {
        double scale = 1.0;
        double shift = 0.0;
        std::optional<Problem> doubt; ///< Why they are taken unconverted, if they may need converting.
    };
    [[nodiscard]] Heights heightsAt(const Datum &datum, Vec2 inMap, const SourceLocation &where) const;

private:
    MapProjection m_map;
    SourceLocation m_roadFile;
    mutable std::map<std::string, geo::System> m_systems;
};

} // namespace twinlane::twin
