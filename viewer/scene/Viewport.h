#pragma once

#include "viewer/Playback.h"
#include "viewer/overlays/Overlay.h"
#include "viewer/scene/CameraRig.h"
#include "viewer/scene/SceneModel.h"
#include "viewer/scenery/Scenery.h"

#include <QFutureWatcher>
#include <QQuickWidget>
#include <QTimer>

namespace twinlane {

/// What is under a pixel. Ids are those of the history on show.
struct Pick {
    QPointF pixel;
    Qt::KeyboardModifiers modifiers;
    AgentId agent;
    std::string agentName;
    bool isStartGhost = false; ///< The hit is on the agent's ghost at time zero, not on the agent.
    std::optional<Located> road;
    Vec3 point;                     ///< On the road, or else on the ground.
    CorridorId lane;                ///< Only in a run with traffic, as is the next.
    std::optional<ElementRef> prop; ///< A blockage, or a junction's signals.
};

/// The 3D view of a Playback. It steers its own camera, and passes the left button on to whoever edits.
class Viewport : public QQuickWidget
{
    Q_OBJECT

public:
    explicit Viewport(const Playback &playback, QWidget *parent = nullptr);
    ~Viewport() override;
    Q_DISABLE_COPY_MOVE(Viewport)

    [[nodiscard]] const Camera &camera() const { return m_rig.camera(); }
    [[nodiscard]] CameraMode cameraMode() const { return m_rig.mode(); }
    /// Whether the roads on show are those of the history.
    [[nodiscard]] bool isSceneryReady() const { return m_sceneryReady; }
    [[nodiscard]] const OverlaySet &overlays() const { return m_overlays; }
    [[nodiscard]] Pick pickAt(QPointF pixel) const;
    [[nodiscard]] std::vector<AgentId> entitiesIn(const QRectF &pixels) const;

    void setSelected(Highlight selected);
    void setHovered(Highlight hovered);
    /// Ghosts that show what a tool is about to do.
    void setPreview(std::vector<Figure> ghosts);
    /// Marks that do the same. An empty function draws none.
    void setSketch(std::function<void(Pen &)> sketch);
    /// Marks that belong to the selection, whichever tool is at work.
    void setSelectionMarks(std::function<void(Pen &)> marks);
    /// Marks that belong to the workspace, under all others.
    void setGuides(std::function<void(Pen &)> guides);
    /// Shows edited roads at once, while the run on them is yet to catch up.
    void showRoads(const std::shared_ptr<const RoadNetwork> &network);
    void setUnderlay(const Underlay::Picture &picture);
    void setPhoto(const Underlay::Picture &picture) { m_scene.photo()->setPicture(picture); }
    void setCloud(std::shared_ptr<const twin::Cloud> cloud) { m_scene.cloud()->setCloud(std::move(cloud)); }
    /// The survey's marks, and the places that framing the selection then shows. Empty functions mean none.
    void setSurvey(std::function<void(Pen &)> marks, std::function<std::vector<Vec3>()> focus);
    void setOverlays(OverlaySet overlays);
    void setPathsVisible(bool visible);
    void setLabelsVisible(bool visible);

    void setCameraMode(CameraMode mode);
    /// Frames the entities around the first one, or else the roads, as soon as there are any.
    void frameOpening();
    /// Frames these in place of what frameOpening() would.
    void openOn(const std::vector<Vec3> &places);
    void frameAll();
    /// The camera then travels with selected entities until it is panned.
    void frameSelected();
    void framePlace(Vec3 place) { frameArea(place, 20.0); }
    void frameArea(Vec3 middle, double radius);
    /// Without any, the camera stays.
    void framePlaces(const std::vector<Vec3> &places);
    void lookFrom(const LanePlace &place);
    void lookAlong(const Pose &eye);

Q_SIGNALS:
    void pointerPressed(const twinlane::Pick &pick);
    void pointerMoved(const twinlane::Pick &pick);
    void pointerReleased(const twinlane::Pick &pick);
    void pointerLeft();
    void menuRequested(const twinlane::Pick &pick);
    void cameraModeChanged();
    /// `isComplete` is false if the map is too large to draw in full.
    void sceneryBuilt(bool isComplete);

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Gesture : std::uint8_t { None, Tool, Pan, Orbit };

    [[nodiscard]] const History &history() const { return m_playback.history(); }
    [[nodiscard]] Pick pickFor(const QMouseEvent &event) const;
    [[nodiscard]] std::vector<AgentSample> samplesOf(const std::vector<std::string> &names, Time time) const;
    [[nodiscard]] std::vector<AgentSample> startGhosts() const;
    [[nodiscard]] Figures figures(const Frustum &view) const;
    [[nodiscard]] std::vector<Vec3> trafficPointsOf(const Highlight &things) const;

    /// Null while the history is stale, or ends before the playhead.
    [[nodiscard]] const Chunk *settledChunk() const;

    void awaitRun();
    void showHistory();
    void showTime(Time previous);
    void centerOn(const RoadNetwork &network);
    void showFilm();
    void showHoveredFilm();
    /// With `turns` the 3D camera takes over, and looks across them.
    void frameEntities(bool turns);
    void frame(const Highlight &things);
    void pivotOnRoad();
    void redraw();

    const Playback &m_playback;
    SceneModel m_scene;
    CameraRig m_rig;
    CameraMode m_announcedMode = CameraMode::Orbit;
    std::shared_ptr<const RoadNetwork> m_network;
    Mesh m_selectedFilm;
    QFutureWatcher<Mesh> m_filmBuild;
    QFutureWatcher<Scenery> m_sceneryBuild;
    const Chunk *m_drawnChunk = nullptr; ///< Only ever compared.
    QTimer m_grace; ///< Runs from an edit until its result is there or overdue. Nothing is drawn meanwhile.
    bool m_wasStale = false;
    bool m_sceneryReady = false;
    bool m_wantsOpeningFrame = false;
    Highlight m_selected;
    Highlight m_hovered;
    std::vector<std::string> m_tracked; ///< The agents that the camera travels with.
    std::vector<Figure> m_preview;
    std::function<void(Pen &)> m_sketch;
    std::function<void(Pen &)> m_selectionMarks;
    std::function<void(Pen &)> m_guides;
    std::function<void(Pen &)> m_survey;
    std::function<std::vector<Vec3>()> m_surveyFocus;
    OverlaySet m_overlays;
    bool m_pathsVisible = true;
    bool m_labelsVisible = true;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_lastPixel;
};

} // namespace twinlane
