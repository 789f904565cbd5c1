#include "editor/study/StudyDock.h"

#include "core/study/Editing.h"
#include "editor/session/Progress.h"
#include "editor/study/StudyFiles.h"
#include "editor/study/StudyWords.h"
#include "viewer/look/Words.h"

#include <QAction>
#include <QBoxLayout>
#include <QMainWindow>
#include <QToolButton>

namespace twinlane {

namespace {

constexpr std::uint64_t mostRunsInWindow = 1'000'000;

} // namespace

StudyDock::StudyDock(Session &session, Commands &commands, FileFlow &files, Viewport &viewport,
                     QDockWidget &outline, QDockWidget &timeline)
    : QDockWidget(tr("Study")),
      m_session(session),
      m_commands(commands),
      m_files(files),
      m_outline(outline),
      m_timeline(timeline),
      m_viewer(session, viewport),
      m_state(new Label),
      m_progress(new QProgressBar),
      m_results(new ResultsView(m_model)),
      m_help(
          new Label(tr("A study runs the scenario many times: over seeds, over swept or drawn values, and in "
                       "arms that are compared. "
                       "Define it in the inspector, and run it here. A click on any result opens that run."),
                    "muted")),
      m_shownBar(new QWidget),
      m_shown(new Label({}, "note"))
{
    setObjectName("study");
    setFeatures(NoDockWidgetFeatures);
    toggleViewAction()->setVisible(false);
    addCommands();
    setWidget(makeContent());

    connect(&session, &Session::projectChanged, this, &StudyDock::followProject);
    connect(&session, &Session::opened, this, [this] {
        m_equivalent.reset();
        m_model.clear();
    });
    // After the window has laid out its docks, and enabled every command.
    connect(
        &session, &Session::opened, this,
        [this] { setShown(study::studyElementOf(m_session.project()).attribute("file").has_value()); },
        Qt::QueuedConnection);
    connect(&m_model, &StudyModel::changed, this, &StudyDock::showState);
    connect(&m_model, &StudyModel::failed, this,
            [this](const Problem &problem) { m_files.showProblem(tr("That could not be done."), problem); });
    connect(&m_viewer, &TrialViewer::changed, this, &StudyDock::showState);
    connect(m_results, &ResultsView::chosen, this, &StudyDock::choose);
    // An edit that leaves the results as they are, such as of a criterion, also leaves their run on show.
    const auto resume = [this] {
        if (m_plan && !m_isOutdated && !m_viewer.shown() && m_chosen && *m_chosen < m_model.trials().size())
            choose(*m_chosen);
    };
    connect(&m_viewer, &TrialViewer::interrupted, this, resume, Qt::QueuedConnection);
}

QStringList StudyDock::commandNames()
{
    return {"study.show",
            "study.define",
            "",
            "study.run",
            "study.slurm",
            "study.cancel",
            "study.boundary",
            "",
            "study.adopt",
            "study.leave",
            "",
            "study.export",
            "study.distribution"};
}

void StudyDock::setShown(bool isShown)
{
    if (isShown && isHidden())
        takeRoom();
    else if (!isShown)
        giveRoomBack();
    if (!isShown) // Nothing else says whose run it is.
        m_viewer.leave();
    m_commands["study.show"].setChecked(isShown);
    followProject();
    if (const xml::Element element = study::studyElementOf(m_session.project()); element && isShown)
        m_session.selection().set({authoring::refTo(element)});
}

/// The outline's place, and on a low screen some of the timeline's.
void StudyDock::takeRoom()
{
    constexpr int wantedHeight = 520;
    constexpr int lowestTimeline = 160;
    auto *main = qobject_cast<QMainWindow *>(parentWidget());
    if (!m_outline.isHidden())
        m_outlineWidth = m_outline.width();
    m_outline.hide();
    show();
    main->resizeDocks({this}, {std::clamp(main->width() * 3 / 8, 460, 760)}, Qt::Horizontal);
    const int lowered =
        std::max(m_timeline.height() + main->centralWidget()->height() - wantedHeight, lowestTimeline);
    if (m_timeline.isVisible() && main->dockWidgetArea(&m_timeline) == Qt::BottomDockWidgetArea
        && lowered < m_timeline.height()) {
        m_timelineHeights = {m_timeline.height(), lowered};
        main->resizeDocks({&m_timeline}, {lowered}, Qt::Vertical);
    }
}

void StudyDock::giveRoomBack()
{
    auto *main = qobject_cast<QMainWindow *>(parentWidget());
    hide();
    if (const std::optional<int> width = std::exchange(m_outlineWidth, std::nullopt)) {
        m_outline.show();
        main->resizeDocks({&m_outline}, {*width}, Qt::Horizontal);
    }
    // Unless the user has chosen a height since.
    if (const auto heights = std::exchange(m_timelineHeights, std::nullopt);
        heights && heights->second == m_timeline.height())
        main->resizeDocks({&m_timeline}, {heights->first}, Qt::Vertical);
}

void StudyDock::addCommands()
{
    m_commands
        .add("study.show", tr("&Show the Study"), {Qt::CTRL | Qt::Key_5}, [this] { setShown(isHidden()); })
        .setCheckable(true);
    m_commands.add("study.define", tr("&Define"), {}, [this] { define(); })
        .setToolTip(tr("Show the study in the inspector"));
    m_commands.add("study.run", tr("&Run"), {Qt::Key_F5}, [this] { run(false); })
        .setToolTip(tr("Run the study on all cores, or resume it (F5)"));
    m_commands.add("study.slurm", tr("On S&lurm…"), {}, [this] { run(true); });
    m_commands.add("study.cancel", tr("&Cancel"), {}, [this] { m_model.cancel(); });
    m_commands
        .add("study.boundary", tr("Find the &Boundary"), {},
             [this] {
                 if (const std::optional<std::size_t> column = m_results->parameterAcross())
                     m_model.searchBoundary(*column);
             })
        .setToolTip(tr("Narrow down where pass turns into fail, along the parameter that is plotted across"));
    m_commands.add("study.adopt", tr("&Take Its Values"), {}, [this] { takeValues(); })
        .setToolTip(tr("Write the values and the seed of the run on show into the project"));
    m_commands.add("study.leave", tr("Bac&k"), {}, [this] { m_viewer.leave(); })
        .setToolTip(tr("Show the project's own run again"));
    m_commands
        .add("study.export", tr("&Export…"), {},
             [this] { askToExportResults(m_model, m_session, m_files, *window()); })
        .setToolTip(tr("As an HTML report, CSV or JUnit XML"));
    m_commands.add("study.distribution", tr("Export as an &OpenSCENARIO Distribution…"), {},
                   [this] { askToExportDistribution(*m_plan, m_session, m_files); });
}

QWidget *StudyDock::makeContent()
{
    auto *close = new QToolButton;
    close->setText(tr("Close"));
    close->setProperty("role", "link");
    connect(close, &QToolButton::clicked, this, [this] { setShown(false); });
    setTitleBarWidget(new QWidget);
    auto *title = new QHBoxLayout(titleBarWidget());
    title->setContentsMargins(14, 12, 14, 6);
    title->addWidget(new Label(tr("Study").toUpper(), "heading"), 1);
    title->addWidget(close);

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (const char *name : {"study.define", "study.run", "study.cancel", "study.boundary", "study.export"})
        buttons->addWidget(m_commands.button(name));
    buttons->addStretch();
    auto *shown = new QHBoxLayout(m_shownBar);
    shown->setContentsMargins({});
    shown->setSpacing(4);
    shown->addWidget(m_shown, 1);
    for (const char *name : {"study.adopt", "study.leave"})
        shown->addWidget(m_commands.button(name));
    for (Label *label : {m_state, m_help, m_shown})
        label->setWordWrap(true);
    m_state->setAccessibleName(tr("State of the study"));
    m_help->setAlignment(Qt::AlignTop);
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 1000);

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(14, 0, 10, 8);
    column->addLayout(buttons);
    column->addWidget(m_state);
    column->addWidget(m_progress);
    column->addWidget(m_help, 1);
    column->addWidget(m_results, 1);
    column->addWidget(m_shownBar);
    return content;
}

