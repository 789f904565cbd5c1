#include "core/xml/Editing.h"

#include "core/base/Text.h"
#include "core/xml/TagScanner.h"

namespace twinlane::xml {

namespace {

constexpr std::size_t npos = std::string_view::npos;

/// `quote` is the character around an attribute's value, or zero for an element's text.
std::string escaped(std::string_view value, char quote)
{
    const bool hasControls =
        std::ranges::any_of(value, [](char c) { return c >= 0 && c < ' ' && !isSpace(c); });
    if (hasControls || !isValidUtf8(value))
        throw Refusal(Message("edit.characters", "'%1' holds characters that XML cannot store"), {"twinlane"},
                      {std::string(value)});
    std::string text;
    for (const char c : value) {
        if (c == '&')
            text += "&amp;";
        else if (c == '<')
            text += "&lt;";
        else if (c == '>')
            text += "&gt;";
        else if (c == quote)
            text += c == '"' ? "&quot;" : "&apos;";
        else if (c == '\r'
                 || (quote != 0 && (c == '\n' || c == '\t'))) // A reader would turn these into spaces.
            text += "&#" + std::to_string(int{c}) + ';';
        else
            text += c;
    }
    return text;
}

std::string attributeText(std::string_view name, std::string_view value, char quote)
{
    return ' ' + std::string(name) + '=' + quote + escaped(value, quote) + quote;
}

/// The line end and indentation before an offset, or nothing if other text precedes it on its line.
std::string_view lineBreakBefore(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    std::size_t begin = before.find_last_not_of(" \t");
    if (begin == npos || (before[begin] != '\n' && before[begin] != '\r'))
        return {};
    if (begin > 0 && before.substr(begin - 1, 2) == "\r\n")
        --begin;
    return before.substr(begin);
}

std::string_view indentationOf(std::string_view lineBreak)
{
    return lineBreak.substr(lineBreak.find_last_of("\r\n") + 1);
}

/// How a file lays out its elements.
struct Layout {
    std::string_view indentStep = "  ";
    std::string_view emptyTagEnd = "/>";

    /// `lineBreak` is what stands before the element; without one, everything stays on one line.
    [[nodiscard]] std::string write(const NewElement &element, std::string_view lineBreak) const
    {
        std::string text = '<' + element.name;
        for (const auto &[name, value] : element.attributes)
            text += attributeText(name, value, '"');
        if (element.children.empty() && element.text.empty())
            return text.append(emptyTagEnd);
        text += '>';
        if (element.children.empty())
            return text + escaped(element.text, 0) + "</" + element.name + '>';
        const std::string inner = deeper(lineBreak);
        for (const NewElement &child : element.children)
            text += inner + write(child, inner);
        return text.append(lineBreak) + "</" + element.name + '>';
    }

    [[nodiscard]] std::string deeper(std::string_view lineBreak) const
    {
        return lineBreak.empty() ? std::string() : std::string(lineBreak).append(indentStep);
    }
};

Layout layoutAround(const Element &element)
{
    const std::string_view text = element.documentText();
    Layout layout;
    // The nearest pair of parent and child that stand on their own lines shows the step.
    for (Element child = element.firstChild() ? element.firstChild() : element; child.parent();
         child = child.parent()) {
        const std::string_view inner = indentationOf(lineBreakBefore(text, child.begin()));
        const std::string_view outer = indentationOf(lineBreakBefore(text, child.parent().begin()));
        if (inner.size() > outer.size() && inner.starts_with(outer)) {
            layout.indentStep = inner.substr(outer.size());
            break;
        }
    }
    const std::size_t emptyTag = std::min(text.find("/>", element.begin()), text.rfind("/>"));
    if (emptyTag != npos && text[emptyTag - 1] == ' ')
        layout.emptyTagEnd = " />";
    return layout;
}

std::string_view startTagOf(const Element &element)
{
    return element.source().substr(0, element.contentBegin() - element.begin());
}

/// Gives an element that has no children this content, after any comments that it holds.
Splice fill(const Element &element, const std::string &content)
{
    const std::string_view text = element.documentText();
    const std::size_t tail = element.isSelfClosing() ? element.end() - 2 : element.contentEnd();
    const std::size_t begin = text.find_last_not_of(" \t\r\n", tail - 1) + 1;
    if (element.isSelfClosing())
        return {begin, element.end() - begin, '>' + content + "</" + std::string(element.name()) + '>'};
    return {begin, tail - begin, content};
}

std::string commentsIn(std::string_view content)
{
    std::string comments;
    for (std::size_t at = content.find("<!"); at != npos; at = content.find("<!")) {
        content.remove_prefix(at);
        const bool isComment = content.starts_with("<!--"); // Or else CDATA, which may hold anything.
        const std::size_t end = std::min(content.find(isComment ? "-->" : "]]>", 4), content.size() - 3) + 3;
        comments += content.substr(0, isComment ? end : 0);
        content.remove_prefix(end);
    }
    return comments;
}

/// After the element and any comment that follows on its line.
std::size_t afterTrailingComment(const Element &element)
{
    const std::string_view text = element.documentText();
    const std::size_t next = text.find_first_not_of(" \t", element.end());
    return text.substr(next).starts_with("<!--") ? text.find("-->", next + 4) + 3 : element.end();
}

} // namespace

NewElement nested(const std::vector<std::string> &names, NewElement inner)
{
    for (std::size_t i = names.size(); i-- > 0;) {
        NewElement outer{names[i]};
        outer.children.push_back(std::move(inner));
        inner = std::move(outer);
    }
    return inner;
}

std::string newDocumentText(const NewElement &root)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + Layout().write(root, "\n") + '\n';
}

