#include "editor/session/Opener.h"

#include "core/archive/Recordings.h"
#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Files.h"
#include "core/authoring/ProfileParts.h"
#include "core/authoring/Templates.h"
#include "core/authoring/Values.h"
#include "core/base/Overloaded.h"
#include "core/study/Definition.h"
#include "core/xml/ElementPath.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QPointer>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

/// Under a path that exists nowhere, so that nothing on the disk is mistaken for part of it.
xml::Document builtIn(const QString &resource)
{
    QFile file(resource);
    return {file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string(),
            Path("/built-in") / QFileInfo(resource).fileName().toStdString()};
}

Path addBuiltIn(OpenRequest &request, const QString &resource)
{
    const xml::Document document = builtIn(resource);
    Path path = document.path();
    request.documents.put(document);
    request.storage.markHomeless(path);
    return path;
}

/// A parameter distribution gets a project file around it, which is not on the disk yet.
OpenedProject projectFrom(OpenRequest request)
{
    const Path file = study::projectAround(request.file, request.documents);
    if (file != request.file)
        request.storage.markHomeless(file);
    return {authoring::loadForEditing(file, std::move(request.documents)), request.storage,
            request.omissions};
}

/// None of its files is the one on the disk that may have the same path.
OpenedProject projectFrom(const Path &recording, const Store &store,
                          const std::function<void(const Problem &)> &onDamage)
{
    OpenedRecording whole = openRecording(recording, store, onDamage);
    OpenedProject opened{
        .project = std::move(whole.project), .recording = recording, .recorded = std::move(whole.history)};
    for (const auto &[path, document] : opened.project.documents)
        opened.storage.markHomeless(path);
    return opened;
}

} // namespace

OpenRequest OpenRequest::forFile(const QString &path)
{
    return {resolveReference(std::filesystem::current_path() / "", QFile::encodeName(path).toStdString())};
}

OpenRequest OpenRequest::forExample(const QString &name)
{
    OpenRequest request;
    for (const QFileInfo &file :
         QDir(":/examples/" + name).entryInfoList({"*.twinlane", "*.xosc", "*.xodr", "*.xml"})) {
        const Path path = addBuiltIn(request, file.filePath());
        if (path.extension() == ".twinlane")
            request.file = path;
    }
    return request;
}

OpenRequest OpenRequest::forNewScenario(const QString &road, const QString &pattern, int minorVersion)
{
    OpenRequest request;
    const Path roadFile = road.startsWith(':') ? addBuiltIn(request, road) : forFile(road).file;
    const QString name = pattern.isEmpty() ? Session::tr("untitled") : QFileInfo(pattern).baseName();
    const std::string date = QDateTime::currentDateTime().toString(Qt::ISODate).toStdString();
    request.file = roadFile.parent_path() / (name.toStdString() + ".xosc");
    request.documents.put(
        pattern.isEmpty()
            ? authoring::newScenario(request.file, roadFile, date, minorVersion)
            : authoring::fromTemplate(builtIn(pattern), request.file, roadFile, date, minorVersion));
    request.storage.markHomeless(request.file);
    return request;
}

Opener::Opener(Store store) : m_store(std::move(store))
{
    connect(&m_loading, &QFutureWatcherBase::finished, this, &Opener::report);
    connect(&m_loading, &QFutureWatcherBase::progressValueChanged, this, &Opener::progressed);
}

void Opener::open(OpenRequest request)
{
    start(std::move(request), [](OpenRequest &, const import::Progress &) {});
}

void Opener::open(const Path &source, std::function<OpenRequest()> make)
{
    start({source},
          [make = std::move(make)](OpenRequest &request, const import::Progress &) { request = make(); });
}

void Opener::openMap(const QString &name, std::function<import::ImportedMap(const import::Progress &)> make)
{
    start({Path("/built-in") / (name.toStdString() + ".xodr")},
          [make = std::move(make)](OpenRequest &request, const import::Progress &progress) {
              import::ImportedMap map = make(progress);
              request.documents.put({std::move(map.text), request.file});
              request.storage.markHomeless(request.file);
              request.omissions = std::move(map.omissions);
          });
}

void Opener::openWith(OpenRequest request, const MissingFile &missing, const Path &found)
{
    start(std::move(request), [missing, found](OpenRequest &mended, const import::Progress &) {
        const xml::Element root = mended.documents.open(missing.problem().where.file).root();
        mended.storage.remember(mended.documents);
        const xml::Element reference = xml::followPath(root, missing.elementPath).element;
        const std::string path = referenceTo(found, root.file());
        authoring::apply(missing.attribute.empty() ? authoring::setSpot({reference}, path)
                                                   : authoring::setValue(reference, missing.attribute, path),
                         mended.documents);
    });
}

void Opener::cancel()
{
    m_loading.cancel();
    setBusy(false);
}

void Opener::start(OpenRequest request, std::function<void(OpenRequest &, const import::Progress &)> prepare)
{
    m_loading.cancel();
    setBusy(true);
    const auto onDamage = [self = QPointer(this)](const Problem &problem) {
        QMetaObject::invokeMethod(
            qApp,
            [self, problem] {
                if (self)
                    emit self->damageFound(problem);
            },
            Qt::QueuedConnection);
    };
    m_loading.setFuture(QtConcurrent::run([request = std::move(request), prepare = std::move(prepare),
                                           store = m_store,
                                           onDamage](QPromise<std::pair<OpenRequest, Result>> &promise) {
        std::pair<OpenRequest, Result> outcome{request, OpenedProject()};
        auto &[tried, result] = outcome;
        try {
            promise.setProgressRange(0, 100);
            prepare(tried, [&promise](double share) {
                if (promise.isCanceled())
                    throw Refusal(Message("file.cancelled", "it was cancelled"), {});
                promise.setProgressValue(static_cast<int>(share * 100));
            });
            result = isRecording(tried.file) ? projectFrom(tried.file, store, onDamage) : projectFrom(tried);
            std::ignore =
                std::get<OpenedProject>(result).project.network->index(); // The views need it at once.
        } catch (const MissingFile &missing) {
            result = isRecording(tried.file) ? Result(Refusal(missing.problem())) : Result(missing);
        } catch (const Refusal &refusal) {
            result = refusal;
        } catch (const std::bad_alloc &) {
            result = Refusal(Message("file.memory", "there is not enough memory to open the file"),
                             {tried.file.string()});
        }
        promise.addResult(std::move(outcome));
    }));
}

void Opener::setBusy(bool busy)
{
    m_isBusy = busy;
    emit busyChanged(busy);
}

void Opener::report()
{
    if (m_loading.isCanceled())
        return;
    const std::pair<OpenRequest, Result> outcome = m_loading.future().takeResult();
    setBusy(false);
    std::visit(Overloaded{[this](const OpenedProject &opened) { emit loaded(opened); },
                          [&](const MissingFile &missing) { emit fileMissing(outcome.first, missing); },
                          [this](const Refusal &refusal) { emit refused(refusal.problem()); }},
               outcome.second);
}

} // namespace twinlane
