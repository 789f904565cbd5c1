#include "editor/study/ResultsView.h"

#include "editor/study/StudyTable.h"
#include "editor/study/StudyWords.h"
#include "viewer/look/ComboBox.h"
#include "viewer/look/Words.h"

#include <QGridLayout>

namespace twinlane {

ResultsView::ResultsView(const StudyModel &study)
    : m_study(study),
      m_rates(new Label),
      m_kinds(new QTabBar),
      m_choices(new QWidget),
      m_across(new ComboBox),
      m_up(new ComboBox),
      m_color(new ComboBox),
      m_arm(new ComboBox),
      m_plot(new StudyPlot(study)),
      m_pages(new QStackedWidget)
{
    m_rates->setAccessibleName(tr("Rates"));
    m_rates->setWordWrap(true);
    m_rates->setToolTip(tr("The brackets hold the 95% confidence interval, by Wilson's score."));
    m_kinds->setDrawBase(false);
    m_kinds->setExpanding(false);
    for (const QString &title : {tr("Heat map"), tr("Scatter"), tr("Histogram"), tr("Table")})
        m_kinds->addTab(title);
    auto *grid = new QGridLayout(m_choices);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    for (const auto &[choice, name] :
         {std::pair(m_across, tr("Across")), {m_up, tr("Up")}, {m_color, tr("Colour")}, {m_arm, tr("Arm")}}) {
        const int row = grid->count() / 2 % 2; // The axes have the longer names, and share the wider column.
        const int column = grid->count() / 4 * 2;
        choice->setAccessibleName(name);
        choice->setProperty("role", "compact");
        grid->addWidget(new Label(name, "note"), row, column);
        grid->addWidget(choice, row, column + 1);
        grid->setColumnStretch(column + 1, column == 0 ? 3 : 2);
        connect(choice, &QComboBox::activated, this, &ResultsView::showPlot);
    }
    auto *table = new StudyTable(study);
    m_pages->addWidget(m_plot);
    m_pages->addWidget(table);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget *part : std::initializer_list<QWidget *>{m_rates, m_kinds, m_choices})
        layout->addWidget(part);
    layout->addWidget(m_pages, 1);

    connect(m_kinds, &QTabBar::currentChanged, this, &ResultsView::showPlot);
    connect(m_plot, &StudyPlot::chosen, this, &ResultsView::chosen);
    connect(table, &StudyTable::chosen, this, &ResultsView::chosen);
    connect(&study, &StudyModel::reset, this, &ResultsView::listColumns);
    connect(&study, &StudyModel::changed, this, [this] {
        showRates();
        showPlot();
    });
}

std::optional<std::size_t> ResultsView::parameterAcross() const
{
    const study::Table table(*m_study.plan());
    if (const auto column = static_cast<std::size_t>(m_across->currentIndex());
        column >= table.firstParameter() && column < table.verdict())
        return column - table.firstParameter();
    const std::vector<std::size_t> columns = columnsByVariety(*m_study.plan());
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

/// What the user has chosen stays while the columns do.
void ResultsView::listColumns()
{
    if (!m_study.plan())
        return;
    const study::Plan &plan = *m_study.plan();
    const study::Table table(plan);
    m_arm->clear();
    for (const study::Arm &arm : plan.definition().arms)
        m_arm->addItem(toQt(arm.name));
    m_arm->addItem(tr("All"));
    m_arm->setEnabled(m_arm->count() > 1);
    if (std::exchange(m_listed, table.names()) == table.names())
        return;
    for (QComboBox *choice : {m_across, m_up, m_color}) {
        choice->clear();
        for (std::size_t i = 0; i < table.reason(); ++i)
            choice->addItem(StudyWords::column(plan, table.names()[i]));
    }
    const std::vector<std::size_t> varied = columnsByVariety(plan);
    const bool hasTwo = varied.size() > 1;
    m_across->setCurrentIndex(static_cast<int>(
        varied.empty() ? 0 : table.firstParameter() + std::min(varied[0], varied[hasTwo ? 1 : 0])));
    m_up->setCurrentIndex(
        static_cast<int>(hasTwo ? table.firstParameter() + std::max(varied[0], varied[1])
                                : table.firstOutcome() + static_cast<std::size_t>(study::Measure::MinTtc)));
    m_color->setCurrentIndex(static_cast<int>(table.verdict()));
    m_kinds->setCurrentIndex(
        static_cast<int>(hasTwo && std::ranges::none_of(plan.definition().factors, &study::Factor::isDrawn)
                             ? StudyPlot::Kind::HeatMap
                             : StudyPlot::Kind::Scatter));
}

void ResultsView::showRates()
{
    using study::Verdict;
    QStringList lines;
    for (const study::Tally &tally :
         m_study.plan() ? talliesOf(*m_study.plan(), m_study.results()) : std::vector<study::Tally>()) {
        const std::vector<study::Arm> &arms = m_study.plan()->definition().arms;
        QStringList parts{StudyWords::failures(tally[Verdict::Fail], tally.judged())};
        if (!arms.empty())
            parts.prepend(toQt(arms[static_cast<std::size_t>(lines.size())].name));
        if (!lines.isEmpty())
            parts.append(tr("%1 turn to pass, %2 to fail").arg(tally.better).arg(tally.worse));
        if (tally[Verdict::Excluded] > 0)
            parts.append(tr("excluded by constraints: %1").arg(tally[Verdict::Excluded]));
        if (tally[Verdict::Error] > 0)
            parts.append(tr("errors: %1").arg(tally[Verdict::Error]));
        lines.append(parts.join(" · "));
    }
    m_rates->setText(lines.join('\n'));
}

void ResultsView::showPlot()
{
    const bool isTable = m_kinds->currentIndex() == m_kinds->count() - 1;
    const auto kind = static_cast<StudyPlot::Kind>(isTable ? 0 : m_kinds->currentIndex());
    const auto indexOf = [](const QComboBox *choice) {
        return static_cast<std::size_t>(std::max(choice->currentIndex(), 0));
    };
    m_pages->setCurrentIndex(isTable ? 1 : 0);
    m_choices->setVisible(!isTable);
    for (QComboBox *choice : {m_up, m_color})
        choice->setEnabled(kind != StudyPlot::Kind::Histogram);
    m_plot->display(
        {kind, indexOf(m_across), indexOf(m_up), indexOf(m_color),
         m_arm->currentIndex() + 1 < m_arm->count() ? std::optional(indexOf(m_arm)) : std::nullopt});
}

} // namespace twinlane
