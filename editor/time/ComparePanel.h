#pragma once

#include "editor/shell/Commands.h"
#include "editor/time/RunShelf.h"
#include "editor/why/WhyCard.h"
#include "viewer/plots/CurveChart.h"

#include <QComboBox>
#include <QTreeWidget>

namespace twinlane {

/// The kept runs, and how the run on show differs from one of them: where they part, a table of figures, and
/// the queues and delays over time.
class ComparePanel : public QWidget
{
    Q_OBJECT

public:
    ComparePanel(Session &session, RunShelf &shelf, const Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] CurveChart &chart() { return *m_chart; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] QLayout *makeBar(const Commands &commands);
    void showShelf();
    void refresh();
    void showVerdict();
    void showFigures();
    void showCurves();

    Session &m_session;
    RunShelf &m_shelf;
    QComboBox *m_runs;
    WhyCard *m_verdict;
    QTreeWidget *m_table;
    CurveChart *m_chart;
};

} // namespace twinlane
