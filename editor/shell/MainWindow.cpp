#include "editor/shell/MainWindow.h"

#include "editor/inspector/Inspector.h"
#include "editor/live/LivePanel.h"
#include "editor/panels/Finder.h"
#include "editor/panels/Outline.h"
#include "editor/profiles/ProfileCommands.h"
#include "editor/profiles/ProfileSheet.h"
#include "editor/roads/RoadCommands.h"
#include "editor/roads/TracingImage.h"
#include "editor/shell/BottomPanel.h"
#include "editor/shell/DocumentCommands.h"
#include "editor/shell/Exports.h"
#include "editor/shell/FocusedKeys.h"
#include "editor/shell/Help.h"
#include "editor/shell/Menus.h"
#include "editor/shell/PlacingCommands.h"
#include "editor/shell/StartPage.h"
#include "editor/shell/StatusBar.h"
#include "editor/shell/TrafficCommands.h"
#include "editor/shell/ViewportPanel.h"
#include "editor/shell/WorkspaceBar.h"
#include "editor/source/SourcePane.h"
#include "editor/study/StudyDock.h"
#include "editor/time/TimeTools.h"
#include "editor/twin/SurveyFiles.h"
#include "editor/twin/TwinWorkspace.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>
#include <QToolBar>

namespace twinlane {

namespace {

constexpr int layoutVersion = 2;
constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr auto lightThemeKey = "window/lightTheme";

QDockWidget *makeDock(const QString &name, const QString &title, QWidget *content)
{
    auto *dock = new QDockWidget(title);
    auto *heading = new Label(title.toUpper(), "heading");
    heading->setContentsMargins(14, 12, 14, 8);
    dock->setObjectName(name);
    dock->setTitleBarWidget(heading);
    dock->setWidget(content);
    return dock;
}

QString droppedFile(const QMimeData &data)
{
    return data.urls().isEmpty() ? QString() : data.urls().first().toLocalFile();
}

} // namespace

MainWindow::MainWindow() : m_commands(*this), m_files(m_session, *this), m_pages(new QStackedWidget)
{
    applyTheme(QSettings().value(lightThemeKey).toBool() ? ThemeKind::Light : ThemeKind::Dark);
    m_view = new ViewportPanel(m_session, m_commands, this); // After the theme, whose font it takes.
    setWindowIcon(icon("twinlane"));
    setAcceptDrops(true);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    m_pages->addWidget(new StartPage(m_files));
    addProfileCommands(m_commands, m_session, m_files, *this);
    auto *middle = new QSplitter;
    middle->setChildrenCollapsible(false);
    middle->addWidget(new ProfileSheet(m_session, m_commands));
    middle->addWidget(m_view);
    middle->setStretchFactor(1, 1);
    m_pages->addWidget(middle);
    setCentralWidget(m_pages);
    setStatusBar(new StatusBar(m_session, m_files.opener(), viewport(), m_view->tools()));
    addCommands();
    addTrafficCommands(m_commands, m_session);
    addRoadCommands(m_commands, m_session, *this);
    addDocumentCommands(m_commands, m_session, *this);
    m_twin =
        std::make_unique<TwinWorkspace>(m_session, m_commands, m_files, viewport(), m_view->tools(), *this);
    m_time = std::make_unique<TimeTools>(m_session, m_commands, m_files, viewport(), m_view->tools());
    addPanels();
    addToolBar();
    addMenus(*menuBar(), m_commands, m_files, m_docks);
    resetLayout();

    qApp->installEventFilter(new FocusedKeys(this));
    connect(&m_session, &Session::opened, this, &MainWindow::showProjectOrStartPage);
    connect(&m_session, &Session::projectChanged, this, &MainWindow::showTitleAndUndo);
    connect(&m_session, &Session::saved, this, &MainWindow::showTitleAndUndo);
    connect(&m_session, &Session::storageChanged, this, &MainWindow::showTitleAndUndo);
    connect(&m_session.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::showTitleAndUndo);
    showProjectOrStartPage();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, which would otherwise go first.
    qApp->removeEventFilter(this);
    m_session.undoStack().disconnect(this);
    delete statusBar();
    delete m_toolBar;
    delete findChild<StudyDock *>();
    qDeleteAll(m_docks);
    m_time.reset();
    delete m_pages;
}

Viewport &MainWindow::viewport()
{
    return m_view->viewport();
}

void MainWindow::restoreLayout()
{
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_projectLayout = QSettings().value(layoutKey, m_projectLayout).toByteArray();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted()) {
        findChild<StudyDock *>()->setShown(false); // The layout is kept with its outline.
        QSettings().setValue(geometryKey, saveGeometry());
        QSettings().setValue(layoutKey, m_showsProject ? saveState(layoutVersion) : m_projectLayout);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QString path = droppedFile(*event->mimeData());
    if (m_session.isOpen()
        && QStringList{"csv", "tsv", "txt", "geojson"}.contains(QFileInfo(path).suffix().toLower())) {
        m_session.setWorkspace(Workspace::Twin);
        // Later, since the program that drags waits for this to return.
        QTimer::singleShot(0, this, [this, path] { importSurveyFile(m_twin->model(), path, *this); });
    } else {
        m_files.open(path);
    }
}

void MainWindow::addCommands()
{
    const auto always = [this](QAction &action) -> QAction & {
        m_commands.alwaysAvailable(action);
        return action;
    };
    always(
        m_commands.add("file.new", tr("&New…"), {QKeySequence::New}, [this] { m_files.askForNew(); }, "new"));
    always(m_commands.add(
        "file.open", tr("&Open…"), {QKeySequence::Open}, [this] { m_files.askToOpen(); }, "open"));
    always(
        m_commands.add("file.import", tr("&Import OpenStreetMap…"), {}, [this] { m_files.askToImport(); }));
    m_commands.add("roads.image", tr("Trace over an &Image…"), {}, [this] {
        if (const QString path = m_files.askForImage(); !path.isEmpty())
            setTracingImage(m_session, path, viewport().camera());
    });
    m_commands.add("file.save", tr("&Save"), {QKeySequence::Save}, [this] { m_files.save(); }, "save");
    m_commands.add("file.saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                   [this] { m_files.saveAs(); });
    m_commands.add("file.pack", tr("Pac&k Project…"), {}, [this] { askToPack(m_session, m_files, *this); });
    m_commands.add("file.close", tr("&Close"), {Qt::CTRL | Qt::Key_W}, [this] { m_files.close(); });
    always(m_commands.add("file.quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
    m_commands.add(
        "edit.undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_session.undoStack().undo(); }, "undo");
    m_commands.add(
        "edit.redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        [this] { m_session.undoStack().redo(); }, "redo");
    m_commands.add("window.reset", tr("&Reset the Layout"), {}, [this] { resetLayout(); });
    for (const ThemeKind kind : {ThemeKind::Dark, ThemeKind::Light}) {
        const bool isLight = kind == ThemeKind::Light;
        always(m_commands.addChoice("theme", isLight ? "theme.light" : "theme.dark",
                                    isLight ? tr("&Light Theme") : tr("&Dark Theme"), {},
                                    [kind, isLight] {
                                        applyTheme(kind);
                                        QSettings().setValue(lightThemeKey, isLight);
                                    }))
            .setChecked(QSettings().value(lightThemeKey).toBool() == isLight);
    }
    always(m_commands.add("help.keys", tr("&Mouse and Keys"), {QKeySequence::HelpContents},
                          [this] { showKeys(*this); }));
    always(m_commands.add("help.tutorial", tr("&Tutorial"), {}, [this] { showTutorial(*this); }));
    always(m_commands.add("help.about", tr("&About Twinlane"), {}, [this] { showAbout(*this); }));
}

void MainWindow::addPanels()
{
    auto *outline = new Outline(m_session, m_commands);
    auto *inspector = new Inspector(m_session, m_commands);
    auto *bottom = new BottomPanel(m_session, m_commands, m_files, m_time->shelf(), m_twin->panel(),
                                   new LivePanel(m_session, m_commands, viewport(), m_time->shelf(), *this));
    auto *source = new SourcePane(m_session);
    m_docks = {makeDock("outline", tr("Outline"), outline), makeDock("inspector", tr("Inspector"), inspector),
               bottom, makeDock("source", tr("Source"), source)};
    auto *study = new StudyDock(m_session, m_commands, m_files, viewport(), *m_docks[0], *bottom);
    addDockWidget(Qt::LeftDockWidgetArea, study);
    study->hide();
    connect(source, &SourcePane::left, &viewport(), qOverload<>(&QWidget::setFocus));
    QAction &showsSource = m_commands.add(
        "view.source", tr("XML &Source"), {Qt::CTRL | Qt::Key_U},
        [this] {
            const QList<int> widths{m_docks[0]->width(), std::max(m_docks[3]->width(), width() / 3)};
            m_docks[3]->setVisible(m_docks[3]->isHidden());
            resizeDocks({m_docks[0], m_docks[3]}, widths, Qt::Horizontal);
        },
        "source");
    showsSource.setCheckable(true);
    connect(m_docks[3]->toggleViewAction(), &QAction::toggled, &showsSource, &QAction::setChecked);
    connect(outline, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->childCount() == 0)
            viewport().frameSelected();
    });
    connect(inspector, &Inspector::left, &viewport(), qOverload<>(&QWidget::setFocus));
    connect(&bottom->problems(), &ProblemList::pointedAt, &viewport(), &Viewport::framePlace);
    connect(bottom, &BottomPanel::pointedAt, &viewport(), &Viewport::framePlace);
    connect(bottom, &BottomPanel::wantsHeight, this,
            [this, bottom](int height) { resizeDocks({bottom}, {height}, Qt::Vertical); });
    m_commands.add(
        "traffic.settings", tr("&Traffic…"), {Qt::Key_T},
        [this, inspector] {
            m_session.selection().set({subjectRef(Subject::Traffic)});
            m_docks[1]->show();
            inspector->focusFirstField();
        },
        "traffic");
}

void MainWindow::addToolBar()
{
    m_toolBar = QMainWindow::addToolBar(tr("Tools"));
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->toggleViewAction()->setVisible(false);
    addWorkspaces(*m_toolBar, m_commands, m_session,
                  {QStringList{"tool.select"} + RoadTools::toolNames() + QStringList{"", "traffic.settings"},
                   QStringList{"tool.select"} + placingTools()
                       + QStringList{"", "traffic.settings", "tool.block", "tool.flow", "tool.heat"},
                   QStringList{"tool.select", "", "profiles.new", "edit.duplicate", "edit.rename",
                               "edit.delete", "", "profiles.sample", "profiles.blueprint"},
                   QStringList{"tool.select", "tool.point", "tool.mark", "tool.tape", "", "twin.import",
                               "twin.settings", "twin.apply", "twin.export"}});

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(gap);
    m_commands.fill(*m_toolBar, {"view.source"});
    auto *finder = new Finder(m_session, *this);
    m_toolBar->addWidget(finder);
    m_commands.add("edit.find", tr("&Find Anything"), {Qt::CTRL | Qt::Key_K},
                   [finder] { finder->setFocus(); });
    connect(finder, &Finder::left, &viewport(), qOverload<>(&QWidget::setFocus));
    connect(finder, &Finder::found, &viewport(), &Viewport::frameSelected);
}

void MainWindow::resetLayout()
{
    const std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea,
                           Qt::LeftDockWidgetArea};
    for (int i = 0; i < m_docks.size(); ++i) {
        addDockWidget(areas.at(static_cast<std::size_t>(i)), m_docks[i]);
        m_docks[i]->setFloating(false);
        m_docks[i]->show();
    }
    splitDockWidget(m_docks[0], m_docks[3], Qt::Horizontal);
    m_docks[3]->hide();
    resizeDocks({m_docks[0], m_docks[1]}, {m_docks[0]->sizeHint().width(), m_docks[1]->sizeHint().width()},
                Qt::Horizontal);
    resizeDocks({m_docks[2]}, {m_docks[2]->sizeHint().height()}, Qt::Vertical);
}

void MainWindow::showProjectOrStartPage()
{
    const bool isOpen = m_session.isOpen();
    findChild<StudyDock *>()->setShown(false);
    if (m_showsProject && !isOpen && isVisible())
        m_projectLayout = saveState(layoutVersion);
    if (std::exchange(m_showsProject, isOpen) != isOpen) {
        m_pages->setCurrentIndex(isOpen ? 1 : 0);
        for (QDockWidget *dock : m_docks) {
            dock->hide();
            dock->toggleViewAction()->setEnabled(isOpen);
        }
        if (isOpen && !restoreState(m_projectLayout, layoutVersion))
            resetLayout();
        m_toolBar->setVisible(isOpen);
    }
    m_commands.setProjectOpen(isOpen);
    m_commands["edit.delete"].setEnabled(false);
    (isOpen ? static_cast<QWidget *>(&viewport()) : m_pages)->setFocus();
    showTitleAndUndo();
}

void MainWindow::showTitleAndUndo()
{
    // Qt takes the first "[*]" for the modified marker, and a doubled one for text.
    const Path file = m_session.recording().empty() ? m_session.project().mainFile : m_session.recording();
    setWindowTitle(m_session.isOpen() ? toQt(file.filename().string()).replace("[*]", "[*][*]") + "[*]"
                                      : QString());
    setWindowModified(m_session.isModified());
    const QUndoStack &steps = m_session.undoStack();
    for (const auto &[name, text, isPossible] :
         {std::tuple("edit.undo", tr("&Undo %1").arg(steps.undoText()), steps.canUndo()),
          std::tuple("edit.redo", tr("&Redo %1").arg(steps.redoText()), steps.canRedo())}) {
        m_commands[name].setText(text.trimmed());
        m_commands[name].setToolTip(Words::asRichText(m_commands[name].iconText()));
        m_commands[name].setEnabled(isPossible);
    }
}

} // namespace twinlane
