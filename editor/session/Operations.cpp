#include "editor/session/Operations.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Clipboard.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Removal.h"
#include "core/authoring/Renaming.h"
#include "editor/inspector/Labels.h"
#include "editor/session/Questions.h"
#include "viewer/look/Words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace twinlane {

namespace {

using xml::Element;

constexpr auto clipType = "application/x-twinlane-clip+json";

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(Operations)
};

std::vector<Element> elementsOf(const Project &project, const std::vector<ElementRef> &refs)
{
    std::vector<Element> elements;
    for (const ElementRef &ref : refs) {
        if (const Element element = authoring::find(project, ref))
            elements.push_back(element);
    }
    return elements;
}

QString titleOfAll(const Project &project, const std::vector<Element> &elements)
{
    return elements.size() == 1 ? titleOf(authoring::Names(project), elements.front())
                                : Texts::tr("%1 things").arg(elements.size());
}

QByteArray encoded(const authoring::Clip &clip)
{
    QJsonObject files;
    for (const auto &[path, document] : clip.documents)
        files[toQt(path.string())] =
            QString::fromLatin1(QByteArray::fromStdString(document.bytes()).toBase64());
    QJsonArray elements;
    for (const ElementRef &element : clip.elements)
        elements.append(QJsonObject{{"file", toQt(element.file)}, {"path", toQt(element.path)}});
    return QJsonDocument(
               {{"scenario", toQt(clip.scenarioFile.string())}, {"files", files}, {"elements", elements}})
        .toJson(QJsonDocument::Compact);
}

/// Throws Refusal.
authoring::Clip decoded(const QByteArray &bytes)
{
    const QJsonObject object = QJsonDocument::fromJson(bytes).object();
    authoring::Clip clip{.scenarioFile = object["scenario"].toString().toStdString()};
    const QJsonObject files = object["files"].toObject();
    for (auto file = files.begin(); file != files.end(); ++file)
        clip.documents.put(
            {QByteArray::fromBase64(file->toString().toLatin1()).toStdString(), file.key().toStdString()});
    for (const auto &element : object["elements"].toArray()) {
        const QJsonObject ref = element.toObject();
        clip.elements.push_back({ref["file"].toString().toStdString(), ref["path"].toString().toStdString()});
    }
    return clip;
}

void pasteClip(Session &session, const QString &step, bool selects,
               const std::function<authoring::Clip()> &clip, const ElementRef &anchor)
{
    QStringList remarks;
    bool isWhole = true;
    perform(session, step, selects, [&](const Project &project) {
        const authoring::Pasting pasting =
            authoring::paste(project, clip(), authoring::find(project, anchor));
        for (const Problem &remark : pasting.remarks.list()) {
            remarks.append(Words::of(remark));
            isWhole = isWhole && (remark.code() == "paste.along" || remark.code() == "paste.entry");
        }
        return pasting.addition;
    });
    if (!isWhole)
        report(Texts::tr("The copy is not quite its original"), remarks);
    else if (!remarks.isEmpty())
        emit session.remarked(Texts::tr("Pasted: %1.").arg(remarks.join("; ")));
}

/// The stop trigger's row in the outline stands for the whole storyboard.
std::vector<Element> meantBy(const Element &element)
{
    if (element.name() != "Storyboard")
        return {element};
    const Element trigger = element.child("StopTrigger");
    return authoring::canRemove(trigger) ? std::vector{trigger} : trigger.children();
}

} // namespace

Element homeOf(const Project &project)
{
    const Element root = project.documents.root(!project.scenarioFile.empty()     ? project.scenarioFile
                                                : !project.experimentFile.empty() ? project.experimentFile
                                                : !project.roadFile.empty()       ? project.roadFile
                                                                                  : project.mainFile);
    return root.child("Catalog") ? root.child("Catalog") : root;
}

void perform(Session &session, const QString &name, bool selects,
             const std::function<authoring::Addition(const Project &)> &author)
{
    authoring::Addition addition;
    const bool isDone = session.tryEdit(name, [&](const Project &project) {
        addition = author(project);
        return addition.change;
    });
    if (isDone && selects && !addition.added.empty())
        session.selection().set(addition.added);
}

void remarkOnCatalogs(Session &session, const authoring::Change &change, const Path &file)
{
    QStringList names;
    for (const auto &[path, edit] : change.edits) {
        if (path != file && !file.empty() && session.project().documents.root(path).child("Catalog"))
            names.append(toQt(path.filename().string()));
    }
    if (!names.isEmpty())
        emit session.remarked(
            Texts::tr("This also changed %1, which other scenarios may use.").arg(names.join(", ")));
}

