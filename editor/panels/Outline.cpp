#include "editor/panels/Outline.h"

#include "core/authoring/Parts.h"
#include "core/authoring/Structure.h"
#include "core/xml/ElementPath.h"
#include "editor/inspector/Offers.h"
#include "editor/panels/ScenarioRows.h"
#include "editor/session/Operations.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QContextMenuEvent>
#include <QMenu>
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
    if (!row.kind.isEmpty() && row.kind != row.text)
        item->setToolTip(0, Words::asRichText(row.kind + ": " + row.text));
    for (const OutlineRow &child : row.children) {
        // An only child opens with its parent, which saves four clicks on the way to an event.
        add(item, child)->setExpanded(row.children.size() == 1 && item->parent());
    }
    return item;
}

/// Most edits change a value, and leave the tree as it is. A picture can change only with an entity's kind or
/// the theme, and is set anew in any case.
bool looksSame(const OutlineRow &a, const OutlineRow &b)
{
    return a.text == b.text && a.subject == b.subject
           && std::ranges::equal(a.children, b.children, looksSame);
}

std::vector<OutlineRow> rowsOf(Session &session)
{
    const Project &project = session.project();
    std::vector<OutlineRow> rows;
    std::vector<OutlineRow> catalogs = catalogRowsOf(project);
    if (!session.isOpen() || homeOf(project).name() == "Catalog")
        return catalogs;
    if (!project.scenarioFile.empty())
        rows.push_back(scenarioRowsOf(project, session.playback().colors()));
    rows.push_back(trafficRowsOf(project));
    if (!catalogs.empty())
        rows.push_back({Outline::tr("Catalogs"), {}, {}, std::move(catalogs)});
    if (project.mainFile != project.scenarioFile && project.mainFile != project.roadFile)
        rows.push_back({toQt(project.mainFile.filename().string()),
                        authoring::refTo(project.documents.root(project.mainFile))});
    return rows;
}

} // namespace

Outline::Outline(Session &session, const Commands &commands, QWidget *parent)
    : QTreeWidget(parent), m_session(session), m_commands(commands)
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
    connect(this, &QTreeWidget::itemClicked, this, &Outline::selectItems); // It may stand in for a detail.
}

void Outline::contextMenuEvent(QContextMenuEvent *event)
{
    const Project &project = m_session.project();
    const std::vector<ElementRef> &selected = m_session.selection().elements();
    const xml::Element element =
        selected.empty() ? homeOf(project) : authoring::find(project, selected.front());
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Offers additions = selected.size() < 2 ? partAdditionsTo(element) : Offers();
        !additions.empty())
        fill(*menu, {{tr("Add"), {}, additions}, {}}, m_session);
    if (selected.empty() || !element.parent() || element.name() == "Catalog")
        m_commands.fill(*menu, {"catalog.new", ""});
    m_commands.fill(
        *menu, {"edit.rename", "edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", ""});
    if (selected.size() == 1 && element)
        fill(*menu, reorderings(element), m_session);
    m_commands.fill(*menu, {"", "view.source"});
    menu->popup(event->globalPos());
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
    std::vector<OutlineRow> rows = rowsOf(m_session);
    if (project.network == m_listedNetwork && std::ranges::equal(rows, m_rows, looksSame)) {
        for (int i = 0; !rows.empty() && i < std::ssize(rows.front().children); ++i)
            topLevelItem(m_roads ? 1 : 0)
                ->child(i)
                ->setIcon(0, rows.front().children[static_cast<std::size_t>(i)].picture);
        return;
    }
    m_rows = std::move(rows);
    const int scrolled = verticalScrollBar()->value();
    std::set<std::pair<std::string, std::string>> expanded;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if ((*item)->isExpanded() && !isInside(*item, m_roads))
            expanded.emplace(elementOf(**item).file, elementOf(**item).path);
    }
    for (int i = topLevelItemCount(); i-- > 0;) {
        if (topLevelItem(i) != m_roads) // A city's thousands of roads stay while they are the same.
            delete topLevelItem(i);
    }
    if (project.network != m_listedNetwork)
        rebuildRoads();

    for (const OutlineRow &row : m_rows)
        addHeading(row);

    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if (const ElementRef ref = elementOf(**item);
            !ref.path.empty() && expanded.contains({ref.file, ref.path}))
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

void Outline::showSelection()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    // A detail, which has no row, shows as the innermost row around it.
    std::set<const QTreeWidgetItem *> standing;
    for (const ElementRef &selected : m_session.selection().elements()) {
        const QTreeWidgetItem *innermost = nullptr;
        for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::Selectable); *item; ++item) {
            const ElementRef own = elementOf(**item);
            const bool isAround =
                !own.file.empty() && own.file == selected.file && selected.path.starts_with(own.path + '/');
            if (own == selected
                || (isAround && (!innermost || own.path.size() > elementOf(*innermost).path.size())))
                innermost = *item;
        }
        standing.insert(innermost);
    }
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::Selectable); *item; ++item) {
        const bool isSelected = standing.contains(*item);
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
