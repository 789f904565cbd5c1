#pragma once

#include "core/roadwork/Profiles.h"
#include "core/roadwork/junction/Mouth.h"
#include "core/roadwork/junction/Turns.h"

#include <map>

namespace twinlane::roadwork {

/// Writes a junction's connecting roads, each for one turn.
class ConnectorBuilder
{
public:
    ConnectorBuilder(Draft &draft, std::string junction)
        : m_draft(draft), m_junction(std::move(junction)), m_mouths(mouthsOf(draft, m_junction))
    {
    }

    [[nodiscard]] const std::vector<Mouth> &mouths() const { return m_mouths; }

    /// Returns the road's id. It takes the place of `old`, if that is not empty.
    std::string build(const LaneTurn &turn, const std::string &old = {});

private:
    const Tree &armTree(const std::string &id);
    /// Whether who enters by this arm drives the way that a one-way arm leads.
    [[nodiscard]] bool isBesideRamp(const Mouth &from) const;
    void addLane(Tree &road, const Mouth &from, const LaneTurn &turn, const Profile &width, double height);
    void addConnection(const std::string &connector, const LaneTurn &turn, int side);

    Draft &m_draft;
    std::string m_junction;
    std::vector<Mouth> m_mouths;
    std::map<std::string, Tree> m_armTrees;
};

/// Null if no arm ends there.
[[nodiscard]] const Mouth *mouthAt(const std::vector<Mouth> &mouths, const RoadEnd &end);

} // namespace twinlane::roadwork
