#include "editor/study/StudyTable.h"

#include "core/base/Text.h"
#include "editor/study/StudyWords.h"
#include "viewer/look/Theme.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace twinlane {

namespace {

constexpr int sortRole = Qt::UserRole;

class TrialModel : public QAbstractTableModel
{
public:
    TrialModel(const StudyModel &study, QObject *parent) : QAbstractTableModel(parent), m_study(study)
    {
        connect(&study, &StudyModel::aboutToReset, this, [this] { beginResetModel(); });
        connect(&study, &StudyModel::reset, this, [this] {
            m_table = m_study.plan() ? std::make_unique<study::Table>(*m_study.plan()) : nullptr;
            m_rows = static_cast<int>(m_study.trials().size());
            endResetModel();
        });
        connect(&study, &StudyModel::changed, this, [this] {
            if (const auto rows = static_cast<int>(m_study.trials().size()); rows > m_rows) {
                beginInsertRows({}, m_rows, rows - 1);
                m_rows = rows;
                endInsertRows();
            }
        });
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_rows;
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() || !m_table ? 0 : static_cast<int>(m_table->names().size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount({}))
            return {};
        return StudyWords::column(*m_study.plan(), m_table->names()[static_cast<std::size_t>(section)]);
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const study::Trial &trial = m_study.trials()[static_cast<std::size_t>(index.row())];
        const auto column = static_cast<std::size_t>(index.column());
        if (role == Qt::ForegroundRole && column == m_table->verdict())
            return Theme::current().onPanel(StudyWords::colorOf(verdictOf(*m_study.plan(), trial.result)));
        if (role != Qt::DisplayRole && role != sortRole)
            return {};
        if (column == m_table->reason())
            return StudyWords::reason(*m_study.plan(), trial.result);
        const std::string text = m_table->cell(trial, column);
        const std::optional<double> number = parseFinite(text);
        if (role == sortRole && (number || text.empty()))
            return number.value_or(infinity);
        return column == 0 && !trial.run ? StudyTable::tr("probe")
                                         : StudyWords::value(m_table->names()[column], text);
    }

private:
    const StudyModel &m_study;
    std::unique_ptr<study::Table> m_table;
    int m_rows = 0;
};

} // namespace

StudyTable::StudyTable(const StudyModel &study)
{
    auto *sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(new TrialModel(study, this));
    sorted->setSortRole(sortRole);
    setModel(sorted);
    setAccessibleName(tr("Results"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setSortingEnabled(true);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    sortByColumn(0, Qt::AscendingOrder);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(21);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, sorted](const QItemSelection &selected) {
                if (!selected.isEmpty())
                    emit chosen(
                        static_cast<std::size_t>(sorted->mapToSource(selected.front().topLeft()).row()));
            });
}

} // namespace twinlane
