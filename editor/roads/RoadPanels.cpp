#include "editor/roads/RoadPanels.h"

#include "editor/inspector/Units.h"
#include "viewer/look/Label.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QVBoxLayout>

namespace twinlane {

using Measures = DrawRoadTool::Measures;

namespace {

constexpr std::array measureFields{&Measures::length, &Measures::heading, &Measures::radius,
                                   &Measures::height};

xml::Quantity quantityOf(std::size_t field)
{
    return measureFields.at(field) == &Measures::heading ? xml::Quantity::Angle : xml::Quantity::Length;
}

QListWidget *makeList(const QString &name, const QStringList &titles)
{
    constexpr int rowHeight = 22;
    auto *list = new QListWidget;
    list->setAccessibleName(name);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    list->setMinimumHeight(rowHeight);
    for (const QString &title : titles)
        (new QListWidgetItem(title, list))->setSizeHint({0, rowHeight});
    list->setCurrentRow(0);
    return list;
}

} // namespace

DrawRoadPanel::DrawRoadPanel(Session &session, DrawRoadTool &tool, ToolBox &tools, Viewport &viewport)
    : ToolPanel(viewport), m_tool(tool)
{
    QListWidget *presets =
        makeList(tr("Cross-section"), {tr("Street"), tr("Avenue"), tr("Rural road"), tr("Motorway"),
                                       tr("Ramp"), tr("One-way street"), tr("Footpath")}); // By Preset.
    column().addWidget(presets, 1);
    connect(presets, &QListWidget::currentRowChanged, &tool,
            [&tool](int row) { tool.setPreset(static_cast<roadwork::Preset>(std::max(row, 0))); });
    const QButtonGroup &passing = addOptions({{tr("Junction"), tr("It meets the roads that it crosses")},
                                              {tr("Bridge"), tr("It rises over the roads that it crosses")},
                                              {tr("Under"), tr("It dips under the roads that it crosses")}});
    connect(&passing, &QButtonGroup::idClicked, &tool,
            [&tool](int id) { tool.setPassing(static_cast<roadwork::Passing>(id)); });
    addFields();
    auto *keepsLeft = new QCheckBox(tr("Traffic keeps left"));
    keepsLeft->setFocusPolicy(Qt::TabFocus);
    column().addWidget(keepsLeft);
    connect(keepsLeft, &QCheckBox::toggled, &tool, &DrawRoadTool::setKeepsLeft);

    connect(&session, &Session::projectChanged, this, [this, &session, keepsLeft] {
        keepsLeft->setVisible(session.project().network->roads().empty());
        fit();
    });
    connect(&tools, &ToolBox::changed, this, [this, &tools] { setVisible(tools.isUsing(m_tool)); });
    connect(&tool, &DrawRoadTool::typed, this, [this](const QString &digit) {
        m_fields.front()->setFocus();
        m_fields.front()->setText(digit);
    });
    connect(&tool, &DrawRoadTool::measured, this, [this](const Measures &measures) {
        for (std::size_t i = 0; i < m_fields.size(); ++i) {
            const std::optional<double> value = measures.*measureFields.at(i);
            const double precision = quantityOf(i) == xml::Quantity::Angle ? pi / 1800 : 0.1;
            m_fields.at(i)->setPlaceholderText(
                value ? showQuantity(std::round(*value / precision) * precision, quantityOf(i)) : QString());
        }
    });
    connect(&tool, &DrawRoadTool::pointAdded, this, [this] { // The height holds until it is changed.
        for (std::size_t i = 0; i + 1 < m_fields.size(); ++i)
            m_fields.at(i)->clear();
    });
}

void DrawRoadPanel::addFields()
{
    const std::array labels{tr("Length"), tr("Heading"), tr("Radius"), tr("Height")};
    auto *grid = new QGridLayout;
    grid->setSpacing(3);
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        QLineEdit *field = m_fields.at(i) = new QLineEdit;
        field->setAccessibleName(labels.at(i));
        field->setFixedWidth(88);
        field->installEventFilter(this);
        connect(field, &QLineEdit::textChanged, this, &DrawRoadPanel::passOnTyped);
        const int row = static_cast<int>(i) / 2 * 2;
        grid->addWidget(new Label(tr("%1, %2").arg(labels.at(i), shownUnit(quantityOf(i))), "note"), row,
                        static_cast<int>(i) % 2);
        grid->addWidget(field, row + 1, static_cast<int>(i) % 2);
    }
    column().addLayout(grid);
}

void DrawRoadPanel::passOnTyped()
{
    Measures measures;
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        std::optional<double> value = parseQuantity(m_fields.at(i)->text(), quantityOf(i));
        const bool mustBePositive =
            measureFields.at(i) == &Measures::length || measureFields.at(i) == &Measures::radius;
        if (value && (std::abs(*value) > 50'000.0 || (mustBePositive && *value <= 0.0)))
            value.reset();
        setStyleFlag(*m_fields.at(i), "invalid", !value && !m_fields.at(i)->text().isEmpty());
        measures.*measureFields.at(i) = value;
    }
    m_tool.setTyped(measures);
}

bool DrawRoadPanel::eventFilter(QObject *watched, QEvent *event)
{
    auto *field = qobject_cast<QLineEdit *>(watched);
    const auto *key = field ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (!key)
        return !field && ToolPanel::eventFilter(watched, event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (!isEnter && key->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        if (isEnter)
            m_tool.acceptTyped();
        else
            field->clear();
        parentWidget()->setFocus();
    }
    return true;
}

FurnishPanel::FurnishPanel(FurnishTool &tool, ToolBox &tools, Viewport &viewport) : ToolPanel(viewport)
{
    // By Furnishing.
    QListWidget *list = makeList(tr("Signs and objects"),
                                 {tr("Speed limit"), tr("Stop sign"), tr("Yield sign"), tr("Priority sign"),
                                  tr("No entry"), tr("Warning sign"), tr("Traffic light"), tr("Stop line"),
                                  tr("Crosswalk"), tr("Parking spaces"), tr("Trees"), tr("Street lamps"),
                                  tr("Poles"), tr("Blocks"), tr("Guard rail"), tr("Wall"), tr("Building")});
    column().addWidget(list, 1);
    connect(list, &QListWidget::currentRowChanged, &tool,
            [&tool](int row) { tool.setKind(static_cast<roadwork::Furnishing>(std::max(row, 0))); });
    connect(&tools, &ToolBox::changed, this, [this, &tools, &tool] { setVisible(tools.isUsing(tool)); });
}

} // namespace twinlane
