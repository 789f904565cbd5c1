#include "editor/twin/SurveyColumns.h"

#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using twin::Analysis;
using twin::Criteria;
using twin::Grade;
using twin::MarkResult;
using twin::PointResult;
using twin::TapeResult;

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(SurveyColumns)
};

SurveyCell number(std::optional<double> value, int decimals = 3)
{
    return {value ? Words::fixed(*value, decimals) : QString(), value.value_or(-infinity)};
}

SurveyCell error(std::optional<double> value, double tolerance)
{
    return {number(value).text, value ? std::abs(*value) : -1.0, twin::gradeOf(value, tolerance)};
}

SurveyCell result(Grade grade, double severity, bool isBlunder = false)
{
    const std::array words{QString("–"), Texts::tr("pass"), Texts::tr("fail")};
    return {isBlunder ? Texts::tr("blunder") : words.at(static_cast<std::size_t>(grade)),
            (isBlunder ? 1e9 : 0.0) + (grade == Grade::Unchecked ? -1.0 : severity), grade, isBlunder};
}

std::optional<double> worstTapeOf(const PointResult &point, const Analysis &analysis)
{
    const auto worst = std::ranges::max_element(point.tapes, {}, [&](std::size_t tape) {
        return std::abs(analysis.tapes[tape].error().value_or(0.0));
    });
    return worst == point.tapes.end() ? std::nullopt : analysis.tapes[*worst].error();
}

SurveyCell resultOf(const PointResult &point, const Analysis &analysis)
{
    if (!point.place)
        return {Texts::tr("not placed"), infinity, Grade::Fail};
    const Criteria &criteria = analysis.criteria;
    const double severity =
        std::max({std::abs(point.heightError.value_or(0.0)) / criteria.heightTolerance,
                  point.offset().value_or(0.0) / criteria.positionTolerance,
                  std::abs(worstTapeOf(point, analysis).value_or(0.0)) / criteria.distanceTolerance});
    return result(point.grade, severity, point.isOutlier);
}

SurveyCell fixOf(const PointResult &point)
{
    if (!point.fix || !point.place)
        return {{}, -1.0};
    const double offset = (point.fix->place - point.place->xy()).length();
    const QString text = Texts::tr("%1 ± %2").arg(Words::fixed(offset, 2), Words::fixed(point.fix->major, 2));
    return {point.fix->isWeak ? Texts::tr("%1, weak").arg(text) : text, offset};
}

/// Lets a column be written in terms of its row's item.
template <class Item, class Read>
auto from(std::vector<Item> Analysis::*items, Read read)
{
    return [=](const Analysis &analysis, std::size_t row) -> SurveyCell {
        return read((analysis.*items)[row], analysis);
    };
}

std::vector<SurveyColumn> pointColumns()
{
    const auto of = [](auto read) { return from(&Analysis::points, read); };
    const auto coordinate = [](const PointResult &point, double value) {
        return number(value, point.point.at.length() < 200.0 ? 8 : 3);
    };
    return {
        {Texts::tr("Result"), {}, of(resultOf)},
        {Texts::tr("Id"),
         {},
         of([](const PointResult &point, const Analysis &) { return SurveyCell{toQt(point.point.id)}; }),
         "id"},
        {Texts::tr("Above map"), Texts::tr("The surveyed height minus the map's surface there, in metres"),
         of([](const PointResult &point, const Analysis &all) {
             return point.place && point.point.height && !point.heightError
                        ? SurveyCell{Texts::tr("off road"), -1.0}
                        : error(point.heightError, all.criteria.heightTolerance);
         })},
        {Texts::tr("Before fit"),
         Texts::tr("From where the map shows the point to where it was surveyed, in metres"),
         of([](const PointResult &point, const Analysis &all) {
             return error(point.offset(), all.criteria.positionTolerance);
         })},
        {Texts::tr("After fit"), Texts::tr("What would be left of that if the fit were applied"),
         of([](const PointResult &point, const Analysis &all) {
             return error(point.residual(), all.criteria.positionTolerance);
         })},
        {Texts::tr("Leave-one-out"), Texts::tr("The same for a fit without this point"),
         of([](const PointResult &point, const Analysis &) { return number(point.leftOut); })},
        {Texts::tr("Worst tape"), Texts::tr("The largest error among its distances"),
         of([](const PointResult &point, const Analysis &all) {
             return error(worstTapeOf(point, all), all.criteria.distanceTolerance);
         })},
        {Texts::tr("Taped place"),
         Texts::tr("How far from its coordinates the distances put it, with the 95% uncertainty"),
         of([](const PointResult &point, const Analysis &) { return fixOf(point); })},
        {Texts::tr("East"),
         {},
         of([=](const PointResult &point, const Analysis &) { return coordinate(point, point.point.at.x); }),
         "east"},
        {Texts::tr("North"),
         {},
         of([=](const PointResult &point, const Analysis &) { return coordinate(point, point.point.at.y); }),
         "north"},
        {Texts::tr("Height"),
         {},
         of([](const PointResult &point, const Analysis &) { return number(point.point.height); }),
         "height"}};
}

