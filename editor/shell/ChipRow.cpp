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
        chip->setFocusPolicy(Qt::NoFocus);
        row->addWidget(chip);
    }
    m_more->setText(tr("More…"));
    m_more->setMenu(new QMenu(m_more));
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_more->setFocusPolicy(Qt::NoFocus);
    row->addWidget(m_more);
    m_more->hide();
}

void ChipRow::arrange(qsizetype count, int width)
{
    const auto widthOfFirst = [this](qsizetype chips) {
        int sum = 2 * margin;
        for (const QToolButton *chip : m_chips.first(chips))
            sum += chip->sizeHint().width();
        return sum;
    };
    qsizetype shown = count;
    while (shown > 0 && widthOfFirst(shown) + (shown < count ? m_more->sizeHint().width() : 0) > width)
        --shown;
    m_more->menu()->clear();
    for (qsizetype i = 0; i < m_chips.size(); ++i) {
        m_chips[i]->setVisible(i < shown);
        if (i >= shown && i < count)
            m_more->menu()->addAction(m_chips[i]->defaultAction());
    }
    m_more->setVisible(shown < count);
}

} // namespace twinlane
