#pragma once

#include "editor/shell/Examples.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>

namespace twinlane {

/// Asks what a new project starts from, and in which version its scenario is written.
class NewDialog : public QDialog
{
    Q_OBJECT

public:
    explicit NewDialog(QWidget *parent);

    [[nodiscard]] const Starter &starter() const;
    [[nodiscard]] int minorVersion() const { return m_version->currentData().toInt(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *makeCards(bool ofTemplates, bool ofMaps = false);

    std::vector<Starter> m_starters = starters();
    QButtonGroup m_cards;
    QComboBox *m_version;
};

} // namespace twinlane
