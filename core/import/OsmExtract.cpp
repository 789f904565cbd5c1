#include "core/import/OsmExtract.h"

#include "core/base/Encoding.h"
#include "core/base/Problem.h"
#include "core/base/Text.h"
#include "core/import/Import.h"
#include "core/import/OsmAsides.h"

#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm.hpp>

#include <unordered_set>

namespace twinlane::import {

namespace {

constexpr std::size_t maxBuildings = 300'000;
constexpr Message malformed("osm.malformed", "this is not a whole OpenStreetMap file: %1");

Tags tagsOf(const osmium::OSMObject &object)
{
    Tags tags;
    for (const osmium::Tag &tag : object.tags()) {
        std::string value = isValidUtf8(tag.value()) ? tag.value() : "";
        std::erase_if(value, [](char c) { return c >= 0 && c < ' '; }); // XML cannot hold them.
        tags.all.emplace(tag.key(), std::move(value));
    }
    return tags;
}

bool isBuilding(const osmium::OSMObject &object)
{
    return object.tags().has_key("building") && !object.tags().has_tag("building", "no");
}

/// Reads from memory, since libosmium would fetch a name that looks like an address. A pass for each kind of
/// object keeps only what is needed, in whatever order the file has them.
class Reader
{
public:
    explicit Reader(Path file) : m_file(std::move(file)), m_bytes(readFile(m_file)) {}

    OsmExtract read() &&
    {
        if (!isPbf())
            checkText();
        forEach<osmium::Relation>(osmium::osm_entity_bits::relation,
                                  [this](const osmium::Relation &relation) { addRelation(relation); });
        forEach<osmium::Way>(osmium::osm_entity_bits::way, [this](const osmium::Way &way) { addWay(way); });
        forEach<osmium::Node>(osmium::osm_entity_bits::node,
                              [this](const osmium::Node &node) { addNode(node); });
        if (!m_asides.serverError.empty())
            throw Refusal(malformed, {m_file.string()}, {m_asides.serverError});
        return std::move(m_extract);
    }

private:
    [[nodiscard]] bool isPbf() const
    {
        return std::string_view(m_bytes).substr(0, 32).find("OSMHeader") != std::string_view::npos;
    }

    void checkText()
    {
        refuseNonText(m_bytes, m_file);
        if (trimmed(m_bytes).starts_with('{'))
            throw Refusal(
                Message("osm.json", "this is JSON; export the extract as OpenStreetMap's XML or PBF"),
                {m_file.string(), 1});
        m_asides = readOsmAsides(m_bytes);
    }

    [[nodiscard]] bool isDeleted(const osmium::OSMObject &object) const
    {
        return !object.visible()
               || m_asides.deleted.contains({osmium::item_type_to_char(object.type()), object.id()});
    }

    /// Of an object's versions, which history files and merged extracts list side by side, only the newest.
    template <class Object, class Visitor>
    void forEach(osmium::osm_entity_bits::type kind, const Visitor &visit)
    {
        osmium::io::Reader reader(osmium::io::File(m_bytes.data(), m_bytes.size(), isPbf() ? "pbf" : "osm"),
                                  kind);
        const Object *held = nullptr;
        osmium::memory::Buffer holder;
        const auto release = [&] {
            if (held && !isDeleted(*held))
                visit(*held);
        };
        while (osmium::memory::Buffer buffer = reader.read()) {
            const Object *const carried = held;
            for (const Object &object : buffer.select<Object>()) {
                if (!held || held->id() != object.id() || held->version() == object.version())
                    release();
                else if (held->version() > object.version())
                    continue;
                held = &object;
            }
            if (held != carried)
                holder = std::move(buffer);
        }
        release();
        reader.close();
    }

    void addRelation(const osmium::Relation &relation)
    {
        m_extract.turnRestrictions += relation.tags().has_tag("type", "restriction") ? 1 : 0;
        for (const osmium::RelationMember &member : relation.members()) {
            if (isBuilding(relation) && member.type() == osmium::item_type::way
                && std::string_view(member.role()) == "outer")
                m_outerWays.emplace(member.ref(), tagsOf(relation));
        }
    }

    void addWay(const osmium::Way &way)
    {
        const auto outer = m_outerWays.find(way.id());
        const bool isHighway = way.tags().has_key("highway");
        m_extract.railways += way.tags().has_key("railway") ? 1 : 0;
        if (!isHighway && !isBuilding(way) && outer == m_outerWays.end())
            return;
        if (!m_ways.insert(way.id()).second) // Extracts that were joined repeat what they share.
            return;
        std::vector<OsmWay> &list = isHighway ? m_extract.highways : m_extract.buildings;
        if (const std::size_t limit = isHighway ? maxOsmWays : maxBuildings; list.size() == limit)
            throw Refusal(
                isHighway ? Message("osm.many-roads",
                                    "the extract has more than %1 roads and paths; cut out a smaller area")
                          : Message("osm.many-buildings",
                                    "the extract has more than %1 buildings; cut out a smaller area"),
                {m_file.string()}, {std::to_string(limit)});
        OsmWay &own = list.emplace_back(
            OsmWay{way.id(), {}, isHighway || outer == m_outerWays.end() ? tagsOf(way) : outer->second});
        for (const osmium::NodeRef &node : way.nodes()) {
            m_wanted.insert(own.nodes.emplace_back(node.ref()));
            if (node.location().valid()) // As Overpass's "out geom" gives them, in place of nodes.
                m_extract.places[node.ref()] = {node.location().lon(), node.location().lat()};
        }
    }

    void addNode(const osmium::Node &node)
    {
        if (!m_wanted.contains(node.id()) || !node.location().valid())
            return;
        m_extract.places[node.id()] = {node.location().lon(), node.location().lat()};
        if (node.tags().has_key("highway"))
            m_extract.highwayNodes[node.id()] = tagsOf(node);
    }

    Path m_file;
    std::string m_bytes;
    OsmAsides m_asides;
    OsmExtract m_extract;
    std::unordered_set<OsmId> m_ways;
    std::unordered_map<OsmId, Tags> m_outerWays;
    std::unordered_set<OsmId> m_wanted;
};

} // namespace

OsmExtract readOsm(const Path &file)
{
    try {
        return Reader(file).read();
    } catch (const Refusal &) {
        throw;
    } catch (const std::bad_alloc &) {
        throw;
    } catch (const osmium::xml_error &error) {
        throw Refusal(malformed, {file.string(), static_cast<int>(error.line)}, {error.error_string});
    } catch (const std::exception &error) {
        throw Refusal(malformed, {file.string()}, {error.what()});
    }
}

} // namespace twinlane::import
