#include "editor/shell/Language.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace twinlane {

namespace {

constexpr auto languageKey = "window/language";

struct Language {
    Q_DECLARE_TR_FUNCTIONS(Language)
};

void install(const QLocale &locale, const QString &catalog, const QString &folder)
{
    auto *translator = new QTranslator(qApp);
    if (translator->load(locale, catalog, "_", folder))
        QApplication::installTranslator(translator);
}

} // namespace

void applyLanguage(const QString &code)
{
    if (const QString chosen = code.isEmpty() ? QSettings().value(languageKey).toString() : code;
        !chosen.isEmpty())
        QLocale::setDefault(QLocale(chosen));
    // English has no catalog, and must not fall through to the user's second language.
    for (const QString &wish : QLocale().uiLanguages()) {
        if (languageCodes().contains(wish.section('-', 0, 0))) {
            install(QLocale(wish), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            install(QLocale(wish), "twinlane", ":/translations");
            return;
        }
    }
}

QStringList languageCodes()
{
    return {"en", "de", "fi"};
}

void fillLanguageMenu(QMenu &menu)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &[code, title] : {std::pair(QString(), Language::tr("As the System")),
                                      {"en", "English"},
                                      {"de", Language::tr("%1 (model-translated)").arg("Deutsch")},
                                      {"fi", Language::tr("%1 (model-translated)").arg("Suomi")}}) {
        QAction *action = menu.addAction(title, &menu, [chosen = code] {
            QSettings().setValue(languageKey, chosen);
            QMessageBox::information(QApplication::activeWindow(), Language::tr("Language"),
                                     Language::tr("The language changes when Twinlane is next started."));
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(languageKey).toString() == code);
        group->addAction(action);
    }
}

} // namespace twinlane
