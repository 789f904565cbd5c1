#include "editor/inspector/Form.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Entities.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Surveys.h"
#include "core/authoring/Values.h"
#include "editor/inspector/ElementRows.h"
#include "editor/inspector/Labels.h"
#include "editor/inspector/TrafficForms.h"
#include "editor/live/RobotForm.h"
#include "editor/profiles/ProfileForms.h"
#include "editor/roads/RoadCommands.h"
#include "editor/roads/RoadForms.h"
#include "editor/session/Operations.h"
#include "editor/study/StudyForm.h"
#include "editor/twin/SurveyForms.h"
#include "editor/weather/WeatherForm.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

constexpr std::size_t maxUses = 30;
/// A survey's table can select thousands of rows at once.
constexpr std::size_t maxMerged = 200;

/// Decides what the form of each kind of thing shows first. ElementRows does the rest.
class FormBuilder
{
    Q_DECLARE_TR_FUNCTIONS(Form)

public:
    explicit FormBuilder(const Project &project)
        : m_project(project), m_names(project), m_rows(project, m_names, m_form)
    {
    }

    Form build(const ElementRef &subject) &&
    {
        const Element element = authoring::find(m_project, subject);
        const std::vector<Entity> &entities = m_project.scenario->entities;
        const auto entity =
            std::ranges::find(entities, subject, [](const Entity &each) { return each.origin.element; });
        if (entity != entities.end())
            addEntity(element, AgentId(static_cast<std::size_t>(entity - entities.begin())));
        else if (element && !element.parent())
            addFile(element);
        else if (authoring::isOpenScenario(element))
            addElement(element);
        else if (element)
            addForeign(element);
        return std::move(m_form);
    }

private:
    void addEntity(const Element &object, AgentId id)
    {
        const Entity &entity = (*m_project.scenario)[id];
        m_form = {toQt(entity.name), Words::of(entity.body.kind)};
        m_rows.addValue(object, "name");
        const authoring::StartElements start = authoring::startOf(m_project, id);
        addStart(start, id);

        const Element definition = object.firstChild();
        m_rows.addHeading(tr("Body"));
        if (definition.name() == "CatalogReference") {
            m_rows.addValue(definition, "entryName");
        } else {
            m_rows.addAttributes(definition.child("BoundingBox").child("Dimensions"));
            m_rows.addAttributes(definition.child("Performance"));
        }
        addParametersUsedIn({start.block, object});

        m_rows.addHeading(tr("Details"));
        m_rows.offerAdditionsTo(object);
        if (definition)
            m_rows.addChoice(definition, tr("Defined as"));
        for (const Element &child : object.children())
            m_rows.addLink(child);
        for (const Element &action : start.block.children()) {
            m_form.sources.insert(action.location());
            m_rows.addLink(action).value = tr("at the start").toStdString();
        }
        if (start.block)
            m_rows.addAdder(start.block, "PrivateAction").label = tr("+ Action at the start");
        addUsesOf(object);
    }

    void addStart(const authoring::StartElements &start, AgentId id)
    {
        m_rows.addHeading(tr("Start"));
        if (start.speed) {
            m_rows.addValue(start.speed, "value").label =
                start.speed.attribute("entityRef")
                    ? tr("Speed relative to %1").arg(toQt(Surroundings(start.speed).valueOf("entityRef")))
                    : tr("Speed");
        } else {
            m_form.rows.push_back(
                {.section = tr("Start"),
                 .label = tr("Speed"),
                 .field = xml::fields::number("value", xml::Quantity::Speed),
                 .value = "0",
                 .writers = {[id](const Project &project, const std::string &text, Writing) {
                     return authoring::addStartSpeed(project, id, text);
                 }}});
        }
        m_rows.addAttributes(start.position);
        m_rows.offerAdditionsTo(start.position);
        if (start.gap) {
            m_rows.addValue(start.gap, start.gap.attribute("timeGap") ? "timeGap" : "distance").label =
                tr("Gap to %1").arg(toQt(Surroundings(start.gap).valueOf("entityRef")));
        }
        if (const Element orientation = start.position.child("Orientation"))
            m_rows.addValue(orientation, "h");
        if (start.position)
            m_rows.addChoice(start.position.parent(), tr("Position kind"));
    }

