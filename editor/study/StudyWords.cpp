#include "editor/study/StudyWords.h"

#include "viewer/look/Words.h"

namespace twinlane {

QString StudyWords::column(const std::string &name)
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
    const auto found = titles.find(name);
    return found == titles.end() ? knob(name) : found->second;
}

QString StudyWords::knob(const std::string &name)
{
    QString whole = toQt(name);
    if (!whole.contains('/'))
        return whole;
    return tr("%1 of %2")
        .arg(whole.section('/', -1),
             whole.count('/') == 1 ? whole.section('/', 0, 0) : whole.section('/', 1, -2));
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
