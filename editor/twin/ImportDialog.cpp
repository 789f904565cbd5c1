#include "editor/twin/ImportDialog.h"

#include "core/twin/Intake.h"
#include "editor/inspector/Units.h"
#include "editor/session/Progress.h"
#include "editor/twin/SystemPicker.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace twinlane {

using twin::Role;

namespace {

constexpr std::size_t previewRows = 200;
constexpr std::size_t fewRows = 1000; ///< They are analysed within a few frames.

QString located(const Problem &problem, const std::string &file)
{
    const QString text = Words::sentence(problem);
    return problem.where.line > 0 && problem.where.file == file
               ? ImportDialog::tr("Line %1: %2").arg(QString::number(problem.where.line), text)
               : text;
}

/// The other faults can be mended after importing: by placing the landmark, or georeferencing the map.
bool prevents(const Problem &problem)
{
    return problem.severity != Severity::Warning && problem.code() != "twin.unknown-landmark"
           && problem.code() != "twin.no-georeference";
}

} // namespace

ImportDialog::ImportDialog(const SurveyModel &model, twin::Sheet sheet, QWidget *parent)
    : QDialog(parent),
      m_model(model),
      m_sheet(std::move(sheet)),
      m_form(new QFormLayout),
      m_content(new QComboBox),
      m_system(new QLineEdit),
      m_systemName(new Label({}, "muted")),
      m_heightOffset(new QLineEdit),
      m_preview(new QTableWidget),
      m_summary(new Label),
      m_remarks(new Label({}, "muted"))
{
    setWindowTitle(tr("Import %1").arg(toQt(Path(m_sheet.file).filename().string())));
    resize(820, 560);
    m_content->setAccessibleName(tr("The file holds"));
    m_content->addItems({tr("Surveyed points"),
                         tr("Marks in the map: landmarks, or where it shows the points"),
                         tr("Taped distances")});
    m_heightOffset->setAccessibleName(tr("Height offset"));
    m_heightOffset->setPlaceholderText(
        tr("None. Type the metres to add if the map's heights count from another level."));
    m_form->addRow(tr("The file holds"), m_content);
    m_form->addRow(tr("Coordinate system"), makeSystemRow());
    m_form->addRow(tr("Height offset"), m_heightOffset);
    m_summary->setWordWrap(true);
    m_remarks->setWordWrap(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_swap = buttons->addButton(tr("Swap East and North"), QDialogButtonBox::ResetRole);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_swap->setAutoDefault(false);
    m_import->setDefault(true);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(m_form);
    column->addWidget(m_preview, 1);
    column->addWidget(m_summary);
    column->addWidget(m_remarks);
    column->addWidget(buttons);

    fillPreview();
    guessContent();
    guessSystem();
    review();
    connect(m_content, &QComboBox::activated, this, [this] {
        guessSystem();
        review();
    });
    reviewAfterTyping(*m_system);
    reviewAfterTyping(*m_heightOffset);
    connect(m_swap, &QPushButton::clicked, this, [this] {
        m_sheet.swapAxes();
        m_sheet.namesAxes = true;
        review();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ImportDialog::Content ImportDialog::content() const
{
    return static_cast<Content>(m_content->currentIndex());
}

QWidget *ImportDialog::makeSystemRow()
{
    auto *choose = new QPushButton(tr("Search…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const std::optional<std::string> system =
                SystemPicker::ask(this, tr("Coordinate System"), m_model.vicinity().geodeticMiddle(),
                                  m_system->text().toStdString()))
            m_system->setText(toQt(*system));
    });
    m_system->setAccessibleName(tr("Coordinate system"));
    auto *row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(m_system, 2);
    row->addWidget(choose);
    row->addWidget(m_systemName, 3);
    return row->parentWidget();
}

void ImportDialog::fillPreview()
{
    const std::size_t rows = std::min(m_sheet.rows.size(), previewRows);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_preview->setFocusPolicy(Qt::NoFocus);
    m_preview->setColumnCount(static_cast<int>(m_sheet.titles.size()));
    m_preview->setRowCount(static_cast<int>(rows) + 1);
    m_preview->horizontalHeader()->setDefaultSectionSize(146);
    m_preview->verticalHeader()->setDefaultSectionSize(22);
    m_preview->setRowHeight(0, 32);
    QStringList titles;
    QStringList lines{tr("Use as")};
    for (std::size_t column = 0; column < m_sheet.titles.size(); ++column) {
        titles.append(m_sheet.titles[column].empty() ? tr("Column %1").arg(column + 1)
                                                     : toQt(m_sheet.titles[column]));
        QComboBox *roles = m_roles.emplace_back(new QComboBox);
        roles->setAccessibleName(titles.back());
        roles->addItems({tr("Nothing"), tr("Id"), tr("East, longitude"), tr("North, latitude"), tr("Height"),
                         tr("From"), tr("To"), tr("Distance")}); // By Role.
        connect(roles, &QComboBox::activated, this,
                [this, column](int role) { setRole(column, static_cast<Role>(role)); });
        m_preview->setCellWidget(0, static_cast<int>(column), roles);
    }
    for (std::size_t i = 0; i < rows; ++i) {
        const TableRow &row = m_sheet.rows[i];
        lines.append(QString::number(row.line));
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            m_preview->setItem(static_cast<int>(i) + 1, static_cast<int>(column),
                               new QTableWidgetItem(toQt(row.cells[column]).left(200)));
    }
    m_preview->setHorizontalHeaderLabels(titles);
    m_preview->setVerticalHeaderLabels(lines);
}

void ImportDialog::guessContent()
{
    const std::optional<Vec2> first = twin::firstCoordinates(m_sheet);
    const bool areOfMap = !m_sheet.namesAxes && m_model.vicinity().holds(first)
                          && m_model.vicinity().guessSystem(first.value_or(Vec2{})) != geo::wgs84;
    m_content->setCurrentIndex(m_sheet.column(Role::Distance) ? Distances : areOfMap ? Marks : Points);
}

void ImportDialog::guessSystem()
{
    const twin::Vicinity vicinity = m_model.vicinity();
    const std::optional<Vec2> first = twin::firstCoordinates(m_sheet);
    std::string system = m_sheet.system;
    for (const twin::PointSet &set : m_model.survey().sets) {
        if (system.empty() && first && vicinity.holds(vicinity.toMap(set.datum.system, *first)))
            system = set.datum.system;
    }
    if (system.empty() && first)
        system = vicinity.guessSystem(*first);
    if (system.empty() && first && m_sheet.namesAxes && std::abs(first->x) <= 180.0
        && std::abs(first->y) <= 90.0)
        system = geo::wgs84;
    m_system->setText(content() == Marks && system == twin::localSystem ? QString() : toQt(system));
}

void ImportDialog::showRoles()
{
    for (std::size_t column = 0; column < m_roles.size(); ++column)
        m_roles[column]->setCurrentIndex(static_cast<int>(m_sheet.roles[column]));
}

void ImportDialog::setRole(std::size_t column, Role role)
{
    if (const std::optional<std::size_t> holder = m_sheet.column(role); holder && role != Role::Unused)
        m_sheet.roles[*holder] = m_sheet.roles[column];
    m_sheet.roles[column] = role;
    m_sheet.namesAxes = true;
    review();
}

/// A long sheet waits for the whole text, since a dialog would take the keys that follow.
void ImportDialog::reviewAfterTyping(QLineEdit &field)
{
    connect(&field, &QLineEdit::textChanged, this, [this, &field] {
        if (m_sheet.rows.size() <= fewRows || !field.isModified()) {
            review();
            return;
        }
        m_summary->setText(tr("Press Enter to check the rows."));
        m_import->setEnabled(false);
    });
    connect(&field, &QLineEdit::editingFinished, this, [this, &field] {
        if (m_sheet.rows.size() > fewRows && field.isModified() && isVisible()) {
            field.setModified(false);
            review();
        }
    });
}

void ImportDialog::review()
{
    const std::string system = m_system->text().trimmed().toStdString();
    m_form->setRowVisible(1, content() != Distances);
    m_form->setRowVisible(2, content() == Points || (content() == Marks && !system.empty()));
    m_system->setPlaceholderText(content() == Marks ? tr("The map's x and y") : tr("Such as EPSG:3067"));
    m_systemName->setText(system.empty() ? QString() : systemTitle(system));

    std::optional<Problem> fault;
    QStringList remarks;
    try {
        const Problems problems = read();
        for (const Problem &problem : problems.list()) {
            if (prevents(problem))
                throw Refusal(problem);
            if (problem.code() != "survey.no-heights" || !m_sheet.column(Role::Height))
                remarks.append(located(problem, m_sheet.file));
        }
    } catch (const Refusal &refusal) {
        fault = refusal.problem();
    }
    showRoles();
    m_summary->setText(fault ? located(*fault, m_sheet.file) : summary());
    setStyleFlag(*m_summary, "invalid", fault.has_value());
    m_remarks->setText(remarks.mid(0, 3).join('\n'));
    m_remarks->setVisible(!fault && !remarks.isEmpty());
    m_swap->setVisible(content() != Distances);
    m_import->setEnabled(!fault);
    for (int row = 1; row < m_preview->rowCount(); ++row) {
        const bool isAtFault =
            fault && fault->where.line == m_sheet.rows[static_cast<std::size_t>(row) - 1].line;
        for (int column = 0; column < m_preview->columnCount(); ++column) {
            if (QTableWidgetItem *item = m_preview->item(row, column))
                item->setForeground(isAtFault ? Theme::current().error : Theme::current().text);
        }
    }
}

Problems ImportDialog::read()
{
    const twin::Vicinity vicinity = m_model.vicinity();
    const twin::Datum datum{m_system->text().trimmed().toStdString(),
                            parseQuantity(m_heightOffset->text(), xml::Quantity::Length)};
    if (!m_heightOffset->text().trimmed().isEmpty() && std::abs(datum.heightOffset.value_or(infinity)) > 1e4)
        throw Refusal(Message("survey.offset", "the height offset must be a length of up to 10 km"), {});
    if (content() == Points && datum.system.empty())
        throw Refusal(Message("survey.no-system", "choose the coordinate system that the points are in"), {});
    m_additions = {};
    twin::Survey trial; // Alone, since namesakes in the project give way.
    if (content() == Distances) {
        trial = m_model.survey();
        trial.tapes = m_additions.tapes = twin::tapesOf(m_sheet);
    } else {
        twin::settleAxes(m_sheet, datum.system, vicinity);
        if (content() == Points)
            m_additions.sets = {twin::pointsOf(m_sheet, datum)};
        else
            m_additions.marks =
                twin::marksOf(m_sheet, datum, m_model.frames(), vicinity, m_additions.problems);
        trial = m_additions;
    }
    Problems problems = m_sheet.problems;
    problems.add(m_additions.problems);
    const Problems found = problemsOf(trial);
    for (const Problem &problem : found.list()) {
        if (content() != Distances || problem.where.file == m_sheet.file)
            problems.add(problem);
    }
    return problems;
}

Problems ImportDialog::problemsOf(const twin::Survey &trial)
{
    const std::shared_ptr<const RoadNetwork> network = m_model.session().project().network;
    if (m_sheet.rows.size() <= fewRows)
        return twin::analyse(trial, *network, m_model.frames()).problems;
    Problems problems;
    const auto work = [&, roadFile = m_model.frames().roadFile()](const ReportProgress &) {
        problems = twin::analyse(trial, *network, {network->map().georeference, roadFile}).problems;
    };
    if (!awaitWork(tr("Checking the rows…"), isVisible() ? *this : *parentWidget(), work))
        throw Refusal(Message("file.cancelled", "it was cancelled"), {});
    return problems;
}

QString ImportDialog::summary() const
{
    if (content() == Distances)
        return tr("Distances to import: %1 · They replace any between the same ends")
            .arg(m_additions.tapes.size());
    std::set<std::string_view> points;
    std::set<std::string_view> marks;
    for (const twin::PointResult &point : m_model.analysis().points)
        points.insert(point.point.id);
    for (const twin::Mark &mark : m_model.survey().marks)
        marks.insert(mark.id);
    const auto countIn = [](const auto &items, const std::set<std::string_view> &ids) {
        return std::ranges::count_if(items, [&](const auto &item) { return ids.contains(item.id); });
    };
    const std::ptrdiff_t replaced = content() == Points ? countIn(m_additions.sets.front().points, points)
                                                        : countIn(m_additions.marks, marks);
    const QString text = content() == Points
                             ? tr("Points to import: %1").arg(m_sheet.rows.size())
                             : tr("Marks to import: %1, of which %2 have the id of a surveyed point")
                                   .arg(m_sheet.rows.size())
                                   .arg(countIn(m_additions.marks, points));
    return replaced == 0 ? text
                         : tr("%1 · They replace %2 with the same ids").arg(text, QString::number(replaced));
}

} // namespace twinlane
