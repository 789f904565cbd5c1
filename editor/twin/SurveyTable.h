#pragma once

#include "editor/twin/SurveyColumns.h"
#include "editor/twin/SurveyModel.h"

#include <QTableView>

namespace twinlane {

/// The points, marks or distances with their figures, to sort, select and type into.
class SurveyTable : public QTableView
{
    Q_OBJECT

public:
    SurveyTable(SurveyModel &model, SurveyList list, QWidget *parent = nullptr);

    /// The selected rows under their titles, as a spreadsheet pastes them.
    [[nodiscard]] QString selectedText() const;
    /// Opens the editor on the first cell of the selected row.
    void editSelected();

    /// Typing edits, and never jumps to another row.
    void keyboardSearch(const QString & /*search*/) override {}

protected:
    bool event(QEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    class Rows;

    void refresh();
    void fitColumns();
    void showSelection();

    SurveyModel &m_model;
    Rows *m_rows;
    bool m_isUpdating = false;
};

} // namespace twinlane
