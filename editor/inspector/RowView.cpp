#include "editor/inspector/RowView.h"

#include "viewer/look/Icons.h"

#include <QContextMenuEvent>

namespace twinlane {

RowView::RowView(FormRow row, QWidget *parent)
    : QWidget(parent), m_row(std::move(row)), m_menu(new QToolButton(this))
{
    m_menu->setAccessibleName(tr("More for %1").arg(m_row.label));
    m_menu->setProperty("role", "bare");
    m_menu->setFixedSize(menuWidth, 20);
    m_menu->setFocusPolicy(Qt::TabFocus);
    m_menu->setEnabled(hasMenu());
    connect(m_menu, &QToolButton::clicked, this,
            [this] { emit menuRequested(m_menu->mapToGlobal(m_menu->rect().bottomLeft())); });
}

bool RowView::fits(const FormRow &row) const
{
    return row.style == m_row.style && row.section == m_row.section && row.label == m_row.label
           && row.depth == m_row.depth && row.options.isEmpty() == m_row.options.isEmpty()
           && row.slider.has_value() == m_row.slider.has_value() && row.isShare == m_row.isShare;
}

void RowView::display(const FormRow &row)
{
    m_row = row;
    m_menu->setEnabled(hasMenu());
}

bool RowView::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        m_menu->setIcon(event->type() == QEvent::Enter && hasMenu() ? icon("more") : QIcon());
    if (const auto *request = dynamic_cast<QContextMenuEvent *>(event); request && hasMenu()) {
        event->accept();
        emit menuRequested(request->globalPos());
        return true;
    }
    return QWidget::event(event);
}

bool RowView::hasMenu() const
{
    return (!m_row.element.path.empty() || !m_row.offers.empty()) && m_row.style < RowStyle::Adder;
}

} // namespace twinlane
