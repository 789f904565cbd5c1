#include "core/authoring/Clipboard.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Transcript.h"
#include "core/authoring/Values.h"
#include "core/authoring/Variants.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

namespace {

using openscenario::schema;
using xml::Element;
using xml::NewElement;
using xml::Reference;

constexpr double twinDistance = 10.0; // Metres from an entity to its duplicate.

Project projectOf(const Clip &clip)
{
    Project project{clip.documents, clip.scenarioFile, clip.scenarioFile};
    for (const auto &[path, document] : clip.documents)
        project.catalogs.add(document);
    return project;
}

std::vector<Element> startBlocksOf(const Names &names, const Element &object)
{
    std::vector<Element> blocks =
        rootOf(object).child("Storyboard").child("Init").child("Actions").children("Private");
    std::erase_if(blocks, [&](const Element &block) {
        return names.holderOf({block, "entityRef"}).text() != names.nameOf(object);
    });
    return blocks;
}

/// A place for a new element: in `host`, within containers that may be missing.
struct Destination {
    Element host;
    Variant way;
    Element after;

    [[nodiscard]] std::string_view parentName() const { return way.empty() ? host.name() : way.back(); }
};

std::optional<Destination> destinationNear(const Element &anchor, std::string_view name)
{
    for (Element around = anchor; around; around = around.parent()) {
        if (around.name() == name && repeats(around))
            return Destination{around.parent(), {}, around};
        for (const auto &openings : {openingsOf(around), partOpeningsOf(around)}) {
            if (const auto found = std::ranges::find(openings, name, &Opening::name);
                found != openings.end()) {
                const Variant &variant = found->variants.front();
                return Destination{around, {variant.begin(), std::ranges::find(variant, name)}};
            }
        }
    }
    return std::nullopt;
}

class Paster
{
public:
    Paster(const Project &project, const Clip &clip, const Element &anchor)
        : m_project(project),
          m_source(projectOf(clip)),
          m_there(m_source),
          m_here(project),
          m_anchor(anchor),
          m_transcript(m_there, versionOf(anchor), m_result.remarks)
    {
        for (const ElementRef &copied : clip.elements) {
            if (const Element element = find(m_source, copied); canCopy(element))
                take(element, element.name() == "PrivateAction" ? startOrAnchor() : m_anchor, true);
        }
    }

    Pasting finish() &&
    {
        // What comes along joins the list, and has needs of its own.
        for (std::size_t done = 0; done != m_items.size();)
            provideFor(Item(m_items[done++]));
        // A parameter must follow those that it uses.
        std::ranges::stable_sort(m_items, {}, [](const Item &item) { return item.element.begin(); });
        for (const Item &item : m_items)
            chooseNames(item);
        for (const Item &item : m_items)
            redirect(item.element);
        for (const Item &item : m_items)
            recast(item);
        write();
        return std::move(m_result);
    }

private:
    struct Item {
        Element element;
        Destination destination;
        Element asked; ///< The element itself or one within it, if the user copied that.
    };

    [[nodiscard]] bool isTaken(const Element &element) const
    {
        return std::ranges::any_of(m_items, [&](const Item &item) { return contains(item.element, element); })
               && std::ranges::none_of(m_omitted,
                                       [&](const Element &omitted) { return contains(omitted, element); });
    }

