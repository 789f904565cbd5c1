#include "core/authoring/Templates.h"

#include "core/authoring/Dialect.h"
#include "core/authoring/Models.h"
#include "core/base/Text.h"

namespace twinlane::authoring {

namespace {

using xml::NewElement;

void forEachIn(NewElement &element, const std::function<void(NewElement &)> &visit)
{
    visit(element);
    for (NewElement &child : element.children)
        forEachIn(child, visit);
}

/// Version 1.0 has no expressions. The templates' only ones are like ${$EgoSpeedKph / 3.6}, so there the
/// parameter is $EgoSpeed, in m/s.
void useMetresPerSecond(NewElement &element)
{
    constexpr std::string_view unit = "Kph";
    constexpr std::string_view conversion = "Kph / 3.6}";
    for (auto &[name, value] : element.attributes) {
        if (value.starts_with("${") && value.ends_with(conversion))
            value = value.substr(2, value.size() - 2 - conversion.size());
    }
    if (std::string *name = attributeOf(element, "name");
        element.name == "ParameterDeclaration" && name->ends_with(unit)) {
        name->resize(name->size() - unit.size());
        std::string &value = *attributeOf(element, "value");
        value = formatRounded(parseFinite(value).value() / 3.6, 4);
    }
}

} // namespace

xml::Document fromTemplate(const xml::Document &pattern, const Path &path, const Path &road,
                           const std::string &date, int minorVersion)
{
    NewElement root = copyOf(pattern.root());
    forEachIn(root, [&](NewElement &element) {
        if (element.name == "FileHeader") {
            *attributeOf(element, "revMinor") = std::to_string(minorVersion);
            *attributeOf(element, "date") = date;
            attributeOf(element, "author")->clear();
        } else if (element.name == "LogicFile") {
            *attributeOf(element, "filepath") = referenceTo(road, path);
        } else if (element.name == "CatalogLocations") {
            element.children.clear();
        } else if (element.name == "CatalogReference") {
            element = definitionOf(Model{.name = *attributeOf(element, "entryName")});
        }
    });
    if (minorVersion == 0)
        forEachIn(root, useMetresPerSecond);
    return {xml::newDocumentText(inDialect(std::move(root), minorVersion)), path};
}

} // namespace twinlane::authoring
