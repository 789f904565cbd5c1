#include "core/xml/Node.h"

#include "core/base/Batches.h"
#include "core/xml/TagScanner.h"

#include <tinyxml2.h>

#include <span>

namespace twinlane::xml {

namespace {

/// Pairs tinyxml2's elements with the scanner's ranges, which come in the same order.
class NodeBuilder
{
public:
    /// `next` is the range of the first element that it will meet below the root.
    NodeBuilder(const std::vector<TagRange> &ranges, std::size_t next) : m_ranges(ranges), m_next(next) {}

    Node build(const tinyxml2::XMLElement &element, const TagRange &range)
    {
        m_attributes.clear();
        for (const auto *attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
            m_attributes.append(attribute->Name()).push_back('\0');
            m_attributes.append(attribute->Value()).push_back('\0');
        }
        Node node{.name = element.Name(),
                  .attributes = m_attributes,
                  .length = range.end - range.begin,
                  .startTagLength = range.contentBegin - range.begin,
                  .endTagLength = range.end - range.contentEnd};

        const std::size_t first = m_children.size();
        for (const tinyxml2::XMLNode *child = element.FirstChild(); child; child = child->NextSibling()) {
            if (const tinyxml2::XMLElement *childElement = child->ToElement()) {
                const TagRange &own = m_ranges.at(m_next++);
                m_children.push_back({own.begin - range.begin, own.line - range.line,
                                      std::make_shared<Node>(build(*childElement, own))});
            } else if (child->ToText()) {
                node.text += child->Value();
            }
        }
        const auto own = m_children.begin() + static_cast<std::ptrdiff_t>(first);
        node.children.assign(std::make_move_iterator(own), std::make_move_iterator(m_children.end()));
        m_children.erase(own, m_children.end());
        return node;
    }

private:
    const std::vector<TagRange> &m_ranges;
    std::size_t m_next;
    /// These two are reused, so that each node allocates its own once.
    std::string m_attributes;
    std::vector<PlacedNode> m_children;
};

/// A stretch of the text that ends before a child of the root. tinyxml2's tree is several times as large as
/// its text, so a city is parsed in portions that fit the cache, on all cores.
struct Portion {
    std::size_t begin = 0;
    std::size_t end = 0;
    int line = 0;
    std::size_t firstChild = 1; ///< Among all elements.
};

std::vector<Portion> portionsOf(const Scan &scan, int firstLine)
{
    constexpr std::size_t usualBytes = 64 << 10;
    std::vector<Portion> portions{{0, scan.blanked.size(), firstLine}};
    std::size_t endOfChild = 0;
    for (std::size_t i = 1; i < scan.elements.size(); ++i) {
        const TagRange &range = scan.elements[i];
        if (range.begin < endOfChild)
            continue;
        endOfChild = range.end;
        if (range.begin - portions.back().begin >= usualBytes) {
            portions.back().end = range.begin;
            portions.push_back({range.begin, scan.blanked.size(), range.line, i});
        }
    }
    return portions;
}

/// The root with only this portion's content. Only the first portion has its attributes.
Node parsePortion(const Scan &scan, const Portion &portion, const std::string &file)
{
    const TagRange &root = scan.elements.front();
    const std::string endTag = scan.blanked.substr(root.contentEnd, root.end - root.contentEnd);
    std::string text =
        portion.begin == 0 ? "" : '<' + endTag.substr(2, endTag.find_first_of(" \t\r\n>") - 2) + '>';
    text.append(scan.blanked, portion.begin, portion.end - portion.begin);
    if (portion.end < scan.blanked.size())
        text += endTag;

    tinyxml2::XMLDocument parsed;
    if (parsed.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
        const SourceLocation where{file, portion.line + std::max(parsed.ErrorLineNum() - 1, 0)};
        if (parsed.ErrorID() == tinyxml2::XML_ERROR_PARSING_ATTRIBUTE)
            throw Refusal(Message("xml.attribute", "an attribute is repeated, or lacks its quoted value"),
                          where);
        throw Refusal(Message("xml.malformed", "a tag is malformed"), where);
    }
    return NodeBuilder(scan.elements, portion.firstChild).build(*parsed.RootElement(), root);
}

} // namespace

PlacedNode parseNode(std::string_view text, const SourceLocation &origin)
{
    const Scan scan = scanTags(text, origin);
    const std::vector<Portion> portions = portionsOf(scan, origin.line);
    std::vector<Node> parts = gatherInBatches<Node>(portions.size(), 1, [&](std::size_t i, auto &nodes) {
        nodes.push_back(parsePortion(scan, portions[i], origin.file));
    });
    auto root = std::make_shared<Node>(std::move(parts.front()));
    for (Node &part : std::span(parts).subspan(1)) {
        root->text += part.text;
        std::ranges::move(part.children, std::back_inserter(root->children));
    }
    return {scan.elements.front().begin, scan.elements.front().line - origin.line, std::move(root)};
}

} // namespace twinlane::xml
