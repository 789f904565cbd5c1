#include "core/authoring/Structure.h"

#include "core/authoring/Clipboard.h"
#include "core/authoring/Dialect.h"
#include "core/authoring/Names.h"
#include "core/authoring/Novelties.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Values.h"
#include "core/authoring/Whereabouts.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

namespace {

using openscenario::schema;
using xml::Element;
using xml::NewElement;

/// Takes over the attributes and children that mean the same in both.
void inherit(NewElement &heir, const xml::ElementKind &kind, const Element &old, int version)
{
    for (const auto &[name, value] : old.attributes()) {
        const xml::Field *field = kind.field(name);
        const xml::Field before = describe(old, name);
        if (!field || !field->versions.include(version) || field->type != before.type || field->quantityIn
            || field->quantity != before.quantity || field->reference != before.reference
            || (name == "value" && field->quantity == xml::Quantity::None)
            || field->check(Surroundings(old).resolveOrKeep(value)))
            continue;
        std::erase_if(heir.attributes, [field](const auto &pair) { return pair.first == field->name; });
        heir.attributes.emplace_back(name, value);
    }
    const auto rank = [&kind](const auto &pair) { return kind.field(pair.first); };
    std::ranges::stable_sort(heir.attributes, {}, rank);
    for (const Element &child : old.children()) {
        const xml::Slot *slot = kind.slotOf(child.name());
        if (!slot || repeats(child) || !slot->find(child.name())->versions.include(version)
            || slot->find(child.name())->repeats || child.name() == "CatalogReference"
            || child.name() == "BoundingBox")
            continue;
        std::erase_if(heir.children, [slot](const NewElement &blank) { return slot->find(blank.name); });
        heir.children.push_back(copyOf(child));
    }
    std::ranges::stable_sort(heir.children, {},
                             [&kind](const NewElement &child) { return kind.slotOf(child.name); });
}

/// The new elements of a variant, from its `first` name on.
NewElement wrapped(const Variant &variant, std::size_t first, NewElement leaf)
{
    return xml::nested({variant.begin() + static_cast<std::ptrdiff_t>(first), variant.end() - 1},
                       std::move(leaf));
}

std::string_view parentOfLeaf(const Element &parent, const Variant &variant)
{
    return variant.size() > 1 ? variant[variant.size() - 2] : parent.name();
}

} // namespace

Addition addChild(const Project &project, const Element &parent, const Variant &variant)
{
    Element host = parent;
    std::size_t first = 0;
    for (; first + 1 < variant.size() && host.child(variant[first]) && !repeats(host.child(variant[first]));
         ++first)
        host = host.child(variant[first]);
    NewElement leaf = Novelties(project, host).element(parentOfLeaf(parent, variant), variant.back());
    Addition addition;
    addition.change.add(host, xml::insertChild(host, wrapped(variant, first, std::move(leaf)), schema()));

    DocumentSet documents = project.documents;
    apply(addition.change, documents);
    Element added = follow(host, addition.change, documents);
    for (; first < variant.size(); ++first) {
        added = added.children(variant[first]).back();
        if (addition.added.empty() && (repeats(added) || first + 1 == variant.size()))
            addition.added = {refTo(added)};
    }
    return addition;
}

Change switchTo(const Project &project, const Element &child, const Variant &variant)
{
    const std::vector<Element> chain = chainOf(child);
    const Element &old = chain.back();
    if (old.name() == variant.back())
        return {};
    std::size_t first = 0;
    while (first + 1 < std::min(chain.size(), variant.size()) && chain[first].name() == variant[first])
        ++first;
    NewElement leaf;
    if (old.name() == "CatalogReference" && Names(project).entryOf(old).name() == variant.back()) {
        leaf = detached(project, old);
    } else {
        const std::string_view parentName = parentOfLeaf(child.parent(), variant);
        leaf = Novelties(project, chain[first].parent(), old).element(parentName, variant.back());
        inherit(leaf, *schema().kindIn(parentName, variant.back()), old, versionOf(child));
    }
    Change change;
    change.add(child, xml::replaceElement(chain[first], wrapped(variant, first, std::move(leaf))));
    for (const Element &sibling :
         repeats(child) && first == 0 ? child.parent().children(child.name()) : std::vector<Element>()) {
        if (sibling != child) // A list is of one kind throughout.
            change.add(sibling, xml::removeElement(sibling));
    }
    return change;
}

