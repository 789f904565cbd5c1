#include "editor/panels/ScenarioRows.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Parts.h"
#include "core/xml/ElementPath.h"
#include "editor/inspector/Labels.h"
#include "editor/panels/ProfileRows.h"
#include "editor/profiles/ProfileSelection.h"
#include "viewer/look/EntityColors.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using xml::Element;

class ScenarioRows
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioRows)

public:
    explicit ScenarioRows(const Project &project) : m_project(project), m_names(project) {}

    OutlineRow scenario(const EntityColors &colors)
    {
        const Element root = m_project.documents.root(m_project.scenarioFile);
        OutlineRow file{titleOf(m_names, root), refTo(root)};
        for (const Element &element : root.child("Entities").children()) {
            OutlineRow &row = file.children.emplace_back(
                part(element, element.name() == "EntitySelection" ? "mix" : "object"));
            dressEntity(row, element, colors);
        }
        const auto addGroup = [&](const Element &list, const QString &title, const char *picture) {
            if (list.firstChild())
                file.children.emplace_back(part(list, picture)).text = title.arg(list.children().size());
        };
        addGroup(root.child("ParameterDeclarations"), tr("Parameters %1"), "parameters");
        addGroup(root.child("VariableDeclarations"), tr("Variables %1"), "parameters");
        addGroup(root.child("MonitorDeclarations"), tr("Monitors %1"), "focus");
        addGroup(root.child("RoadNetwork").child("TrafficSignals"), tr("Signal controllers %1"), "signal");
        const Element storyboard = root.child("Storyboard");
        for (const Element &element : authoring::partsIn(storyboard))
            file.children.push_back(part(element, element.name() == "Init" ? "to-start" : "story"));
        file.children.push_back({kindOf(storyboard), refTo(storyboard), icon("flag", m_muted)});
        return file;
    }

    /// One that is older than OpenSCENARIO 1.0.
    OutlineRow legacyScenario(const EntityColors &colors)
    {
        const Element root = m_project.documents.root(m_project.legacyScenarioFile);
        OutlineRow file{toQt(root.file().filename().string()), refTo(root)};
        for (const Element &object : root.child("Entities").children("Object"))
            dressEntity(file.children.emplace_back(OutlineRow{toQt(object.value("name")), refTo(object)}),
                        object, colors);
        for (const Element &part : root.child("Storyboard").children())
            file.children.push_back({part.attribute("name") ? toQt(part.value("name")) : labelOf(part.name()),
                                     refTo(part),
                                     icon(part.name() == "Init"    ? "to-start"
                                          : part.name() == "Story" ? "story"
                                                                   : "flag",
                                          m_muted)});
        return file;
    }

    OutlineRow part(const Element &element, const QString &picture = {})
    {
        OutlineRow row{titleOf(m_names, element), refTo(element),
                       picture.isEmpty() ? QIcon() : icon(picture, m_muted)};
        row.kind = kindOf(element);
        for (const Element &inner : authoring::partsIn(element)) {
            // The inspector shows these as a table.
            if (inner.name() != "ParameterDeclaration" || element.name() == "ParameterDeclarations")
                row.children.push_back(part(inner));
        }
        return row;
    }

private:
    void dressEntity(OutlineRow &row, const Element &element, const EntityColors &colors)
    {
        const AgentId id = entityOf(m_project, row.subject);
        if (!id)
            return;
        const Entity &entity = (*m_project.scenario)[id];
        row.picture = icon(entity.body.kind, Theme::current().onPanel(colors.of(entity.name)));
        std::ranges::move(equipmentRowsOf(m_project, element), std::back_inserter(row.children));
    }

    ElementRef refTo(const Element &element) { return {element.file().string(), m_paths.of(element)}; }

    const Project &m_project;
    authoring::Names m_names;
    xml::PathCache m_paths;
    QColor m_muted = Theme::current().muted;
};

} // namespace

OutlineRow scenarioRowsOf(const Project &project, const EntityColors &colors)
{
    return project.scenarioFile.empty() ? ScenarioRows(project).legacyScenario(colors)
                                        : ScenarioRows(project).scenario(colors);
}

std::vector<OutlineRow> catalogRowsOf(const Project &project)
{
    ScenarioRows rows(project);
    std::vector<OutlineRow> catalogs;
    for (const Element &catalog : authoring::catalogsOf(project))
        catalogs.push_back(rows.part(catalog, "catalog"));
    return catalogs;
}

} // namespace twinlane
