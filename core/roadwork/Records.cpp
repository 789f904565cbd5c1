#include "core/roadwork/Records.h"

#include "core/base/Text.h"
#include "core/opendrive/OpenDriveSchema.h"

#include <charconv>

namespace twinlane::roadwork {

namespace {

/// The number is the version of the notes' format.
std::string codeOf(std::string_view key)
{
    return "twinlane.1." + std::string(key);
}

} // namespace

std::string textOf(double value)
{
    if (std::abs(value) >= 0.1)
        return formatRounded(value, std::abs(value) < 7 ? 10 : 7); // Headings need more than coordinates.
    std::array<char, 32> buffer{};
    const double cleaned = std::abs(value) < 1e-13 ? 0.0 : value;
    return {buffer.data(),
            std::to_chars(buffer.begin(), buffer.end(), cleaned, std::chars_format::general, 10).ptr};
}

void setNumber(Tree &tree, std::string_view attribute, double value)
{
    const std::optional<double> old = parseFinite(xml::valueOf(tree, attribute));
    if (std::string text = textOf(value); !old || textOf(*old) != text)
        xml::set(tree, attribute, std::move(text));
}

Tree &add(Tree &parent, Tree child)
{
    return xml::addChild(parent, std::move(child), opendrive::schema());
}

Tree &ensure(Tree &parent, std::string_view name)
{
    Tree *found = xml::findChild(parent, name);
    return found ? *found : add(parent, {std::string(name)});
}

void dropIfEmpty(Tree &parent, std::string_view name)
{
    std::erase_if(parent.children,
                  [name](const Tree &child) { return child.name == name && child.children.empty(); });
}

std::string_view noteOf(const Tree &tree, std::string_view key)
{
    for (const Tree &child : tree.children) {
        if (child.name == "userData" && xml::valueOf(child, "code") == codeOf(key))
            return xml::valueOf(child, "value");
    }
    return {};
}

void setNote(Tree &tree, std::string_view key, std::string value)
{
    for (Tree *note : xml::childrenOf(tree, "userData")) {
        if (xml::valueOf(*note, "code") == codeOf(key)) {
            xml::set(*note, "value", std::move(value));
            return;
        }
    }
    tree.children.push_back({"userData", {{"code", codeOf(key)}, {"value", std::move(value)}}});
}

std::vector<Tree *> sectionsOf(Tree &road)
{
    std::vector<Tree *> sections = xml::childrenOf(ensure(road, "lanes"), "laneSection");
    for (const Tree *section : sections) {
        if (xml::parseBoolean(xml::valueOf(*section, "singleSide")).value_or(false))
            throw Refusal(
                Message("roadwork.single-side",
                        "road %1 has lane sections for a single side, which can be edited only as XML"),
                {}, {std::string(xml::valueOf(road, "id"))});
    }
    std::ranges::stable_sort(sections, {}, [](const Tree *section) { return xml::numberOf(*section, "s"); });
    return sections;
}

Tree &sectionAt(Tree &road, End end)
{
    const std::vector<Tree *> sections = sectionsOf(road);
    return *(end == End::Start ? sections.front() : sections.back());
}

std::vector<Tree *> lanesOf(Tree &section)
{
    std::vector<Tree *> lanes;
    for (Tree &side : section.children) {
        if (side.name == "left" || side.name == "right")
            std::ranges::copy(xml::childrenOf(side, "lane"), std::back_inserter(lanes));
    }
    return lanes;
}

Tree *laneIn(Tree &section, int id)
{
    for (Tree &side : section.children) {
        for (Tree &lane : side.children) {
            if (lane.name == "lane" && idOf(lane) == id)
                return &lane;
        }
    }
    return nullptr;
}

std::vector<Tree *> furnitureOf(Tree &road)
{
    std::vector<Tree *> items;
    for (Tree &list : road.children) {
        if (list.name != "objects" && list.name != "signals")
            continue;
        for (Tree &item : list.children) {
            if (!xml::valueOf(item, "s").empty())
                items.push_back(&item);
        }
    }
    return items;
}

} // namespace twinlane::roadwork
