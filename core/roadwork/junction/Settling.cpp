#include "core/roadwork/junction/Settling.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Lanes.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/Seams.h"
#include "core/roadwork/junction/Connectors.h"
#include "core/roadwork/junction/Fittings.h"
#include "core/roadwork/junction/Setbacks.h"

namespace twinlane::roadwork {

namespace {

constexpr double widestJunction = 60.0;
/// Surveyed junctions whose middles are further apart stay separate, or a car park's would chain into one.
constexpr double widestCluster = 36.0;
/// A shorter road from a junction back to it does not leave it.
constexpr double shortestLoop = 25.0;

bool isFresh(const std::vector<BuiltTurn> &built, const RoadEnd &arm)
{
    return std::ranges::none_of(
        built, [&](const BuiltTurn &each) { return each.turn.from.end == arm || each.turn.to.end == arm; });
}

std::vector<int> laneIdsAt(const Draft &draft, const RoadEnd &end)
{
    const Mouth mouth(draft, end);
    std::vector<int> ids = mouth.entries.cars;
    ids.insert(ids.end(), mouth.exits.cars.begin(), mouth.exits.cars.end());
    ids.push_back(static_cast<int>(mouth.section().left.size() * 1000 + mouth.section().right.size()));
    return ids;
}

class Settler
{
public:
    Settler(Draft &draft, const SettlingRules &rules) : m_draft(draft), m_rules(rules) {}

    std::map<std::string, std::string> settle() &&
    {
        std::erase_if(m_draft.unsettled,
                      [this](const std::string &id) { return !m_draft.has(Part::Junction, id); });
        const auto total = static_cast<double>(m_draft.unsettled.size());
        for (std::set<std::string> waiting = m_draft.unsettled; !waiting.empty();) {
            const std::string junction = *waiting.begin();
            if (!m_draft.has(Part::Junction, junction) || !makeRoom(junction))
                waiting.erase(junction);
            report(0.25 * (1 - static_cast<double>(waiting.size()) / total));
        }
        const std::set<std::string> junctions = std::exchange(m_draft.unsettled, {});
        double done = total;
        for (const auto step : {&Settler::trim, &Settler::heal, &Settler::build}) {
            for (const std::string &junction : junctions) {
                if (m_draft.has(Part::Junction, junction))
                    (this->*step)(junction);
                report(0.25 * ++done / total);
            }
        }
        m_draft.relaned.clear();
        return std::move(m_merged);
    }

private:
    using Setbacks = std::map<RoadEnd, double>;

    void report(double share)
    {
        if (m_rules.isLenient) { // A city has too many to keep.
            m_draft.forgetVersions();
            m_draft.relocations.clear();
        }
        if (m_rules.progress)
            m_rules.progress(std::min(share, 1.0));
    }

    Setbacks &setbacksAt(const std::string &junction)
    {
        const auto [entry, isNew] = m_setbacks.try_emplace(junction);
        const std::vector<Mouth> mouths = isNew && m_draft.unsettled.contains(junction)
                                              ? mouthsOf(m_draft, junction)
                                              : std::vector<Mouth>();
        if (mouths.size() < 2)
            return entry->second;
        const bool isOwn = isOwnJunction(m_draft, junction) || mouths.size() == 2;
        const std::vector<BuiltTurn> built = turnsOf(m_draft, junction);
        const auto counts = [&](const Mouth &mouth) {
            return isOwn || m_draft.relaned.contains(mouth.end) || isFresh(built, mouth.end);
        };
        // Arms side by side have no crossing point to come nearer to.
        const auto hasTwin = [&](const Mouth &mouth) {
            return std::ranges::count_if(
                       mouths,
                       [&](const Mouth &other) { return std::cos(other.inward - mouth.inward) > 0.75; })
                   > 1;
        };
        const bool mayShrink =
            isOwn && mouths.size() > 2 && !built.empty() && std::ranges::none_of(mouths, hasTwin);
        const std::vector<double> setbacks = setbacksOf(mouths, cornerRadiusOf(m_draft, junction), counts);
        for (std::size_t i = 0; i < mouths.size(); ++i) {
            double setback = setbacks[i];
            if (m_rules.isLenient && mouths[i].road->length > 50.0)
                setback = std::min(setback, 30.0);
            const bool isNegligible =
                setback < (built.empty() ? 0.01 : 0.2) && (!mayShrink || setback >= -0.9);
            entry->second[mouths[i].end] = isNegligible ? 0.0 : setback;
        }
        return entry->second;
    }

