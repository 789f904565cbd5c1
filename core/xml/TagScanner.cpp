#include "core/xml/TagScanner.h"

#include "core/base/Text.h"

namespace twinlane::xml {

namespace {

constexpr std::size_t npos = std::string_view::npos;

class Scanner
{
public:
    Scanner(std::string_view text, const SourceLocation &origin)
        : m_text(text), m_file(origin.file), m_line(origin.line), m_scan{{}, std::string(text)}
    {
    }

    Scan run() &&
    {
        if (const std::size_t nul = m_text.find('\0'); nul != npos)
            refuse(nul, Message("xml.nul", "the file holds a NUL byte, so it is damaged or not text"));
        while (skipToMarkup()) {
            const std::string_view rest = m_text.substr(m_at);
            if (rest.starts_with("</"))
                endTag();
            else if (rest.starts_with("<!--"))
                blankUpTo(after("-->", m_at + 4));
            else if (rest.starts_with("<?"))
                blankUpTo(after("?>", m_at + 2));
            else if (rest.starts_with("<![CDATA[") && !m_open.empty())
                m_at = after("]]>", m_at);
            else if (rest.starts_with("<!DOCTYPE") && m_scan.elements.empty())
                blankUpTo(afterDocumentType());
            else
                startTag();
        }
        if (!m_open.empty())
            refuseTruncated();
        if (m_scan.elements.empty())
            refuse(0,
                   Message("xml.no-root", "the file is empty apart from comments: it holds no XML element"));
        return std::move(m_scan);
    }

private:
    bool skipToMarkup()
    {
        const std::size_t markup = std::min(m_text.find('<', m_at), m_text.size());
        const std::string_view stray = m_open.empty() ? trimmed(m_text.substr(m_at, markup - m_at)) : "";
        if (!stray.empty()) {
            const auto at = static_cast<std::size_t>(stray.data() - m_text.data());
            const std::string_view start = stray.substr(0, stray.find_first_of("\r\n"));
            refuse(at,
                   m_scan.elements.empty()
                       ? Message("xml.not-xml", "this is not XML: it begins with '%1'")
                       : Message("xml.trailing-text", "text follows the root element: '%1'"),
                   {std::string(start)});
        }
        m_at = markup;
        return markup < m_text.size();
    }

    void startTag()
    {
        if (m_open.empty() && !m_scan.elements.empty()) {
            refuse(m_at, Message("xml.second-root", "<%1> follows the end of the root element"),
                   {std::string(nameAt(m_at + 1))});
        }
        if (m_open.size() == maxDepth) {
            refuse(m_at, Message("xml.too-deep", "elements are nested deeper than the limit of %1"),
                   {std::to_string(maxDepth)});
        }
        if (m_scan.elements.size() == maxElements) {
            refuse(m_at, Message("xml.too-many-elements", "there are more elements than the limit of %1"),
                   {std::to_string(maxElements)});
        }
        if (nameAt(m_at + 1).empty() || nameAt(m_at + 1).starts_with('!'))
            refuse(m_at, Message("xml.stray-bracket", "a '<' begins no tag; in text, write it as &lt;"));

        const auto end = static_cast<std::uint32_t>(afterStartTag());
        if (m_text[end - 2] != '/')
            m_open.push_back(m_scan.elements.size());
        m_scan.elements.push_back({static_cast<std::uint32_t>(m_at), end, end, end, lineAt(m_at)});
        m_at = end;
    }

    std::size_t afterStartTag()
    {
        std::size_t attributes = 0;
        for (std::size_t at = m_at + 1; at < m_text.size(); ++at) {
            const char c = m_text[at];
            if (c == '>')
                return at + 1;
            if (c == '<' || ((c == '"' || c == '\'') && !followsEquals(at))) {
                refuse(m_at, Message("xml.open-tag", "the tag <%1> lacks a quote, an '=' or its closing '>'"),
                       {std::string(nameAt(m_at + 1))});
            }
            if (c != '"' && c != '\'')
                continue;
            if (++attributes > maxAttributes) {
                refuse(
                    m_at,
                    Message("xml.too-many-attributes", "an element has more attributes than the limit of %1"),
                    {std::to_string(maxAttributes)});
            }
            at = std::min(m_text.find(c, at + 1), m_text.size());
        }
        refuseTruncated();
    }

