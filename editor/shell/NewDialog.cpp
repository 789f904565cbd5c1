#include "editor/shell/NewDialog.h"

#include "core/openscenario/OpenScenarioSchema.h"
#include "viewer/look/Label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolButton>

namespace twinlane {

namespace {

constexpr QSize pictureSize{144, 88};

QPixmap pictureOf(const Starter &starter, double pixelRatio)
{
    QPixmap picture(pictureSize * pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(starter.picture()).render(&painter);
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

NewDialog::NewDialog(QWidget *parent) : QDialog(parent), m_version(new QComboBox)
{
    setWindowTitle(tr("New"));
    m_version->setAccessibleName(tr("Version"));
    for (int minor = openscenario::newestMinorVersion; minor >= 0; --minor)
        m_version->addItem(QStringLiteral("OpenSCENARIO 1.%1").arg(minor), minor);
    auto *description = new Label({}, "muted");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_cards, &QButtonGroup::idToggled, this, [this, description] {
        description->setText(starter().description);
        m_version->setEnabled(!starter().makeMap);
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(8);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new Label(tr("A SCENARIO ON AN EMPTY ROAD"), "heading"));
    layout->addLayout(makeCards(false));
    layout->addSpacing(10);
    layout->addWidget(new Label(tr("A SCENARIO FROM A TEMPLATE"), "heading"));
    layout->addLayout(makeCards(true));
    layout->addSpacing(10);
    layout->addWidget(new Label(tr("A NEW MAP"), "heading"));
    layout->addLayout(makeCards(false, true));
    layout->addSpacing(4);
    description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(description);
    layout->addSpacing(10);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(new Label(tr("Write it as"), "muted"));
    bottom->addWidget(m_version);
    bottom->addWidget(buttons, 1);
    layout->addLayout(bottom);
    m_cards.button(0)->setChecked(true);
    m_cards.button(0)->setFocus();
}

const Starter &NewDialog::starter() const
{
    return m_starters.at(static_cast<std::size_t>(m_cards.checkedId()));
}

bool NewDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonDblClick)
        accept();
    return QDialog::eventFilter(watched, event);
}

QLayout *NewDialog::makeCards(bool ofTemplates, bool ofMaps)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(10);
    for (std::size_t i = 0; i < m_starters.size(); ++i) {
        if (m_starters[i].isTemplate != ofTemplates || (m_starters[i].makeMap != nullptr) != ofMaps)
            continue;
        auto *card = new QToolButton;
        card->setProperty("role", "card");
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setText(m_starters[i].title);
        card->setIcon(pictureOf(m_starters[i], devicePixelRatioF()));
        card->setIconSize(pictureSize);
        card->setCheckable(true);
        card->setFocusPolicy(Qt::StrongFocus);
        card->installEventFilter(this);
        m_cards.addButton(card, static_cast<int>(i));
        row->addWidget(card);
    }
    row->addStretch();
    return row;
}

} // namespace twinlane
