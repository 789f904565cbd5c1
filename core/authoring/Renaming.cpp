#include "core/authoring/Renaming.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Names.h"
#include "core/base/Text.h"
#include "core/openscenario/Expression.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::Reference;

[[noreturn]] void refuseTaken(const Element &declaration, const std::string &name)
{
    throw Refusal(Message("edit.name-taken", "something else is called '%1' already"), declaration.location(),
                  {name});
}

void requireSameMeaning(const Project &project, const std::vector<Link> &before, const Change &change,
                        const Element &declaration, const std::string &name)
{
    DocumentSet documents = project.documents;
    apply(change, documents);
    const Project changed = loadForEditing(project.mainFile, documents, &project);
    std::set<std::pair<const xml::Node *, const xml::Node *>> after;
    for (const Link &link : Names(changed).links())
        after.emplace(link.from.element.identity(), link.target.identity());
    for (const Link &link : before) {
        if (link.target
            && !after.contains({follow(link.from.element, change, documents).identity(),
                                follow(link.target, change, documents).identity()}))
            refuseTaken(declaration, name);
    }
}

} // namespace

Change rename(const Project &project, const Element &declaration, const std::string &name)
{
    const Names names(project);
    const Reference kind = Names::kindOf(declaration);
    const std::string_view old = names.nameOf(declaration);
    if (name == old && declaration.attribute("name"))
        return {};
    requireUsableName(kind, name, declaration.location());
    const std::vector<Element> rivals = kind == Reference::Entity    ? names.candidates(declaration, kind)
                                        : kind == Reference::Catalog ? catalogsOf(project)
                                        : declaration.parent().name() == "Catalog"
                                            ? declaration.parent().children()
                                            : declaration.parent().children(declaration.name());
    if (std::ranges::any_of(rivals, [&](const Element &rival) { return names.nameOf(rival) == name; }))
        refuseTaken(declaration, name);

    // An expression may mention a parameter several times.
    using Places = std::set<std::size_t, std::greater<>>;
    std::vector<std::pair<Attribute, Places>> mentions;
    const auto mention = [&mentions](const Attribute &holder, std::size_t at) {
        auto found = std::ranges::find(mentions, holder, [](const auto &pair) { return pair.first; });
        (found == mentions.end() ? mentions.emplace_back(holder, Places()).second : found->second).insert(at);
    };
    const Attribute own =
        kind == Reference::Parameter ? Attribute{declaration, "name"} : names.holderOf({declaration, "name"});
    mention(own, own.text().size() - old.size());
    const std::vector<Link> links = names.links();
    for (const Link &link : links) {
        if (link.target == declaration)
            mention(link.holder, link.at);
    }
    Change change;
    for (const auto &[holder, places] : mentions) {
        std::string text(holder.text());
        for (const std::size_t at : places)
            text.replace(at, old.size(), name);
        change.add(holder.element, xml::setAttribute(holder.element, holder.name, text));
    }
    requireSameMeaning(project, links, change, declaration, name);
    return change;
}

void requireUsableName(Reference kind, const std::string &name, const SourceLocation &where)
{
    const bool isWord =
        !name.empty() && openscenario::parameterNameLength(name) == name.size()
        && (name.front() < '0' || name.front() > '9')
        && std::ranges::all_of(name, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    if (kind == Reference::Parameter && !isWord)
        throw Refusal(Message("edit.parameter-name", "a parameter's name is made of the letters A to Z, "
                                                     "digits and '_', and does not begin with a digit"),
                      where);
    if (trimmed(name).empty() || name.starts_with('$') || name.find("::") != std::string::npos)
        throw Refusal(Message("edit.name", "a name cannot be empty, begin with '$' or hold '::'"), where);
}

} // namespace twinlane::authoring
