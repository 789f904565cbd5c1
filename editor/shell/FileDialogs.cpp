#include "editor/shell/FileDialogs.h"

#include <QCoreApplication>

namespace twinlane {

namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

} // namespace

QString filterFor(const Path &extension)
{
    if (extension == ".twinlane")
        return FileDialogs::tr("Twinlane project (*.twinlane)");
    if (extension == ".xml")
        return FileDialogs::tr("openPASS file (*.xml)");
    return extension == ".xodr" ? FileDialogs::tr("OpenDRIVE road (*.xodr)")
                                : FileDialogs::tr("OpenSCENARIO scenario (*.xosc)");
}

void makeRoomy(QFileDialog &dialog)
{
    dialog.setViewMode(QFileDialog::List);
    dialog.resize(900, 560);
}

QString askForFile(QWidget &window, const QString &title, const QString &folder, const QString &filter)
{
    QFileDialog dialog(&window, title, folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    makeRoomy(dialog);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace twinlane
