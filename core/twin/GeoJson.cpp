#include "core/base/Text.h"
#include "core/geo/System.h"
#include "core/twin/Sheet.h"

#include <nlohmann/json.hpp>

namespace twinlane::twin {

namespace {

using Json = nlohmann::json;

constexpr int maxNesting = 32;
constexpr std::size_t maxProperties = 100;

/// Null if there is none.
const Json &member(const Json &object, const char *name)
{
    static const Json none;
    return object.is_object() && object.contains(name) ? object[name] : none;
}

std::string textOf(const Json &value)
{
    // Fixed, so that it cannot be taken for a number of thousands.
    if (value.is_number_float())
        return formatFixed(value.get<double>(), 11);
    return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

/// Before parsing, since copying and destroying a value recurse.
void requireShallow(std::string_view text, const Path &path)
{
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t i = 0; i < text.size(); i += isQuoted && text[i] == '\\' ? 2 : 1) {
        isQuoted = isQuoted != (text[i] == '"');
        if (!isQuoted)
            depth += text[i] == '[' || text[i] == '{' ? 1 : text[i] == ']' || text[i] == '}' ? -1 : 0;
        if (depth > maxNesting)
            throw Refusal(Message("survey.json-deep", "the JSON is nested more than %1 levels deep"),
                          {path.string(), 1 + countLineEnds(text.substr(0, i))},
                          {std::to_string(maxNesting)});
    }
}

Json parse(const std::string &text, const Path &path)
{
    requireShallow(text, path);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error &error) {
        throw Refusal(Message("survey.json", "this is not well-formed JSON"),
                      {path.string(), 1 + countLineEnds(std::string_view(text).substr(0, error.byte))});
    } catch (const Json::out_of_range &) {
        throw Refusal(Message("survey.json-number", "the JSON holds a number that is too large"),
                      {path.string()});
    }
}

/// Gives each feature the line of its geometry, since the parser keeps no places.
class FeatureLines
{
public:
    explicit FeatureLines(std::string_view text) : m_rest(text) {}

    int next()
    {
        const std::size_t end = std::min(m_rest.find("\"geometry\""), m_rest.size() - 1) + 1;
        m_line += countLineEnds(m_rest.substr(0, end));
        m_rest.remove_prefix(std::min(end, m_rest.size() - 1));
        return m_line;
    }

private:
    std::string_view m_rest;
    int m_line = 1;
};

void put(Sheet &sheet, TableRow &row, const std::string &title, const Json &value)
{
    const auto column =
        static_cast<std::size_t>(std::ranges::find(sheet.titles, title) - sheet.titles.begin());
    if (textOf(value).empty() || column >= maxProperties)
        return;
    if (column == sheet.titles.size())
        sheet.titles.push_back(title);
    row.cells.resize(std::max(row.cells.size(), column + 1));
    if (row.cells[column].empty())
        row.cells[column] = textOf(value);
}

} // namespace

Sheet readGeoJson(const std::string &text, const Path &path)
{
    const Json root = parse(text, path);
    const std::string named = textOf(member(member(member(root, "crs"), "properties"), "name"));
    Sheet sheet{.file = path.string(),
                .system = named.empty() || named.ends_with("CRS84") ? geo::wgs84 : named};
    if (const std::size_t code = named.rfind(':');
        named.find("EPSG") != std::string::npos && code != std::string::npos)
        sheet.system = "EPSG" + named.substr(code);
    FeatureLines lines(text);
    for (const Json &feature : member(root, "features").is_array() ? root["features"] : Json::array({root})) {
        TableRow row{lines.next()};
        const Json &geometry = member(feature, "geometry");
        const Json &place = member(geometry, "coordinates");
        const Json &properties = member(feature, "properties");
        const bool isPoint = member(geometry, "type") == "Point" && place.is_array() && place.size() >= 2;
        const std::array axes{"east", "north", "height"};
        for (std::size_t i = 0; isPoint && i < std::min(place.size(), axes.size()); ++i)
            put(sheet, row, axes.at(i), place[i]);
        bool isDistance = false;
        for (auto property = properties.begin(); properties.is_object() && property != properties.end();
             ++property) {
            put(sheet, row, property.key(), property.value());
            isDistance = isDistance || roleNamed(property.key()) == Role::Distance;
        }
        put(sheet, row, "id", member(feature, "id"));
        if (isPoint || isDistance)
            sheet.rows.push_back(std::move(row));
        else
            sheet.problems.warning(
                Message("survey.other-feature",
                        "a feature that is neither a point nor has a distance was passed over"),
                {sheet.file, row.line});
        requireFewEnough(sheet);
    }
    if (sheet.rows.empty())
        throw Refusal(Message("survey.no-features", "the GeoJSON has no point features"), {sheet.file, 1});
    return sheet;
}

} // namespace twinlane::twin
