#include "core/authoring/Names.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Parts.h"
#include "core/base/Text.h"
#include "core/openscenario/Expression.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/Scope.h"

namespace twinlane::authoring {

namespace {

using openscenario::parameterName;
using xml::Element;
using xml::Reference;

constexpr int maxHops = 16; // From parameter to parameter. A cycle ends here.

void append(std::vector<Element> &all, const std::vector<Element> &more)
{
    all.insert(all.end(), more.begin(), more.end());
}

std::vector<Element> declarationsOf(const Element &owner)
{
    return owner.child("ParameterDeclarations").children("ParameterDeclaration");
}

/// An entry sees the parameters around the reference to it, too.
std::vector<Element> parametersAt(const Element &element, const Element &via)
{
    std::vector<Element> found;
    for (const Element &start : {element, via}) {
        for (Element owner = start; owner; owner = owner.parent())
            append(found, declarationsOf(owner));
    }
    return found;
}

Element parameter(const Element &element, std::string_view name, const Element &via)
{
    for (const Element &declaration : parametersAt(element, via)) {
        if (declaration != element && parameterName(declaration.value("name")) == name)
            return declaration;
    }
    return {};
}

/// How small the smallest element around both is.
std::size_t distance(const Element &a, const Element &b)
{
    Element around = a;
    while (around && !contains(around, b))
        around = around.parent();
    return around ? around.source().size() : std::numeric_limits<std::size_t>::max();
}

} // namespace

Names::Names(const Project &project)
    : m_project(project), m_scenario(project.documents.root(project.scenarioFile))
{
    for (const Element &element : m_scenario.child("Entities").descendants()) {
        if (element.attribute("name") && kindOf(element) == Reference::Entity)
            m_entities.push_back(element);
    }
    m_story = m_scenario.child("Storyboard").children("Story");
    for (std::size_t i = 0; i < m_story.size(); ++i) {
        for (const Element &child : m_story[i].children()) {
            const Element part = child.name() == "CatalogReference" ? entryOf(child) : child;
            if (part.attribute("name") && (part == child || std::ranges::count(m_story, part) == 0))
                m_story.push_back(part);
        }
    }
}

Reference Names::kindOf(const Element &declaration)
{
    const xml::Field *name = openscenario::schema().fieldOf(declaration, "name");
    return name && declaration.attribute("name") ? name->declares : Reference::None;
}

std::string_view Names::nameOf(const Element &declaration) const
{
    return declaration.name() == "ParameterDeclaration" ? parameterName(declaration.value("name"))
                                                        : holderOf({declaration, "name"}).text();
}

Attribute Names::holderOf(Attribute attribute, const Element &via) const
{
    for (int hop = 0; hop < maxHops && attribute.text().starts_with('$'); ++hop) {
        const std::string_view name = attribute.text().substr(1);
        const Element declaration = parameter(attribute.element, name, via);
        if (!declaration)
            break;
        attribute = {declaration, "value"};
        if (!via || declaration.parent().parent() != entryOf(via))
            continue;
        for (const Element &assignment : via.child("ParameterAssignments").children()) {
            if (parameterName(assignment.value("parameterRef")) == name)
                attribute = {assignment, "value"};
        }
    }
    return attribute;
}

Element Names::entryOf(const Element &reference, const Element &via) const
{
    return m_project.catalogs.find(std::string(holderOf({reference, "catalogName"}, via).text()),
                                   std::string(holderOf({reference, "entryName"}, via).text()));
}

std::vector<Element> Names::entriesFor(std::string_view parentName) const
{
    // Of the two kinds of <Trailer>, only the inner one can hold a reference.
    const xml::ElementKind *kind = openscenario::schema().kindIn("Trailer", parentName);
    std::vector<Element> entries;
    for (const Element &catalog : kind ? catalogsOf(m_project) : std::vector<Element>()) {
        std::ranges::copy_if(catalog.children(), std::back_inserter(entries),
                             [kind](const Element &entry) { return kind->slotOf(entry.name()) != nullptr; });
    }
    return entries;
}

std::vector<Element> Names::candidates(const Element &element, Reference kind, const Element &via) const
{
    const Element signalControllers = m_scenario.child("RoadNetwork").child("TrafficSignals");
    std::vector<Element> found;
    switch (kind) {
    case Reference::Entity:
        return m_entities;
    case Reference::Variable:
        return m_scenario.child("VariableDeclarations").children();
    case Reference::Monitor:
        return m_scenario.child("MonitorDeclarations").children();
    case Reference::SignalController:
        return signalControllers.children();
    case Reference::SignalPhase:
        return named(signalControllers.children(),
                     holderOf({element, "trafficSignalControllerRef"}, via).text())
            .children("Phase");
    case Reference::StoryElement:
        return storyElementsFor(element, via, {});
    case Reference::Controller:
        return controllersFor(element);
    case Reference::Parameter:
        return element.name() == "ParameterAssignment"
                   ? declarationsOf(entryOf(element.parent().parent(), via))
                   : parametersAt(element, via);
    case Reference::Catalog:
        for (const Element &entry : entriesFor(element.parent().name())) {
            if (found.empty() || found.back() != entry.parent())
                found.push_back(entry.parent());
        }
        return found;
    case Reference::CatalogEntry:
        found = entriesFor(element.parent().name());
        std::erase_if(found, [this, catalog = std::string(holderOf({element, "catalogName"}, via).text())](
                                 const Element &entry) {
            return m_project.catalogs.find(catalog, std::string(entry.value("name"))) != entry;
        });
        return found;
    default:
        return found;
    }
}

std::vector<Link> Names::linksFrom(const Element &element, const Element &via) const
{
    std::vector<Link> links;
    const xml::ElementKind *kind = openscenario::schema().kindOf(element);
    for (const auto &[attribute, text] : element.attributes()) {
        const Attribute from{element, attribute};
        const bool isDeclaredName = attribute == "name" && element.name() == "ParameterDeclaration";
        const xml::Field *field = kind ? kind->field(attribute) : nullptr;
        const Reference reference = field ? field->reference : Reference::None;
        // Old files write a '$' before the names of parameters that they declare or refer to.
        const bool substitutes =
            text.starts_with('$') && !isDeclaredName && reference != Reference::Parameter;
        for (std::size_t at = 0; substitutes && at < text.size(); at = text.find('$', at + 1)) {
            const std::string_view name =
                text.substr(at + 1, openscenario::parameterNameLength(text.substr(at + 1)));
            if (!name.empty())
                links.push_back({from, Reference::Parameter, from, at + 1, name, true,
                                 parameter(element, name, via), via});
        }
        addReference(from, reference, via, links);
    }
    return links;
}

std::vector<Link> Names::linksWithin(const Element &element, const Element &via) const
{
    std::vector<Link> links;
    std::vector<Element> roots{element};
    std::vector<Element> vias{via};
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const Element through = vias[i];
        std::vector<Element> all = roots[i].descendants();
        all.insert(all.begin(), roots[i]);
        for (const Element &part : all) {
            std::ranges::move(linksFrom(part, through), std::back_inserter(links));
            const Element entry = part.name() == "CatalogReference" ? entryOf(part, through) : Element();
            // Within entries, each other entry is followed once, so that those that use each other end.
            if (entry && !entryAround(element) && (!through || std::ranges::count(roots, entry) == 0)) {
                roots.push_back(entry);
                vias.push_back(through ? through : part);
            }
        }
    }
    return links;
}

