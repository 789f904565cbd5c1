#include "core/twin/CloudFile.h"

#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/base/Titles.h"
#include "core/twin/CloudReaders.h"
#include "core/twin/XyzRows.h"

namespace twinlane::twin {

namespace {

std::uint8_t byteOf(double part)
{
    return static_cast<std::uint8_t>(part > 0.0 ? std::lround(std::min(part, 255.0)) : 0);
}

void readXyz(std::string_view text, CloudCollector &cloud)
{
    XyzRows rows;
    bool isBelowHeader = false;
    for (int line = 1; !text.empty() && !cloud.isSatisfied(); ++line) {
        const std::string_view row = takeLine(text);
        if (const std::optional<XyzRows::Point> point =
                row.starts_with("# ") ? std::nullopt : rows.read(row)) {
            cloud.add(point->place, point->color);
        } else if (rows.takeHeader(row)) {
            isBelowHeader = true;
        } else if (row.find_first_not_of(",; \t\x1A") != std::string_view::npos
                   && !trimmed(row).starts_with('#')) {
            // Only units or the number of points stand between a header and the first point.
            const bool isPreamble = !isBelowHeader || parseFinite(row)
                                    || row.find_first_of("0123456789") == std::string_view::npos;
            if (!isPreamble || !cloud.isEmpty() || line > maxLinesBeforeHeader)
                cloud.refuse(Message("cloud.row", "the row does not begin with three numbers"), line);
        }
    }
    cloud.setUnits(rows.units());
}

/// The name of a well-known format that is not read, or else nothing.
std::string foreignFormatOf(std::string_view bytes)
{
    if (bytes.starts_with("ASTM-E57"))
        return "E57";
    const std::string_view start = bytes.substr(0, 500);
    const auto has = [start](const char *key) { return start.find(key) != std::string_view::npos; };
    return has("FIELDS ") && has("\nSIZE ") ? "PCD" : "";
}

} // namespace

void CloudCollector::expect(double count) const
{
    if (count > maxCloudPoints)
        refuse(Message("cloud.many", "a point cloud may have up to %1 points; thin it out first"), 0,
               std::to_string(maxCloudPoints));
}

void CloudCollector::add(Vec3 place, Vec3 color)
{
    if (!(place.length() < 1e12))
        return;
    expect(static_cast<double>(m_cloud.points.size() + 1));
    m_cloud.origin = isEmpty() ? place : m_cloud.origin;
    const Vec3 offset = place - m_cloud.origin;
    if (const double brightest = std::max({color.x, color.y, color.z}); brightest >= m_white + 1)
        widenColors(brightest < 256.0 ? 255.0 : 65'535.0);
    color = color * (255 / m_white);
    m_cloud.points.push_back(
        {{static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)},
         {byteOf(color.x), byteOf(color.y), byteOf(color.z)}});
    m_cloud.hasColors = m_cloud.hasColors || color.length() >= 1.0;
}

void CloudCollector::widenColors(double white)
{
    if (white == m_white)
        return;
    for (CloudPoint &point : m_cloud.points) {
        for (std::uint8_t &part : point.color)
            part = byteOf(part * m_white / white);
    }
    m_white = white;
}

void CloudCollector::refuse(Message message, int line, const std::string &argument) const
{
    throw Refusal(message, {m_file, line}, {argument});
}

void CloudCollector::refuseAsCut() const
{
    refuse(Message("cloud.cut", "the file ends before all the points that its header announces"));
}

RawCloud CloudCollector::take() &&
{
    if (isEmpty())
        refuse(Message("cloud.empty", "there are no points; XYZ text, PLY and LAS can be read"));
    return std::move(m_cloud);
}

std::string_view takeLine(std::string_view &text)
{
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

RawCloud readCloud(std::string_view bytes, const Path &path, std::size_t most)
{
    CloudCollector cloud(path, most);
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    if (bytes.starts_with("LASF")) {
        readLas(bytes, cloud);
    } else if (bytes.starts_with("ply\n") || bytes.starts_with("ply\r")) {
        readPly(bytes, cloud);
    } else if (const std::string format = foreignFormatOf(bytes); !format.empty()) {
        cloud.refuse(Message("cloud.foreign", "the %1 format cannot be read; convert it to LAS or PLY first"),
                     0, format);
    } else {
        refuseNonText(bytes, path);
        const bool isWide = bytes.substr(0, 1000).find('\0') != std::string_view::npos;
        readXyz(isWide ? decodeText(std::string(bytes), path).text : bytes, cloud);
    }
    return std::move(cloud).take();
}

} // namespace twinlane::twin
