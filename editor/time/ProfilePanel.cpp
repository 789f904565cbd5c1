#include "editor/time/ProfilePanel.h"

#include "viewer/look/AgentWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace twinlane {

namespace {

constexpr int barColumn = 3;

class ShareBar : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QRectF bar = option.rect.adjusted(12, 5, -12, -5);
        bar.setWidth(std::max(bar.width() * index.data(Qt::UserRole).toDouble(), 1.0));
        painter->fillRect(bar,
                          index.parent().isValid() ? Theme::current().selection : Theme::current().accent);
    }
};

QString nameOf(Stage stage)
{
    const std::array<QString, stageCount> names{ProfilePanel::tr("Setup"),
                                                ProfilePanel::tr("Traffic planning"),
                                                ProfilePanel::tr("Obstacles and invalidation"),
                                                ProfilePanel::tr("Spawning"),
                                                ProfilePanel::tr("Collisions"),
                                                ProfilePanel::tr("Storyboard"),
                                                ProfilePanel::tr("Perception"),
                                                ProfilePanel::tr("Components"),
                                                ProfilePanel::tr("Motion"),
                                                ProfilePanel::tr("History"),
                                                ProfilePanel::tr("Checkpoints"),
                                                ProfilePanel::tr("Output")};
    return names.at(static_cast<std::size_t>(stage));
}

} // namespace

ProfilePanel::ProfilePanel(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_summary(new Label), m_table(new QTreeWidget)
{
    m_table->setAccessibleName(tr("Profile"));
    m_table->setProperty("role", "table");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHeaderLabels({tr("Phase or component"), tr("Time"), tr("Share"), {}});
    m_table->setColumnWidth(0, 260);
    m_table->setItemDelegateForColumn(barColumn, new ShareBar(this));
    m_table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    for (const int column : {1, 2})
        m_table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 4);
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    connect(&session.playback(), &Playback::historyChanged, this, &ProfilePanel::refresh);
}

void ProfilePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void ProfilePanel::refresh()
{
    if (!isVisible())
        return;
    const Run &run = m_session.run();
    const Profiler &profile = run.profile;
    const auto megabytes = [](std::size_t bytes) {
        return Words::number(static_cast<double>(bytes) / 1e6, 0);
    };
    QStringList parts{tr("%1 simulated at %2 times real time")
                          .arg(Words::time(profile.simulated(), 1),
                               Words::number(profile.pace(), profile.pace() < 100 ? 1 : 0))};
    if (!m_session.recording().empty())
        parts = QStringList{tr("This is a recording, so nothing was simulated")};
    if (run.resumedAt > Time())
        parts.append(tr("resumed from the checkpoint at %1").arg(Words::time(run.resumedAt, 1)));
    parts.append(tr("runs take %1 MB in memory and %2 MB on the disk")
                     .arg(megabytes(m_session.store().bytesInMemory() + run.history.bytesInMemory()),
                          megabytes(m_session.store().bytesOnDisk())));
    m_summary->setText(parts.join(" · "));

    const auto itemFor = [&profile](const QString &name, double seconds) {
        const double share = seconds / profile.seconds();
        auto *item = new QTreeWidgetItem({name, tr("%1 ms").arg(Words::fixed(1000 * seconds, 1)),
                                          tr("%1%").arg(Words::fixed(100 * share, 1))});
        item->setData(barColumn, Qt::UserRole, share);
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        return item;
    };
    m_table->clear();
    for (const auto &[stage, seconds] : profile.stages()) {
        QTreeWidgetItem *item = itemFor(nameOf(stage), seconds);
        m_table->addTopLevelItem(item);
        if (stage != Stage::Components)
            continue;
        for (const auto &[library, own] : profile.components())
            item->addChild(itemFor(AgentWords::library(library), own));
        item->setExpanded(true);
    }
}

} // namespace twinlane
