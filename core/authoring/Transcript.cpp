#include "core/authoring/Transcript.h"

#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Blank.h"

namespace twinlane::authoring {

namespace {

using openscenario::schema;
using xml::Element;
using xml::NewElement;

/// Attributes that a later version renamed, with the same unit: the old name and the new.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> respellings{
    {{"curvatureDot", "curvaturePrime"},
     {"velocity", "speed"},
     {"height", "altitude"},
     {"intensity", "illuminance"}}};

/// The trigger that an absent one stands for, where the version demands one.
NewElement atOnce(int version)
{
    const NewElement time{
        "SimulationTimeCondition",
        {{"value", version == 0 ? "-1" : "0"}, {"rule", version == 0 ? "greaterThan" : "greaterOrEqual"}}};
    return xml::nested({"StartTrigger", "ConditionGroup"},
                       {"Condition",
                        {{"name", "At once"}, {"delay", "0"}, {"conditionEdge", "none"}},
                        {xml::nested({"ByValueCondition"}, time)}});
}

bool knows(const xml::Slot *slot, std::string_view name, int version)
{
    return slot && slot->find(name) && slot->find(name)->versions.since <= version;
}

} // namespace

Transcript::Transcript(const Names &source, int version, Problems &remarks)
    : m_source(source), m_version(version), m_remarks(remarks)
{
}

void Transcript::rewrite(const Attribute &attribute, std::string text)
{
    m_texts[{attribute.element.identity(), std::string(attribute.name)}] = std::move(text);
}

std::string Transcript::textOf(const Attribute &attribute) const
{
    const auto found = m_texts.find({attribute.element.identity(), std::string(attribute.name)});
    return found == m_texts.end() ? std::string(attribute.text()) : found->second;
}

NewElement Transcript::of(const Element &element, std::string_view parentName)
{
    if (m_detached.contains(element.identity()))
        return entryFor(element, parentName);
    const xml::ElementKind &kind = *schema().kindIn(parentName, element.name());
    NewElement copy{.name = std::string(element.name()),
                    .text = std::string(kind.holdsText ? element.text() : "")};
    addAttributes(element, kind, copy);
    addChildren(element, kind, copy);
    return copy;
}

NewElement Transcript::entryFor(const Element &reference, std::string_view parentName)
{
    const Element entry = m_source.entryOf(reference);
    const xml::ElementKind *host = schema().kindIn("Trailer", parentName);
    if (!host || !host->slotOf(entry.name()))
        leaveOut(reference, entry.name(), true);
    const auto texts = m_texts; // Other references to the entry have other assignments.
    for (const Element &assignment : reference.child("ParameterAssignments").children()) {
        for (const Link &link : m_source.linksFrom(assignment)) {
            if (link.isSubstitution || !link.target)
                continue;
            // As a declaration's value, a parameter of the same name would mean itself.
            const std::string text = textOf({assignment, "value"});
            const bool isOwn =
                text.starts_with('$') && text.find('$' + std::string(link.name)) != std::string::npos;
            rewrite({link.target, "value"}, isOwn ? Surroundings(assignment).valueOf("value") : text);
        }
    }
    m_detached.erase(reference.identity()); // An entry may use itself.
    NewElement copy = of(entry, parentName);
    m_detached.insert(reference.identity());
    m_texts = texts;
    return copy;
}

std::optional<std::string> Transcript::valueFor(const Element &element, const xml::Field &field)
{
    std::string text = textOf({element, field.name});
    if (m_version == 0 && text.starts_with("${")) {
        text = Surroundings(element).valueOf(field.name);
        if (text.starts_with('$'))
            leaveOut(element, text, true);
        m_remarks.warning(
            Message("paste.expression", "OpenSCENARIO 1.0 has no expressions, so their values were written"),
            {});
    }
    const xml::Choice *choice = field.findChoice(text);
    if (!choice || choice->versions.include(m_version))
        return text;
    const auto twin = std::ranges::find_if(field.choices, [&](const xml::Choice &other) {
        // Spellings of one meaning follow each other in time.
        return other.value == choice->value && other.versions.include(m_version)
               && (other.versions.until < choice->versions.since
                   || choice->versions.until < other.versions.since);
    });
    if (twin != field.choices.end())
        return std::string(twin->name);
    if (choice->versions.since <= m_version)
        return text;
    if (text.ends_with("OrEqual")) {
        std::string strict = text.substr(0, text.find("OrEqual")) + "Than";
        m_remarks.warning(Message("paste.respelled", "'%1' became '%2' for OpenSCENARIO 1.%3"), {},
                          {text, strict, std::to_string(m_version)});
        return strict;
    }
    leaveOut(element, text, field.isDemandedIn(m_version));
    return std::nullopt;
}

