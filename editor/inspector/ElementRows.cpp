#include "editor/inspector/ElementRows.h"

#include "core/authoring/Novelties.h"
#include "core/authoring/Parameters.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Renaming.h"
#include "core/authoring/Structure.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/sim/Simulation.h"
#include "editor/inspector/Labels.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

constexpr std::size_t maxRows = 200;    // Beyond these, sections become links.
constexpr std::size_t maxSections = 4;  // A longer list becomes links.
constexpr std::size_t maxListRows = 24; // A longer list gets an index.

const xml::ElementKind *describedKind(const Element &element)
{
    return schemaOf(element).kindOf(element);
}

/// Whether one row says it all, as for an <EntityRef>.
bool isOneValue(const Element &element)
{
    const xml::ElementKind *kind = describedKind(element);
    return kind && kind->fields.size() == 1 && kind->children.empty() && !kind->holdsText;
}

/// Its first values, to tell it from its siblings.
QString summaryOf(const Element &element)
{
    constexpr int most = 3;
    std::vector<Element> all = element.descendants();
    all.insert(all.begin(), element);
    QStringList values;
    for (const Element &part : all) {
        for (const auto &[name, text] : part.attributes()) {
            const std::optional<double> number = parseFinite(text);
            if (values.size() < most && name != "name" && name != "routeStrategy")
                values.append(number ? Words::number(*number, 2) : toQt(text));
        }
    }
    return values.join(" · ");
}

FormRow::Writer writerOf(ElementRef target, std::string name, const xml::Field &field)
{
    const bool isName = field.declares != xml::Reference::None;
    const bool isPlain = field.reference == xml::Reference::None && field.type != xml::FieldType::Choice;
    return [target = std::move(target), name = std::move(name), isName,
            isPlain](const Project &project, const std::string &typed, Writing writing) {
        const Element element = authoring::find(project, target);
        if (isName)
            return authoring::rename(project, element, typed);
        if (writing == Writing::Verbatim)
            return authoring::setText(element, name, typed);
        return isPlain ? authoring::setValue(element, name, typed)
                       : authoring::setReference(project, element, name, typed);
    };
}

} // namespace

ElementRows::ElementRows(const Project &project, const authoring::Names &names, Form &form)
    : m_project(project), m_names(names), m_form(form)
{
}

void ElementRows::addSubject(const Element &element)
{
    if (element.name() == "ParameterDeclarations") {
        addParameters(element.parent());
        return;
    }
    addHeading(tr("General"), element);
    const std::vector<Element> chain = authoring::chainOf(element);
    if (chain.size() > 1)
        addChoice(element, element.name().ends_with("Action") ? labelOf("Action") : tr("Kind"));
    if (element.name() != "Storyboard")
        addContent(chain.back(), 0);
    else if (const Element trigger = element.child("StopTrigger"))
        addLink(trigger);
    else
        addAdder(element, "StopTrigger");
}

void ElementRows::addSection(const Element &element, const QString &title, int depth)
{
    if (m_form.rows.size() > maxRows) {
        addLink(element);
        return;
    }
    addHeading(title, element, depth);
    const std::vector<Element> chain = authoring::chainOf(element);
    if (!authoring::repeats(element) || chain.size() > 1)
        addChoice(element, tr("Kind"));
    addContent(chain.back(), depth + 1);
}

void ElementRows::addPlainTree(const Element &element)
{
    m_section = labelOf(element.name());
    addAttributes(element);
    for (const Element &child : element.children()) {
        if (m_form.rows.size() < maxRows)
            addPlainTree(child);
    }
}

void ElementRows::addHeading(const QString &title, const Element &element, int depth)
{
    m_section = title;
    m_heading = m_form.rows.size();
    const bool hasOffers = element && authoring::slotOf(element)
                           && (authoring::repeats(element)
                               || authoring::slotOf(element)->leastIn(authoring::versionOf(element)) == 0);
    add(RowStyle::Heading, title, hasOffers ? element : Element()).depth = std::min(depth, 1);
}

void ElementRows::offerAdditionsTo(const Element &element)
{
    const auto hasNoRow = [](const xml::Field *field) { return !field->fallback; };
    if (m_heading && element
        && (std::ranges::any_of(authoring::unsetFieldsOf(element), hasNoRow)
            || !authoring::openingsOf(element).empty()))
        m_form.rows[*m_heading].owners.push_back(refTo(element));
}

