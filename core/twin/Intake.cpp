#include "core/twin/Intake.h"

#include "core/base/Titles.h"

namespace twinlane::twin {

namespace {

constexpr double largestNumber = 1e9;

class Cells
{
public:
    explicit Cells(const Sheet &sheet) : m_sheet(sheet)
    {
        for (const Role role : {Role::East, Role::North, Role::Height, Role::Distance}) {
            for (const TableRow &row : sheet.rows)
                m_numbers.learnFrom(text(row, role));
        }
        for (const std::string &title : sheet.titles)
            m_units.push_back(parseTitle(title).metres);
    }

    [[nodiscard]] Source sourceOf(const TableRow &row) const { return {{m_sheet.file, row.line}}; }

    /// Empty if there is no such cell.
    [[nodiscard]] std::string text(const TableRow &row, Role role) const
    {
        const std::optional<std::size_t> column = m_sheet.column(role);
        return column && *column < row.cells.size() ? row.cells[*column] : "";
    }

    [[nodiscard]] std::string id(const TableRow &row, Role role) const
    {
        std::string id = text(row, role);
        std::ranges::replace_if(id, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
        if (id.empty())
            throw Refusal(Message("survey.no-id", "column %1 is empty, but needs an id"), sourceOf(row).where,
                          {titleOf(role)});
        return id;
    }

    /// As written, whatever unit the title names.
    [[nodiscard]] double number(const TableRow &row, Role role) const
    {
        // An "m" after the number must not be lost where the title names another unit.
        const std::string cell = unitOf(role) == 1.0 ? plainNumber(text(row, role)) : text(row, role);
        const double value = m_numbers.read(cell, titleOf(role), sourceOf(row).where);
        if (std::abs(value) > largestNumber)
            throw Refusal(Message("survey.huge", "column %1 holds %2, which is too large"),
                          sourceOf(row).where, {titleOf(role), text(row, role)});
        return value;
    }

    [[nodiscard]] double unitOf(Role role) const { return m_units[m_sheet.column(role).value_or(0)]; }

    void require(std::initializer_list<Role> roles, Message message) const
    {
        if (!std::ranges::all_of(roles, [this](Role role) { return m_sheet.column(role).has_value(); }))
            throw Refusal(message, {m_sheet.file, m_sheet.rows.front().line});
    }

private:
    [[nodiscard]] std::string titleOf(Role role) const
    {
        const std::size_t column = m_sheet.column(role).value_or(0);
        return m_sheet.titles[column].empty() ? std::to_string(column + 1) : m_sheet.titles[column];
    }

    const Sheet &m_sheet;
    CellNumbers m_numbers;
    std::vector<double> m_units;
};

} // namespace

std::optional<Vec2> firstCoordinates(const Sheet &sheet)
{
    const std::size_t east = sheet.column(Role::East).value_or(sheet.titles.size());
    const std::size_t north = sheet.column(Role::North).value_or(sheet.titles.size());
    for (const TableRow &row : sheet.rows) {
        if (std::max(east, north) >= row.cells.size())
            continue;
        const std::optional<double> x = numberIn(plainNumber(row.cells[east]));
        if (const std::optional<double> y = numberIn(plainNumber(row.cells[north])); x && y)
            return Vec2{*x, *y};
    }
    return std::nullopt;
}

void settleAxes(Sheet &sheet, const std::string &system, const Vicinity &vicinity)
{
    const std::optional<Vec2> first = firstCoordinates(sheet);
    if (sheet.namesAxes || system.empty() || !first || vicinity.holds(vicinity.toMap(system, *first))
        || !vicinity.holds(vicinity.toMap(system, swapped(*first))))
        return;
    sheet.swapAxes();
    sheet.problems.warning(
        Message("survey.north-first", "the header does not say which axis points east; column %1 is read as "
                                      "the northing or latitude, since only that lands on the map"),
        {sheet.file, sheet.rows.front().line}, {std::to_string(sheet.column(Role::North).value_or(0) + 1)});
}

PointSet pointsOf(const Sheet &sheet, const Datum &datum, const std::string &prefix)
{
    const Cells cells(sheet);
    cells.require({Role::East, Role::North},
                  Message("survey.no-coordinates", "two columns of coordinates are needed, such as easting "
                                                   "and northing, longitude and latitude, or x and y"));
    // A named system has its own unit.
    const bool isInMetres = datum.system.empty() || datum.system == localSystem;
    const double heightUnit =
        isInMetres || geo::System(datum.system).heightUnit() == 1.0 ? cells.unitOf(Role::Height) : 1.0;
    PointSet set{Path(sheet.file).filename().string(), datum, {}, {{sheet.file}}};
    for (const TableRow &row : sheet.rows) {
        Point &point = set.points.emplace_back(Point{
            sheet.column(Role::Id) ? cells.id(row, Role::Id) : prefix + std::to_string(set.points.size() + 1),
            Vec2{cells.number(row, Role::East), cells.number(row, Role::North)}
                * (isInMetres ? cells.unitOf(Role::East) : 1.0),
            std::nullopt, cells.sourceOf(row)});
        if (!isBlankCell(cells.text(row, Role::Height)))
            point.height = cells.number(row, Role::Height) * heightUnit;
    }
    return set;
}

std::vector<Mark> marksOf(const Sheet &sheet, const Datum &datum, const Frames &frames,
                          const Vicinity &vicinity, Problems &problems)
{
    if (const std::optional<Problem> fault =
            datum.system.empty() ? std::nullopt : frames.faultOf(datum.system, {sheet.file}))
        throw Refusal(*fault);
    std::vector<Mark> marks;
    for (const Point &point : pointsOf(sheet, datum, "L").points) {
        const std::optional<Vec2> at = vicinity.toMap(datum.system, point.at);
        if (!at || !vicinity.holds(at))
            throw Refusal(vicinity.whyFar(point.id, datum.system, point.at, point.source.where));
        const Frames::Heights heights =
            datum.system.empty() ? Frames::Heights() : frames.heightsAt(datum, *at, {sheet.file});
        if (heights.doubt && point.height && !problems.find(heights.doubt->code()))
            problems.add(*heights.doubt);
        marks.push_back(
            {point.id, *at,
             point.height ? std::optional(*point.height * heights.scale + heights.shift) : std::nullopt,
             point.source});
    }
    return marks;
}

std::vector<Tape> tapesOf(const Sheet &sheet)
{
    const Cells cells(sheet);
    cells.require({Role::From, Role::To, Role::Distance},
                  Message("survey.no-distances", "the columns from, to and distance are needed"));
    std::vector<Tape> tapes;
    for (const TableRow &row : sheet.rows) {
        // A spreadsheet's merged cell names the point only in its first row.
        const bool goesOn = cells.text(row, Role::From).empty() && !tapes.empty();
        tapes.push_back({goesOn ? tapes.back().from : cells.id(row, Role::From), cells.id(row, Role::To),
                         cells.number(row, Role::Distance) * cells.unitOf(Role::Distance),
                         cells.sourceOf(row)});
        if (tapes.back().length <= 0.0)
            throw Refusal(Message("survey.not-positive", "the distance %1 is not positive"),
                          cells.sourceOf(row).where, {cells.text(row, Role::Distance)});
    }
    return tapes;
}

} // namespace twinlane::twin
