#pragma once

#include "core/xml/Element.h"

#include <memory>
#include <string>
#include <vector>

namespace twinlane::xml {

/// Replaces `length` bytes at `offset` of a document's text.
struct Splice {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text;
};

/// Splices that all count in the same text and do not overlap. Insertions at one offset keep their order.
using Edit = std::vector<Splice>;

/// An XML file whose text is the truth: it is changed only by splices, and saved in the encoding it came in.
/// A copy is cheap, and unaffected by later edits of the original.
class Document
{
public:
    /// Throws Refusal unless the bytes are well-formed XML within the limits.
    Document(std::string bytes, Path path);
    [[nodiscard]] static Document load(const Path &path);

    [[nodiscard]] const Path &path() const { return m_revision->path; }
    [[nodiscard]] const std::string &text() const { return m_revision->text; }
    [[nodiscard]] Element root() const { return Element(*m_revision); }
    /// What saving writes.
    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] Document movedTo(Path path) const;

    /// Applies the edit and returns the one that undoes it. Only the smallest elements around the changes are
    /// parsed again. Throws Refusal, and changes nothing, if the result would be malformed.
    Edit apply(Edit edit);

private:
    std::shared_ptr<const Revision> m_revision;
};

/// What undoes an edit of this text.
[[nodiscard]] Edit inverseOf(std::string_view text, const Edit &edit);

/// An edit that turns one text into the other.
[[nodiscard]] Edit difference(std::string_view before, std::string_view after);

} // namespace twinlane::xml
