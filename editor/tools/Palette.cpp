#include "editor/tools/Palette.h"

#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QAbstractButton>

namespace twinlane {

namespace {

constexpr int rowHeight = 24;

void addHeading(QListWidget &list, const QString &text)
{
    auto *item = new QListWidgetItem(text, &list);
    QFont font = list.font();
    font.setPointSize(8);
    font.setWeight(QFont::DemiBold);
    item->setFont(font);
    item->setFlags(Qt::NoItemFlags);
    item->setSizeHint({0, rowHeight});
}

} // namespace

Palette::Palette(Session &session, ToolBox &tools, Viewport &viewport)
    : ToolPanel(viewport),
      m_session(session),
      m_tools(tools),
      m_list(new QListWidget),
      m_anchor(new QComboBox)
{
    m_list->setAccessibleName(tr("Palette"));
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setIconSize({18, 18});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_list->setMinimumHeight(rowHeight);
    column().addWidget(m_list, 1);
    m_binding =
        &addOptions({{tr("Lane"), tr("It snaps to a lane, and is written as a lane position")},
                     {tr("Free"), tr("It stands anywhere, and is written as a world position")},
                     {tr("Relative"), tr("It keeps its distance when another entity's start moves")}});
    m_anchor->setAccessibleName(tr("Relative to"));
    m_anchor->setFocusPolicy(Qt::TabFocus);
    m_anchor->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    column().addWidget(m_anchor);

    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (!item || !item->data(Qt::UserRole).isValid())
            return;
        const authoring::Model &model = m_models.at(item->data(Qt::UserRole).toUInt());
        prefer(model);
        m_tools.place(model);
    });
    connect(m_binding, &QButtonGroup::idClicked, this, &Palette::applyBinding);
    connect(m_anchor, &QComboBox::activated, this, &Palette::applyBinding);
    connect(&tools, &ToolBox::changed, this, [this] { setVisible(m_tools.isPlacing()); });
    connect(&session, &Session::opened, this, [this] { m_binding->button(0)->setChecked(true); });
    connect(&session, &Session::projectChanged, this, [this] {
        if (m_tools.isPlacing()) {
            listModels();
            listAnchors();
        }
    });
}

void Palette::open(Shelf shelf)
{
    m_shelf = shelf;
    m_anchor->clear(); // So that the selected entity is offered.
    listModels();
    listAnchors();
}

void Palette::listModels()
{
    m_list->setCurrentItem(nullptr);
    m_list->clear();
    m_models = authoring::builtInModels();
    std::ranges::move(authoring::catalogModels(m_session.project()), std::back_inserter(m_models));
    std::erase_if(m_models, [this](const authoring::Model &model) { return shelfOf(model) != m_shelf; });

    const auto preferred = m_preferred.find(m_shelf);
    QListWidgetItem *current = nullptr;
    for (std::size_t i = 0; i < m_models.size(); ++i) {
        const authoring::Model &model = m_models[i];
        if (i == 0 || model.catalog != m_models[i - 1].catalog)
            addHeading(*m_list, model.isBuiltIn() ? tr("BUILT IN") : toQt(model.catalog));
        auto *item = new QListWidgetItem(icon(model.body.kind), titleOf(model), m_list);
        const twinlane::Box &box = model.body.box;
        item->setToolTip(tr("%1 m long, %2 m wide and %3 m high")
                             .arg(Words::number(box.length, 2), Words::number(box.width, 2),
                                  Words::number(box.height, 2)));
        item->setData(Qt::UserRole, static_cast<uint>(i));
        item->setSizeHint({0, rowHeight});
        if (!current || (preferred != m_preferred.end() && model.is(preferred->second)))
            current = item;
    }
    m_list->setCurrentItem(current);
}

void Palette::listAnchors()
{
    const Scenario &scenario = *m_session.project().scenario;
    const std::vector<AgentId> selected = m_session.selectedEntities();
    const QString wanted = m_anchor->count() == 0 && !selected.empty() ? toQt(scenario[selected.front()].name)
                                                                       : m_anchor->currentData().toString();
    m_anchor->clear();
    for (const Entity &entity : scenario.entities)
        m_anchor->addItem(icon(entity.body.kind, m_session.playback().colors().of(entity.name)),
                          tr("to %1").arg(toQt(entity.name)), toQt(entity.name));
    m_anchor->setCurrentIndex(std::max(m_anchor->findData(wanted), 0));

    QAbstractButton *relative = m_binding->button(static_cast<int>(PlaceTool::Binding::Relative));
    relative->setEnabled(m_anchor->count() > 0);
    if (relative->isChecked() && !relative->isEnabled())
        m_binding->button(0)->setChecked(true);
    applyBinding();
}

void Palette::applyBinding()
{
    const auto binding = static_cast<PlaceTool::Binding>(m_binding->checkedId());
    m_anchor->setVisible(binding == PlaceTool::Binding::Relative);
    m_tools.bindPlacing(binding, m_anchor->currentData().toString().toStdString());
    fit();
}

} // namespace twinlane
