#include "editor/shell/ChipRow.h"

#include <QHBoxLayout>
#include <QMenu>

namespace twinlane {

namespace {

constexpr int margin = 4;

} // namespace

ChipRow::ChipRow(const QList<QAction *> &actions, bool isExclusive, QWidget *parent)
    : QFrame(parent), m_more(new QToolButton)
{
    setObjectName("chips");
    setProperty("exclusive", isExclusive);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setFixedHeight(28);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(margin, 2, margin, 2);
    row->setSpacing(0);
    for (QAction *action : actions) {
        QToolButton *chip = m_chips.emplace_back(new QToolButton);
        chip->setDefaultAction(action);
        chip->setToolButtonStyle(isExclusive ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
        chip->setIconSize({14, 14});
        chip->setFocusPolicy(Qt::TabFocus);
        row->addWidget(chip);
    }
    m_more->setText(tr("More…"));
    m_more->setMenu(new QMenu(m_more));
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_more->setFocusPolicy(Qt::TabFocus);
    row->addWidget(m_more);
    m_more->hide();
}

void ChipRow::arrange(const QList<QAction *> &offered, int width)
{
    QList<QToolButton *> chips = m_chips;
    chips.removeIf([&offered](const QToolButton *chip) { return !offered.contains(chip->defaultAction()); });
    const qsizetype count = chips.size();
    const auto widthOfFirst = [&chips](qsizetype number) {
        int sum = 2 * margin;
        for (const QToolButton *chip : chips.first(number))
            sum += chip->sizeHint().width();
        return sum;
    };
    qsizetype shown = count;
    while (shown > 0 && widthOfFirst(shown) + (shown < count ? m_more->sizeHint().width() : 0) > width)
        --shown;
    m_more->menu()->clear();
    for (QToolButton *chip : std::as_const(m_chips))
        chip->setVisible(chips.first(shown).contains(chip));
    for (const QToolButton *chip : chips.sliced(shown))
        m_more->menu()->addAction(chip->defaultAction());
    m_more->setVisible(shown < count);
}

} // namespace twinlane
