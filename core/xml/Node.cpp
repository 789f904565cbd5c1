#include "core/xml/Node.h"

#include "core/base/Text.h"
#include "core/xml/TagScanner.h"

#include <tinyxml2.h>

namespace twinlane::xml {

namespace {

/// Pairs tinyxml2's elements with the scanner's ranges, which come in the same order.
class NodeBuilder
{
public:
    explicit NodeBuilder(const std::vector<TagRange> &ranges) : m_ranges(ranges) {}

    PlacedNode build(const tinyxml2::XMLElement &element, const TagRange &parent)
    {
        const TagRange &range = m_ranges.at(m_next++);
        auto node = std::make_shared<Node>();
        node->name = element.Name();
        node->length = range.end - range.begin;
        node->startTagLength = range.contentBegin - range.begin;
        node->endTagLength = range.end - range.contentEnd;

        m_attributes.clear();
        for (const auto *attribute = element.FirstAttribute(); attribute; attribute = attribute->Next()) {
            m_attributes.append(attribute->Name()).push_back('\0');
            m_attributes.append(attribute->Value()).push_back('\0');
        }
        node->attributes = m_attributes;

        for (const tinyxml2::XMLNode *child = element.FirstChild(); child; child = child->NextSibling()) {
            if (const tinyxml2::XMLElement *childElement = child->ToElement())
                node->children.push_back(build(*childElement, range));
            else if (child->ToText())
                node->text += child->Value();
        }
        return {range.begin - parent.begin, range.line - parent.line, std::move(node)};
    }

private:
    const std::vector<TagRange> &m_ranges;
    std::size_t m_next = 0;
    std::string m_attributes; ///< Reused, so that each node allocates its own once.
};

} // namespace

PlacedNode parseNode(std::string_view text, const SourceLocation &origin)
{
    Scan scan = scanTags(text, origin);
    tinyxml2::XMLDocument parsed;
    if (parsed.Parse(scan.blanked.data(), scan.blanked.size()) != tinyxml2::XML_SUCCESS) {
        const SourceLocation where{origin.file, origin.line + std::max(parsed.ErrorLineNum() - 1, 0)};
        if (parsed.ErrorID() == tinyxml2::XML_ERROR_PARSING_ATTRIBUTE)
            throw Refusal(Message("xml.attribute", "an attribute is repeated, or lacks its quoted value"),
                          where);
        throw Refusal(Message("xml.malformed", "a tag is malformed"), where);
    }
    scan.blanked = {};
    return NodeBuilder(scan.elements).build(*parsed.RootElement(), {.line = origin.line});
}

} // namespace twinlane::xml
