#pragma once

#include "core/history/History.h"

// What the numbers in a recording mean. A value is stored as its position in one of these lists, so they may
// only grow at their ends, whatever becomes of the enums.

namespace twinlane::recording {

// Schedules are stored in the simulation's own units and posed by its own rules.
static_assert(tickLength == std::chrono::milliseconds(500) && toDistance(1) == 64 && toSpeed(1) == 16
                  && comfortableBraking == 24 && parkingTicks == 16 && never == (1 << 30) - 1,
              "This changes what recordings mean: raise formatVersion, and convert older ones on reading.");

inline constexpr std::array flags{false, true};

inline constexpr std::array agentKinds{
    AgentKind::Car,        AgentKind::Van,     AgentKind::Truck,  AgentKind::Bus,   AgentKind::Motorbike,
    AgentKind::Bicycle,    AgentKind::Trailer, AgentKind::Tram,   AgentKind::Train, AgentKind::Pedestrian,
    AgentKind::Wheelchair, AgentKind::Animal,  AgentKind::Object, AgentKind::Robot};

inline constexpr std::array personalities{Personality::Calm, Personality::Normal, Personality::Assertive,
                                          Personality::Mixed};

inline constexpr std::array storyLevels{StoryLevel::Storyboard,    StoryLevel::Story,    StoryLevel::Act,
                                        StoryLevel::ManeuverGroup, StoryLevel::Maneuver, StoryLevel::Event,
                                        StoryLevel::Action};

inline constexpr std::array transitions{Transition::Start, Transition::End, Transition::Stop,
                                        Transition::Skip};

inline constexpr std::array statuses{AgentStatus::Absent, AgentStatus::Moving, AgentStatus::Waiting,
                                     AgentStatus::Parked, AgentStatus::Crashed};

inline constexpr std::array indicators{Indicator::Off, Indicator::Left, Indicator::Right};

inline constexpr std::array topics{StateChange::Topic::Variable,   StateChange::Topic::Signal,
                                   StateChange::Topic::Phase,      StateChange::Topic::Environment,
                                   StateChange::Topic::Appearance, StateChange::Topic::Trailer,
                                   StateChange::Topic::Component,  StateChange::Topic::Control};

inline constexpr std::array corridorKinds{CorridorKind::Lane, CorridorKind::Connector, CorridorKind::Sidewalk,
                                          CorridorKind::Crossing};

inline constexpr std::array turns{Turn::Ahead, Turn::Kerbside, Turn::Across};

inline constexpr std::array hindrances{Hindrance::None,     Hindrance::Leader,   Hindrance::Signal,
                                       Hindrance::StopSign, Hindrance::Lock,     Hindrance::RightOfWay,
                                       Hindrance::Room,     Hindrance::Obstacle, Hindrance::LaneChange,
                                       Hindrance::Parking,  Hindrance::Crash};

inline constexpr std::array invalidationCauses{InvalidationCause::Entity,      InvalidationCause::Blockage,
                                               InvalidationCause::Crash,       InvalidationCause::Leader,
                                               InvalidationCause::Lock,        InvalidationCause::Release,
                                               InvalidationCause::Intervention};

inline constexpr std::array componentStates{ComponentState::Disabled, ComponentState::Armed,
                                            ComponentState::Acting};

inline constexpr std::array sightingStatuses{Sighting::Status::Detected, Sighting::Status::Late,
                                             Sighting::Status::Missed, Sighting::Status::Hidden};

inline constexpr std::array grounds{
    Rationale::Ground::NothingDetected, Rationale::Ground::NoThreat,   Rationale::Ground::Threat,
    Rationale::Ground::FreeRoad,        Rationale::Ground::Following,  Rationale::Ground::OffLane,
    Rationale::Ground::TooSlow,         Rationale::Ground::Indicating, Rationale::Ground::Drift,
    Rationale::Ground::Signal,          Rationale::Ground::StopSign,   Rationale::Ground::NoRoom,
    Rationale::Ground::GivingWay};

inline constexpr std::array stopReasons{StopReason::StopTrigger, StopReason::TimeLimit,
                                        StopReason::MemoryLimit, StopReason::Halted};

inline constexpr std::array severities{Severity::Warning, Severity::Error, Severity::Blocking};

} // namespace twinlane::recording
