#include "editor/source/XmlHighlighter.h"

#include "viewer/look/Theme.h"

namespace twinlane {

namespace {

/// What is open at a place, and so at the end of a line.
enum class Within : std::uint8_t { Text, Tag, DoubleQuotes, SingleQuotes, Comment, CharacterData };

/// A stretch of one colour.
struct Token {
    qsizetype length = 0;
    QColor color;
    Within next = Within::Text;
};

Token upTo(QStringView rest, qsizetype from, QStringView end, const QColor &color, Within open, Within closed)
{
    const qsizetype at = rest.indexOf(end, from);
    return at < 0 ? Token{rest.size(), color, open} : Token{at + end.size(), color, closed};
}

qsizetype wordEnd(QStringView rest, qsizetype from)
{
    while (from < rest.size() && !rest[from].isSpace() && !QStringView(u"<>\"'").contains(rest[from]))
        ++from;
    return from;
}

Token tokenAt(QStringView rest, Within within, const Theme &theme)
{
    using enum Within;
    const QColor faint = mix(theme.muted, theme.ground, 0.2F);
    if (within == Comment || (within == Text && rest.startsWith(u"<!--")))
        return upTo(rest, within == Comment ? 0 : 4, u"-->", faint, Comment, Text);
    if (within == CharacterData || (within == Text && rest.startsWith(u"<![CDATA[")))
        return upTo(rest, 0, u"]]>", theme.text, CharacterData, Text);
    if (within == DoubleQuotes || within == SingleQuotes)
        return upTo(rest, 0, within == DoubleQuotes ? u"\"" : u"'", theme.text, within, Tag);
    if (rest.startsWith('<'))
        return {wordEnd(rest, 1), theme.accent, Tag};
    if (within == Text)
        return {rest.contains('<') ? rest.indexOf('<') : rest.size(), theme.text, Text};
    if (rest.startsWith('>') || rest.startsWith(u"/>") || rest.startsWith(u"?>"))
        return {rest.indexOf('>') + 1, theme.accent, Text};
    if (rest.startsWith('"') || rest.startsWith('\''))
        return upTo(rest, 1, rest.first(1), rest.sliced(1).startsWith('$') ? theme.warning : theme.text,
                    rest.startsWith('"') ? DoubleQuotes : SingleQuotes, Tag);
    return {std::max<qsizetype>(wordEnd(rest, 0), 1), theme.muted, Tag};
}

} // namespace

void XmlHighlighter::highlightBlock(const QString &text)
{
    const Theme theme = Theme::current();
    auto within = static_cast<Within>(std::max(previousBlockState(), 0));
    for (qsizetype at = 0; at < text.size();) {
        const Token token = tokenAt(QStringView(text).sliced(at), within, theme);
        setFormat(static_cast<int>(at), static_cast<int>(token.length), token.color);
        at += token.length;
        within = token.next;
    }
    setCurrentBlockState(static_cast<int>(within));
}

} // namespace twinlane
