#include "editor/twin/TwinWorkspace.h"

#include "core/authoring/Surveys.h"
#include "core/twin/Correction.h"
#include "editor/session/LongEdit.h"
#include "editor/session/Questions.h"
#include "editor/twin/SurveyFiles.h"
#include "editor/twin/SystemPicker.h"
#include "viewer/look/Words.h"
#include "viewer/overlays/SurveyMarks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace twinlane {

namespace {

/// The fit goes by the marks alone, and moves every point against the map.
QStringList drawbacksOf(const twin::Analysis &before, const twin::Analysis &after)
{
    QStringList drawbacks;
    QStringList unchecked;
    for (std::size_t i = 0; i < before.points.size(); ++i) {
        if (before.points[i].heightError && !after.points[i].heightError)
            unchecked.append(toQt(before.points[i].point.id));
    }
    if (!unchecked.isEmpty())
        drawbacks.append(
            TwinWorkspace::tr(
                "Points that will lie off the roads, where their heights are not checked: %1 (%2)")
                .arg(QString::number(unchecked.size()), unchecked.mid(0, 5).join(", ")));
    const auto worstTape = [](const twin::Analysis &analysis) {
        double worst = 0.0;
        for (const twin::TapeResult &tape : analysis.tapes)
            worst = std::max(worst, std::abs(tape.error().value_or(0.0)));
        return worst;
    };
    if (worstTape(after) > worstTape(before) + before.criteria.distanceTolerance)
        drawbacks.append(TwinWorkspace::tr("The largest error of a distance will grow from %1 to %2, so the "
                                           "tape does not bear the fit out")
                             .arg(errorText(worstTape(before), false), errorText(worstTape(after), false)));
    return drawbacks;
}

} // namespace

TwinWorkspace::TwinWorkspace(Session &session, Commands &commands, FileFlow &files, Viewport &viewport,
                             ToolBox &tools, QWidget &window)
    : m_session(session),
      m_commands(commands),
      m_viewport(viewport),
      m_tools(tools),
      m_model(session),
      m_layers(session, viewport),
      m_select(m_model, viewport),
      m_mark(m_model, viewport),
      m_point(m_model, viewport),
      m_tape(m_model, viewport)
{
    addCommands(files, window);
    addTools();
    m_panel = new SurveyPanel(m_model, commands);
    connect(m_panel, &SurveyPanel::rowRequested, this, &TwinWorkspace::addRow);
    connect(&session, &Session::workspaceChanged, this, &TwinWorkspace::followWorkspace);
    connect(&m_model, &SurveyModel::changed, this, &TwinWorkspace::showMarks);
    connect(&m_model, &SurveyModel::lookChanged, this, &TwinWorkspace::showMarks);
    connect(&m_model, &SurveyModel::pointedAt, &viewport, &Viewport::framePlaces);
    // A project that is all about its survey opens on it.
    connect(
        &session, &Session::opened, this,
        [this] {
            const Project &project = m_session.project();
            if (surveyElement(project) && project.scenario->entities.empty() && !project.traffic.isOn()) {
                m_session.setWorkspace(Workspace::Twin);
                const auto showAll = [this] { m_viewport.openOn(m_model.places(false)); };
                const auto showSoon = [this, showAll] { QTimer::singleShot(0, this, showAll); };
                if (m_model.isBusy())
                    connect(&m_model, &SurveyModel::changed, this, showSoon, Qt::SingleShotConnection);
                else
                    showAll();
            }
        },
        Qt::QueuedConnection);
}