    [[nodiscard]] bool followsEquals(std::size_t quote) const
    {
        return trimmed(m_text.substr(m_at, quote - m_at)).ends_with('=');
    }

    void endTag()
    {
        const std::size_t end = after(">", m_at);
        const std::string_view name = trimmed(m_text.substr(m_at + 2, end - m_at - 3));
        if (m_open.empty())
            refuse(m_at, Message("xml.stray-end-tag", "</%1> closes no element"), {std::string(name)});
        TagRange &element = m_scan.elements[m_open.back()];
        if (name != nameAt(element.begin + 1)) {
            refuse(m_at, Message("xml.mismatched-tag", "</%1> does not close <%2> of line %3"),
                   {std::string(name), std::string(nameAt(element.begin + 1)), std::to_string(element.line)});
        }
        element.contentEnd = static_cast<std::uint32_t>(m_at);
        element.end = static_cast<std::uint32_t>(end);
        m_open.pop_back();
        m_at = end;
    }

    /// Entities that a document type declares are never expanded, so they can neither explode nor fetch.
    std::size_t afterDocumentType()
    {
        bool inSubset = false;
        for (std::size_t at = m_at; at < m_text.size(); ++at) {
            const char c = m_text[at];
            if (m_text.substr(at).starts_with("<!--"))
                at = after("-->", at) - 1;
            else if (c == '"' || c == '\'')
                at = after(m_text.substr(at, 1), at + 1) - 1;
            else if (c == '[' || c == ']')
                inSubset = c == '[';
            else if (c == '>' && !inSubset)
                return at + 1;
        }
        refuseTruncated();
    }

    std::size_t after(std::string_view terminator, std::size_t from)
    {
        const std::size_t found = m_text.find(terminator, from);
        if (found == npos)
            refuseTruncated();
        return found + terminator.size();
    }

    void blankUpTo(std::size_t end)
    {
        for (; m_at < end; ++m_at) {
            if (!isSpace(m_text[m_at]))
                m_scan.blanked[m_at] = ' ';
        }
    }

    [[nodiscard]] std::string_view nameAt(std::size_t begin) const
    {
        std::size_t end = begin;
        while (end < m_text.size() && !isSpace(m_text[end]) && m_text[end] != '/' && m_text[end] != '>')
            ++end;
        return m_text.substr(begin, end - begin);
    }

    /// Counts on from the previous call, so offsets must not decrease.
    int lineAt(std::size_t offset)
    {
        m_line += countLineEnds(m_text.substr(m_counted, offset - m_counted));
        m_counted = offset;
        return m_line;
    }

    [[noreturn]] void refuseTruncated()
    {
        if (m_open.empty())
            refuse(m_at, Message("xml.unfinished", "the file ends in the middle of a tag or comment"));
        const TagRange &element = m_scan.elements[m_open.back()];
        refuse(m_at, Message("xml.truncated", "the file is cut short: it ends inside <%1> of line %2"),
               {std::string(nameAt(element.begin + 1)), std::to_string(element.line)});
    }

    [[noreturn]] void refuse(std::size_t offset, Message message, std::vector<std::string> arguments = {})
    {
        throw Refusal(message, {m_file, lineAt(offset)}, std::move(arguments));
    }

    std::string_view m_text;
    std::string m_file;
    int m_line;
    std::size_t m_counted = 0;
    std::size_t m_at = 0;
    std::vector<std::size_t> m_open;
    Scan m_scan;
};

} // namespace

Scan scanTags(std::string_view text, const SourceLocation &origin)
{
    return Scanner(text, origin).run();
}

std::vector<AttributeRange> scanAttributes(std::string_view startTag)
{
    std::vector<AttributeRange> attributes;
    std::size_t begin = startTag.find_first_of(" \t\r\n");
    for (std::size_t equals = 0; (equals = startTag.find('=', begin)) != npos;) {
        const std::size_t quote = startTag.find_first_of("\"'", equals);
        const std::size_t valueEnd = startTag.find(startTag[quote], quote + 1);
        attributes.push_back({trimmed(startTag.substr(begin, equals - begin)), begin, quote + 1, valueEnd});
        begin = valueEnd + 1;
    }
    return attributes;
}

} // namespace twinlane::xml
