#include "core/authoring/Values.h"

#include "core/authoring/Parts.h"
#include "core/base/Text.h"
#include "core/openscenario/Expression.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Editing.h"
#include "core/xml/Validity.h"

#include <chrono>

namespace twinlane::authoring {

namespace {

using xml::Element;

/// The parameter's value that gives the expression the wanted value, if the two are linearly related.
std::optional<std::string> solve(const Element &element, std::string_view expression,
                                 const Element &declaration, double wanted)
{
    const auto valueWith = [&](double parameter) -> std::optional<double> {
        try {
            const std::string name(openscenario::parameterName(declaration.value("name")));
            return parseFinite(Surroundings(element, {{name, formatNumber(parameter)}}).resolve(expression));
        } catch (const Refusal &) {
            return std::nullopt;
        }
    };
    const double now = parseFinite(declaration.value("value")).value_or(0.0);
    const std::optional<double> here = valueWith(now);
    const std::optional<double> there = valueWith(now + 1);
    if (!here || !there || *here == *there)
        return std::nullopt;
    // The fewest decimals that do: 50 km/h must come out as 50, not 50.000004.
    for (int decimals = 0; decimals <= 9; ++decimals) {
        std::string text = formatRounded(now + (wanted - *here) / (*there - *here), decimals);
        const std::optional<double> reached = valueWith(parseFinite(text).value_or(now));
        if (reached && std::abs(*reached - wanted) <= 1e-6 && !describe(declaration, "value").check(text))
            return text;
    }
    return std::nullopt;
}

/// As XML Schema spells it: 2025-06-21T12:00:00, perhaps with a fraction and a zone.
bool isDateTime(std::string_view text)
{
    std::string shape;
    for (const char c : text)
        shape += c >= '0' && c <= '9' ? '0' : c;
    if (!shape.starts_with("0000-00-00T00:00:00"))
        return false;
    const auto at = [text](std::size_t from, std::size_t digits) {
        return static_cast<int>(parseFinite(text.substr(from, digits)).value_or(0.0));
    };
    const std::size_t end =
        shape.substr(19).starts_with(".0") ? std::min(shape.find_first_not_of('0', 20), shape.size()) : 19;
    const std::string zone = shape.substr(end);
    const bool hasOffset =
        (zone == "+00:00" || zone == "-00:00") && at(end + 1, 2) < 14 && at(end + 4, 2) < 60;
    return (std::chrono::year(at(0, 4)) / at(5, 2) / at(8, 2)).ok() && at(0, 4) > 0 && at(11, 2) < 24
           && at(14, 2) < 60 && at(17, 2) < 60 && (zone.empty() || zone == "Z" || hasOffset);
}

/// What the standard's schema forbids although Twinlane could read it.
void requireWritable(const Element &element, std::string_view attribute, const std::string &text)
{
    const xml::Field *field =
        isOpenScenario(element) ? openscenario::schema().fieldOf(element, attribute) : nullptr;
    if (!field)
        return;
    const int version = versionOf(element);
    const bool isDate = attribute == "date" || attribute == "dateTime";
    const xml::Choice *choice = field->findChoice(text);
    if (text.starts_with("${") && (version == 0 || isDate || field->type == xml::FieldType::Choice))
        throw Refusal(Message("edit.expression", "OpenSCENARIO 1.%1 allows no expression here"),
                      element.location(), {std::to_string(version)});
    if (choice && choice->versions.since > version)
        throw Refusal(Message("edit.newer-word", "'%1' needs OpenSCENARIO 1.%2"), element.location(),
                      {text, std::to_string(choice->versions.since)});
    if (isDate && !text.starts_with('$') && !isDateTime(text))
        throw Refusal(Message("edit.date", "write the date and time like 2025-06-21T12:00:00"),
                      element.location());
}

/// A file may claim another version only if all that it holds is allowed there.
void requireVersion(const Element &header, const std::string &minor)
{
    const Element root = header.parent();
    const int version = static_cast<int>(parseFinite(minor).value_or(-1));
    if (version < 0 || version > openscenario::newestMinorVersion)
        throw Refusal(Message("edit.version", "Twinlane writes OpenSCENARIO 1.0 to 1.3"), header.location());
    const Problems faults = xml::structuralFaults(root, openscenario::schema(), version);
    if (faults.list().size()
        > xml::structuralFaults(root, openscenario::schema(), versionOf(root)).list().size())
        throw Refusal(Message("edit.other-version", "line %1 does not fit OpenSCENARIO 1.%2"),
                      header.location(), {std::to_string(faults.list().front().where.line), minor});
    for (const Element &element : root.descendants()) {
        for (const auto &[name, text] : element.attributes()) {
            if (version == 0 && text.starts_with("${"))
                throw Refusal(Message("edit.other-version", "line %1 does not fit OpenSCENARIO 1.%2"),
                              header.location(), {std::to_string(element.line()), minor});
        }
    }
}

void requireValid(const Element &element, std::string_view attribute, const std::string &text)
{
    std::optional<Problem> problem;
    try {
        problem = describe(element, attribute).check(Surroundings(element).resolve(text));
    } catch (const Refusal &refusal) {
        problem = refusal.problem();
    }
    if (problem)
        throw Refusal(problem->message, element.location(), problem->arguments);
    requireWritable(element, attribute, text);
    if (element.name() == "FileHeader" && attribute.starts_with("rev"))
        requireVersion(element, attribute == "revMinor" ? text
                                : text == "1"           ? std::to_string(versionOf(element))
                                                        : "");
}

} // namespace

Surroundings::Surroundings(const Element &element, const std::vector<Parameter> &assigned)
    : m_element(element)
{
    std::vector<Element> lineage;
    for (Element next = element; next; next = next.parent())
        lineage.push_back(next);
    m_hasParameters = !lineage.empty() && lineage.back().name() == "OpenSCENARIO";
    for (auto owner = lineage.rbegin(); m_hasParameters && owner != lineage.rend(); ++owner) {
        if (m_scopes.empty() || owner->child("ParameterDeclarations"))
            m_scopes.emplace_back(*owner, m_scopes.empty() ? nullptr : &m_scopes.back(), m_ignored, assigned);
    }
}

std::string Surroundings::resolve(std::string_view text) const
{
    return m_hasParameters ? m_scopes.back().resolve(text) : std::string(text);
}

std::string Surroundings::resolveOrKeep(std::string_view text) const
{
    return m_hasParameters ? m_scopes.back().resolveOrKeep(text) : std::string(text);
}

std::vector<Element> Surroundings::declarationsIn(std::string_view text) const
{
    std::vector<Element> declarations;
    while (m_hasParameters && text.starts_with('$')) {
        const std::string name(text.substr(1, openscenario::parameterNameLength(text.substr(1))));
        Element found;
        for (Element owner = m_element; owner && !found; owner = owner.parent()) {
            const Element list = owner.child("ParameterDeclarations");
            found = list.child("ParameterDeclaration", "name", name);
            found = found ? found : list.child("ParameterDeclaration", "name", '$' + name);
        }
        if (found && std::ranges::count(declarations, found) == 0)
            declarations.push_back(found);
        text.remove_prefix(std::min(text.find('$', 1), text.size()));
    }
    return declarations;
}

xml::Field describe(const Element &element, std::string_view attribute)
{
    const bool isParameter = element.name() == "ParameterDeclaration";
    if ((isParameter || element.name() == "VariableDeclaration") && attribute == "value") {
        const std::string_view key = isParameter ? "parameterType" : "variableType";
        const xml::Choice *type =
            openscenario::schema().fieldOf(element, key)->findChoice(element.value(key));
        return openscenario::valueField(static_cast<openscenario::ParameterType>(type ? type->value : 0));
    }
    const xml::Field *described = schemaOf(element).fieldOf(element, attribute);
    xml::Field field = described ? *described : xml::fields::text(attribute).optional();
    if (field.quantityIn)
        field.quantity = field.quantityIn(element);
    return field;
}

Change setText(const Element &element, std::string_view attribute, const std::string &text)
{
    if (attribute.starts_with("xmlns"))
        throw Refusal(Message("edit.namespace", "a namespace can be changed only in the source"),
                      element.location());
    Change change;
    const xml::Field field = describe(element, attribute);
    if (text.empty() && !field.isDemandedIn(versionOf(element)) && !field.required
        && field.type != xml::FieldType::Text) {
        change.add(element, xml::removeAttribute(element, attribute));
    } else {
        requireValid(element, attribute, text);
        change.add(element, xml::setAttribute(element, attribute, text));
    }
    return change;
}

Change setValue(const Element &element, std::string_view attribute, const std::string &value)
{
    const Element declaration = governingParameter(element, attribute);
    if (!declaration || value.empty())
        return setText(element, attribute, value);
    requireValid(element, attribute, value);
    std::optional<std::string> solution = value;
    if (const std::string_view text = element.value(attribute); text.starts_with("${")) {
        const std::optional<double> wanted = parseFinite(value);
        solution = wanted ? solve(element, text, declaration, *wanted) : std::nullopt;
    }
    return solution ? setText(declaration, "value", *solution) : setText(element, attribute, value);
}

Element governingParameter(const Element &element, std::string_view attribute)
{
    const std::vector<Element> used = Surroundings(element).declarationsIn(element.value(attribute));
    return used.size() == 1 && !used.front().value("value").starts_with('$') ? used.front() : Element();
}

} // namespace twinlane::authoring
