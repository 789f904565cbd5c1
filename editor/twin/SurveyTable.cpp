#include "editor/twin/SurveyTable.h"

#include "core/base/Csv.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QCollator>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <numeric>

namespace twinlane {

/// Rows keep their order while values change, so that one which is being typed into or dragged stays put.
class SurveyTable::Rows : public QAbstractTableModel
{
public:
    Rows(SurveyModel &model, SurveyList list, QObject *parent)
        : QAbstractTableModel(parent), m_model(model), m_list(list), m_columns(columnsOf(list))
    {
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_order.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    [[nodiscard]] const twin::Source &source(int row) const
    {
        return sourceOf(m_model.analysis(), m_list, m_order[static_cast<std::size_t>(row)]);
    }

    /// Between a change of the analysis and refresh().
    [[nodiscard]] bool isStale() const { return m_order.size() != rowCountOf(m_model.analysis(), m_list); }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        return role == Qt::DisplayRole ? column(section).title : column(section).explanation;
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const std::size_t row = m_order[static_cast<std::size_t>(index.row())];
        if (row >= rowCountOf(m_model.analysis(), m_list) || role == Qt::FontRole
            || role == Qt::BackgroundRole || role == Qt::CheckStateRole)
            return {};
        const SurveyCell cell = column(index.column()).cell(m_model.analysis(), row);
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return cell.text;
        if (role == Qt::DecorationRole && index.column() == 0)
            return icon(cell.grade, cell.isBlunder);
        if (role == Qt::ForegroundRole && cell.grade == twin::Grade::Fail)
            return Theme::current().onPanel(colorOf(cell.grade));
        if (role == Qt::TextAlignmentRole && cell.rank && index.column() > 0)
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        return {};
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                         index.isValid() && column(index.column()).attribute);
    }

    bool setData(const QModelIndex &index, const QVariant &value, int role) override
    {
        const SurveyColumn &edited = column(index.column());
        if (value == data(index, role)) // What is shown is rounded.
            return true;
        if (m_model.isBusy()) { // The row may by now stand for another element.
            emit m_model.session().refused(
                SurveyTable::tr("The last change is still being analysed. Enter the value again."));
            return false;
        }
        return m_model.session().tryEdit(
            SurveyTable::tr("Change %1").arg(edited.title), [&](const Project &project) {
                return typeIntoSurvey(project, SurveyModel::refTo(source(index.row())), edited.attribute,
                                      value.toString());
            });
    }

    void sort(int by, Qt::SortOrder order) override
    {
        m_sorting = {by, order};
        beginResetModel();
        m_order.resize(rowCountOf(m_model.analysis(), m_list));
        std::iota(m_order.begin(), m_order.end(), 0);
        std::vector<SurveyCell> cells;
        cells.reserve(m_order.size());
        for (const std::size_t row : m_order)
            cells.push_back(column(std::max(by, 0)).cell(m_model.analysis(), row));
        QCollator collator(QLocale::English); // The C locale cannot put P9 before P10.
        collator.setNumericMode(true);
        std::ranges::stable_sort(m_order, [&](std::size_t a, std::size_t b) {
            const SurveyCell &first = cells[order == Qt::AscendingOrder ? a : b];
            const SurveyCell &second = cells[order == Qt::AscendingOrder ? b : a];
            return first.rank ? first.rank < second.rank : collator(first.text, second.text);
        });
        endResetModel();
    }