    void addFile(const Element &root)
    {
        m_form = {toQt(root.file().filename().string())};
        if (root.name() == "OpenDRIVE") {
            m_form.kind = tr("Roads");
            m_rows.addAttributes(root.child("header"));
            return;
        }
        if (root.name() != "OpenSCENARIO") {
            m_form.kind = tr("Project");
            m_rows.addHeading(tr("Run"));
            m_rows.addAttributes(root.child("Run"));
            return;
        }
        const bool isScenario = static_cast<bool>(root.child("Storyboard"));
        m_form.kind = isScenario ? tr("Scenario") : tr("Catalog");
        if (const Element header = root.child("FileHeader"))
            m_rows.addValue(header, "description");
        if (isScenario)
            m_rows.addParameters(root);
        m_rows.addHeading(tr("Details"));
        m_rows.offerAdditionsTo(root);
        for (const Element &child : root.children()) {
            if (child.name() != "ParameterDeclarations" && child.name() != "Entities"
                && child.name() != "Storyboard")
                m_rows.addLink(child);
        }
    }

    void addElement(const Element &element)
    {
        m_form = {titleOf(m_names, element), kindOf(element)};
        m_form.kind = m_form.kind == m_form.title ? QString() : m_form.kind;
        Element above = authoring::partAround(element.parent());
        above = above.name() == "Storyboard" ? above.parent() : above;
        above = element.parent().name() == "Catalog" ? element.parent() : above;
        m_form.above = authoring::refTo(above);
        m_form.aboveTitle = titleOf(m_names, above);
        if (authoring::entryAround(element) && !m_project.scenarioFile.empty())
            m_form.note =
                tr("In %1, which other scenarios may use too.").arg(toQt(element.file().filename().string()));
        m_rows.addSubject(element);
        if (authoring::Names::kindOf(element) != xml::Reference::None && element.name() != "Catalog")
            addUsesOf(element);
    }

    /// Of a road file or the project file.
    void addForeign(const Element &element)
    {
        const std::string_view name =
            element.value("name").empty() ? element.value("id") : element.value("name");
        m_form = {name.empty() ? labelOf(element.name()) : toQt(name), tr("line %1").arg(element.line())};
        if (element.name() == "road"
            || element.name() == "junction") { // All their parts would be thousands of rows.
            m_form.title =
                (element.name() == "road" ? tr("Road %1") : tr("Junction %1")).arg(toQt(element.value("id")));
            m_rows.addAttributes(element);
        } else {
            m_rows.addPlainTree(element);
        }
    }

    void addParametersUsedIn(std::initializer_list<Element> roots)
    {
        std::map<std::size_t, Element> inFileOrder;
        for (const Element &root : roots) {
            for (const authoring::Link &link :
                 root ? m_names.linksWithin(root) : std::vector<authoring::Link>()) {
                if (link.isSubstitution && link.target && !authoring::entryAround(link.target))
                    inFileOrder[link.target.begin()] = link.target;
            }
        }
        if (!inFileOrder.empty())
            m_rows.addHeading(tr("Parameters"));
        for (const auto &[offset, declaration] : inFileOrder)
            m_rows.addParameter(declaration);
    }

    void addUsesOf(const Element &declaration)
    {
        std::vector<Element> users;
        for (const authoring::Link &link : m_names.links()) {
            if (link.target != declaration)
                continue;
            const Element user = authoring::partAround(
                link.via && !authoring::entryAround(declaration) ? link.via : link.from.element);
            if (user.name() != "Private" && !authoring::contains(declaration, user)
                && std::ranges::count(users, user) == 0)
                users.push_back(user);
        }
        if (!users.empty())
            m_rows.addHeading(users.size() > maxUses ? tr("Used by %1, such as").arg(users.size())
                                                     : tr("Used by"));
        for (std::size_t i = 0; i < std::min(users.size(), maxUses); ++i) {
            FormRow &row = m_rows.addLink(users[i]);
            if (users[i].name() == "PrivateAction" && users[i].parent().name() == "Private")
                row.value = titleOf(m_names, users[i].parent()).toStdString();
        }
    }

