#pragma once

#include "editor/study/StudyPlot.h"
#include "viewer/look/Label.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace twinlane {

/// A study's rates, and its trials as a plot or a table.
class ResultsView : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsView(const StudyModel &study);

    /// The parameter that is plotted across, or else the first that has several values.
    [[nodiscard]] std::optional<std::size_t> parameterAcross() const;
    void setChosen(std::optional<std::size_t> trial) { m_plot->setChosen(trial); }

Q_SIGNALS:
    void chosen(std::size_t trial);

private:
    void listColumns();
    void showRates();
    void showPlot();

    const StudyModel &m_study;
    std::vector<std::string> m_listed;
    Label *m_rates;
    QTabBar *m_kinds;
    QWidget *m_choices;
    QComboBox *m_across;
    QComboBox *m_up;
    QComboBox *m_color;
    QComboBox *m_arm;
    StudyPlot *m_plot;
    QStackedWidget *m_pages;
};

} // namespace twinlane
