#include "app/cli/Commands.h"
#include "core/xml/Editing.h"
#include "core/xml/ElementPath.h"

namespace twinlane::cli {

ExitStatus edit(const EditOptions &options)
{
    xml::Document document = xml::Document::load(options.file);
    for (const auto &[path, value] : options.assignments) {
        const auto [element, attribute] = xml::followPath(document.root(), path);
        if (attribute.empty() && element.firstChild()) {
            throw Refusal(Message("edit.not-text", "%1 holds other elements; name an attribute with /@name"),
                          element.location(), {path});
        }
        document.apply({attribute.empty() ? xml::setText(element, value)
                                          : xml::setAttribute(element, attribute, value)});
    }
    writeFile(options.out, document.bytes());
    return ExitStatus::Success;
}

} // namespace twinlane::cli
