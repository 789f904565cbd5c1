#include "editor/panels/ProblemList.h"

#include "core/xml/ElementPath.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QHeaderView>

namespace twinlane {

ProblemList::ProblemList(Session &session, QWidget *parent) : QTreeWidget(parent), m_session(session)
{
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Problem"), tr("Where")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&session, &Session::projectChanged, this, &ProblemList::rebuild);
    connect(&session.playback(), &Playback::historyChanged, this, &ProblemList::rebuild);
    connect(this, &QTreeWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::choose);
}

void ProblemList::rebuild()
{
    std::vector<Problem> problems = m_session.problems().list();
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    if (std::ranges::equal(problems, m_problems, {}, &Problem::toString, &Problem::toString)
        && !problems.empty())
        return;
    m_problems = std::move(problems);
    clear();
    for (const Problem &problem : m_problems) {
        auto *item = new QTreeWidgetItem(this, {Words::of(problem), Words::of(problem.where)});
        item->setIcon(0, icon(problem.severity));
        item->setToolTip(0, Words::asRichText(Words::of(problem)));
        item->setToolTip(1, Words::asRichText(toQt(problem.where.file)));
    }
    emit listed(topLevelItemCount(), !m_problems.empty() && m_problems.front().severity != Severity::Warning);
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
