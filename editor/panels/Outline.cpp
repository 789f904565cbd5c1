#include "editor/panels/Outline.h"

#include "core/xml/ElementPath.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeWidgetItemIterator>

namespace twinlane {

namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int pathRole = Qt::UserRole + 1;

ElementRef elementOf(const QTreeWidgetItem &item)
{
    return {item.data(0, fileRole).toByteArray().toStdString(),
            item.data(0, pathRole).toByteArray().toStdString()};
}

bool isInside(const QTreeWidgetItem *item, const QTreeWidgetItem *ancestor)
{
    return item && (item == ancestor || isInside(item->parent(), ancestor));
}

QTreeWidgetItem *add(QTreeWidgetItem *parent, const QString &text, const ElementRef &element,
                     const QIcon &picture = {})
{
    auto *item = new QTreeWidgetItem(parent, {text});
    item->setIcon(0, picture);
    item->setToolTip(0, Words::asRichText(text));
    item->setData(0, fileRole, QByteArray::fromStdString(element.file));
    item->setData(0, pathRole, QByteArray::fromStdString(element.path));
    if (element.path.empty())
        item->setFlags(Qt::ItemIsEnabled);
    return item;
}

QTreeWidgetItem *add(QTreeWidgetItem *parent, const OutlineRow &row)
{
    QTreeWidgetItem *item = add(parent, row.text, row.subject, row.picture);
    for (const OutlineRow &child : row.children)
        add(item, child);
    return item;
}

} // namespace

Outline::Outline(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setAccessibleName(tr("Outline"));
    setHeaderHidden(true);
    setIndentation(12);
    setMinimumWidth(200);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    connect(&session, &Session::projectChanged, this, &Outline::rebuild);
    connect(&session.selection(), &Selection::changed, this, &Outline::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outline::selectItems);
}

QTreeWidgetItem *Outline::addFile(const Path &path)
{
    return addHeading(
        {toQt(path.filename().string()), authoring::refTo(m_session.project().documents.root(path))});
}

QTreeWidgetItem *Outline::addHeading(const OutlineRow &row)
{
    QTreeWidgetItem *item = add(invisibleRootItem(), row);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    item->setFont(0, bold);
    item->setExpanded(true);
    return item;
}

void Outline::rebuild()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const Project &project = m_session.project();
    const int scrolled = verticalScrollBar()->value();
    std::set<std::string> expanded;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if ((*item)->isExpanded() && !isInside(*item, m_roads))
            expanded.insert(elementOf(**item).path);
    }
    for (int i = topLevelItemCount(); i-- > 0;) {
        if (topLevelItem(i) != m_roads) // A city's thousands of roads stay while they are the same.
            delete topLevelItem(i);
    }
    if (project.network != m_listedNetwork)
        rebuildRoads();

    if (const xml::Element root = project.documents.root(project.scenarioFile)) {
        const Scenario &scenario = *project.scenario;
        const QColor muted = Theme::current().muted;
        QTreeWidgetItem *file = addFile(project.scenarioFile);
        for (const Entity &entity : scenario.entities) {
            add(file, toQt(entity.name), entity.origin.element,
                icon(entity.body.kind,
                     Theme::current().onPanel(m_session.playback().colors().of(entity.name))));
        }
        if (!scenario.parameters.empty())
            add(file, tr("Parameters %1").arg(scenario.parameters.size()),
                authoring::refTo(root.child("ParameterDeclarations")), icon("parameters", muted));
        for (const StoryElementId story : scenario[Scenario::storyboard].children)
            addStoryElement(file, story);
        if (scenario.hasStopTrigger())
            add(file, tr("Stop trigger"), scenario[Scenario::storyboard].origin.element, icon("flag", muted));
    }
    if (m_session.isOpen())
        addHeading(trafficRowsOf(project));
    if (project.mainFile != project.scenarioFile && project.mainFile != project.roadFile)
        addFile(project.mainFile);

    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if (expanded.contains(elementOf(**item).path))
            (*item)->setExpanded(true);
    }
    showSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Outline::rebuildRoads()
{
    const Project &project = m_session.project();
    m_listedNetwork = project.network;
    delete std::exchange(m_roads, nullptr);
    const xml::Element root = project.documents.root(project.roadFile);
    if (!root)
        return;
    m_roads = addFile(project.roadFile);
    xml::PathCache paths;
    for (const bool listsRoads : {true, false}) {
        const std::string kind = listsRoads ? "road" : "junction";
        const std::vector<xml::Element> elements = root.children(kind);
        QTreeWidgetItem *group =
            add(m_roads, (listsRoads ? tr("Roads %1") : tr("Junctions %1")).arg(elements.size()), {},
                icon(toQt(kind), Theme::current().muted));
        group->setHidden(elements.empty());
        for (const xml::Element &element : elements) {
            const std::string id(element.value("id"));
            const ElementRef ref{root.file().string(), paths.of(element)};
            add(group,
                element.value("name").empty() ? toQt(id) : toQt(id) + " · " + toQt(element.value("name")),
                ref);
        }
    }
}

void Outline::addStoryElement(QTreeWidgetItem *parent, StoryElementId id)
{
    const StoryElement &element = (*m_session.project().scenario)[id];
    QTreeWidgetItem *item = add(
        parent, element.name.empty() ? Words::of(element.level) : toQt(element.name), element.origin.element,
        element.level == StoryLevel::Story ? icon("story", Theme::current().muted) : QIcon());
    item->setToolTip(0, Words::asRichText(Words::of(element.level) + ": " + toQt(element.name)));
    for (const StoryElementId child : element.children)
        addStoryElement(item, child);
    // An only child opens with its parent, which saves four clicks on the way to an event.
    item->setExpanded(element.level != StoryLevel::Story && parent->childCount() == 1);
}

void Outline::showSelection()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::Selectable); *item; ++item) {
        const bool isSelected = m_session.selection().contains(elementOf(**item));
        if (isSelected && !(*item)->isSelected()) {
            setCurrentItem(*item, 0, QItemSelectionModel::NoUpdate);
            scrollToItem(*item);
        }
        (*item)->setSelected(isSelected);
    }
}

void Outline::selectItems()
{
    if (m_isUpdating)
        return;
    std::vector<ElementRef> elements;
    for (const QTreeWidgetItem *item : selectedItems())
        elements.push_back(elementOf(*item));
    m_session.selection().set(std::move(elements));
}

} // namespace twinlane
