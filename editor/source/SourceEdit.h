#pragma once

#include "editor/source/Excerpt.h"

#include <QPlainTextEdit>

namespace twinlane {

class XmlHighlighter;

/// A text editor for XML, with line numbers, a shaded range and a marked line.
class SourceEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit SourceEdit(QWidget *parent = nullptr);

    /// Unlike toPlainText(), it keeps spaces that do not break.
    [[nodiscard]] QString text() const;
    /// Keeps the cursor and the scroll position.
    void apply(const TextChange &change);
    void setFirstLine(int number);
    void shade(const std::vector<std::pair<int, int>> &ranges);
    /// Scrolls the first shaded range into view, unless it is there.
    void reveal();
    /// Zero marks none.
    void markLine(int number);
    [[nodiscard]] int markedLine() const { return m_markedLine; }
    void goToLine(int number);

Q_SIGNALS:
    /// The user has moved the cursor without typing.
    void pointed();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeGutter();
    void paintGutter();
    void showMarks();

    XmlHighlighter *m_highlighter;
    QWidget *m_gutter;
    std::vector<QTextCursor> m_shaded;
    int m_firstLine = 1;
    int m_markedLine = 0;
};

} // namespace twinlane
