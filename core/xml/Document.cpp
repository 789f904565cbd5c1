#include "core/xml/Document.h"

#include "core/base/Text.h"
#include "core/xml/Reparse.h"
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

std::pair<std::size_t, std::size_t> placeOf(const Splice &splice)
{
    return {splice.offset, splice.length};
}

} // namespace

Document::Document(std::string bytes, Path path)
{
    refuseNonText(bytes, path);
    const std::string declared(declaredCharset(bytes));
    DecodedText decoded = decodeText(std::move(bytes), path, declared);
    PlacedNode root = parseNode(decoded.text, {path.string(), 1});
    m_revision = std::make_shared<Revision>(std::move(path), std::move(decoded.encoding),
                                            std::move(decoded.text), std::move(root));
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
    auto revision =
        std::make_shared<Revision>(std::move(path), m_revision->encoding, text(), m_revision->root);
    Document moved = *this;
    moved.m_revision = std::move(revision);
    return moved;
}

Edit Document::apply(Edit edit)
{
    if (edit.empty())
        return {};
    std::ranges::stable_sort(edit, {}, placeOf);
    Edit inverse = inverseOf(text(), edit);
    auto next = std::make_shared<Revision>(path(), m_revision->encoding, std::string(), m_revision->root);
    std::size_t added = 0;
    for (const Splice &splice : edit)
        added += splice.text.size();
    next->text.reserve(text().size() + added);
    std::size_t copied = 0;
    for (const Splice &splice : edit) {
        next->text.append(text(), copied, splice.offset - copied);
        next->text += splice.text;
        copied = splice.offset + splice.length;
    }
    next->text.append(text(), copied);

    next->root.node = reparse(root(), edit);
    if (!next->root.node)
        next->root = parseNode(next->text, {path().string(), 1});
    m_revision = std::move(next);
    return inverse;
}

Edit inverseOf(std::string_view text, const Edit &edit)
{
    std::vector<const Splice *> inOrder;
    inOrder.reserve(edit.size());
    for (const Splice &splice : edit)
        inOrder.push_back(&splice);
    std::ranges::stable_sort(inOrder, {}, [](const Splice *splice) { return placeOf(*splice); });
    Edit inverse;
    std::size_t end = 0;
    std::size_t growth = 0; // Wraps round when shrinking.
    for (const Splice *splice : inOrder) {
        if (splice->offset < end || splice->offset + splice->length > text.size())
            throw std::logic_error("splices overlap or reach beyond the text");
        inverse.push_back({splice->offset + growth, splice->text.size(),
                           std::string(text.substr(splice->offset, splice->length))});
        end = splice->offset + splice->length;
        growth += splice->text.size() - splice->length;
    }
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
