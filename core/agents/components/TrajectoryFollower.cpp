#include "core/agents/Component.h"
#include "core/road/CrossSection.h"

namespace twinlane::agents {

/// Moves the agent as the storyboard's lane changes and trajectories say, or along a trajectory file once it
/// is commanded to act. Unless the trajectory is enforced, an assistant's braking slows it on its way, and an
/// assistant's steering ends it.
class TrajectoryFollower
{
public:
    static Library describe()
    {
        return {{"Dynamics_TrajectoryFollower"},
                Role::Follower,
                {{0}, {1, SignalType::Acceleration}, {2, SignalType::Manoeuvre}, {83, SignalType::State}},
                {{0, SignalType::Drive}, {83, SignalType::State}},
                {option("EnforceTrajectory", false), option("AutomaticDeactivation", true),
                 xml::fields::text("TrajectoryFile", xml::Reference::File).orElse("")}};
    }

    explicit TrajectoryFollower(const Setup &setup)
        : m_isEnforced(setup.flag("EnforceTrajectory")), m_handsBack(setup.flag("AutomaticDeactivation"))
    {
    }

    void trigger(const Context &context)
    {
        const auto *manoeuvre = context.input<Manoeuvre>(2);
        const bool isScripted = manoeuvre && manoeuvre->isRunning;
        m_ignoresScript = m_ignoresScript && isScripted;
        if (context.part.trajectory && context.isCommanded && context.permit == ComponentState::Acting
            && !std::exchange(m_hasUsedFile, true))
            m_way = Way{layOut(*context.part.trajectory, context), toSeconds(context.now)};
        if (!m_isEnforced && context.acting(0)) {
            m_way.reset();
            m_ignoresScript = isScripted;
            m_hasFollowed = false;
        }
        const AccelerationDemand *assistance = m_isEnforced ? nullptr : context.input<AccelerationDemand>(1);
        if (assistance && isScripted && manoeuvre->path && !m_ignoresScript) {
            m_way = Way{manoeuvre->path, {}, manoeuvre->distance, context.self.speed};
            m_ignoresScript = true;
        }

        std::optional<Drive> drive;
        if (m_way && advance(*m_way, context, assistance))
            drive =
                towards(m_way->path->atDistance(m_way->distance, context.self.pose.heading).pose, context);
        else if (m_way.reset(); isScripted && !m_ignoresScript)
            drive = Drive{.acceleration = assistance ? assistance->acceleration : 0.0,
                          .takesScriptedWay = true,
                          .takesScriptedSpeed = !assistance};
        m_hasFollowed = m_hasFollowed || drive;
        if (!drive && m_hasFollowed && !m_handsBack)
            drive = Drive{.speed = 0.0};
        const ComponentState state = drive ? ComponentState::Acting : ComponentState::Disabled;
        context.send(0, drive ? Payload(*drive) : Payload(std::in_place_type<Drive>), state);
        context.send(83, StateOnly(), state);
    }

private:
    /// A path that the component follows by itself.
    struct Way {
        std::shared_ptr<const SampledPath> path;
        std::optional<double> startedAt; ///< For as long as it keeps to the path's times.
        double distance = 0.0;
        double pace = 0.0; ///< What it speeds up to again once it has been slowed.
    };

    static std::shared_ptr<const SampledPath> layOut(const TrajectoryFile &file, const Context &context)
    {
        const RoadNetwork &network = context.scene.network();
        const Agent &self = context.self;
        const auto path = std::make_shared<SampledPath>();
        std::optional<LaneTrack> track = self.track;
        std::vector<LaneId> route = self.route;
        const double left = track ? track->left : 0.0;
        double covered = 0.0;
        for (const Waymark &mark : file.marks) {
            Pose pose{withZ(mark.point, self.pose.position.z), mark.heading};
            if (file.frame == TrajectoryFile::Frame::Road && self.place.road) {
                pose = CrossSection(network.road(self.place.road), mark.point.x)
                           .pose(mark.point.y, mark.heading);
            } else if (file.frame != TrajectoryFile::Frame::World && track) {
                travel(network, *track, mark.point.x - std::exchange(covered, mark.point.x),
                       Along::ReferenceLine, route);
                track->left = left + mark.point.y;
                pose = pointOf(network, *track, mark.heading).pose;
            } else if (file.frame != TrajectoryFile::Frame::World) {
                pose = {self.pose.toWorld(withZ(mark.point, 0.0)), self.pose.heading + mark.heading};
            }
            path->append(
                {.pose = pose, .hasHeading = true, .time = mark.seconds - file.marks.front().seconds});
        }
        return path;
    }

    /// By one cycle. Returns false once it is over.
    static bool advance(Way &way, const Context &context, const AccelerationDemand *assistance)
    {
        constexpr double recovery = 1.5;
        const double speed = context.self.speed;
        if (assistance && way.startedAt) {
            way.startedAt.reset();
            way.pace = speed;
        }
        if (way.startedAt) {
            const double elapsed = toSeconds(context.now) - *way.startedAt;
            way.distance = way.path->atTime(elapsed + context.cycle()).distance;
            return elapsed + context.cycle() < way.path->points.back().time + 1e-6;
        }
        const double next = assistance ? speed + assistance->acceleration * context.cycle()
                                       : std::min(speed + recovery * context.cycle(), way.pace);
        way.distance += std::max(next, 0.0) * context.cycle();
        return way.distance <= way.path->length();
    }

    /// What gets the agent there in one cycle.
    static Drive towards(const Pose &target, const Context &context)
    {
        const Pose &pose = context.self.pose;
        const Vec2 chord = (target.position - pose.position).xy();
        const double turn = signedAngle(target.heading - pose.heading);
        return {.speed = chord.length() / context.cycle(),
                .yawRate = turn / context.cycle(),
                .slip = signedAngle(chord.angle() - pose.heading - turn / 2)};
    }

    bool m_isEnforced;
    bool m_handsBack;
    bool m_hasUsedFile = false;
    bool m_hasFollowed = false;
    bool m_ignoresScript = false; ///< For the rest of the manoeuvre that is running.
    std::optional<Way> m_way;
};

template Library libraryOf<TrajectoryFollower>();

} // namespace twinlane::agents
