#include "core/authoring/Variants.h"

#include "core/authoring/Parts.h"
#include "core/openscenario/OpenScenarioSchema.h"

#include <algorithm>

namespace twinlane::authoring {

namespace {

using openscenario::schema;
using xml::Element;
using xml::ElementKind;
using xml::Slot;

bool canRepeat(const Slot &slot, int version)
{
    return std::ranges::any_of(slot.alternatives, [version](const xml::Alternative &alternative) {
        return alternative.repeats && alternative.versions.include(version);
    });
}

/// The slot to go on in, if the kind only wraps a choice. Among several alternatives only those count that
/// group actions or conditions: a teleport holds nothing but a position, and is still a thing of its own.
const Slot *wrappedBy(const ElementKind *kind, bool isAlone, int version)
{
    if (!kind || !kind->fields.empty())
        return nullptr;
    const auto isCurrent = [version](const Slot &slot) { return !slot.offeredIn(version).empty(); };
    if (std::ranges::count_if(kind->children, isCurrent) != 1)
        return nullptr;
    const Slot &slot = *std::ranges::find_if(kind->children, isCurrent);
    const bool groups = std::ranges::all_of(slot.offeredIn(version), [](std::string_view name) {
        return (name.ends_with("Action") && name != "Action") || name.ends_with("Condition");
    });
    return slot.leastIn(version) == 1 && !canRepeat(slot, version) && (isAlone || groups) ? &slot : nullptr;
}

bool hasRoom(const Slot &slot, const Element &parent, int version)
{
    return slot.occupants(parent).empty() || canRepeat(slot, version);
}

class OpeningFinder
{
public:
    OpeningFinder(int version, bool wantsParts) : m_version(version), m_wantsParts(wantsParts) {}

    /// `element` is null for a container that is not there yet.
    void collect(const Element &element, std::string_view name, const ElementKind &kind, const Variant &way)
    {
        for (const Slot &slot : kind.children) {
            const std::vector<std::string_view> offered = slot.offeredIn(m_version);
            if (offered.empty())
                continue;
            const ElementKind &inner = *schema().kindIn(name, offered.front());
            const bool isContainer =
                offered.size() == 1 && inner.fields.empty() && !canRepeat(slot, m_version);
            if (isContainer
                && (m_wantsParts ? way.size() < 3 : isList(inner) && !offered.front().ends_with("Trigger"))) {
                Variant further = way;
                further.push_back(offered.front());
                collect(element.child(offered.front()), offered.front(), inner, further);
            } else if (hasRoom(slot, element, m_version)
                       && (!m_wantsParts || isPart(name, offered.front()))) {
                add(element, name, slot, way);
            }
        }
    }

    std::vector<Opening> found;

private:
    void add(const Element &element, std::string_view name, const Slot &slot, const Variant &way)
    {
        const std::vector<Element> occupants = slot.occupants(element);
        for (Variant variant : variantsOf(name, slot, m_version)) {
            const std::string_view head = variant.front();
            if (!occupants.empty() && occupants.front().name() != head)
                continue;
            if (found.empty() || found.back().name != head || found.back().parentName != name)
                found.push_back({name, head});
            variant.insert(variant.begin(), way.begin(), way.end());
            found.back().variants.push_back(std::move(variant));
        }
    }

    int m_version;
    bool m_wantsParts;
};

std::vector<Opening> findOpenings(const Element &element, bool wantsParts)
{
    OpeningFinder finder(versionOf(element), wantsParts);
    if (const ElementKind *kind = isOpenScenario(element) ? schema().kindOf(element) : nullptr)
        finder.collect(element, element.name(), *kind, {});
    return std::move(finder.found);
}

} // namespace

std::vector<Variant> variantsOf(std::string_view parentName, const Slot &slot, int version)
{
    const std::vector<std::string_view> offered = slot.offeredIn(version);
    std::vector<Variant> variants;
    for (const std::string_view name : offered) {
        const Slot *inner = wrappedBy(schema().kindIn(parentName, name), offered.size() == 1, version);
        for (Variant rest : inner ? variantsOf(name, *inner, version) : std::vector<Variant>(1)) {
            rest.insert(rest.begin(), name);
            variants.push_back(std::move(rest));
        }
    }
    return variants;
}

std::vector<Element> chainOf(const Element &child)
{
    const int version = versionOf(child);
    std::vector<Element> chain{child};
    for (const Slot *slot = slotOf(child); slot;) {
        const std::vector<std::string_view> offered = slot->offeredIn(version);
        const bool isAlone = offered.size() == 1 && offered.front() == chain.back().name();
        slot = wrappedBy(schema().kindOf(chain.back()), isAlone, version);
        if (!slot || chain.back().children().size() != 1 || slot->occupants(chain.back()).empty())
            break;
        chain.push_back(chain.back().firstChild());
    }
    return chain;
}

const Slot *slotOf(const Element &child)
{
    const ElementKind *kind = isOpenScenario(child) ? schema().kindOf(child.parent()) : nullptr;
    if (!kind)
        return nullptr;
    // A name may have moved from one slot to another between versions.
    const auto current = std::ranges::find_if(kind->children, [&](const Slot &slot) {
        return slot.find(child.name()) && slot.find(child.name())->versions.include(versionOf(child));
    });
    return current == kind->children.end() ? kind->slotOf(child.name()) : &*current;
}

bool repeats(const Element &child)
{
    const Slot *slot = slotOf(child);
    return slot && std::ranges::any_of(slot->alternatives, [&](const xml::Alternative &alternative) {
               return alternative.name == child.name() && alternative.repeats
                      && alternative.versions.since <= versionOf(child);
           });
}

bool isList(const ElementKind &kind)
{
    return kind.fields.empty() && !kind.children.empty()
           && std::ranges::all_of(kind.children, [](const Slot &slot) {
                  return slot.least == 0 && slot.alternatives.front().repeats;
              });
}

std::vector<Opening> openingsOf(const Element &element)
{
    return findOpenings(element, false);
}

std::vector<Opening> partOpeningsOf(const Element &element)
{
    return findOpenings(element, true);
}

std::vector<const xml::Field *> unsetFieldsOf(const Element &element)
{
    std::vector<const xml::Field *> fields;
    if (const ElementKind *kind = isOpenScenario(element) ? schema().kindOf(element) : nullptr) {
        for (const xml::Field &field : kind->fields) {
            if (!element.attribute(field.name) && field.versions.include(versionOf(element)))
                fields.push_back(&field);
        }
    }
    return fields;
}

} // namespace twinlane::authoring