void Transcript::addAttributes(const Element &element, const xml::ElementKind &kind, NewElement &copy)
{
    for (const auto &[name, text] : element.attributes()) {
        const xml::Field *field = kind.field(name);
        const xml::Field *written = field;
        for (const auto &[before, after] : respellings) {
            const xml::Field *other = kind.field(name == before ? after : name == after ? before : "");
            if (field && other && !field->versions.include(m_version) && !element.attribute(other->name))
                written = other;
        }
        if (!written || written->versions.since > m_version)
            leaveOut(element, name, name.ends_with("Deg") || name == "dsLane"); // These say where it is.
        else if (std::optional<std::string> value = valueFor(element, *field))
            copy.attributes.emplace_back(written->name, std::move(*value));
    }
    for (const xml::Field &field : kind.fields) {
        const auto isThis = [&field](const auto &pair) { return pair.first == field.name; };
        if (field.isDemandedIn(m_version) && std::ranges::none_of(copy.attributes, isThis))
            copy.attributes.emplace_back(field.name,
                                         xml::Blanks{&schema(), m_version}.value(element.name(), field));
    }
}

void Transcript::addChildren(const Element &element, const xml::ElementKind &kind, NewElement &copy)
{
    for (Element child : element.children()) {
        const xml::Slot *slot = kind.slotOf(child.name());
        if (m_omitted.contains(child.identity()))
            continue;
        // Later versions put some things into a wrapper, such as <TrajectoryRef>.
        if (!knows(slot, child.name(), m_version) && child.children().size() == 1
            && knows(slot, child.firstChild().name(), m_version))
            child = child.firstChild();
        const bool isTaken =
            slot
            && std::ranges::any_of(copy.children,
                                   [slot](const NewElement &other) { return slot->find(other.name); })
            && std::ranges::none_of(slot->alternatives, [&](const xml::Alternative &alternative) {
                   return alternative.repeats && alternative.versions.since <= m_version;
               });
        // Version 1.0 has both an assignment and overrides in a <ControllerAction>.
        const bool isSecondSlot = m_version == 0 && child.name() == "OverrideControllerValueAction";
        if (isSecondSlot || (knows(slot, child.name(), m_version) && !isTaken))
            copy.children.push_back(of(child, element.name()));
        else
            leaveOut(element, child.name(), slot && !isTaken && slot->leastIn(m_version) > 0);
    }
    for (const xml::Slot &slot : kind.children) {
        const auto isIn = [&](const NewElement &child) {
            return slot.find(child.name) && (m_version > 0 || knows(&slot, child.name, 0));
        };
        for (auto count = std::ranges::count_if(copy.children, isIn); count < slot.leastIn(m_version);
             ++count) {
            const std::string_view name = slot.offeredIn(m_version).front();
            copy.children.push_back(name == "StartTrigger"
                                        ? atOnce(m_version)
                                        : xml::Blanks{&schema(), m_version}.element(element.name(), name));
        }
    }
    std::ranges::stable_sort(copy.children, {},
                             [&kind](const NewElement &child) { return kind.slotOf(child.name); });
}

void Transcript::leaveOut(const Element &element, std::string_view what, bool isNeeded)
{
    std::vector<std::string> arguments{std::string(what), std::string(element.name()),
                                       std::to_string(m_version)};
    if (isNeeded)
        throw Refusal(Message("paste.version", "OpenSCENARIO 1.%3 has no %1 in <%2>"), {},
                      std::move(arguments));
    m_remarks.warning(Message("paste.left-out", "%1 was left out of <%2>, since OpenSCENARIO 1.%3 lacks it"),
                      {}, std::move(arguments));
}

} // namespace twinlane::authoring
