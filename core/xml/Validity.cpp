#include "core/xml/Validity.h"

namespace twinlane::xml {

namespace {

void reportForeign(const Element &element, std::string part, Problems &faults)
{
    faults.error(Message("structure.foreign", "<%1> cannot have %2 in this version"), element.location(),
                 {std::string(element.name()), std::move(part)});
}

void checkAttributes(const Element &element, const ElementKind &kind, int version, Problems &faults)
{
    for (const auto &[name, value] : element.attributes()) {
        const Field *field = kind.field(name);
        if (name.starts_with("xmlns") || name.starts_with("xsi:"))
            continue;
        if (!field || field->versions.since > version) {
            reportForeign(element, std::string(name), faults);
        } else if (std::optional<Problem> problem =
                       value.starts_with('$') ? std::nullopt : field->check(value)) {
            problem->where = element.location();
            faults.add(std::move(*problem));
        } else if (const Choice *choice = field->findChoice(value);
                   choice && choice->versions.since > version) {
            reportForeign(element, std::string(name) + "=\"" + std::string(value) + '"', faults);
        }
    }
    for (const Field &field : kind.fields) {
        if (field.isDemandedIn(version) && !element.attribute(field.name)) {
            faults.error(Message("value.missing", "<%1> lacks the attribute %2"), element.location(),
                         {std::string(element.name()), std::string(field.name)});
        }
    }
}

void checkChildren(const Element &element, const ElementKind &kind, int version, Problems &faults)
{
    std::vector<Element> unplaced = element.children();
    for (const Slot &slot : kind.children) {
        int count = 0;
        std::string_view chosen;
        std::erase_if(unplaced, [&](const Element &child) {
            const bool fits = std::ranges::any_of(slot.alternatives, [&](const Alternative &alternative) {
                return alternative.name == child.name() && alternative.versions.since <= version
                       && (count == 0 || (alternative.repeats && chosen == child.name()));
            });
            if (fits) {
                ++count;
                chosen = child.name();
            }
            return fits;
        });
        if (count < slot.leastIn(version)) {
            faults.error(Message("structure.missing", "<%1> needs at least %2 of <%3>"), element.location(),
                         {std::string(element.name()), std::to_string(slot.leastIn(version)),
                          std::string(slot.offeredIn(version).front())});
        }
    }
    for (const Element &child : unplaced)
        reportForeign(element, '<' + std::string(child.name()) + '>', faults);
}

} // namespace

Problems structuralFaults(const Element &element, const Schema &schema, int version)
{
    Problems faults;
    std::vector<Element> all = element.descendants();
    all.insert(all.begin(), element);
    for (const Element &part : all) {
        if (const ElementKind *kind = schema.kindOf(part)) { // Its parent reports one that has none.
            checkAttributes(part, *kind, version, faults);
            checkChildren(part, *kind, version, faults);
        }
    }
    return faults;
}

} // namespace twinlane::xml
