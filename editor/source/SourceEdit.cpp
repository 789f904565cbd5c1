#include "editor/source/SourceEdit.h"

#include "editor/source/XmlHighlighter.h"
#include "viewer/look/Theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace twinlane {

namespace {

qsizetype indentationOf(const QString &line)
{
    return std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
}

} // namespace

SourceEdit::SourceEdit(QWidget *parent)
    : QPlainTextEdit(parent), m_highlighter(new XmlHighlighter(document())), m_gutter(new QWidget(this))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSize(9);
    setFont(fixed);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setTabStopDistance(2 * fontMetrics().horizontalAdvance(' '));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

QString SourceEdit::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void SourceEdit::apply(const TextChange &change)
{
    if (change.isEmpty())
        return;
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(change.position));
    cursor.setPosition(static_cast<int>(change.position + change.length), QTextCursor::KeepAnchor);
    cursor.insertText(change.text);
    verticalScrollBar()->setValue(scrolled);
}

void SourceEdit::setFirstLine(int number)
{
    m_firstLine = number;
    placeGutter();
}

void SourceEdit::shade(const std::vector<std::pair<int, int>> &ranges)
{
    m_shaded.clear();
    for (const auto &[begin, end] : ranges) {
        QTextCursor &cursor = m_shaded.emplace_back(document());
        cursor.setPosition(begin);
        cursor.setPosition(end, QTextCursor::KeepAnchor);
    }
    showMarks();
}

void SourceEdit::reveal()
{
    if (m_shaded.empty())
        return;
    const QTextBlock first = document()->findBlock(m_shaded.front().selectionStart());
    const int last = document()->findBlock(m_shaded.front().selectionEnd()).blockNumber();
    QTextCursor cursor(document());
    cursor.setPosition(m_shaded.front().selectionStart());
    const int top = verticalScrollBar()->value();
    setTextCursor(cursor);
    const bool isInView = first.blockNumber() >= top && last < top + verticalScrollBar()->pageStep();
    verticalScrollBar()->setValue(isInView ? top : first.blockNumber() - 2);
    // Storyboards nest so deeply that the indentation alone would fill the pane.
    horizontalScrollBar()->setValue(
        fontMetrics().horizontalAdvance(first.text().first(indentationOf(first.text())).replace('\t', "  "))
        - fontMetrics().horizontalAdvance("    "));
}

void SourceEdit::markLine(int number)
{
    m_markedLine = number == 0 ? 0 : std::clamp(number, m_firstLine, m_firstLine + blockCount() - 1);
    showMarks();
}

void SourceEdit::goToLine(int number)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(number - m_firstLine)));
    centerCursor();
    setFocus();
}

bool SourceEdit::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        m_highlighter->rehighlight();
        showMarks();
    }
    return QPlainTextEdit::event(event);
}

bool SourceEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceEdit::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isReadOnly()) {
        const QString before = textCursor().block().text().first(textCursor().positionInBlock());
        insertPlainText('\n' + before.first(indentationOf(before)));
        ensureCursorVisible();
        return;
    }
    const std::pair before(textCursor().position(), document()->characterCount());
    QPlainTextEdit::keyPressEvent(event);
    if (textCursor().position() != before.first && document()->characterCount() == before.second
        && event->text().isEmpty())
        emit pointed();
}

void SourceEdit::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    emit pointed();
}

void SourceEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void SourceEdit::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(m_firstLine + blockCount())) + 16;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), viewport()->y(), width, viewport()->height());
}

void SourceEdit::paintGutter()
{
    const Theme theme = Theme::current();
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), theme.ground);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > m_gutter->height())
            break;
        const int number = m_firstLine + block.blockNumber();
        const QRectF cell(0, line.top(), m_gutter->width(), line.height());
        if (number == m_markedLine)
            painter.fillRect(cell, theme.error);
        painter.setPen(number == m_markedLine ? theme.ground : mix(theme.muted, theme.ground, 0.35F));
        painter.drawText(cell.adjusted(0, 0, -8, 0), Qt::AlignRight, QString::number(number));
    }
}

void SourceEdit::showMarks()
{
    const Theme theme = Theme::current();
    QList<QTextEdit::ExtraSelection> marks;
    const auto add = [&marks](const QTextCursor &cursor, const QColor &color) {
        QTextCharFormat format;
        format.setBackground(color);
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({cursor, format});
    };
    for (const QTextCursor &cursor : m_shaded)
        add(cursor, mix(theme.ground, theme.selection, 0.35F));
    if (m_markedLine > 0)
        add(QTextCursor(document()->findBlockByNumber(m_markedLine - m_firstLine)),
            mix(theme.ground, theme.error, 0.25F));
    setExtraSelections(marks);
    m_gutter->update();
}

} // namespace twinlane
