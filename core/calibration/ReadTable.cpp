#include "core/base/Cells.h"
#include "core/base/DateTime.h"
#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/base/Titles.h"
#include "core/calibration/Log.h"

#include <regex>

// CsvTable wants its columns' names beforehand. A log's vary and carry units, so this works on its parts.

namespace twinlane::calibration {

namespace {

enum class Role : std::uint8_t { Time, Command, Speed, Position };

struct Column {
    std::size_t index = 0;
    std::string title;
    Role role = Role::Time;
    std::string unit; ///< Empty if none is stated.
};

/// In lowercase, with one underscore for whatever stands between letters and digits.
std::string wordsOf(std::string_view text)
{
    std::string words;
    for (const char c : asciiLowercase(text)) {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) > 127)
            words += c;
        else if (!words.empty() && words.back() != '_')
            words += '_';
    }
    if (words.ends_with('_'))
        words.pop_back();
    return words;
}

/// What makes seconds, m/s or metres of a number in this unit.
std::optional<double> factorOf(Role role, const std::string &unit)
{
    using Units = std::map<std::string, double>;
    static const Units times{{"s", 1},     {"sec", 1},   {"secs", 1},       {"seconds", 1}, {"ms", 1e-3},
                             {"us", 1e-6}, {"ns", 1e-9}, {"\u00B5s", 1e-6}, {"min", 60}};
    static const Units speeds{{"m_s", 1},        {"mps", 1},       {"cm_s", 0.01},   {"mm_s", 0.001},
                              {"km_h", 1 / 3.6}, {"kmh", 1 / 3.6}, {"kph", 1 / 3.6}, {"mph", 0.44704}};
    static const Units lengths{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}};
    const Units &units = role == Role::Time ? times : role == Role::Position ? lengths : speeds;
    const auto found = units.find(unit);
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Role> roleOf(const std::string &name)
{
    static const std::string speed = "(speed|velocity|vel|vx?)";
    static const std::string ordered = "(cmd|command(ed)?|target|desired|ordered|set|setpoint|ref(erence)?)";
    static const std::string measured = "(measured|meas|actual|real|odom|odometry)";
    static const std::array<std::pair<Role, std::regex>, 4> patterns{{
        {Role::Time, std::regex("t|time|(time_?)?stamp|date_?time|elapsed(_time)?|seconds")},
        {Role::Speed, std::regex("(" + measured + "_?)?" + speed + "|(" + speed + "_)?" + measured
                                 + "|.*(twist_twist|odom.*)_linear_x")},
        {Role::Command, std::regex(ordered + "(_?" + speed + ")?|" + speed + '_' + ordered + "|.*linear_x")},
        {Role::Position, std::regex("position|pos|distance|odometer")},
    }};
    for (const auto &[role, pattern] : patterns) {
        if (std::regex_match(name, pattern))
            return role;
    }
    return std::nullopt;
}

/// Takes "Speed (km/h)" and "speed_kmh" alike.
std::optional<Column> columnOf(std::size_t index, const std::string &title)
{
    constexpr std::size_t longestTitle = 200;
    if (title.size() > longestTitle)
        return std::nullopt;
    const std::size_t bracket = std::min(title.find_first_of("(["), title.size());
    const std::string name = wordsOf(title.substr(0, bracket));
    if (const std::optional<Role> role = roleOf(name))
        return Column{index, title, *role, title == "%time" ? "ns" : wordsOf(title.substr(bracket))};
    for (std::size_t at = name.find('_'); at != std::string::npos; at = name.find('_', at + 1)) {
        if (const std::optional<Role> role = roleOf(name.substr(0, at));
            role && factorOf(*role, name.substr(at + 1)))
            return Column{index, title, *role, name.substr(at + 1)};
    }
    return std::nullopt;
}

/// One for the time comes first. Empty unless the row is a log's header.
std::vector<Column> columnsOf(const TableRow &row)
{
    constexpr std::size_t mostColumns = 2000;
    std::vector<Column> columns;
    for (std::size_t i = 0; i < std::min(row.cells.size(), mostColumns); ++i) {
        if (std::optional<Column> column = columnOf(i, row.cells[i]))
            columns.push_back(std::move(*column));
    }
    const auto has = [&](Role role) { return std::ranges::count(columns, role, &Column::role) > 0; };
    if (!has(Role::Time) || !has(Role::Command) || (!has(Role::Speed) && !has(Role::Position)))
        return {};
    const Column time = *std::ranges::find(columns, Role::Time, &Column::role);
    std::erase_if(columns, [hasSpeed = has(Role::Speed)](const Column &column) {
        return column.role == Role::Time || (hasSpeed && column.role == Role::Position);
    });
    columns.insert(columns.begin(), time);
    return columns;
}

/// Each speed belongs to the middle between two positions.
Series slopesOf(const Series &positions)
{
    Series speeds;
    for (std::size_t from = 0, to = 1; to < positions.size(); ++to) {
        if (const double seconds = positions[to].time - positions[from].time; seconds > 0.0) {
            speeds.push_back({positions[from].time + seconds / 2,
                              (positions[to].speed - positions[from].speed) / seconds});
            from = to;
        }
    }
    return speeds;
}

