<?xml version="1.0" encoding="UTF-8"?>
<Profiles SchemaVersion="0.4.6">
  <AgentProfiles>
    <AgentProfile Name="Emergency braking" Type="Dynamic">
      <DriverProfiles>
        <DriverProfile Name="As scripted" Probability="1"/>
      </DriverProfiles>
      <VehicleProfiles>
        <VehicleProfile Name="With emergency brake" Probability="1"/>
      </VehicleProfiles>
    </AgentProfile>
  </AgentProfiles>
  <VehicleProfiles>
    <VehicleProfile Name="With emergency brake">
      <Model Name=""/>
      <Components>
        <Component Type="AEB">
          <Profiles>
            <Profile Name="Emergency brake" Probability="1"/>
          </Profiles>
          <SensorLinks>
            <SensorLink SensorId="0" InputId="Camera"/>
          </SensorLinks>
        </Component>
        <Component Type="Dynamics_TrajectoryFollower">
          <Profiles>
            <Profile Name="Yielding follower" Probability="1"/>
          </Profiles>
        </Component>
      </Components>
      <Sensors>
        <Sensor Id="0">
          <Position Name="Front camera" Longitudinal="2.2" Lateral="0" Height="1.3" Pitch="0" Yaw="0" Roll="0"/>
          <Profile Type="Geometric2D" Name="Camera"/>
        </Sensor>
      </Sensors>
    </VehicleProfile>
  </VehicleProfiles>
  <ProfileGroup Type="Driver">
    <Profile Name="As scripted">
      <String Key="Type" Value="AlgorithmScenarioDriver"/>
    </Profile>
  </ProfileGroup>
  <ProfileGroup Type="AEB">
    <Profile Name="Emergency brake">
      <Double Key="TTC" Value="1.8"/>
      <Double Key="Acceleration" Value="-8"/>
      <Double Key="CollisionDetectionLongitudinalBoundary" Value="2"/>
      <Double Key="CollisionDetectionLateralBoundary" Value="1"/>
    </Profile>
  </ProfileGroup>
  <ProfileGroup Type="Dynamics_TrajectoryFollower">
    <Profile Name="Yielding follower">
      <Bool Key="EnforceTrajectory" Value="false"/>
      <Bool Key="AutomaticDeactivation" Value="true"/>
    </Profile>
  </ProfileGroup>
  <ProfileGroup Type="Geometric2D">
    <Profile Name="Camera">
      <Double Key="DetectionRange" Value="44"/>
      <Double Key="OpeningAngleH" Value="0.7853982"/>
      <Bool Key="EnableVisualObstruction" Value="true"/>
      <Double Key="RequiredPercentageOfVisibleArea" Value="0.2"/>
      <Double Key="FailureProbability" Value="0"/>
      <NormalDistribution Key="Latency" Mean="0.1" SD="0.02" Min="0.05" Max="0.2"/>
    </Profile>
  </ProfileGroup>
</Profiles>
