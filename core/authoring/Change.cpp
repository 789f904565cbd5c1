#include "core/authoring/Change.h"

#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

namespace {

void addOnce(xml::Edit &edit, xml::Splice splice)
{
    const auto replacesSameText = [&](const xml::Splice &other) {
        return other.offset == splice.offset && other.length == splice.length
               && (splice.length > 0 || other.text == splice.text);
    };
    if (std::ranges::none_of(edit, replacesSameText))
        edit.push_back(std::move(splice));
}

} // namespace

void Change::add(const xml::Element &within, xml::Splice splice)
{
    if (within.documentText().substr(splice.offset, splice.length) != splice.text)
        addOnce(edits[within.file()], std::move(splice));
}

void Change::add(const Change &other)
{
    for (const auto &[file, edit] : other.edits) {
        for (const xml::Splice &splice : edit)
            addOnce(edits[file], splice);
    }
}

Change apply(const Change &change, DocumentSet &documents)
{
    DocumentSet changed = documents;
    Change inverse;
    for (const auto &[file, edit] : change.edits) {
        xml::Document document = changed.open(file);
        inverse.edits[file] = document.apply(edit);
        changed.put(std::move(document));
    }
    documents = std::move(changed);
    return inverse;
}

Change difference(const DocumentSet &before, const DocumentSet &after)
{
    Change change;
    for (const auto &[path, document] : before) {
        const xml::Document *changed = after.find(path);
        for (xml::Splice &splice : changed ? xml::difference(document.text(), changed->text()) : xml::Edit())
            change.add(document.root(), std::move(splice));
    }
    return change;
}

xml::Element follow(const xml::Element &element, const Change &change, const DocumentSet &after)
{
    if (!element)
        return {};
    const xml::Element root = after.root(element.file());
    std::size_t offset = element.begin();
    const auto edit = change.edits.find(element.file());
    for (const xml::Splice &splice :
         edit == change.edits.end() ? std::span<const xml::Splice>() : edit->second) {
        if (splice.offset + splice.length <= element.begin()) {
            offset += splice.text.size() - splice.length; // Wraps round when shrinking.
        } else if (splice.offset <= element.begin()) {
            // It was written anew, so only its path can tell.
            const bool isRemoved = splice.text.empty() && splice.offset + splice.length >= element.end();
            return isRemoved ? xml::Element() : xml::findElement(root, xml::pathOf(element));
        }
    }
    const xml::Element found = xml::elementAt(root, offset);
    return found && found.begin() == offset ? found : xml::Element();
}

xml::Element find(const Project &project, const ElementRef &element)
{
    return xml::findElement(project.documents.root(element.file), element.path);
}

ElementRef refTo(const xml::Element &element)
{
    return {element.file().string(), xml::pathOf(element)};
}

} // namespace twinlane::authoring
