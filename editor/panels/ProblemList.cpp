#include "editor/panels/ProblemList.h"

#include "core/roadcheck/Repairs.h"
#include "core/xml/ElementPath.h"
#include "editor/roads/RoadOperations.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace twinlane {

namespace {

constexpr int fixColumn = 2;

} // namespace

ProblemList::ProblemList(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Problem"), tr("Where"), {}});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&session, &Session::projectChanged, this, &ProblemList::refresh);
    connect(&session.playback(), &Playback::historyChanged, this, &ProblemList::refresh);
    header()->setSectionResizeMode(fixColumn, QHeaderView::ResizeToContents);
    connect(&session, &Session::roadsChecked, this, &ProblemList::refresh);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item, int column) {
        const Problem problem = m_problems.at(static_cast<std::size_t>(indexOfTopLevelItem(item)));
        choose(item);
        if (column == fixColumn && roadcheck::canRepair(problem))
            repair(problem);
    });
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::choose);
}

void ProblemList::refresh()
{
    std::vector<Problem> problems = m_session.problems().list();
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    const auto factsOf = [](const Problem &problem) {
        return std::tuple(problem.severity, problem.code(), std::tie(problem.where, problem.arguments));
    };
    if (std::ranges::equal(problems, m_problems, {}, factsOf, factsOf) && !problems.empty())
        return;
    m_problems = std::move(problems);
    m_isListed = false;
    rebuild();
    emit listed(static_cast<int>(m_problems.size()),
                !m_problems.empty() && m_problems.front().severity != Severity::Warning);
}

void ProblemList::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    rebuild();
}

void ProblemList::rebuild()
{
    if (!isVisible() || std::exchange(m_isListed, true))
        return;
    clear();
    for (const Problem &problem : m_problems) {
        auto *item = new QTreeWidgetItem(this, {Words::of(problem), Words::of(problem.where)});
        item->setIcon(0, icon(problem.severity));
        item->setToolTip(0, Words::asRichText(Words::of(problem)));
        item->setToolTip(1, Words::asRichText(toQt(problem.where.file)));
        if (roadcheck::canRepair(problem)) {
            item->setText(fixColumn, tr("Fix"));
            item->setForeground(fixColumn, Theme::current().accent);
            item->setToolTip(fixColumn, tr("Right-click to fix all of this kind"));
        }
    }
}

void ProblemList::contextMenuEvent(QContextMenuEvent *event)
{
    const int row = indexOfTopLevelItem(currentItem());
    if (row < 0 || !roadcheck::canRepair(m_problems.at(static_cast<std::size_t>(row))))
        return;
    const Problem problem = m_problems[static_cast<std::size_t>(row)];
    std::vector<Problem> alike;
    std::ranges::copy_if(m_problems, std::back_inserter(alike),
                         [&](const Problem &other) { return other.code() == problem.code(); });
    QMenu menu(this);
    menu.addAction(tr("Fix"), this, [&] { repair(problem); });
    menu.addAction(tr("Fix All of This Kind (%1)").arg(alike.size()), this, [&] { repairAll(alike); });
    menu.exec(event->globalPos());
}

void ProblemList::repair(const Problem &problem)
{
    tryRoadEdit(m_session, tr("Fix the roads"), [&](roadwork::Draft &draft) {
        roadcheck::repair(draft, problem);
        return RoadSelection();
    });
}

void ProblemList::repairAll(const std::vector<Problem> &problems)
{
    editManyRoads(m_session, tr("Fix the roads"), *window(),
                  [&](roadwork::Draft &draft, const ReportProgress &progress) {
                      roadcheck::repairAll(draft, problems, progress);
                      return RoadSelection();
                  });
}

void ProblemList::choose(QTreeWidgetItem *item)
{
    const Problem problem = m_problems.at(static_cast<std::size_t>(indexOfTopLevelItem(item)));
    if (const xml::Element root = m_session.project().documents.root(problem.where.file))
        m_session.selection().set({authoring::refTo(xml::elementAtLine(root, problem.where.line))});
    if (problem.place)
        emit pointedAt(*problem.place);
}

} // namespace twinlane
