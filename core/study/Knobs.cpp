#include "core/study/Knobs.h"

#include "core/authoring/Parameters.h"
#include "core/authoring/ProfileParts.h"
#include "core/openpass/Directory.h"
#include "core/openpass/SettingFields.h"
#include "core/openscenario/Scope.h"
#include "core/xml/ElementPath.h"

#include <map>

namespace twinlane::study {

namespace {

using authoring::Change;
using xml::Element;

/// An attribute of an element that no other knob moves.
Knob attributeKnob(std::string name, xml::Field field, const Element &element, std::string_view attribute)
{
    std::string value(element.attribute(attribute).value_or(field.fallback.value_or("")));
    return {std::move(name), std::move(field), std::move(value),
            [target = authoring::refTo(element), attribute](const DocumentSet &documents,
                                                            const std::string &text) {
                const Element found = xml::findElement(documents.root(target.file), target.path);
                if (!found)
                    throw Refusal(Message("study.gone", "what the study has varied is no longer there"),
                                  {target.file});
                Change change;
                change.add(found, xml::setAttribute(found, attribute, text));
                return change;
            }};
}

Element profileIn(const DocumentSet &documents, const Path &catalog, const openpass::ProfileName &name)
{
    for (const openpass::ProfileEntry &entry : openpass::profilesIn(documents.root(catalog))) {
        if (entry.type == name.type && entry.name == name.name)
            return entry.element;
    }
    return {};
}

void addProfile(const openpass::ProfileEntry &entry, std::vector<Knob> &knobs)
{
    const std::string stem = entry.type + '/' + entry.name + '/';
    const auto locate = [catalog = entry.element.file(),
                         name = openpass::ProfileName{entry.type, entry.name}](const DocumentSet &documents) {
        return profileIn(documents, catalog, name);
    };
    for (const Element &fitting : entry.element.child("Components").children("Component")) {
        const std::string type(fitting.value("Type"));
        knobs.push_back({stem + type, xml::fields::boolean("fitted"), "true",
                         [locate, type](const DocumentSet &documents, const std::string &text) {
                             const Element own =
                                 locate(documents).child("Components").child("Component", "Type", type);
                             return xml::parseBoolean(text).value_or(true)
                                        ? authoring::normalise(openpass::sharesOf(own.child("Profiles")))
                                        : authoring::removePart(own);
                         }});
    }
    if (entry.type == "Agent" || entry.type == "Vehicle")
        return;
    for (const xml::Field &field : openpass::settingFieldsOf(entry.element)) {
        const Element setting = authoring::settingIn(entry.element, field.name);
        if (field.type != xml::FieldType::Text)
            knobs.push_back({stem + std::string(field.name), field,
                             std::string(setting ? setting.value("Value") : field.fallback.value_or("")),
                             [locate, field](const DocumentSet &documents, const std::string &text) {
                                 return authoring::setPlainSetting(locate(documents), field, text);
                             }});
    }
}

void addAttributes(const std::string &stem, const Element &element, std::vector<Knob> &knobs)
{
    const xml::ElementKind *kind = element ? projectSchema().kindOf(element) : nullptr;
    for (std::size_t i = 0; kind && i < kind->fields.size(); ++i) {
        if (const xml::Field &field = kind->fields[i]; field.type != xml::FieldType::Text)
            knobs.push_back(attributeKnob(stem + std::string(field.name), field, element, field.name));
    }
}

} // namespace

std::string_view Knob::unit() const
{
    using enum xml::Quantity;
    static const std::map<xml::Quantity, std::string_view> units{
        {Length, "m"},          {Duration, "s"},    {Speed, "m/s"},     {LateralSpeed, "m/s"},
        {Acceleration, "m/s²"}, {Angle, "rad"},     {Curvature, "/m"},  {Mass, "kg"},
        {Jerk, "m/s³"},         {Frequency, "/s"},  {Temperature, "K"}, {Pressure, "Pa"},
        {Illuminance, "lx"},    {Rainfall, "mm/h"}, {Torque, "N·m"}};
    return units.contains(field.quantity) ? units.at(field.quantity) : std::string_view();
}

std::vector<Knob> knobsOf(const Project &project)
{
    std::vector<Knob> knobs;
    for (const Element &declaration : project.documents.root(project.scenarioFile)
                                          .child("ParameterDeclarations")
                                          .children("ParameterDeclaration"))
        knobs.push_back(attributeKnob(std::string(openscenario::parameterName(declaration.value("name"))),
                                      authoring::describeParameter(declaration), declaration, "value"));
    for (const openpass::ProfileEntry &entry :
         openpass::profilesIn(project.documents.root(project.profilesFile)))
        addProfile(entry, knobs);
    const Element root = project.documents.root(project.mainFile);
    for (const Element &profile : root.child("Robots").children("RobotProfile")) {
        const std::string stem = "Robot/" + std::string(profile.value("name")) + '/';
        addAttributes(stem, profile, knobs);
        for (const Element &part : profile.children())
            addAttributes(stem + std::string(part.name()) + '.', part, knobs);
    }
    addAttributes("Traffic/", root.child("Traffic"), knobs);
    return knobs;
}

} // namespace twinlane::study
