#include "core/authoring/Parts.h"
#include "core/authoring/Systems.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "editor/inspector/Labels.h"
#include "editor/profiles/ProfileForms.h"
#include "editor/profiles/SettingRows.h"
#include "editor/session/Operations.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

using openpass::textIn;
using xml::Element;

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(SystemForm)
};

Element componentNamed(const Element &system, const std::string &id)
{
    for (const Element &component : system.child("components").children("component")) {
        if (textIn(component.child("id")) == id)
            return component;
    }
    return {};
}

void addParameter(SettingRows &rows, const Element &component, const QString &label, xml::Field field)
{
    const std::string key(field.name);
    const Element value = authoring::parameterIn(component, key).child("value");
    if (value.firstChild()) { // A distribution.
        for (const Element &part : value.children())
            rows.addSpot(label + ", " + labelOf(part.name()), {part},
                         xml::fields::number(part.name(), field.quantity));
        return;
    }
    const std::string text = value ? textIn(value) : std::string(field.fallback.value_or(""));
    field.name = {};
    rows.addValue(label, field, text, component,
                  [field, key](const Project &, const Element &own, const std::string &typed) {
                      xml::Field named = field;
                      named.name = key;
                      return authoring::setComponentParameter(own, named, typed);
                  });
}

/// A prioritizer's parameters are the ranks of its inputs, which go by what is wired to them.
void addRanks(SettingRows &rows, const Element &component)
{
    rows.addHeading(Texts::tr("Ranks: the highest wins"));
    for (const Element &target : authoring::enclosing(component, "system").descendants("target")) {
        const std::string input = textIn(target.child("input"));
        if (textIn(target.child("component")) == textIn(component.child("id")))
            addParameter(rows, component, toQt(textIn(target.parent().child("source").child("component"))),
                         xml::fields::integer(input));
    }
}

void addComponent(Form &form, SettingRows &rows, const Element &component)
{
    const std::string name = textIn(component.child("library"));
    form.title = toQt(textIn(component.child("id")));
    form.kind = AgentWords::library(name);
    rows.addValue(Texts::tr("Id"), {}, textIn(component.child("id")), component,
                  [](const Project &, const Element &own, const std::string &id) {
                      return authoring::renameComponent(own, id);
                  });
    if (component.child("library")) {
        FormRow &row = rows.addSpot(Texts::tr("Library"), {component.child("library")});
        for (const agents::Library &library : agents::libraries())
            row.options.append(toQt(library.names.front()));
    }
    rows.addHeading(Texts::tr("Schedule"));
    for (const Element &value : component.child("schedule").children())
        rows.addSpot(value.name() == "offset" ? Texts::tr("Offset, in ms") : labelOf(value.name()), {value});
    if (name == "SignalPrioritizer") {
        addRanks(rows, component);
        return;
    }
    const agents::Library *library = agents::findLibrary(name);
    std::vector<xml::Field> fields = library ? library->parameters : std::vector<xml::Field>();
    for (const Element &parameter : component.child("parameters").children("parameter")) {
        if (const std::string_view key = trimmed(parameter.child("id").text());
            std::ranges::count(fields, key, &xml::Field::name) == 0)
            fields.push_back(xml::fields::text(key));
    }
    if (!fields.empty())
        rows.addHeading(Texts::tr("Parameters"));
    for (const xml::Field &field : fields)
        addParameter(rows, component, labelOf(field.name), field);
}

void addConnection(Form &form, SettingRows &rows, const Element &target)
{
    const Element system = authoring::enclosing(target, "system");
    form.title = Texts::tr("Connection");
    for (const Element &end : {target.parent().child("source"), target}) {
        const Element port = end.child(end == target ? "input" : "output");
        if (!end.child("component") || !port)
            continue;
        rows.addHeading(end == target ? Texts::tr("To") : Texts::tr("From"));
        FormRow &row = rows.addSpot(Texts::tr("Component"), {end.child("component")});
        for (const Element &component : system.child("components").children("component"))
            row.options.append(toQt(textIn(component.child("id"))));
        rows.addSpot(end == target ? Texts::tr("Input") : Texts::tr("Output"), {port});
        if (const Element component = componentNamed(system, textIn(end.child("component"))))
            rows.addLink(AgentWords::library(textIn(component.child("library"))), {}, component);
    }
}

} // namespace

Offers componentAdditionsTo(const Element &system)
{
    Offers offers;
    for (const agents::Library &library : agents::libraries()) {
        const QString name = AgentWords::library(library.names.front());
        offers.push_back(
            {name, [name, kind = &library, target = authoring::refTo(system)](Session &session) {
                 perform(session, Texts::tr("Add %1").arg(name), true, [&](const Project &project) {
                     return authoring::addComponent(project, authoring::find(project, target), *kind);
                 });
             }});
    }
    std::ranges::sort(offers, {}, &Offer::text);
    return offers;
}

Form systemFormFor(const Project &project, const Element &element)
{
    const Element system =
        element.parent() ? authoring::enclosing(element, "system") : element.child("system");
    const Element connection = authoring::enclosing(element, "connection");
    const Element target = authoring::enclosing(element, "target") ? authoring::enclosing(element, "target")
                                                                   : connection.child("target");
    const Element part = connection ? target : authoring::enclosing(element, "component");
    Form form{toQt(element.file().filename().string()), Texts::tr("System")};
    SettingRows rows(project, form);
    if (part) {
        form = {.sources = {part.location()},
                .commands = {"edit.delete"},
                .above = authoring::refTo(system),
                .aboveTitle = form.title};
        for (const Element &inner : part.descendants())
            form.sources.insert(inner.location());
        (connection ? addConnection : addComponent)(form, rows, part);
    } else if (system) {
        form.note = Texts::tr("In the Signal flow tab, click a component or a connection to edit it, and "
                              "drag from an output to an input to connect them.");
        rows.addButton(Texts::tr("+ Component"), componentAdditionsTo(system));
        for (const Element &component : system.child("components").children("component"))
            rows.addLink(toQt(textIn(component.child("id"))),
                         toQt(textIn(component.child("schedule").child("priority"))), component);
        for (const Element &inner : system.descendants())
            form.sources.insert(inner.location());
    }
    return form;
}

} // namespace twinlane