    /// Deals with one arm that is too short for its junctions. Returns whether there was any.
    bool makeRoom(const std::string &junction)
    {
        for (const RoadEnd &arm : m_draft.armsOf(junction)) {
            const RoadEnd far{arm.road, opposite(arm.end)};
            const std::string beyond = junctionAt(m_draft, far);
            double &own = setbacksAt(junction)[arm];
            double none = 0.0;
            double &other = beyond.empty() ? none : setbacksAt(beyond)[far];
            const Road &road = m_draft.road(arm.road);
            const bool liesInside = beyond == junction && road.length < widestJunction
                                    && road.length - own - other < shortestLoop
                                    && isOwnJunction(m_draft, junction) && !m_rules.kept.contains(road.id);
            if (!liesInside
                && (own <= 0.0 || road.length - own - other >= leastLengthOf(arm.road, junction, beyond)))
                continue;
            if (!liesInside && mustStay(road, junction, beyond)) {
                own = std::min(own, road.length);
                other = std::min(other, road.length);
                const double share =
                    std::min(std::max(road.length - 2.0, road.length / 2) / (own + other), 1.0);
                own *= share;
                other *= share;
                continue;
            }
            swallow(junction, arm);
            return true;
        }
        return false;
    }

    [[nodiscard]] double leastLengthOf(const std::string &road, const std::string &junction,
                                       const std::string &beyond) const
    {
        const auto isBend = [this](const std::string &id) {
            return id.empty() || m_draft.armsOf(id).size() < 3;
        };
        return m_rules.kept.contains(road) || isBend(junction) || isBend(beyond) ? 2.0 : m_rules.leastLength;
    }

    /// Throws Refusal where a road can neither stay nor go.
    [[nodiscard]] bool mustStay(const Road &road, const std::string &junction,
                                const std::string &beyond) const
    {
        Bounds extent;
        for (const std::string &id : {junction, beyond}) {
            for (const RoadEnd &arm : id.empty() ? std::vector<RoadEnd>() : m_draft.armsOf(id))
                extent.include(middleAt(m_draft.road(arm.road), arm.end));
        }
        const bool isKept = m_rules.kept.contains(road.id) && road.length > 8.0;
        const bool isTooLong =
            road.length > (m_rules.isLenient ? 38.0 : widestJunction)
            || (m_rules.isLenient && road.length > 6.0 && extent.size().length() > widestCluster);
        const Vec3 middle = Ribbon::stationOf(road, road.length / 2).position;
        if (isKept && !m_rules.isLenient)
            throw refusalAt(middle, Message("roadwork.small-ring",
                                            "the roundabout is too small for the roads that meet it"));
        if (isTooLong && !m_rules.isLenient)
            throw refusalAt(middle,
                            Message("roadwork.shallow",
                                    "the roads meet at too shallow an angle, and overlap for too long"));
        return isKept || isTooLong;
    }

