#include "editor/twin/SurveyPanel.h"

#include "editor/twin/VerdictView.h"
#include "viewer/plots/ResidualPlot.h"

#include <QSlider>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace twinlane {

namespace {

constexpr std::array lists{SurveyList::Points, SurveyList::MapMarks, SurveyList::Distances};

} // namespace

SurveyPanel::SurveyPanel(SurveyModel &model, const Commands &commands, QWidget *parent)
    : QSplitter(parent), m_model(model), m_lists(new QTabBar), m_tables(new QStackedWidget)
{
    auto *plot = new ResidualPlot;
    auto *right = new QVBoxLayout(new QWidget);
    right->setContentsMargins(0, 0, 0, 6);
    right->setSpacing(0);
    right->addWidget(plot, 1);
    right->addLayout(makeExaggeration());
    setChildrenCollapsible(false);
    addWidget(new VerdictView(model, commands));
    addWidget(makeTables());
    addWidget(right->parentWidget());
    setSizes({480, 790, 330});

    connect(plot, &ResidualPlot::picked, this,
            [this](const twin::Source &source, Qt::KeyboardModifiers modifiers) {
                m_model.session().selection().pick(SurveyModel::refTo(source), modifiers);
            });
    connect(&model, &SurveyModel::changed, this, [this, plot] {
        plot->display(m_model.analysis());
        showCounts();
    });
    connect(&model, &SurveyModel::lookChanged, this, [this, plot] {
        plot->setSelection(m_model.selection());
        followSelection();
    });
}

SurveyTable &SurveyPanel::table() const
{
    return dynamic_cast<SurveyTable &>(*m_tables->currentWidget());
}

QWidget *SurveyPanel::makeTables()
{
    const std::array names{tr("Points"), tr("Marks"), tr("Distances")};
    for (std::size_t i = 0; i < lists.size(); ++i) {
        auto *table = new SurveyTable(m_model, lists.at(i));
        table->setAccessibleName(names.at(i));
        m_tables->addWidget(table);
        m_lists->addTab(names.at(i));
    }
    m_lists->setAccessibleName(tr("Survey tables"));
    m_lists->setDrawBase(false);
    m_lists->setExpanding(false);
    m_lists->setUsesScrollButtons(false);
    m_lists->setFocusPolicy(Qt::TabFocus);
    connect(m_lists, &QTabBar::currentChanged, m_tables, &QStackedWidget::setCurrentIndex);
    auto *add = new QToolButton;
    add->setText(tr("+ Row"));
    add->setProperty("role", "link");
    add->setFocusPolicy(Qt::TabFocus);
    connect(add, &QToolButton::clicked, this,
            [this] { emit rowRequested(static_cast<SurveyList>(m_lists->currentIndex())); });

    auto *head = new QHBoxLayout;
    head->setContentsMargins(0, 0, 8, 0);
    head->addWidget(m_lists);
    head->addStretch();
    head->addWidget(new Label(tr("Lengths in metres"), "note"));
    head->addSpacing(12);
    head->addWidget(add);
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_tables, 1);
    return column->parentWidget();
}

QLayout *SurveyPanel::makeExaggeration()
{
    static constexpr std::array factors{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
    auto *label = new Label({}, "note");
    label->setMinimumWidth(150);
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Exaggeration"));
    slider->setRange(0, factors.size() - 1);
    slider->setPageStep(1);
    slider->setFocusPolicy(Qt::TabFocus);
    connect(slider, &QSlider::valueChanged, this, [this, label](int step) {
        const int factor = factors.at(static_cast<std::size_t>(step));
        label->setText(tr("Arrows and ellipses ×%1").arg(factor));
        m_model.setExaggeration(factor);
    });
    slider->setValue(1);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(12, 0, 12, 0);
    row->addWidget(label);
    row->addWidget(slider, 1);
    return row;
}

void SurveyPanel::showCounts()
{
    const std::array titles{tr("Points %1"), tr("Marks %1"), tr("Distances %1")};
    for (std::size_t i = 0; i < lists.size(); ++i)
        m_lists->setTabText(static_cast<int>(i),
                            titles.at(i).arg(rowCountOf(m_model.analysis(), lists.at(i))));
    followSelection();
}

/// Brings up a table that has some of it.
void SurveyPanel::followSelection()
{
    const auto hasSelection = [this](int index) {
        return dynamic_cast<SurveyTable &>(*m_tables->widget(index)).selectionModel()->hasSelection();
    };
    for (int i = 0; i < m_tables->count() && !hasSelection(m_lists->currentIndex()); ++i) {
        if (hasSelection(i))
            m_lists->setCurrentIndex(i);
    }
}

} // namespace twinlane
