#include "core/xml/Tree.h"

#include "core/base/Text.h"

#include <algorithm>
#include <map>

namespace twinlane::xml {

namespace {

bool matches(const Element &element, const Tree &tree)
{
    const auto sameAttribute = [](const auto &a, const auto &b) {
        return a.first == b.first && a.second == b.second;
    };
    return element.name() == tree.name
           && std::ranges::equal(element.attributes(), tree.attributes, sameAttribute)
           && std::ranges::equal(element.children(), tree.children, matches)
           && (!tree.children.empty() || element.text() == tree.text);
}

std::string startTagOf(std::string_view name, const auto &attributes)
{
    std::string tag(name);
    for (const auto &[key, value] : attributes)
        tag.append(1, '\0').append(key).append(1, '\0').append(value);
    return tag;
}

/// For each wanted child, the old one that it goes on from, in rising order. Equal ones pair up first, and
/// then those of one name between them.
std::vector<std::optional<std::size_t>> pairUp(const std::vector<Element> &old,
                                               const std::vector<Tree> &wanted)
{
    std::map<std::string, std::vector<std::size_t>> byStartTag; // A survey has thousands of siblings.
    for (std::size_t k = 0; k < old.size(); ++k)
        byStartTag[startTagOf(old[k].name(), old[k].attributes())].push_back(k);
    std::vector<std::optional<std::size_t>> partners(wanted.size());
    std::size_t next = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const std::vector<std::size_t> &alike = byStartTag[startTagOf(wanted[i].name, wanted[i].attributes)];
        const auto equal = std::find_if(std::ranges::lower_bound(alike, next), alike.end(),
                                        [&](std::size_t k) { return matches(old[k], wanted[i]); });
        if (equal != alike.end()) {
            partners[i] = *equal;
            next = *equal + 1;
        }
    }
    std::vector<std::size_t> limits(wanted.size() + 1, old.size());
    for (std::size_t i = wanted.size(); i-- > 0;)
        limits[i] = partners[i].value_or(limits[i + 1]);
    next = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        for (std::size_t k = next; k < limits[i] && !partners[i]; ++k) {
            if (old[k].name() == wanted[i].name)
                partners[i] = k;
        }
        next = partners[i] ? *partners[i] + 1 : next;
    }
    return partners;
}

void rewriteAttributes(const Element &element, const Tree &wanted, Edit &edit)
{
    for (const auto &[name, value] : element.attributes()) {
        if (std::ranges::count(wanted.attributes, name, &std::pair<std::string, std::string>::first) == 0)
            edit.push_back(removeAttribute(element, name));
    }
    for (const auto &[name, value] : wanted.attributes) {
        if (element.attribute(name) != value)
            edit.push_back(setAttribute(element, name, value));
    }
}

void addRewrite(const Element &element, const Tree &wanted, Edit &edit)
{
    const std::vector<Element> old = element.children();
    const std::vector<std::optional<std::size_t>> partners = pairUp(old, wanted.children);
    const auto firstKept = std::ranges::find_if(partners, &std::optional<std::size_t>::has_value);
    if (firstKept == partners.end() && (!old.empty() || !wanted.children.empty())) {
        edit.push_back(replaceElement(element, wanted));
        return;
    }
    rewriteAttributes(element, wanted, edit);
    if (old.empty() && element.text() != wanted.text)
        edit.push_back(setText(element, wanted.text));

    Element before;
    std::vector<bool> isKept(old.size());
    for (std::size_t i = 0; i < partners.size(); ++i) {
        if (partners[i]) {
            before = old[*partners[i]];
            isKept[*partners[i]] = true;
            addRewrite(before, wanted.children[i], edit);
        } else {
            edit.push_back(before ? insertAfter(before, wanted.children[i])
                                  : insertBefore(old[**firstKept], wanted.children[i]));
        }
    }
    for (std::size_t k = 0; k < old.size(); ++k) {
        if (!isKept[k])
            edit.push_back(removeElement(old[k]));
    }
}