Splice setAttribute(const Element &element, std::string_view name, std::string_view value)
{
    const std::string_view tag = startTagOf(element);
    const std::vector<AttributeRange> attributes = scanAttributes(tag);
    if (const auto found = std::ranges::find(attributes, name, &AttributeRange::name);
        found != attributes.end()) {
        const std::size_t length = found->valueEnd - found->valueBegin;
        // An equal value keeps its spelling, character references included.
        return {element.begin() + found->valueBegin, length,
                element.value(name) == value ? std::string(tag.substr(found->valueBegin, length))
                                             : escaped(value, tag[found->valueEnd])};
    }
    if (attributes.empty())
        return {element.begin() + 1 + element.name().size(), 0, attributeText(name, value, '"')};
    const std::size_t lastQuote = attributes.back().valueEnd;
    return {element.begin() + lastQuote + 1, 0, attributeText(name, value, tag[lastQuote])};
}

Splice removeAttribute(const Element &element, std::string_view name)
{
    for (const AttributeRange &attribute : scanAttributes(startTagOf(element))) {
        if (attribute.name == name)
            return {element.begin() + attribute.begin, attribute.valueEnd + 1 - attribute.begin, {}};
    }
    return {element.begin() + 1, 0, {}};
}

Splice setText(const Element &element, std::string_view text)
{
    if (element.isSelfClosing())
        return fill(element, escaped(text, 0));
    const std::string_view old =
        element.documentText().substr(element.contentBegin(), element.contentEnd() - element.contentBegin());
    return {element.contentBegin(), old.size(), commentsIn(old) + escaped(text, 0)};
}

std::ptrdiff_t rankIn(const ElementKind *parent, std::string_view childName)
{
    const Slot *slot = parent ? parent->slotOf(childName) : nullptr;
    return slot ? slot - parent->children.data() : std::numeric_limits<std::ptrdiff_t>::max();
}

Splice insertChild(const Element &parent, const NewElement &child, const Schema &schema)
{
    const std::string_view text = parent.documentText();
    const Layout layout = layoutAround(parent);
    const std::vector<Element> siblings = parent.children();
    if (siblings.empty()) {
        const std::string_view outer = lineBreakBefore(text, parent.begin());
        const std::string inner = layout.deeper(outer);
        return fill(parent, (inner + layout.write(child, inner)).append(outer));
    }

    const ElementKind *kind = schema.kindOf(parent);
    const auto next = std::ranges::find_if(
        siblings, [&](const Element &e) { return rankIn(kind, e.name()) > rankIn(kind, child.name); });
    const Element &neighbour = next == siblings.begin() ? *next : *std::prev(next);
    const std::string lineBreak(lineBreakBefore(text, neighbour.begin()));
    return {next == siblings.begin() ? parent.contentBegin() : afterTrailingComment(neighbour), 0,
            lineBreak + layout.write(child, lineBreak)};
}

Splice insertBefore(const Element &sibling, const NewElement &element)
{
    const std::string lineBreak(lineBreakBefore(sibling.documentText(), sibling.begin()));
    return {sibling.begin(), 0, layoutAround(sibling).write(element, lineBreak) + lineBreak};
}

Splice insertAfter(const Element &sibling, const NewElement &element)
{
    const std::string lineBreak(lineBreakBefore(sibling.documentText(), sibling.begin()));
    return {afterTrailingComment(sibling), 0, lineBreak + layoutAround(sibling).write(element, lineBreak)};
}

Splice replaceElement(const Element &element, const NewElement &replacement)
{
    return {
        element.begin(), element.source().size(),
        layoutAround(element).write(replacement, lineBreakBefore(element.documentText(), element.begin()))};
}

Splice removeElement(const Element &element)
{
    const std::string_view text = element.documentText();
    const std::size_t next = text.find_first_not_of(" \t", element.end());
    const bool endsLine = next != npos && (text[next] == '\n' || text[next] == '\r');
    const std::size_t begin =
        element.begin() - (endsLine ? lineBreakBefore(text, element.begin()).size() : 0);
    return {begin, element.end() - begin, {}};
}

} // namespace twinlane::xml
