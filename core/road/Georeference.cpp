#include "core/road/Georeference.h"

#include <proj.h>

#include <sstream>

namespace twinlane {

namespace {

/// A PROJ string without its vertical part, whose grids are seldom installed.
std::string planarSystem(const std::string &written)
{
    if (!written.starts_with('+'))
        return written;
    // Some tools give only the origin.
    std::string system = written.find("+proj=") == std::string::npos ? "+proj=tmerc " : "";
    std::istringstream words(written);
    for (std::string word; words >> word;) {
        if (!word.starts_with("+geoidgrids") && !word.starts_with("+vunits"))
            system += word + ' ';
    }
    return system + "+type=crs";
}

} // namespace

struct MapProjection::Transformation {
    using Operation = std::unique_ptr<PJ, decltype(&proj_destroy)>;

    std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> context{proj_context_create(),
                                                                         proj_context_destroy};
    Operation operation{nullptr, proj_destroy}; ///< From longitude and latitude to east and north.
};

MapProjection::MapProjection(const Georeference &georeference)
    : m_georeference(georeference), m_transformation(std::make_shared<Transformation>())
{
    PJ_CONTEXT *context = m_transformation->context.get();
    proj_context_set_enable_network(context, 0);
    proj_log_level(context, PJ_LOG_NONE);
    const Transformation::Operation official(
        proj_create_crs_to_crs(context, "EPSG:4326", planarSystem(georeference.system).c_str(), nullptr),
        proj_destroy);
    if (official)
        m_transformation->operation.reset(proj_normalize_for_visualization(context, official.get()));
}

std::optional<Vec2> MapProjection::toMap(double latitude, double longitude) const
{
    if (!m_transformation->operation)
        return std::nullopt;
    const PJ_XY projected =
        proj_trans(m_transformation->operation.get(), PJ_FWD, proj_coord(longitude, latitude, 0, 0)).xy;
    if (!std::isfinite(projected.x) || !std::isfinite(projected.y))
        return std::nullopt;
    return (Vec2{projected.x, projected.y} - m_georeference.offset.xy()).rotated(-m_georeference.heading);
}

} // namespace twinlane
