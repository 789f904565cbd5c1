#include "editor/shell/Help.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace twinlane {

namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

/// An empty page in a window of its own, which is no higher than the main one and leaves that usable.
QTextBrowser &showPage(QWidget &window, const QString &title, int width)
{
    delete window.findChild<QDialog *>(title, Qt::FindDirectChildrenOnly);
    auto *dialog = new QDialog(&window);
    dialog->setObjectName(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *page = new QTextBrowser;
    page->setAccessibleName(title);
    page->setOpenExternalLinks(true);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(12);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(page);
    column->addWidget(buttons);
    dialog->resize(QSize(width, 800).boundedTo(window.size() * 0.9));
    dialog->show();
    return *page;
}

/// At the screen's right edge, and the main window makes way as far as it can.
void standBeside(QDialog &aside, QWidget &window)
{
    const QRect screen = window.screen()->availableGeometry();
    const int border = window.frameGeometry().width() - window.width();
    const int room = screen.width() - aside.width() - 2 * border;
    if (window.frameGeometry().right() > screen.left() + room) {
        const QByteArray before = window.saveGeometry();
        window.setWindowState(Qt::WindowNoState);
        window.resize(std::min(window.width(), room), window.height());
        window.move(screen.left(), window.y());
        QObject::connect(&aside, &QDialog::finished, &window, [&window, before, narrowed = window.size()] {
            if (window.size() == narrowed) // Unless the user has sized it since.
                window.restoreGeometry(before);
        });
    }
    aside.move(screen.right() + 1 - aside.width() - border, window.geometry().top());
}

/// Markdown has no way to say either.
void padTablesAndFitPictures(const QTextBrowser &page)
{
    const QTextDocument &document = *page.document();
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document.find(picture); !at.isNull(); at = document.find(picture, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        format.setWidth(page.width() - 4 * document.documentMargin());
        at.setCharFormat(format);
    }
}

void showManual(QWidget &window, const QString &file)
{
    QTextBrowser &page = showPage(window, Help::tr("Manual"), 420);
    standBeside(*qobject_cast<QDialog *>(page.window()), window);
    QPushButton *back = page.window()->findChild<QDialogButtonBox *>()->addButton(
        Help::tr("&Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    QObject::connect(back, &QPushButton::clicked, &page, &QTextBrowser::backward);
    QObject::connect(&page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(&page, &QTextBrowser::sourceChanged, &page, [&page] { padTablesAndFitPictures(page); });
    page.setSource(QUrl::fromLocalFile(file));
}

} // namespace

void showTutorial(QWidget &window)
{
    // Where it is installed, and where it is for a program in a checkout's build/bin.
    for (const char *folder : {"/../share/doc/twinlane/docs/", "/../../docs/"}) {
        if (const QFileInfo file(QApplication::applicationDirPath() + folder + "tutorial.md");
            file.isFile()) {
            showManual(window, file.canonicalFilePath());
            return;
        }
    }
    QMessageBox::information(&window, Help::tr("Manual"),
                             Help::tr("The manual is not installed. It belongs in share/doc/twinlane."));
}

void showKeys(QWidget &window)
{
    const std::initializer_list<std::pair<QString, QString>> rows{
        {Help::tr("Wheel or pinch"), Help::tr("Zoom to the pointer")},
        {Help::tr("Right-drag or Alt-drag"), Help::tr("Orbit")},
        {Help::tr("Middle-drag, Shift+right-drag or Shift+scroll"), Help::tr("Pan")},
        {Help::tr("Click, Shift-click, drag on the ground"),
         Help::tr("Select, add to the selection, select in a box")},
        {Help::tr("Drag an entity"), Help::tr("Move its start; Ctrl suspends snapping")},
        {Help::tr("Right-click a road"), Help::tr("Add something there, or look from a driver's seat")},
        {Help::tr("V, P, X"), Help::tr("Add a vehicle, a pedestrian, an object")},
        {Help::tr("R, J, M"), Help::tr("Give an entity a route, a trajectory, a meeting with another")},
        {Help::tr("Ctrl+1 to Ctrl+4"), Help::tr("The Roads, Scenario, Profiles and Twin workspaces")},
        {Help::tr("N, C, K"), Help::tr("Draw a road, draw a roundabout, split a road")},
        {Help::tr("L, U, G, E"), Help::tr("Edit lanes, edit turns, add signs and objects, measure")},
        {Help::tr("T"), Help::tr("Set the numbers of vehicles and pedestrians")},
        {Help::tr("B, O, H"), Help::tr("Block a lane, add a flow, paint the heat map")},
        {Help::tr("W, then the arrow keys"), Help::tr("Take the wheel of the selected vehicle")},
        {Help::tr("D"), Help::tr("The plots or the diagram of the selection")},
        {Help::tr("F, Shift+F"), Help::tr("Frame the selection and travel with it, frame all")},
        {Help::tr("1, 2, 3"), Help::tr("3D, plan and follow camera")},
        {Help::tr("A, or right-click a track"), Help::tr("Add an action")},
        {Help::tr("Drag a bar, or its end"), Help::tr("Change when it starts, or how long it takes")},
        {Help::tr("Space"), Help::tr("Play or pause")},
        {Help::tr("Left, Right; with Shift"), Help::tr("One step; one second")},
        {Help::tr("Comma, full stop"), Help::tr("Previous and next event")},
        {Help::tr("[, ] and \\, or Shift-drag on the ruler; Ctrl+B"),
         Help::tr("Set and clear the loop; add a bookmark")},
        {Help::tr("Up, Down"), Help::tr("Pace")},
        {Help::tr("Ctrl+Space, or Pause"), Help::tr("Stop a real robot and its twin")},
        {Help::tr("Ctrl+wheel on the timeline"), Help::tr("Zoom in time")},
        {Help::tr("F2; Ctrl+C, X, V, D"), Help::tr("Rename; copy, cut, paste, duplicate")},
        {Help::tr("Right-click a field"), Help::tr("Make it a parameter, or unset it")},
        {Help::tr("Ctrl+U"), Help::tr("Show the XML source")},
        {Help::tr("Ctrl+K"), Help::tr("Find any command, entity, parameter or road")}};
    QString table = "<table cellpadding='3'>";
    for (const auto &[input, effect] : rows)
        table += "<tr><td style='white-space:nowrap'><b>" + input + "&nbsp;&nbsp;</b></td><td>" + effect
                 + "</td></tr>";
    showPage(window, Help::tr("Mouse and keys"), 900).setHtml(table + "</table>");
}

void showAbout(QWidget &window)
{
    QMessageBox::about(
        &window, Help::tr("About Twinlane"),
        Help::tr(
            "<b>Twinlane %1</b><p>A scenario editor and visualizer for testing automated vehicles and mobile "
            "robots.</p>"
            "<p>Free software under the GNU General Public License, version 3, without any warranty.</p>")
            .arg(QApplication::applicationVersion()));
}

} // namespace twinlane