void askForName(Session &session, const QString &step, const std::string &suggestion,
                const std::function<authoring::Change(const std::string &)> &author)
{
    askUntilTaken(step, toQt(suggestion),
                  [&](const QString &name) { session.edit(step, author(name.toStdString())); });
}

void renameElement(Session &session, const ElementRef &element)
{
    const Element declaration = authoring::find(session.project(), element);
    const std::string old(authoring::Names(session.project()).nameOf(declaration));
    authoring::Change change;
    askForName(session, Texts::tr("Rename %1").arg(toQt(old)), old, [&](const std::string &name) {
        change = authoring::rename(session.project(), declaration, name);
        return change;
    });
    remarkOnCatalogs(session, change, element.file);
}

std::vector<ElementRef> removableIn(Session &session)
{
    std::vector<ElementRef> removable;
    for (const Element &selected : elementsOf(session.project(), session.selection().elements())) {
        for (const Element &element : meantBy(selected)) {
            if (authoring::canRemove(element))
                removable.push_back(authoring::refTo(element));
        }
    }
    return removable;
}

void deleteElements(Session &session, const std::vector<ElementRef> &elements)
{
    const Project project = session.project(); // The copy keeps the elements valid.
    const std::vector<Element> doomed = elementsOf(project, elements);
    const QString what = titleOfAll(project, doomed);
    const authoring::Removal removal = authoring::removeElements(project, session.startWorld(), doomed);
    const bool reachesFurther = !removal.dependants.empty() || !removal.detached.empty();
    if (reachesFurther && !confirmRemoval(project, what, removal))
        return;
    if (!session.tryEdit(Texts::tr("Delete %1").arg(what), [&](const Project &) { return removal.change; }))
        return;
    if (!removal.dependants.empty())
        emit session.remarked(
            Texts::tr("Deleted %1 and what depended on it. Ctrl+Z brings all back.").arg(what));
    else if (!removal.emptied.empty())
        emit session.remarked(Texts::tr("Deleted %1, and with it %2, which cannot be empty.")
                                  .arg(what, titleOfAll(project, removal.emptied)));
}

std::vector<ElementRef> copyableIn(Session &session)
{
    std::vector<ElementRef> copyable;
    for (const Element &selected : elementsOf(session.project(), session.selection().elements())) {
        const Element element = authoring::canCopy(selected) ? selected : authoring::partAround(selected);
        if (authoring::canCopy(element))
            copyable.push_back(authoring::refTo(element));
    }
    return copyable;
}

void copyElements(Session &session, const std::vector<ElementRef> &elements)
{
    const std::vector<Element> copied = elementsOf(session.project(), elements);
    QStringList sources;
    for (const Element &element : copied)
        sources.append(toQt(element.source()));
    auto *data = new QMimeData;
    data->setText(sources.join('\n'));
    data->setData(clipType, encoded(authoring::copy(session.project(), copied)));
    QGuiApplication::clipboard()->setMimeData(data);
    emit session.remarked(Texts::tr("Copied %1").arg(titleOfAll(session.project(), copied)));
}

bool canPaste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(clipType);
}

void pasteElements(Session &session)
{
    if (!canPaste()) {
        emit session.refused(Texts::tr("The clipboard holds nothing that was copied from a scenario."));
        return;
    }
    const auto prepare = [&session](const Project &project) {
        if (!authoring::isOpenScenario(homeOf(project)))
            session.ensureScenario();
        return authoring::Change();
    };
    if (!session.tryEdit({}, prepare))
        return;
    const std::vector<Element> selected = elementsOf(session.project(), session.selection().elements());
    const bool isInScenario = !selected.empty() && authoring::isOpenScenario(selected.back());
    pasteClip(
        session, Texts::tr("Paste"), true,
        [] { return decoded(QGuiApplication::clipboard()->mimeData()->data(clipType)); },
        authoring::refTo(isInScenario ? selected.back() : homeOf(session.project())));
}

void duplicateElements(Session &session, const std::vector<ElementRef> &elements, bool selects)
{
    const std::vector<Element> originals = elementsOf(session.project(), elements);
    if (!originals.empty())
        pasteClip(
            session, Texts::tr("Duplicate %1").arg(titleOfAll(session.project(), originals)), selects,
            [&] { return authoring::copy(session.project(), originals); }, elements.back());
}

} // namespace twinlane