void TwinWorkspace::addCommands(FileFlow &files, QWidget &window)
{
    const auto add = [this, &window](const char *name, const QString &text, const QList<QKeySequence> &keys,
                                     const std::function<void()> &run, const char *icon = "") {
        m_commands.add(
            name, text, keys,
            [this, &window, run] {
                m_session.setWorkspace(Workspace::Twin);
                if (m_model.catchUp(window))
                    run();
            },
            icon);
    };
    add(
        "twin.import", tr("&Import Survey Data…"), {Qt::CTRL | Qt::Key_I},
        [this, &files, &window] { importSurveyFiles(m_model, files, window); }, "import");
    add("twin.paste", tr("&Paste Survey Data…"), {}, [this, &window] { pasteIntoSurvey(m_model, window); });
    add("twin.copy", tr("Copy Survey Rows"), {},
        [this] { QGuiApplication::clipboard()->setText(m_panel->table().selectedText()); });
    add("twin.photo", tr("Add an &Orthophoto…"), {},
        [this, &files, &window] { addOrthophoto(m_model, files, window); });
    add("twin.cloud", tr("Add a Point &Cloud…"), {},
        [this, &files, &window] { addPointCloud(m_model, files, window); });
    add("twin.system", tr("Choose the Coordinate System…"), {}, [this, &window] { chooseSystem(window); });
    add(
        "twin.settings", tr("&Tolerances"), {},
        [this] {
            if (m_session.tryTrafficEdit(tr("Add a survey"), authoring::addSurvey))
                m_session.selection().set({authoring::refTo(surveyElement(m_session.project()))});
        },
        "parameters");
    add("twin.apply", tr("&Apply the Fit"), {}, [this] { applyFit(); }, "fit");
    add("twin.georeference", tr("&Georeference from the Points"), {}, [this] { georeference(); });
    add(
        "twin.export", tr("&Export the Report…"), {},
        [this, &files, &window] { exportSurveyReport(m_model, files, window); }, "report");
    m_commands["twin.import"].setIconText(tr("Import"));
    m_commands["twin.export"].setIconText(tr("Report"));
}

void TwinWorkspace::addTools()
{
    const auto add = [this](const char *name, const QString &text, Qt::Key key, Tool &tool,
                            const char *icon) {
        m_commands.addChoice(
            "tool", name, text, {Qt::SHIFT | key},
            [this, name, &tool] {
                m_session.setWorkspace(Workspace::Twin);
                m_tools.activate(tool);
                m_commands[name].setChecked(true);
                m_viewport.setFocus();
            },
            icon);
    };
    add("tool.point", tr("Point"), Qt::Key_P, m_point, "survey-point");
    add("tool.mark", tr("Mark"), Qt::Key_M, m_mark, "survey-mark");
    add("tool.tape", tr("Tape"), Qt::Key_T, m_tape, "measure");
}

/// After the roads' tools have had their turn.
void TwinWorkspace::followWorkspace()
{
    const bool isOwn =
        std::ranges::any_of(std::initializer_list<Tool *>{&m_select, &m_mark, &m_point, &m_tape},
                            [this](const Tool *tool) { return m_tools.isUsing(*tool); });
    if (m_model.isActive())
        m_tools.setSelectTool(&m_select);
    if (isOwn != m_model.isActive())
        m_tools.select();
    showMarks();
}

void TwinWorkspace::showMarks()
{
    if (!m_model.isActive()) {
        m_viewport.setSurvey({}, {});
        return;
    }
    m_viewport.setSurvey(
        [this](Pen &pen) {
            drawSurvey(pen, m_viewport.camera(), m_model.analysis(), m_model.selection(),
                       m_model.exaggeration());
        },
        [this] { return m_model.places(!m_model.places(true).empty()); });
}

void TwinWorkspace::addRow(SurveyList list)
{
    if (!m_model.catchUp(*m_viewport.window()))
        return;
    const Vec2 middle = m_viewport.camera().target.xy();
    const twin::Analysis &analysis = m_model.analysis();
    if (list == SurveyList::Points) {
        addSurveyPoint(m_model, middle);
    } else if (list == SurveyList::MapMarks) {
        addSurveyMark(m_model, {authoring::freeSurveyId(m_model.survey(), "L"), middle});
    } else {
        const std::string from = !analysis.tapes.empty()    ? analysis.tapes.back().tape.from
                                 : !analysis.points.empty() ? analysis.points.front().point.id
                                                            : "P1";
        addSurveyTape(m_model, {from, authoring::freeSurveyId(m_model.survey(), "L"), 1.0});
    }
    m_panel->table().editSelected();
}

