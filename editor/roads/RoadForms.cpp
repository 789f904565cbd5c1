#include "editor/roads/RoadForms.h"

#include "core/authoring/RoadChange.h"
#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"
#include "core/roadwork/Heights.h"
#include "core/roadwork/junction/Fittings.h"
#include "core/roadwork/junction/Settling.h"
#include "editor/roads/RoadCommands.h"
#include "viewer/look/Words.h"

namespace twinlane {

using namespace roadwork;
using xml::Element;
using xml::Quantity;

namespace {

constexpr std::size_t mostBends = 12;

class RoadFormBuilder
{
    Q_DECLARE_TR_FUNCTIONS(RoadForm)

public:
    RoadFormBuilder(const Project &project, const Element &element)
        : m_project(project), m_element(element), m_draft(authoring::draftOf(project))
    {
    }

    Form build(const RoadSelection &subject) &&
    {
        if (!subject.lanes.empty())
            addLane(subject.lanes.front());
        else if (!subject.pieces.roads.empty())
            addRoad(subject.pieces.roads.front());
        else
            addJunction(subject.pieces.junctions.front());
        m_form.commands = roadCommandsFor(m_project, subject);
        m_form.sources = {m_element.location()};
        return std::move(m_form);
    }

private:
    using Write = std::function<void(Draft &, const std::string &)>;

    FormRow &add(const QString &label, const xml::Field &field, const std::string &value, const Write &write)
    {
        FormRow &row = m_form.rows.emplace_back(FormRow{
            .section = m_section, .label = label, .field = field, .value = value, .isSequential = true});
        if (write) {
            row.writers = {[field, write](const Project &project, const std::string &text, Writing) {
                if (const std::optional<Problem> problem =
                        text.empty() && !field.required ? std::nullopt : field.check(text))
                    throw Refusal(*problem);
                Draft draft = authoring::draftOf(project);
                write(draft, text);
                settle(draft);
                return authoring::changeOf(project, draft);
            }};
        }
        return row;
    }

    void addNumber(const QString &label, Quantity quantity, double least, double most, double value,
                   const std::function<void(Draft &, double)> &write)
    {
        add(label, xml::fields::number("value", quantity).within(least, most), formatRounded(value, 3),
            write ? Write([write](Draft &draft, const std::string &text) {
                write(draft, parseTypedNumber(text).value_or(0.0));
            })
                  : Write());
    }

    void addChoice(const QString &label, const QStringList &options, qsizetype current,
                   const std::function<void(Draft &, qsizetype)> &write)
    {
        add(label, xml::fields::text("value"), options.value(current).toStdString(),
            [options, write](Draft &draft, const std::string &text) {
                if (options.contains(toQt(text)))
                    write(draft, options.indexOf(toQt(text)));
            })
            .options = options;
    }

    /// Among the spellings that the map's version has for an attribute.
    void addSpelling(const QString &label, std::string_view element, std::string_view attribute,
                     std::string_view current, const Write &write)
    {
        const xml::Field &field = *opendrive::schema().kindNamed(element).field(attribute);
        FormRow &row = add(label, field, std::string(current), write);
        for (const xml::Choice &choice : field.choices) {
            if (choice.versions.include(m_draft.version()))
                row.options.append(toQt(choice.name));
        }
    }

    void addSpeedLimit(double limit, const QString &otherwise,
                       const std::function<void(Draft &, std::optional<double>)> &write)
    {
        add(tr("Speed limit"), xml::fields::number("value", Quantity::Speed).within(0.1, 150).optional(),
            limit == infinity ? "" : formatRounded(limit, 6),
            [write](Draft &draft, const std::string &text) { write(draft, parseTypedNumber(text)); })
            .placeholder = otherwise;
    }

    void addName(Part part, const std::string &id)
    {
        add(tr("Name"), xml::fields::text("value").optional(), std::string(m_element.value("name")),
            [part, id](Draft &draft, const std::string &text) {
                Tree tree = draft.tree(part, id);
                xml::set(tree, "name", text);
                draft.put(std::move(tree));
            });
    }

    void addRoad(const std::string &id)
    {
        const Road &road = m_draft.road(id);
        m_form = {tr("Road %1").arg(toQt(id)), tr("line %1").arg(m_element.line())};
        addName(Part::Road, id);
        addNumber(tr("Length"), Quantity::Length, 0, infinity, road.length, {});
        addSpeedLimit(road.types.empty() ? infinity : road.types.front().speedLimit, tr("None"),
                      [id](Draft &draft, std::optional<double> speed) { setRoadSpeed(draft, id, speed); });
        if (!road.junction.empty()) {
            m_form.note = tr("It is part of junction %1.").arg(toQt(road.junction));
            return;
        }
        m_section = tr("Height");
        for (const End end : {End::Start, End::Finish}) {
            addNumber(end == End::Start ? tr("At its start") : tr("At its end"), Quantity::Length, -1e4, 1e4,
                      road.elevation.value(road.sAt(end)), [id, end](Draft &draft, double z) {
                          setVertical(
                              draft, id, Vertical::Elevation,
                              withValueAt(draft.road(id), Vertical::Elevation, draft.road(id).sAt(end), z));
                      });
        }
        m_section = tr("Bends");
        const std::vector<Corner> corners = alignmentOf(road).corners;
        for (std::size_t i = 1; i + 1 < corners.size() && i <= mostBends; ++i) {
            addNumber(tr("Radius %1").arg(i), Quantity::Length, 1, 1e6,
                      std::round(corners[i].radius * 10) / 10, [id, i](Draft &draft, double radius) {
                          std::vector<Corner> wanted = alignmentOf(draft.road(id)).corners;
                          wanted[std::min(i, wanted.size() - 1)].radius = radius;
                          reshape(draft, id, wanted);
                      });
        }
    }

