#pragma once

#include "editor/shell/Commands.h"
#include "editor/twin/SurveyTable.h"

#include <QSplitter>

class QStackedWidget;
class QTabBar;

namespace twinlane {

/// The verdict, the tables and the residual plot, side by side.
class SurveyPanel : public QSplitter
{
    Q_OBJECT

public:
    SurveyPanel(SurveyModel &model, const Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] SurveyTable &table() const;

Q_SIGNALS:
    /// The user wants a row to type into.
    void rowRequested(twinlane::SurveyList list);

private:
    [[nodiscard]] QWidget *makeTables();
    [[nodiscard]] QLayout *makeExaggeration();
    void showCounts();
    void followSelection();

    SurveyModel &m_model;
    QTabBar *m_lists;
    QStackedWidget *m_tables;
};

} // namespace twinlane
