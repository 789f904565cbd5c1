#pragma once

#include "editor/study/StudyModel.h"

#include <QTableView>

namespace twinlane {

/// A row for each trial, sortable by any column.
class StudyTable : public QTableView
{
    Q_OBJECT

public:
    explicit StudyTable(const StudyModel &study);

Q_SIGNALS:
    /// By its index among the trials.
    void chosen(std::size_t trial);
};

} // namespace twinlane