    void addLane(const LaneRef &ref)
    {
        const Road &road = m_draft.road(ref.road);
        const Lane &lane = *road.sections[ref.section].lane(ref.lane);
        m_form = {ref.lane == 0 ? tr("Centre line") : tr("Lane %1").arg(Words::number(ref.lane, 0)),
                  tr("line %1").arg(m_element.line())};
        m_form.above = elementsOf(m_project, {{{ref.road}}}).front();
        m_form.aboveTitle = tr("Road %1").arg(toQt(ref.road));
        if (ref.lane != 0) {
            addSpelling(tr("Type"), "lane", "type", m_element.value("type"),
                        [ref](Draft &draft, const std::string &type) { setLaneType(draft, ref, type); });
            addNumber(tr("Width"), Quantity::Length, 0.05, 50, widthOf(road, ref),
                      [ref](Draft &draft, double width) { setLaneWidth(draft, ref, width); });
            addSpeedLimit(
                lane.speedLimits.empty() ? infinity : lane.speedLimits.front().max, tr("The road's"),
                [ref](Draft &draft, std::optional<double> speed) { setLaneSpeed(draft, ref, speed); });
        }
        m_section = ref.lane == 0 ? tr("Marking") : tr("Marking on its outer border");
        const Element mark = m_element.child("roadMark");
        const auto marking = [&ref](const char *attribute) {
            return [ref, attribute](Draft &draft, const std::string &value) {
                setMarking(draft, ref, attribute, value);
            };
        };
        addSpelling(tr("Line"), "roadMark", "type", mark ? mark.value("type") : "none", marking("type"));
        if (mark && mark.value("type") != "none" && !lane.marks.empty()) {
            addSpelling(tr("Colour"), "roadMark", "color", mark.value("color"), marking("color"));
            add(tr("Line width"), xml::fields::metres("value").within(0.01, 2),
                formatRounded(lane.marks.front().width, 3), marking("width"));
        }
    }

    static QString sideOf(const Mouth &mouth)
    {
        const std::array sides{tr("West"), tr("South-west"), tr("South"), tr("South-east"),
                               tr("East"), tr("North-east"), tr("North"), tr("North-west")};
        return sides.at(static_cast<std::size_t>(std::lround(positiveAngle(mouth.inward) / (pi / 4)))
                        % sides.size());
    }

    void addJunction(const std::string &id)
    {
        m_form = {tr("Junction %1").arg(toQt(id)), tr("line %1").arg(m_element.line())};
        addName(Part::Junction, id);
        addNumber(tr("Corner radius"), Quantity::Length, 1, 50, cornerRadiusOf(m_draft, id),
                  [id](Draft &draft, double radius) { setCornerRadius(draft, id, radius); });
        const JunctionFittings fittings = fittingsOf(m_draft, id);
        const auto changing = [&id](const RoadEnd &arm, void (*change)(Fittings &, qsizetype)) {
            return [id, arm, change](Draft &draft, qsizetype index) {
                JunctionFittings wanted = fittingsOf(draft, id);
                change(wanted[arm], index);
                refit(draft, id, wanted);
            };
        };
        for (const Mouth &mouth : mouthsOf(m_draft, id)) {
            m_section = tr("%1 arm, road %2").arg(sideOf(mouth), toQt(mouth.end.road));
            if (!mouth.entries.cars.empty())
                addChoice(tr("Sign"),
                          {tr("None"), tr("Priority"), tr("Yield"), tr("Stop"), tr("Traffic light")},
                          static_cast<qsizetype>(fittings.at(mouth.end).sign),
                          changing(mouth.end, [](Fittings &own, qsizetype index) {
                              own.sign = static_cast<ArmSign>(index);
                          }));
            if (mouth.carriesCars() && mouth.verge(LaneType::Sidewalk, 1)
                && mouth.verge(LaneType::Sidewalk, -1))
                addChoice(tr("Crosswalk"), {tr("No"), tr("Yes")}, fittings.at(mouth.end).hasCrosswalk ? 1 : 0,
                          changing(mouth.end,
                                   [](Fittings &own, qsizetype index) { own.hasCrosswalk = index == 1; }));
        }
    }

    const Project &m_project;
    Element m_element;
    Draft m_draft;
    Form m_form;
    QString m_section;
};

} // namespace

std::optional<Form> roadFormFor(const Project &project, const ElementRef &subject)
{
    const RoadSelection selection = roadSelectionOf(project, {subject});
    if (!selection.hasPieces() && selection.lanes.empty())
        return std::nullopt;
    // A value that is wrong in the file is mended in the plain form, which has them all.
    const Element element = authoring::find(project, subject);
    const auto isOfIt = [&](const Problem &problem) {
        return problem.where == element.location() && problem.code().starts_with("value.");
    };
    return std::ranges::any_of(project.roadProblems.list(), isOfIt)
               ? std::nullopt
               : std::optional(RoadFormBuilder(project, element).build(selection));
}

} // namespace twinlane
