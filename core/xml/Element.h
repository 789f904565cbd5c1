#pragma once

#include "core/base/Encoding.h"
#include "core/base/Lazy.h"
#include "core/xml/IdIndex.h"

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace twinlane::xml {

/// One immutable version of a document.
struct Revision {
    Path path;
    Encoding encoding;
    std::string text;
    PlacedNode root;
    Lazy<IdIndex> ids; ///< Of the root.
};

/// An element at its place in one revision; valid while a Document holds that revision.
/// A null element has no name, attributes or children, so look-ups can be chained.
class Element
{
public:
    Element() = default;
    explicit Element(const Revision &revision);

    explicit operator bool() const { return m_node != nullptr; }
    bool operator==(const Element &) const = default;

    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] std::optional<std::string_view> attribute(std::string_view name) const;
    /// The attribute's value, or an empty text.
    [[nodiscard]] std::string_view value(std::string_view name) const { return attribute(name).value_or(""); }
    [[nodiscard]] std::vector<std::pair<std::string_view, std::string_view>> attributes() const;

    [[nodiscard]] Element parent() const;
    [[nodiscard]] Element firstChild() const;
    [[nodiscard]] Element child(std::string_view name) const;
    /// The first child of this name whose attribute has this value.
    [[nodiscard]] Element child(std::string_view name, std::string_view attribute,
                                std::string_view value) const;
    [[nodiscard]] std::vector<Element> children() const;
    [[nodiscard]] std::vector<Element> children(std::string_view name) const;
    [[nodiscard]] std::vector<Element> childrenWithId(std::string_view name, std::string_view id) const;
    /// Everything below, in document order; with a name, only the elements of that name.
    [[nodiscard]] std::vector<Element> descendants(std::string_view name = {}) const;
    /// The child whose bytes include this offset.
    [[nodiscard]] Element childAt(std::size_t offset) const;

    // The rest expects an element that is not null. Offsets count bytes of the whole document's text.
    [[nodiscard]] std::size_t begin() const { return m_offset; }
    [[nodiscard]] std::size_t contentBegin() const { return m_offset + m_node->startTagLength; }
    [[nodiscard]] std::size_t contentEnd() const { return end() - m_node->endTagLength; }
    [[nodiscard]] std::size_t end() const { return m_offset + m_node->length; }
    [[nodiscard]] bool isSelfClosing() const { return m_node->endTagLength == 0; }
    [[nodiscard]] std::string_view source() const { return documentText().substr(begin(), m_node->length); }
    [[nodiscard]] std::string_view documentText() const { return m_revision->text; }
    [[nodiscard]] const Path &file() const { return m_revision->path; }
    [[nodiscard]] int line() const { return m_line; }
    [[nodiscard]] SourceLocation location() const { return {file().string(), m_line}; }
    /// Equal across revisions for as long as the element's own text has not been edited.
    [[nodiscard]] const Node *identity() const { return m_node; }

private:
    [[nodiscard]] Element placed(const PlacedNode &child) const;
    [[nodiscard]] const std::vector<PlacedNode> &childNodes() const;
    void collect(std::string_view name, std::vector<Element> &found) const;

    const Revision *m_revision = nullptr;
    const Node *m_node = nullptr;
    std::uint32_t m_offset = 0;
    int m_line = 1;
};

} // namespace twinlane::xml
