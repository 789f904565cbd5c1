#include "editor/tools/ToolPanel.h"

#include <QEvent>
#include <QToolButton>

namespace twinlane {

ToolPanel::ToolPanel(QWidget &viewport) : QFrame(&viewport), m_column(new QVBoxLayout(this))
{
    setObjectName("toolPanel");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_column->setContentsMargins(8, 8, 8, 8);
    m_column->setSpacing(6);
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    viewport.installEventFilter(this);
    hide();
}

QButtonGroup &ToolPanel::addOptions(const std::vector<Option> &options)
{
    auto *group = new QButtonGroup(this);
    auto *row = new QHBoxLayout;
    row->setSpacing(3);
    for (const Option &option : options) {
        auto *button = new QToolButton;
        button->setProperty("role", "button");
        button->setText(option.text);
        button->setToolTip(option.explanation);
        button->setCheckable(true);
        button->setChecked(row->count() == 0);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        group->addButton(button, row->count());
        row->addWidget(button);
    }
    m_column->addLayout(row);
    return *group;
}

void ToolPanel::fit()
{
    constexpr int leastWidth = 196;
    constexpr int margin = 12;
    constexpr int top = 48; // Below the cameras' chips.
    m_column->invalidate();
    const int wide = std::max(leastWidth, minimumSizeHint().width());
    setGeometry(parentWidget()->width() - wide - margin, top, wide,
                std::min(sizeHint().height(), parentWidget()->height() - top - margin));
    raise();
}

bool ToolPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fit();
    return QFrame::eventFilter(watched, event);
}

} // namespace twinlane
