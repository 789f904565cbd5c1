#include "viewer/look/ComboBox.h"

#include "viewer/look/Words.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QStylePainter>

namespace twinlane {

ComboBox::ComboBox()
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
}

void ComboBox::showPopup()
{
    constexpr int margin = 24; // Pixels beside the longest choice, for a scroll bar.
    constexpr int widest = 480;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + margin, widest));
    QComboBox::showPopup();
}

bool ComboBox::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(shownText() == currentText() ? QString() : Words::asRichText(currentText()));
    return QComboBox::event(event);
}

void ComboBox::paintEvent(QPaintEvent *event)
{
    if (shownText() == currentText()) {
        QComboBox::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = shownText();
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

QString ComboBox::shownText() const
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    return fontMetrics().elidedText(currentText(), Qt::ElideRight, field.width());
}

} // namespace twinlane
