#include "editor/study/StudyWords.h"

#include "core/base/Text.h"
#include "editor/inspector/Labels.h"
#include "editor/live/RobotForm.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

QString StudyWords::column(const study::Plan &plan, const std::string &name)
{
    const std::map<std::string_view, QString> titles{{"run", tr("Run")},
                                                     {"arm", tr("Arm")},
                                                     {"seed", tr("Seed")},
                                                     {"verdict", tr("Verdict")},
                                                     {"reason", tr("Reason")},
                                                     {"end_time", tr("End, in s")},
                                                     {"collisions", tr("Collisions")},
                                                     {"impact_speed", tr("Impact speed, in m/s")},
                                                     {"min_ttc", tr("Least TTC, in s")},
                                                     {"max_deceleration", tr("Deceleration, in m/s²")}};
    if (name.starts_with(study::variablePrefix))
        return tr("Variable %1").arg(toQt(name.substr(study::variablePrefix.size())));
    if (const auto found = titles.find(name); found != titles.end())
        return found->second;
    return inUnit(knob(name), plan.knob(name) ? plan.knob(name)->unit() : std::string_view());
}

QString StudyWords::knob(const std::string &name)
{
    QString whole = toQt(name);
    if (!whole.contains('/'))
        return whole;
    return tr("%1 of %2").arg(key(name), whole.count('/') == 1 ? tr("Traffic") : whole.section('/', 1, -2));
}

QString StudyWords::key(const std::string &name)
{
    const std::size_t slash = name.rfind('/');
    if (slash == std::string::npos)
        return toQt(name);
    const std::string last = name.substr(slash + 1);
    if (name.starts_with("Vehicle/"))
        return AgentWords::library(last);
    if (!name.starts_with("Robot/"))
        return labelOf(last);
    const std::size_t dot = last.find('.');
    return dot == std::string::npos ? robotLabelOf(last)
                                    : tr("%1: %2").arg(AgentWords::library(last.substr(0, dot)),
                                                       robotLabelOf(last.substr(dot + 1)));
}

QString StudyWords::inUnit(const QString &title, std::string_view unit)
{
    return unit.empty() ? title : tr("%1, in %2").arg(title, toQt(unit));
}

QString StudyWords::value(const std::string &column, const std::string &text)
{
    if (const auto *const verdict = std::ranges::find(study::verdictNames, text);
        column == "verdict" && verdict != study::verdictNames.end())
        return of(static_cast<study::Verdict>(verdict - study::verdictNames.begin()));
    const std::optional<double> number =
        column == "arm" || column == "seed" ? std::nullopt : parseFinite(text);
    return number ? Words::number(*number, 4) : toQt(text);
}

QString StudyWords::reason(const study::Plan &plan, const study::Result &result)
{
    const study::Criterion *missed =
        result.status == study::Result::Status::Done ? failedCriterion(plan, result) : nullptr;
    if (!missed)
        return toQt(result.reason);
    study::Criterion worded = *missed;
    worded.measure = (column(plan, missed->measure) + ':').toStdString();
    worded.value = value(missed->measure, missed->value).toStdString();
    return tr("missed %1").arg(toQt(textOf(worded)));
}

QString StudyWords::of(study::Verdict verdict)
{
    return std::array{tr("pass"), tr("fail"), tr("error"), tr("excluded")}.at(
        static_cast<std::size_t>(verdict));
}

QString StudyWords::of(study::Factor::Kind kind)
{
    return std::array{tr("Range"),      tr("List"),    tr("Table"),         tr("Uniform"),  tr("Normal"),
                      tr("Log-normal"), tr("Poisson"), tr("Weighted list"), tr("Histogram")}
        .at(static_cast<std::size_t>(kind));
}

QString StudyWords::failures(std::uint64_t failed, std::uint64_t judged)
{
    const auto rate = study::Rate::of(failed, judged);
    const auto percent = [](double share) { return Words::number(100 * share, share < 0.1 ? 1 : 0); };
    return tr("%1 of %2 fail: %3% (%4% to %5%)")
        .arg(QString::number(failed), QString::number(judged), percent(rate.share), percent(rate.low),
             percent(rate.high));
}

QColor StudyWords::colorOf(study::Verdict verdict)
{
    return std::array<QRgb, 4>{0x5a9cdc, 0xf06e3c, 0xc879e8, 0x8b94a3}.at(static_cast<std::size_t>(verdict));
}

} // namespace twinlane
