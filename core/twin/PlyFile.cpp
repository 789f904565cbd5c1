#include "core/base/Text.h"
#include "core/twin/CloudReaders.h"
#include "core/twin/XyzRows.h"

#include <map>
#include <sstream>

// A header of text declares elements, each with a count and properties. Their rows follow in that order, as
// text or packed.

namespace twinlane::twin {

namespace {

struct Type {
    std::size_t size;
    double (*read)(std::string_view, std::size_t, std::endian);
    bool isReal = false;
};

struct Property {
    std::string name; ///< Lowercase.
    Type type;
    std::optional<Type> lengthType; ///< Of a list.
};

using Columns = std::array<std::size_t, 3>;

struct Element {
    std::string name;
    double count = 0.0;
    std::vector<Property> properties;

    /// Those of the first set of names that it has whole.
    [[nodiscard]] std::optional<Columns> find(std::initializer_list<std::array<const char *, 3>> sets) const
    {
        for (const auto &names : sets) {
            Columns columns{};
            std::ranges::transform(names, columns.begin(), [this](const char *wanted) {
                return static_cast<std::size_t>(std::ranges::find(properties, wanted, &Property::name)
                                                - properties.begin());
            });
            if (std::ranges::max(columns) < properties.size())
                return columns;
        }
        return std::nullopt;
    }
};

/// False also for what is not a number.
bool fits(double count, std::size_t room)
{
    return count >= 0.0 && count <= static_cast<double>(room);
}

class PlyReader
{
public:
    PlyReader(std::string_view bytes, CloudCollector &cloud) : m_rest(bytes), m_cloud(cloud) {}

    void read()
    {
        readHeader();
        const auto vertices = std::ranges::find(m_elements, "vertex", &Element::name);
        const std::optional<Columns> place =
            vertices == m_elements.end() ? std::nullopt : vertices->find({{"x", "y", "z"}});
        if (!place)
            m_cloud.refuse(Message("cloud.ply-vertices", "the PLY file has no vertices with x, y and z"),
                           m_line);
        m_cloud.expect(vertices->count);
        for (auto other = m_elements.begin(); other != vertices; ++other)
            skip(*other);
        const std::optional<Columns> color = vertices->find(
            {{"red", "green", "blue"}, {"r", "g", "b"}, {"diffuse_red", "diffuse_green", "diffuse_blue"}});
        if (color && vertices->properties[color->front()].type.isReal)
            m_cloud.expectFractions();
        for (std::size_t i = 0; static_cast<double>(i) < vertices->count && !m_cloud.isSatisfied(); ++i) {
            readRow(*vertices);
            m_cloud.add(valuesAt(*place), color ? valuesAt(*color) : Vec3{});
        }
    }

private:
    void readHeader()
    {
        while (true) {
            requireMore();
            ++m_line;
            const std::size_t end = std::min(m_rest.find('\n'), m_rest.size() - 1) + 1;
            std::istringstream words(asciiLowercase(m_rest.substr(0, std::min<std::size_t>(end, 200))));
            m_rest.remove_prefix(end);
            std::string key;
            std::string first;
            std::string second;
            std::string third;
            std::string fourth;
            words >> key >> first >> second >> third >> fourth;
            if (key == "end_header")
                return;
            if (key == "format" && first != "ascii")
                m_order = first == "binary_big_endian" ? std::endian::big : std::endian::little;
            else if (key == "element")
                addElement(first, second);
            else if (key == "property" && !m_elements.empty() && !m_isPastVertices)
                m_elements.back().properties.push_back(
                    first == "list" ? Property{fourth, typeNamed(third), typeNamed(second)}
                                    : Property{second, typeNamed(first), {}});
        }
    }

    /// What follows the vertices is never read.
    void addElement(const std::string &name, const std::string &count)
    {
        m_isPastVertices = !m_elements.empty() && m_elements.back().name == "vertex";
        if (!m_isPastVertices)
            m_elements.push_back({name, parseFinite(count).value_or(0.0), {}});
    }