Change switchStartTo(const Project &project, const World &start, const Element &position,
                     const Variant &variant)
{
    Change change = switchTo(project, position, variant);
    const std::optional<Placement> before = whereIs(project, start, position);
    if (change.isEmpty() || !before)
        return change;
    Project draft = project;
    apply(change, draft.documents);
    const Element switched = follow(position, change, draft.documents);
    const Change move = movePositionTo(draft, start, switched, before->pose.position, false);
    DocumentSet moved = draft.documents;
    apply(move, moved);
    return follow(switched, move, moved).firstChild().name() == variant.back()
               ? difference(project.documents, moved)
               : change;
}

Change addAttribute(const Project &project, const Element &element, std::string_view attribute)
{
    Change change;
    change.add(element, xml::setAttribute(
                            element, attribute,
                            Novelties(project, element).value(element.name(), describe(element, attribute))));
    return change;
}

bool canUnset(const Element &element, std::string_view attribute)
{
    const xml::Field field = describe(element, attribute);
    // Other attributes depend on the declaration of their namespace.
    return element.attribute(attribute) && !attribute.starts_with("xmlns") && !field.required
           && !field.isDemandedIn(versionOf(element));
}

Change unset(const Element &element, std::string_view attribute)
{
    Change change;
    change.add(element, xml::removeAttribute(element, attribute));
    return change;
}

Change setReference(const Project &project, const Element &element, std::string_view attribute,
                    const std::string &value)
{
    static const std::map<std::string_view, std::string_view> dependants{
        {"catalogName", "entryName"},
        {"trafficSignalControllerRef", "phase"},
        {"storyboardElementType", "storyboardElementRef"}};
    Project draft = project;
    const auto perform = [&draft](const Element &within, const Change &change) {
        const DocumentSet before = draft.documents; // It keeps `within` valid.
        apply(change, draft.documents);
        return follow(within, change, draft.documents);
    };
    Change first = setValue(element, attribute, value);
    if (attribute == "trafficName" && !element.child("TrafficStopAction")
        && !element.value(attribute).empty()) {
        // This is what gives the traffic its name, by which others stop it.
        for (const Element &other : rootOf(element).descendants("TrafficAction")) {
            if (other.child("TrafficStopAction") && other.value(attribute) == element.value(attribute))
                first.add(setValue(other, attribute, value));
        }
    }
    Element changed = perform(element, first);
    bool isMended = false;
    if (const auto dependant = dependants.find(attribute); dependant != dependants.end()) {
        const Names names(draft);
        const std::vector<Element> fitting =
            names.candidates(changed, describe(changed, dependant->second).reference);
        const std::string_view now = names.holderOf({changed, dependant->second}).text();
        isMended = !fitting.empty() && std::ranges::none_of(fitting, [&](const Element &candidate) {
            return names.nameOf(candidate) == now;
        });
        if (isMended)
            changed = perform(
                changed, setText(changed, dependant->second, std::string(names.nameOf(fitting.front()))));
    }
    Change stale;
    if (const Names names(draft); changed.name() == "CatalogReference" && names.entryOf(changed)) {
        for (const Element &assignment : changed.child("ParameterAssignments").children()) {
            if (std::ranges::any_of(names.linksFrom(assignment),
                                    [](const Link &link) { return !link.isSubstitution && !link.target; }))
                stale.add(assignment, xml::removeElement(assignment));
        }
    }
    apply(stale, draft.documents);
    return isMended || !stale.isEmpty() ? difference(project.documents, draft.documents) : first;
}

Element neighbourOf(const Element &element, int direction)
{
    const std::vector<Element> siblings = element.parent().children(element.name());
    const std::ptrdiff_t index = std::ranges::find(siblings, element) - siblings.begin() + direction;
    return index >= 0 && index < std::ssize(siblings) ? siblings[static_cast<std::size_t>(index)] : Element();
}

Addition shift(const Project &project, const Element &element, int direction)
{
    const Element other = neighbourOf(element, direction);
    Addition addition;
    addition.change.add(element, {element.begin(), element.source().size(), std::string(other.source())});
    addition.change.add(element, {other.begin(), other.source().size(), std::string(element.source())});
    DocumentSet documents = project.documents;
    apply(addition.change, documents);
    const std::size_t begin = direction < 0 ? other.begin() : other.end() - element.source().size();
    addition.added = {refTo(xml::elementAt(documents.root(element.file()), begin))};
    return addition;
}

} // namespace twinlane::authoring
