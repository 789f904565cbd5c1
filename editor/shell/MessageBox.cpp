#include "editor/shell/MessageBox.h"

#include "editor/shell/FileFlow.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QFile>

namespace twinlane {

QString textOf(const Path &path)
{
    return QFile::decodeName(path.c_str());
}

QString detailsOf(const Problem &problem)
{
    const QString file = toQt(problem.where.file);
    return Words::of(problem) + ".\n\n"
           + (problem.where.line > 0
                  ? FileFlow::tr("%1, line %2").arg(file, QString::number(problem.where.line))
                  : file);
}

void prepare(QMessageBox &box, Severity severity, const QString &headline, const QString &details)
{
    box.setIconPixmap(icon(severity).pixmap(36));
    box.setWindowTitle(QApplication::applicationDisplayName());
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b>");
    box.setInformativeText(Words::asRichText(details));
}

} // namespace twinlane
