#include "core/xml/Reparse.h"

#include "core/base/Text.h"
#include "core/xml/TagScanner.h"

#include <algorithm>
#include <span>

namespace twinlane::xml {

namespace {

using Splices = std::span<const Splice>;

std::size_t depthOf(const Node &node)
{
    std::size_t below = 0;
    for (const PlacedNode &child : node.children)
        below = std::max(below, depthOf(*child.node));
    return below + 1;
}

std::size_t endOf(const Splice &splice)
{
    return splice.offset + splice.length;
}

/// What the splices make of the bytes [begin, end).
std::string spliced(std::string_view text, std::size_t begin, std::size_t end, Splices splices)
{
    std::string result;
    for (const Splice &splice : splices) {
        result.append(text.substr(begin, splice.offset - begin)).append(splice.text);
        begin = endOf(splice);
    }
    return result.append(text.substr(begin, end - begin));
}

/// Null unless the text is exactly one element. It may still be well-formed as part of a larger one.
std::shared_ptr<const Node> parseExactly(std::string_view source, std::size_t depth)
{
    try {
        PlacedNode parsed = parseNode(source, {});
        return parsed.node->length == source.size() && depth + depthOf(*parsed.node) <= maxDepth
                   ? std::move(parsed.node)
                   : nullptr;
    } catch (const Refusal &) {
        return nullptr;
    }
}

/// A node as edited, with the number of lines that it has gained.
struct Rebuilt {
    std::shared_ptr<const Node> node;
    int addedLines = 0;
};

Rebuilt rebuild(const Element &element, Splices splices, std::size_t depth);

/// Goes through an element's children. Those without a splice are shared, those that hold theirs are rebuilt,
/// and the stretches between them are parsed anew where a splice touches them.
class ChildMender
{
public:
    ChildMender(const Element &parent, Splices splices, std::size_t depth)
        : m_parent(parent),
          m_splices(splices),
          m_depth(depth),
          m_node(*parent.identity()),
          m_gapBegin(parent.contentBegin())
    {
        m_node.children.clear();
    }

    Rebuilt mend() &&
    {
        for (const PlacedNode &child : m_parent.identity()->children) {
            const std::size_t begin = m_parent.begin() + child.offset;
            const std::size_t end = begin + child.node->length;
            const Splices before =
                leading(m_splices, [&](const Splice &splice) { return endOf(splice) <= begin; });
            const Splices inside = leading(m_splices.subspan(before.size()),
                                           [&](const Splice &splice) { return splice.offset < end; });
            if (!inside.empty() && (inside.front().offset <= begin || endOf(inside.back()) >= end))
                continue; // It becomes part of the gap.
            if (!mendGap(begin, before) || !keep(child, inside))
                return {};
            m_gapBegin = end;
            m_lastKept = child;
        }
        if (!mendGap(m_parent.contentEnd(), m_splices))
            return {};
        m_node.length += m_growth;
        return {std::make_shared<Node>(std::move(m_node)), m_addedLines};
    }

private:
    template <class Predicate>
    static Splices leading(Splices splices, const Predicate &holds)
    {
        return {splices.begin(), std::ranges::find_if_not(splices, holds)};
    }

    bool keep(const PlacedNode &child, Splices splices)
    {
        const Rebuilt rebuilt = splices.empty() ? Rebuilt{child.node}
                                                : rebuild(m_parent.childAt(m_parent.begin() + child.offset),
                                                          splices, m_depth + 1);
        if (!rebuilt.node)
            return false;
        m_node.children.push_back({child.offset + m_growth, child.line + m_addedLines, rebuilt.node,
                                   splices.empty() ? child.idHash : hashOfId(rebuilt.node.get())});
        m_growth += rebuilt.node->length - child.node->length;
        m_addedLines += rebuilt.addedLines;
        m_splices = m_splices.subspan(splices.size());
        return true;
    }

    bool mendGap(std::size_t end, Splices splices)
    {
        if (splices.empty())
            return true;
        const std::string_view text = m_parent.documentText();
        const std::string gap = spliced(text, m_gapBegin, end, splices);
        constexpr std::string_view opening = "<x>";
        const std::shared_ptr<const Node> holder = parseExactly(std::string(opening) + gap + "</x>", m_depth);
        if (!holder || !holder->text.empty())
            return false;
        const std::size_t lastBegin = m_parent.begin() + m_lastKept.offset;
        const int line =
            m_lastKept.line + countLineEnds(text.substr(lastBegin, m_gapBegin - lastBegin)) + m_addedLines;
        const auto offset =
            static_cast<std::uint32_t>(m_gapBegin - m_parent.begin() - opening.size()) + m_growth;
        for (const PlacedNode &child : holder->children)
            m_node.children.push_back({offset + child.offset, line + child.line, child.node});
        m_growth += static_cast<std::uint32_t>(gap.size() - (end - m_gapBegin));
        m_addedLines += countLineEnds(gap) - countLineEnds(text.substr(m_gapBegin, end - m_gapBegin));
        m_splices = m_splices.subspan(splices.size());
        return true;
    }

    Element m_parent;
    Splices m_splices; ///< Those yet to be dealt with.
    std::size_t m_depth;
    Node m_node;
    std::size_t m_gapBegin;
    PlacedNode m_lastKept;      ///< At its old place, or else the parent's start.
    std::uint32_t m_growth = 0; ///< Wraps round when shrinking.
    int m_addedLines = 0;
};

/// Expects splices that lie strictly within the element.
Rebuilt rebuild(const Element &element, Splices splices, std::size_t depth)
{
    if (element.firstChild() && element.text().empty() && splices.front().offset >= element.contentBegin()
        && endOf(splices.back()) <= element.contentEnd()) {
        if (Rebuilt mended = ChildMender(element, splices, depth).mend(); mended.node)
            return mended;
    }
    const std::string source = spliced(element.documentText(), element.begin(), element.end(), splices);
    return {parseExactly(source, depth), countLineEnds(source) - countLineEnds(element.source())};
}

} // namespace

std::shared_ptr<const Node> reparse(const Element &root, const Edit &edit)
{
    return edit.front().offset > root.begin() && endOf(edit.back()) < root.end() ? rebuild(root, edit, 0).node
                                                                                 : nullptr;
}

} // namespace twinlane::xml
