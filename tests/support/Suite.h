#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <string>

namespace twinlane::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char *name, TestFactory factory) noexcept;

/// Defining one of these in a file adds the class to its test program.
template <class Test>
bool registered() noexcept
{
    return registerTest(Test::staticMetaObject.className(),
                        []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
}

/// Runs the class that the first argument names, or else all. Further arguments are Qt Test's.
int runTests(QStringList arguments);

} // namespace twinlane::test

namespace QTest {

template <>
inline char *toString(const std::string &text)
{
    return qstrdup(text.c_str());
}

} // namespace QTest

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QString("got %1, expected %2")                                                       \
                            .arg(double(actual), 0, 'g', 12)                                                 \
                            .arg(double(expected), 0, 'g', 12)))
