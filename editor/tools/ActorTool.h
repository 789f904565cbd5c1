#pragma once

#include "editor/tools/Tool.h"
#include "viewer/overlays/Pen.h"

namespace twinlane {

/// A tool that tells one entity what to do in several clicks. That is the selected entity, or the one that is
/// clicked first. Enter finishes, and Backspace takes a click back.
class ActorTool : public Tool
{
    Q_OBJECT

public:
    ActorTool(Session &session, Viewport &viewport);

    void move(const Pick &pick) final;
    void release(const Pick &pick) final;
    bool cancel() final;
    void leave() final;

Q_SIGNALS:
    /// By a key, not the pointer.
    void stepped();
    void refused(const twinlane::Problem &problem);

protected:
    /// Null unless exactly one entity is selected, and the run on show has it too.
    [[nodiscard]] AgentId actor() const;
    [[nodiscard]] QString actorName() const;
    [[nodiscard]] QRgb actorColor() const;
    /// The entity under the pick, in the project's ids.
    [[nodiscard]] AgentId entityAt(const Pick &pick) const;
    /// Whether a click there is meant for this point.
    [[nodiscard]] bool isAt(const Pick &pick, Vec3 point) const;
    [[nodiscard]] const History &history() const { return session().playback().history(); }
    /// The playhead, but no later than the run's end.
    [[nodiscard]] Time now() const { return std::min(session().playback().time(), history().end()); }

    // These are called only while there is an actor.
    /// Whether a click has been made that Backspace would take back.
    [[nodiscard]] virtual bool isUnderWay() const = 0;
    /// Whether a click on an entity makes that the actor.
    [[nodiscard]] virtual bool takesActor(const Pick &pick) const { return !isUnderWay() && entityAt(pick); }
    /// `pick` is null while the pointer is elsewhere.
    virtual void preview(const Pick *pick) = 0;
    /// These two may throw Refusal.
    virtual void click(const Pick &pick) = 0;
    virtual void finish() {}
    virtual void takeBack() = 0;
    virtual void reset() = 0;

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void show();

    std::optional<Pick> m_pointer;
};

/// How the ways that tools and handles show lie above the ground.
[[nodiscard]] Polyline lifted(Polyline points);

} // namespace twinlane
