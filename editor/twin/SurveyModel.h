#pragma once

#include "core/twin/Vicinity.h"
#include "editor/session/Session.h"
#include "viewer/look/SurveyLook.h"

#include <QFutureWatcher>

namespace twinlane {

/// The project's survey and its analysis, for every view of them. It keeps up only in the Twin workspace.
/// A large survey is analysed in the background, and meanwhile both stay as they were.
class SurveyModel : public QObject
{
    Q_OBJECT

public:
    explicit SurveyModel(Session &session);

    [[nodiscard]] Session &session() const { return m_session; }
    [[nodiscard]] bool isActive() const { return m_session.workspace() == Workspace::Twin; }
    [[nodiscard]] bool isLarge() const;
    [[nodiscard]] bool isBusy() const { return m_isWorking; }
    /// Whether the two below are of the project as it is. A preview makes it busy, but leaves it current.
    [[nodiscard]] bool isCurrent() const { return m_adoptedVersion == m_version; }
    [[nodiscard]] const twin::Survey &survey() const { return m_survey; }
    [[nodiscard]] const twin::Analysis &analysis() const { return m_analysis; }
    [[nodiscard]] const twin::Frames &frames() const { return m_frames; }
    [[nodiscard]] twin::Vicinity vicinity() const { return {*m_network, m_frames}; }
    [[nodiscard]] const SurveySelection &selection() const { return m_selection; }
    [[nodiscard]] double exaggeration() const { return m_exaggeration; }

    [[nodiscard]] static ElementRef refTo(const twin::Source &source)
    {
        return {source.where.file, source.path};
    }
    /// Of all points and marks, or of the selected ones and the ends of selected distances.
    [[nodiscard]] std::vector<Vec3> places(bool onlySelected) const;

    /// Waits until it is not busy. Whatever edits the project by the survey or its analysis calls this first.
    /// Returns false if the user cancels.
    [[nodiscard]] bool catchUp(QWidget &window) const;
    void setExaggeration(double factor);
    /// Analyses the survey as if the mark lay elsewhere, until the next edit or endPreview().
    void preview(const twin::Mark &mark);
    void endPreview();
    /// One undo step. Returns whether all went well.
    bool add(const QString &step, const twin::Survey &additions);

Q_SIGNALS:
    void changed();
    /// The selection or the exaggeration.
    void lookChanged();
    /// The viewport should show these.
    void pointedAt(const std::vector<twinlane::Vec3> &places);

private:
    using Result = std::pair<twin::Survey, twin::Analysis>;
    using MovedMark = std::optional<twin::Mark>;

    [[nodiscard]] static Result resultOf(const xml::Element &element, const MovedMark &moved,
                                         const RoadNetwork &network, const twin::Frames &frames);
    void refresh();
    void analyse();
    void takeResult();
    void adopt(Result result, std::size_t version);

    Session &m_session;
    std::optional<xml::Document> m_document; ///< It keeps `m_element` from being mistaken for a later one.
    xml::Element m_element;
    std::shared_ptr<const RoadNetwork> m_network = std::make_shared<RoadNetwork>();
    twin::Frames m_frames{{}, {}};
    twin::Survey m_survey;
    twin::Analysis m_analysis;
    MovedMark m_moved;
    QFutureWatcher<Result> m_work;
    std::size_t m_version = 0; ///< Counts the changes of the survey and the roads.
    std::size_t m_workVersion = 0;
    std::size_t m_adoptedVersion = 0;
    bool m_isWorking = false;
    bool m_isWorkOutdated = false;
    SurveySelection m_selection;
    double m_exaggeration = 2.0;
};

/// The selected parts of the survey.
[[nodiscard]] std::vector<ElementRef> surveyPartsIn(Session &session);
/// For what a person has typed, with a unit or a decimal comma. Throws Refusal.
[[nodiscard]] authoring::Change typeIntoSurvey(const Project &project, const ElementRef &element,
                                               std::string_view attribute, const QString &text);

} // namespace twinlane