    void take(const Element &element, const Element &near, bool isAsked)
    {
        if (isTaken(element))
            return;
        // An entity goes into a catalog as its definition.
        const bool isEntry = element.name() == "ScenarioObject" && rootOf(near).child("Catalog");
        Element outer = isEntry ? definitionIn(element) : element;
        const Element start = rootOf(near).child("Catalog") && !near.parent() ? near.child("Catalog") : near;
        std::optional<Destination> destination = destinationNear(start, outer.name());
        const Element asked = outer;
        while (!destination && isPart(outer) && isPart(outer.parent()) && repeats(outer.parent())) {
            for (const Element &sibling : partsIn(outer.parent())) {
                if (sibling != outer && sibling.name() != "ParameterDeclaration")
                    m_omitted.push_back(sibling);
            }
            outer = outer.parent();
            destination = destinationNear(start, outer.name());
        }
        if (!destination && isAsked)
            throw Refusal(Message("paste.nowhere", "there is no place for <%1> here"), {},
                          {std::string(element.name())});
        if (!destination)
            return;
        m_wanted.push_back(asked);
        for (const Element &wanted : m_wanted)
            std::erase_if(m_omitted, [&](const Element &omitted) { return contains(omitted, wanted); });
        if (std::ranges::count(m_items, outer, &Item::element) == 0)
            m_items.push_back({outer, *destination, isAsked ? asked : Element()});
        for (const Element &block :
             outer.name() == "ScenarioObject" ? startBlocksOf(m_there, outer) : std::vector<Element>())
            take(block, rootOf(m_anchor), false);
    }

    /// What one entity does is for another to do if it is pasted on that one.
    void recast(const Item &item)
    {
        const std::vector<Element> casts = item.element.descendants("Actors");
        if (m_anchor.name() != "ScenarioObject" || !item.asked || item.asked.name() == "Story"
            || item.asked.name() == "Act")
            return;
        for (const Element &actors : casts) {
            if (isTaken(actors) && actors.children().size() == 1)
                m_transcript.rewrite({actors.firstChild(), "entityRef"}, std::string(m_anchor.value("name")));
        }
    }

    /// An action of Init that is pasted on an entity becomes part of its start.
    [[nodiscard]] Element startOrAnchor() const
    {
        const std::vector<Element> blocks =
            m_anchor.name() == "ScenarioObject" ? startBlocksOf(m_here, m_anchor) : std::vector<Element>();
        return blocks.empty() ? m_anchor : blocks.front();
    }

    [[nodiscard]] Element definitionIn(const Element &object) const
    {
        const Element entry = m_there.entryOf(object.child("CatalogReference"));
        return entry ? entry : object.firstChild();
    }

    [[nodiscard]] std::vector<Link> linksOf(const Element &element) const
    {
        std::vector<Link> links = m_there.linksWithin(element);
        std::erase_if(links,
                      [this](const Link &link) { return !isTaken(link.via ? link.via : link.from.element); });
        return links;
    }

    [[nodiscard]] bool isKnownHere(const Link &link, const Element &host) const
    {
        if (link.kind == Reference::StoryElement || link.kind == Reference::Controller)
            return m_here.taken(host, Names::kindOf(link.target)).contains(std::string(link.name));
        return std::ranges::count(m_here.candidates(host, link.kind), link.name,
                                  [this](const Element &candidate) { return m_here.nameOf(candidate); })
               > 0;
    }

    void provideFor(const Item &item)
    {
        const Element &host = item.destination.host;
        for (const Link &link : linksOf(item.element)) {
            const bool isInOwnEntry =
                link.via && entryAround(link.target) && link.kind != Reference::CatalogEntry;
            if (!link.target || isTaken(link.target) || isInOwnEntry || link.kind == Reference::Catalog
                || link.kind == Reference::SignalPhase
                || (!link.isSubstitution && link.from.element.name() == "ParameterAssignment"))
                continue;
            if (link.kind == Reference::CatalogEntry)
                provideEntry(link);
            else if (!isKnownHere(link, host))
                bring(link, host);
        }
        for (const Element &element : item.element.descendants()) {
            const std::string road(m_there.holderOf({element, "roadId"}).text());
            if (!road.empty() && isTaken(element) && !m_project.roadFile.empty()
                && !m_project.network->findRoad(road))
                m_result.remarks.warning(Message("paste.road", "there is no road '%1' here"), {}, {road});
        }
    }

    void provideEntry(const Link &link)
    {
        const std::string catalog(m_there.holderOf({link.from.element, "catalogName"}, link.via).text());
        if (m_project.catalogs.find(catalog, std::string(link.name)))
            return;
        m_transcript.detach(link.from.element);
        m_result.remarks.warning(Message("paste.entry", "the catalog entry '%1' was written out in full"), {},
                                 {std::string(link.name)});
    }

