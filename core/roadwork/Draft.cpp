#include "core/roadwork/Draft.h"

#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"
#include "core/opendrive/ReadRoad.h"

#include <charconv>

namespace twinlane::roadwork {

namespace {

constexpr std::array<std::string_view, 4> partNames{"road", "controller", "junction", "junctionGroup"};

std::size_t partNamed(std::string_view name)
{
    return static_cast<std::size_t>(std::ranges::find(partNames, name) - partNames.begin());
}

/// Ids beyond 32 bits are beyond many readers, so new ones do not count on from those.
std::uint64_t numberIn(std::string_view id)
{
    std::int32_t number = 0;
    std::from_chars(id.begin(), id.end(), number);
    return static_cast<std::uint64_t>(std::max(number, 0));
}

Refusal unknown(const std::string &id)
{
    return {Message("roadwork.unknown", "the map has no usable road or junction %1"), {}, {id}};
}

std::shared_ptr<const Road> modelOf(const Tree &tree)
{
    Problems problems;
    const xml::Revision revision = xml::revisionOf(tree);
    std::optional<Road> road = opendrive::readRoad(xml::Element(revision), {&opendrive::schema(), &problems});
    if (!road)
        throw Refusal(std::ranges::max(problems.list(), {}, &Problem::severity));
    return std::make_shared<const Road>(std::move(*road));
}

} // namespace

Draft::Draft(const xml::Element &root, const RoadNetwork &network)
    : m_root(root),
      m_network(&network),
      m_version(static_cast<int>(
          std::clamp(parseFinite(root.child("header").value("revMinor")).value_or(0.0), 4.0, 99.0)))
{
}

xml::Element Draft::source(Part part, const std::string &id) const
{
    if (!id.empty())
        return m_root.child(partNames.at(static_cast<std::size_t>(part)), "id", id);
    for (const xml::Element &road :
         part == Part::Road ? m_root.children("road") : std::vector<xml::Element>()) {
        if (road.value("id").empty())
            return road;
    }
    return {};
}

xml::Element Draft::anchorFor(Part part) const
{
    const xml::Element header = m_root.child("header");
    for (std::vector<xml::Element> all = m_root.children(); !all.empty() && all.back() != header;
         all.pop_back()) {
        const std::size_t own = partNamed(all.back().name());
        const std::string id(all.back().value("id"));
        if (own <= static_cast<std::size_t>(part) && has(static_cast<Part>(own), id))
            return all.back();
    }
    return header;
}

bool Draft::has(Part part, const std::string &id) const
{
    const auto entry = m_entries.find({part, id});
    return entry == m_entries.end() ? static_cast<bool>(source(part, id)) : entry->second.tree.has_value();
}

bool Draft::hasRoad(const std::string &id) const
{
    return has(Part::Road, id) && (m_network->findRoad(id) || m_entries.contains({Part::Road, id}));
}

Tree Draft::tree(Part part, const std::string &id) const
{
    if (part == Part::Road ? !hasRoad(id) : !has(part, id))
        throw unknown(id);
    const auto entry = m_entries.find({part, id});
    return entry == m_entries.end() ? xml::copyOf(source(part, id)) : *entry->second.tree;
}

const std::shared_ptr<const Road> &Draft::sharedRoad(const std::string &id) const
{
    if (const auto entry = m_entries.find({Part::Road, id}); entry != m_entries.end()) {
        if (!entry->second.tree)
            throw unknown(id);
        if (!entry->second.model)
            entry->second.model = modelOf(*entry->second.tree);
        return entry->second.model;
    }
    const RoadId original = m_network->findRoad(id);
    if (!original)
        throw unknown(id);
    return m_network->roads().shared(original.index());
}

Draft::Entry &Draft::entryFor(const Key &key)
{
    const auto [entry, isNew] = m_entries.try_emplace(key);
    if (isNew)
        m_order.push_back(key);
    if (entry->second.model)
        m_versions.push_back(std::exchange(entry->second.model, nullptr));
    return entry->second;
}

void Draft::put(Tree tree)
{
    const Key key(static_cast<Part>(partNamed(tree.name)), xml::valueOf(tree, "id"));
    if (key.first == Part::Road) {
        m_newMembers[std::string(xml::valueOf(tree, "junction"))].insert(key.second);
        for (const Tree &link : xml::childOf(tree, "link").children) {
            if (xml::valueOf(link, "elementType") == "junction")
                m_newMembers[std::string(xml::valueOf(link, "elementId"))].insert(key.second);
        }
    }
    entryFor(key).tree = std::move(tree);
}

void Draft::remove(Part part, const std::string &id)
{
    entryFor({part, id}).tree.reset();
}

std::string Draft::newId()
{
    if (!m_lastId) {
        m_lastId = 0;
        for (const xml::Element &child : m_root.children()) {
            if (child.name() == "road" || child.name() == "junction")
                m_lastId = std::max(*m_lastId, numberIn(child.value("id")));
        }
    }
    std::string id = std::to_string(++*m_lastId);
    while (source(Part::Road, id) || source(Part::Junction, id))
        id = std::to_string(++*m_lastId);
    return id;
}

std::string Draft::newFurnitureId()
{
    if (!m_lastFurnitureId) {
        std::uint64_t last = 0;
        const auto pass = [&last](const auto &items) {
            for (const auto &item : items)
                last = std::max(last, numberIn(item.id));
        };
        for (const Road &road : m_network->roads()) {
            pass(road.signals);
            pass(road.objects);
        }
        pass(m_network->map().controllers);
        m_lastFurnitureId = last;
    }
    return std::to_string(++*m_lastFurnitureId);
}

std::vector<std::string> Draft::membersOf(const std::string &junction) const
{
    std::set<std::string> members;
    if (const auto added = m_newMembers.find(junction); added != m_newMembers.end())
        members = added->second;
    if (source(Part::Junction, junction)) {
        for (const Road &road : m_network->roads()) {
            if (road.junction == junction || road.predecessor.id == junction || road.successor.id == junction)
                members.insert(road.id);
        }
    }
    std::vector<std::string> present;
    std::ranges::copy_if(members, std::back_inserter(present),
                         [this](const std::string &id) { return hasRoad(id); });
    std::ranges::stable_sort(present, {}, &std::string::size); // As numbers, so the older come first.
    return present;
}

std::vector<RoadEnd> Draft::armsOf(const std::string &junction) const
{
    std::vector<RoadEnd> arms;
    for (const std::string &id : membersOf(junction)) {
        for (const End end : {End::Start, End::Finish}) {
            const RoadLink &link = road(id).linkAt(end);
            if (link.kind == RoadLink::Kind::Junction && link.id == junction && road(id).junction.empty())
                arms.push_back({id, end});
        }
    }
    return arms;
}

std::vector<std::string> Draft::connectorsOf(const std::string &junction) const
{
    std::vector<std::string> members = membersOf(junction);
    std::erase_if(members, [&](const std::string &id) { return road(id).junction != junction; });
    return members;
}

std::vector<std::string> Draft::roadsNear(const Bounds &area) const
{
    std::vector<std::string> near;
    for (std::size_t i = 0; i < m_network->roads().size(); ++i) {
        const Bounds &own = m_network->index().bounds(RoadId(i));
        if (own.min.x <= area.max.x && area.min.x <= own.max.x && own.min.y <= area.max.y
            && area.min.y <= own.max.y && !m_entries.contains({Part::Road, m_network->roads()[i].id}))
            near.push_back(m_network->roads()[i].id);
    }
    std::ranges::copy(changed(Part::Road), std::back_inserter(near));
    return near;
}

std::vector<std::string> Draft::ids(Part part) const
{
    std::vector<std::string> all = changed(part);
    for (const xml::Element &element : m_root.children(partNames.at(static_cast<std::size_t>(part)))) {
        const std::string id(element.value("id"));
        if ((part == Part::Road || !id.empty()) && !m_entries.contains({part, id}))
            all.push_back(id);
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

std::vector<std::string> Draft::changed(Part part) const
{
    std::vector<std::string> ids;
    for (const Key &key : m_order) {
        if (key.first == part && m_entries.at(key).tree)
            ids.push_back(key.second);
    }
    return ids;
}

std::vector<std::string> Draft::removed(Part part) const
{
    std::vector<std::string> ids;
    for (const Key &key : m_order) {
        if (key.first == part && !m_entries.at(key).tree && source(part, key.second))
            ids.push_back(key.second);
    }
    return ids;
}

xml::Edit Draft::edit() const
{
    xml::Edit edit;

    for (std::size_t index = 0; index < partNames.size(); ++index) {
        const auto part = static_cast<Part>(index);
        const xml::Element anchor = changed(part).empty() ? xml::Element() : anchorFor(part);
        for (const std::string &id : removed(part))
            edit.push_back(xml::removeElement(source(part, id)));
        for (const std::string &id : changed(part)) {
            const Tree &wanted = *m_entries.at({part, id}).tree;
            if (const xml::Element element = source(part, id))
                std::ranges::move(xml::rewrite(element, wanted), std::back_inserter(edit));
            else if (anchor)
                edit.push_back(xml::insertAfter(anchor, wanted));
            else
                throw Refusal(
                    Message("roadwork.no-header", "the road file needs a <header> before roads can be added"),
                    m_root.location());
        }
    }
    return edit;
}

std::vector<Tree> Draft::takeTrees()
{
    std::ranges::stable_sort(m_order, {}, &Key::first);
    std::vector<Tree> trees;
    for (const Key &key : m_order) {
        if (std::optional<Tree> &tree = m_entries.at(key).tree)
            trees.push_back(std::move(*tree));
    }
    return trees;
}

Refusal refusalAt(Vec3 place, Message message, std::vector<std::string> arguments)
{
    return Refusal(Problem{Severity::Blocking, message, {}, std::move(arguments), place});
}

} // namespace twinlane::roadwork
