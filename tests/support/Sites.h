#pragma once

#include "core/project/ReadSurvey.h"
#include "core/twin/Analysis.h"

namespace twinlane::test {

inline constexpr const char *siteSystem =
    "+proj=tmerc +lat_0=61.5 +lon_0=23.8 +k=1 +x_0=0 +y_0=0 +ellps=GRS80";

/// A straight road along x from 0 to 200 m, 14 m wide at a height of 100 m, with a pole at (50, 12).
std::string siteText();
/// The same with other children in its header than a geoReference of siteSystem.
std::string siteText(const std::string &header);

/// A survey that is put together in the map's frame, and analysed against the site.
struct Site {
    explicit Site(const std::string &text = siteText());

    /// In EPSG:3067.
    void addPoint(const std::string &id, Vec2 inMap, std::optional<double> height = std::nullopt);
    void addMark(const std::string &id, Vec2 inMap) { survey.marks.push_back({id, inMap}); }
    [[nodiscard]] twin::Analysis analyse() const { return twin::analyse(survey, *project.network, frames); }
    /// Of the findings that judge something, and then of the problems.
    [[nodiscard]] std::string codes() const;

    Project project;
    twin::Frames frames;
    twin::Survey survey;
};

/// A LAS 1.2 file of point format 2, to the millimetre. Every point is red.
std::string lasOf(const std::vector<Vec3> &points);

} // namespace twinlane::test
