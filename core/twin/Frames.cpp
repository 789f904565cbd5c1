#include "core/twin/Frames.h"

namespace twinlane::twin {

const geo::System &Frames::system(const std::string &definition) const
{
    return m_systems.try_emplace(definition, definition).first->second;
}

std::optional<Problem> Frames::faultOf(const std::string &system, const SourceLocation &where) const
{
    if (system == localSystem)
        return std::nullopt;
    if (!this->system(system))
        return Problem{Severity::Blocking,
                       Message("twin.unknown-system", "'%1' is not a coordinate system that PROJ knows; give "
                                                      "a code such as EPSG:3067, or a PROJ string"),
                       where,
                       {system}};
    if (!m_map.isUsable())
        return Problem{Severity::Blocking,
                       Message("twin.no-georeference",
                               "the map has no usable geoReference, so surveyed coordinates "
                               "cannot be placed in it; give it one from the points"),
                       m_roadFile};
    return std::nullopt;
}

std::optional<Vec2> Frames::toMap(const std::string &system, Vec2 coordinates) const
{
    if (system == localSystem)
        return m_map.georeference().toMap(coordinates);
    const std::optional<Vec2> geodetic = this->system(system).toGeodetic(coordinates);
    return geodetic && m_map.isUsable() ? m_map.toMap(geodetic->y, geodetic->x) : std::nullopt;
}

std::optional<Vec2> Frames::fromMap(const std::string &system, Vec2 inMap) const
{
    if (system == localSystem)
        return m_map.georeference().toSystem(inMap);
    const std::optional<Vec2> geodetic = m_map.isUsable() ? m_map.toGeodetic(inMap) : std::nullopt;
    return geodetic ? this->system(system).fromGeodetic(*geodetic) : std::nullopt;
}

Frames::Heights Frames::heightsAt(const Datum &datum, Vec2 inMap, const SourceLocation &where) const
{
    const geo::System &own = system(datum.system);
    const geo::System &ofMap = m_map.system();
    Heights heights{own.heightUnit(), datum.heightOffset.value_or(0.0) - m_map.georeference().offset.z};
    if (datum.heightOffset || own.heightName().empty() || own.heightName() == ofMap.heightName())
        return heights;
    if (ofMap.heightName().empty()) {
        heights.doubt = {
            Severity::Warning,
            Message("twin.heights-unnamed",
                    "heights are given as %1, but the map names no height system, so no geoid grid was "
                    "applied and they are compared unchanged; if the two differ, give a height offset"),
            where,
            {own.heightName()}};
        return heights;
    }
    const Vec2 geodetic = m_map.toGeodetic(inMap).value_or(Vec2{});
    const std::optional<double> ownZero = own.zeroHeightAt(geodetic);
    const std::optional<double> mapZero = ofMap.zeroHeightAt(geodetic);
    if (ownZero && mapZero)
        heights.shift += *ownZero - *mapZero;
    else
        heights.doubt = {Severity::Warning,
                         Message("twin.no-geoid",
                                 "the geoid grid for %1 is not installed, so heights were not converted "
                                 "from %2 to the map's %3; install it, or give a known height offset"),
                         where,
                         {(ownZero ? ofMap : own).heightName(), own.heightName(), ofMap.heightName()}};
    return heights;
}

} // namespace twinlane::twin
