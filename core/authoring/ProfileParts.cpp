#include "core/authoring/ProfileParts.h"

#include "core/agents/Library.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadCatalog.h"
#include "core/profiles/Profiles.h"

#include <numeric>

namespace twinlane::authoring {

using xml::Element;
using xml::Tree;

namespace {

Tree &childOrNew(Tree &parent, const std::string &name)
{
    Tree *known = xml::findChild(parent, name);
    return known ? *known : xml::addChild(parent, {name}, openpass::schema());
}

Tree linkTo(std::string_view sensor)
{
    return {"SensorLink", {{"SensorId", std::string(sensor)}, {"InputId", "Camera"}}};
}

bool readsSensors(std::string_view type)
{
    const agents::Library *library = agents::findLibrary(type);
    return library && library->readsSensors;
}

Change putSetting(const Element &holder, std::string_view key, const Tree &setting)
{
    const Element old = settingIn(holder, key);
    Change change;
    change.add(holder, old ? xml::replaceElement(old, setting)
                           : xml::insertChild(holder, setting, openpass::schema()));
    return change;
}

/// The attributes that say what the distribution is, spelled as `like` has them.
std::vector<std::pair<const char *, double>> numbersOf(const Distribution &distribution, const Tree &like)
{
    using enum Distribution::Kind;
    const auto has = [&like](const char *name) { return !xml::valueOf(like, name).empty(); };
    const auto [first, second] = distribution.ownParameters();
    std::vector<std::pair<const char *, double>> numbers;
    if (distribution.kind == Exponential)
        numbers = {has("Mean") ? std::pair("Mean", distribution.mean)
                               : std::pair("Lambda", 1 / distribution.mean)};
    else if (distribution.kind == LogNormal && !has("Mean"))
        numbers = {{"Mu", first}, {"Sigma", second}};
    else if (distribution.kind == Gamma && !has("Mean"))
        numbers = {{"Shape", first}, {"Scale", second}};
    else if (distribution.kind != Uniform)
        numbers = {{"Mean", distribution.mean}, {"SD", distribution.deviation}};
    numbers.insert(numbers.end(), {{"Min", distribution.min}, {"Max", distribution.max}});
    return numbers;
}

void putNumbers(Tree &tree, const Distribution &distribution)
{
    for (const auto &[name, value] : numbersOf(distribution, tree)) {
        if (std::isfinite(value) && std::abs(xml::numberOf(tree, name, infinity) - value) > 1e-7)
            xml::set(tree, name, formatRounded(value, 6));
    }
}

} // namespace

Change rewritten(const Element &element, const std::function<void(Tree &)> &edit)
{
    Tree tree = xml::copyOf(element);
    edit(tree);
    Change change;
    for (xml::Splice &splice : xml::rewrite(element, tree))
        change.add(element, std::move(splice));
    return change;
}

void requireAllowed(const xml::Field &field, const std::string &text, const Element &where)
{
    if (std::optional<Problem> problem = field.check(text)) {
        problem->where = where.location();
        throw Refusal(std::move(*problem));
    }
}

Change setSpot(const openpass::Spot &spot, const std::string &text)
{
    Change change;
    change.add(spot.element, spot.attribute.empty() ? xml::setText(spot.element, text)
                                                    : xml::setAttribute(spot.element, spot.attribute, text));
    return change;
}

Change removePart(const Element &element)
{
    Change change;
    change.add(element, xml::removeElement(element));
    if (element.name() != "Sensor")
        return change;
    for (const Element &link : element.parent().parent().descendants("SensorLink")) {
        if (link.value("SensorId") == element.value("Id"))
            change.add(link, xml::removeElement(link));
    }
    return change;
}

Change repeatPart(const Element &element)
{
    Change change;
    change.add(element, xml::insertAfter(element, xml::copyOf(element)));
    return change;
}

Tree shareOf(const Tree &list, const std::string &name, double weight)
{
    const std::string number = formatRounded(weight, 4);
    if (list.name == "List") {
        const Tree weighed{"Double", {{"Key", "Weight"}, {"Value", number}}};
        if (xml::valueOf(list, "Name") == "TrafficGroups")
            return {"ListItem", {}, {weighed, {"Reference", {{"Type", "TrafficGroup"}, {"Name", name}}}}};
        return {"ListItem", {}, {{"String", {{"Key", "Name"}, {"Value", name}}}, weighed}};
    }
    // Most lists are named by the plural of their items.
    Tree item =
        list.children.empty()
            ? Tree{list.name.ends_with("Lane") ? "AgentProfile" : list.name.substr(0, list.name.size() - 1)}
            : Tree{list.children.front().name};
    item.attributes = {{item.name.ends_with("Profile") ? "Name" : "Value", name}, {"Probability", number}};
    return item;
}

Change addShare(const Element &list, const std::string &name)
{
    const std::vector<double> weights = openpass::sharesOf(list).weights();
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const Tree item =
        shareOf(xml::copyOf(list), name,
                total < 0.999 ? std::min(1 - total, 1.0) : total / static_cast<double>(weights.size()));
    if (const xml::ElementKind *kind = openpass::schema().kindIn(list.name(), item.name);
        kind && kind->field("Value"))
        requireAllowed(*kind->field("Value"), name, list);
    Change change;
    change.add(list, xml::insertChild(list, item, openpass::schema()));
    return change;
}

Change normalise(const openpass::ShareList &list)
{
    std::vector<double> weights = list.weights();
    const bool hasAny = std::ranges::any_of(weights, [](double weight) { return weight > 0.0; });
    for (double &weight : weights)
        weight = hasAny ? std::max(weight, 0.0) : 1.0;
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);

