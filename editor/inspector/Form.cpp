#include "editor/inspector/Form.h"

#include "core/authoring/Entities.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "editor/inspector/Labels.h"
#include "editor/inspector/TrafficForms.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

constexpr std::size_t maxRows = 200;

FormRow::Writer writerOf(authoring::Change (*edit)(const Project &, AgentId, const std::string &),
                         AgentId entity)
{
    return [edit, entity](const Project &project, const std::string &text, Writing) {
        return edit(project, entity, text);
    };
}

class FormBuilder
{
    Q_DECLARE_TR_FUNCTIONS(Form)

public:
    explicit FormBuilder(const Project &project) : m_project(project), m_scenario(*project.scenario) {}

    Form build(const ElementRef &subject) &&
    {
        const Element element = authoring::find(m_project, subject);
        const auto isSubject = [&](const auto &thing) { return thing.origin.element == subject; };
        if (const auto entity = std::ranges::find_if(m_scenario.entities, isSubject);
            entity != m_scenario.entities.end())
            addEntity(element, m_scenario.findEntity(entity->name));
        else if (const auto story = std::ranges::find_if(m_scenario.elements, isSubject);
                 story != m_scenario.elements.end())
            addStoryElement(element, *story);
        else if (element && !element.parent())
            addFile(element);
        else if (element)
            addOther(element);
        return std::move(m_form);
    }

private:
    void addEntity(const Element &object, AgentId id)
    {
        const Entity &entity = m_scenario[id];
        m_form = {toQt(entity.name), Words::of(entity.body.kind)};
        addRow({}, object, "name").writers = {writerOf(authoring::renameEntity, id)};

        const authoring::StartElements start = authoring::startOf(m_project, id);
        for (const Element &action : start.block.children())
            m_form.sources.insert(action.location());
        const QString section = tr("Start");
        if (start.speed) {
            FormRow &speed = addRow(section, start.speed, "value");
            speed.label =
                start.speed.attribute("entityRef")
                    ? tr("Speed relative to %1").arg(toQt(Surroundings(start.speed).valueOf("entityRef")))
                    : tr("Speed");
        } else {
            m_form.rows.push_back({.section = section,
                                   .label = tr("Speed"),
                                   .field = xml::fields::number("value", xml::Quantity::Speed),
                                   .value = "0",
                                   .writers = {writerOf(authoring::addStartSpeed, id)}});
        }
        addAttributes(section, start.position);
        if (start.gap) {
            addRow(section, start.gap, start.gap.attribute("timeGap") ? "timeGap" : "distance").label =
                tr("Gap to %1").arg(toQt(Surroundings(start.gap).valueOf("entityRef")));
        }
        if (const Element orientation = start.position.child("Orientation"))
            addRow(section, orientation, "h");

        const Element definition = object.firstChild();
        if (definition.name() == "CatalogReference") {
            addRow(tr("Body"), definition, "entryName");
        } else {
            addAttributes(tr("Body"), definition.child("BoundingBox").child("Dimensions"));
            addAttributes(tr("Body"), definition.child("Performance"));
        }
        addParametersUsedIn({start.block, object});
    }

    void addStoryElement(const Element &element, const StoryElement &story)
    {
        m_form = {story.name.empty() ? labelOf(element.name()) : toQt(story.name), Words::of(story.level)};
        addTree(element);
        // Someone who picks an action wants to see when it happens too.
        const Element trigger =
            story.level == StoryLevel::Action ? element.parent().child("StartTrigger") : Element();
        if (trigger)
            addTree(trigger);
    }

    void addFile(const Element &root)
    {
        m_form = {toQt(root.file().filename().string())};
        if (root.name() == "OpenDRIVE") {
            m_form.kind = tr("Roads");
            addAttributes({}, root.child("header"));
        } else if (root.name() == "OpenSCENARIO") {
            m_form.kind = tr("Scenario");
            if (const Element header = root.child("FileHeader"))
                addRow({}, header, "description");
            for (const Element &declaration :
                 root.child("ParameterDeclarations").children("ParameterDeclaration"))
                addParameter(declaration);
        } else {
            m_form.kind = tr("Project");
            addAttributes(tr("Run"), root.child("Run"));
        }
    }

