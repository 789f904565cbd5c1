#pragma once

#include "editor/shell/FileFlow.h"

#include <QVBoxLayout>

namespace twinlane {

/// What the window shows while no project is open: New, Open, the recent files and the examples.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(FileFlow &files, QWidget *parent = nullptr);

private:
    QLayout *makeExamples();
    void listRecentFiles();

    FileFlow &m_files;
    QWidget *m_recent;
};

} // namespace twinlane
