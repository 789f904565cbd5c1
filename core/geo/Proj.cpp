#include "core/geo/Proj.h"

#include "core/base/Text.h"
#include "core/geo/System.h"

#include <proj_experimental.h>

namespace twinlane::geo {

namespace {

/// Empty for mere words, which PROJ would match loosely with some system's name.
std::string spelledForProj(const std::string &definition)
{
    const std::string text(trimmed(definition));
    if (const std::string lower = asciiLowercase(text); lower.starts_with("+init=epsg:"))
        return "EPSG:" + lower.substr(11, lower.find(' ') - 11);
    if (!text.empty() && text.find_first_not_of("0123456789+") == std::string::npos)
        return "EPSG:" + text;
    if (text.starts_with('+') || text.starts_with("proj="))
        return (givesOnlyOrigin(text) ? "+proj=tmerc " : "") + text + " +type=crs";
    return text.find_first_of(":[") == std::string::npos ? "" : text;
}

bool isCompound(const Object &system)
{
    return system && proj_get_type(system.get()) == PJ_TYPE_COMPOUND_CRS;
}

} // namespace

Proj::Proj() : m_context(proj_context_create())
{
    proj_context_set_enable_network(context(), 0);
    proj_log_level(context(), PJ_LOG_NONE);
}

Object Proj::system(const std::string &definition) const
{
    const std::string text = spelledForProj(definition);
    Object object(text.empty() ? nullptr : proj_create(context(), text.c_str()));
    return object && proj_is_crs(object.get()) != 0 ? std::move(object) : nullptr;
}

Object Proj::planar(const Object &system) const
{
    if (!system)
        return nullptr;
    return Object(isCompound(system) ? proj_crs_get_sub_crs(context(), system.get(), 0)
                                     : proj_crs_demote_to_2D(context(), nullptr, system.get()));
}

Object Proj::vertical(const Object &system) const
{
    return Object(isCompound(system) ? proj_crs_get_sub_crs(context(), system.get(), 1) : nullptr);
}

Object Proj::unbound(Object system) const
{
    return system && proj_get_type(system.get()) == PJ_TYPE_BOUND_CRS
               ? Object(proj_get_source_crs(context(), system.get()))
               : std::move(system);
}

double Proj::unitOf(const Object &system) const
{
    double unit = 1.0;
    if (const Object axes(system ? proj_crs_get_coordinate_system(context(), system.get()) : nullptr); axes)
        proj_cs_get_axis_info(context(), axes.get(), 0, nullptr, nullptr, nullptr, &unit, nullptr, nullptr,
                              nullptr);
    return unit;
}

Object Proj::operation(const Object &from, const Object &to) const
{
    const Object official(
        from && to ? proj_create_crs_to_crs_from_pj(context(), from.get(), to.get(), nullptr, nullptr)
                   : nullptr);
    return Object(official ? proj_normalize_for_visualization(context(), official.get()) : nullptr);
}

std::optional<Vec3> transform(const Object &operation, PJ_DIRECTION direction, Vec3 point)
{
    if (!operation)
        return std::nullopt;
    // No epoch is given, so plates stay where their systems define them.
    const PJ_XYZ result =
        proj_trans(operation.get(), direction, proj_coord(point.x, point.y, point.z, HUGE_VAL)).xyz;
    return std::isfinite(result.x + result.y + result.z) ? std::optional(Vec3{result.x, result.y, result.z})
                                                         : std::nullopt;
}

} // namespace twinlane::geo