    void addOther(const Element &element)
    {
        const std::string_view name =
            element.value("name").empty() ? element.value("id") : element.value("name");
        m_form = {name.empty() ? labelOf(element.name()) : toQt(name), tr("line %1").arg(element.line())};
        if (element.name() == "road"
            || element.name() == "junction") { // All their parts would be thousands of rows.
            m_form.title =
                (element.name() == "road" ? tr("Road %1") : tr("Junction %1")).arg(toQt(element.value("id")));
            addAttributes({}, element);
        } else {
            addTree(element);
        }
    }

    /// The element and all below it, down to the storyboard elements that have their own place in the
    /// outline.
    void addTree(const Element &element)
    {
        static const std::set<std::string_view> separate{"Init",     "Story", "Act",   "ManeuverGroup",
                                                         "Maneuver", "Event", "Action"};
        if (element.name() == "ParameterDeclaration") {
            addParameter(element);
            return;
        }
        addAttributes(m_form.rows.empty() && separate.contains(element.name()) ? QString()
                                                                               : labelOf(element.name()),
                      element);
        for (const Element &child : element.children()) {
            if (!separate.contains(child.name()) && m_form.rows.size() < maxRows)
                addTree(child);
        }
    }

    void addAttributes(const QString &section, const Element &element)
    {
        if (!element)
            return;
        const xml::ElementKind *kind = schemaOf(element).kindOf(element);
        const int version = element.file() == m_project.roadFile ? 4 : m_scenario.minorVersion;
        for (std::size_t i = 0; kind && i < kind->fields.size(); ++i) {
            const xml::Field &field = kind->fields[i];
            const bool isOffered = field.required
                                   || ((field.fallback || &schemaOf(element) == &projectSchema())
                                       && field.versions.include(version));
            if (element.attribute(field.name) || isOffered)
                addRow(section, element, field.name);
        }
        for (const auto &[name, value] : element.attributes()) {
            if (!kind || !kind->field(name))
                addRow(section, element, name);
        }
    }

    void addParameter(const Element &declaration)
    {
        addRow(tr("Parameters"), declaration, "value").label = toQt(declaration.value("name"));
    }

    void addParametersUsedIn(std::initializer_list<Element> roots)
    {
        std::map<std::size_t, Element> inFileOrder;
        for (const Element &root : roots) {
            for (const Element &element : root.descendants()) {
                for (const auto &[name, text] : element.attributes()) {
                    for (const Element &declaration : text.starts_with('$')
                                                          ? Surroundings(element).declarationsIn(text)
                                                          : std::vector<Element>())
                        inFileOrder[declaration.begin()] = declaration;
                }
            }
        }
        for (const auto &[offset, declaration] : inFileOrder)
            addParameter(declaration);
    }

    FormRow &addRow(const QString &section, const Element &element, std::string_view attribute)
    {
        FormRow row{section, labelOf(attribute), authoring::describe(element, attribute)};
        m_form.sources.insert(element.location());
        row.field.name = {}; // It may point into the document, which the row outlives.
        const std::string_view text = element.attribute(attribute).value_or(row.field.fallback.value_or(""));
        row.value = text;
        // A catalog's entry is shared, and its parameters take their values from whoever refers to it.
        const bool isInCatalog = element.file() != m_project.scenarioFile
                                 && element.file() != m_project.roadFile
                                 && element.file() != m_project.mainFile;
        if (isInCatalog && text.starts_with('$'))
            row.field = xml::fields::text({});
        if (text.starts_with('$') && element.file() == m_project.scenarioFile) {
            row.value = Surroundings(element).resolveOrKeep(text);
            row.expression = text;
            row.governor = authoring::governingParameter(element, attribute).value("name");
        }
        row.options = optionsFor(element, attribute, row.field);
        // Other elements refer to these, and would be left dangling.
        const bool isKey = attribute == "id" || attribute == "catalogName"
                           || (attribute == "name" && element.file() != m_project.roadFile);
        if (!isKey && !isInCatalog) {
            row.writers = {[target = authoring::refTo(element), name = std::string(attribute)](
                               const Project &project, const std::string &typed, Writing writing) {
                return (writing == Writing::Value ? authoring::setValue : authoring::setText)(
                    authoring::find(project, target), name, typed);
            }};
        }
        return m_form.rows.emplace_back(std::move(row));
    }

