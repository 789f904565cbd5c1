#include "tests/support/Sites.h"

#include "tests/support/Samples.h"

#include <cstring>

namespace twinlane::test {

namespace {

Project projectOf(const std::string &text)
{
    DocumentSet documents;
    documents.put({text, "site.xodr"});
    return loadProject("site.xodr", documents);
}

template <class Number>
void put(std::string &bytes, std::size_t offset, Number value)
{
    std::memcpy(bytes.data() + offset, &value, sizeof value);
}

} // namespace

std::string siteText()
{
    return siteText(std::string("<geoReference>") + siteSystem + "</geoReference>");
}

std::string siteText(const std::string &header)
{
    const std::string level =
        R"(<elevationProfile><elevation s="0" a="100" b="0" c="0" d="0"/></elevationProfile><lanes>)";
    const std::string pole =
        R"(</lanes><objects><object id="1" type="pole" s="50" t="12" zOffset="0" radius="0.1" height="3"/></objects>)";
    return R"(<OpenDRIVE><header revMajor="1" revMinor="6">)" + header + "</header>\n"
           + replaced(replaced(road("1", 200, geometry("<line/>", 200)), "<lanes>", level), "</lanes>", pole)
           + "</OpenDRIVE>\n";
}

Site::Site(const std::string &text) : project(projectOf(text)), frames(framesOf(project)) {}

void Site::addPoint(const std::string &id, Vec2 inMap, std::optional<double> height)
{
    if (survey.sets.empty())
        survey.sets.push_back({"points", {"EPSG:3067"}});
    std::vector<twin::Point> &points = survey.sets.front().points;
    points.push_back({id,
                      frames.fromMap("EPSG:3067", inMap).value(),
                      height,
                      {{"points.csv", static_cast<int>(points.size()) + 2}}});
}

std::string Site::codes() const
{
    const twin::Analysis analysis = analyse();
    std::string all;
    for (const twin::Finding &finding : analysis.verdict.findings) {
        if (finding.outcome != twin::Outcome::NoData)
            all.append(all.empty() ? "" : " ").append(finding.words.code());
    }
    for (const Problem &problem : analysis.problems.list())
        all.append(all.empty() ? "" : " ").append(problem.code());
    return all;
}

std::string lasOf(const std::vector<Vec3> &points)
{
    constexpr std::uint16_t header = 227;
    constexpr std::uint16_t stride = 26;
    std::string bytes = "LASF";
    bytes.resize(header + stride * points.size());
    put<std::uint16_t>(bytes, 24, 0x0201);
    put(bytes, 94, header);
    put<std::uint32_t>(bytes, 96, header);
    put<std::uint8_t>(bytes, 104, 2);
    put(bytes, 105, stride);
    put(bytes, 107, static_cast<std::uint32_t>(points.size()));
    std::size_t axis = 0;
    for (const auto part : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        put(bytes, 131 + 8 * axis, 0.001);
        put(bytes, 155 + 8 * axis, points.front().*part);
        for (std::size_t i = 0; i < points.size(); ++i) {
            put(bytes, header + stride * i + 4 * axis,
                static_cast<std::int32_t>(std::lround((points[i].*part - points.front().*part) * 1000)));
            put<std::uint16_t>(bytes, header + stride * i + 20, 0xffff);
        }
        ++axis;
    }
    return bytes;
}

} // namespace twinlane::test
