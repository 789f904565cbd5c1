// What the titles and cells of a Sheet mean.

#include "core/base/Text.h"
#include "core/base/Titles.h"
#include "core/twin/Sheet.h"

#include <functional>
#include <map>
#include <regex>
#include <span>

namespace twinlane::twin {

namespace {

bool holdsNumbers(const Sheet &sheet, std::size_t column)
{
    const std::span sample(sheet.rows.data(), std::min<std::size_t>(sheet.rows.size(), 50));
    return 2
               * std::ranges::count_if(sample,
                                       [&](const TableRow &row) {
                                           return column < row.cells.size()
                                                  && numberIn(plainNumber(row.cells[column]));
                                       })
           > std::ssize(sample);
}

/// Whether a column counts the rows, as point numbers do.
bool holdsSmallIntegers(const Sheet &sheet, std::size_t column)
{
    return std::ranges::all_of(sheet.rows, [&](const TableRow &row) {
        return column < row.cells.size()
               && (row.cells[column].size() <= 5
                   || (column + 1 < row.cells.size()
                       && row.cells[column + 1].find_first_of(".,") != std::string::npos))
               && row.cells[column].find_first_not_of("0123456789") == std::string::npos;
    });
}

/// Gives the roles that no column has yet to the first free columns that suit.
void handOut(Sheet &sheet, std::initializer_list<Role> roles, const std::function<bool(std::size_t)> &suits)
{
    for (const Role role : roles) {
        for (std::size_t i = 0; i < sheet.roles.size() && !sheet.column(role); ++i) {
            if (sheet.roles[i] == Role::Unused && suits(i))
                sheet.roles[i] = role;
        }
    }
}

void assignNamedRoles(Sheet &sheet)
{
    sheet.roles.assign(sheet.titles.size(), Role::Unused);
    // Where a table has both, named axes go before X and Y.
    for (const bool takesLetters : {false, true}) {
        for (std::size_t i = 0; i < sheet.titles.size(); ++i) {
            const std::string name = parseTitle(sheet.titles[i]).name;
            if (const Role role = roleNamed(sheet.titles[i]);
                !sheet.column(role) && takesLetters == (name == "x" || name == "y"))
                sheet.roles[i] = role;
        }
        sheet.namesAxes =
            takesLetters ? sheet.namesAxes : sheet.column(Role::East) && sheet.column(Role::North);
    }
}

/// 66°28'49.0"N, or with spaces or colons between the parts.
std::optional<double> sexagesimal(const std::string &cell)
{
    static const std::regex pattern(
        R"(([-NSEW]?) ?(\d{1,3})(?:°|º|:| ) ?(\d{1,2}(?:[.,]\d+)?)(?:'|′|’|:| )? ?(\d{1,2}(?:[.,]\d+)?)?(?:"|″|”|'')? ?([NSEW]?))");
    std::smatch match;
    const bool hasSigns =
        cell.find("°") != std::string::npos || cell.find_first_of("NSEW'") != std::string::npos;
    if (cell.size() > 32 || cell.size() < 6 || !hasSigns || !std::regex_match(cell, match, pattern))
        return std::nullopt;
    const auto part = [&](std::size_t index) { return parseTypedNumber(match.str(index)).value_or(0.0); };
    const double degrees = part(2) + part(3) / 60 + part(4) / 3600;
    return (match.str(1) + match.str(5)).find_first_of("-SW") == std::string::npos ? degrees : -degrees;
}

} // namespace

Role roleNamed(std::string_view title)
{
    static const std::map<Role, std::set<std::string>> names{
        {Role::Id, {"id",        "name",           "point",       "pt",      "pointid",
                    "pointname", "pointno",        "pointnumber", "ptid",    "no",
                    "nr",        "number",         "label",       "station", "landmark",
                    "mark",      "referencepoint", "tunnus",      "piste",   "nimi",
                    "punkt",     "punktnummer"}},
        {Role::East,
         {"x", "e", "east", "easting", "eastings", "lon", "long", "lng", "longitude", "itä", "ost",
          "rechtswert"}},
        {Role::North,
         {"y", "n", "north", "northing", "northings", "lat", "latitude", "pohjoinen", "nord", "hochwert"}},
        {Role::Height,
         {"z", "h", "height", "elevation", "elev", "alt", "altitude", "level", "korkeus", "höhe"}},
        {Role::From, {"from", "fromid", "frompoint", "start", "von"}},
        {Role::To, {"to", "toid", "topoint", "end", "target", "nach"}},
        {Role::Distance,
         {"distance", "dist", "length", "measured", "tape", "taped", "etäisyys", "abstand", "strecke"}}};
    const std::string name = parseTitle(title).name;
    const auto found =
        std::ranges::find_if(names, [&](const auto &entry) { return entry.second.contains(name); });
    if (found != names.end())
        return found->first;
    return name.ends_with("height") || name.ends_with("elevation") ? Role::Height : Role::Unused;
}

std::string plainNumber(const std::string &cell)
{
    if (const std::optional<double> degrees = sexagesimal(cell))
        return formatFixed(*degrees, 11);
    for (const std::string_view unit : {"m", "°"}) {
        const std::string bare(trimmed(std::string_view(cell).substr(0, cell.size() - unit.size())));
        if (cell.ends_with(unit) && numberIn(bare))
            return bare;
    }
    return cell;
}

void guessRoles(Sheet &sheet)
{
    assignNamedRoles(sheet);
    const auto isNumeric = [&](std::size_t column) { return holdsNumbers(sheet, column); };
    const auto isText = [&](std::size_t column) { return !isNumeric(column); };
    const auto any = [](std::size_t) { return true; };
    if (sheet.column(Role::East) && sheet.column(Role::North)) {
        std::ranges::replace_if(sheet.roles, [](Role role) { return role >= Role::From; }, Role::Unused);
        handOut(sheet, {Role::Id}, [&](std::size_t column) {
            return column == 0 && !sheet.titles[0].empty() ? true : isText(column);
        });
        for (std::size_t i = 0; i < sheet.roles.size() && !sheet.column(Role::Height); ++i) {
            if (sheet.roles[i] == Role::Unused && isNumeric(i))
                sheet.problems.warning(
                    Message("survey.no-heights",
                            "no column is named as a height, and column %1 was not taken for one"),
                    {sheet.file}, {std::to_string(i + 1)});
        }
        return;
    }
    const bool hasTwoNames =
        sheet.roles.size() >= 3 && isText(0) && isText(1) && (sheet.roles.size() == 3 || isText(3));
    if (sheet.column(Role::Distance) || hasTwoNames) {
        std::ranges::replace_if(sheet.roles, [](Role role) { return role < Role::From; }, Role::Unused);
        handOut(sheet, {Role::From, Role::To}, any);
        handOut(sheet, {Role::Distance}, isNumeric);
        return;
    }
    handOut(sheet, {Role::Id}, [&](std::size_t column) {
        return column == 0 && (isText(0) || (sheet.roles.size() > 2 && holdsSmallIntegers(sheet, 0)));
    });
    handOut(sheet, {Role::East, Role::North, Role::Height}, isNumeric);
    handOut(sheet, {Role::Id}, isText);
}

} // namespace twinlane::twin
