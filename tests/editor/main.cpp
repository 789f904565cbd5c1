#include "tests/support/Suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("twinlane");
    const QTemporaryDir settings; // Not the user's own.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    return twinlane::test::runTests(QApplication::arguments());
}
