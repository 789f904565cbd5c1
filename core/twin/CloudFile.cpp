#include "core/twin/CloudFile.h"

#include "core/base/Encoding.h"
#include "core/base/Problem.h"
#include "core/base/Text.h"
#include "core/base/Titles.h"
#include "core/twin/XyzRows.h"

#include <bit>
#include <cstring>
#include <map>
#include <sstream>

namespace twinlane::twin {

namespace {

/// Collects points as a reader finds them.
class Collector
{
public:
    Collector(const Path &path, std::size_t most) : m_file(path.string()), m_most(most) {}

    [[nodiscard]] bool isSatisfied() const
    {
        return m_most < maxCloudPoints && m_cloud.points.size() >= m_most;
    }
    [[nodiscard]] bool isEmpty() const { return m_cloud.points.empty(); }

    /// Throws Refusal beyond the limit.
    void expect(double count) const
    {
        if (count > maxCloudPoints)
            refuse(Message("cloud.many", "a point cloud may have up to %1 points; thin it out first"), 0,
                   std::to_string(maxCloudPoints));
    }

    /// The colour's parts run from 0 to 255. A scanner's missed shots, which are not numbers, are passed
    /// over.
    void add(Vec3 place, Vec3 color = {})
    {
        if (!(place.length() < 1e12))
            return;
        expect(static_cast<double>(m_cloud.points.size() + 1));
        m_cloud.origin = isEmpty() ? place : m_cloud.origin;
        const Vec3 offset = place - m_cloud.origin;
        const auto byte = [](double part) {
            return static_cast<std::uint8_t>(part > 0.0 ? std::min(part, 255.0) : 0.0);
        };
        m_cloud.points.push_back(
            {{static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)},
             {byte(color.x), byte(color.y), byte(color.z)}});
        m_cloud.hasColors = m_cloud.hasColors || color.length() >= 1.0;
    }

    [[noreturn]] void refuse(Message message, int line = 0, const std::string &argument = {}) const
    {
        throw Refusal(message, {m_file, line}, {argument});
    }

    [[noreturn]] void refuseAsCut() const
    {
        refuse(Message("cloud.cut", "the file ends before all the points that its header announces"));
    }

    [[nodiscard]] RawCloud take() &&
    {
        if (isEmpty())
            refuse(Message("cloud.empty", "there are no points; XYZ text, PLY and LAS can be read"));
        return std::move(m_cloud);
    }

private:
    std::string m_file;
    std::size_t m_most;
    RawCloud m_cloud;
};

std::string_view takeLine(std::string_view &text)
{
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

void readXyz(std::string_view text, Collector &cloud)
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
}

template <class Number>
double numberAt(std::string_view bytes, std::size_t offset, std::endian order = std::endian::little)
{
    std::array<char, sizeof(Number)> raw{};
    std::memcpy(raw.data(), bytes.data() + offset, raw.size());
    if (order != std::endian::native)
        std::ranges::reverse(raw);
    return static_cast<double>(std::bit_cast<Number>(raw));
}

/// As ASPRS's LAS 1.0 to 1.4 lay it out.
void readLas(std::string_view bytes, Collector &cloud)
{
    constexpr std::size_t shortHeader = 227;
    constexpr std::size_t longHeader = 375;
    if (bytes.size() < shortHeader)
        cloud.refuseAsCut();
    const auto format = static_cast<std::size_t>(numberAt<std::uint8_t>(bytes, 104));
    if (format >= 64)
        cloud.refuse(Message("cloud.laz", "this is compressed LAZ; convert it to LAS first"));
    const auto start = static_cast<std::size_t>(numberAt<std::uint32_t>(bytes, 96));
    const auto stride = static_cast<std::size_t>(numberAt<std::uint16_t>(bytes, 105));
    const bool hasLongCount = numberAt<std::uint8_t>(bytes, 25) >= 4 && bytes.size() >= longHeader;
    const double count = std::max(numberAt<std::uint32_t>(bytes, 107),
                                  hasLongCount ? numberAt<std::uint64_t>(bytes, 247) : 0.0);
    constexpr std::array<std::size_t, 11> colorOffsets{0, 0, 20, 28, 0, 28, 0, 30, 30, 0, 30};
    const std::size_t colorAt = format < colorOffsets.size() ? colorOffsets.at(format) : 0;
    cloud.expect(count);
    const std::size_t end = start + stride * static_cast<std::size_t>(count);
    if (stride < std::max<std::size_t>(20, colorAt + 6) || end > bytes.size())
        cloud.refuseAsCut();
    const auto colorOf = [&](std::size_t at) {
        return colorAt == 0 ? Vec3{}
                            : Vec3{numberAt<std::uint16_t>(bytes, at + colorAt),
                                   numberAt<std::uint16_t>(bytes, at + colorAt + 2),
                                   numberAt<std::uint16_t>(bytes, at + colorAt + 4)};
    };
    bool isWide = false; // Colours should have 16 bits, but many writers store 8.
    for (std::size_t at = start; at < end && colorAt > 0 && !isWide; at += 97 * stride)
        isWide = std::max({colorOf(at).x, colorOf(at).y, colorOf(at).z}) > 255.0;
    for (std::size_t at = start; at < end && !cloud.isSatisfied(); at += stride) {
        const auto axis = [&](std::size_t i) {
            return numberAt<std::int32_t>(bytes, at + 4 * i) * numberAt<double>(bytes, 131 + 8 * i)
                   + numberAt<double>(bytes, 155 + 8 * i);
        };
        cloud.add({axis(0), axis(1), axis(2)}, colorOf(at) * (isWide ? 1 / 257.0 : 1.0));
    }
}

class PlyReader
{
public:
    PlyReader(std::string_view bytes, Collector &cloud) : m_rest(bytes), m_cloud(cloud) {}