/// In seconds. A date that is not in ISO 8601 may have its day or its month first, so only its time of day
/// counts. "12:03.5" is how a spreadsheet shows minutes and seconds.
std::optional<double> clockTimeIn(std::string cell)
{
    if (cell.find(':') == std::string::npos || cell.size() > 40)
        return std::nullopt;
    std::ranges::replace(cell, ',', '.');
    if (const std::optional<Time> date = parseDateTime(cell))
        return toSeconds(*date);
    static const std::regex clock(R"((?:[-./\d]+ |0 days )?(?:(\d+):|(?=\d+:\d+\.))(\d+):(\d+(?:\.\d*)?))");
    std::smatch match;
    if (!std::regex_match(cell, match, clock))
        return std::nullopt;
    const auto part = [&](std::size_t index) { return parseFinite(match.str(index)).value_or(0.0); };
    return part(1) * 3600 + part(2) * 60 + part(3);
}

/// The rows below a header.
class Body
{
public:
    Body(TableRow header, std::vector<Column> columns, std::string file)
        : m_header(std::move(header)), m_columns(std::move(columns)), m_file(std::move(file))
    {
    }

    Log read(RowReader rows)
    {
        survey(rows);
        std::vector<Series> series(m_columns.size());
        while (!rows.isAtEnd()) {
            if (const TableRow row = rows.next(); isData(row))
                take(row, series);
        }
        Log log{m_file};
        for (std::size_t i = 1; i < m_columns.size(); ++i) {
            const Column &column = m_columns[i];
            Log::Channels &channels = column.role == Role::Command ? log.commands : log.speeds;
            if (column.role == Role::Position)
                series[i] = slopesOf(series[i]);
            if (!series[i].empty() && !channels.try_emplace(column.title, std::move(series[i])).second)
                throw Refusal(Message("calibration.same-column", "two columns are named '%1'"),
                              {m_file, m_header.line}, {column.title});
        }
        if (log.commands.empty() || log.speeds.empty())
            throw Refusal(
                Message("calibration.no-rows", "the table needs both commands and speeds below its header"),
                {m_file, m_header.line});
        return log;
    }

private:
    static std::string cellOf(const TableRow &row, const Column &column)
    {
        return column.index < row.cells.size() ? row.cells[column.index] : std::string();
    }

    [[nodiscard]] bool statesUnits(const TableRow &row) const
    {
        return std::ranges::any_of(m_columns, [&](const Column &column) {
            return factorOf(column.role, wordsOf(cellOf(row, column))).has_value();
        });
    }

    [[nodiscard]] bool isData(const TableRow &row) const
    {
        return !row.isFiller() && row.cells != m_header.cells && !statesUnits(row);
    }

    /// Learns the units and the decimal mark.
    void survey(RowReader rows)
    {
        while (!rows.isAtEnd()) {
            const TableRow row = rows.next();
            const bool isUnits = statesUnits(row);
            for (Column &column : m_columns) {
                if (isUnits && column.unit.empty())
                    column.unit = wordsOf(cellOf(row, column));
                else if (!row.isFiller())
                    m_numbers.learnFrom(cellOf(row, column));
            }
        }
        for (const Column &column : m_columns) {
            if (!column.unit.empty() && !factorOf(column.role, column.unit))
                throw Refusal(Message("calibration.unit",
                                      "the unit of column '%1' is not known; use seconds, "
                                      "metres and m/s"),
                              {m_file, m_header.line}, {column.title});
        }
    }

    [[nodiscard]] double numberOf(const TableRow &row, const Column &column) const
    {
        return m_numbers.read(cellOf(row, column), column.title, {m_file, row.line})
               * factorOf(column.role, column.unit).value_or(1.0);
    }

    [[nodiscard]] double timeOf(const TableRow &row) const
    {
        const Column &column = m_columns.front();
        if (const std::optional<double> seconds = clockTimeIn(cellOf(row, column)))
            return *seconds;
        // No log is from after the year 5000, so such a time since 1970 is in a smaller unit.
        double time = numberOf(row, column);
        while (column.unit.empty() && time > 1e11)
            time /= 1000;
        return time;
    }

    void take(const TableRow &row, std::vector<Series> &series)
    {
        requireWithinHeader(row, m_header.cells.size(), m_file);
        const double time = timeOf(row);
        for (std::size_t i = 1; i < m_columns.size(); ++i) {
            if (isBlankCell(cellOf(row, m_columns[i])))
                continue;
            if (!series[i].empty() && time < series[i].back().time)
                throw Refusal(Message("calibration.backwards",
                                      "the time goes back to %1; a log holds one run, "
                                      "with the earliest row first"),
                              {m_file, row.line}, {cellOf(row, m_columns.front())});
            if (++m_readings > maxReadings)
                throw Refusal(Message("calibration.too-long", "the log has more than %1 commands and speeds"),
                              {m_file, row.line}, {std::to_string(maxReadings)});
            series[i].push_back({time, numberOf(row, m_columns[i])});
        }
    }

    TableRow m_header;
    std::vector<Column> m_columns;
    std::string m_file;
    CellNumbers m_numbers;
    std::size_t m_readings = 0;
};

} // namespace

Log readTable(std::string bytes, const Path &path)
{
    refuseNonText(bytes, path);
    const std::string text = decodeText(std::move(bytes), path).text;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        for (RowReader rows(text, separator); !rows.isAtEnd() && rows.nextLine() <= maxLinesBeforeHeader;) {
            TableRow row = asHeader(rows.next(), separator);
            if (std::vector<Column> columns = columnsOf(row); !columns.empty())
                return Body(std::move(row), std::move(columns), path.string()).read(rows);
        }
    }
    throw Refusal(Message("calibration.header", "no header row names the columns time, command and speed"),
                  {path.string(), 1});
}

} // namespace twinlane::calibration
