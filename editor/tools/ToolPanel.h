#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>

namespace twinlane {

/// A tool's options. It floats at the viewport's right edge, and leaves the keys to the viewport.
class ToolPanel : public QFrame
{
    Q_OBJECT

public:
    explicit ToolPanel(QWidget &viewport);

protected:
    struct Option {
        QString text;
        QString explanation;
    };

    [[nodiscard]] QVBoxLayout &column() const { return *m_column; }
    /// A row of buttons that exclude each other. Their ids are their indices, and the first is checked.
    QButtonGroup &addOptions(const std::vector<Option> &options);
    /// Takes the size that its content asks for, as far as the viewport has room.
    void fit();

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QVBoxLayout *m_column;
};

} // namespace twinlane
