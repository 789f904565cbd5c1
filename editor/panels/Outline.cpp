#include "editor/panels/Outline.h"

#include "core/authoring/Parts.h"
#include "core/authoring/Structure.h"
#include "core/study/Definition.h"
#include "editor/inspector/Offers.h"
#include "editor/panels/ProfileRows.h"
#include "editor/panels/ScenarioRows.h"
#include "editor/roads/TracingImage.h"
#include "editor/session/Operations.h"
#include "editor/twin/SurveyForms.h"
#include "viewer/Subject.h"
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

/// An edit of a city touches few of its thousands of rows, so the others stay.
void updateChildren(QTreeWidgetItem &parent, const std::vector<const OutlineRow *> &rows)
{
    QSet<QString> wanted;
    for (const OutlineRow *row : rows)
        wanted.insert(row->text);
    for (int i = 0; i < std::max<qsizetype>(parent.childCount(), std::ssize(rows)); ++i) {
        while (i < parent.childCount()
               && (i >= std::ssize(rows) || !wanted.contains(parent.child(i)->text(0))))
            delete parent.takeChild(i);
        if (i >= std::ssize(rows))
            break;
        const OutlineRow &row = *rows[static_cast<std::size_t>(i)];
        if (i < parent.childCount() && parent.child(i)->text(0) == row.text)
            parent.child(i)->setData(0, pathRole, QByteArray::fromStdString(row.subject.path));
        else
            parent.insertChild(i, add(nullptr, row.text, row.subject));
    }
}

/// Most edits change a value, and leave the tree as it is. A picture can change only with an entity's kind or
/// the theme, and is set anew in any case.
bool looksSame(const OutlineRow &a, const OutlineRow &b)
{
    return a.text == b.text && a.subject == b.subject
           && std::ranges::equal(a.children, b.children, looksSame);
}

/// A detail, which has no row, shows as the innermost row around it.
std::set<const QTreeWidgetItem *> rowsFor(QTreeWidget &tree, const std::vector<ElementRef> &selection)
{
    std::map<std::pair<std::string, std::string>, const QTreeWidgetItem *> rows;
    for (QTreeWidgetItemIterator item(&tree, QTreeWidgetItemIterator::Selectable);
         !selection.empty() && *item; ++item) {
        ElementRef own = elementOf(**item);
        // A sensor has a row under its entity and one in the catalog. The one that was chosen stays.
        if (const QTreeWidgetItem *&row = rows[{std::move(own.file), std::move(own.path)}];
            !row || (*item)->isSelected())
            row = *item;
    }
    std::set<const QTreeWidgetItem *> found;
    for (const auto &[file, path] : selection) {
        for (std::size_t end = path.size(); end != 0 && end != std::string::npos;
             end = file.empty() ? 0 : path.rfind('/', end - 1)) {
            if (const auto row = rows.find({file, path.substr(0, end)}); row != rows.end()) {
                found.insert(row->second);
                break;
            }
        }
    }
    return found;
}

std::vector<OutlineRow> rowsOf(Session &session)
{
    const Project &project = session.project();
    std::vector<OutlineRow> rows;
    std::vector<OutlineRow> catalogs = catalogRowsOf(project);
    if (!session.isOpen() || homeOf(project).name() == "Catalog")
        return catalogs;
    if (project.mainFile == project.profilesFile)
        return profileRowsOf(project);
    if (!project.scenarioFile.empty() || !project.legacyScenarioFile.empty())
        rows.push_back(scenarioRowsOf(project, session.playback().colors()));
    if (!project.scenarioFile.empty())
        rows.push_back({Outline::tr("Weather"), subjectRef(Subject::Weather)});
    rows.push_back(trafficRowsOf(project));
    std::ranges::move(interventionRowsOf(project), std::back_inserter(rows));
    if (std::optional<OutlineRow> survey = surveyRowsOf(project))
        rows.push_back(std::move(*survey));
    if (const xml::Element element = study::studyElementOf(project))
        rows.push_back({Outline::tr("Study"), authoring::refTo(element)});
    std::ranges::move(profileRowsOf(project), std::back_inserter(rows));
    if (!catalogs.empty())
        rows.push_back({Outline::tr("Catalogs"), {}, {}, std::move(catalogs)});
    if (project.mainFile != project.scenarioFile && project.mainFile != project.roadFile
        && project.mainFile != project.experimentFile)
        rows.push_back({toQt(project.mainFile.filename().string()),
                        authoring::refTo(project.documents.root(project.mainFile))});
    if (const xml::Element image = tracingImageOf(project))
        rows.back().children.push_back({Outline::tr("Image to trace over"), authoring::refTo(image)});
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
    connect(&session, &Session::workspaceChanged, this, &Outline::showWorkspace);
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
    if (m_session.workspace() == Workspace::Profiles || (element && element.file() == project.profilesFile))
        m_commands.fill(*menu, {"profiles.new", "profiles.sample", ""});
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
            ref != ElementRef() && expanded.contains({ref.file, ref.path}))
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
    const xml::Element root = project.documents.root(project.roadFile);
    if (m_roads && (!root || elementOf(*m_roads) != authoring::refTo(root)))
        delete std::exchange(m_roads, nullptr);
    if (!root)
        return;
    if (!m_roads) {
        m_roads = addFile(project.roadFile);
        for (const char *kind : {"road", "junction"})
            add(m_roads, {}, {}, icon(kind, Theme::current().muted));
    }
    m_roadRows.update(project);
    for (const bool listsRoads : {true, false}) {
        const std::vector<const OutlineRow *> &rows =
            listsRoads ? m_roadRows.roads() : m_roadRows.junctions();
        QTreeWidgetItem &group = *m_roads->child(listsRoads ? 0 : 1);
        group.setText(0, (listsRoads ? tr("Roads %1") : tr("Junctions %1")).arg(rows.size()));
        group.setHidden(rows.empty());
        updateChildren(group, rows);
    }
}

void Outline::showSelection()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const std::set<const QTreeWidgetItem *> standing = rowsFor(*this, m_session.selection().elements());
    // After a click, selecting anew would upset what Shift and Ctrl build on.
    if (const QList<QTreeWidgetItem *> shown = selectedItems();
        standing == std::set<const QTreeWidgetItem *>(shown.begin(), shown.end()))
        return;
    // Thousands may be selected, so they go to the view at once, and neighbours as one range.
    QItemSelection ranges;
    QTreeWidgetItem *newest = nullptr;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::Selectable); !standing.empty() && *item;
         ++item) {
        if (!standing.contains(*item))
            continue;
        const QModelIndex index = indexFromItem(*item);
        if (!ranges.isEmpty() && ranges.last().bottomRight() == index.siblingAtRow(index.row() - 1))
            ranges.last() = {ranges.last().topLeft(), index};
        else
            ranges.select(index, index);
        newest = (*item)->isSelected() ? newest : *item;
    }
    if (newest) {
        setCurrentItem(newest, 0, QItemSelectionModel::NoUpdate);
        scrollToItem(newest);
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

/// The catalog stands far down, where nobody would look for it.
void Outline::showWorkspace()
{
    const Project &project = m_session.project();
    for (int i = 0;
         m_session.workspace() == Workspace::Profiles && project.profiles && i < topLevelItemCount(); ++i) {
        if (elementOf(*topLevelItem(i)).file == project.profilesFile)
            scrollToItem(topLevelItem(i), PositionAtTop);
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
