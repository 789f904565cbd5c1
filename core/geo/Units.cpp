#include "core/geo/Units.h"

#include "core/geo/Proj.h"

namespace twinlane::geo {

Units unitsOf(const std::string &definition)
{
    const Proj proj;
    const Object whole = proj.unbound(proj.system(definition));
    Units units;
    const auto take = [&](const Object &part) {
        const PJ_TYPE type = part ? proj_get_type(part.get()) : PJ_TYPE_UNKNOWN;
        const double unit = proj.unitOf(part);
        if (unit > 0.0 && type == PJ_TYPE_VERTICAL_CRS)
            units.height = unit;
        else if (unit > 0.0 && (type == PJ_TYPE_PROJECTED_CRS || type == PJ_TYPE_ENGINEERING_CRS))
            units.plane = unit;
    };
    take(whole);
    take(proj.unbound(proj.planar(whole)));
    take(proj.unbound(proj.vertical(whole)));
    return units;
}

std::optional<double> lengthUnit(int code)
{
    const Proj proj;
    double metres = 0.0;
    const char *category = "";
    const bool isKnown = proj_uom_get_info_from_database(proj.context(), "EPSG", std::to_string(code).c_str(),
                                                         nullptr, &metres, &category)
                         != 0;
    return isKnown && std::string_view(category) == "linear" ? std::optional(metres) : std::nullopt;
}

} // namespace twinlane::geo
