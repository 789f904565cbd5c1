#include "viewer/look/Label.h"

#include "viewer/look/Words.h"

#include <QEvent>
#include <QStylePainter>

namespace twinlane {

Label::Label(const QString &text, const char *role, QWidget *parent) : QLabel(text, parent)
{
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
}

QSize Label::minimumSizeHint() const
{
    return {10, QLabel::minimumSizeHint().height()};
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(shownText() == text() ? QString() : Words::asRichText(text()));
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent *event)
{
    if (shownText() == text())
        QLabel::paintEvent(event);
    else
        QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(),
                                         isEnabled(), shownText(), foregroundRole());
}

QString Label::shownText() const
{
    return wordWrap() ? text()
                      : fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width() + 1);
}

void setStyleFlag(QWidget &widget, const char *name, bool value)
{
    if (widget.property(name).toBool() == value)
        return;
    widget.setProperty(name, value);
    widget.style()->polish(&widget);
}

} // namespace twinlane