std::vector<Link> Names::links() const
{
    std::vector<Link> links = m_scenario ? linksWithin(m_scenario) : std::vector<Link>();
    const Element main = m_project.documents.root(m_project.mainFile);
    for (const auto &[list, item] :
         {std::pair("Traffic", "Focus"), {"Profiles", "Assign"}, {"Robots", "Robot"}}) {
        for (const Element &element : main.child(list).children(item))
            addReference({element, "entity"}, Reference::Entity, {}, links);
    }
    if (main.child("Study").attribute("entity"))
        addReference({main.child("Study"), "entity"}, Reference::Entity, {}, links);
    for (const Element &element : main.child("Study").descendants()) {
        const Attribute from{element, element.attribute("parameterName") ? "parameterName" : "parameterRef"};
        if (const Element declaration = named(declarationsOf(m_scenario), from.text()))
            links.push_back({from, Reference::Parameter, from, 0, from.text(), false, declaration});
    }
    // An entry by itself knows nothing of the scenario.
    for (const Element &catalog : catalogsOf(m_project)) {
        for (const Element &entry : catalog.children())
            std::ranges::copy_if(linksWithin(entry), std::back_inserter(links), [this](const Link &link) {
                return link.target && !contains(m_scenario, link.target);
            });
    }
    return links;
}

std::vector<Element> Names::usesOf(const Element &entry) const
{
    std::vector<Element> uses = m_scenario.descendants("CatalogReference");
    std::erase_if(uses, [&](const Element &reference) { return entryOf(reference) != entry; });
    return uses;
}