    // Rounding the running sum makes the written digits add up to exactly one.
    constexpr double resolution = 1e4;
    Change change;
    double sum = 0.0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const double before = std::round(sum / total * resolution);
        sum += weights[i];
        const double share = (std::round(sum / total * resolution) - before) / resolution;
        if (parseTypedNumber(list.items[i].weight.text()) != share)
            change.add(setSpot(list.items[i].weight, formatNumber(share)));
    }
    return change;
}

std::string settingTagOf(const xml::Field &field)
{
    switch (field.type) {
    case xml::FieldType::Number:
        return "Double";
    case xml::FieldType::Integer:
        return "Int";
    case xml::FieldType::Boolean:
        return "Bool";
    default:
        return field.name == "Roads"         ? "StringVector"
               : field.name == "Lanes"       ? "IntVector"
               : field.name == "Homogeneity" ? "DoubleVector"
                                             : "String";
    }
}

Element settingIn(const Element &holder, std::string_view key)
{
    Element last; // Of several, that one counts.
    for (const Element &child : holder.children())
        last = child.value("Key") == key ? child : last;
    return last;
}

Change setPlainSetting(const Element &holder, const xml::Field &field, const std::string &text)
{
    const Element old = settingIn(holder, field.name);
    if (text.empty() && !field.required)
        return old ? removePart(old) : Change();
    requireAllowed(field, text, holder);
    if (old && !openpass::isDistribution(old))
        return setSpot({old, "Value"}, text);
    return putSetting(holder, field.name,
                      {settingTagOf(field), {{"Key", std::string(field.name)}, {"Value", text}}});
}

Tree treeOf(const std::string &key, const Distribution &distribution)
{
    constexpr std::array kinds{"Normal", "LogNormal", "Uniform", "Exponential", "Gamma"};
    Tree tree{std::string(kinds.at(static_cast<std::size_t>(distribution.kind))) + "Distribution",
              {{"Key", key}}};
    putNumbers(tree, distribution);
    return tree;
}