    /// Makes the arm's road, and whatever junction lies beyond it, part of this one.
    void swallow(const std::string &junction, const RoadEnd &arm)
    {
        const RoadEnd far{arm.road, opposite(arm.end)};
        const std::optional<RoadEnd> next = neighbourAt(m_draft, far);
        const std::string beyond = junctionAt(m_draft, far);
        detach(m_draft, arm);
        detach(m_draft, far);
        removeRoad(m_draft, arm.road, true);
        if (next && next->road != arm.road)
            attach(m_draft, *next, junction);
        if (!beyond.empty() && beyond != junction) {
            const std::vector<RoadEnd> arms = m_draft.armsOf(beyond);
            if (m_rules.isLenient)
                setCornerRadius(m_draft, junction,
                                std::max(cornerRadiusOf(m_draft, junction), cornerRadiusOf(m_draft, beyond)));
            dissolve(m_draft, beyond, true);
            for (const RoadEnd &other : arms)
                attach(m_draft, other, junction);
            m_merged[beyond] = junction;
        }
        m_setbacks.erase(junction);
    }

    void trim(const std::string &junction)
    {
        for (const auto &[arm, setback] : m_setbacks[junction]) {
            const std::vector<int> lanes = laneIdsAt(m_draft, arm);
            if (setback > 0.0)
                shorten(m_draft, arm, setback);
            else if (setback < 0.0)
                lengthen(m_draft, arm, -setback);
            if (laneIdsAt(m_draft, arm) != lanes)
                m_draft.relaned.insert(arm);
        }
    }

    /// Two arms or fewer need no junction.
    void heal(const std::string &junction)
    {
        std::vector<RoadEnd> arms = m_draft.armsOf(junction);
        if (arms.size() > 2 && !usualTurns(mouthsOf(m_draft, junction)).empty())
            return;
        if (arms.size() > 2 && std::ranges::none_of(mouthsOf(m_draft, junction), &Mouth::carriesCars))
            return;
        if (arms.size() == 2
            && arms[0].road == arms[1].road) { // Few readers take a road that is linked to itself.
            splitRoad(m_draft, arms[0].road, m_draft.road(arms[0].road).length / 2);
            arms = m_draft.armsOf(junction);
        }
        dissolve(m_draft, junction);
        if (arms.size() != 2)
            return;
        const Ribbon::Station end =
            Ribbon::stationOf(m_draft.road(arms[0].road), m_draft.road(arms[0].road).sAt(arms[0].end));
        const bool areAlike = haveSameLanes(m_draft, arms[0], arms[1])
                              && m_draft.road(arms[0].road).name == m_draft.road(arms[1].road).name;
        if (splice(m_draft, arms[0], arms[1]) < end.surface.width() / 2 && !m_rules.isLenient)
            throw refusalAt(end.position, Message("roadwork.tight-joint",
                                                  "the roads meet at too sharp an angle to be joined"));
        if (areAlike && !m_rules.isLenient && arms[0].end != arms[1].end && canJoin(m_draft, arms[0]))
            joinAt(m_draft, arms[0]);
    }

    /// A motorway gets a lane in which to speed up after a new ramp, or to slow down before it.
    void addSpeedChangeLane(const std::vector<Mouth> &mouths, const std::vector<BuiltTurn> &built)
    {
        for (const Mouth &ramp : mouths) {
            const auto lanesOf = [](const Mouth &mouth) {
                return mouth.entries.cars.size() + mouth.exits.cars.size();
            };
            if (!ramp.isOneWay() || lanesOf(ramp) > 1 || !isFresh(built, ramp.end))
                continue;
            const auto main = std::ranges::find_if(
                mouths, [&](const Mouth &mouth) { return std::cos(mouth.inward - ramp.inward) < 0.0; });
            const bool isExit = ramp.entries.cars.empty();
            if (main != mouths.end() && lanesOf(*main) > 1 && main->road->length > 60.0
                && !(isExit ? main->entries : main->exits).cars.empty())
                addPocket(m_draft, main->end, {.isAcross = false, .isEntering = isExit, .length = 140.0});
        }
    }