std::vector<SurveyColumn> markColumns()
{
    const auto of = [](auto read) { return from(&Analysis::marks, read); };
    return {
        {Texts::tr("Result"), {}, of([](const MarkResult &mark, const Analysis &all) {
             if (!mark.point)
                 return SurveyCell{Texts::tr("landmark"), -2.0};
             const PointResult &point = all.points[*mark.point];
             return result(twin::gradeOf(point.offset(), all.criteria.positionTolerance),
                           point.offset().value_or(0.0), point.isOutlier);
         })},
        {Texts::tr("Id"), Texts::tr("With the id of a surveyed point, it is where the map shows that point"),
         of([](const MarkResult &mark, const Analysis &) { return SurveyCell{toQt(mark.mark.id)}; }), "id"},
        {"x", {}, of([](const MarkResult &mark, const Analysis &) { return number(mark.mark.at.x); }), "x"},
        {"y", {}, of([](const MarkResult &mark, const Analysis &) { return number(mark.mark.at.y); }), "y"},
        {"z", {}, of([](const MarkResult &mark, const Analysis &) { return number(mark.mark.z); }), "z"},
        {Texts::tr("From its point"), {}, of([](const MarkResult &mark, const Analysis &all) {
             return error(mark.point ? all.points[*mark.point].offset() : std::nullopt,
                          all.criteria.positionTolerance);
         })}};
}

std::vector<SurveyColumn> tapeColumns()
{
    const auto of = [](auto read) { return from(&Analysis::tapes, read); };
    return {{Texts::tr("Result"), {}, of([](const TapeResult &tape, const Analysis &) {
                 return result(tape.grade, std::abs(tape.error().value_or(0.0)));
             })},
            {Texts::tr("From"),
             {},
             of([](const TapeResult &tape, const Analysis &) { return SurveyCell{toQt(tape.tape.from)}; }),
             "from"},
            {Texts::tr("To"),
             {},
             of([](const TapeResult &tape, const Analysis &) { return SurveyCell{toQt(tape.tape.to)}; }),
             "to"},
            {Texts::tr("Taped"),
             {},
             of([](const TapeResult &tape, const Analysis &) { return number(tape.tape.length); }),
             "measured"},
            {Texts::tr("In the map"), {}, of([](const TapeResult &tape, const Analysis &) {
                 return number(tape.inMap);
             })},
            {Texts::tr("Map minus tape"), {}, of([](const TapeResult &tape, const Analysis &all) {
                 return error(tape.error(), all.criteria.distanceTolerance);
             })}};
}

} // namespace

std::vector<SurveyColumn> columnsOf(SurveyList list)
{
    return list == SurveyList::Points     ? pointColumns()
           : list == SurveyList::MapMarks ? markColumns()
                                          : tapeColumns();
}

std::size_t rowCountOf(const Analysis &analysis, SurveyList list)
{
    return std::array{analysis.points.size(), analysis.marks.size(), analysis.tapes.size()}.at(
        static_cast<std::size_t>(list));
}

const twin::Source &sourceOf(const Analysis &analysis, SurveyList list, std::size_t row)
{
    if (list == SurveyList::Points)
        return analysis.points[row].point.source;
    return list == SurveyList::MapMarks ? analysis.marks[row].mark.source : analysis.tapes[row].tape.source;
}

} // namespace twinlane
