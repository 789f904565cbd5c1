#pragma once

#include "core/xml/Document.h"

#include <QString>

namespace twinlane {

/// Where two texts differ: `length` characters at `position` of the first become `text`.
struct TextChange {
    qsizetype position = 0;
    qsizetype length = 0;
    QString text;

    [[nodiscard]] static TextChange between(const QString &before, const QString &after);
    [[nodiscard]] bool isEmpty() const { return length == 0 && text.isEmpty(); }
};

/// A stretch of one version of a document as a text editor holds it: in UTF-16, with every line end a line
/// feed. It translates between the editor's positions and the document's bytes.
class Excerpt
{
public:
    /// Of a longer document, only a part is shown.
    static constexpr std::size_t maxBytes = 500'000;

    /// All of the document, or else the largest element around `offset` that is short enough. It is empty if
    /// there is none.
    Excerpt(xml::Document document, std::size_t offset);

    [[nodiscard]] const xml::Document &document() const { return m_document; }
    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] int firstLine() const { return m_firstLine; }
    [[nodiscard]] bool isWhole() const { return m_bytes.size() == m_document.text().size(); }

    /// Offsets outside of the excerpt go to its nearer end.
    [[nodiscard]] int positionOf(std::size_t offset) const;
    [[nodiscard]] std::size_t offsetOf(qsizetype position) const;
    /// New lines end as the document's first does.
    [[nodiscard]] xml::Splice spliceFor(const TextChange &change) const;

private:
    xml::Document m_document;
    std::string_view m_bytes; ///< Within the document's text, which its copies share.
    std::size_t m_begin = 0;
    int m_firstLine = 1;
    QString m_text;
};

} // namespace twinlane
