#pragma once

#include "core/base/Problem.h"
#include "core/road/RoadNetwork.h"
#include "core/roadwork/Records.h"

#include <map>
#include <set>

namespace twinlane::roadwork {

struct RoadEnd {
    std::string road;
    End end = End::Start;

    auto operator<=>(const RoadEnd &) const = default;
};

/// The kinds of element in a map, in the file's order.
enum class Part : std::uint8_t { Road, Controller, Junction, JunctionGroup };

/// Where a stretch of a road has gone. It is reversed if its new end comes before its new start.
struct Move {
    double from = 0.0;
    double to = 0.0;
    std::string road;
    double newFrom = 0.0;
    double newTo = 0.0;
    std::map<int, int> lanes; ///< The ids that have changed. Zero for a lane that is gone.
};

/// What one step has made of a road. What no move covers is gone.
struct Relocation {
    std::shared_ptr<const Road> before;
    std::vector<Move> moves;
};

/// An object or signal whose stretch of road is gone, though nobody deleted it.
struct Stray {
    Tree tree;
    std::shared_ptr<const Road> home;
};

/// A map while it is being changed. It holds only what has been touched, and edit() gives the splices for
/// that. Its functions throw Refusal for an id that names nothing usable.
class Draft
{
public:
    /// Both must outlive it.
    Draft(const xml::Element &root, const RoadNetwork &network);

    [[nodiscard]] int version() const { return m_version; }
    [[nodiscard]] const RoadNetwork &original() const { return *m_network; }

    [[nodiscard]] bool has(Part part, const std::string &id) const;
    [[nodiscard]] bool hasRoad(const std::string &id) const;
    /// A copy to change, and to put() back.
    [[nodiscard]] Tree tree(Part part, const std::string &id) const;
    [[nodiscard]] Tree roadTree(const std::string &id) const { return tree(Part::Road, id); }
    /// The road as it is now. The reference shows that version until forgetVersions().
    [[nodiscard]] const Road &road(const std::string &id) const { return *sharedRoad(id); }
    [[nodiscard]] const std::shared_ptr<const Road> &sharedRoad(const std::string &id) const;
    void forgetVersions() { m_versions.clear(); }

    /// Adds the element, or replaces the one with its id.
    void put(Tree tree);
    void remove(Part part, const std::string &id);
    /// For a road or junction.
    [[nodiscard]] std::string newId();
    /// For an object, signal or controller.
    [[nodiscard]] std::string newFurnitureId();

    /// The ends of the ordinary roads that link to the junction.
    [[nodiscard]] std::vector<RoadEnd> armsOf(const std::string &junction) const;
    [[nodiscard]] std::vector<std::string> connectorsOf(const std::string &junction) const;
    /// The roads that may reach into the area, seen from above, and all that have changed.
    [[nodiscard]] std::vector<std::string> roadsNear(const Bounds &area) const;
    /// All that there are.
    [[nodiscard]] std::vector<std::string> ids(Part part) const;
    /// Those that have been put(), in the order in which they first were.
    [[nodiscard]] std::vector<std::string> changed(Part part) const;
    /// Those of the original that are gone.
    [[nodiscard]] std::vector<std::string> removed(Part part) const;

    [[nodiscard]] xml::Edit edit() const;
    /// The changed elements in the file's order, for a map that is written anew. The draft is spent
    /// afterwards.
    [[nodiscard]] std::vector<Tree> takeTrees();

    std::vector<Relocation> relocations;
    std::vector<Stray> strays;
    std::set<std::string> unsettled; ///< Junctions whose arms have changed.
    std::set<RoadEnd> relaned;       ///< Their arms whose lanes have.
    Problems remarks;                ///< What the user should know about the result.

private:
    using Key = std::pair<Part, std::string>;
    struct Entry {
        std::optional<Tree> tree; ///< Nothing once it is removed.
        mutable std::shared_ptr<const Road> model;
    };
    using Members = std::map<std::string, std::set<std::string>, std::less<>>;

    [[nodiscard]] xml::Element source(Part part, const std::string &id) const;
    /// What new elements of the part come after.
    [[nodiscard]] xml::Element anchorFor(Part part) const;
    [[nodiscard]] Entry &entryFor(const Key &key);
    /// The roads that name the junction, or once did.
    [[nodiscard]] std::vector<std::string> membersOf(const std::string &junction) const;

    xml::Element m_root;
    const RoadNetwork *m_network;
    int m_version;
    std::map<Key, Entry> m_entries;
    std::vector<Key> m_order;
    std::vector<std::shared_ptr<const Road>> m_versions;

    Members m_newMembers;
    std::optional<std::uint64_t> m_lastId;
    std::optional<std::uint64_t> m_lastFurnitureId;
};

/// A Refusal that points at a place in the world.
[[nodiscard]] Refusal refusalAt(Vec3 place, Message message, std::vector<std::string> arguments = {});

} // namespace twinlane::roadwork
