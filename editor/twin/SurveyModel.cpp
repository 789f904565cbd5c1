#include "editor/twin/SurveyModel.h"

#include "core/authoring/Surveys.h"
#include "core/base/Text.h"
#include "core/twin/Sheet.h"
#include "editor/inspector/Units.h"
#include "editor/session/Progress.h"

#include <QtConcurrentRun>

namespace twinlane {

SurveyModel::SurveyModel(Session &session) : m_session(session)
{
    connect(&session, &Session::projectChanged, this, &SurveyModel::refresh);
    connect(&session, &Session::workspaceChanged, this, &SurveyModel::refresh);
    connect(&m_work, &QFutureWatcherBase::finished, this, &SurveyModel::takeResult);
    connect(&session.selection(), &Selection::changed, this, [this] {
        m_selection.clear();
        for (const ElementRef &part : surveyPartsIn(m_session))
            m_selection.insert(part.path);
        if (isActive())
            emit lookChanged();
    });
}

bool SurveyModel::isLarge() const
{
    constexpr std::size_t largeBytes = 100'000; // They take about 20 ms.
    return m_element && m_element.source().size() >= largeBytes;
}

std::vector<Vec3> SurveyModel::places(bool onlySelected) const
{
    const auto counts = [&](const twin::Source &source) {
        return !onlySelected || m_selection.contains(source.path);
    };
    std::vector<Vec3> places;
    for (const twin::PointResult &point : m_analysis.points) {
        if (point.place && (counts(point.point.source) || counts(m_survey.sets[point.set].source))) {
            places.push_back(*point.place);
            for (const std::size_t tape : point.tapes)
                places.insert(places.end(), {m_analysis.tapes[tape].from, m_analysis.tapes[tape].to});
        }
    }
    for (const twin::MarkResult &mark : m_analysis.marks) {
        if (counts(mark.mark.source))
            places.push_back(mark.place);
    }
    for (const twin::TapeResult &tape : m_analysis.tapes) {
        if (tape.inMap && counts(tape.tape.source))
            places.insert(places.end(), {tape.from, tape.to});
    }
    return places;
}

bool SurveyModel::catchUp(QWidget &window) const
{
    return awaitUntil(tr("Analysing the survey…"), window, [this] { return !m_isWorking; });
}

void SurveyModel::setExaggeration(double factor)
{
    m_exaggeration = factor;
    emit lookChanged();
}

void SurveyModel::preview(const twin::Mark &mark)
{
    m_moved = mark;
    analyse();
}

void SurveyModel::endPreview()
{
    m_moved.reset();
    analyse();
}

bool SurveyModel::add(const QString &step, const twin::Survey &additions)
{
    return m_session.tryTrafficEdit(
        step, [&](const Project &project) { return authoring::addToSurvey(project, additions); });
}

void SurveyModel::refresh()
{
    const Project &project = m_session.project();
    const xml::Element element = surveyElement(project);
    if (!isActive() || (element == m_element && project.network == m_network))
        return;
    if (project.network != m_network)
        m_frames = framesOf(project);
    m_document = element ? std::optional(*project.documents.find(project.mainFile)) : std::nullopt;
    m_element = element;
    m_network = project.network;
    ++m_version;
    endPreview();
}

SurveyModel::Result SurveyModel::resultOf(const xml::Element &element, const MovedMark &moved,
                                          const RoadNetwork &network, const twin::Frames &frames)
{
    twin::Survey survey = readSurvey(element);
    if (moved)
        std::ranges::replace_if(
            survey.marks, [&](const twin::Mark &mark) { return mark.source.path == moved->source.path; },
            *moved);
    twin::Analysis analysis = twin::analyse(survey, network, frames);
    return {std::move(survey), std::move(analysis)};
}

void SurveyModel::analyse()
{
    if (!isLarge()) {
        m_isWorking = false;
        adopt(resultOf(m_element, m_moved, *m_network, m_frames), m_version);
        return;
    }
    m_isWorkOutdated = std::exchange(m_isWorking, true);
    if (m_isWorkOutdated)
        return;
    m_workVersion = m_version;
    // Frames serve one thread, so the work has its own. The document keeps the element alive.
    m_work.setFuture(QtConcurrent::run([document = m_document, element = m_element, moved = m_moved,
                                        network = m_network, roadFile = m_frames.roadFile()] {
        return resultOf(element, moved, *network, {network->map().georeference, roadFile});
    }));
}

void SurveyModel::takeResult()
{
    if (!m_isWorking || !m_work.isFinished())
        return;
    m_isWorking = false;
    Result result = m_work.future().takeResult();
    const std::size_t version = m_workVersion;
    if (m_isWorkOutdated)
        analyse();
    adopt(std::move(result), version);
}

void SurveyModel::adopt(Result result, std::size_t version)
{
    m_adoptedVersion = version;
    std::tie(m_survey, m_analysis) = std::move(result);
    emit changed();
}

std::vector<ElementRef> surveyPartsIn(Session &session)
{
    std::vector<ElementRef> parts;
    std::ranges::copy_if(session.selection().elements(), std::back_inserter(parts), authoring::isOfSurvey);
    return parts;
}

authoring::Change typeIntoSurvey(const Project &project, const ElementRef &element,
                                 std::string_view attribute, const QString &text)
{
    const xml::Field *field = projectSchema().fieldOf(authoring::findInSurvey(project, element), attribute);
    std::string value = text.trimmed().toStdString();
    if (field && field->type == xml::FieldType::Number && !value.empty()) {
        std::optional<double> number = numberIn(twin::plainNumber(value));
        number = number ? number : parseQuantity(text, xml::Quantity::Length);
        value = number ? formatRounded(*number, std::abs(*number) > 360.0 ? 6 : 11) : value;
    }
    return authoring::setSurveyValue(project, element, attribute, value);
}

} // namespace twinlane
