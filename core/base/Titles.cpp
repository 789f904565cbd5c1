#include "core/base/Titles.h"

#include "core/base/Text.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <sstream>

namespace twinlane {

namespace {

std::vector<std::string> wordsOf(std::string_view text)
{
    std::string spaced = asciiLowercase(text);
    std::ranges::replace_if(
        spaced, [](char c) { return std::string_view("()[]_-./#,:").find(c) != std::string_view::npos; },
        ' ');
    std::istringstream words(spaced);
    return {std::istream_iterator<std::string>(words), {}};
}

std::optional<double> metresIn(const std::string &word)
{
    constexpr double surveyFoot = 1200.0 / 3937;
    static const std::map<std::string, double> units{
        {"m", 1.0},         {"meter", 1.0},       {"meters", 1.0},      {"metre", 1.0}, {"metres", 1.0},
        {"cm", 0.01},       {"mm", 0.001},        {"km", 1000.0},       {"ft", 0.3048}, {"feet", 0.3048},
        {"foot", 0.3048},   {"usft", surveyFoot}, {"ftus", surveyFoot}, {"in", 0.0254}, {"inch", 0.0254},
        {"inches", 0.0254}, {"yd", 0.9144},       {"yards", 0.9144}};
    const auto found = units.find(word);
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

/// Before another word, "in" is no inch.
std::optional<double> metresIn(std::span<const std::string> words)
{
    for (const std::string &word : words) {
        if (const std::optional<double> metres = metresIn(word);
            metres && (word != "in" || &word == &words.back()))
            return metres;
    }
    return std::nullopt;
}

} // namespace

ColumnTitle parseTitle(std::string_view written)
{
    written = written.substr(0, 60);
    const std::size_t bracket = std::min(written.find_first_of("(["), written.size());
    ColumnTitle title;
    std::optional<double> unit;
    std::vector<std::string> words = wordsOf(written.substr(0, bracket));
    std::erase(words, "foot"); // Outside brackets it is that of a pole or a kerb.
    for (const std::string &word : words) {
        if (!title.name.empty() && metresIn(word))
            unit = metresIn(std::span(words).subspan(1));
        else if (word != "coord" && word != "coordinate" && word != "deg")
            title.name += word;
    }
    const std::optional<double> bracketed = metresIn(wordsOf(written.substr(bracket)));
    title.metres = bracketed.value_or(unit.value_or(1.0));
    title.hasUnit = bracketed || unit;
    title.hasRemark = bracket < written.size() && !bracketed;
    return title;
}

TableRow asHeader(TableRow row, char separator)
{
    if (separator != ' ')
        return row;
    std::vector<std::string> titles;
    for (std::string &cell : row.cells) {
        if (!titles.empty() && (cell.starts_with('(') || cell.starts_with('[')))
            titles.back() += ' ' + cell;
        else if (!titles.empty() || cell != "#")
            titles.push_back(std::move(cell));
    }
    return {row.line, std::move(titles)};
}

bool takeUnits(const TableRow &row, char separator, std::vector<std::string> &titles)
{
    const auto isUnit = [](const std::string &cell) {
        const std::vector<std::string> words = wordsOf(cell);
        return words.size() == 1 && metresIn(words.front());
    };
    // Spaces cannot show which cells are empty.
    const bool linesUp =
        separator == ' ' ? row.cells.size() == titles.size() : row.cells.size() <= titles.size();
    if (!linesUp || std::ranges::none_of(row.cells, isUnit)
        || !std::ranges::all_of(row.cells, [&](const std::string &cell) {
               return isUnit(cell) || parseTitle(cell).name.empty();
           }))
        return false;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (isUnit(row.cells[i]))
            titles[i] += " (" + wordsOf(row.cells[i]).front() + ')';
    }
    return true;
}

} // namespace twinlane
