#include "core/authoring/Parameters.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Renaming.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Editing.h"
#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

namespace {

using xml::Element;

std::string valueIn(const Element &element, std::string_view attribute)
{
    return std::string(
        element.attribute(attribute).value_or(describe(element, attribute).fallback.value_or("")));
}

/// "Cut in" becomes "CutIn".
std::string asWord(std::string_view text)
{
    std::string word;
    bool begins = true;
    for (const char c : text) {
        const bool isLower = c >= 'a' && c <= 'z';
        const bool isKept = isLower || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9' && !word.empty());
        if (isKept)
            word += begins && isLower ? static_cast<char>(c - 'a' + 'A') : c;
        begins = !isKept;
    }
    return word;
}

/// What an attribute that is only called "value" stands for.
std::string_view meaningOf(const Element &element, const xml::Field &field)
{
    using enum xml::Quantity;
    if (field.name != "value")
        return field.name;
    switch (field.quantity) {
    case Speed:
    case LateralSpeed:
        return "Speed";
    case Length:
        return "Distance";
    case Duration:
        return element.name().ends_with("Dynamics") ? "Duration" : "Time";
    case Acceleration:
        return "Acceleration";
    default:
        return field.name;
    }
}

/// The descriptions of the attributes that are just this parameter.
std::vector<xml::Field> directUses(const Element &declaration)
{
    const Element owner = declaration.parent().parent();
    const std::string use = '$' + std::string(openscenario::parameterName(declaration.value("name")));
    std::vector<xml::Field> fields;
    const std::string_view text = owner ? owner.source() : std::string_view();
    for (std::size_t at = text.find(use); at != std::string_view::npos; at = text.find(use, at + 1)) {
        const Element user = xml::elementAt(owner, owner.begin() + at);
        for (const auto &[attribute, value] : user.attributes()) {
            if (value == use && describe(user, attribute).quantity != xml::Quantity::None)
                fields.push_back(describe(user, attribute));
        }
    }
    return fields;
}

} // namespace

bool canBecomeParameter(const Element &element, std::string_view attribute)
{
    const xml::Field field = describe(element, attribute);
    return isOpenScenario(element) && openscenario::schema().fieldOf(element, attribute)
           && !element.value(attribute).starts_with('$') && (element.attribute(attribute) || field.fallback)
           && field.declares == xml::Reference::None && field.reference != xml::Reference::Parameter
           && !enclosing(element, "FileHeader") && !enclosing(element, "ParameterDeclarations");
}

std::string parameterNameFor(const Project &project, const Element &element, std::string_view attribute)
{
    const Names names(project);
    const Element block = enclosing(element, "Private");
    const std::string_view owner =
        block ? names.holderOf({block, "entityRef"}).text() : names.nameOf(partAround(element));
    const std::string wanted = asWord(owner) + asWord(meaningOf(element, describe(element, attribute)));
    return freeName(names.taken(element, xml::Reference::Parameter), wanted.empty() ? "Parameter" : wanted);
}

Change makeParameter(const Project &project, const Element &element, std::string_view attribute,
                     const std::string &name)
{
    requireUsableName(xml::Reference::Parameter, name, element.location());
    const Element owner = entryAround(element) ? entryAround(element) : rootOf(element);
    const Names names(project);
    for (const Element &visible :
         names.candidates(element.child("ParameterDeclarations") ? element : element.parent(),
                          xml::Reference::Parameter)) {
        if (names.nameOf(visible) == name)
            throw Refusal(Message("edit.name-taken", "something else is called '%1' already"),
                          element.location(), {name});
    }
    const xml::FieldType type = describe(element, attribute).type;
    const char *spelling = type == xml::FieldType::Number    ? "double"
                           : type == xml::FieldType::Integer ? (versionOf(element) >= 2 ? "int" : "integer")
                           : type == xml::FieldType::Boolean ? "boolean"
                                                             : "string";
    const xml::NewElement declaration{
        "ParameterDeclaration",
        {{"name", name}, {"parameterType", spelling}, {"value", valueIn(element, attribute)}}};
    const Element list = owner.child("ParameterDeclarations");
    Change change;
    change.add(element, xml::setAttribute(element, attribute, '$' + name));
    change.add(owner, list ? xml::insertChild(list, declaration, openscenario::schema())
                           : xml::insertChild(owner, xml::nested({"ParameterDeclarations"}, declaration),
                                              openscenario::schema()));
    return change;
}

std::vector<std::string> parametersFor(const Project &project, const Element &element,
                                       std::string_view attribute)
{
    const Names names(project);
    const Surroundings surroundings(element);
    const xml::Field field = describe(element, attribute);
    std::vector<std::string> fitting;
    for (const Element &declaration :
         names.candidates(element.child("ParameterDeclarations") ? element : element.parent(),
                          xml::Reference::Parameter)) {
        const std::string name(names.nameOf(declaration));
        const bool isText = describe(declaration, "value").type == xml::FieldType::Text;
        if (!field.check(surroundings.resolveOrKeep('$' + name))
            && (isText || field.reference != xml::Reference::Entity)
            && std::ranges::count(fitting, name) == 0)
            fitting.push_back(name);
    }
    return fitting;
}

xml::Field describeParameter(const Element &declaration)
{
    xml::Field field = describe(declaration, "value");
    const std::vector<xml::Field> uses = directUses(declaration);
    if (field.type == xml::FieldType::Number && !uses.empty()
        && std::ranges::all_of(uses,
                               [&](const xml::Field &use) { return use.quantity == uses.front().quantity; }))
        field.quantity = uses.front().quantity;
    return field;
}

std::pair<double, double> limitsOf(const Element &declaration)
{
    // Any one group may hold, and all of a group's constraints must.
    const std::vector<Element> groups = declaration.children("ConstraintGroup");
    std::pair limits = groups.empty() ? std::pair(-infinity, infinity) : std::pair(infinity, -infinity);
    for (const Element &group : groups) {
        std::pair own(-infinity, infinity);
        for (const Element &constraint : group.children("ValueConstraint")) {
            const std::string_view rule = constraint.value("rule");
            const std::string_view text = constraint.value("value");
            const std::optional<double> bound = parseFinite(
                text.starts_with('$') ? Surroundings(constraint).resolveOrKeep(text) : std::string(text));
            const double margin = rule.ends_with("Than") ? 1e-3 : 0.0;
            if (bound && (rule.starts_with("greater") || rule == "equalTo"))
                own.first = std::max(own.first, *bound + margin);
            if (bound && (rule.starts_with("less") || rule == "equalTo"))
                own.second = std::min(own.second, *bound - margin);
        }
        limits = {std::min(limits.first, own.first), std::max(limits.second, own.second)};
    }
    std::vector<xml::Field> uses = directUses(declaration);
    uses.push_back(describe(declaration, "value"));
    if (std::ranges::any_of(uses, [](const xml::Field &use) { return use.min >= 0; }))
        limits.first = std::max(limits.first, 0.0);
    return limits;
}

} // namespace twinlane::authoring
