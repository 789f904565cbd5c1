#include "viewer/look/Words.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace twinlane {

namespace {

QString localised(const std::string &number)
{
    return toQt(number).replace('.', QLocale().decimalPoint()).replace('-', u'−');
}

/// Core writes numbers with a point. Only those with a unit get the user's separator, since any other may be
/// a name, a version or a quotation from a file.
Problem withLocalMeasures(Problem problem)
{
    static const QRegularExpression measure(R"(^(-?\d+\.\d+|%\d) ?(°|(mm|cm|m|km|s|kg)\b))");
    static const QRegularExpression number(R"(^-?\d+\.\d+$)");
    const QString pattern = toQt(problem.message.text);
    for (std::size_t i = 0; i < problem.arguments.size(); ++i) {
        QString argument = toQt(problem.arguments[i]);
        const qsizetype slot = pattern.indexOf('%' + QString::number(i + 1));
        if (slot >= 0 && (argument.contains(number) ? pattern.mid(slot) : argument).contains(measure))
            problem.arguments[i] = argument.replace('.', QLocale().decimalPoint()).toStdString();
    }
    return problem;
}

} // namespace

QString Words::number(double value, int decimals)
{
    return localised(formatRounded(value, decimals));
}

QString Words::fixed(double value, int decimals)
{
    return localised(formatFixed(value, decimals));
}

QString Words::time(Time time, int decimals)
{
    return tr("%1 s").arg(fixed(toSeconds(time), decimals));
}

QString Words::speed(double metresPerSecond)
{
    return tr("%1 km/h").arg(number(metresPerSecond * 3.6, 0));
}

QString Words::of(AgentKind kind)
{
    const std::array names{tr("Car"),        tr("Van"),        tr("Truck"),  tr("Bus"),   tr("Motorbike"),
                           tr("Bicycle"),    tr("Trailer"),    tr("Tram"),   tr("Train"), tr("Robot"),
                           tr("Pedestrian"), tr("Wheelchair"), tr("Animal"), tr("Object")};
    return names.at(static_cast<std::size_t>(kind));
}

QString Words::of(StoryLevel level)
{
    const std::array names{tr("Storyboard"), tr("Story"), tr("Act"),   tr("Maneuver group"),
                           tr("Maneuver"),   tr("Event"), tr("Action")};
    return names.at(static_cast<std::size_t>(level));
}

QString Words::of(const Action &action)
{
    return std::visit(
        Overloaded{
            [](const Ignored &) { return tr("not simulated"); },
            [](const TeleportAction &) { return tr("teleport"); },
            [](const SpeedAction &) { return tr("speed"); },
            [](const SpeedProfileAction &) { return tr("speed profile"); },
            [](const DistanceAction &distance) {
                return distance.metric.type == DistanceType::Lateral ? tr("lateral distance")
                                                                     : tr("distance");
            },
            [](const SynchronizeAction &) { return tr("synchronize"); },
            [](const LaneChangeAction &) { return tr("lane change"); },
            [](const LaneOffsetAction &) { return tr("lane offset"); },
            [](const FollowTrajectoryAction &) { return tr("trajectory"); },
            [](const RouteAction &) { return tr("route"); },
            [](const ControllerAction &) { return tr("controller"); },
            [](const VisibilityAction &) { return tr("visibility"); },
            [](const AppearanceAction &) { return tr("appearance"); },
            [](const TrailerAction &) { return tr("trailer"); },
            [](const PresenceAction &presence) { return presence.position ? tr("add") : tr("delete"); },
            [](const VariableAction &) { return tr("variable"); },
            [](const EnvironmentAction &) { return tr("environment"); },
            [](const SignalStateAction &) { return tr("signal"); },
            [](const SignalPhaseAction &) { return tr("signal phase"); },
            [](const TrafficAction &) { return tr("traffic"); },
        },
        action);
}

QString Words::of(const Problem &problem)
{
    QString text = toQt(withLocalMeasures(problem).textFrom(
        QCoreApplication::translate(problem.message.code, problem.message.text).toStdString()));
    // A message that begins with the user's own word keeps its spelling.
    if (!std::string_view(problem.message.text).starts_with('%'))
        text.replace(0, 1, text.left(1).toUpper());
    return text;
}

QString Words::sentence(const Problem &problem)
{
    const QString text = of(problem);
    return text.endsWith('?') ? text : text + '.';
}

QString Words::of(const SourceLocation &location)
{
    const QString name = QFileInfo(toQt(location.file)).fileName();
    return location.line > 0 ? name + ':' + QString::number(location.line) : name;
}

QString Words::asRichText(const QString &text)
{
    return "<span style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</span>";
}

} // namespace twinlane