void ElementRows::addAttributes(const Element &element)
{
    if (!element)
        return;
    const xml::ElementKind *kind = describedKind(element);
    const int version = authoring::versionOf(element);
    for (std::size_t i = 0; kind && i < kind->fields.size(); ++i) {
        const xml::Field &field = kind->fields[i];
        const bool hasDefault = field.fallback || &schemaOf(element) == &projectSchema();
        if (element.attribute(field.name) || field.required || field.isDemandedIn(version)
            || (hasDefault && field.versions.include(version)))
            addValue(element, field.name);
    }
    for (const auto &[name, value] : element.attributes()) {
        if (!kind || !kind->field(name))
            addValue(element, name);
    }
}

FormRow &ElementRows::addValue(const Element &element, std::string_view attribute)
{
    FormRow &row = add(RowStyle::Value, labelOf(attribute), element);
    const bool isParameter = element.name() == "ParameterDeclaration";
    row.attribute = attribute;
    row.field = isParameter && attribute == "value" ? authoring::describeParameter(element)
                                                    : authoring::describe(element, attribute);
    m_form.sources.insert(element.location());
    const std::string_view text = element.attribute(attribute).value_or(row.field.fallback.value_or(""));
    row.value = text;
    if (text.starts_with('$') && authoring::isOpenScenario(element)
        && !(isParameter && attribute == "name")) {
        row.value = Surroundings(element).resolveOrKeep(text);
        row.expression = text;
    }
    const bool isNumber =
        row.field.type == xml::FieldType::Number || row.field.type == xml::FieldType::Integer;
    if (isParameter && isNumber && parseFinite(text)) {
        const auto [least, most] = authoring::limitsOf(element);
        row.slider = SliderLimits{least, most};
    }
    for (const std::string &option : authoring::optionsFor(m_project, m_names, element, row.field))
        row.options.append(toQt(option));
    // Roads and traffic refer to these, and would be left dangling.
    const bool isKey =
        !authoring::isOpenScenario(element)
        && (attribute == "id" || (attribute == "name" && element.file() != m_project.roadFile));
    if (!isKey)
        row.writers = {writerOf(row.element, row.attribute, row.field)};
    if (row.value->starts_with('$') && element.file() != m_project.scenarioFile)
        row.field = xml::fields::text({}); // A catalog's entry may get it from whoever refers to it.
    if (attribute == "entryName" && !authoring::enclosing(element, "Entities"))
        row.label = tr("Entry");
    row.field.name = {}; // It may point into the document, which the row outlives.
    return row;
}

void ElementRows::addChoice(const Element &child, const QString &label)
{
    const xml::Slot *slot = authoring::slotOf(child);
    const std::vector<authoring::Variant> variants =
        slot ? authoring::variantsOf(child.parent().name(), *slot, authoring::versionOf(child))
             : std::vector<authoring::Variant>();
    if (variants.size() < 2)
        return;
    FormRow &row = add(RowStyle::Value, label, {});
    row.value = labelOf(authoring::chainOf(child).back().name()).toStdString();
    for (const authoring::Variant &variant : variants)
        row.options.append(labelOf(variant.back()));
    row.writers = {[target = refTo(child), variants,
                    options = row.options](const Project &project, const std::string &chosen, Writing) {
        if (!options.contains(toQt(chosen)))
            return authoring::Change();
        const authoring::Variant &variant =
            variants.at(static_cast<std::size_t>(options.indexOf(toQt(chosen))));
        const Element element = authoring::find(project, target);
        if (element.parent().name() != "TeleportAction" || !authoring::enclosing(element, "Init"))
            return authoring::switchTo(project, element, variant);
        const Simulation start({project.network, project.scenario, project.settings.step});
        return authoring::switchStartTo(project, start.world(), element, variant);
    }};
}

FormRow &ElementRows::addLink(const Element &target)
{
    FormRow &row = add(RowStyle::Link, titleOf(m_names, target), target);
    const bool isNumbered =
        authoring::repeats(target) && !authoring::isPart(target) && !target.attribute("name");
    row.value = (isNumbered                    ? summaryOf(target)
                 : row.label == kindOf(target) ? QString()
                                               : kindOf(target))
                    .toStdString();
    return row;
}

FormRow &ElementRows::addAdder(const Element &parent, std::string_view name)
{
    FormRow &row = add(RowStyle::Adder, tr("+ %1").arg(labelOf(name)), parent);
    row.attribute = name;
    return row;
}

void ElementRows::addParameters(const Element &owner)
{
    addHeading(tr("Parameters"));
    for (const Element &declaration : owner.child("ParameterDeclarations").children("ParameterDeclaration"))
        addParameter(declaration);
    addAdder(owner, "ParameterDeclaration");
}