/// Each tag counts as one byte, which is enough to tell where an element stands.
std::shared_ptr<const Node> nodeOf(const Tree &tree)
{
    auto node = std::make_shared<Node>(Node{.name = tree.name, .text = tree.text, .length = 1});
    for (const auto &[name, value] : tree.attributes)
        node->attributes.append(name).append(1, '\0').append(value).append(1, '\0');
    node->children.reserve(tree.children.size());
    for (const Tree &child : tree.children) {
        node->children.push_back({node->length, 0, nodeOf(child)});
        node->length += node->children.back().node->length;
    }
    ++node->length;
    return node;
}

} // namespace

Tree copyOf(const Element &element)
{
    Tree tree{.name = std::string(element.name()), .text = std::string(element.text())};
    for (const auto &[name, value] : element.attributes())
        tree.attributes.emplace_back(name, value);
    for (const Element &child : element.children())
        tree.children.push_back(copyOf(child));
    return tree;
}

Edit rewrite(const Element &element, const Tree &wanted)
{
    Edit edit;
    if (element.name() == wanted.name)
        addRewrite(element, wanted, edit);
    else
        edit.push_back(replaceElement(element, wanted));
    return edit;
}

Revision revisionOf(const Tree &tree)
{
    return {.root = {.node = nodeOf(tree)}};
}

std::string_view valueOf(const Tree &tree, std::string_view attribute)
{
    for (const auto &[name, value] : tree.attributes) {
        if (name == attribute)
            return value;
    }
    return {};
}

double numberOf(const Tree &tree, std::string_view attribute, double fallback)
{
    return parseTypedNumber(valueOf(tree, attribute)).value_or(fallback);
}

void set(Tree &tree, std::string_view attribute, std::string value)
{
    for (auto &[name, old] : tree.attributes) {
        if (name == attribute) {
            old = std::move(value);
            return;
        }
    }
    tree.attributes.emplace_back(attribute, std::move(value));
}

void unset(Tree &tree, std::string_view attribute)
{
    std::erase_if(tree.attributes, [attribute](const auto &each) { return each.first == attribute; });
}

const Tree &childOf(const Tree &tree, std::string_view name)
{
    static const Tree nothing;
    const auto found = std::ranges::find(tree.children, name, &Tree::name);
    return found == tree.children.end() ? nothing : *found;
}

Tree *findChild(Tree &tree, std::string_view name)
{
    const auto found = std::ranges::find(tree.children, name, &Tree::name);
    return found == tree.children.end() ? nullptr : &*found;
}

std::vector<Tree *> childrenOf(Tree &tree, std::string_view name)
{
    std::vector<Tree *> found;
    for (Tree &child : tree.children) {
        if (child.name == name)
            found.push_back(&child);
    }
    return found;
}

std::vector<Tree *> descendantsOf(Tree &tree, std::string_view name)
{
    std::vector<Tree *> found;
    for (Tree &child : tree.children) {
        if (child.name == name)
            found.push_back(&child);
        std::ranges::copy(descendantsOf(child, name), std::back_inserter(found));
    }
    return found;
}

std::vector<Tree> takeChildren(Tree &tree, std::string_view name)
{
    const auto taken = std::ranges::stable_partition(
        tree.children, [name](const Tree &child) { return child.name != name; });
    std::vector<Tree> children(std::make_move_iterator(taken.begin()), std::make_move_iterator(taken.end()));
    tree.children.erase(taken.begin(), taken.end());
    return children;
}

Tree &addChild(Tree &parent, Tree child, const Schema &schema)
{
    const ElementKind *kind = schema.kindIn({}, parent.name);
    const std::ptrdiff_t rank = rankIn(kind, child.name);
    auto place = parent.children.end();
    while (place != parent.children.begin() && rankIn(kind, std::prev(place)->name) > rank)
        --place;
    return *parent.children.insert(place, std::move(child));
}

} // namespace twinlane::xml