    [[nodiscard]] Type typeNamed(const std::string &name) const
    {
        static const std::map<std::string, std::string> sized{
            {"char", "int8"}, {"uchar", "uint8"}, {"short", "int16"},   {"ushort", "uint16"},
            {"int", "int32"}, {"uint", "uint32"}, {"float", "float32"}, {"double", "float64"}};
        static const std::map<std::string, Type> types{
            {"int8", {1, numberAt<std::int8_t>}},    {"uint8", {1, numberAt<std::uint8_t>}},
            {"int16", {2, numberAt<std::int16_t>}},  {"uint16", {2, numberAt<std::uint16_t>}},
            {"int32", {4, numberAt<std::int32_t>}},  {"uint32", {4, numberAt<std::uint32_t>}},
            {"int64", {8, numberAt<std::int64_t>}},  {"uint64", {8, numberAt<std::uint64_t>}},
            {"float32", {4, numberAt<float>, true}}, {"float64", {8, numberAt<double>, true}}};
        const auto found = types.find(sized.contains(name) ? sized.at(name) : name);
        if (found == types.end())
            m_cloud.refuse(Message("cloud.ply-type", "a property of the type '%1' cannot be read"), m_line,
                           name);
        return found->second;
    }

    void requireMore(double bytes = 1) const
    {
        if (!fits(bytes, m_rest.size()))
            m_cloud.refuseAsCut();
    }

    void skip(const Element &element)
    {
        for (std::size_t i = 0; static_cast<double>(i) < element.count && !element.properties.empty(); ++i) {
            requireMore();
            if (m_order) {
                readPacked(element);
            } else {
                takeLine(m_rest);
                ++m_line;
            }
        }
    }

    /// Gives each property one value. A list's is its length.
    void readRow(const Element &element)
    {
        requireMore();
        if (m_order)
            readPacked(element);
        else
            readText(element);
    }

    void readPacked(const Element &element)
    {
        m_values.clear();
        for (const Property &property : element.properties) {
            const Type type = property.lengthType.value_or(property.type);
            requireMore(static_cast<double>(type.size));
            m_values.push_back(type.read(m_rest, 0, m_order.value_or(std::endian::little)));
            m_rest.remove_prefix(type.size);
            if (property.lengthType) {
                const double bytes = m_values.back() * static_cast<double>(property.type.size);
                requireMore(bytes);
                m_rest.remove_prefix(static_cast<std::size_t>(bytes));
            }
        }
    }

    void readText(const Element &element)
    {
        m_values.clear();
        splitCells(takeLine(m_rest), ' ', m_cells);
        ++m_line;
        std::size_t cell = 0;
        for (const Property &property : element.properties) {
            const std::optional<double> value =
                cell < m_cells.size() ? readingIn(m_cells[cell++]) : std::nullopt;
            const double length = value && property.lengthType ? *value : 0.0;
            if (!value || !fits(length, m_cells.size() - cell))
                m_cloud.refuse(Message("cloud.ply-row", "the vertex lacks some of its %1 numbers"), m_line,
                               std::to_string(element.properties.size()));
            m_values.push_back(*value);
            cell += static_cast<std::size_t>(length);
        }
    }

    [[nodiscard]] Vec3 valuesAt(const Columns &columns) const
    {
        return {m_values[columns[0]], m_values[columns[1]], m_values[columns[2]]};
    }

    std::string_view m_rest;
    CloudCollector &m_cloud;
    int m_line = 0;
    std::optional<std::endian> m_order; ///< Nothing for text.
    std::vector<Element> m_elements;
    bool m_isPastVertices = false;
    // Of the row being read.
    std::vector<std::string_view> m_cells;
    std::vector<double> m_values;
};

} // namespace

void readPly(std::string_view bytes, CloudCollector &cloud)
{
    PlyReader(bytes, cloud).read();
}

} // namespace twinlane::twin
