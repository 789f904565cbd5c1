#include "tests/support/Suite.h"

#include <map>

namespace twinlane::test {

namespace {

std::map<QString, TestFactory> &factories()
{
    static std::map<QString, TestFactory> all;
    return all;
}

} // namespace

bool registerTest(const char *name, TestFactory factory) noexcept
{
    return factories().emplace(QString(name).section("::", -1), factory).second;
}

int runTests(QStringList arguments)
{
    // Property tests are seeded, so that a failure is the same on every machine. RC_PARAMS overrides it.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=200");
    const QString wanted =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !factories().contains(wanted))
        qFatal("There is no test class %s.", qPrintable(wanted));
    int failures = 0;
    for (const auto &[name, factory] : factories()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace twinlane::test