void TwinWorkspace::applyFit()
{
    const QString road = toQt(m_session.project().roadFile.filename().string());
    bool isWanted = false;
    const auto correction = [&](const Project &project) {
        const Georeference corrected =
            twin::corrected(m_model.survey(), m_model.analysis(), m_model.frames());
        QStringList drawbacks;
        const auto compare = [&, survey = m_model.survey(), before = m_model.analysis(),
                              network = project.network](const ReportProgress &progress) {
            drawbacks = drawbacksOf(before, twin::analyse(survey, *network, {corrected, {}}));
            progress(1.0);
        };
        const EditWatch watch(m_session);
        if (!doOrAwait(m_model.isLarge(), tr("Apply the fit"), *m_viewport.window(), compare))
            return authoring::Change();
        watch.requireNone();
        isWanted = drawbacks.isEmpty()
                   || confirm(tr("Apply the fit to %1, although other data gets worse?").arg(road), drawbacks,
                              tr("Apply"));
        return isWanted ? authoring::setGeoreference(project, corrected) : authoring::Change();
    };
    if (m_session.tryEdit(tr("Apply the fit"), correction) && isWanted)
        emit m_session.remarked(
            tr("Corrected the georeference in %1, which saving will write. Its roads keep their coordinates.")
                .arg(road));
}

void TwinWorkspace::georeference()
{
    const MapProjection &map = m_model.frames().map();
    if (map.isUsable()
        && !confirm(tr("Replace the map's georeference?"), {toQt(map.georeference().system).left(300)},
                    tr("Replace")))
        return;
    const QString name = tr("Georeference the map");
    std::optional<twin::Anchoring> anchoring;
    const auto fromPoints = [&](const Project &project) {
        Georeference found;
        const auto fit = [&, survey = m_model.survey(),
                          network = project.network](const ReportProgress &progress) {
            const auto result = twin::georeferenceFrom(survey, *network);
            progress(1.0);
            std::tie(found, anchoring) = result;
        };
        const EditWatch watch(m_session);
        doOrAwait(m_model.isLarge(), name, *m_viewport.window(), fit);
        watch.requireNone();
        return anchoring ? authoring::setGeoreference(project, found) : authoring::Change();
    };
    if (!m_session.tryEdit(name, fromPoints) || !anchoring || !m_model.catchUp(*m_viewport.window()))
        return;
    emit m_model.pointedAt(m_model.places(false));
    if (anchoring == twin::Anchoring::Middle)
        report(tr("The points now lie over the middle of the map"),
               {tr("That is only a start. Select a point, click with the Mark tool where the map shows it, "
                   "do so for three or more, and apply the fit.")});
    else
        emit m_session.remarked(anchoring == twin::Anchoring::Marks
                                    ? tr("The map is georeferenced so that the marks fall on their points")
                                    : tr("The map is in the points' own system, and now says so"));
}

void TwinWorkspace::chooseSystem(QWidget &window)
{
    const std::vector<ElementRef> parts = surveyPartsIn(m_session);
    const xml::Element element =
        parts.empty() ? xml::Element() : authoring::findInSurvey(m_session.project(), parts.front());
    if (!element.attribute("system")) {
        emit m_session.refused(
            tr("First select a file's points, the orthophoto or the cloud in the outline."));
        return;
    }
    if (const std::optional<std::string> system =
            SystemPicker::ask(&window, tr("Coordinate System"), m_model.vicinity().geodeticMiddle(),
                              std::string(element.value("system"))))
        m_session.tryEdit(tr("Change the coordinate system"), [&](const Project &project) {
            return authoring::setSurveyValue(project, parts.front(), "system", *system);
        });
}

} // namespace twinlane
