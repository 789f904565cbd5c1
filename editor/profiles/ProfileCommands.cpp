#include "editor/profiles/ProfileCommands.h"

#include "core/authoring/Profiles.h"
#include "core/openpass/BuiltIn.h"
#include "editor/inspector/Offers.h"
#include "editor/profiles/ProfileSelection.h"
#include "editor/profiles/ProfileWords.h"
#include "editor/shell/Exports.h"
#include "viewer/look/Words.h"

#include <QFile>
#include <QMenu>

namespace twinlane {

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(ProfileCommands)
};

void useCatalog(Session &session, const Path &catalog)
{
    if (session.tryTrafficEdit(
            Texts::tr("Use %1").arg(toQt(catalog.filename().string())),
            [&](const Project &project) { return authoring::nameProfiles(project, catalog); }))
        session.selection().set(
            {authoring::refTo(session.project().documents.root(session.project().profilesFile))});
}

/// Announces a Refusal.
void attempt(Session &session, const std::function<void()> &act)
{
    try {
        act();
    } catch (const Refusal &refusal) {
        emit session.refused(Words::of(refusal.problem()));
    }
}

/// Whole phrases, since languages differ in how they inflect and capitalise the noun.
QString nameForNew(const std::string &type)
{
    const QString ofLibrary = Texts::tr("New %1").arg(ProfileWords::type(type));
    const std::array names{Texts::tr("New agent"),
                           Texts::tr("New driver"),
                           Texts::tr("New vehicle"),
                           ofLibrary,
                           ofLibrary,
                           Texts::tr("New spawner"),
                           Texts::tr("New traffic group"),
                           Texts::tr("New traffic rules")};
    return names.at(static_cast<std::size_t>(openpass::ProfileName{type}.kind()));
}

void addProfile(Session &session, const std::string &type)
{
    const QString name = nameForNew(type);
    std::vector<ElementRef> added;
    const Session::Authoring author = [&](const Project &project) {
        const authoring::Addition addition = authoring::addProfile(project, type, name.toStdString());
        added = addition.added;
        return addition.change;
    };
    attempt(session, [&] {
        if (session.project().profiles)
            session.edit(name, author(session.project()));
        else
            session.editProfiles(name, author);
        session.selection().set(added);
    });
}

/// A static agent has its own system. The others share the blueprint, which becomes a file of the project.
void editSystem(Session &session)
{
    const Project &project = session.project();
    if (!project.profiles)
        useCatalog(session, session.newProfilesCatalog());
    if (!project.profiles)
        return;
    if (const xml::Element own = systemOf(project, profileOf(project, soleElementOf(session)))) {
        session.selection().set({authoring::refTo(own)});
        return;
    }
    if (project.blueprintFile.empty()) {
        const Path home = project.experimentFile.empty() ? project.profilesFile : project.experimentFile;
        session.addDocument({std::string(openpass::builtInBlueprintText()),
                             home.parent_path() / openpass::blueprintFileName});
    }
    session.selection().set(
        {authoring::refTo(project.documents.root(project.blueprintFile).child("system"))});
}

} // namespace

void addProfileCommands(Commands &commands, Session &session, FileFlow &files, QWidget &window)
{
    commands.add("profiles.start", Texts::tr("Start with the &Built-in Profiles"), {},
                 [&session] { useCatalog(session, session.newProfilesCatalog()); });
    commands.add("profiles.use", Texts::tr("&Use a Profiles Catalog…"), {}, [&session, &files] {
        if (const QString path = files.askForProfiles(); !path.isEmpty())
            useCatalog(session, Path(QFile::encodeName(path).toStdString()).lexically_normal());
    });
    commands.add("file.exportOpenPass", Texts::tr("&Export openPASS Output…"), {},
                 [&] { askToExportOpenPass(session, files, window); });
    commands.add(
        "profiles.blueprint", Texts::tr("Edit the S&ystem"), {},
        [&session, &commands] {
            attempt(session, [&] { editSystem(session); });
            commands["view.signalFlow"].trigger();
        },
        "system");

    auto *types = new QMenu(&window);
    Offers offers;
    for (const std::string &type : authoring::profileTypes())
        offers.push_back({ProfileWords::type(type), [type](Session &open) { addProfile(open, type); }});
    fill(*types, offers, session);
    commands
        .add(
            "profiles.new", Texts::tr("&New Profile"), {}, [types] { types->popup(QCursor::pos()); },
            "profile")
        .setMenu(types);

    const auto enable = [&commands, &session] {
        const Project &project = session.project();
        commands["profiles.start"].setEnabled(session.isOpen() && !project.profiles);
        commands["profiles.use"].setEnabled(session.isOpen() && project.experimentFile.empty()
                                            && project.mainFile != project.profilesFile);
    };
    QObject::connect(&session, &Session::projectChanged, &window, enable);
    QObject::connect(&session, &Session::opened, &window, enable,
                     Qt::QueuedConnection); // After the window enables all.
}

} // namespace twinlane
