#include "core/base/Text.h"
#include "editor/safety/Autosave.h"
#include "editor/shell/Language.h"
#include "editor/shell/Launch.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>

#include <csignal>
#include <iostream>

namespace {

using namespace twinlane;

struct Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

int refuse(const QString &reason)
{
    std::cerr << "twinlane: error: " << reason.toStdString() << '\n';
    return 2;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("twinlane");
    QApplication::setApplicationName("twinlane");
    QApplication::setApplicationDisplayName("Twinlane");
    QApplication::setApplicationVersion(TWINLANE_VERSION);
    QApplication::setDesktopFileName("twinlane");

    QCommandLineParser parser;
    parser.setApplicationDescription(Usage::tr("A scenario editor and visualizer."));
    parser.addPositionalArgument(
        "FILE", Usage::tr("A .twinlane, .xosc or .xodr file, or a .tlrec recording."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"traffic", Usage::tr("Fill the roads with N ambient vehicles."), "N"},
         {"pedestrians", Usage::tr("Add N ambient pedestrians."), "N"},
         {"seed", Usage::tr("The seed of the run's random numbers."), "N"},
         {"time", Usage::tr("Put the playhead at T seconds."), "T"},
         {"select", Usage::tr("Select this entity, ambient agent, story element or road."), "NAME"},
         {"workspace", Usage::tr("Start in this workspace: roads, scenario, profiles or twin."), "NAME"},
         {"language", Usage::tr("Use this language, whatever the settings say: en, de or fi."), "CODE"},
         {"size", Usage::tr("The window's size in pixels."), "WxH"},
         {"screenshot", Usage::tr("Save a picture of the window once it is ready, and exit."), "OUT.png"},
         {"viewport-only", Usage::tr("Make the picture of the viewport alone.")}});
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    parser.process(application); // Answers --help and --version.
    if (parser.isSet("language") && !languageCodes().contains(parser.value("language")))
        return refuse(Usage::tr("--language wants en, de or fi, not '%1'").arg(parser.value("language")));
    applyLanguage(parser.value("language"));

    LaunchOptions options{parser.positionalArguments().value(0),
                          parseTypedNumber(parser.value("time").toStdString()), parser.value("select"),
                          parser.value("screenshot"), parser.isSet("viewport-only")};
    const QRegularExpressionMatch size =
        QRegularExpression(R"(^([1-9]\d{2,3})x([1-9]\d{2,3})$)").match(parser.value("size"));
    if (parser.positionalArguments().size() > 1)
        return refuse(Usage::tr("only one file can be opened"));
    if (parser.isSet("time") && options.time.value_or(-1.0) < 0.0)
        return refuse(Usage::tr("--time wants a number of seconds, not '%1'").arg(parser.value("time")));
    if (parser.isSet("size") && !size.hasMatch())
        return refuse(Usage::tr("--size wants something like 1600x900, not '%1'").arg(parser.value("size")));
    if (const qsizetype index =
            QStringList{"roads", "scenario", "profiles", "twin"}.indexOf(parser.value("workspace").toLower());
        index >= 0)
        options.workspace = static_cast<Workspace>(index);
    else if (parser.isSet("workspace"))
        return refuse(Usage::tr("--workspace wants roads, scenario, profiles or twin, not '%1'")
                          .arg(parser.value("workspace")));
    if (options.viewportOnly && (options.screenshot.isEmpty() || options.file.isEmpty()))
        return refuse(Usage::tr("--viewport-only needs --screenshot and a file"));

    for (const auto &[option, element, attribute] : {std::array{"traffic", "Traffic", "vehicles"},
                                                     {"pedestrians", "Traffic", "pedestrians"},
                                                     {"seed", "Run", "seed"}}) {
        if (!parser.isSet(option))
            continue;
        const std::string text = parser.value(option).toStdString();
        const xml::Field &field = *projectSchema().kindNamed(element).field(attribute);
        if (field.check(text))
            return refuse(Usage::tr("--%1 wants a whole number from 0 to %2, not '%3'")
                              .arg(option, QString::number(field.max, 'f', 0), parser.value(option)));
        if (options.file.isEmpty())
            return refuse(Usage::tr("--%1 needs a file").arg(option));
        options.settings.push_back({element, attribute, text});
    }

    MainWindow window;
    if (options.screenshot.isEmpty())
        window.restoreLayout();
    if (size.hasMatch())
        window.resize(size.captured(1).toInt(), size.captured(2).toInt());
    window.show();
    std::ignore =
        std::signal(SIGXFSZ, SIG_IGN); // A limit on files' sizes is then a full disk, and not a crash.
    std::optional<Autosave> autosave;
    if (options.screenshot.isEmpty())
        autosave.emplace(window.session(), Autosave::usualFolder());
    const Path file = options.file.isEmpty() ? Path() : OpenRequest::forFile(options.file).file;
    if (!autosave || !autosave->offerRecovery(window.files().opener(), window, file))
        launch(window, options);
    return QApplication::exec();
}