std::set<std::string> Names::taken(const Element &parent, Reference kind) const
{
    const bool isLocal =
        kind == Reference::SignalPhase || (kind == Reference::CatalogEntry && parent.name() == "Catalog");
    std::set<std::string> names;
    for (const Element &element : isLocal ? parent.children() : rootOf(parent).descendants()) {
        if (element.attribute("name") && (isLocal || kindOf(element) == kind))
            names.emplace(nameOf(element));
    }
    return names;
}

std::vector<Element> Names::storyElementsFor(const Element &condition, const Element &via,
                                             std::optional<std::string_view> name) const
{
    const std::string level = asciiLowercase(holderOf({condition, "storyboardElementType"}, via).text());
    std::vector<Element> found;
    const auto fits = [&](const Element &element) {
        return element.name().size() == level.size() && (!name || nameOf(element) == *name)
               && asciiLowercase(element.name()) == level;
    };
    std::ranges::copy_if(m_story, std::back_inserter(found), fits);
    if (const Element entry = entryAround(condition); entry && std::ranges::count(m_story, entry) == 0) {
        std::vector<Element> own{entry};
        append(own, entry.descendants());
        std::ranges::copy_if(own, std::back_inserter(found), fits);
    }
    std::ranges::stable_sort(found, {}, [&](const Element &element) { return distance(condition, element); });
    return found;
}

/// From version 1.3 on, a controller goes by the name of its <ObjectController>.
std::vector<Element> Names::controllersFor(const Element &action) const
{
    std::vector<Element> found;
    const bool byHolder = !action.attribute("controllerRef") && versionOf(action) >= 3;
    for (const Element &holder : m_scenario.descendants()) {
        if (holder.name() != "ObjectController" && holder.name() != "AssignControllerAction")
            continue;
        const Element reference = holder.child("CatalogReference");
        const Element controller = byHolder && holder.attribute("name") ? holder
                                   : reference                          ? entryOf(reference)
                                                                        : holder.child("Controller");
        if (controller)
            found.push_back(controller);
    }
    return found;
}

Element Names::named(const std::vector<Element> &elements, std::string_view name) const
{
    const auto found =
        std::ranges::find(elements, name, [this](const Element &element) { return nameOf(element); });
    return found == elements.end() ? Element() : *found;
}

/// "Story::Act::Event" names each of the three.
void Names::addStoryLinks(const Link &whole, std::vector<Link> &links) const
{
    std::vector<Link> steps;
    for (std::size_t at = 0; at <= whole.name.size(); at += steps.back().name.size() + 2) {
        steps.push_back(whole);
        steps.back().at = at;
        steps.back().name = whole.name.substr(at, whole.name.find("::", at) - at);
    }
    for (const Element &candidate : storyElementsFor(whole.from.element, whole.via, steps.back().name)) {
        Element next = candidate;
        auto step = steps.rbegin();
        while (next && step != steps.rend()) {
            if (isPart(next) && next.attribute("name") && nameOf(next) == step->name)
                (step++)->target = next;
            const std::vector<Element> uses =
                next.parent().name() == "Catalog" ? usesOf(next) : std::vector<Element>();
            next = uses.empty() ? next.parent() : uses.front();
        }
        if (step == steps.rend()) {
            links.insert(links.end(), steps.begin(), steps.end());
            return;
        }
    }
    links.push_back(whole);
}

void Names::addReference(const Attribute &from, Reference kind, const Element &via,
                         std::vector<Link> &links) const
{
    using enum Reference;
    if (kind == None || kind == Road || kind == Signal || kind == File || kind == Folder || kind == Traffic)
        return; // Nothing in a scenario declares these.
    Link link{from, kind, kind == Parameter ? from : holderOf(from, via)};
    link.name = kind == Parameter ? parameterName(from.text()) : link.holder.text();
    link.at = link.holder.text().size() - link.name.size();
    link.via = via;
    if (link.name.starts_with('$'))
        return; // It is computed.
    if (kind == StoryElement) {
        addStoryLinks(link, links);
        return;
    }
    link.target = kind == CatalogEntry ? entryOf(from.element, via)
                  : kind == Catalog    ? entryOf(from.element, via).parent()
                                       : named(candidates(from.element, kind, via), link.name);
    if (kind != Catalog || link.target.value("name") == link.name) // It may go by its file's name instead.
        links.push_back(link);
}

std::string freeName(const std::set<std::string> &taken, std::string_view wanted)
{
    const std::string stem(wanted.substr(0, wanted.find_last_not_of("0123456789") + 1));
    std::string name(wanted);
    for (int number = 2; taken.contains(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

} // namespace twinlane::authoring
