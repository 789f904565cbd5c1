#pragma once

#include "editor/shell/FileFlow.h"
#include "editor/time/Plottables.h"

#include <QMenu>

namespace twinlane {

/// Plots what is pinned, and what goes with the selection: an agent's motion, how near two come, or a
/// trigger's conditions.
class CurvePanel : public QWidget
{
    Q_OBJECT

public:
    CurvePanel(Session &session, FileFlow &files, QWidget *parent = nullptr);

    [[nodiscard]] CurveChart &chart() { return *m_chart; }
    [[nodiscard]] int wantedHeight() const;
    /// Returns whether there is anything to plot.
    bool refresh();

Q_SIGNALS:
    void pinsChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] std::vector<Measurand> ofSelection() const;
    void fillMenu(QMenu &menu);
    void addToMenu(QMenu &menu, const Plottable &plottable);
    void setPinned(const Measurand &what, bool isPinned);
    void measure();
    void exportCurves();

    Session &m_session;
    FileFlow &m_files;
    CurveChart *m_chart;
    std::vector<Measurand> m_pinned;
    std::vector<Measurand> m_shown;
    Time m_focus{}; ///< Around which the curves are in detail.
    bool m_isOutdated = false;
    QFutureWatcher<std::vector<TimeCurve>> m_measuring;
};

} // namespace twinlane
