#include "editor/panels/RoadRows.h"

#include "viewer/look/Words.h"

namespace twinlane {

void RoadRows::update(const Project &project)
{
    const xml::Element root = project.documents.root(project.roadFile);
    const bool hasDistinctIds = !project.roadProblems.find("road.duplicate-id");
    if (std::exchange(m_file, project.roadFile) != project.roadFile || !m_goesByIds || !hasDistinctIds)
        m_entries.clear();
    m_goesByIds = hasDistinctIds;
    m_roads.clear();
    m_junctions.clear();
    ++m_updates;

    constexpr int fewNewRows = 100;
    xml::PathCache paths;
    int newRows = 0;
    const std::vector<xml::Element> children = root.children();
    for (std::size_t i = 0; i < children.size(); ++i) {
        const auto [found, isNew] = m_entries.try_emplace(children[i].identity());
        Entry &entry = found->second;
        if (isNew) {
            entry = entryFor(children[i], ++newRows > fewNewRows ? &paths : nullptr);
            entry.node = root.identity()->children[i].node;
        }
        entry.seenIn = m_updates;
        if (entry.list)
            entry.list->push_back(&entry.row);
    }
    if (m_entries.size() > 2 * children.size())
        std::erase_if(m_entries, [this](const auto &entry) { return entry.second.seenIn != m_updates; });
}

RoadRows::Entry RoadRows::entryFor(const xml::Element &element, xml::PathCache *paths)
{
    const std::string_view junction = element.value("junction");
    if ((element.name() != "road" && element.name() != "junction") || (!junction.empty() && junction != "-1"))
        return {};
    const QString id = toQt(element.value("id"));
    const std::string path = paths ? paths->of(element) : xml::pathOf(element);
    m_goesByIds = m_goesByIds && path.find("[@id=") != std::string::npos;
    return {.list = element.name() == "road" ? &m_roads : &m_junctions,
            .row = {element.value("name").empty() ? id : id + " · " + toQt(element.value("name")),
                    {element.file().string(), path}}};
}

} // namespace twinlane