void StudyDock::define()
{
    if (m_session.tryTrafficEdit(tr("Add a study"), study::addStudy))
        setShown(true);
}

void StudyDock::run(bool isOnCluster)
{
    setShown(true);
    if (!m_plan || !m_plan->isSound() || m_plan->count() > mostRunsInWindow) {
        emit m_session.refused(m_plan && m_plan->isSound()
                                   ? tr("The window holds up to a million runs. The command line takes more.")
                                   : describePlan());
        return;
    }
    const std::optional<ClusterJob> job =
        isOnCluster ? askForClusterJob(m_session, m_files, *window()) : std::nullopt;
    if (isOnCluster && !job)
        return;
    StudyModel::PlanPointer plan;
    Path folder;
    const auto prepare = [&, project = m_session.project()](const ReportProgress &progress) {
        plan = std::make_shared<study::Plan>(project);
        folder = job ? job->folder : cacheFolderOf(*plan);
        progress(1.0);
    };
    try {
        if (!awaitWork(tr("Preparing the study…"), *window(), prepare))
            return;
    } catch (const Refusal &refusal) {
        emit m_session.refused(Words::of(refusal.problem()));
        return;
    }
    m_viewer.leave();
    m_results->setChosen({});
    m_equivalent.reset();
    m_model.run(plan, folder, job ? std::optional(job->options) : std::nullopt);
    followProject();
    if (const std::vector<Problem> &warnings = plan->problems().list();
        !warnings.empty()) // Such as a broken road.
        emit m_session.refused(
            tr("%1: %2").arg(Words::of(warnings.front().where), Words::of(warnings.front())));
}

