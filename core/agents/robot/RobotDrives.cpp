#include "core/agents/Component.h"
#include "core/agents/robot/RobotParts.h"

#include <deque>

namespace twinlane::agents {

namespace {

Library describeDrive(std::string_view name, std::initializer_list<xml::Field> own)
{
    Library library{{name},
                    Role::Dynamics,
                    {{0, SignalType::Twist}},
                    {},
                    {parameter("mass", Quantity::Mass, "50", 0.1, 1e5),
                     parameter("wheelRadius", Quantity::Length, "0.15", 0.005, 5),
                     parameter("maxSpeed", Quantity::LateralSpeed, "1.5", 0.01, 70),
                     parameter("maxTorque", Quantity::Torque, "20", 0, 1e6),
                     parameter("rollingResistance", Quantity::None, "0.03", 0, 1),
                     parameter("brakeTorque", Quantity::Torque, "0", 0, 1e6),
                     parameter("responseDelay", Quantity::Duration, "0", 0, 5)}};
    library.parameters.insert(library.parameters.end(), own);
    return library;
}

/// What both drives share: the delay, the ground, and whatever is in the way.
class Undercarriage
{
public:
    explicit Undercarriage(const Setup &setup) : m_chassis(chassisOf(setup.spec).value_or(Chassis())) {}

    [[nodiscard]] double maxSpeed() const { return m_chassis.maxSpeed; }

    /// The command that reaches the wheels now.
    Twist wish(const Context &context)
    {
        const auto *input = context.input<Twist>(0);
        if (const Twist latest = input ? *input : Twist();
            latest != (m_underWay.empty() ? m_wish : m_underWay.back().second))
            m_underWay.emplace_back(context.now + fromSeconds(m_chassis.responseDelay), latest);
        for (; !m_underWay.empty() && m_underWay.front().first <= context.now; m_underWay.pop_front())
            m_wish = m_underWay.front().second;
        return m_wish;
    }

    [[nodiscard]] double nextSpeed(const Context &context, double speed, double wanted) const
    {
        return m_chassis.nextSpeed(speed, wanted,
                                   {-context.self.pose.pitch, context.scene.environment().friction},
                                   toSeconds(context.step));
    }

    /// Returns false if it is stopped.
    bool move(const Context &context, Twist next)
    {
        const Agent &self = context.self;
        const double friction = context.scene.environment().friction;
        const double tightest = friction * gravity / std::max(std::abs(next.linear), 1e-3);
        const Twist mean{(self.speed + next.linear) / 2, std::clamp(next.angular, -tightest, tightest)};
        Pose pose = mean.carry(self.pose, toSeconds(context.step));
        const bool isFree =
            pose == self.pose || !(hitsWall(context, pose) || hitsStep(context, pose, mean.linear));
        if (!isFree)
            pose = self.pose;
        if (pose.position != m_rested.position || pose.heading != self.pose.heading)
            m_rested = pose = context.scene.ground().rest(pose, self.body.box);
        context.controls.drive = {.speed = isFree ? next.linear : 0.0, .pose = pose};
        context.controls.inControl = context.acting(0) ? context.acting(0)->origin : std::int16_t{-1};
        return isFree;
    }

private:
    bool hitsWall(const Context &context, const Pose &pose)
    {
        // Pushing against a wall is no collision, and no new one.
        constexpr double gentle = 0.1;
        constexpr double stillThere = 0.1;
        const Agent &self = context.self;
        const Target now = Target::of(context.id, self.body, self.pose, self.speed);
        const Target then = Target::of(context.id, self.body, pose, self.speed);
        return std::ranges::any_of(
            context.scene.near(then.shape.center, then.radius(), context.id), [&](const Target *other) {
                const bool isLeaving =
                    other->shape.overlaps(now.shape)
                    && (then.shape.center - now.shape.center).dot(other->shape.center - now.shape.center)
                           <= 0.0;
                if (other->z > now.z + now.height || other->z + other->height < now.z
                    || !other->shape.overlaps(then.shape) || isLeaving)
                    return false;
                if ((std::exchange(m_stoppedAt, self.pose.position) - self.pose.position).length()
                        > stillThere
                    && std::abs(self.speed) > gentle)
                    context.controls.bump = {other->id, std::abs(self.speed)};
                return true;
            });
    }

    /// Feels ahead of both leading corners.
    [[nodiscard]] bool hitsStep(const Context &context, const Pose &pose, double speed) const
    {
        const Bounds box = context.self.body.box.bounds();
        return std::ranges::any_of(std::array{box.min.y, box.max.y}, [&](double y) {
            const Vec3 corner{speed < 0.0 ? box.min.x : box.max.x, y};
            const Vec3 from = context.self.pose.toWorld(corner);
            const Vec3 to = pose.toWorld(corner);
            const double rise = context.scene.ground().heightAt(to) - context.scene.ground().heightAt(from);
            const bool isEdge = rise > 0.005 && rise > (to - from).length() / 2;
            return isEdge && !m_chassis.climbs(rise, context.scene.environment().friction);
        });
    }

    Chassis m_chassis;
    std::deque<std::pair<Time, Twist>> m_underWay;
    Twist m_wish;
    Pose m_rested{{infinity}};
    Vec3 m_stoppedAt{infinity};
};

} // namespace

/// Each side is driven by itself. A command that is too fast for the outer wheel keeps its curve.
class DifferentialDrive
{
public:
    static Library describe()
    {
        return describeDrive("DifferentialDrive", {parameter("track", Quantity::Length, "0.5", 0.01, 20)});
    }

    explicit DifferentialDrive(const Setup &setup) : m_below(setup), m_halfTrack(setup.number("track") / 2) {}

    void trigger(const Context &context)
    {
        const Twist wish = m_below.wish(context);
        const double outer = std::abs(wish.linear) + std::abs(wish.angular) * m_halfTrack;
        const double scale = m_below.maxSpeed() / std::max(outer, m_below.maxSpeed());
        const auto side = [&](double arm) {
            return m_below.nextSpeed(context, context.self.speed + m_yawRate * arm,
                                     (wish.linear + wish.angular * arm) * scale);
        };
        const double left = side(-m_halfTrack);
        const double right = side(m_halfTrack);
        const Twist next{(left + right) / 2, (right - left) / (2 * m_halfTrack)};
        m_yawRate = m_below.move(context, next) ? next.angular : 0.0;
    }

private:
    Undercarriage m_below;
    double m_halfTrack;
    double m_yawRate = 0.0;
};

/// It steers to the curve of the command, and cannot turn on the spot.
class AckermannDrive
{
public:
    static Library describe()
    {
        return describeDrive("AckermannDrive",
                             {parameter("wheelbase", Quantity::Length, "0.6", 0.01, 20),
                              parameter("maxSteering", Quantity::Angle, "0.5235988", 0, 1.5)});
    }

    explicit AckermannDrive(const Setup &setup)
        : m_below(setup), m_tightest(std::tan(setup.number("maxSteering")) / setup.number("wheelbase"))
    {
    }

    void trigger(const Context &context)
    {
        const Twist wish = m_below.wish(context);
        if (wish.linear != 0.0)
            m_curvature = std::clamp(wish.angular / wish.linear, -m_tightest, m_tightest);
        const double speed = m_below.nextSpeed(context, context.self.speed, wish.linear);
        m_below.move(context, {speed, m_curvature * (context.self.speed + speed) / 2});
    }

private:
    Undercarriage m_below;
    double m_tightest;
    double m_curvature = 0.0;
};

template Library libraryOf<DifferentialDrive>();
template Library libraryOf<AckermannDrive>();

} // namespace twinlane::agents