    void bring(const Link &link, const Element &host)
    {
        const Element owner = entryAround(host) ? entryAround(host) : rootOf(host);
        const bool canCome = link.kind != Reference::StoryElement && link.kind != Reference::Controller
                             && repeats(link.target)
                             && (link.kind == Reference::Parameter || !rootOf(host).child("Catalog"));
        if (canCome && link.isSubstitution && !destinationNear(owner, link.target.name())) {
            // A new entry of a catalog has nothing around it that could declare the parameter.
            m_transcript.rewrite(link.from, Surroundings(link.from.element).valueOf(link.from.name));
            return;
        }
        if (canCome)
            take(link.target, owner, false);
        m_result.remarks.warning(isTaken(link.target) ? Message("paste.along", "'%1' came along")
                                                      : Message("paste.missing", "there is no '%1' here"),
                                 {}, {std::string(link.name)});
    }

    void chooseNames(const Item &item)
    {
        std::vector<Element> all = item.element.descendants();
        all.insert(all.begin(), item.element);
        for (const Element &element : all) {
            const bool isOuter = element == item.element;
            const Reference kind = isOuter && item.destination.parentName() == "Catalog"
                                       ? Reference::CatalogEntry
                                       : Names::kindOf(element);
            const bool isShared =
                kind == Reference::Entity
                || (kind == Reference::StoryElement && item.destination.parentName() != "Catalog");
            if (kind == Reference::None || !(isOuter || isShared) || !element.attribute("name")
                || !isTaken(element))
                continue;
            if (!m_taken.contains(kind))
                m_taken[kind] = m_here.taken(item.destination.host, kind);
            const std::string_view old = m_there.nameOf(element);
            // What only came along is missing where it is needed, whatever has its name in some other scope.
            const std::string name =
                kind == Reference::Parameter && !item.asked ? std::string(old) : freeName(m_taken[kind], old);
            m_taken[kind].insert(name);
            if (name != old) {
                m_transcript.rewrite({element, "name"}, name);
                m_newNames[element.identity()] = name;
            }
        }
    }

    void redirect(const Element &element)
    {
        std::vector<Link> links = linksOf(element);
        // From the back, so that the places of earlier names in one text hold.
        std::ranges::reverse(links);
        for (const Link &link : links) {
            const auto name = m_newNames.find(link.target.identity());
            // A name that comes from a shared parameter is spelled out instead.
            const Attribute where = link.via ? link.holder : link.from;
            if (name == m_newNames.end() || !isTaken(where.element)
                || (link.isSubstitution && !m_transcript.textOf(where).starts_with('$')))
                continue;
            const bool isUntouched = m_redirected.emplace(where.element.identity(), where.name).second;
            std::string text = isUntouched ? std::string(link.holder.text()) : m_transcript.textOf(where);
            if (text.compare(std::min(link.at, text.size()), link.name.size(), link.name) == 0
                && m_done.emplace(where.element.identity(), where.name, link.at).second)
                m_transcript.rewrite(where, text.replace(link.at, link.name.size(), name->second));
            if (link.from.element.name() == "Private")
                moveAside(link.from.element);
        }
    }

    /// A duplicate that started where its original does would stand inside it.
    void moveAside(const Element &block)
    {
        for (const Element &teleport : block.descendants("TeleportAction")) {
            const Element position = teleport.child("Position").firstChild();
            const Surroundings values(position);
            const RoadId road = m_project.network->findRoad(values.valueOf("roadId"));
            const double heading = parseFinite(values.valueOf("h")).value_or(0.0);
            for (const auto &[name, share] : {std::pair("s", 1.0),
                                              {"ds", 1.0},
                                              {"dsLane", 1.0},
                                              {"dx", 1.0},
                                              {"x", std::cos(heading)},
                                              {"y", std::sin(heading)}}) {
                const std::optional<double> value = parseFinite(values.valueOf(name));
                const bool isAtTheEnd =
                    value && road && *value + twinDistance > m_project.network->road(road).length;
                if (value)
                    m_transcript.rewrite({position, name},
                                         formatRounded(*value + (isAtTheEnd ? -1 : share) * twinDistance, 3));
            }
        }
    }