void StudyDock::choose(std::size_t trial)
{
    if (!m_viewer.show(m_model.plan(), m_model.trials()[trial]))
        return;
    m_chosen = trial;
    m_results->setChosen(trial);
}

void StudyDock::takeValues()
{
    if (!m_viewer.shown())
        return;
    const auto setsAll = [](const study::Trial &trial) {
        return std::ranges::count(trial.which.values, "") == 0;
    };
    const bool keepsResults = m_viewer.plan().definition().arms.empty()
                              && m_viewer.shown()->which.seed == m_session.project().settings.seed
                              && std::ranges::all_of(m_model.trials(), setsAll);
    m_chosen.reset(); // From now on that run is the project's own.
    m_viewer.adopt();
    if (keepsResults) {
        m_equivalent = m_plan;
        followProject();
    }
}

void StudyDock::followProject()
{
    const Project &project = m_session.project();
    m_plan = !isHidden() && study::studyElementOf(project)
                 ? std::make_shared<study::Plan>(project, std::nullopt, study::Plan::OtherRoads::Unread)
                 : nullptr;
    const auto sharesResultsWith = [this](const StudyModel::PlanPointer &other) {
        return other && m_plan && m_plan->isSound() && m_plan->sharesResultsWith(*other);
    };
    m_isOutdated = m_model.plan() && !sharesResultsWith(m_model.plan()) && !sharesResultsWith(m_equivalent);
    if (m_model.plan() && !m_isOutdated)
        m_model.rejudge(*m_plan);
    showState();
}

void StudyDock::showState()
{
    const bool isBusy = m_model.isBusy();
    const bool hasResults = !m_model.results().empty();
    const bool showsTrial = m_viewer.shown() != nullptr;
    const auto [done, total] = m_model.progress();
    QString state = describePlan();
    if (const std::optional<double> left = m_model.secondsLeft(); isBusy)
        state = (left ? tr("%1 of %2 runs · about %3 left") : tr("%1 of %2 runs%3"))
                    .arg(QString::number(done), QString::number(total),
                         left ? Words::time(fromSeconds(std::ceil(*left)), 0) : QString());
    m_state->setText(state);
    m_progress->setVisible(isBusy);
    m_progress->setValue(static_cast<int>(1000 * done / std::max<std::uint64_t>(total, 1)));
    m_help->setVisible(!hasResults);
    m_results->setVisible(hasResults);
    m_shownBar->setVisible(showsTrial);
    m_shown->setText(describeShown());
    if (!showsTrial)
        m_results->setChosen({});
    const bool isOpen = m_session.isOpen();
    for (const auto &[name, isPossible] :
         {std::pair("study.run", !isBusy),
          {"study.slurm", !isBusy},
          {"study.cancel", isBusy},
          {"study.boundary", hasResults && !isBusy && !m_model.plan()->columns().empty()},
          {"study.export", hasResults},
          {"study.distribution", m_plan && m_plan->isSound()},
          {"study.leave", showsTrial},
          {"study.adopt", showsTrial && m_plan && !m_isOutdated},
          {"file.saveRecording", !showsTrial}}) // It would hold the project's files, not the run's.
        m_commands[name].setEnabled(isOpen && isPossible);
}

QString StudyDock::describePlan() const
{
    if (!m_plan)
        return tr("This project has no study yet. Define one.");
    if (const std::vector<Problem> &problems = m_plan->problems().list(); !m_plan->isSound())
        return Words::sentence(*std::ranges::find(problems, Severity::Blocking, &Problem::severity));
    const QString count = QLocale().toString(static_cast<qulonglong>(m_plan->count()));
    if (m_isOutdated)
        return tr("Runs: %1. The results below are of an earlier version.").arg(count);
    if (!m_model.results().empty() && m_model.results().size() < m_plan->count())
        return tr("Runs: %1, of which %2 are done. Run resumes.")
            .arg(count, QString::number(m_model.results().size()));
    return tr("Runs: %1").arg(count);
}

QString StudyDock::describeShown() const
{
    const study::Trial *trial = m_viewer.shown();
    if (!trial)
        return {};
    const study::Plan &plan = m_viewer.plan();
    const study::Table table(plan);
    QStringList parts{trial->run ? tr("On the timeline: run %1").arg(*trial->run)
                                 : tr("On the timeline: a probe"),
                      StudyWords::of(verdictOf(plan, trial->result))};
    for (const std::size_t column : columnsByVariety(plan)) {
        const std::string &name = plan.columns()[column];
        const QString value = StudyWords::value(name, table.cell(*trial, table.firstParameter() + column));
        if (parts.size() < 5)
            parts.append(QStringList{StudyWords::knob(name), value, toQt(plan.knob(name)->unit())}
                             .join(' ')
                             .trimmed());
    }
    return parts.join(" · ");
}

} // namespace twinlane
