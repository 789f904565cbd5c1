#include "editor/shell/DocumentCommands.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Structure.h"
#include "editor/inspector/Labels.h"
#include "editor/inspector/Offers.h"
#include "editor/profiles/ProfileOperations.h"
#include "editor/roads/RoadOperations.h"
#include "editor/session/Operations.h"
#include "editor/twin/SurveyModel.h"
#include "viewer/look/Words.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenu>

namespace twinlane {

namespace {

using xml::Element;

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(DocumentCommands)
};

std::optional<ElementRef> renamableIn(Session &session)
{
    const std::vector<ElementRef> &selected = session.selection().elements();
    const Element element =
        selected.size() == 1 ? authoring::find(session.project(), selected.front()) : Element();
    return authoring::isOpenScenario(element) && authoring::Names::kindOf(element) != xml::Reference::None
               ? std::optional(selected.front())
               : std::nullopt;
}

/// The file is written at once, since a scenario finds its catalogs on the disk.
void createCatalog(Session &session, QWidget &window, const std::string &kind)
{
    const Element root = session.project().documents.root(session.project().scenarioFile);
    if (!root || session.storage().isHomeless(root.file())) {
        emit session.refused(Texts::tr("Save the scenario first, so that it can name the catalog's folder."));
        return;
    }
    const std::string_view named =
        root.child("CatalogLocations").child(kind + "Catalog").child("Directory").value("path");
    QFileDialog dialog(&window, Texts::tr("New Catalog"),
                       toQt((resolveReference(root.file(), named) / (kind + "Catalog.xosc")).string()),
                       Texts::tr("Catalogs (*.xosc)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix("xosc");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Path path =
        Path(QFile::encodeName(dialog.selectedFiles().first()).toStdString()).lexically_normal();
    perform(session, Texts::tr("Add a catalog"), true, [&](const Project &project) {
        if (project.documents.canOpen(path))
            throw Refusal(Message("edit.catalog-exists", "there is a file '%1' already"), {path.string()},
                          {path.filename().string()});
        const authoring::Change location = authoring::nameCatalogFolder(root, kind, path.parent_path());
        writeFile(path, authoring::newCatalogText(
                            path.stem().string(), authoring::versionOf(root),
                            QDateTime::currentDateTime().toString(Qt::ISODate).toStdString()));
        const xml::Document catalog = xml::Document::load(path);
        Project with = project;
        with.documents.put(catalog);
        authoring::Addition first = authoring::addChild(with, catalog.root().child("Catalog"), {kind});
        first.change.add(location);
        return first;
    });
}

} // namespace

void addDocumentCommands(Commands &commands, Session &session, QWidget &window)
{
    commands.add("edit.cut", Texts::tr("Cu&t"), {QKeySequence::Cut}, [&session, &window] {
        if (hasRoadsInHand(session)) {
            if (copyRoads(session, window))
                deleteRoadSelection(session, window);
            return;
        }
        const std::vector<ElementRef> elements = copyableIn(session);
        copyElements(session, elements);
        deleteElements(session, elements);
    });
    commands.add("edit.copy", Texts::tr("&Copy"), {QKeySequence::Copy}, [&session, &commands, &window] {
        if (!surveyPartsIn(session).empty())
            commands["twin.copy"].trigger();
        else if (hasRoadsInHand(session))
            copyRoads(session, window);
        else
            copyElements(session, copyableIn(session));
    });
    commands.add("edit.paste", Texts::tr("&Paste"), {QKeySequence::Paste}, [&session, &commands] {
        if (session.workspace() == Workspace::Twin)
            commands["twin.paste"].trigger();
        else if (canPasteRoads())
            commands["roads.paste"].trigger();
        else
            pasteElements(session);
    });
    commands.add(
        "edit.duplicate", Texts::tr("Dup&licate"), {Qt::CTRL | Qt::Key_D},
        [&session, &commands] {
            if (hasRoadsInHand(session))
                commands["roads.duplicate"].trigger();
            else if (canDuplicateProfile(session))
                duplicateProfile(session);
            else
                duplicateElements(session, copyableIn(session), true);
        },
        "duplicate");
    commands.add(
        "edit.rename", Texts::tr("Re&name…"), {Qt::Key_F2},
        [&session] {
            if (const std::optional<ElementRef> element = renamableIn(session))
                renameElement(session, *element);
            else if (canRenameProfilePart(session))
                renameProfilePart(session);
        },
        "rename");
    auto *kinds = new QMenu(&window);
    Offers offers;
    for (const char *kind : {"Vehicle", "Pedestrian", "MiscObject", "Maneuver", "Route", "Trajectory",
                             "Controller", "Environment"})
        offers.push_back(
            {listLabelOf(kind), [&window, kind](Session &open) { createCatalog(open, window, kind); }});
    fill(*kinds, offers, session);
    QAction &catalog =
        commands.add("catalog.new", Texts::tr("New Catal&og"), {}, [kinds] { kinds->popup(QCursor::pos()); });
    catalog.setMenu(kinds);

    const auto enable = [&commands, &session] {
        const bool canCopy =
            surveyPartsIn(session).empty() && (hasRoadsInHand(session) || !copyableIn(session).empty());
        commands["edit.cut"].setEnabled(canCopy);
        commands["edit.copy"].setEnabled(canCopy || !surveyPartsIn(session).empty());
        commands["edit.duplicate"].setEnabled(canCopy || canDuplicateProfile(session));
        commands["edit.rename"].setEnabled(renamableIn(session) || canRenameProfilePart(session));
    };
    QObject::connect(&session.selection(), &Selection::changed, &window, enable);
    QObject::connect(&session, &Session::workspaceChanged, &window, enable);
    QObject::connect(&session, &Session::opened, &window, enable,
                     Qt::QueuedConnection); // After the window enables all.
}

} // namespace twinlane