    [[nodiscard]] QStringList optionsFor(const Element &element, std::string_view attribute,
                                         const xml::Field &field) const
    {
        QStringList options;
        const auto offer = [&options](std::string_view text) { options.append(toQt(text)); };
        const auto valueOf = [&element](std::string_view name) {
            return Surroundings(element).valueOf(name);
        };
        if (field.type == xml::FieldType::Boolean)
            options = {"true", "false"};
        for (const xml::Choice &choice : field.choices) {
            if (element.file() == m_project.roadFile || choice.versions.since <= m_scenario.minorVersion)
                offer(choice.name);
        }
        if (field.reference == xml::Reference::Entity)
            std::ranges::for_each(m_scenario.entities, offer, &Entity::name);
        if (field.reference == xml::Reference::Road)
            std::ranges::for_each(m_project.network->roads(), offer, &Road::id);
        if (field.reference == xml::Reference::CatalogEntry)
            std::ranges::for_each(m_project.catalogs.entryNames(valueOf("catalogName")), offer);
        for (std::size_t i = 0;
             field.reference == xml::Reference::StoryElement && i < m_scenario.elements.size(); ++i) {
            if (const StoryElement &story = m_scenario.elements[i];
                story.parent && nameOf(story.level) == valueOf("storyboardElementType"))
                offer(story.name);
        }
        const bool isLane = attribute == "laneId" || attribute == "lane";
        if (const RoadId road =
                isLane ? m_project.network->findRoad(valueOf(attribute == "lane" ? "road" : "roadId"))
                       : RoadId()) {
            const LaneSection &section =
                m_project.network->road(road).sectionAt(parseFinite(valueOf("s")).value_or(0.0));
            for (const Lane &lane : section.left)
                options.prepend(QString::number(lane.id));
            for (const Lane &lane : section.right)
                options.append(QString::number(lane.id));
        }
        return options;
    }

    const Project &m_project;
    const Scenario &m_scenario;
    Form m_form;
};

/// Keeps the rows that both forms have, each writing to both.
void merge(Form &form, const Form &other)
{
    std::vector<FormRow> shared;
    for (FormRow &row : form.rows) {
        const auto isTwin = [&](const FormRow &twin) {
            return twin.section == row.section && twin.label == row.label;
        };
        const auto twin = std::ranges::find_if(other.rows, isTwin);
        // A name is one thing's own, and a label that repeats has no single twin.
        if (std::ranges::count_if(other.rows, isTwin) != 1 || twin->field.quantity != row.field.quantity
            || row.label == labelOf("name"))
            continue;
        if (row.value != twin->value)
            row.value.reset();
        if (row.expression != twin->expression)
            row.expression.clear();
        row.writers.insert(row.writers.end(), twin->writers.begin(), twin->writers.end());
        shared.push_back(std::move(row));
    }
    form.rows = std::move(shared);
    form.sources.insert(other.sources.begin(), other.sources.end());
    form.commands.removeIf([&](const QString &command) { return !other.commands.contains(command); });
    form.note.clear();
}

Form formOf(const Project &project, const History &history, const ElementRef &subject)
{
    if (subjectOf(subject) != Subject::Element)
        return trafficFormFor(project, history, subject);
    Form form = FormBuilder(project).build(subject);
    addTrafficTo(form, project, history, subject);
    return form;
}

} // namespace

Form formFor(const Project &project, const History &history, const std::vector<ElementRef> &selection)
{
    if (selection.empty()) {
        const Element root =
            project.documents.root(project.scenarioFile.empty() ? project.roadFile : project.scenarioFile);
        return root ? FormBuilder(project).build(authoring::refTo(root)) : Form();
    }
    Form form = formOf(project, history, selection.front());
    for (std::size_t i = 1; i < selection.size(); ++i) {
        merge(form, formOf(project, history, selection[i]));
        form.title = QCoreApplication::translate("Form", "%1 selected").arg(selection.size());
        form.kind.clear();
    }
    return form;
}

} // namespace twinlane