    void build(const std::string &junction)
    {
        const std::vector<BuiltTurn> built = turnsOf(m_draft, junction);
        std::vector<Mouth> mouths = mouthsOf(m_draft, junction);
        if (!m_rules.isLenient && mouths.size() == 3 && isRamp(mouths)) {
            addSpeedChangeLane(mouths, built);
            mouths = mouthsOf(m_draft, junction);
        }
        Tree tree = m_draft.tree(Part::Junction, junction);
        if (xml::valueOf(tree, "type") == "direct") {
            xml::unset(tree, "type");
            xml::takeChildren(tree, "connection");
            m_draft.put(std::move(tree));
        }
        const JunctionFittings fittings = fittingsFor(junction, mouths, built);
        connect(m_draft, junction);
        if (m_draft.connectorsOf(junction).empty()) {
            dissolve(m_draft, junction);
            return;
        }
        fit(m_draft, junction, fittings);
        if (!m_rules.isLenient)
            requireDrivable(m_draft, junction);
    }

    /// Old arms keep theirs. New ones get lights if others have, and otherwise yield, unless all are new.
    [[nodiscard]] JunctionFittings fittingsFor(const std::string &junction, const std::vector<Mouth> &mouths,
                                               const std::vector<BuiltTurn> &built) const
    {
        JunctionFittings fittings = usualFittings(mouths);
        const bool hasLights = std::ranges::any_of(
            fittingsOf(m_draft, junction), [](const auto &arm) { return arm.second.sign == ArmSign::Light; });
        for (auto &[arm, wanted] : fittings) {
            if (!isFresh(built, arm))
                wanted = ownFittingsOf(m_draft, arm);
            else if (hasLights || !built.empty())
                wanted.sign = hasLights ? ArmSign::Light : ArmSign::Yield;
        }
        return fittings;
    }

    Draft &m_draft;
    const SettlingRules &m_rules;
    std::map<std::string, Setbacks> m_setbacks;
    std::map<std::string, std::string> m_merged;
};

} // namespace

std::string tie(Draft &draft, const std::vector<RoadEnd> &ends)
{
    std::string id = draft.newId();
    draft.put({"junction", {{"id", id}}});
    setCornerRadius(draft, id, usualCornerRadius);
    for (const RoadEnd &end : ends)
        attach(draft, end, id);
    return id;
}

std::string knotAt(Draft &draft, const RoadEnd &end)
{
    if (std::string junction = junctionAt(draft, end); !junction.empty()) {
        draft.unsettled.insert(junction);
        return junction;
    }
    const std::optional<RoadEnd> neighbour = neighbourAt(draft, end);
    return tie(draft, neighbour && neighbourAt(draft, *neighbour) == end ? std::vector{end, *neighbour}
                                                                         : std::vector{end});
}

void attach(Draft &draft, const RoadEnd &end, const std::string &junction)
{
    relink(draft, end, {RoadLink::Kind::Junction, junction});
    draft.unsettled.insert(junction);
}

void dissolve(Draft &draft, const std::string &junction, bool keepsFittings)
{
    for (const std::string &connector : draft.connectorsOf(junction))
        removeConnector(draft, connector);
    for (const RoadEnd &arm : draft.armsOf(junction)) {
        if (!keepsFittings)
            strip(draft, arm);
        relink(draft, arm, {});
    }
    fit(draft, junction, {});
    draft.remove(Part::Junction, junction);
}

bool isOwnJunction(const Draft &draft, const std::string &junction)
{
    return !noteOf(draft.tree(Part::Junction, junction), "cornerRadius").empty();
}

double cornerRadiusOf(const Draft &draft, const std::string &junction)
{
    return std::clamp(
        parseFinite(noteOf(draft.tree(Part::Junction, junction), "cornerRadius")).value_or(usualCornerRadius),
        1.0, 50.0);
}

void setCornerRadius(Draft &draft, const std::string &junction, double radius)
{
    Tree tree = draft.tree(Part::Junction, junction);
    setNote(tree, "cornerRadius", textOf(radius));
    draft.put(std::move(tree));
    draft.unsettled.insert(junction);
}

std::map<std::string, std::string> settle(Draft &draft, const SettlingRules &rules)
{
    return Settler(draft, rules).settle();
}

} // namespace twinlane::roadwork
