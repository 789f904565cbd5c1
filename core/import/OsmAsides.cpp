#include "core/import/OsmAsides.h"

#include "core/base/Text.h"

#include <expat.h>

#include <charconv>
#include <memory>
#include <new>

namespace twinlane::import {

namespace {

struct Scan {
    OsmAsides asides;
    bool isInRemark = false;
    std::string remarks;
};

void onStart(void *data, const char *name, const char **attributes)
{
    Scan &scan = *static_cast<Scan *>(data);
    scan.isInRemark = std::string_view(name) == "remark";
    OsmId id = 0;
    bool isDeleted = false;
    for (; attributes[0]; attributes += 2) {
        const std::string_view key = attributes[0];
        const std::string_view value = attributes[1];
        if (key == "id")
            std::from_chars(value.begin(), value.end(), id);
        isDeleted = isDeleted || (key == "action" && value == "delete");
    }
    if (isDeleted)
        scan.asides.deleted.emplace(name[0], id);
}

void onText(void *data, const char *text, int length)
{
    if (Scan &scan = *static_cast<Scan *>(data); scan.isInRemark)
        scan.remarks.append(text, static_cast<std::size_t>(length));
}

} // namespace

OsmAsides readOsmAsides(std::string_view xml)
{
    if (xml.find("delete") == std::string_view::npos && xml.find("<remark") == std::string_view::npos)
        return {};
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                         XML_ParserFree);
    if (!parser)
        throw std::bad_alloc();
    Scan scan;
    XML_SetUserData(parser.get(), &scan);
    XML_SetStartElementHandler(parser.get(), onStart);
    XML_SetCharacterDataHandler(parser.get(), onText);
    XML_SetDefaultHandler(parser.get(), [](void *, const char *, int) {}); // So no entity is expanded.
    XML_Parse(parser.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE);
    if (scan.remarks.find("error") != std::string::npos)
        scan.asides.serverError = trimmed(scan.remarks);
    return std::move(scan.asides);
}

} // namespace twinlane::import