void ElementRows::addParameter(const Element &declaration)
{
    addValue(declaration, "value").label = toQt(m_names.nameOf(declaration));
}

FormRow &ElementRows::add(RowStyle style, const QString &label, const Element &element)
{
    return m_form.rows.emplace_back(FormRow{.section = m_section,
                                            .label = label,
                                            .style = style,
                                            .element = element ? refTo(element) : ElementRef()});
}

ElementRef ElementRows::refTo(const Element &element)
{
    return {element.file().string(), m_paths.of(element)};
}

void ElementRows::addContent(const Element &element, int depth)
{
    const xml::ElementKind *kind = describedKind(element);
    m_form.sources.insert(element.location());
    offerAdditionsTo(element);
    addAttributes(element);
    if (kind && kind->holdsText)
        addText(element);
    if (const Element entry = element.name() == "CatalogReference" ? m_names.entryOf(element) : Element())
        addLink(entry).value = tr("in the catalog").toStdString();
    // Only what comes first can share its parent's heading.
    bool isFirst = true;
    std::set<std::string_view> shown;
    for (const Element &child : element.children()) {
        if (!shown.insert(child.name()).second || (child.name() == "Properties" && !child.firstChild()))
            continue;
        if (child.name() == "ParameterDeclarations" && child.firstChild())
            addParameters(element);
        else if (child.name() == "ParameterDeclarations")
            continue;
        else if (child.name() == "StartTrigger"
                 || child.name() == "StopTrigger") // The trigger editor shows them.
            addLink(child);
        else if (authoring::repeats(child))
            addList(element.children(child.name()), isFirst, depth);
        else
            addSingle(child, isFirst, depth);
        isFirst = false;
    }
}

void ElementRows::addSingle(const Element &child, bool isInline, int depth)
{
    const xml::Slot *slot = authoring::slotOf(child);
    const std::vector<Element> chain = authoring::chainOf(child);
    const bool isChoice = slot && (slot->alternatives.size() > 1 || chain.size() > 1);
    if (!slot) {
        addHeading(labelOf(child.name()), {}, depth);
        m_form.rows.back().element = refTo(child); // The standard does not know it, but it can be removed.
        addAttributes(child);
    } else if (isInline && slot->least == 1
               && (isChoice || describedKind(child.parent())->children.size() == 1)) {
        const bool isAction = child.name().ends_with("Action") && child.parent().name() == "Action";
        addChoice(child, isAction                        ? labelOf("Action")
                         : slot->alternatives.size() > 1 ? tr("Kind")
                                                         : labelOf(child.name()));
        addContent(chain.back(), depth);
    } else {
        addSection(child, labelOf(child.name()), depth);
    }
}

void ElementRows::addList(const std::vector<Element> &items, bool isInline, int depth)
{
    const Element &first = items.front();
    const bool areAssignments = first.name() == "ParameterAssignment";
    const bool areSections =
        items.size() <= maxSections && !areAssignments && !authoring::isPart(first) && !isOneValue(first);
    if (!areSections && (!isInline || (authoring::isPart(first) && first.parent().attribute("name"))))
        addHeading(listLabelOf(first.name()), {}, depth);
    if (authoring::slotOf(first)->alternatives.size() > 1 && first.name() != "ObjectController")
        addChoice(first, tr("Given as"));
    for (std::size_t i = 0; i < std::min(items.size(), maxListRows); ++i) {
        const QString title = items.size() == 1 ? labelOf(first.name())
                                                : tr("%1 %2", "a kind of element and its number")
                                                      .arg(labelOf(first.name()), QString::number(i + 1));
        if (areSections)
            addSection(items[i], title, depth);
        else if (areAssignments)
            addValue(items[i], "value").label = titleOf(m_names, items[i]);
        else if (isOneValue(first) && !authoring::isPart(first))
            addValue(items[i], describedKind(first)->fields.front().name).label = title;
        else
            addLink(items[i]);
    }
    if (items.size() > maxListRows)
        add(RowStyle::Index, tr("All %1…").arg(items.size()), first.parent()).attribute = first.name();
    addAdder(first.parent(), first.name());
}

void ElementRows::addText(const Element &element)
{
    FormRow &row = add(RowStyle::Value, tr("Text"), {});
    row.value = trimmed(element.text());
    row.writers = {[target = refTo(element)](const Project &project, const std::string &typed, Writing) {
        const Element holder = authoring::find(project, target);
        authoring::Change change;
        change.add(holder, xml::setText(holder, typed));
        return change;
    }};
}

} // namespace twinlane
