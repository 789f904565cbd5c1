#include "core/xml/Document.h"

#include "core/base/Text.h"
#include "core/xml/TagScanner.h"

#include <stdexcept>

namespace twinlane::xml {

namespace {

std::string_view declaredCharset(std::string_view bytes)
{
    const std::string_view head = bytes.substr(0, 4096);
    const std::size_t begin = head.find("<?xml");
    const std::size_t key = head.find("encoding", begin);
    const std::size_t quote = head.find_first_of("\"'", key);
    if (quote == std::string_view::npos || quote > head.find("?>", begin))
        return {};
    const std::string_view value = head.substr(quote + 1);
    return value.substr(0, value.find_first_of("\"'"));
}

/// Turns the tree of the old text into that of the new, which differs only within [begin, end) of the old.
class Reparser
{
public:
    Reparser(std::string_view newText, std::size_t begin, std::size_t end)
        : m_newText(newText), m_begin(begin), m_end(end)
    {
    }

    /// Null if the change does not stay within this element.
    [[nodiscard]] std::shared_ptr<const Node> rebuild(const Element &element, std::size_t depth) const
    {
        if (!element || m_begin <= element.begin() || m_end >= element.end())
            return nullptr;
        const Element child = element.childAt(m_begin);
        if (std::shared_ptr<const Node> rebuilt = rebuild(child, depth + 1))
            return withChild(element, child, std::move(rebuilt));
        try {
            const std::string_view source = newSource(element);
            PlacedNode parsed = parseNode(source, element.location());
            if (parsed.node->length == source.size() && depth + depthOf(*parsed.node) <= maxDepth)
                return std::move(parsed.node);
        } catch (const Refusal &) {
            return nullptr; // The new text may still be well-formed as part of a larger element.
        }
        return nullptr;
    }

private:
    static std::size_t depthOf(const Node &node)
    {
        std::size_t below = 0;
        for (const PlacedNode &child : node.children)
            below = std::max(below, depthOf(*child.node));
        return below + 1;
    }

    [[nodiscard]] std::string_view newSource(const Element &element) const
    {
        return m_newText.substr(element.begin(),
                                element.source().size() + m_newText.size() - element.documentText().size());
    }

    [[nodiscard]] std::shared_ptr<const Node> withChild(const Element &parent, const Element &old,
                                                        std::shared_ptr<const Node> rebuilt) const
    {
        const std::uint32_t growth = rebuilt->length - old.identity()->length; // Wraps round when shrinking.
        const int addedLines = countLineEnds(newSource(old)) - countLineEnds(old.source());
        auto node = std::make_shared<Node>(*parent.identity());
        node->length += growth;
        auto child = std::ranges::find(node->children, old.begin() - parent.begin(), &PlacedNode::offset);
        child->node = std::move(rebuilt);
        for (++child; child != node->children.end(); ++child) {
            child->offset += growth;
            child->line += addedLines;
        }
        return node;
    }

    std::string_view m_newText;
    std::size_t m_begin;
    std::size_t m_end;
};

} // namespace

Document::Document(std::string bytes, Path path)
{
    refuseNonText(bytes, path);
    const std::string declared(declaredCharset(bytes));
    DecodedText decoded = decodeText(std::move(bytes), path, declared);
    PlacedNode root = parseNode(decoded.text, {path.string(), 1});
    m_revision = std::make_shared<Revision>(
        Revision{std::move(path), std::move(decoded.encoding), std::move(decoded.text), std::move(root)});
}

Document Document::load(const Path &path)
{
    return {readFile(path), path};
}

std::string Document::bytes() const
{
    return encodeText(text(), m_revision->encoding);
}

Document Document::movedTo(Path path) const
{
    auto revision = std::make_shared<Revision>(*m_revision);
    revision->path = std::move(path);
    Document moved = *this;
    moved.m_revision = std::move(revision);
    return moved;
}

Edit Document::apply(Edit edit)
{
    if (edit.empty())
        return {};
    std::ranges::stable_sort(edit, {},
                             [](const Splice &splice) { return std::pair(splice.offset, splice.length); });

    auto next = std::make_shared<Revision>(Revision{path(), m_revision->encoding, {}, m_revision->root});
    next->text.reserve(text().size());
    Edit inverse;
    std::size_t copied = 0;
    for (const Splice &splice : edit) {
        if (splice.offset < copied || splice.offset + splice.length > text().size())
            throw std::logic_error("splices overlap or reach beyond the text");
        next->text.append(text(), copied, splice.offset - copied);
        inverse.push_back(
            {next->text.size(), splice.text.size(), text().substr(splice.offset, splice.length)});
        next->text += splice.text;
        copied = splice.offset + splice.length;
    }
    next->text.append(text(), copied);

    next->root.node = Reparser(next->text, edit.front().offset, copied).rebuild(root(), 0);
    if (!next->root.node)
        next->root = parseNode(next->text, {path().string(), 1});
    m_revision = std::move(next);
    return inverse;
}

Edit difference(std::string_view before, std::string_view after)
{
    if (before == after)
        return {};
    const auto prefix = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    before.remove_prefix(prefix);
    after.remove_prefix(prefix);
    std::size_t suffix = 0;
    while (suffix < std::min(before.size(), after.size())
           && before[before.size() - 1 - suffix] == after[after.size() - 1 - suffix])
        ++suffix;
    return {{prefix, before.size() - suffix, std::string(after.substr(0, after.size() - suffix))}};
}

} // namespace twinlane::xml
