#include "core/roadwork/junction/Fittings.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/road/Signs.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/Connectors.h"

namespace twinlane::roadwork {

namespace {

constexpr double approachLength = 30.0;
constexpr double crosswalkLength = 3.0;

ArmSign meaningOf(const Signal &signal)
{
    switch (kindOf(signal)) {
    case SignKind::Priority:
        return ArmSign::Priority;
    case SignKind::Yield:
        return ArmSign::Yield;
    case SignKind::Stop:
        return ArmSign::Stop;
    case SignKind::Light:
        return ArmSign::Light;
    default:
        return ArmSign::None;
    }
}

/// A signal with the road that it stands on.
struct Standing {
    const Road *road;
    const Signal *signal;
};

/// The signs and lights for each arm's entering traffic: on the arm or on a connector, or referred to from
/// there.
std::multimap<RoadEnd, Standing> signsAt(const Draft &draft, const std::string &junction,
                                         const std::vector<Mouth> &mouths)
{
    std::vector<const Road *> around;
    Bounds area;
    for (const Mouth &mouth : mouths)
        area.include(mouth.middle);
    std::multimap<RoadEnd, Standing> found;
    const auto collect = [&](const RoadEnd &arm, const Road &road, End at, double reach, int lane,
                             bool runsAlongS) {
        const auto counts = [&](const auto &signal) {
            return std::abs(signal.s - road.sAt(at)) <= reach
                   && appliesTo(signal.orientation, signal.validity, lane, runsAlongS);
        };
        for (const Signal &signal : road.signals) {
            if (counts(signal) && meaningOf(signal) != ArmSign::None)
                found.emplace(arm, Standing{&road, &signal});
        }
        for (const SignalReference &reference : road.signalReferences) {
            if (!counts(reference))
                continue;
            if (around.empty())
                std::ranges::transform(draft.roadsNear(area.grown(approachLength)),
                                       std::back_inserter(around),
                                       [&](const std::string &id) { return &draft.road(id); });
            for (const Road *other : around) {
                const auto signal = std::ranges::find(other->signals, reference.signalId, &Signal::id);
                if (signal != other->signals.end() && meaningOf(*signal) != ArmSign::None)
                    found.emplace(arm, Standing{other, &*signal});
            }
        }
    };
    for (const Mouth &mouth : mouths) {
        for (const int lane : mouth.entries.cars)
            collect(mouth.end, *mouth.road, mouth.end.end, approachLength, lane,
                    mouth.end.end == End::Finish);
    }
    for (const BuiltTurn &built : turnsOf(draft, junction)) {
        const Road &connector = draft.road(built.connector);
        if (built.type == LaneType::Driving)
            collect(built.turn.from.end, connector, built.entry, connector.length / 2, built.firstLane,
                    built.entry == End::Start);
    }
    return found;
}

bool isOwnAt(const Tree &item, End end)
{
    return noteOf(item, "arm") == spellingOf(end);
}

bool canHaveCrosswalk(const Mouth &mouth)
{
    return mouth.carriesCars() && mouth.verge(LaneType::Sidewalk, 1) && mouth.verge(LaneType::Sidewalk, -1)
           && mouth.road->length > 12.0;
}

/// Whether it is one-way, and bends round a middle on the side away from the kerb.
bool isRing(const Mouth &mouth)
{
    const double curvature = mouth.road->referenceAt(mouth.road->length / 2).curvature;
    const bool runsAlongS = (mouth.end.end == End::Finish) == mouth.exits.cars.empty();
    return mouth.isOneWay() && curvature * (runsAlongS ? 1 : -1) * mouth.kerbSide < -1.0 / 70;
}

/// The greater is the more major, and of equals the older.
auto rankOf(const Mouth &a, const Mouth &b)
{
    const auto speedOf = [](const Mouth &mouth) {
        const RoadType *type = recordAt(mouth.road->types, mouth.road->sAt(mouth.end.end));
        return type ? std::min(type->speedLimit, 40.0) : 0.0;
    };
    const auto lanesOf = [](const Mouth &mouth) {
        return std::max(mouth.entries.cars.size(), mouth.exits.cars.size());
    };
    const auto ageOf = [](const Mouth &mouth) { return -parseFinite(mouth.road->id).value_or(0.0); };
    const double turn = std::abs(turnBetween(a, b));
    return std::tuple(isRing(a) && isRing(b), turn < 0.8, std::min(lanesOf(a), lanesOf(b)),
                      std::min(speedOf(a), speedOf(b)), -std::round(turn / 0.25),
                      std::max(ageOf(a), ageOf(b)));
}

std::vector<Tree> itemsFor(const Mouth &mouth, const Fittings &fittings)
{
    const Road &road = *mouth.road;
    const int sense = mouth.end.end == End::Finish ? 1 : -1;
    const auto sAt = [&](double back) {
        return road.sAt(mouth.end.end) - sense * std::min(back, road.length * 0.45);
    };
    const bool hasCrosswalk = fittings.hasCrosswalk && canHaveCrosswalk(mouth);
    const double line = sAt(hasCrosswalk ? crosswalkLength + 2.0 : 1.0);
    const Ribbon::Extent kerbs = Ribbon::stationOf(road, line).kerbs;
    const double beside = sense * mouth.kerbSide > 0 ? kerbs.left + 0.6 : kerbs.right - 0.6;
    const Orientation facing = sense > 0 ? Orientation::AlongS : Orientation::AgainstS;

    std::vector<Tree> items;
    if (hasCrosswalk)
        items.push_back(crosswalkTree(road, sAt(crosswalkLength / 2 + 0.5)));
    if (hasCrosswalk && fittings.sign == ArmSign::Light) {
        for (const auto &[name, t] :
             {std::pair("Walk light left", kerbs.left + 0.6), {"Walk light right", kerbs.right - 0.6}}) {
            Tree &light = items.emplace_back(signTree(name, "1000002", sAt(0.4), t, 2.1, Orientation::Both));
            setNumber(light, "hOffset", t > kerbs.middle() ? pi / 2 : -pi / 2);
        }
    }
    if (mouth.entries.cars.empty() || fittings.sign == ArmSign::None)
        return items;
    constexpr std::array<std::pair<const char *, const char *>, 5> signs{
        {{}, {"Priority", "306"}, {"Yield", "205"}, {"Stop", "206"}, {"Light", "1000001"}}};
    const auto &[name, type] = signs.at(static_cast<std::size_t>(fittings.sign));
    items.push_back(signTree(name, type, line, beside, fittings.sign == ArmSign::Light ? 2.4 : 2.1, facing));
    if (fittings.sign >= ArmSign::Stop)
        items.push_back(signTree("Stop line", "294", line,
                                 CrossSection(road, line).span(mouth.entries.cars.front()).center(), 0.0,
                                 facing));
    return items;
}

/// Removes Twinlane's own items at this end, and returns their ids by their names.
std::map<std::string, std::string> takeOwn(Tree &road, End end)
{
    std::map<std::string, std::string> ids;
    for (const std::string_view name : {"objects", "signals"}) {
        if (Tree *list = xml::findChild(road, name)) {
            const auto taken = std::erase_if(list->children, [&](const Tree &item) {
                if (isOwnAt(item, end))
                    ids.emplace(xml::valueOf(item, "name"), xml::valueOf(item, "id"));
                return isOwnAt(item, end);
            });
            if (taken > 0)
                dropIfEmpty(road, name);
        }
    }
    return ids;
}

/// Returns the id of its light, if it has one.
std::string fitArm(Draft &draft, const Mouth &mouth, const Fittings &fittings)
{
    Tree road = draft.roadTree(mouth.end.road);
    const std::map<std::string, std::string> ids = takeOwn(road, mouth.end.end);
    const std::vector<Tree> items = itemsFor(mouth, fittings);
    std::string light;
    for (Tree item : items) {
        const auto old = ids.find(std::string(xml::valueOf(item, "name")));
        xml::set(item, "id", old == ids.end() ? draft.newFurnitureId() : old->second);
        setNote(item, "arm", spellingOf(mouth.end.end));
        light = xml::valueOf(item, "name") == "Light" ? xml::valueOf(item, "id") : light;
        add(ensure(road, item.name == "signal" ? "signals" : "objects"), item);
    }
    if (!ids.empty() || !items.empty())
        draft.put(std::move(road));
    return light;
}

/// Arms that face each other share one.
void setControllers(Draft &draft, const std::string &junction,
                    const std::vector<std::pair<const Mouth *, std::string>> &lights)
{
    Tree tree = draft.tree(Part::Junction, junction);
    std::vector<std::string> ids;
    std::erase_if(tree.children, [&](const Tree &child) {
        const std::string id(xml::valueOf(child, "id"));
        const bool isOwn = child.name == "controller" && draft.has(Part::Controller, id)
                           && !noteOf(draft.tree(Part::Controller, id), "junction").empty();
        if (isOwn)
            ids.push_back(id);
        return isOwn;
    });
    std::vector<std::pair<double, Tree>> phases;
    for (const auto &[mouth, light] : lights) {
        const double heading = mouth->inward;
        auto phase = std::ranges::find_if(phases, [heading](const auto &each) {
            return each.second.children.size() == 1 && std::cos(each.first - heading) < -0.8;
        });
        if (phase == phases.end())
            phase = phases.insert(phase, {heading, {"controller"}});
        phase->second.children.push_back({"control", {{"signalId", light}}});
    }
    for (std::size_t i = 0; i < std::max(phases.size(), ids.size()); ++i) {
        if (i >= phases.size()) {
            draft.remove(Part::Controller, ids[i]);
            continue;
        }
        Tree &controller = phases[i].second;
        controller.attributes = {{"id", i < ids.size() ? ids[i] : draft.newFurnitureId()},
                                 {"name", "Junction " + junction + " phase " + std::to_string(i + 1)}};
        setNote(controller, "junction", junction);
        add(tree, {"controller", {controller.attributes.front()}});
        draft.put(std::move(controller));
    }
    draft.put(std::move(tree));
}

void removeSignal(Draft &draft, const std::string &road, const std::string &id)
{
    Tree tree = draft.roadTree(road);
    std::erase_if(ensure(tree, "signals").children, [&](const Tree &item) {
        return item.name == "signal" && xml::valueOf(item, "id") == id && noteOf(item, "arm").empty();
    });
    dropIfEmpty(tree, "signals");
    draft.put(std::move(tree));
}

} // namespace

JunctionFittings fittingsOf(const Draft &draft, const std::string &junction)
{
    const std::vector<Mouth> mouths = mouthsOf(draft, junction);
    JunctionFittings fittings;
    for (const Mouth &mouth : mouths) {
        fittings[mouth.end].hasCrosswalk =
            std::ranges::any_of(mouth.road->objects, [&](const RoadObject &object) {
                return object.type == ObjectType::Crosswalk
                       && std::abs(object.s - mouth.road->sAt(mouth.end.end))
                              < std::min(8.0, mouth.road->length / 2);
            });
    }
    for (const auto &[arm, standing] : signsAt(draft, junction, mouths))
        fittings[arm].sign = std::max(fittings[arm].sign, meaningOf(*standing.signal));
    return fittings;
}

JunctionFittings usualFittings(const std::vector<Mouth> &mouths)
{
    std::vector<std::pair<const Mouth *, const Mouth *>> ways;
    for (const Mouth &from : mouths) {
        for (const Mouth &to : mouths) {
            if (&from != &to && !from.entries.cars.empty() && !to.exits.cars.empty())
                ways.emplace_back(&from, &to);
        }
    }
    const auto major =
        std::ranges::max_element(ways, {}, [](const auto &way) { return rankOf(*way.first, *way.second); });
    const bool needsSigns =
        std::ranges::count_if(mouths, &Mouth::carriesCars) > 2 && major != ways.end()
        && std::ranges::count_if(mouths, [](const Mouth &mouth) { return !mouth.entries.cars.empty(); }) > 1;
    JunctionFittings fittings;
    for (const Mouth &mouth : mouths) {
        fittings[mouth.end].hasCrosswalk = true;
        if (!needsSigns)
            continue;
        // The other half of a dual carriageway is as major.
        const bool isMajor = &mouth == major->first || &mouth == major->second
                             || (!isRing(*major->first) && mouth.isOneWay()
                                 && std::cos(mouth.inward - major->second->inward) > 0.9);
        if (!isMajor || !(isRing(mouth) || isRamp(mouths)))
            fittings[mouth.end].sign = isMajor ? ArmSign::Priority : ArmSign::Yield;
    }
    return fittings;
}

void fit(Draft &draft, const std::string &junction, const JunctionFittings &fittings)
{
    const std::vector<Mouth> mouths = mouthsOf(draft, junction);
    std::vector<std::pair<const Mouth *, std::string>> lights;
    for (const Mouth &mouth : mouths) {
        if (const auto wanted = fittings.find(mouth.end); wanted != fittings.end()) {
            if (std::string light = fitArm(draft, mouth, wanted->second); !light.empty())
                lights.emplace_back(&mouth, std::move(light));
        }
    }
    setControllers(draft, junction, lights);
}

void strip(Draft &draft, const RoadEnd &arm)
{
    if (Tree road = draft.roadTree(arm.road); !takeOwn(road, arm.end).empty())
        draft.put(std::move(road));
}

Fittings ownFittingsOf(const Draft &draft, const RoadEnd &arm)
{
    Tree road = draft.roadTree(arm.road);
    const std::map<std::string, std::string> names = takeOwn(road, arm.end);
    Fittings own{.hasCrosswalk = names.contains("Crosswalk")};
    for (const auto &[name, sign] : {std::pair("Priority", ArmSign::Priority),
                                     {"Yield", ArmSign::Yield},
                                     {"Stop", ArmSign::Stop},
                                     {"Light", ArmSign::Light}})
        own.sign = names.contains(name) ? sign : own.sign;
    return own;
}

void refit(Draft &draft, const std::string &junction, const JunctionFittings &fittings)
{
    const JunctionFittings old = fittingsOf(draft, junction);
    for (const auto &[arm, standing] : signsAt(draft, junction, mouthsOf(draft, junction))) {
        if (fittings.at(arm).sign != old.at(arm).sign)
            removeSignal(draft, standing.road->id, standing.signal->id);
    }
    JunctionFittings own;
    for (const auto &[arm, wanted] : fittings) {
        own[arm] = ownFittingsOf(draft, arm);
        if (wanted.sign != old.at(arm).sign)
            own[arm].sign = wanted.sign;
        if (wanted.hasCrosswalk != old.at(arm).hasCrosswalk)
            own[arm].hasCrosswalk = wanted.hasCrosswalk;
    }
    fit(draft, junction, own);
}

void setSignalised(Draft &draft, const std::string &junction, bool isSignalised)
{
    JunctionFittings fittings = fittingsOf(draft, junction);
    const JunctionFittings usual = usualFittings(mouthsOf(draft, junction));
    for (auto &[arm, own] : fittings)
        own.sign = isSignalised ? ArmSign::Light : usual.at(arm).sign;
    refit(draft, junction, fittings);
}

Tree signTree(const std::string &name, const std::string &type, double s, double t, double zOffset,
              Orientation orientation)
{
    constexpr std::array spellings{"none", "+", "-"};
    return {"signal",
            {{"id", ""},
             {"name", name},
             {"s", textOf(s)},
             {"t", textOf(t)},
             {"zOffset", textOf(zOffset)},
             {"orientation", spellings.at(static_cast<std::size_t>(orientation))},
             {"dynamic", type.starts_with("10000") ? "yes" : "no"},
             {"country", "DE"},
             {"type", type},
             {"subtype", "-1"}}};
}

Tree crosswalkTree(const Road &road, double s)
{
    const Ribbon::Extent kerbs = Ribbon::stationOf(road, s).kerbs;
    return {"object",
            {{"id", ""},
             {"name", "Crosswalk"},
             {"type", "crosswalk"},
             {"s", textOf(s)},
             {"t", textOf(kerbs.middle())},
             {"zOffset", "0"},
             {"length", textOf(crosswalkLength)},
             {"width", textOf(kerbs.width())}}};
}

} // namespace twinlane::roadwork
