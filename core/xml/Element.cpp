#include "core/xml/Element.h"

namespace twinlane::xml {

namespace {

/// Removes the first NUL-ended word from Node::attributes.
std::string_view takeWord(std::string_view &packed)
{
    const std::string_view word = packed.substr(0, packed.find('\0'));
    packed.remove_prefix(word.size() + 1);
    return word;
}

std::optional<std::string_view> findIn(std::string_view packed, std::string_view name)
{
    while (!packed.empty()) {
        const std::string_view key = takeWord(packed);
        const std::string_view found = takeWord(packed);
        if (key == name)
            return found;
    }
    return std::nullopt;
}

} // namespace

std::size_t hashOfId(std::string_view id)
{
    return std::hash<std::string_view>()(id);
}

std::size_t hashOfId(const Node *node)
{
    const std::optional<std::string_view> id = node ? findIn(node->attributes, "id") : std::nullopt;
    return id ? hashOfId(*id) : 0;
}

Element::Element(const Revision &revision)
    : m_revision(&revision),
      m_node(revision.root.node.get()),
      m_offset(revision.root.offset),
      m_line(1 + revision.root.line)
{
}

std::string_view Element::name() const
{
    return m_node ? m_node->name : std::string_view();
}

std::string_view Element::text() const
{
    return m_node ? m_node->text : std::string_view();
}

std::optional<std::string_view> Element::attribute(std::string_view name) const
{
    return m_node ? findIn(m_node->attributes, name) : std::nullopt;
}

std::vector<std::pair<std::string_view, std::string_view>> Element::attributes() const
{
    std::vector<std::pair<std::string_view, std::string_view>> all;
    for (std::string_view rest = m_node ? m_node->attributes : std::string_view(); !rest.empty();) {
        const std::string_view key = takeWord(rest);
        all.emplace_back(key, takeWord(rest));
    }
    return all;
}

Element Element::parent() const
{
    if (!m_node)
        return {};
    Element above;
    for (Element next(*m_revision); next != *this; next = next.childAt(m_offset))
        above = next;
    return above;
}

Element Element::firstChild() const
{
    return childNodes().empty() ? Element() : placed(childNodes().front());
}

Element Element::child(std::string_view name) const
{
    for (const PlacedNode &candidate : childNodes()) {
        if (candidate.node->name == name)
            return placed(candidate);
    }
    return {};
}

Element Element::child(std::string_view name, std::string_view attribute, std::string_view value) const
{
    if (attribute == "id") {
        const std::vector<Element> found = childrenWithId(name, value);
        return found.empty() ? Element() : found.front();
    }
    for (const PlacedNode &candidate : childNodes()) {
        if (candidate.node->name == name && placed(candidate).attribute(attribute) == value)
            return placed(candidate);
    }
    return {};
}

std::vector<Element> Element::childrenWithId(std::string_view name, std::string_view id) const
{
    const std::size_t hash = hashOfId(id);
    std::vector<Element> found;
    const auto consider = [&](const PlacedNode &candidate) {
        if (candidate.idHash == hash && candidate.node->name == name
            && placed(candidate).attribute("id") == id)
            found.push_back(placed(candidate));
    };
    if (m_node && m_node == m_revision->root.node.get()) {
        for (const IdIndex::Entry &entry : m_revision->ids.get(*m_node).find(hash))
            consider(m_node->children[entry.child]);
    } else {
        std::ranges::for_each(childNodes(), consider);
    }
    return found;
}

std::vector<Element> Element::children() const
{
    std::vector<Element> all;
    all.reserve(childNodes().size());
    for (const PlacedNode &next : childNodes())
        all.push_back(placed(next));
    return all;
}

std::vector<Element> Element::children(std::string_view name) const
{
    std::vector<Element> found;
    for (const PlacedNode &candidate : childNodes()) {
        if (candidate.node->name == name)
            found.push_back(placed(candidate));
    }
    return found;
}

std::vector<Element> Element::descendants(std::string_view name) const
{
    std::vector<Element> found;
    collect(name, found);
    return found;
}

Element Element::childAt(std::size_t offset) const
{
    if (offset < m_offset)
        return {};
    const auto after = std::ranges::upper_bound(childNodes(), offset - m_offset, {}, &PlacedNode::offset);
    if (after == childNodes().begin())
        return {};
    const Element candidate = placed(*std::prev(after));
    return offset < candidate.end() ? candidate : Element();
}

Element Element::placed(const PlacedNode &child) const
{
    Element element = *this;
    element.m_node = child.node.get();
    element.m_offset += child.offset;
    element.m_line += child.line;
    return element;
}

const std::vector<PlacedNode> &Element::childNodes() const
{
    static const std::vector<PlacedNode> none;
    return m_node ? m_node->children : none;
}

void Element::collect(std::string_view name, std::vector<Element> &found) const
{
    for (const PlacedNode &next : childNodes()) {
        const Element element = placed(next);
        if (name.empty() || element.name() == name)
            found.push_back(element);
        element.collect(name, found);
    }
}

} // namespace twinlane::xml
