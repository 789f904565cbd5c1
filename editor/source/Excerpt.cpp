#include "editor/source/Excerpt.h"

#include "viewer/look/Words.h"

namespace twinlane {

namespace {

/// How many of the editor's positions begin at this byte.
int positionsAt(std::string_view bytes, std::size_t index)
{
    const auto byte = static_cast<unsigned char>(bytes[index]);
    const bool continues = (byte & 0xc0U) == 0x80U || (byte == '\n' && index > 0 && bytes[index - 1] == '\r');
    return continues ? 0 : byte >= 0xf0U ? 2 : 1;
}

} // namespace

TextChange TextChange::between(const QString &before, const QString &after)
{
    const qsizetype shorter = std::min(before.size(), after.size());
    qsizetype head = 0;
    while (head < shorter && before[head] == after[head])
        ++head;
    head -= head > 0 && before[head - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail = 0;
    while (tail < shorter - head && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    tail -= tail > 0 && before[before.size() - tail].isLowSurrogate() ? 1 : 0;
    return {head, before.size() - head - tail, after.sliced(head, after.size() - head - tail)};
}

Excerpt::Excerpt(xml::Document document, std::size_t offset)
    : m_document(std::move(document)), m_bytes(m_document.text())
{
    if (m_bytes.size() > maxBytes) {
        xml::Element part = m_document.root();
        while (part && part.source().size() > maxBytes)
            part = part.childAt(offset);
        m_bytes = part ? part.source() : std::string_view();
        m_begin = part ? part.begin() : 0;
        m_firstLine = part ? part.line() : 1;
    }
    // An editor breaks lines at Unicode's paragraph separator too.
    m_text = toQt(m_bytes).replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
}

int Excerpt::positionOf(std::size_t offset) const
{
    int position = 0;
    for (std::size_t i = 0; i < m_bytes.size() && m_begin + i < offset; ++i)
        position += positionsAt(m_bytes, i);
    return position;
}

std::size_t Excerpt::offsetOf(qsizetype position) const
{
    std::size_t i = 0;
    for (; i < m_bytes.size() && (position > 0 || positionsAt(m_bytes, i) == 0); ++i)
        position -= positionsAt(m_bytes, i);
    return m_begin + i;
}

xml::Splice Excerpt::spliceFor(const TextChange &change) const
{
    const std::string_view all = m_document.text();
    const std::string_view rest = all.substr(std::min(all.find_first_of("\r\n"), all.size()));
    const QString lineEnd = rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
    const std::size_t begin = offsetOf(change.position);
    return {begin, offsetOf(change.position + change.length) - begin,
            QString(change.text).replace('\n', lineEnd).toStdString()};
}

} // namespace twinlane