    /// Returns whether rows have come or gone.
    bool refresh(bool sorts)
    {
        sorts = sorts || isStale();
        if (sorts)
            sort(m_sorting.first, m_sorting.second);
        else if (!m_order.empty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return sorts;
    }

    /// Results that no row has take no room.
    [[nodiscard]] bool isWanted(int section) const
    {
        return column(section).attribute || section == 0
               || std::ranges::any_of(m_order, [&](std::size_t row) {
                      return !column(section).cell(m_model.analysis(), row).text.isEmpty();
                  });
    }

private:
    [[nodiscard]] const SurveyColumn &column(int section) const
    {
        return m_columns.at(static_cast<std::size_t>(section));
    }

    SurveyModel &m_model;
    SurveyList m_list;
    std::vector<SurveyColumn> m_columns;
    std::vector<std::size_t> m_order;
    std::pair<int, Qt::SortOrder> m_sorting{0, Qt::DescendingOrder};
};

SurveyTable::SurveyTable(SurveyModel &model, SurveyList list, QWidget *parent)
    : QTableView(parent), m_model(model), m_rows(new Rows(model, list, this))
{
    QTableView::setModel(m_rows);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setShowGrid(false);
    setWordWrap(false);
    setIconSize({14, 14});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(21);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setMinimumSectionSize(44);
    horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(&model, &SurveyModel::changed, this, &SurveyTable::refresh);
    connect(&model, &SurveyModel::lookChanged, this, &SurveyTable::showSelection);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SurveyTable::fitColumns);
    connect(m_rows, &QAbstractItemModel::modelReset, this, &SurveyTable::showSelection);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex &index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            emit m_model.pointedAt(m_model.places(true));
    });
}

QString SurveyTable::selectedText() const
{
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QString text;
    for (qsizetype i = -1; i < rows.size(); ++i) {
        QStringList cells;
        for (int column = 1; column < m_rows->columnCount({}); ++column) {
            const QString cell = (i < 0 ? m_rows->headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                        : rows[i].siblingAtColumn(column).data())
                                     .toString()
                                     .replace(u'−', '-')
                                     .simplified();
            if (!isColumnHidden(column))
                cells.append(numberIn(cell.toStdString()) ? cell : toQt(csvCell(cell.toStdString())));
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

void SurveyTable::editSelected()
{
    if (const QModelIndex row = selectionModel()->selectedRows(1).value(0); row.isValid()) {
        setFocus();
        selectionModel()->setCurrentIndex(row, QItemSelectionModel::NoUpdate);
        edit(row);
    }
}

bool SurveyTable::event(QEvent *event)
{
    // On a cell that can be typed into, a letter is text and not a tool's key.
    const auto *key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (!key || !currentIndex().flags().testFlag(Qt::ItemIsEditable) || key->text().trimmed().isEmpty()
        || !key->text().front().isPrint()
        || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QTableView::event(event);
    event->accept();
    return true;
}

void SurveyTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_isUpdating || m_model.isBusy())
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    std::vector<ElementRef> elements;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            elements.push_back(SurveyModel::refTo(m_rows->source(row)));
    }
    m_model.session().selection().set(std::move(elements));
}

void SurveyTable::refresh()
{
    bool hasNewColumns = false;
    const bool isReset = m_rows->refresh(false);
    for (int column = 0; column < m_rows->columnCount({}); ++column) {
        hasNewColumns = hasNewColumns || isColumnHidden(column) == m_rows->isWanted(column);
        setColumnHidden(column, !m_rows->isWanted(column));
    }
    if (hasNewColumns && !isReset && state() != EditingState)
        m_rows->refresh(true);
    fitColumns();
    showSelection();
}

void SurveyTable::fitColumns()
{
    // Qt would leave room for the sort arrow in every title.
    for (int column = 0; column < m_rows->columnCount({}); ++column) {
        const QString title = m_rows->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column) + 8,
                                horizontalHeader()->fontMetrics().horizontalAdvance(title)
                                    + (column == horizontalHeader()->sortIndicatorSection() ? 40 : 14)));
    }
}

void SurveyTable::showSelection()
{
    if (m_isUpdating || m_rows->isStale())
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    QItemSelection selection;
    for (int row = 0; row < m_rows->rowCount({}); ++row) {
        if (!m_model.selection().contains(m_rows->source(row).path))
            continue;
        const int first =
            !selection.isEmpty() && selection.back().bottom() == row - 1 ? selection.takeLast().top() : row;
        selection.select(m_rows->index(first, 0), m_rows->index(row, m_rows->columnCount({}) - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        scrollTo(m_rows->index(selection.front().top(), std::max(columnAt(0), 0)));
}

} // namespace twinlane