    const Project &m_project;
    authoring::Names m_names;
    Form m_form;
    ElementRows m_rows;
};

/// Keeps the rows that both forms have, each writing to both.
void merge(Form &form, const Form &other)
{
    std::vector<FormRow> shared;
    for (FormRow &row : form.rows) {
        const auto isTwin = [&](const FormRow &twin) {
            return twin.style == RowStyle::Value && twin.section == row.section && twin.label == row.label;
        };
        const auto twin = std::ranges::find_if(other.rows, isTwin);
        // A name is one thing's own, a label that repeats has no single twin, and a choice among
        // alternatives needs the same ones.
        if (row.style != RowStyle::Value || std::ranges::count_if(other.rows, isTwin) != 1
            || twin->field.quantity != row.field.quantity || row.label == labelOf("name")
            || (row.attribute.empty() && row.options != twin->options))
            continue;
        if (row.value != twin->value)
            row.value.reset();
        if (row.expression != twin->expression)
            row.expression.clear();
        if (row.element != twin->element)
            row.element = {};
        if (!row.value)
            row.slider.reset();
        row.writers.insert(row.writers.end(), twin->writers.begin(), twin->writers.end());
        shared.push_back(std::move(row));
    }
    form.rows = std::move(shared);
    form.sources.insert(other.sources.begin(), other.sources.end());
    form.commands.removeIf([&](const QString &command) { return !other.commands.contains(command); });
    form.note.clear();
    form.aboveTitle.clear();
}

Form formOf(const Project &project, const History &history, const ElementRef &subject)
{
    if (subjectOf(subject) == Subject::Weather)
        return weatherFormFor(project);
    if (subjectOf(subject) != Subject::Element)
        return trafficFormFor(project, history, subject);
    if (std::optional<Form> ofStudy = studyFormFor(project, subject))
        return std::move(*ofStudy);
    if (std::optional<Form> ofSurvey = surveyFormFor(project, subject))
        return std::move(*ofSurvey);
    std::optional<Form> special = roadFormFor(project, subject);
    if (!special)
        special = profileFormFor(project, subject);
    Form form = special ? std::move(*special) : FormBuilder(project).build(subject);
    addProfileTo(form, project, subject);
    addRobotTo(form, project, subject);
    addTrafficTo(form, project, history, subject);
    return form;
}

/// Gives a heading to each section that does not begin with one.
Form withHeadings(Form form)
{
    QString section;
    for (auto row = form.rows.begin(); row != form.rows.end(); ++row) {
        if (std::exchange(section, row->section) != row->section && row->style != RowStyle::Heading
            && !section.isEmpty())
            row = form.rows.insert(row, {.section = section, .label = section, .style = RowStyle::Heading});
    }
    return form;
}

} // namespace

Form formFor(const Project &project, const History &history, const std::vector<ElementRef> &selection)
{
    if (selection.empty()) {
        const Element home = homeOf(project);
        if (!home)
            return {};
        std::optional<Form> ofProfiles = profileFormFor(project, authoring::refTo(home));
        return withHeadings(ofProfiles ? std::move(*ofProfiles)
                                       : FormBuilder(project).build(authoring::refTo(home)));
    }
    if (selection.size() > maxMerged && authoring::isOfSurvey(selection.front()))
        return {QCoreApplication::translate("Form", "%1 selected").arg(selection.size())};
    Form form = formOf(project, history, selection.front());
    for (std::size_t i = 1; i < selection.size(); ++i) {
        merge(form, formOf(project, history, selection[i]));
        form.title = QCoreApplication::translate("Form", "%1 selected").arg(selection.size());
        form.kind.clear();
    }
    if (const RoadSelection roads = roadSelectionOf(project, selection);
        selection.size() > 1 && roads.hasPieces())
        form.commands = roadCommandsFor(project, roads);
    return withHeadings(std::move(form));
}

} // namespace twinlane