Change scatterSetting(const Element &holder, const xml::Field &field, Distribution::Kind kind)
{
    const Element old = settingIn(holder, field.name);
    Problems ignored;
    Distribution shape{
        .mean =
            parseTypedNumber(old.attribute("Value").value_or(field.fallback.value_or("1"))).value_or(1.0)};
    if (openpass::isDistribution(old))
        shape = openpass::readDistribution(old, ignored);
    shape.mean = shape.typical();
    const bool isPositive = kind != Distribution::Kind::Normal && kind != Distribution::Kind::Uniform;
    if (isPositive && shape.mean < 0.0)
        throw Refusal(Message("profile.negative-mean", "such a distribution has only positive values"),
                      holder.location());
    shape.mean = isPositive && shape.mean == 0.0 ? 0.1 : shape.mean;
    shape.deviation = shape.deviation > 0.0 ? shape.deviation : std::max(std::abs(shape.mean) / 10, 0.05);
    if (!std::isfinite(shape.max - shape.min) || shape.min >= shape.max) {
        shape.min = std::max(shape.mean - 3 * shape.deviation, field.min);
        shape.max = std::min(shape.mean + 3 * shape.deviation, field.max);
    }
    shape.kind = kind;
    return putSetting(holder, field.name, treeOf(std::string(field.name), shape));
}

Change reshape(const Element &element, const Distribution &distribution)
{
    return rewritten(element, [&](Tree &tree) { putNumbers(tree, distribution); });
}

Change addSensor(const Project &project, const Element &vehicle, const openpass::ProfileName &profile)
{
    int number = 0;
    while (vehicle.child("Sensors").child("Sensor", "Id", std::to_string(number)))
        ++number;
    const std::string id = std::to_string(number);
    const auto model = project.profiles->models.find(std::string(vehicle.child("Model").value("Name")));
    const double front =
        model == project.profiles->models.end() ? 3.6 : model->second.body.box.bounds().max.x;
    const Tree position{"Position",
                        {{"Name", profile.name},
                         {"Longitudinal", formatRounded(front, 2)},
                         {"Lateral", "0"},
                         {"Height", "0.5"},
                         {"Pitch", "0"},
                         {"Yaw", "0"},
                         {"Roll", "0"}}};
    return rewritten(vehicle, [&](Tree &tree) {
        childOrNew(tree, "Sensors")
            .children.push_back({"Sensor",
                                 {{"Id", id}},
                                 {position, {"Profile", {{"Type", profile.type}, {"Name", profile.name}}}}});
        for (Tree *fitting : xml::descendantsOf(tree, "Component")) {
            if (readsSensors(xml::valueOf(*fitting, "Type"))
                && xml::childOf(*fitting, "SensorLinks").children.empty())
                childOrNew(*fitting, "SensorLinks").children.push_back(linkTo(id));
        }
    });
}

Change moveSensor(const Element &sensor, Vec2 place)
{
    return rewritten(sensor, [place](Tree &tree) {
        Tree &position = childOrNew(tree, "Position");
        xml::set(position, "Longitudinal", formatRounded(place.x, 2));
        xml::set(position, "Lateral", formatRounded(place.y, 2));
    });
}

Change addFitting(const Element &vehicle, const openpass::ProfileName &profile)
{
    Tree fitting{"Component",
                 {{"Type", profile.type}},
                 {{"Profiles", {}, {shareOf({"Profiles"}, profile.name, 1.0)}}, {"SensorLinks"}}};
    for (const Element &sensor :
         readsSensors(profile.type) ? vehicle.child("Sensors").children("Sensor") : std::vector<Element>())
        fitting.children.back().children.push_back(linkTo(sensor.value("Id")));
    return rewritten(vehicle,
                     [&](Tree &tree) { childOrNew(tree, "Components").children.push_back(fitting); });
}

Change setSensorLink(const Element &fitting, const std::string &sensor, bool isLinked)
{
    const Element old = fitting.child("SensorLinks").child("SensorLink", "SensorId", sensor);
    if (old)
        return isLinked ? Change() : removePart(old);
    return rewritten(fitting, [&](Tree &tree) {
        if (isLinked)
            childOrNew(tree, "SensorLinks").children.push_back(linkTo(sensor));
    });
}

} // namespace twinlane::authoring
