#include "core/authoring/Systems.h"

#include "core/agents/SystemChecks.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/ProfileParts.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadCatalog.h"
#include "core/openscenario/Origins.h"
#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

using openpass::textIn;
using xml::Element;
using xml::Tree;

namespace {

Tree leaf(std::string name, std::string_view text)
{
    return {std::move(name), {}, {}, std::string(text)};
}

std::string_view textOf(const Tree &parent, std::string_view name)
{
    return trimmed(xml::childOf(parent, name).text);
}

Tree &listIn(Tree &parent, const std::string &name)
{
    Tree *known = xml::findChild(parent, name);
    return known ? *known : parent.children.emplace_back(Tree{name});
}

Tree parameterOf(const xml::Field &field, const std::string &text)
{
    return {"parameter",
            {},
            {leaf("id", field.name),
             leaf("type", asciiLowercase(settingTagOf(field))),
             {"unit"},
             leaf("value", text)}};
}

System systemOf(const Element &system)
{
    Problems ignored;
    return openpass::readSystem(system, ignored);
}

/// Removes the targets that `isDoomed` picks, given their connection, and the connections that have none
/// left.
void dropTargets(Tree &system, const std::function<bool(const Tree &, const Tree &)> &isDoomed)
{
    std::vector<Tree> &connections = listIn(system, "connections").children;
    for (auto connection = connections.begin(); connection != connections.end();) {
        const Tree whole = *connection;
        const bool hasLost =
            std::erase_if(connection->children,
                          [&](const Tree &end) { return end.name == "target" && isDoomed(whole, end); })
            > 0;
        connection = hasLost && !xml::findChild(*connection, "target") ? connections.erase(connection)
                                                                       : std::next(connection);
    }
}

void rankFirst(Tree &system, const System &model, const System::Port &input)
{
    const System::Component &prioritizer = *model.find(input.component);
    const std::string key = std::to_string(input.number);
    if (prioritizer.library != "SignalPrioritizer" || prioritizer.settings.find(key))
        return;
    double highest = 0.0;
    for (const Setting &setting : prioritizer.settings.all)
        highest = std::max(highest, prioritizer.settings.number(setting.key, 0.0));
    for (Tree *component : xml::childrenOf(listIn(system, "components"), "component")) {
        if (textOf(*component, "id") == input.component)
            listIn(*component, "parameters")
                .children.push_back(parameterOf(xml::fields::integer(key), formatRounded(highest + 100, 0)));
    }
}

} // namespace

Addition addComponent(const Project &project, const Element &system, const agents::Library &library)
{
    constexpr std::array priorities{100, 398, 50, 310, 50, 250, 250, 50}; // By Role.
    std::set<std::string> taken;
    for (const System::Component &component : systemOf(system).components)
        taken.insert(component.id);
    const Tree schedule{
        "schedule",
        {},
        {leaf("priority", std::to_string(priorities.at(static_cast<std::size_t>(library.role)))),
         leaf("offset", "0"), leaf("cycle", "100"), leaf("response", "0")}};
    const bool isAssistant = library.role == agents::Role::Comfort || library.role == agents::Role::Safety;
    const Tree component{
        "component",
        {},
        {leaf("id", freeName(taken, isAssistant ? library.profileType() : library.names.front())),
         leaf("library", library.names.front()),
         schedule,
         {"parameters"}}};
    Change change =
        rewritten(system, [&](Tree &tree) { listIn(tree, "components").children.push_back(component); });

    DocumentSet after = project.documents;
    apply(change, after);
    const Element grown = xml::findElement(after.root(system.file()), xml::pathOf(system));
    return {std::move(change), {refTo(grown.child("components").children().back())}};
}

Change renameComponent(const Element &component, const std::string &id)
{
    const Element system = enclosing(component, "system");
    const std::string old = textIn(component.child("id"));
    if (id == old)
        return {};
    if (trimmed(id) != id || id.empty() || systemOf(system).find(id) || !component.child("id"))
        throw Refusal(Message("system.bad-id",
                              "the id '%1' is empty, has spaces at its ends, or is another component's"),
                      component.location(), {id});
    Change change = setSpot({component.child("id")}, id);
    for (const Element &end : system.child("connections").descendants("component")) {
        if (textIn(end) == old)
            change.add(setSpot({end}, id));
    }
    return change;
}

Change removeComponent(const Element &component)
{
    const std::string id = textIn(component.child("id"));
    Change change = removePart(component);
    change.add(rewritten(enclosing(component, "system"), [&](Tree &system) {
        dropTargets(system, [&](const Tree &connection, const Tree &target) {
            return textOf(target, "component") == id
                   || textOf(xml::childOf(connection, "source"), "component") == id;
        });
    }));
    return change;
}

Element parameterIn(const Element &component, std::string_view id)
{
    for (const Element &parameter : component.child("parameters").children("parameter")) {
        if (textIn(parameter.child("id")) == id)
            return parameter;
    }
    return {};
}

Change setComponentParameter(const Element &component, const xml::Field &field, const std::string &text)
{
    const Element old = parameterIn(component, field.name);
    if (text.empty())
        return old ? removePart(old) : Change();
    requireAllowed(field, text, component);
    if (old)
        return rewritten(old, [&](Tree &tree) { listIn(tree, "value") = leaf("value", text); });
    return rewritten(component, [&](Tree &tree) {
        listIn(tree, "parameters").children.push_back(parameterOf(field, text));
    });
}

Change connect(const Element &system, const System::Port &from, const System::Port &to)
{
    System model = systemOf(system);
    if (std::ranges::any_of(model.wires,
                            [&](const System::Wire &wire) { return wire.from == from && wire.to == to; }))
        return {};
    std::erase_if(model.wires, [&](const System::Wire &wire) { return wire.to == to; });
    if (const std::optional<Problem> fault = agents::faultOf(model, {from, to, originOf(system)}))
        throw Refusal(*fault);

    const Tree target{
        "target", {}, {leaf("component", to.component), leaf("input", std::to_string(to.number))}};
    return rewritten(system, [&](Tree &tree) {
        dropTargets(tree, [&](const Tree &, const Tree &old) {
            return textOf(old, "component") == to.component
                   && textOf(old, "input") == std::to_string(to.number);
        });
        rankFirst(tree, model, to);
        std::vector<Tree> &connections = listIn(tree, "connections").children;
        double highest = -1.0;
        for (Tree &connection : connections) {
            const Tree &source = xml::childOf(connection, "source");
            if (textOf(source, "component") == from.component
                && textOf(source, "output") == std::to_string(from.number)) {
                connection.children.push_back(target);
                return;
            }
            highest = std::max(highest, parseFinite(textOf(connection, "id")).value_or(-1.0));
        }
        const Tree source{
            "source", {}, {leaf("component", from.component), leaf("output", std::to_string(from.number))}};
        connections.push_back(
            {"connection", {}, {leaf("id", formatRounded(highest + 1, 0)), source, target}});
    });
}

Change disconnect(const Element &target)
{
    return removePart(target.parent().children("target").size() > 1 ? target : target.parent());
}

} // namespace twinlane::authoring
