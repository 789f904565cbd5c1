#include "editor/shell/Launch.h"

#include "core/authoring/Traffic.h"
#include "core/history/Picking.h"
#include "editor/twin/TwinWorkspace.h"
#include "viewer/Subject.h"
#include "viewer/scene/Viewport.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QTimer>

#include <iostream>

namespace twinlane {

namespace {

constexpr int unusableInput = 2;

void fail(const Problem &problem)
{
    std::cerr << problem.toString() << '\n';
    QApplication::exit(unusableInput);
}

void applySettings(Session &session, const LaunchOptions &options)
{
    if (options.settings.empty())
        return;
    session.editTraffic(Session::tr("Apply the command line"), [&](const Project &project) {
        Project draft = project;
        for (const auto &[element, attribute, text] : options.settings)
            authoring::apply(authoring::setSetting(draft, element, attribute, text), draft.documents);
        return authoring::difference(project.documents, draft.documents);
    });
}

/// Returns false if the files have nothing of that name.
bool selectInFiles(Session &session, const LaunchOptions &options)
{
    const Project &project = session.project();
    const std::string name = options.select.toStdString();
    const auto story = std::ranges::find(project.scenario->elements, name, &StoryElement::name);
    if (const AgentId entity = project.scenario->findEntity(name))
        session.selection().set({(*project.scenario)[entity].origin.element});
    else if (story != project.scenario->elements.end())
        session.selection().set({story->origin.element});
    else if (const xml::Element road = project.documents.root(project.roadFile).child("road", "id", name))
        session.selection().set({authoring::refTo(road)});
    return !session.selection().elements().empty();
}

void reportUnknownName(const LaunchOptions &options)
{
    const Problem problem{
        Severity::Error,
        Message("usage.select",
                "no entity, story element or road is named '%1', nor any ambient agent at that time"),
        {options.file.toStdString()},
        {options.select.toStdString()}};
    if (options.screenshot.isEmpty())
        std::cerr << problem.toString() << '\n';
    else
        fail(problem);
}

/// An ambient agent exists only once the run has reached the playhead.
void selectAmbientAgent(MainWindow &window, const LaunchOptions &options)
{
    auto *wait = new QObject(&window);
    QObject::connect(&window.session().playback(), &Playback::historyChanged, wait, [&window, options, wait] {
        const Playback &playback = window.session().playback();
        const History &history = playback.history();
        if (playback.isStale() || history.chunks().empty()
            || (!history.outcome() && history.end() < playback.time()))
            return;
        playback.disconnect(wait);
        wait->deleteLater();
        const std::string name = options.select.toStdString();
        if (!sampleNamed(history, name, playback.time()).id) {
            reportUnknownName(options);
            return;
        }
        window.session().selection().set({subjectRef(Subject::Agent, name)});
        window.viewport().frameSelected();
    });
}

void showAsAsked(MainWindow &window, const LaunchOptions &options)
{
    Session &session = window.session();
    try {
        applySettings(session, options);
    } catch (const Refusal &refusal) {
        fail(refusal.problem());
        return;
    }
    session.setWorkspace(options.workspace.value_or(session.workspace()));
    session.playback().seek(fromSeconds(options.time.value_or(0.0)));
    if (options.select.isEmpty() || selectInFiles(session, options))
        return;
    if (session.project().traffic.isOn() || session.project().profiles)
        selectAmbientAgent(window, options);
    else
        reportUnknownName(options);
}

void saveScreenshot(MainWindow &window, const LaunchOptions &options)
{
    const QImage image = options.viewportOnly ? window.viewport().grabFramebuffer() : window.grab().toImage();
    const QByteArray suffix = QFileInfo(options.screenshot).suffix().toLower().toLatin1();
    QBuffer encoded;
    image.save(&encoded, QImageWriter::supportedImageFormats().contains(suffix) ? suffix.constData() : "png");
    try {
        if (encoded.data().isEmpty())
            throw Refusal(
                Message("window.no-picture", "nothing was drawn; the window needs a display with OpenGL"),
                {options.screenshot.toStdString()});
        writeFile(QFile::encodeName(options.screenshot).toStdString(), encoded.data().toStdString());
        QApplication::exit(0);
    } catch (const Refusal &refusal) {
        fail(refusal.problem());
    }
}

void shootWhenReady(MainWindow &window, const LaunchOptions &options)
{
    auto *poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&window, options, poll] {
        const bool isSceneReady = window.viewport().isSceneryReady() && !window.twin().layers().isBusy()
                                  && !window.twin().model().isBusy()
                                  && window.session().playback().history().outcome();
        if (!options.file.isEmpty() && !isSceneReady)
            return;
        poll->stop();
        // Give the layout and the first frame their turns.
        QTimer::singleShot(std::chrono::milliseconds(200), &window,
                           [&window, options] { saveScreenshot(window, options); });
    });
    poll->start(std::chrono::milliseconds(20));
}

} // namespace

void launch(MainWindow &window, const LaunchOptions &options)
{
    const bool isUnattended = !options.screenshot.isEmpty();
    if (isUnattended)
        shootWhenReady(window, options);
    if (options.file.isEmpty())
        return;

    QObject::connect(
        &window.session(), &Session::opened, &window, [&window, options] { showAsAsked(window, options); },
        Qt::SingleShotConnection);

    const Opener &opener = window.files().opener();
    if (isUnattended) { // In place of the dialogs, and of the list of recent files.
        opener.disconnect(&window.files());
        QObject::connect(&opener, &Opener::loaded, &window.session(), &Session::open);
        QObject::connect(&opener, &Opener::refused, fail);
        QObject::connect(&opener, &Opener::fileMissing,
                         [](const OpenRequest &, const MissingFile &missing) { fail(missing.problem()); });
    }
    window.files().open(options.file);
}

} // namespace twinlane
