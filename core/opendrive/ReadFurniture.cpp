#include "core/base/Text.h"
#include "core/opendrive/ReadRecords.h"
#include "core/road/ObjectPlacement.h"

#include <array>

namespace twinlane::opendrive {

namespace {

std::vector<LaneRange> readValidity(const Element &parent, const ReadContext &context)
{
    std::vector<LaneRange> ranges;
    for (const Element &validity : parent.children("validity")) {
        const Fields fields(validity, context);
        const int from = fields.integer("fromLane");
        const int to = fields.integer("toLane");
        ranges.push_back({std::min(from, to), std::max(from, to)});
    }
    return ranges;
}

Signal readSignal(const Element &element, const ReadContext &context)
{
    const Fields fields(element, context);
    return {.id = fields.text("id"),
            .name = fields.text("name"),
            .s = fields.number("s"),
            .t = fields.number("t"),
            .zOffset = fields.number("zOffset"),
            .hOffset = fields.number("hOffset"),
            .orientation = fields.choice<Orientation>("orientation"),
            .dynamic = fields.choice<bool>("dynamic"),
            .country = fields.text("country"),
            .type = fields.text("type"),
            .subtype = fields.text("subtype"),
            .value = fields.optionalNumber("value"),
            .unit = fields.text("unit"),
            .text = fields.text("text"),
            .width = fields.number("width"),
            .height = fields.number("height"),
            .validity = readValidity(element, context)};
}

/// Up to 1.4 the type is free text, and later files keep the habit ("guide-post"), so it is matched by its
/// words.
ObjectType objectTypeOf(std::string_view type)
{
    using enum ObjectType;
    constexpr std::array<std::pair<std::string_view, ObjectType>, 16> words{{{"streetlamp", StreetLamp},
                                                                             {"pole", Pole},
                                                                             {"post", Pole},
                                                                             {"tree", Tree},
                                                                             {"vegetation", Vegetation},
                                                                             {"barrier", Barrier},
                                                                             {"wall", Barrier},
                                                                             {"rail", Railing},
                                                                             {"building", Building},
                                                                             {"gantry", Gantry},
                                                                             {"island", TrafficIsland},
                                                                             {"crosswalk", Crosswalk},
                                                                             {"parking", ParkingSpace},
                                                                             {"roadmark", RoadMark},
                                                                             {"patch", Patch},
                                                                             {"roadsurface", Patch}}};
    const std::string lower = asciiLowercase(type);
    for (const auto &[word, meaning] : words) {
        if (lower.find(word) != std::string::npos)
            return meaning;
    }
    return Other;
}

ObjectOutline readOutline(const Element &element, const ReadContext &context)
{
    ObjectOutline outline{.closed = Fields(element, context).boolean("closed")};
    for (const Element &corner : element.children()) {
        const Fields fields(corner, context);
        const std::string id(corner.value("id"));
        if (corner.name() == "cornerRoad")
            outline.corners.push_back({id,
                                       false,
                                       {fields.number("s"), fields.number("t"), fields.number("dz")},
                                       fields.number("height")});
        else if (corner.name() == "cornerLocal")
            outline.corners.push_back({id,
                                       true,
                                       {fields.number("u"), fields.number("v"), fields.number("z")},
                                       fields.number("height")});
    }
    return outline;
}

ObjectMarking readMarking(const Element &element, const ReadContext &context)
{
    const Fields fields(element, context);
    ObjectMarking marking{.side = fields.choice<ObjectSide>("side"),
                          .color = fields.choice<MarkColor>("color"),
                          .width = fields.optionalNumber("width").value_or(0.12),
                          .lineLength = fields.number("lineLength"),
                          .spaceLength = fields.number("spaceLength"),
                          .startOffset = fields.number("startOffset"),
                          .stopOffset = fields.number("stopOffset")};
    for (const Element &corner : element.children("cornerReference"))
        marking.cornerIds.emplace_back(corner.value("id"));
    return marking;
}

ObjectRepeat readRepeat(const Element &element, const RoadObject &object, double roadLength,
                        const ReadContext &context)
{
    const Fields fields(element, context);
    const auto extentAt = [&](const std::string &end, const ObjectExtent &fallback) {
        const auto read = [&](const char *name, double absent) {
            return fields.optionalNumber(name + end).value_or(absent);
        };
        return ObjectExtent{read("t", fallback.t),           read("zOffset", fallback.zOffset),
                            read("length", fallback.length), read("width", fallback.width),
                            read("height", fallback.height), read("radius", fallback.radius)};
    };
    const ObjectExtent start = extentAt("Start", object.extent);
    const ObjectRepeat repeat{fields.optionalNumber("s").value_or(object.s), fields.number("length"),
                              fields.number("distance"), start, extentAt("End", start)};
    if (repeat.distance > 0.0 && std::min(repeat.length, roadLength) / repeat.distance > maxCopiesPerRepeat) {
        context.problems->warning(
            Message("road.repeat-limit", "only the first %1 copies of the object are placed"),
            element.location(), {std::to_string(maxCopiesPerRepeat)});
    }
    return repeat;
}

RoadObject readObject(const Element &element, double roadLength, const ReadContext &context)
{
    const Fields fields(element, context);
    RoadObject object{.id = fields.text("id"),
                      .name = fields.text("name"),
                      .type = objectTypeOf(fields.text("type")),
                      .s = fields.number("s"),
                      .extent = {fields.number("t"), fields.number("zOffset"), fields.number("length"),
                                 fields.number("width"), fields.number("height"), fields.number("radius")},
                      .hdg = fields.number("hdg"),
                      .pitch = fields.number("pitch"),
                      .roll = fields.number("roll")};
    if (std::min({object.extent.length, object.extent.width, object.extent.height, object.extent.radius})
        < 0.0)
        context.problems->error(Message("road.negative-size", "object %1 has a negative size"),
                                element.location(), {object.id});
    // These stand directly in the object, in a list, or in each other, depending on the version.
    for (const Element &outline : element.descendants("outline"))
        object.outlines.push_back(readOutline(outline, context));
    for (const Element &marking : element.descendants("marking"))
        object.markings.push_back(readMarking(marking, context));
    for (const Element &repeat : element.children("repeat"))
        object.repeats.push_back(readRepeat(repeat, object, roadLength, context));
    return object;
}

} // namespace

void readFurniture(const Element &element, Road &road, const ReadContext &context)
{
    for (const Element &signal : element.child("signals").children("signal"))
        road.signals.push_back(readSignal(signal, context));
    for (const Element &reference : element.child("signals").children("signalReference")) {
        const Fields fields(reference, context);
        road.signalReferences.push_back({fields.text("id"), fields.number("s"), fields.number("t"),
                                         fields.choice<Orientation>("orientation"),
                                         readValidity(reference, context)});
    }
    for (const Element &object : element.child("objects").children("object"))
        road.objects.push_back(readObject(object, road.length, context));
}

} // namespace twinlane::opendrive
