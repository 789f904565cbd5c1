#include "core/xml/ElementPath.h"

#include "core/base/Text.h"

#include <unordered_map>

namespace twinlane::xml {

namespace {

class PathWalker
{
public:
    PathWalker(const Element &root, std::string_view path) : m_root(root), m_path(path), m_rest(path) {}

    PathTarget walk()
    {
        expect("/");
        std::vector<Element> found =
            filtered(m_root.name() == name() ? std::vector{m_root} : std::vector<Element>());
        std::string attribute;
        while (!m_rest.empty() && attribute.empty()) {
            expect("/");
            if (accept("@"))
                attribute = name();
            else
                found = stepBelow(found);
        }
        if (!m_rest.empty())
            refuseSyntax();
        if (found.empty())
            refuse(Message("path.no-match", "no element matches %1"));
        if (found.size() > 1)
            refuse(
                Message("path.ambiguous", "%1 matches several elements; choose one with [@id='…'] or [1]"));
        return {found.front(), attribute};
    }

private:
    /// Positions count among the children of each parent, so each reads the step's text anew.
    std::vector<Element> stepBelow(std::vector<Element> parents)
    {
        const std::string_view start = m_rest;
        if (parents.empty())
            parents.emplace_back();
        std::vector<Element> found;
        for (const Element &parent : parents) {
            m_rest = start;
            const std::string_view wanted = name();
            std::vector<Element> candidates;
            if (accept("[@id=")) {
                candidates = parent.childrenWithId(wanted, quoted());
                expect("]");
            } else {
                candidates = parent.children(wanted);
            }
            std::ranges::copy(filtered(std::move(candidates)), std::back_inserter(found));
        }
        return found;
    }

    std::vector<Element> filtered(std::vector<Element> candidates)
    {
        while (accept("[")) {
            if (accept("@")) {
                const std::string_view key = name();
                expect("=");
                const std::string_view value = quoted();
                std::erase_if(candidates,
                              [&](const Element &element) { return element.attribute(key) != value; });
            } else {
                const double position = parseFinite(name()).value_or(0.0);
                if (position < 1 || position != std::floor(position))
                    refuseSyntax();
                if (position > static_cast<double>(candidates.size()))
                    candidates.clear();
                else
                    candidates = {candidates[static_cast<std::size_t>(position) - 1]};
            }
            expect("]");
        }
        return candidates;
    }

    std::string_view name()
    {
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of("/[]=@'\"<>&() \t\r\n"));
        if (word.empty())
            refuseSyntax();
        m_rest.remove_prefix(word.size());
        return word;
    }

    std::string_view quoted()
    {
        const std::string_view quote = m_rest.starts_with('"') ? "\"" : "'";
        expect(quote);
        const std::string_view value = m_rest.substr(0, m_rest.find(quote));
        m_rest.remove_prefix(value.size());
        expect(quote);
        return value;
    }

    bool accept(std::string_view token)
    {
        const bool present = m_rest.starts_with(token);
        m_rest.remove_prefix(present ? token.size() : 0);
        return present;
    }

    void expect(std::string_view token)
    {
        if (!accept(token))
            refuseSyntax();
    }

    [[noreturn]] void refuseSyntax() const
    {
        refuse(Message("path.syntax", "%1 is not a path like /OpenDRIVE/road[@id='7']/@name"));
    }

    [[noreturn]] void refuse(Message message) const
    {
        throw Refusal(message, {m_root.file().string()}, {std::string(m_path)});
    }

    Element m_root;
    std::string_view m_path;
    std::string_view m_rest;
};

/// The last step of the path to an element. `isUnique` is asked about a key and its value, and `position` for
/// the element's place among its namesakes.
std::string stepTo(const Element &element, const auto &isUnique, const auto &position)
{
    const std::string step = '/' + std::string(element.name()) + '[';
    for (const std::string_view key : {"id", "name", "entityRef"}) {
        const std::string_view value = element.value(key);
        if (!value.empty() && value.find('\'') == std::string_view::npos && isUnique(key, value))
            return step + '@' + std::string(key) + "='" + std::string(value) + "']";
    }
    return step + std::to_string(position()) + ']';
}

} // namespace

PathTarget followPath(const Element &root, std::string_view path)
{
    return PathWalker(root, path).walk();
}

Element findElement(const Element &root, std::string_view path)
{
    try {
        return root ? followPath(root, path).element : Element();
    } catch (const Refusal &) {
        return {};
    }
}

std::string pathOf(const Element &element)
{
    const Element parent = element.parent();
    if (!parent)
        return '/' + std::string(element.name());
    const auto isUnique = [&](std::string_view key, std::string_view value) {
        const auto valueOf = [key](const Element &each) { return each.value(key); };
        return key == "id" ? parent.childrenWithId(element.name(), value).size() == 1
                           : std::ranges::count(parent.children(element.name()), value, valueOf) == 1;
    };
    return pathOf(parent) + stepTo(element, isUnique, [&] {
               const std::vector<Element> namesakes = parent.children(element.name());
               return std::ranges::find(namesakes, element) - namesakes.begin() + 1;
           });
}

const std::string &PathCache::of(const Element &element)
{
    if (const auto known = m_paths.find(element.identity()); known != m_paths.end())
        return known->second;
    const Element parent = element.parent();
    if (!parent)
        return m_paths[element.identity()] = '/' + std::string(element.name());
    const std::vector<Element> namesakes = parent.children(element.name());
    std::map<std::string_view, std::unordered_map<std::string_view, int>> uses;
    const auto isUnique = [&](std::string_view key, std::string_view value) {
        const auto [entry, isNew] = uses.try_emplace(key);
        for (std::size_t i = 0; isNew && i < namesakes.size(); ++i)
            ++entry->second[namesakes[i].value(key)];
        return entry->second[value] == 1;
    };
    const std::string &above = of(parent);
    for (std::size_t i = 0; i < namesakes.size(); ++i)
        m_paths[namesakes[i].identity()] = above + stepTo(namesakes[i], isUnique, [i] { return i + 1; });
    return m_paths[element.identity()];
}

Element elementAt(const Element &root, std::size_t offset)
{
    const Element child = root ? root.childAt(offset) : Element();
    return child ? elementAt(child, offset) : root;
}

Element elementAtLine(const Element &root, int line)
{
    Element nearest = root;
    for (const Element &child : root.children()) {
        if (child.line() > line || nearest.line() == line)
            break;
        nearest = child;
    }
    return nearest == root ? root : elementAtLine(nearest, line);
}

} // namespace twinlane::xml
