#include "core/geo/System.h"

#include "core/base/Text.h"
#include "core/geo/Proj.h"

#include <proj_experimental.h>

#include <array>
#include <sstream>

namespace twinlane::geo {

namespace {

std::string nameOf(const Object &object)
{
    const char *name = object ? proj_get_name(object.get()) : nullptr;
    return name && std::string_view(name) != "unknown" ? name : "";
}

/// The grids that a PROJ string names for its heights.
std::string geoidGridsIn(const std::string &definition)
{
    constexpr std::string_view key = "geoidgrids=";
    const std::size_t at = definition.find(key);
    return at == std::string::npos
               ? ""
               : definition.substr(at + key.size(), definition.find(' ', at) - at - key.size());
}

} // namespace

struct System::Parts {
    Proj proj;
    Object fromGeodetic;
    Object toEllipsoid; ///< Null unless its heights count from a geoid.
    std::string name;
    std::string heightName;
    double heightUnit = 1.0;
    bool isGeographic = false;
};

System::System(const std::string &definition)
{
    auto parts = std::make_shared<Parts>();
    const Proj &proj = parts->proj;
    const Object whole = proj.system(definition);
    const Object plane = proj.unbound(proj.planar(whole));
    const PJ_TYPE type = plane ? proj_get_type(plane.get()) : PJ_TYPE_UNKNOWN;
    parts->isGeographic = type == PJ_TYPE_GEOGRAPHIC_2D_CRS;
    if (parts->isGeographic || type == PJ_TYPE_PROJECTED_CRS || type == PJ_TYPE_OTHER_CRS)
        parts->fromGeodetic = proj.operation(proj.system(wgs84), proj.planar(whole));
    parts->name =
        nameOf(whole).empty() || nameOf(plane).empty() ? std::string(trimmed(definition)) : nameOf(whole);
    if (const Object heights = proj.unbound(proj.vertical(whole))) {
        parts->heightName = nameOf(heights).empty() ? geoidGridsIn(definition) : nameOf(heights);
        parts->heightUnit = proj.unitOf(heights);
        const Object datum(proj_crs_get_geodetic_crs(proj.context(), plane.get()));
        parts->toEllipsoid = proj.operation(
            whole, Object(datum ? proj_crs_promote_to_3D(proj.context(), nullptr, datum.get()) : nullptr));
    } else if (whole && proj_get_type(whole.get()) == PJ_TYPE_GEOGRAPHIC_3D_CRS) {
        parts->heightName = "ellipsoidal height";
    }
    m_parts = std::move(parts);
}

System::operator bool() const
{
    return m_parts->fromGeodetic != nullptr;
}

const std::string &System::name() const
{
    return m_parts->name;
}

bool System::isGeographic() const
{
    return m_parts->isGeographic;
}

const std::string &System::heightName() const
{
    return m_parts->heightName;
}

double System::heightUnit() const
{
    return m_parts->heightUnit;
}

std::optional<Vec2> System::toGeodetic(Vec2 coordinates) const
{
    const std::optional<Vec3> result = transform(m_parts->fromGeodetic, PJ_INV, withZ(coordinates, 0.0));
    return result && std::abs(result->y) <= 90.0 && std::abs(result->x) <= 360.0 ? std::optional(result->xy())
                                                                                 : std::nullopt;
}

std::optional<Vec2> System::fromGeodetic(Vec2 geodetic) const
{
    const std::optional<Vec3> result = transform(m_parts->fromGeodetic, PJ_FWD, withZ(geodetic, 0.0));
    return result ? std::optional(result->xy()) : std::nullopt;
}

std::optional<double> System::zeroHeightAt(Vec2 geodetic) const
{
    if (m_parts->heightName == "ellipsoidal height")
        return 0.0;
    const std::optional<Vec2> own = fromGeodetic(geodetic);
    const std::optional<Vec3> zero =
        own ? transform(m_parts->toEllipsoid, PJ_FWD, withZ(*own, 0.0)) : std::nullopt;
    // Without its grid PROJ silently leaves a height as it is.
    return zero && zero->z != 0.0 ? std::optional(zero->z) : std::nullopt;
}

bool givesOnlyOrigin(const std::string &definition)
{
    return definition.find("lat_0=") != std::string::npos && definition.find("proj=") == std::string::npos;
}

std::string localSystemAt(Vec2 geodetic)
{
    return "+proj=tmerc +lat_0=" + formatRounded(geodetic.y, 5) + " +lon_0=" + formatRounded(geodetic.x, 5)
           + " +k=1 +x_0=0 +y_0=0 +datum=WGS84 +units=m +no_defs";
}

std::string withUnitScaled(const std::string &definition, double factor)
{
    const Proj proj;
    const Object whole = proj.system(definition);
    const Object plane = proj.planar(whole);
    if (!plane)
        return {};
    const double unit = proj.unitOf(proj.unbound(proj.planar(whole))) * factor;
    if (trimmed(definition).starts_with('+') && definition.find("+init=") == std::string::npos) {
        std::string scaled;
        std::istringstream words(definition);
        for (std::string word; words >> word;)
            scaled += word.starts_with("+units=") || word.starts_with("+to_meter=") ? "" : word + ' ';
        return scaled + "+to_meter=" + formatRounded(unit, 12);
    }
    // A PROJ string would lose a registered system's datum and heights.
    Object scaled(
        proj_crs_alter_cs_linear_unit(proj.context(), plane.get(), "map unit", unit, nullptr, nullptr));
    if (const Object heights = proj.vertical(whole); heights && scaled)
        scaled = Object(
            proj_create_compound_crs(proj.context(), nameOf(whole).c_str(), scaled.get(), heights.get()));
    const std::array<const char *, 2> options{"MULTILINE=NO", nullptr};
    const char *text =
        scaled ? proj_as_wkt(proj.context(), scaled.get(), PJ_WKT2_2019, options.data()) : nullptr;
    return text ? text : "";
}

} // namespace twinlane::geo