    /// One by one, since each may make a container that the next needs.
    void write()
    {
        for (const Element &omitted : m_omitted)
            m_transcript.omit(omitted);
        std::deque<DocumentSet> versions{m_project.documents}; // They keep the elements valid.
        std::vector<Element> written;
        for (Item &item : m_items) {
            auto &[host, way, after] = item.destination;
            const NewElement copy = m_transcript.of(item.element, item.destination.parentName());
            for (; !way.empty() && host.child(way.front()); way.erase(way.begin()))
                host = host.child(way.front());
            // A parameter goes to the end if others that it may use have gone there.
            const bool mustBeLast =
                copy.name == "ParameterDeclaration" && m_result.remarks.find("paste.along");
            const xml::Splice splice =
                after && after.name() == copy.name && !mustBeLast
                    ? xml::insertAfter(after, copy)
                    : xml::insertChild(host, xml::nested({way.begin(), way.end()}, copy), schema());
            Change change;
            change.add(host, splice);
            DocumentSet &next = versions.emplace_back(versions.back());
            apply(change, next);
            Element added = xml::elementAt(next.root(host.file()), splice.offset + splice.text.find('<'));
            for (std::size_t i = 0; i < way.size(); ++i)
                added = added.firstChild();
            const Element sibling = after;
            for (Item &other : m_items) {
                const bool isNext = sibling && other.destination.after == sibling;
                other.destination.host = follow(other.destination.host, change, next);
                other.destination.after = isNext ? added : follow(other.destination.after, change, next);
            }
            for (Element &element : written)
                element = follow(element, change, next);
            if (item.asked == item.element)
                written.push_back(added);
            else if (item.asked)
                std::ranges::copy(added.descendants(item.asked.name()), std::back_inserter(written));
        }
        m_result.addition.change = difference(m_project.documents, versions.back());
        std::ranges::transform(written, std::back_inserter(m_result.addition.added), refTo);
    }

    const Project &m_project;
    Project m_source;
    Names m_there;
    Names m_here;
    Element m_anchor;
    Pasting m_result;
    Transcript m_transcript;
    std::vector<Item> m_items;
    std::vector<Element> m_wanted;
    std::vector<Element> m_omitted; ///< The other parts of what is copied only to hold something.
    std::map<Reference, std::set<std::string>> m_taken;
    std::map<const xml::Node *, std::string> m_newNames;
    std::set<std::pair<const xml::Node *, std::string_view>> m_redirected;
    std::set<std::tuple<const xml::Node *, std::string_view, std::size_t>> m_done;
};

} // namespace

bool canCopy(const Element &element)
{
    return element && repeats(element);
}

Clip copy(const Project &project, const std::vector<Element> &elements)
{
    Clip clip{.scenarioFile = project.scenarioFile};
    if (const xml::Document *scenario = project.documents.find(project.scenarioFile))
        clip.documents.put(*scenario);
    for (const Element &catalog : catalogsOf(project))
        clip.documents.put(*project.documents.find(catalog.file()));
    std::vector<Element> outerFirst = elements;
    std::ranges::stable_sort(outerFirst, {}, &Element::begin);
    std::ranges::transform(outerFirst, std::back_inserter(clip.elements), refTo);
    return clip;
}

Pasting paste(const Project &project, const Clip &clip, const Element &anchor)
{
    return Paster(project, clip, anchor).finish();
}

NewElement detached(const Project &project, const Element &reference)
{
    const Names names(project);
    Problems ignored;
    Transcript transcript(names, versionOf(reference), ignored);
    transcript.detach(reference);
    return transcript.of(reference, reference.parent().name());
}

} // namespace twinlane::authoring