    void read()
    {
        readHeader();
        if (!m_columns.contains("x") || !m_columns.contains("y") || !m_columns.contains("z"))
            m_cloud.refuse(Message("cloud.ply-vertices",
                                   "the PLY file does not begin with vertices that have x, y and z"),
                           m_line);
        m_cloud.expect(m_count);
        const std::array place{m_columns["x"], m_columns["y"], m_columns["z"]};
        const bool hasColors =
            m_columns.contains("red") && m_columns.contains("green") && m_columns.contains("blue");
        const std::array color{m_columns["red"], m_columns["green"], m_columns["blue"]};
        const double brightness = hasColors ? m_types[color[0]].toByte : 0.0;
        std::vector<double> values;
        for (std::size_t i = 0; static_cast<double>(i) < m_count && !m_cloud.isSatisfied(); ++i) {
            readVertex(values);
            m_cloud.add({values[place[0]], values[place[1]], values[place[2]]},
                        Vec3{values[color[0]], values[color[1]], values[color[2]]} * brightness);
        }
    }

private:
    struct Type {
        std::size_t size;
        double (*read)(std::string_view, std::size_t, std::endian);
        double toByte = 1.0; ///< For a colour.
    };

    void readHeader()
    {
        for (int elements = 0;;) {
            if (m_rest.empty())
                m_cloud.refuseAsCut();
            ++m_line;
            const std::size_t end = std::min(m_rest.find('\n'), m_rest.size() - 1) + 1;
            std::istringstream words(std::string(m_rest.substr(0, std::min<std::size_t>(end, 200))));
            m_rest.remove_prefix(end);
            std::string key;
            std::string first;
            std::string second;
            words >> key >> first >> second;
            if (key == "end_header")
                return;
            if (key == "format" && first != "ascii")
                m_order = first == "binary_big_endian" ? std::endian::big : std::endian::little;
            else if (key == "element" && ++elements == 1 && first == "vertex")
                m_count = parseFinite(second).value_or(0.0);
            else if (key == "property" && elements == 1)
                addProperty(first, second);
        }
    }

    void addProperty(const std::string &type, const std::string &name)
    {
        static const std::map<std::string, std::string> sized{
            {"char", "int8"}, {"uchar", "uint8"}, {"short", "int16"},   {"ushort", "uint16"},
            {"int", "int32"}, {"uint", "uint32"}, {"float", "float32"}, {"double", "float64"}};
        static const std::map<std::string, Type> types{
            {"int8", {1, numberAt<std::int8_t>}},     {"uint8", {1, numberAt<std::uint8_t>}},
            {"int16", {2, numberAt<std::int16_t>}},   {"uint16", {2, numberAt<std::uint16_t>, 1 / 257.0}},
            {"int32", {4, numberAt<std::int32_t>}},   {"uint32", {4, numberAt<std::uint32_t>}},
            {"float32", {4, numberAt<float>, 255.0}}, {"float64", {8, numberAt<double>, 255.0}}};
        const auto found = types.find(sized.contains(type) ? sized.at(type) : type);
        if (found == types.end())
            m_cloud.refuse(Message("cloud.ply-type", "a vertex property of the type '%1' cannot be read"),
                           m_line, type);
        m_columns.emplace(name, m_types.size());
        m_types.push_back(found->second);
    }

    void readVertex(std::vector<double> &values)
    {
        if (m_rest.empty())
            m_cloud.refuseAsCut();
        values.clear();
        if (!m_order) {
            splitCells(takeLine(m_rest), ' ', m_cells);
            for (const std::string_view cell : m_cells) {
                const std::optional<double> value = readingIn(cell);
                if (!value)
                    break;
                values.push_back(*value);
            }
            if (++m_line; values.size() < m_types.size())
                m_cloud.refuse(Message("cloud.ply-row", "the vertex lacks some of its %1 numbers"), m_line,
                               std::to_string(m_types.size()));
            return;
        }
        for (const Type &type : m_types) {
            if (m_rest.size() < type.size)
                m_cloud.refuseAsCut();
            values.push_back(type.read(m_rest, 0, *m_order));
            m_rest.remove_prefix(type.size);
        }
    }

    std::string_view m_rest;
    Collector &m_cloud;
    int m_line = 0;
    std::optional<std::endian> m_order; ///< Nothing for text.
    double m_count = 0.0;
    std::vector<Type> m_types;
    std::map<std::string, std::size_t> m_columns;
    std::vector<std::string_view> m_cells; ///< Of the line being read.
};

} // namespace

RawCloud readCloud(std::string_view bytes, const Path &path, std::size_t most)
{
    Collector cloud(path, most);
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    if (bytes.starts_with("LASF")) {
        readLas(bytes, cloud);
    } else if (bytes.starts_with("ply\n") || bytes.starts_with("ply\r")) {
        PlyReader(bytes, cloud).read();
    } else {
        refuseNonText(bytes, path);
        const bool isWide = bytes.substr(0, 1000).find('\0') != std::string_view::npos;
        readXyz(isWide ? decodeText(std::string(bytes), path).text : bytes, cloud);
    }
    return std::move(cloud).take();
}

} // namespace twinlane::twin
